# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: question_parameters
  title: Where γ and λ matter
  function: figures.parameters
  tables: [question_games]
  caption: >-
    Mean kills per life in each cell of the grid, as a percentage above or below that game's
    mean. At γ = 0 the cells are one algorithm, so that row shows the size of the noise.
- name: question_policies
  title: What each cell learned
  function: figures.policies
  tables: [sarsa_policies]
  caption: >-
    What each cell of the main study learned: the share of a mode's decisions that fall in states
    where this action ends best. Within each γ, the columns are the values of λ, rising.
