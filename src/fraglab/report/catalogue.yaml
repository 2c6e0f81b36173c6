# Every figure and formatted table, by the group whose rule makes it. A name such as
# `glavin_table_8` gives the paper, the kind and the paper's own number. `function` is in
# fraglab.report.figures. An entry with `maps` is made for each map of its experiment, and takes
# the paper's number on the maps listed. Captions say how to read a figure, never what it shows:
# they must hold for any study.

definitions:
  - name: vanhoorn_figure_1
    title: A scene from the simulator
    function: senses.scene
    caption: >-
      A firefight with a stock bot on the stand-in of Trite, through the agent's eyes and from
      above. The picture is for people: a bot gets only its sensors.
  - name: vanhoorn_figure_2
    title: The enemy slices and wall rays
    function: senses.sensors
    caption: >-
      The sensors, drawn from the angles that the simulator uses; the arrow is the bot's facing.
      (a) Each enemy sets one slice, the higher the nearer it is. (b) The slices widen from the
      front to the rear, alike on both sides. (c) The wall rays, cast at one spot of Trite.
  - name: vanhoorn_figure_3
    title: The hierarchical controller
    function: architecture.hierarchy
    caption: >-
      Three sub-controllers are evolved on tasks of their own and then frozen. At each decision
      the selector's highest output names the one whose action is carried out. Layer sizes are
      inputs (bias included), hidden units and outputs.
  - name: glavin_figure_1
    title: DRE-Bot's architecture
    function: architecture.dre_bot
    caption: >-
      At each decision the first mode whose condition holds is in charge. Each mode has a
      Sarsa(λ) learner with its own states, actions and table of values.
  - name: glavin_figure_2
    title: The Sarsa(λ) algorithm
    function: architecture.sarsa
    caption: >-
      Tabular Sarsa(λ) with replacing traces, as each of the three learners runs it here. Q holds
      the action values and e the eligibility traces.
  - name: glavin_table_1
    title: Danger states
    function: definitions.states
    arguments: {mode: danger}
    caption: A state is one value of each check. Printed from the definitions that DRE-Bot runs on.
  - name: glavin_table_2
    title: Replenish states
    function: definitions.states
    arguments: {mode: replenish}
    caption: >-
      A state is one value of each check. L is low, C critical, A ammunition and H health.
  - name: glavin_table_3
    title: Explore states
    function: definitions.states
    arguments: {mode: explore}
    caption: A state is one value of each check.
  - name: glavin_table_4
    title: Danger actions
    function: definitions.actions
    arguments: {mode: danger}
    caption: What each action does in the simulator.
  - name: glavin_table_5
    title: Replenish actions
    function: definitions.actions
    arguments: {mode: replenish}
    caption: What each action does in the simulator.
  - name: glavin_table_6
    title: Explore actions
    function: definitions.actions
    arguments: {mode: explore}
    caption: What each action does in the simulator.
  - name: glavin_table_7
    title: Rewards
    function: definitions.rewards
    caption: The reward of a decision is the sum of those whose check holds.
  - name: maps
    title: The maps
    function: senses.maps
    caption: >-
      The maps of this study, with their nodes, links and stock items. The
      first paper's experiments make every weapon a shock rifle and remove armour and adrenaline.

exploration:
  - name: exploration_curve_{map}
    maps: {trainingday: vanhoorn_figure_4, trite: vanhoorn_figure_5}
    title: Evolving exploration on {map}
    function: curves.exploration
    tables: [exploration_curves]
    caption: >-
      Each generation's best in training: (a) its training fitness, as the paper plots it, and
      (b, c) its fitness and coverage on test episodes. Lines are means over runs, dark bands
      their 95% intervals, and light bands hold the middle 80% of runs. Fitness depends on the
      forget factor f, so only coverage compares across f. Curves end where the shortest run does.
  - name: exploration_jump
    title: Coverage in every run
    function: curves.coverage_by_run
    tables: [exploration_curves]
    caption: >-
      Test coverage of each generation's best in training, at the lowest and the highest forget
      factor: one row a run, sorted by mean coverage. A sudden step along a row is a jump of the kind
      that the paper describes; a mean over runs hides it.
  - name: exploration_champions
    title: The champion explorers
    function: champions.explorers
    tables: [exploration_runs]
    caption: >-
      Coverage and wall hits of each run's champion on test episodes. Black marks are means with
      95% intervals.
  - name: exploration_trajectories
    title: Where explorers go
    function: trajectories.explorers
    tables: [exploration_runs]
    controllers: true
    caption: >-
      The first test episode of the best and of the median run, ranked on selection seeds, at the
      lowest and the highest forget factor. Lines join the positions at successive decisions,
      from the ring onwards; dots are nodes.

