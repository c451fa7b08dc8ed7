"""Shows a pick-up being thrown at a seat, passed on, blocked or paid."""

from pygame import Vector2

from .....text.local import _
from .....ui.render.motion import Steps
from ..announcer import Announcer
from ..banner import Banner
from ..table_cards import TableCards
from ..visuals import art
from ..visuals.visuals import Threat, Visuals


class PickUps:
    def __init__(self, table_cards: TableCards, announcer: Announcer, visuals: Visuals) -> None:
        self._table_cards, self._announcer, self._visuals = table_cards, announcer, visuals

    def throw(self, seat: int, count: int) -> Steps:
        """A new pick-up leaves the pile. One that is passed on leaves the seat that faced it."""
        table_cards, visuals, weight = self._table_cards, self._visuals, art.weight(count)
        start = visuals.token_point(visuals.threat.seat) if visuals.threat else table_cards.layout.pile[:2]
        seconds, alarm = 0.32 + 0.26 * weight, visuals.style.theme.alarm
        visuals.threat = None
        visuals.throw(visuals.threat_token(count), start, visuals.token_point(seat), seconds, alarm, weight)
        self._announcer.play_sound("throw")
        yield seconds / 2  # drawing both tokens at once would make a slow frame
        table_cards.pending_pick_up = count
        visuals.move("pick-up", 0.3)
        yield seconds / 2
        self._land(seat, count)
        if count >= art.HEAVY_PICK_UP:
            yield 0.45 * weight

    def block(self, seat: int) -> Steps:
        visuals, point = self._visuals, self._visuals.token_point(seat)
        visuals.threat, self._table_cards.pending_pick_up = None, 0
        visuals.pop(art.shield(visuals.style.px(88)), point, 1.0)
        visuals.ripple(visuals.plate(seat), "#cfe4fa")
        for broken in (point, self._table_cards.layout.pending):
            visuals.sparks(broken, 14, 90, visuals.style.theme.alarm)
        yield from self._announcer.announce_to_all(
            Banner(_("Blocked!"), art.BLOCK, icon="shield"), "block", 0.35
        )

    def paid(self, seat: int, count: int) -> None:
        self._visuals.threat = None
        if count:
            self._announcer.callouts.show(seat, f"+{count}", alarming=True, seconds=1.0)

    def _land(self, seat: int, count: int) -> None:
        table_cards, visuals, weight = self._table_cards, self._visuals, art.weight(count)
        alarm = visuals.style.theme.alarm
        self._announcer.callouts.hide_bubble(seat)
        visuals.threat = Threat(seat, count)
        visuals.move("threat", 0.22)
        visuals.knock(seat, 9 + 15 * weight)
        visuals.ripple(visuals.plate(seat), alarm, 24 + 30 * weight)
        visuals.sparks(
            visuals.token_point(seat), round(7 + 21 * weight), 84 + 130 * weight, art.IMPACT, above=False
        )
        self._announcer.play_sound("slam" if count >= art.HEAVY_PICK_UP else "hit")
        if count >= art.HEAVY_PICK_UP:
            visuals.glow(seat, alarm, 1.2)
        if count >= art.HEAVIEST_PICK_UP:  # the whole table jumps, except for the player's own cards
            visuals.rays(visuals.token_point(seat), (340, 340), 1.0, art.IMPACT)
            rivals = [sprite for hand in table_cards.hands if hand is not table_cards.hand for sprite in hand]
            for index, glide in enumerate((*table_cards.plates, *table_cards.pile, *rivals)):
                if glide is not table_cards.plates[seat]:
                    visuals.nudge(glide, *Vector2(0, -11).rotate(25 if index % 2 else -25))
