"""Gives each play a moment that suits what its card does, whatever the game or the card is called."""

from .....engine import events
from .....engine.definition import PLAIN, Effect
from .....engine.view import View
from .....text.dialect import call_words, shout, suit_call
from .....text.i18n import N_
from .....text.local import _, local_language
from .....text.names import card_title
from .....text.ultima import poker_hand
from .....ui.render import paint
from .....ui.render.motion import Steps
from ..announcer import Announcer
from ..banner import Banner, Bubble, Loudness
from ..table_cards import FLIGHT_SECONDS, TableCards
from ..visuals import art
from ..visuals.visuals import Visuals

FLICK_SECONDS = 0.2
RETURN_SECONDS = 0.36  # for the turn to be seen going back to a player who goes again
SWING_SECONDS = 1.0
BIG_PLAY = 4  # cards


class SpecialCards:
    def __init__(self, table_cards: TableCards, announcer: Announcer, visuals: Visuals) -> None:
        self._table_cards, self._announcer, self._visuals = table_cards, announcer, visuals
        self._play: events.Played | None = None  # until everything that it causes has been shown
        self._effect = PLAIN  # of that play

    def landed(self, play: events.Played, effect: Effect) -> Steps:
        rules = self._table_cards.rules
        self._play, self._effect = play, poker_hand(rules, play.cards) or effect
        # No event carries such a card's title, and a household that wrote one wants to hear it.
        if rules.variant.text and effect.title and play.cards[-1] in rules.silent_faces:
            self._show_title(effect.title)
            yield 0.8

    def ask_for(self, seat: int, suit: str) -> Steps:
        words = suit_call(local_language(), self._table_cards.rules, suit)
        self._announcer.callouts.show_bubble(seat, Bubble(words, is_call=True), seconds=2)
        self._announcer.play_sound("special")
        yield 0.4

    def show_named_suit(self) -> None:
        visuals, place = self._visuals, self._table_cards.layout.named_suit
        visuals.move("named suit", 0.3)
        visuals.ripple(visuals.style.box(104, 104, center=place), visuals.style.theme.accent, 44, delay=0.1)

    def strike(self, title: str) -> Steps:
        """Where the card's power has a moment of its own, that follows at once."""
        self._show_title(title)
        effect = self._effect
        if self._is_big_play:
            pile = self._table_cards.layout.pile[:2]
            self._visuals.rays(pile, (460, 400), 1.3)
            self._visuals.sparks(pile, 24, 220, above=False)
            yield 0.6
        else:
            yield 0.1 if effect.pick_up or effect.skip or effect.reverse else 0.35

    def skip(self, seat: int) -> Steps:
        visuals, face = self._visuals, self._visuals.face_point(seat)
        token = art.icon_token(visuals.style, "skip", art.SKIP, 40)
        visuals.throw(token, self._table_cards.layout.pile[:2], face, FLICK_SECONDS, art.SKIP)
        self._announcer.play_sound("flick")
        yield FLICK_SECONDS
        visuals.knock(seat, 8)
        visuals.sparks(face, 6, 46, "#9cc4ff")
        self._announcer.callouts.show_bubble(seat, Bubble(_("Skipped"), art.SKIP, "skip"))
        yield 0.3

    def reverse(self, direction: int) -> Steps:
        self._table_cards.direction = direction
        if not self._effect.title:
            self._show_title(N_("Reverse"))
        self._visuals.move("ring", SWING_SECONDS)
        self._announcer.play_sound("reverse")
        yield 0.25

    def reach(self, seat: int, count: int) -> None:
        """A card that makes everyone draw has come to this seat."""
        visuals, light = self._visuals, paint.mix(art.EVERYONE, art.GOLD, 0.6)
        visuals.streak(self._table_cards.layout.stock[:2], visuals.plate(seat).center, 0.36, light)
        visuals.glow(seat, light, delay=FLIGHT_SECONDS / 2)
        self._announcer.callouts.show_bubble(seat, Bubble(f"+{count}", art.EVERYONE))

    def call(self, seat: int) -> Steps:
        visuals, words = self._visuals, call_words(local_language(), self._table_cards.rules)
        self._announcer.callouts.show_bubble(seat, Bubble(words, is_call=True))
        for delay in (0, 0.18):
            visuals.ripple(visuals.plate(seat), visuals.style.theme.accent, 34, delay)
        self._announcer.play_sound("call")
        yield 0.4

    def finish_play(self, view: View) -> None:
        """Only the position that a play leads to says whether its player really goes again."""
        play, effect = self._play, self._effect
        if play and effect.again and view.turn == play.seat and not view.outcome:
            if not effect.title:
                self._show_title(N_("Go again"))
            visuals, pile = self._visuals, self._table_cards.layout.pile[:2]
            token = art.icon_token(visuals.style, "again", art.AGAIN, 44)
            visuals.throw(token, pile, visuals.face_point(play.seat), RETURN_SECONDS, art.AGAIN, 0.3)
            visuals.ripple(visuals.plate(play.seat), "#5fe0cf", delay=RETURN_SECONDS)
            self._announcer.play_sound("again")
        self.forget_play()

    def forget_play(self) -> None:
        self._play, self._effect = None, PLAIN

    @property
    def _is_big_play(self) -> bool:
        return self._play is not None and len(self._play.cards) >= BIG_PLAY

    def _show_title(self, title: str) -> None:
        language, effect = local_language(), self._effect
        words = shout(language, card_title(language, self._table_cards.rules.variant, title))
        if effect.pick_up:
            is_heavy = self._table_cards.pending_pick_up + effect.pick_up >= art.HEAVIEST_PICK_UP
            loudness = Loudness.LOUDEST if is_heavy and effect.answering == "add" else Loudness.LOUD
            banner, sound = Banner(words, self._visuals.style.theme.alarm, loudness), ""
        elif effect.rivals_draw:
            banner, sound = Banner(words, art.EVERYONE), "everyone"
        elif effect.reverse or effect.moves_hands:
            banner, sound = Banner(words, art.REVERSE, Loudness.QUIET, "reverse"), ""
        elif effect.again:
            banner, sound = Banner(words, art.AGAIN, Loudness.QUIET, "again"), ""
        elif effect.skip:
            banner, sound = Banner(words, art.SKIP, Loudness.QUIET, "skip"), ""
        else:
            banner, sound = Banner(words, loudness=Loudness.QUIET), "special"
        if self._is_big_play:
            banner, sound = banner._replace(loudness=Loudness.LOUDEST), "flourish"
        self._announcer.callouts.show_banner(banner)
        self._announcer.play_sound(sound)
