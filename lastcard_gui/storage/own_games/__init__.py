"""The games that the player has made or brought in, which are kept as one file each."""
