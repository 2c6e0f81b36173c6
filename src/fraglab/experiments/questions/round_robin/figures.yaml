# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: question_round_robin
  title: The two papers meet
  function: figures.round_robin
  tables: [answers]
  caption: >-
    The row player's share of all kills in its duels with the column player, in percent. A stock
    bot's number is its skill. DRE-Bot has aim help; the evolved bots have none.
