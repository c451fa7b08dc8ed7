"""Settings and clocks, in a few words."""

import math
import time

from ..engine.rules import Rules
from ..engine.view import View
from .i18n import N_, Language

LEVEL_NAMES = {"easy": N_("Easy"), "normal": N_("Normal"), "expert": N_("Expert")}
_MONTHS = (
    *(N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), N_("May"), N_("Jun")),
    *(N_("Jul"), N_("Aug"), N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")),
)


def company(language: Language, people: int, computers: int) -> str:
    _ = language.gettext
    who = _("You") if people == 1 else _("{count} people").format(count=people)
    rivals = language.ngettext("{count} computer", "{count} computers", computers).format(count=computers)
    return language.both([who, rivals] if computers else [who])


def match_goal(language: Language, rules: Rules) -> str:
    _ = language.gettext
    if rules.definition.target:
        return _("Points are bad: whoever reaches {count} loses the match.").format(
            count=rules.definition.target
        )
    return _("The most chips after {count} hands wins.").format(count=rules.definition.hands)


def account(language: Language, view: View) -> list[tuple[str, list[int]]]:
    """Where each seat's chips came from and went, in the hand just ended."""
    _ = language.gettext
    if not (view.stakes and view.outcome):
        return []
    tab, pot = [0] * view.rules.seats, [0] * view.rules.seats
    for paid in view.outcome.payments:
        if paid.payee is not None:
            (pot if paid.payer is None else tab)[paid.payee] += paid.chips
        if paid.payer is not None:
            tab[paid.payer] -= paid.chips
    before = view.sheet[-2] if len(view.sheet) > 1 else (view.rules.definition.chips,) * view.rules.seats
    staked = [
        now - was - won - paid for now, was, won, paid in zip(view.scores, before, pot, tab, strict=True)
    ]
    return [(_("Ante and bets"), staked), (_("Tab for cards left"), tab), (_("Pot"), pot)]


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−") if amount else "·"


def hand_words(language: Language, view: View) -> str:
    _ = language.gettext
    definition = view.rules.definition
    if not definition.is_match:
        return ""
    if view.time_up:
        return _("Last hand")
    if definition.target:
        return _("Hand {number}, to {target}").format(number=view.hand_number, target=definition.target)
    line = _("Hand {number} of {count}") if view.hand_number <= definition.hands else _("Tie-break")
    return line.format(number=view.hand_number, count=definition.hands)


def clock_face(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"


def day(language: Language, moment: float) -> str:
    _ = language.gettext
    when = time.localtime(moment)
    return _("{day} {month} {year}").format(
        day=when.tm_mday, month=_(_MONTHS[when.tm_mon - 1]), year=when.tm_year
    )


def day_and_time(language: Language, moment: float) -> str:
    return f"{day(language, moment)}, {time.strftime('%H:%M', time.localtime(moment))}"


def percentage(language: Language, share: float) -> str:
    return language.gettext("{count}%").format(count=round(100 * share))
