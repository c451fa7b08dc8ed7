"""Leagues and knockouts at this screen."""

from .listing import TournamentList
from .scene import go_on

__all__ = ["TournamentList", "go_on"]
