"""Replays of episodes, as pages and GIFs."""
