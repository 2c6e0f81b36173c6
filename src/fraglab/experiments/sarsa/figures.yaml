# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: glavin_table_8
  title: Total reward
  function: paper_tables.grid
  arguments: {score: total_reward}
  tables: [sarsa_games]
  caption: >-
    The paper's two runs of the grid, our first two (numbered from 0), and the mean of all ours
    with its 95% interval. The paper's games have 200 deaths.
- name: glavin_table_9
  title: Final kill-death difference
  function: paper_tables.grid
  arguments: {score: kill_death_difference}
  tables: [sarsa_games]
  caption: >-
    Kills minus deaths in the paper's two runs of the grid, in our first two, and in the mean of
    all ours with its 95% interval.
- name: glavin_table_10
  title: Random-action games
  function: paper_tables.random_games
  tables: [sarsa_games]
  caption: >-
    The paper's five games, our first five, and the means of all, ours with 95% intervals.
    Average reward is the total over the number of lives; the paper cuts it off at two decimals.
- name: glavin_table_11
  title: Averages of the runs
  function: paper_tables.run_averages
  tables: [sarsa_games]
  caption: >-
    Means over the grid's learning games, in the paper's two runs, in our first two, and in all
    of ours with 95% intervals.
- name: sarsa_calibration
  title: Calibrating the opponents' skill
  function: figures.calibration
  tables: [sarsa_calibration]
  needs: calibration
  caption: >-
    Games of the random policy, of the paper's length, against each skill of stock bot, with means and 95% intervals.
    The study uses the skill whose mean is nearest the paper's.
- name: sarsa_rewards
  title: The paper's games among ours
  function: figures.outcomes
  tables: [sarsa_games]
  caption: >-
    Colour shows our games, and each open mark is one of the paper's, which have 200 deaths. (a) The
    distribution of the score, scaled to the same height for both policies. (b) Total reward against
    the score. Reward contains kills, so the two must go together.
- name: sarsa_grid
  title: The grid of γ and λ
  function: figures.grid
  tables: [sarsa_games]
  caption: >-
    A line joins the means of one discount γ. (a) Our games, with 95% intervals. (b) The paper's two
    games in each cell. The grey band is the whole range of (a). At γ = 0 every λ is the same
    algorithm, so that line shows what chance alone does.
- name: sarsa_learning
  title: DRE-Bot's learning curves
  function: figures.learning
  tables: [sarsa_curves]
  caption: >-
    Mean kills in a life, on a logarithmic axis: (a) for each γ over all λ, and (b) for each λ over
    all γ. Later lives are pooled in blocks. Bands are 95% intervals for a single life.
- name: sarsa_policies
  title: What DRE-Bot learns
  function: policy_figure.greedy_actions
  tables: [sarsa_policies]
  caption: >-
    The most visited states of each mode, with their share of its decisions. A cell gives the
    percentage of games, over the whole grid, in which that action ends with the state's highest
    value. Only games that visited the state count. Rows name the checks that are true, and the
    distance, levels or movement (L low, C critical, A ammunition, H health).
