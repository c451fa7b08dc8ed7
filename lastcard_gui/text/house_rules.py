"""Says why a house rule cannot be chosen, what else it needs, and what an ending means."""

from ..engine.editing.choosing import has_twins
from ..engine.files.faults import Fault
from ..engine.options import Value
from ..engine.rules import Rules
from ..engine.variant import Variant
from .faults import fault_words
from .i18n import N_, Language

# By the house rule that is closed: why, and the row of the editor that opens it.
_CLOSED_BY_A_KEY = {
    "after_draw": (N_("This game has a draw limit instead."), N_("Draw limit")),
    "call_fine": (N_("This game has no call."), N_("The call")),
    "hand_size": (N_("This game has its own deal for two."), N_("Cards dealt for two")),
    "ending": (N_("This game is played to a losing score."), N_("Losing score")),
}
_CLOSED_BY_A_RULE = {
    "draw_limit": N_("A draw limit can be set only while “After drawing” is “Turn ends”."),
    "target": N_("A losing score can be set only while “How the game ends” is “First out”."),
}
# By ending: its button, and the line that explains it while it is chosen.
_ENDINGS = {
    "first_out": (N_("First out"), N_("One deal. The first player with no cards wins.")),
    "places": (N_("Play for places"), N_("One deal. The rest play on for second, third and last.")),
    "wins": (N_("First to {wins_to} wins"), N_("Deal again until somebody has won {wins_to} hands.")),
    "points": (
        N_("First to {points_to} points"),
        N_("Whoever goes out scores the cards that the others still hold."),
    ),
    "elimination": (
        N_("Elimination"),
        N_("After each deal the highest hand leaves, until one player is left."),
    ),
}


def ending_words(language: Language, rules: Rules) -> tuple[dict[str, str], str]:
    """A button's words for each ending, with the goal that is set, and a line about the chosen ending."""
    _, options = language.gettext, rules.options
    labels = {ending: _(label).format(**options) for ending, (label, _line) in _ENDINGS.items()}
    line = "" if rules.definition.target else _(_ENDINGS[rules.definition.ending][1]).format(**options)
    return labels, line


def why_rule_is_closed(language: Language, game: Variant, key: str, fault: Fault, is_in_editor: bool) -> str:
    """`fault` is what choosing a value for the rule `key` would cause."""
    _ = language.gettext
    if fault.key.startswith("switches."):
        keys = [each.removeprefix("switches.") for each in fault.key.partition(":")[0].split(" + ")]
        others = language.both([f"“{_(game.option(each).title)}”" for each in keys if each != key])
        return _("This would clash with {rules}.").format(rules=others)
    if "seats" in fault.values:
        return _("There are too few cards to deal {size} each to {seats} players.").format(**fault.values)
    if "other" in fault.values and key in _CLOSED_BY_A_KEY:
        return _closed_by_a_key(language, key, is_in_editor)
    if key in _CLOSED_BY_A_RULE:
        return _(_CLOSED_BY_A_RULE[key])
    if fault.key == "hand_size":
        return _("There would be too few cards left after the deal, even for two players.")
    return fault_words(language, fault)


def why_it_would_do_nothing(language: Language, rules: Rules, key: str, value: Value) -> str:
    """For a choice that a game allows, but that means nothing until the game is edited. Otherwise ""."""
    if (key, value) == ("missed_call", "catch") and not rules.definition.has_call:
        return _closed_by_a_key(language, "call_fine", is_in_editor=False)
    return ""


def _closed_by_a_key(language: Language, key: str, is_in_editor: bool) -> str:
    _ = language.gettext
    reason, rule = map(_, _CLOSED_BY_A_KEY[key])
    cure = _("Change “{rule}” first.") if is_in_editor else _("Change “{rule}” in the editor first.")
    return f"{reason} {cure.format(rule=rule)}"


def what_it_needs(language: Language, rules: Rules, key: str, has_curtain: bool) -> str:
    """A remark for a rule that does nothing at this table as it is, or "" if there is nothing to say."""
    _, definition = language.gettext, rules.definition
    if key == "jump_in":
        curtain = _("It is off while a curtain hides the hands. You can change that under “Players”.")
        return " ".join(filter(None, (_(_about_twins(rules)), curtain if has_curtain else "")))
    if key == "missed_call" and definition.missed_call == "catch" and not definition.has_call:
        return _("This game has no call.")
    if key == "missed_call" and definition.missed_call == "catch" and not definition.call_fine:
        return _("With no fine, the table calls for you, and there is nothing to catch.")
    if key == "packs" and definition.packs != rules.options[key]:
        return _("This game always uses two packs for {seats} players.").format(seats=rules.seats)
    return ""


def _about_twins(rules: Rules) -> str:
    if has_twins(rules.definition):
        return ""
    if "packs" not in rules.options:
        return N_("It needs twins, and this pack has none. Choose “Make it ours” to play with two packs.")
    if rules.definition.jump_in:
        return N_("With one pack no card has a twin, so nobody can jump in. Set “Packs” to 2.")
    return N_("It needs twins, so turning it on also sets two packs.")
