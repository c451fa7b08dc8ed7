"""What the modules of the protocol's messages share."""

from msgspec import Struct

TURN_SECONDS = 30  # the default turn clock, since a game among strangers always has one


class Message(Struct, frozen=True, tag=True):
    """The name of a subclass is sent as its `type`."""
