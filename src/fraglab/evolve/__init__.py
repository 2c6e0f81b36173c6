"""Evolutionary algorithms. They maximise scores, and know nothing of the game."""