path_following:
  - name: path_following_curve_{map}
    maps: {trainingday: vanhoorn_figure_6, trite: vanhoorn_figure_7}
    title: Evolving path following on {map}
    function: curves.path_following
    tables: [path_following_curves]
    caption: >-
      Each generation's best in training: (a) its training fitness, as the paper plots it, and
      (b) its fitness on test episodes. Lines are means over runs, dark bands their 95%
      intervals, and light bands hold the middle 80% of runs.
  - name: path_following_trajectories
    title: Where path followers go
    function: trajectories.followers
    tables: [path_following_runs]
    controllers: true
    caption: >-
      The first test episode of the best and of the median run, ranked on selection seeds, from
      the ring onwards. The marks are the items that the routes lead to.

shooting:
  - name: vanhoorn_figure_8
    title: Pareto fronts of shooting
    function: fronts.shooting
    tables: [shooting_fronts, shooting_training_fronts]
    caption: >-
      The last fronts of all runs: (a) by training scores, as the paper plots its one front, and
      (b) picked on selection seeds and scored on test episodes. Half of the runs attain the
      line; 90% attain the band's near edge and 10% its far edge.
  - name: shooting_learning
    title: Evolving shooting
    function: curves.shooting
    tables: [shooting_curves]
    caption: >-
      The population's best in each objective: its training score, and the same controller on
      test episodes. Means over runs with 95% intervals.
  - name: shooting_styles
    title: Shooting styles
    function: trajectories.shooters
    tables: [shooting_fronts]
    controllers: true
    caption: >-
      The two ends of the first runs' fronts, picked on selection seeds, in the first 10 game
      seconds of one test episode. The bot starts at the ring.
  - name: shooting_movement
    title: How the ends of a front move
    function: champions.shooters
    tables: [shooting_fronts]
    caption: >-
      Each front's most damaging and most accurate member, picked on selection seeds and measured
      on test episodes. A line joins the two of one run; black marks are means with 95% intervals.

deathmatch:
  - name: vanhoorn_figure_9
    title: Pareto fronts of hierarchical and monolithic controllers
    function: fronts.deathmatch
    tables: [deathmatch_fronts]
    caption: >-
      The fronts of all runs on test episodes, in each pair of the three objectives; up and right
      is better. Half of the runs attain a line; 90% attain its band's near edge and 10% its far
      edge.
  - name: deathmatch_learning
    title: Evolving for the deathmatch
    function: curves.deathmatch
    tables: [deathmatch_curves]
    caption: >-
      The population's best in each objective: its training score, and the same controller on
      test episodes. Means over runs with 95% intervals.
  - name: deathmatch_hypervolume
    title: The deathmatch fronts, run by run
    function: champions.fighters
    tables: [deathmatch_fronts]
    caption: >-
      One point a run, on test episodes: (a) its front's hypervolume, (b) the front's mean
      coverage in one life, and (c) the matches in which its most damaging member made a kill.
      Black marks are means with 95% intervals.
  - name: deathmatch_selector
    title: When the selector uses which behaviour
    function: behaviour.selector
    tables: [deathmatch_usage, deathmatch_fronts]
    needs: selector
    caption: >-
      Shares of the test decisions, pooled over runs: (a) of whole fronts by situation, with each
      situation's own share in brackets, and (b) of each front's best member in an objective,
      picked on selection seeds. An enemy counts if the slices sense it, and low health is under 50.
  - name: deathmatch_behaviour
    title: How the bots answer an opponent
    function: behaviour.reactions
    tables: [deathmatch_fronts]
    caption: >-
      One point a front member, on test episodes. (a, b) A bot on the diagonal moves the same
      whether or not it sees its opponent. (c) Survival against time with the opponent in sight.
  - name: deathmatch_trajectories
    title: Where the bots go in a deathmatch
    function: trajectories.fighters
    tables: [deathmatch_fronts]
    controllers: true
    caption: >-
      The first test match of run 0's best member in each objective, picked on selection seeds.
      Every life starts at a ring. A selector's path has the colour of the sub-controller in charge.

