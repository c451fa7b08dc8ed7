"""Settings and clocks, in a few words."""

import math
import time

from ..engine.rules import Rules
from ..engine.view import View
from .i18n import N_, _, both, ngettext

LEVEL_NAMES = {"easy": N_("Easy"), "normal": N_("Normal"), "expert": N_("Expert")}
_MONTHS = (
    *(N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), N_("May"), N_("Jun")),
    *(N_("Jul"), N_("Aug"), N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")),
)


def company(people: int, computers: int) -> str:
    who = _("You") if people == 1 else _("{count} people").format(count=people)
    rivals = ngettext("{count} computer", "{count} computers", computers).format(count=computers)
    return both([who, rivals] if computers else [who])


def match_goal(rules: Rules) -> str:
    if rules.book.target:
        return _("Points are bad: whoever reaches {count} loses the match.").format(count=rules.book.target)
    return _("The most chips after {count} hands wins.").format(count=rules.book.hands)


def account(view: View) -> list[tuple[str, list[int]]]:
    """Where each seat's chips came from and went, in the hand just ended."""
    if not (view.stakes and view.outcome):
        return []
    tab, pot = [0] * view.rules.seats, [0] * view.rules.seats
    for paid in view.outcome.payments:
        if paid.payee is not None:
            (pot if paid.payer is None else tab)[paid.payee] += paid.chips
        if paid.payer is not None:
            tab[paid.payer] -= paid.chips
    before = view.sheet[-2] if len(view.sheet) > 1 else (view.rules.book.chips,) * view.rules.seats
    staked = [
        now - was - won - paid for now, was, won, paid in zip(view.scores, before, pot, tab, strict=True)
    ]
    return [(_("Ante and bets"), staked), (_("Tab for cards left"), tab), (_("Pot"), pot)]


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−") if amount else "·"


def hand_words(view: View) -> str:
    book = view.rules.book
    if not book.is_match:
        return ""
    if view.time_up:
        return _("Last hand")
    if book.target:
        return _("Hand {number}, to {target}").format(number=view.hand_number, target=book.target)
    line = _("Hand {number} of {count}") if view.hand_number <= book.hands else _("Tie-break")
    return line.format(number=view.hand_number, count=book.hands)


def clock_face(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"


def day(moment: float) -> str:
    when = time.localtime(moment)
    return _("{day} {month} {year}").format(
        day=when.tm_mday, month=_(_MONTHS[when.tm_mon - 1]), year=when.tm_year
    )


def day_and_time(moment: float) -> str:
    return f"{day(moment)}, {time.strftime('%H:%M', time.localtime(moment))}"


def percentage(share: float) -> str:
    return _("{count}%").format(count=round(100 * share))
