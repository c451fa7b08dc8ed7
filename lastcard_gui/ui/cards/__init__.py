"""Pictures of cards, and cards that move. Nothing here knows the rules of a game."""
