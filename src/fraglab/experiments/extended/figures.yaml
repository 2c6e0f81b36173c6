# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: worlds_claims
  title: Each claim across its worlds
  function: robustness_figures.worlds_claims
  tables: [claims_across_worlds, robustness, claims]
  needs: worlds
  caption: >-
    A world is one way to read all that a paper leaves open. Each claim's bar counts the worlds
    with each verdict. A claim is robust if at least 90% of the worlds'
    estimates lie on its side of the threshold, and fails throughout if at most 10% do. Otherwise
    the reading that moves it most is named.
- name: worlds_predictions
  title: The paper's learners among the predictions
  function: robustness_figures.worlds_predictions
  tables: [worlds, world_predictions]
  needs: glavin_worlds
  caption: >-
    Five statistics of Glavin and Madden's 32 learning games (line), among those of the same games
    in each world that matches their random games (bars). No learning game picked these worlds. A
    game is near random play if its kills minus deaths are under 50. The effect of long traces is
    the score with γλ ≥ 0.36 minus that with γλ = 0.
- name: robustness
  title: Verdicts in each world and variation
  function: robustness_figures.robustness
  tables: [robustness, claims]
  caption: >-
    The verdict on each claim in the main study, in that study cut to as few runs as a world has, in
    each of the first paper's worlds, and under each variation. A cell is empty where the claim was
    not judged again. The second paper's worlds are too many to show here.
- name: robustness_estimates
  title: Estimates in each world and variation
  function: robustness_figures.robustness_estimates
  tables: [robustness, claims]
  caption: >-
    Each claim's estimate in the main study (ring) and in each world or variation (marks, by their
    verdict). Each claim has its own axis, in the unit given on the right.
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
- name: question_alpha_epsilon
  title: α and ε beside γ and λ
  function: figures.question_alpha_epsilon
  tables: [question_rates, sarsa_games]
  question: alpha_epsilon
  caption: >-
    DRE-Bot's mean kills minus deaths over the learning rate α and the exploration rate ε, and over
    the discount γ and the trace decay λ. Both panels have one colour scale and as many games a cell.
- name: question_round_robin
  title: The two papers meet
  function: figures.question_round_robin
  tables: [answers]
  question: round_robin
  caption: >-
    The row player's share of all kills in its duels with the column player, in percent. DRE-Bot
    has aim help; the evolved bots have none.
