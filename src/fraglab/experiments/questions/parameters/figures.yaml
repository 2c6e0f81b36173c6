# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: question_parameters
  title: Where γ and λ matter
  function: figures.parameters
  tables: [question_games]
  caption: >-
    Mean kills per life in each cell of the grid, as a percentage above or below that game's
    mean. At γ = 0 the cells are one algorithm, so that row shows the size of the noise.
