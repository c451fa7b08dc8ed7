"""Saved games, the history, tournaments, and the figures made from them."""
