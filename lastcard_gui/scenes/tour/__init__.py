"""The tour's screens: its map, a stop, a table with its feats, and the stars that a game has earned."""
