"""Files: the game's own assets, and what it remembers for the player."""
