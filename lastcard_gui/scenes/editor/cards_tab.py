"""The Cards tab: the pack's ranks, and the powers that the chosen one can be given."""

import math
from functools import partial

from pygame import Surface

from ...engine.cards import Card
from ...engine.editing.cards import CardsInForce, like_its_rank, only_for, with_field, with_power
from ...engine.editing.names import cards_called, is_one_card, is_suitless, rank_of, ranks_of
from ...engine.editing.powers import MOST, Power
from ...shell.dialogs import Answer, Dialog
from ...text import rulebook
from ...text.editor import AMOUNTS, POWERS, captions, in_a_sentence, name_words
from ...text.local import _, local_language
from ...text.names import shortened
from ...ui.cards.deck import Deck
from ...ui.input.actions import fill_in_keys
from ...ui.render import paint
from ...ui.render.style import Type
from ...ui.widgets.controls import Button, Callback, Label
from ...ui.widgets.layout import FILL, Area
from ...ui.widgets.page import Page
from ..framed import FramedScene
from . import stepper
from .card_details import add_details
from .draft import Draft

_CARD_HEIGHT = 92
_WIDTH_PER_LETTER = 3.2  # of an explanation on two lines; the rules beside it have the whole
_TILE_WIDTH, _TILE_HEIGHT, _GAP = 112, 141, 6


