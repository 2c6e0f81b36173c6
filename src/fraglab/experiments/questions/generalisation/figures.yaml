# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: question_generalisation
  title: Generalisation
  function: figures.generalisation
  tables: [question_retests]
  caption: >-
    Evolved bots in games that they were not evolved for. (a) The map, the opponent's skill or the
    number of opponents changes. (b, c) Bots are tested on each map, and were evolved either there
    or on the other. A point is a run; black marks are means with 95% intervals.
