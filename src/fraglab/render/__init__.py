"""Pictures of maps and of the game, from above and through a bot's eyes."""
