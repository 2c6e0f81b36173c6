# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: worlds_predictions
  title: DRE-Bot in the worlds that match the paper's random games
  function: figures.worlds_predictions
  tables: [worlds, world_predictions, gains_by_tie_rule]
  needs: glavin_worlds
  caption: >-
    A point is a world's 32 learning games. (a) Their gain over random play, and over the same bot
    with α = 0. (b) Five of their statistics beside the paper's. The last three are of kills minus
    deaths, and the effect of long traces is the score with γλ ≥ 0.36 minus that with γλ = 0.
