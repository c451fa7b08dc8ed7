"""Tells apart the host's updates that should not disturb a move that is being made."""

from msgspec.structs import replace

from ..engine.events import Called, Caught
from .messages import Update


def changes_nothing(old: Update, new: Update) -> bool:
    """True if a new update leaves the game as it was, as when a rival drops or comes back."""
    is_same_view = replace(new.view, time_up=old.view.time_up) == old.view
    return new is not old and is_same_view and new.held == old.held and not (new.is_jump or new.result)


def ends_exposure(old: Update, new: Update) -> bool:
    """True if a new update is of a catch or a late call, and of no other move."""
    is_catch_or_call = bool(new.events) and isinstance(new.events[0], Caught | Called)
    return old.view.exposed is not None and is_catch_or_call and not new.is_jump
