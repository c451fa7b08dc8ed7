"""The controls that a game has, for its rules page."""

from ..engine.rules import Rules
from .i18n import _


def controls(rules: Rules) -> list[tuple[str, str]]:
    book = rules.book
    single = _("Drag it to the pile, or click it. Or choose it with Left and Right, then Enter.")
    several = _("Click them, or press Space on each, then drag or Enter.")
    on_top = _("The card you drag by, or chose last, ends on top.")
    meld = _("Select cards, and drag them to your own area or onto any meld. Or press E.")
    call = _("Press the button or L, before you play or within two seconds after.")
    arrange = _("Drag a card sideways, or use Shift with Left and Right. S sorts.")
    more = _("F hurries on to your turn, G opens the log, R these rules, M mutes, F11 fills the screen.")
    if book.poker_hands:
        single = _("Drag it to the pile, or double-click it. Or choose it with Left and Right, then Enter.")
    entries = (
        (True, _("Play a card"), single),
        (rules.multiples != "never", _("Play several"), f"{several} {on_top}"),
        (book.poker_hands, _("Play a hand"), several + " " + _("K lists the hands.")),
        (book.poker_hands, _("Meld"), meld),
        (True, _("Draw or pass"), _("Click the face-down cards or drag from them, or press D.")),
        (book.call_fine, _("Call “Last card!”"), call),
        (book.is_match, _("Score sheet"), _("Press T.")),
        (True, _("Arrange your hand"), arrange),
        (True, _("Hint"), _("H shows what an expert would do with your cards, and why.")),
        (True, _("Undo"), _("Against computers, U takes back your last move.")),
        (True, _("More keys"), more),
        (True, _("Escape"), _("Takes a card back, or pauses.")),
    )
    return [(title, words) for applies, title, words in entries if applies]
