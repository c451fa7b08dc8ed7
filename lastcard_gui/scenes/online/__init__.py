"""Playing online: the way in, the lobby, the table, and a server's tournaments."""

from .home import OnlineHome

__all__ = ["OnlineHome"]
