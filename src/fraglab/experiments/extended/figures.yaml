# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: robustness
  title: Verdicts under each variation
  function: figures.robustness
  tables: [robustness, claims]
  caption: >-
    The verdict on each claim in the main study, in that study cut to the variations' size, and
    under each variation. A cell is empty where the variation changes none of the claim's
    conditions, and shaded where its verdict is not the main study's.
- name: robustness_estimates
  title: Estimates under each variation
  function: figures.robustness_estimates
  tables: [robustness, claims]
  caption: >-
    The estimates behind those verdicts, with 95% intervals, each in its claim's own unit. M is
    the main study, C the cut one, and numbers are variations as in the previous figure. The line
    is the claim's threshold.
- name: question_fair_budget
  title: A fair budget
  function: figures.question_fair_budget
  tables: [question_fronts]
  question: fair_budget
  caption: >-
    Each run's hypervolume against the decisions simulated to train and select it. The
    hierarchy's count includes its three sub-controllers.
- name: question_unfreezing
  title: Unfreezing the parts
  function: figures.question_unfreezing
  tables: [question_fronts]
  question: unfreezing
  caption: >-
    Hypervolume before and after further evolution. A point is a run; black marks are means with
    95% intervals.
- name: question_switching
  title: What the selector adds
  function: figures.question_switching
  tables: [question_retests, deathmatch_fronts]
  question: switching
  caption: >-
    The same three sub-controllers under six ways of choosing among them. A point is a run; black
    marks are means with 95% intervals.
- name: question_generalisation
  title: Generalisation
  function: figures.question_generalisation
  tables: [question_retests]
  question: generalisation
  caption: >-
    Evolved bots in games that they were not evolved for. A point is a run; black marks are means
    with 95% intervals.
- name: question_harder_games
  title: DRE-Bot in harder games
  function: figures.question_harder_games
  tables: [question_games]
  question: harder_games
  caption: >-
    Kills per life of the learners, averaged over the grid, and of the random policy. A point is
    a run; black marks are means with 95% intervals.
- name: question_parameters
  title: Where γ and λ matter
  function: figures.question_parameters
  tables: [question_games]
  question: parameters
  caption: >-
    Mean kills per life in each cell of the grid, as a percentage above or below that game's
    mean. At γ = 0 the cells are one algorithm, so that row shows the size of the noise.
- name: question_policies
  title: What each cell learned
  function: figures.question_policies
  tables: [sarsa_policies]
  question: parameters
  caption: >-
    What each cell of the main study learned: the share of a mode's decisions that fall in states
    where this action ends best. Within each γ, the columns are the values of λ, rising.
- name: question_round_robin
  title: The two papers meet
  function: figures.question_round_robin
  tables: [answers]
  question: round_robin
  caption: >-
    The row player's share of all kills in its duels with the column player, in percent. DRE-Bot
    has aim help; the evolved bots have none.
