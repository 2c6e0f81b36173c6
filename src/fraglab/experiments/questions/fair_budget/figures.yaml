# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: question_fair_budget
  title: A fair budget
  function: figures.fair_budget
  tables: [question_fronts]
  caption: >-
    Each run's hypervolume against the decisions simulated to train and select it. The
    hierarchy's count includes its three sub-controllers.
