"""The drawings behind assets/cards, one module for each pack or subject."""
