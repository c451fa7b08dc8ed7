"""Last Card and its family of card games."""

__version__ = "0.2.0"