class CardsTab:
    def __init__(self, scene: FramedScene, draft: Draft) -> None:
        self._scene, self._draft = scene, draft
        self._name = ranks_of(draft.file)[0]  # of the rank or the card that is chosen
        self._shows_suits = False
        self._chosen_suit: Button | None = None
        self._shows_details = False

    def close_details(self) -> bool:
        """Returns whether they were open."""
        were_open, self._shows_details = self._shows_details, False
        return were_open

    def fill(self, area: Area) -> None:
        file = self._draft.file
        if not cards_called(file, self._name):
            self._name, self._shows_suits, self._shows_details = ranks_of(file)[0], False, False
        cards, deck = CardsInForce(file), self._scene.deck(self._draft.rules, _CARD_HEIGHT)
        if self._shows_details:
            self._add_details(area, cards, deck)
            return
        tiles, heading, powers, extras, reason = area.pad(x=8, top=6).rows(
            2 * _TILE_HEIGHT + _GAP, 80, 126, 40, FILL, gap=7
        )
        self._add_ranks(tiles, cards, deck)
        self._add_heading(heading, cards, deck)
        self._add_powers(powers, reason, cards)
        self._add_extras(extras, cards)

    def _add_ranks(self, area: Area, cards: CardsInForce, deck: Deck) -> None:
        ranks, chosen = ranks_of(cards.file), rank_of(self._name)
        columns = math.ceil(len(ranks) / 2)
        area = area.box(min(area.width, columns * (_TILE_WIDTH + _GAP)))
        for tile, rank in zip(area.grid(len(ranks), columns, _TILE_HEIGHT, _GAP), ranks, strict=True):
            picture = self._tile(tile, cards, deck, self._name if rank == chosen else rank)
            label, choose = (
                Label(name_words(local_language(), rank), picture=picture),
                partial(self._choose, rank),
            )
            self._scene.form.button(tile, label, choose, "tile", chosen=partial(bool, rank == chosen))

    def _tile(self, tile: Area, cards: CardsInForce, deck: Deck, name: str) -> Surface:
        """A card over a few words for what it does."""
        area = Area.sized(tile.style, tile.width - 10, tile.height - 10)
        theme, (picture, words) = area.style.theme, area.rows(_CARD_HEIGHT + 2, FILL)
        lines = captions(local_language(), cards, name)
        is_plain = cards.powers(name) == ["plain"] and not cards.is_all_exceptions(name)
        first = (Type.SMALL, theme.quiet_text) if is_plain else (Type.LABEL, theme.accent)
        styles = [first] if len(lines) == 1 else [(Type.TINY, first[1]), (Type.TINY, theme.text)]
        rows = words.pad(x=2).rows(*[FILL] * len(lines))
        texts = [row.text(line, *style) for row, line, style in zip(rows, lines, styles, strict=True)]
        return area.collage([picture.place(deck.plain(_example(cards, name))), *texts])

    def _add_heading(self, area: Area, cards: CardsInForce, deck: Deck) -> None:
        rank = rank_of(self._name)
        if not self._shows_details and self._has_suit_buttons(cards):
            suits = cards_called(cards.file, rank)
            area, choices = area.columns(FILL, 110 + 48 * len(suits), gap=12)
            self._add_suits(choices.box(height=42), cards, suits, deck)
        style = area.style
        words = shortened(self._explanation(cards, deck), round(area.width / _WIDTH_PER_LETTER))
        title = style.line(self._heading(), Type.STRONG, area.width)
        room = area.height - style.units(title.height)
        explanation = style.wrapped(words, Type.SMALL, area.width, style.theme.quiet_text, height=room)
        self._scene.add(area.place(style.column([title, explanation]), "midleft"))

    def _has_suit_buttons(self, cards: CardsInForce) -> bool:
        return self._shows_suits or is_one_card(self._name) or bool(cards.exceptions(self._name))

    def _heading(self) -> str:
        words = _("More about {card}") if self._shows_details else _("What does {card} do?")
        return words.format(card=in_a_sentence(local_language(), self._name))

    def _explanation(self, cards: CardsInForce, deck: Deck) -> str:
        if cards.is_all_exceptions(self._name):
            return _("Each suit has its own power. Choose a suit, or give them all one power.")
        special = rulebook.special(local_language(), _example(cards, self._name), deck.rules)
        plain = (
            _("Nothing special.")
            if self._shows_details
            else fill_in_keys(_("Nothing special. Click a card above, and then a power."))
        )
        words = (special and special.explanation) or plain
        if is_one_card(self._name) and cards.shares_a_power(self._name):
            return _("Other suits do this too.") + " " + words
        return words

    def _add_suits(self, area: Area, cards: CardsInForce, suits: list[Card], deck: Deck) -> None:
        form, style, rank = self._scene.form, area.style, rank_of(self._name)
        whole, *places = area.columns(FILL, *[44] * len(suits), gap=4)
        is_partial = cards.exceptions(rank) and not cards.is_all_exceptions(rank)
        labels = {rank: Label(_("The rest") if is_partial else _("All suits"), kind=Type.LABEL)}
        for card in suits:
            assert card.suit
            disc = paint.disc(style.px(32), paint.CREAM)
            sign = paint.at(deck.sign(card.suit, style.px(22)), center=disc.get_rect().center)
            picture = paint.collage(disc.size, [(disc, (0, 0)), sign])
            labels[str(card)] = Label(name_words(local_language(), str(card)), picture=picture)
        for place, (name, label) in zip((whole, *places), labels.items(), strict=True):
            is_chosen = name == self._name
            button = form.button(
                place, label, partial(self._choose, name), "choice", chosen=partial(bool, is_chosen)
            )
            self._chosen_suit = button if is_chosen else self._chosen_suit

    def _add_powers(self, area: Area, under: Area, cards: CardsInForce) -> None:
        name, scene = self._name, self._scene
        # A joker is never plain, so that place is free for the one power that only a joker can have.
        left_out = "stand_in" if cards.why_power_is_closed(name, "stand_in") else "plain"
        powers: list[Power] = [power for power in POWERS if power != left_out]
        held = [] if cards.is_all_exceptions(name) else cards.powers(name)
        reasons = {power: _(cards.why_power_is_closed(name, power)) for power in powers}
        for cell, power in zip(area.grid(len(powers), 4, gap=_GAP), powers, strict=True):
            scene.form.button(
                cell,
                Label(_(POWERS[power]), kind=Type.LABEL),
                partial(self._draft.change, with_power, name, power),
                "choice",
                chosen=partial(bool, power in held),
                why_not=partial(reasons.__getitem__, power),
            )
        if words := " ".join(dict.fromkeys(filter(None, reasons.values()))):
            scene.add(
                under.pad(top=-4, bottom=-8).paragraph(words, Type.SMALL, area.style.theme.accent, "midleft")
            )

    def _add_extras(self, area: Area, cards: CardsInForce) -> None:
        name, scene, effect = self._name, self._scene, cards.effect(self._name)
        amount, suit, details = area.columns(FILL, 185, 185, gap=_GAP)
        is_mixed = cards.is_all_exceptions(name)
        if not is_mixed and (field := next((each for each in AMOUNTS if getattr(effect, each)), None)):
            words, buttons = amount.pad(right=24).columns(FILL, stepper.WIDTH, gap=10)
            title, steps = _(AMOUNTS[field]), range(1, MOST[field] + 1)
            choose = partial(self._draft.change, with_field, name, field)
            scene.add(
                words.text(title, Type.LABEL, align="midleft"),
                stepper.add_stepper(scene.form.button, buttons, title, getattr(effect, field), steps, choose),
            )
        if name in cards.exceptions(rank_of(name)):
            same = partial(self._draft.change, like_its_rank, name)
            scene.form.button(suit, Label(_("Same as the rest"), kind=Type.LABEL), same)
        elif is_one_card(name) and cards.shares_a_power(name):
            scene.form.button(
                suit, Label(_("Only this suit"), kind=Type.LABEL), partial(self._limit_to, name)
            )
        elif not (is_suitless(name) or self._has_suit_buttons(cards)):
            action = self._ask_for_a_suit if cards.shares_a_power(name) else self._show_suits
            scene.form.button(suit, Label(_("One suit only…"), kind=Type.LABEL), action)
        label = Label(_("More options…"), kind=Type.LABEL)
        scene.form.button(details, label, partial(self._show_details, cards))

    def _add_details(self, area: Area, cards: CardsInForce, deck: Deck) -> None:
        scene = self._scene
        header, body = area.pad(top=6).rows(_CARD_HEIGHT, FILL, gap=8)
        picture, words, back = header.pad(x=8).columns(70, FILL, 190, gap=14)
        scene.add(picture.place(deck.plain(_example(cards, self._name))))
        self._add_heading(words.pad(top=4), cards, deck)
        label = Label(_("All the cards"), "left", kind=Type.LABEL)
        scene.form.focus_on(scene.form.button(back.box(height=44), label, scene.escape))
        page = Page(scene.form, body)
        add_details(page, self._draft, cards, self._name)
        page.close()

    def _choose(self, name: str) -> None:
        self._shows_suits = rank_of(name) == rank_of(self._name) and (self._shows_suits or is_one_card(name))
        self._name = name
        self._scene.shell.rebuild()

    def _ask_for_a_suit(self) -> None:
        shell = self._scene.shell

        def answer(words: str, action: Callback) -> Answer:
            def return_and_act() -> None:
                shell.go(self._scene)
                action()

            return Answer(words, return_and_act)

        names = map(str, cards_called(self._draft.file, self._name))
        answers = [
            *(answer(name_words(local_language(), name), partial(self._limit_to, name)) for name in names),
            answer(_("All keep it, but one differs"), self._show_suits),
            Answer(_("Cancel"), partial(shell.go, self._scene)),
        ]
        words = _("The other suits become plain cards.")
        shell.go(Dialog(shell, _("Which card keeps this power?"), words, answers, width=620))

    def _limit_to(self, name: str) -> None:
        self._name = name
        self._draft.change(only_for, name)

    def _show_suits(self) -> None:
        self._shows_suits = True
        self._choose(str(_example(CardsInForce(self._draft.file), self._name)))
        assert self._chosen_suit
        self._scene.form.focus_on(self._chosen_suit)

    def _show_details(self, cards: CardsInForce) -> None:
        if cards.is_all_exceptions(self._name):
            self._name = str(_example(cards, self._name))
        self._shows_details = True
        self._scene.shell.go(self._scene)


def _example(cards: CardsInForce, name: str) -> Card:
    """The card that is shown for a rank. Neighbouring ranks show different suits."""
    those = cards.cards(name)
    return those[ranks_of(cards.file).index(rank_of(name)) % len(those)]
