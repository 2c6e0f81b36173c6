"""The game: geometry, pawns, weapons, pickups, senses, routes and the stock bot.

A label such as (W6) or (T3) in a comment names a rule in docs/simulator.md. "Ours" marks a value
that we chose, because the game's sources do not give it.
"""
