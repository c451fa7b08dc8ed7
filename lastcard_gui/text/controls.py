"""The controls that a game has, for its rules page. The page replaces each placeholder with a key's name."""

from ..engine.rules import Rules
from . import ultima
from .dialect import call_words
from .i18n import Language
from .summary import scores_title


def controls(language: Language, rules: Rules) -> list[tuple[str, str]]:
    """A title and an explanation for each thing that the player can do."""
    _ = language.gettext
    entries = _play_controls(language, rules)
    entries.append((_("Draw or pass"), _("Click the face-down cards or drag from them, or press {draw}.")))
    entries += _call_controls(language, rules) + _rival_controls(language, rules)
    if rules.definition.is_match:
        entries.append((scores_title(language, rules), _("Press {score_sheet}.")))
    arrange = _("Drag a card sideways, or use {move_card_left} and {move_card_right}. {sort} sorts.")
    more = _(
        "{hurry} hurries on to your turn, {log} opens the log, {rules} these rules, {mute} mutes, "
        "{full_screen} fills the screen."
    )
    return [
        *entries,
        (_("Arrange your hand"), arrange),
        (_("Hint"), _("{hint} shows what an expert would do with your cards, and why.")),
        (_("Undo"), _("Against computers, {undo} takes back your last move.")),
        (_("More keys"), more),
        (_("Pause"), _("{back} takes a card back, or pauses.")),
    ]


def pad_controls(language: Language, rules: Rules) -> list[tuple[str, str, str]]:
    """Like `controls`, for a gamepad. Each entry starts with the placeholder of the button to picture."""
    _, definition = language.gettext, rules.definition
    call = _("Call “{call}”").format(call=call_words(language, rules))
    has_catching, has_melds = definition.has_catching, definition.poker_hands
    entries = [
        (True, "confirm", _("Play a card"), _("Choose it with {left} and {right}, then press {confirm}.")),
        (
            has_melds or definition.multiples != "never",
            "up",
            _("Play a hand") if has_melds else _("Play several"),
            _("Press {up} on each card, then {confirm}. {down} puts one back. The last one ends on top."),
        ),
        (has_melds, "meld", _("Meld"), _("Press {up} on each card, then {meld}.")),
        (True, "draw", _("Draw or pass"), _("Press {draw}.")),
        (has_catching, "call", call, _("Press {call}, before you play or before a rival catches you.")),
        (
            definition.call_fine and not has_catching,
            "call",
            call,
            _("Press {call}, before you play or within two seconds after."),
        ),
        (
            has_catching,
            "catch",
            _("Catch a missed call"),
            _("When a rival is down to one card and hasn’t called, press {catch}."),
        ),
        (
            definition.jump_in,
            "jump_in",
            _("Jump in"),
            _("If you hold the very card just played, press {jump_in}."),
        ),
        (rules.has_challenges, "challenge", _("Challenge"), _("Press {challenge}, instead of picking up.")),
        (
            True,
            "move_card_left",
            _("Arrange your hand"),
            _("Push the right stick sideways to move a card, or click it to sort."),
        ),
        (True, "hurry", _("Hurry to my turn"), _("Press {hurry}.")),
        (True, "more", _("More"), _("{more} lists everything else, such as the log and these rules.")),
        (True, "pause", _("Pause"), _("{pause} pauses. {back} takes a card back.")),
    ]
    return [(action, title, words) for applies, action, title, words in entries if applies]


def how_to_catch(language: Language) -> tuple[str, str]:
    _ = language.gettext
    words = _("When a rival is down to one card and hasn’t called, click their seat or press {catch}.")
    return _("Catch a missed call"), words


def _call_controls(language: Language, rules: Rules) -> list[tuple[str, str]]:
    _ = language.gettext
    title = _("Call “{call}”").format(call=call_words(language, rules))
    if rules.definition.has_catching:
        call = _("Press the button or {call}, before you play or before a rival catches you.")
        return [(title, call), how_to_catch(language)]
    call = _("Press the button or {call}, before you play or within two seconds after.")
    return [(title, call)] if rules.definition.call_fine else []


def _rival_controls(language: Language, rules: Rules) -> list[tuple[str, str]]:
    _ = language.gettext
    entries = []
    if rules.definition.jump_in:
        jump_in = _("If you hold the very card just played, play it out of turn, or press {jump_in}.")
        entries.append((_("Jump in"), jump_in))
    if any(effect.hands == "swap" for effect in rules.effects.values()):
        swap = _("Play the card, then click a rival, or choose one with {left} and {right}, then {confirm}.")
        entries.append((_("Swap hands"), swap))
    if rules.has_challenges:
        entries.append((_("Challenge"), _("Press the button or {challenge}, instead of picking up.")))
    return entries


def _play_controls(language: Language, rules: Rules) -> list[tuple[str, str]]:
    _ = language.gettext
    how_to_select = _("Click them, or press {select} on each, then drag or {confirm}.")
    if rules.definition.poker_hands:
        return ultima.play_controls(language, how_to_select)
    single = _("Drag it to the pile, or click it. Or choose it with {left} and {right}, then {confirm}.")
    entries = [(_("Play a card"), single)]
    if rules.definition.multiples != "never":
        on_top = _("The card you drag by, or chose last, ends on top.")
        entries.append((_("Play several"), f"{how_to_select} {on_top}"))
    return entries
