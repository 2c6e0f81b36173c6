# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: question_decision_period
  title: The decision period
  function: figures.decision_period
  tables: [period_deathmatch_fronts, period_shooting_fronts]
  caption: >-
    Bots evolved and tested at each decision period. Above break-even a bot deals the stock bot more
    damage than it takes. A point is a run; black marks are means with 95% intervals.
