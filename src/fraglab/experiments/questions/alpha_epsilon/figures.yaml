# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: question_alpha_epsilon
  title: α and ε beside γ and λ
  function: figures.alpha_epsilon
  tables: [question_rates, sarsa_games]
  caption: >-
    DRE-Bot's mean kills minus deaths over the learning rate α and the exploration rate ε, and over
    the discount γ and the trace decay λ. Both panels have one colour scale and as many games a cell.
