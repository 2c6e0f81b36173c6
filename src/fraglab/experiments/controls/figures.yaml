# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: yardsticks
  title: Each task's learners between a floor and a script
  function: figures.yardsticks
  tables: [controls]
  caption: >-
    Each task has its own scale, from a bot that stands still or acts at random to a script of a
    few lines that has the learner's senses and learns nothing. A bar ends at the learners' mean
    test score over runs, and the black line is its 95% interval.
