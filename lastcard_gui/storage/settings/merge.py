"""A three-way merge of the settings that two windows have changed, working on their stored form."""

from collections.abc import Callable, Hashable, Mapping
from itertools import zip_longest
from typing import Any

_Parts = Mapping[Any, Any]

# These settings are lists that are merged item by item. Each function gives an item's identity.
_ITEM_KEYS: dict[str, Callable[[Any], Hashable]] = {
    "presets": lambda preset: (preset["of"], preset["title"]),
    "faces": lambda chosen: chosen["name"],
    "lessons_offered": lambda game: game,
}


def merged(before: _Parts, ours: _Parts, theirs: _Parts) -> dict[str, Any]:
    """`theirs` with the changes that lead from `before` to `ours`. One game's rules change as a whole."""
    values = _with_changes(before, ours, theirs)
    for name, value in ours.items():
        versions = [before[name], value, theirs[name]]
        if value == before[name] or theirs[name] == before[name]:
            continue
        if isinstance(value, dict):
            values[name] = _with_changes(*versions)
        elif name == "names":  # merged seat by seat
            seats = zip_longest(*versions, fillvalue="")
            values[name] = [other if own == old else own for old, own, other in seats]
        elif key_of := _ITEM_KEYS.get(name):
            keyed = ({key_of(item): item for item in version} for version in versions)
            values[name] = [*_with_changes(*keyed).values()]
    return values


def _with_changes(before: _Parts, ours: _Parts, theirs: _Parts) -> dict[Any, Any]:
    kept = {key: value for key, value in theirs.items() if key in ours or key not in before}
    return kept | {key: value for key, value in ours.items() if key not in before or value != before[key]}
