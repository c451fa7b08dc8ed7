"""The names that a file gives to cards: a rank such as `Q`, or one card such as `spades-Q`."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache

from ..cards import PACKS, Card
from ..definition import PLAIN, WILD_CARD, Effect, Names, TableRules, cards_of, entry_for, is_named
from ..files.game_file import GameFile


def ranks_of(file: GameFile) -> list[str]:
    """Every rank in the pack's order, followed by the cards that have no suit."""
    return list(dict.fromkeys((*PACKS[file.pack].ranks, *(card.rank for card in cards_of(file)))))


def is_one_card(name: str) -> bool:
    return "-" in name


def rank_of(name: str) -> str:
    return name.rpartition("-")[2]


def cards_called(file: GameFile, name: str) -> list[Card]:
    """The different cards that a name stands for. There are none if the pack lacks it."""
    return _cards_by_name(file.pack, file.jokers).get(name, [])[:]


@cache
def _cards_by_name(pack: str, jokers: int) -> dict[str, list[Card]]:
    """Cached, because every name in every list is looked up at each change."""
    found: dict[str, list[Card]] = {}
    for card in dict.fromkeys(cards_of(TableRules(pack=pack, jokers=jokers))):
        for name in {card.rank, str(card)}:
            found.setdefault(name, []).append(card)
    return found


def is_suitless(name: str) -> bool:
    return name in ("joker", "wild", "wild4")


def entry_called(name: str, entries: Mapping[str, Effect]) -> Effect:
    if is_one_card(name):
        return entry_for(Card.parse(name), entries)
    return entries.get(name, WILD_CARD if is_suitless(name) else PLAIN)


def cards_following(file: GameFile, name: str, entries: Collection[str]) -> list[Card]:
    """The cards that take their effect from this name: for a rank, those with no entry of their own."""
    return [card for card in cards_called(file, name) if str(card) == name or str(card) not in entries]


def narrowed(file: GameFile, names: Iterable[str], keeps: Callable[[Card], bool]) -> Names:
    """A list with only the cards that `keeps` accepts. A rank that loses some is spelled card by card."""
    kept: list[str] = []
    for name in names:
        cards = cards_called(file, name)
        staying = [str(card) for card in cards if keeps(card)]
        kept += [name] if cards and len(staying) == len(cards) else staying
    return tuple(dict.fromkeys(kept))


def with_cards(file: GameFile, names: Names, cards: Collection[Card]) -> Names:
    """A list with these cards of one rank added. A rank that is then whole is listed by its name."""
    if not cards:
        return names
    rank = next(iter(cards)).rank
    if rank in names:
        return names
    added = narrowed(file, [rank], lambda card: card in cards or is_named(card, names))
    return (*(name for name in names if rank_of(name) != rank), *added)


def without_cards(file: GameFile, names: Names, cards: Collection[Card]) -> Names:
    return narrowed(file, names, lambda card: card not in cards)