sarsa:
  - name: glavin_table_8
    title: Total reward
    function: games.grid
    arguments: {score: total_reward}
    tables: [sarsa_games]
    caption: >-
      The paper's two runs of the grid, our first two (numbered from 0), and the mean of all ours
      with its 95% interval. The paper's games have 200 deaths.
      Scores of the game and of the stand-in compare in pattern, not in size.
  - name: glavin_table_9
    title: Final kill-death difference
    function: games.grid
    arguments: {score: kill_death_difference}
    tables: [sarsa_games]
    caption: >-
      Kills minus deaths in the paper's two runs of the grid, in our first two, and in the mean of
      all ours with its 95% interval.
  - name: glavin_table_10
    title: Random-action games
    function: games.random_games
    tables: [sarsa_games]
    caption: >-
      The paper's five games, our first five, and the means of all, ours with 95% intervals.
      Average reward is the total over the number of lives; the paper cuts it off at two decimals.
  - name: glavin_table_11
    title: Averages of the runs
    function: games.run_averages
    tables: [sarsa_games]
    caption: >-
      Means over the grid's learning games, in the paper's two runs, in our first two, and in all
      of ours with 95% intervals.
  - name: sarsa_calibration
    title: Calibrating the opponents' skill
    function: sarsa.calibration
    tables: [sarsa_calibration]
    needs: calibration
    caption: >-
      Games of the random policy, of the paper's length, against each skill of stock bot, with means and 95% intervals.
      The study uses the skill whose mean is nearest the paper's.
  - name: sarsa_rewards
    title: Learning against random play
    function: sarsa.outcomes
    tables: [sarsa_games]
    caption: >-
      (a) Kills minus deaths in our games, with the published games as ticks below. (b) Total
      reward against it. Reward contains kills, so the two must go together.
  - name: sarsa_grid
    title: The γ-λ grid
    function: sarsa.grid
    tables: [sarsa_games]
    caption: >-
      The mean of each cell over its games, with its 95% interval. Colours span only the range of
      the cells, however small. At γ = 0 every λ is the same algorithm, so that row shows what
      chance alone does.
  - name: sarsa_learning
    title: DRE-Bot's learning curves
    function: sarsa.learning
    tables: [sarsa_curves]
    caption: >-
      Mean kills in a life, on a logarithmic axis: (a) for each γ over all λ, and (b) for each λ over
      all γ. Later lives are pooled in blocks. Bands are 95% intervals for a single life.
  - name: sarsa_policies
    title: What DRE-Bot learns
    function: policies.greedy_actions
    tables: [sarsa_policies]
    caption: >-
      The most visited states of each mode, with their share of its decisions. A cell gives the
      percentage of games, over the whole grid, in which that action ends with the state's highest
      value. Only games that visited the state count. Rows name the checks that are true, and the
      distance, levels or movement (L low, C critical, A ammunition, H health).
  - name: sarsa_modes
    title: DRE-Bot's modes and lives
    function: sarsa.modes
    tables: [sarsa_games]
    caption: >-
      (a) Share of decisions in each mode, and (b) mean length of a life. Boxes hold the middle half
      of the games and whiskers all of them.

summary:
  - name: claims
    title: The claims at a glance
    function: summary.claims
    tables: [claims]
    caption: >-
      Each judged claim's estimate and 95% interval against its threshold. Units differ, so every
      row has a scale of its own, turned so that the claim's side is on the right: compare an
      interval with the threshold, not with another row.
  - name: validation
    title: How near the simulator comes to the published games
    function: sarsa.validation
    tables: [validation, sarsa_games]
    needs: published_length
    caption: >-
      The second paper's 5 random games and 32 learning games beside ours. A point is a game, and
      black marks are each statistic with its 95% interval. The opponents' skill is calibrated on
      (a) alone, so the other five panels are tests. A game is near random play if its kills minus
      deaths are under 50.
  - name: train_test
    title: Training scores against test scores
    function: summary.train_test
    tables: [exploration_runs, path_following_runs, shooting_fronts, deathmatch_fronts]
    needs: evolution
    caption: >-
      One point a champion or front member. Below the diagonal, a controller did better on the
      few episodes that evolution chose it for than on fresh ones.
  - name: sarsa_power
    title: What the paper's 32 games could have missed
    function: summary.power
    tables: [sarsa_analysis]
    caption: >-
      The chance that an analysis of variance of the published design, with the published spread
      within a cell, finds a true effect of γ or λ at the 5% level. The effect is the range of the
      four levels' means, with two of them midway, which is the hardest case. Marks show the
      ranges in our own games, if the study has any.
