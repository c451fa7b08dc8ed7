"""The editor, in which a family says how they play. The changes themselves are in `engine/editing`.

`scene` lays out the tabs beside the rules, and `draft` holds the game with its history.
"""

from .scene import open_editor

__all__ = ["open_editor"]
