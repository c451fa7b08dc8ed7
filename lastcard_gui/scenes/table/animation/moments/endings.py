"""Shows the end of a hand or a game: why it ended, the counting of the cards left, and who won."""

from collections.abc import Sequence

from .....engine.cards import Card
from .....engine.events import HandEnded
from .....host.messages import Update
from .....text.dialect import out_words
from .....text.local import _, local_language
from .....ui.cards.sprites import FLIP_SECONDS
from .....ui.render.motion import Steps
from ..announcer import Announcer
from ..banner import Banner, Loudness
from ..table_cards import TableCards
from ..visuals import art
from ..visuals.visuals import Visuals

TURNING_SECONDS = 0.9  # at most, from the first card being turned up to the last
COUNTING_SECONDS = 1.0  # at most, for one hand


def hands_to_show(update: Update) -> dict[int, Sequence[Card]]:
    """The hands that a finished game turns up, by seat. A player who resigned has thrown theirs in."""
    return {seat: cards for seat, cards in enumerate(update.final_hands) if seat not in update.resigned}


class Endings:
    def __init__(self, table_cards: TableCards, announcer: Announcer, visuals: Visuals) -> None:
        self._table_cards, self._announcer, self._visuals = table_cards, announcer, visuals
        # These are filled in card by card, for the name plates to show.
        self.totals: dict[int, int] = {}  # the points in each hand that is being scored
        self.counted: dict[int, int] = {}  # the cards in each hand that the game ended on

    def clear(self) -> None:
        self.totals.clear()
        self.counted.clear()
        self._visuals.crowned = ()

    def jump_to(self, update: Update) -> None:
        """Show the figures and the crown of a position at once."""
        view = update.view
        self.clear()
        if view.outcome and view.outcome.shown and not view.stakes:
            self.totals |= {seat: total for seat, total in enumerate(view.outcome.totals) if view.sizes[seat]}
        for seat, cards in hands_to_show(update).items():
            if seat not in self.totals:
                for card in cards:
                    self._count(seat, card)
        self._visuals.crowned = update.result.winners if update.result else ()

    def end_hand(self, end: HandEnded) -> Steps:
        table_cards, announce = self._table_cards, self._announcer.announce_to_all
        definition, alarm = table_cards.rules.definition, self._visuals.style.theme.alarm
        table_cards.turn = table_cards.fresh_player = self._visuals.threat = None
        table_cards.pending_pick_up = 0
        if end.ending in ("out", "caught"):
            if definition.ending != "places":  # where each player's going out has been announced already
                yield from self._winning_card()
        elif end.ending == "tender" or (end.shown and not definition.is_match):
            self._visuals.rays(table_cards.layout.stock[:2], (460, 420), 1.3)
            yield from announce(Banner(_("Tender!"), art.EVERYONE, Loudness.LOUDEST), "tender", 1.0)
        elif end.ending == "blocked":
            yield from announce(Banner(_("Nobody can draw"), art.BLOCK), "special", 1.0)
        if not definition.poker_hands:
            yield from self._count_points(end)
        if end.ending == "caught":
            yield from announce(Banner(_("Caught with a joker!"), alarm), "caught", 1.2)
        if definition.goal:
            for seat in end.winners:
                self._visuals.glow(seat, art.GOLD, 1.2)
                yield from self._announcer.announce(seat, _("Takes the hand"), "chips", 0.5, icon="crown")

    def end_game(self, update: Update) -> Steps:
        assert update.result
        table_cards = self._table_cards
        # A play that was still waiting for its call has left the hand on the screen, but not the host's.
        hands = {
            seat: cards
            for seat, cards in hands_to_show(update).items()
            if 0 < len(cards) == len(table_cards.hands[seat]) and seat not in self.totals
        }
        if hands:
            yield from self._turn_up(hands)
            yield from self._count_cards(hands)
        yield from self._crown(update.result.winners)

    def _winning_card(self) -> Steps:
        table_cards, pile = self._table_cards, self._table_cards.layout.pile[:2]
        self._visuals.rays(pile, (560, 480), 1.8)
        self._visuals.sparks(pile, 34, 290, above=False)
        banner = Banner(out_words(local_language(), table_cards.rules), loudness=Loudness.LOUDEST)
        yield from self._announcer.announce_to_all(banner, "flourish", 0.7)

    def _count_points(self, end: HandEnded) -> Steps:
        table_cards = self._table_cards
        # A match counts its hands over and over, so a big table's are counted more quickly.
        brevity = min(1, 3 / len(end.totals)) if table_cards.rules.definition.is_match else 1
        for seat, cards in enumerate(end.shown):
            if cards:
                self._announcer.callouts.hide_bubble(seat)
                table_cards.show_hand(seat, cards)
                self.totals[seat] = 0
                yield 0.35 * brevity
                for sprite in table_cards.hands[seat]:
                    self.totals[seat] += table_cards.rules.worth[sprite.card] if sprite.card else 0
                    self._visuals.nudge(sprite, 0, -10)
                    self._announcer.play_sound("count")
                    yield min(0.16, COUNTING_SECONDS / len(cards)) * brevity
                yield 0.25 * brevity

    def _turn_up(self, hands: dict[int, Sequence[Card]]) -> Steps:
        """The cards turn one after another, since drawing all their faces at once makes a slow frame."""
        table_cards = self._table_cards
        step = min(0.04, TURNING_SECONDS / sum(map(len, hands.values())))
        for seat, cards in hands.items():
            self._announcer.callouts.hide_bubble(seat)
            table_cards.show_hand(seat, cards)
            self._announcer.play_sound("slide")
            for index, sprite in enumerate(table_cards.hands[seat]):
                sprite.delay_flip(index * step)
            yield step * len(cards)
        yield FLIP_SECONDS

    def _count_cards(self, hands: dict[int, Sequence[Card]]) -> Steps:
        """All the hands are counted together, so the longest is the last to stop."""
        most = max(map(len, hands.values()))
        for index in range(most):
            for seat in hands:
                for sprite in self._table_cards.hands[seat][index : index + 1]:
                    assert sprite.card
                    self._count(seat, sprite.card)
                    self._visuals.nudge(sprite, 0, -10)
            self._announcer.play_sound("count")
            yield min(0.12, COUNTING_SECONDS / most)

    def _count(self, seat: int, card: Card) -> None:
        """Hands are counted by whatever puts them in order: their worth, or else their size."""
        rules = self._table_cards.rules
        if rules.definition.hands_are_counted:
            self.totals[seat] = self.totals.get(seat, 0) + rules.worth[card]
        else:
            self.counted[seat] = self.counted.get(seat, 0) + 1

    def _crown(self, winners: Sequence[int]) -> Steps:
        visuals = self._visuals
        visuals.crowned = tuple(winners)
        visuals.move("crown", 0.35)
        for seat in winners:
            visuals.glow(seat, art.GOLD, 1.6)
            visuals.sparks(visuals.crown_point(seat), 16, 120, above=False)
        self._announcer.play_sound("call")
        yield 0.7
