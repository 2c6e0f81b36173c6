# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: question_switching
  title: What the selector adds
  function: figures.switching
  tables: [question_retests, deathmatch_fronts]
  caption: >-
    The same three sub-controllers under six ways of choosing among them. A point is a run; black
    marks are means with 95% intervals.
