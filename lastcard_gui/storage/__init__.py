"""Files: the game's own assets, and everything that it stores for the player."""
