# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: question_failed_games
  title: The failed games
  function: figures.failed_games
  tables: [switches_sarsa_games]
  caption: >-
    Every learning game under each combination of three switches, with the paper's if ours last as
    long. Left of the dashed line a game is near random play. The switches are our own guesses: a
    likeness says nothing about the authors' program.
