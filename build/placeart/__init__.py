"""The drawings of the places. Measures are in the game's design units, where a card is 196 high."""
