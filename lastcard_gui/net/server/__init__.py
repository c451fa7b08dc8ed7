"""The server, whether it is run by `lastcard serve` or inside a player's game."""
