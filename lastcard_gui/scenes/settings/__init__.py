"""The settings scene: a row of tabs, and a module for what is on them."""

from .scene import SettingsScene

__all__ = ["SettingsScene"]
