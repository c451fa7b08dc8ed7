"""The kinds of table: a game, a lesson, a replay and an online game."""
