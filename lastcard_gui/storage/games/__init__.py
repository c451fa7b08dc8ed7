"""Saved games, the history, tournaments, and the statistics made from them."""
