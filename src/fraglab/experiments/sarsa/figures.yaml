# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: glavin_table_8
  title: Total reward
  function: paper_tables.grid
  arguments: {score: total_reward}
  tables: [sarsa_games]
  caption: >-
    The paper's two runs of the grid, our first two (numbered from 0), and the mean of all ours
    with its 95% interval. The paper's games have 200 deaths.
    Scores of the game and of the stand-in compare in pattern, not in size.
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
  title: Learning against random play
  function: figures.outcomes
  tables: [sarsa_games]
  caption: >-
    (a) Kills minus deaths in our games, with the published games as ticks below. (b) Total
    reward against it. Reward contains kills, so the two must go together.
- name: sarsa_grid
  title: The γ-λ grid
  function: figures.grid
  tables: [sarsa_games]
  caption: >-
    The mean of each cell over its games, with its 95% interval. Colours span only the range of
    the cells, however small. At γ = 0 every λ is the same algorithm, so that row shows what
    chance alone does.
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
- name: sarsa_modes
  title: DRE-Bot's modes and lives
  function: figures.modes
  tables: [sarsa_games]
  caption: >-
    (a) Share of decisions in each mode, and (b) mean length of a life. Boxes hold the middle half
    of the games and whiskers all of them.
