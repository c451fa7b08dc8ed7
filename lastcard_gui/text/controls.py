"""The controls that a game has, for its rules page. A placeholder stands for the key of an action."""

from ..engine.rules import Rules
from .i18n import Language


def controls(language: Language, rules: Rules) -> list[tuple[str, str]]:
    _ = language.gettext
    definition = rules.definition
    single = _("Drag it to the pile, or click it. Or choose it with {left} and {right}, then {confirm}.")
    several = _("Click them, or press {select} on each, then drag or {confirm}.")
    on_top = _("The card you drag by, or chose last, ends on top.")
    meld = _("Select cards, and drag them to your own area or onto any meld. Or press {meld}.")
    call = _("Press the button or {call}, before you play or within two seconds after.")
    arrange = _("Drag a card sideways, or use {move_card_left} and {move_card_right}. {sort} sorts.")
    more = _(
        "{hurry} hurries on to your turn, {log} opens the log, {rules} these rules, {mute} mutes, "
        "{full_screen} fills the screen."
    )
    if definition.poker_hands:
        single = _(
            "Drag it to the pile, or double-click it. Or choose it with {left} and {right}, then {confirm}."
        )
    entries = (
        (True, _("Play a card"), single),
        (rules.multiples != "never", _("Play several"), f"{several} {on_top}"),
        (definition.poker_hands, _("Play a hand"), several + " " + _("{poker_hands} lists the hands.")),
        (definition.poker_hands, _("Meld"), meld),
        (True, _("Draw or pass"), _("Click the face-down cards or drag from them, or press {draw}.")),
        (definition.call_fine, _("Call “Last card!”"), call),
        (definition.is_match, _("Score sheet"), _("Press {score_sheet}.")),
        (True, _("Arrange your hand"), arrange),
        (True, _("Hint"), _("{hint} shows what an expert would do with your cards, and why.")),
        (True, _("Undo"), _("Against computers, {undo} takes back your last move.")),
        (True, _("More keys"), more),
        (True, _("Pause"), _("{back} takes a card back, or pauses.")),
    )
    return [(title, words) for applies, title, words in entries if applies]
