"""Leagues, cups and knockouts at this screen."""

from .listing import TournamentList
from .scene import continue_game

__all__ = ["TournamentList", "continue_game"]
