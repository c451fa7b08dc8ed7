"""Settings and clocks, in a few words."""

import math

from ..engine.rules import Rules
from ..engine.view import View
from .i18n import _, both, ngettext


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
