"""What screens share in order to show games, choose one, and bring one in."""
