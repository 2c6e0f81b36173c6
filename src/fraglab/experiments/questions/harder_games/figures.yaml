# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: question_harder_games
  title: DRE-Bot in harder games
  function: figures.harder_games
  tables: [question_games]
  caption: >-
    Kills per life of the learners, averaged over the grid, and of random play. A point is
    a run; black marks are means with 95% intervals.
