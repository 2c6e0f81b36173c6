# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: deathmatch_game
  title: The deathmatch
  function: figures.game
  tables: [deathmatch_fronts]
  controllers: true
  caption: >-
    The median run's most damaging bot of each kind, in its first test match with a kill, if it has
    one: a moment of the first match, and each bot's path. Every life starts at a ring, and a
    hierarchy's path has the colour of the part in charge. The last panel has one point a run.
- name: vanhoorn_figure_9
  title: Pareto fronts of hierarchical and monolithic controllers
  function: figures.pareto_fronts
  tables: [deathmatch_training_fronts]
  caption: >-
    The last fronts by training scores, in each pair of the three objectives; up and right is
    better. Marks are the members of run 0. Half of all runs reach or beat each point of a line, 90%
    its band's near edge and 10% its far edge.
- name: deathmatch_break_even
  title: Damage against survival
  function: figures.break_even
  tables: [deathmatch_fronts, controls]
  caption: >-
    Each dot is a member of a front, on test episodes. Half of all runs reach or beat each point of
    a line, 90% its band's near edge and 10% its far edge. A bot above the line of break-even deals
    more damage than it takes.
- name: deathmatch_learning
  title: Evolving for the deathmatch
  function: figures.curves
  tables: [deathmatch_curves]
  caption: >-
    The population's best in each objective: its training score, and the same controller on
    test episodes. Means over runs with 95% intervals.
- name: deathmatch_hypervolume
  title: The deathmatch fronts, run by run
  function: figures.run_by_run
  tables: [deathmatch_fronts]
  caption: >-
    One point a run, on test episodes: (a) its front's hypervolume, (b) the front's mean
    coverage in one life, and (c) the matches in which its most damaging member made a kill.
    Black marks are means with 95% intervals.
- name: deathmatch_selector
  title: When the selector uses which behaviour
  function: behaviour_figures.selector
  tables: [deathmatch_usage, deathmatch_fronts]
  needs: selector
  caption: >-
    Shares of the test decisions, pooled over runs: (a) of whole fronts by situation, with each
    situation's own share in brackets, and (b) of each front's best member in an objective,
    picked on selection seeds. An enemy counts if the slices sense it, and low health is under 50.
- name: deathmatch_behaviour
  title: How the bots answer an opponent
  function: behaviour_figures.reactions
  tables: [deathmatch_fronts]
  caption: >-
    One point a run: the mean of its front's members on test episodes. (a, b) A bot on the diagonal moves the same
    whether or not it sees its opponent. (c) Survival against time with the opponent in sight.
