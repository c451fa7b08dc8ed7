"""What the player has chosen, and the file in which that is kept."""
