"""The settings screen, with a module for each of its tabs."""

from .problems import problems_dialog
from .scene import SettingsScene

__all__ = ["SettingsScene", "problems_dialog"]
