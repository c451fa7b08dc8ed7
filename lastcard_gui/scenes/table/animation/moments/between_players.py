"""Shows the moments between players: a catch, a jump-in, a challenge, hands moving, and a seat leaving."""

from collections.abc import Callable

from .....engine import events
from .....engine.play.shedding import WRONG_CHALLENGE_COST
from .....text.local import _, local_language
from .....text.summary import place_words
from .....ui.cards.sprites import FLIP_SECONDS
from .....ui.render.motion import Steps
from ..announcer import Announcer
from ..banner import Bubble
from ..burst import Burst
from ..table_cards import FLIGHT_SECONDS, TableCards
from ..visuals import art
from ..visuals.visuals import Visuals

PASSING_SECONDS = 0.9  # for a whole hand to cross the table, slowly enough to be followed
FLIP_SPREAD_SECONDS = 0.16
POINTING_SECONDS = 0.2
CATCH_SECONDS = 2.4
VERDICT_SECONDS = 1.9


class BetweenPlayers:
    def __init__(
        self,
        table_cards: TableCards,
        announcer: Announcer,
        visuals: Visuals,
        names: Callable[[], list[str]],
        faces: Callable[[], list[str]],
    ) -> None:
        self._table_cards, self._announcer, self._names = table_cards, announcer, names
        self._visuals, self._faces = visuals, faces

    def catch(self, event: events.Caught) -> Steps:
        visuals, alarm = self._visuals, self._visuals.style.theme.alarm
        bubble = Bubble(_("Got you!"), icon="eye", is_call=True)
        self._announcer.callouts.show_bubble(event.by, bubble, CATCH_SECONDS)
        start, end = visuals.face_point(event.by), visuals.face_point(event.seat)
        visuals.throw(art.icon_token(visuals.style, "eye", alarm), start, end, POINTING_SECONDS, alarm)
        yield POINTING_SECONDS
        detail = _("{name} didn’t call").format(name=self._names()[event.seat])
        burst = Burst(_("Caught!"), detail, event.seat, self._faces()[event.seat], "surprised", alarming=True)
        yield from self._stop_the_table(burst, "caught", CATCH_SECONDS)

    def jump_in(self, event: events.JumpedIn) -> Steps:
        self._table_cards.turn = event.seat
        self._visuals.ripple(self._visuals.plate(event.seat), art.GOLD)
        yield from self._announcer.announce(event.seat, _("Jump in!"), "jump", 0, icon="hurry")

    def challenge(self, event: events.Challenged) -> Steps:
        self._table_cards.fresh_player = None
        yield from self._announcer.announce(event.seat, _("Challenge!"), "challenge", 0.9, icon="eye")

    def verdict(self, event: events.Challenged) -> Steps:
        if event.was_bluff:
            headline, detail = _("A bluff!"), _("{name} could have followed")
        else:
            headline, detail = _("No bluff!"), _("{name} played fair")
            self._table_cards.pending_pick_up += WRONG_CHALLENGE_COST
        burst = Burst(
            headline,
            detail.format(name=self._names()[event.rival]),
            event.rival,
            self._faces()[event.rival],
            "wincing" if event.was_bluff else "pleased",
            event.was_bluff,
        )
        yield from self._stop_the_table(burst, "caught" if event.was_bluff else "special", VERDICT_SECONDS)

    def pass_hands(self, event: events.HandsPassed) -> Steps:
        """The viewer's cards are face down all the way, so that no seat is ever seen holding another's."""
        table_cards, names = self._table_cards, self._names()
        changes_own_hand = table_cards.viewer in event.movers and not table_cards.shows_all_hands
        if changes_own_hand:
            table_cards.turn_hand_down()
            self._spread_flips()
            yield FLIP_SECONDS + FLIP_SPREAD_SECONDS / 2
        table_cards.pass_hands(event)
        table_cards.flight_seconds = PASSING_SECONDS
        self._announcer.play_sound("shuffle")
        for seat in event.movers:
            giver = names[event.sources[seat]]
            words = _("Your old hand") if giver == _("You") else _("From {name}").format(name=giver)
            self._announcer.callouts.show(seat, words, icon="reverse")
        yield PASSING_SECONDS * 0.8
        table_cards.flight_seconds = FLIGHT_SECONDS
        if changes_own_hand and table_cards.hand_is_visible:
            table_cards.reveal([card for card in event.hands[table_cards.viewer] if card])
            self._spread_flips()
        yield 0.4

    def leave(self, event: events.Placed) -> Steps:
        table_cards, announce = self._table_cards, self._announcer.announce
        table_cards.left_seats[event.seat], table_cards.turn = event.place, None
        if table_cards.rules.definition.ending == "elimination":
            yield from announce(event.seat, _("Eliminated"), "penalty", 1.0, alarming=True)
        else:
            self._visuals.glow(event.seat, art.GOLD, 1.2)
            self._visuals.sparks(
                self._visuals.face_point(event.seat), *(22, 150) if event.place == 1 else (8, 70)
            )
            words = _("Out in {place} place!").format(place=place_words(local_language(), event.place))
            yield from announce(event.seat, words, "call", 0.9, icon="crown" if event.place == 1 else "check")

    def _spread_flips(self) -> None:
        """Turn the viewer's cards one after another, since drawing all their new sides makes a slow frame."""
        hand = self._table_cards.hand
        for index, sprite in enumerate(hand):
            sprite.delay_flip(FLIP_SPREAD_SECONDS * index / len(hand))

    def _stop_the_table(self, burst: Burst, sound: str, seconds: float) -> Steps:
        """The burst covers the stock, so the cards that follow wait until it is fading."""
        visuals, centre = self._visuals, self._table_cards.layout.centre
        colour = visuals.style.theme.alarm if burst.alarming else art.GOLD
        visuals.sparks(centre, 30, 340, art.IMPACT if burst.alarming else art.GOLD, above=False)
        visuals.ripple(visuals.plate(burst.seat), colour, 44)
        visuals.glow(burst.seat, colour, seconds)
        if burst.alarming:
            visuals.knock(burst.seat, 16)
        self._announcer.callouts.show_burst(burst, seconds)
        self._announcer.play_sound(sound)
        yield seconds - 0.2
