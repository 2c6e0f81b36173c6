# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: question_unfreezing
  title: Unfreezing the parts
  function: figures.unfreezing
  tables: [question_fronts]
  caption: >-
    Hypervolume before and after further evolution. A point is a run; black marks are means with
    95% intervals.
