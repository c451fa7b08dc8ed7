"""The parts of the table that only ¡Última! has: melds, chips, betting and the showdown."""

from .extras import UltimaExtras

__all__ = ["UltimaExtras"]
