"""The daily deal: what a date chooses, the proof that it can be won, and the player's tries and streak."""
