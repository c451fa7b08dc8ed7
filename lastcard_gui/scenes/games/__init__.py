"""Choosing among the games, and looking after the player's own."""
