"""Events as the page is sent them: each has a line for the log, a short announcement, or both."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ...engine import events
from ...engine.rules import Rules
from ...host.messages import Resigned, TableEvent, TimedOut
from ...host.record import Seat
from ...text.commentary import jump_in_line, log_line
from ...text.dialect import call_words, out_words, shout, suit_call
from ...text.i18n import N_, Language
from ...text.lobby import played_for_you
from ...text.names import card_title
from ...text.summary import place_words
from ...text.ultima import bet_words
from .cards import card_words
from .messages import Happening, HappeningKind

_KINDS: dict[type, HappeningKind] = {
    events.Dealt: "deal",
    events.Played: "play",
    events.Drew: "draw",
    events.Melded: "meld",
    events.Called: "call",
    events.Caught: "catch",
    events.Struck: "attack",
    events.Threatened: "attack",
    events.HandEnded: "hand_over",
}
_SHOUTS: dict[type, str] = {
    events.Passed: N_("Pass"),
    events.Cancelled: N_("Blocked!"),
    events.Skipped: N_("Skipped"),
    events.WentOut: N_("Out, if it stands"),
    events.TimeUp: N_("Time’s up!"),
    events.JumpedIn: N_("Jump in!"),
    events.Caught: N_("Caught!"),
    events.BettingOpened: N_("Place your bets"),
    events.Eliminated: N_("Out of chips"),
    TimedOut: N_("Out of time"),
    Resigned: N_("Resigned"),
}


@lru_cache(maxsize=16)  # the seats of a table are told of a move one after another
def happenings(
    language: Language,
    seen: tuple[TableEvent, ...],
    names: tuple[str, ...],
    rules: Rules,
    by_computer: tuple[int, ...],
) -> tuple[Happening, ...]:
    found = []
    for index, (before, event) in enumerate(zip((None, *seen), seen, strict=False)):
        if isinstance(event, events.JumpedIn):
            line = ""  # it shares the line of the play that follows
        elif isinstance(event, events.Played) and isinstance(before, events.JumpedIn):
            line = jump_in_line(language, event, names[event.seat], rules)
        else:
            line = log_line(language, event, names, rules) or ""
        if line and index in by_computer:
            line = played_for_you(language, line)
        if (words := _shout(language, event, rules)) or line:
            seat, cards = getattr(event, "seat", None), getattr(event, "cards", ())
            played = card_words(language, rules).row(cards if isinstance(event, events.Played) else ())
            found.append(Happening(_KINDS.get(type(event), "other"), seat, line, words, len(cards), played))
    return tuple(found)


def changes_of_player(language: Language, before: Sequence[Seat], now: Sequence[Seat]) -> Iterator[Happening]:
    """Each seat that a computer has taken over, or whose person has come back."""
    _ = language.gettext
    for number, (old, new) in enumerate(zip(before, now, strict=True)):
        if old.is_person != new.is_person:
            line = _("{name} is back") if new.is_person else _("A computer plays on for {name}")
            yield Happening("other", number, line.format(name=new.name), "", 0)


def _shout(language: Language, event: TableEvent, rules: Rules) -> str:
    _ = language.gettext
    match event:
        case events.Played(suit=str(suit)):
            return suit_call(language, rules, suit)
        case events.Called():
            return call_words(language, rules)
        case events.Struck(_seat, title) if title:
            return shout(language, card_title(language, rules.variant, title))
        case events.Threatened(_seat, count):
            return f"+{count}"
        case events.Drew(_seat, ()):
            return _("Nothing to draw")
        case events.Drew(_seat, cards, "fine"):
            return _("No call: +{count}").format(count=len(cards))
        case events.Challenged(was_bluff=was_bluff):
            return _("A bluff!") if was_bluff else _("No bluff!")
        case events.Placed() if rules.definition.ending == "elimination":
            return _("Eliminated")
        case events.Placed(_seat, place):
            return _("Out in {place} place!").format(place=place_words(language, place))
        case events.HandsPassed():
            return shout(language, _("Swap hands") if len(event.movers) == 2 else _("Pass the hands"))
        case events.Bet(_seat, move):
            return bet_words(language, move)
        case events.HandEnded("out" | "caught") if rules.definition.ending != "places":
            return out_words(language, rules)
    return _(_SHOUTS.get(type(event), ""))
