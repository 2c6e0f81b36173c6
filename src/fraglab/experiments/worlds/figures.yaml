# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: worlds_claims
  title: Each claim across its worlds
  function: figures.worlds_claims
  tables: [claims_across_worlds, robustness, claims]
  needs: worlds
  caption: >-
    A world is one way to read all that a paper leaves open. Each claim's bar counts the worlds
    with each verdict. A claim is robust if at least 90% of the worlds'
    estimates lie on its side of the threshold, and fails throughout if at most 10% do. Otherwise
    the reading that moves it most is named.
- name: worlds_predictions
  title: The paper's learners among the predictions
  function: figures.worlds_predictions
  tables: [worlds, world_predictions]
  needs: glavin_worlds
  caption: >-
    Five statistics of Glavin and Madden's 32 learning games (line), among those of the same games
    in each world that matches their random games (bars). No learning game picked these worlds. A
    game is near random play if its kills minus deaths are under 50. The effect of long traces is
    the score with γλ ≥ 0.36 minus that with γλ = 0.
- name: robustness_estimates
  title: Estimates in each world
  function: figures.robustness_estimates
  tables: [robustness, claims]
  needs: worlds
  caption: >-
    Each claim's estimate in the main study (ring) and in each world (marks, by their
    verdict). Each claim has its own axis, in the unit given on the right.
