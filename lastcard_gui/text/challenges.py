"""What a game counts for, in words."""

from .i18n import N_, Language

_KINDS = {"tour": N_("The tour"), "daily": N_("Daily deal")}


def challenge_words(language: Language, challenge: str) -> str:
    """The name for a `Setup.challenge`, or "" for an ordinary game."""
    words = _KINDS.get(challenge.partition("/")[0])
    return language.gettext(words) if words else ""
