"""The daily deal's calendar, table and result."""

from .scene import DailyScene

__all__ = ["DailyScene"]
