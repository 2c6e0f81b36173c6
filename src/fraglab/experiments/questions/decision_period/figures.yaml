# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: question_decision_period
  title: The decision period
  function: figures.decision_period
  tables: [period_deathmatch_fronts, period_shooting_fronts]
  caption: >-
    Bots evolved and tested at each decision period. A net score is kills minus deaths, with
    fractions for wounds. A point is a run; black marks are means with 95% intervals.
