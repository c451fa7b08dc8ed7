"""The player's settings, and the file that stores them."""
