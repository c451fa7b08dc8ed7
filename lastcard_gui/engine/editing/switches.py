"""Makes a change to the cards show, although switches that are on lie over them."""

from collections.abc import Collection, Mapping
from contextlib import suppress

from msgspec.structs import replace

from ..definition import PLAIN, Effect
from ..files.faults import Fault
from ..files.game_file import GameFile
from .mending import mended, mended_entries


def with_entries(file: GameFile, entries: Mapping[str, Effect]) -> GameFile:
    """A game whose cards have these entries while its switches are as it sets them.

    A switch that is on stays a switch if it can. If it would hide the change or clash with it, what it does
    is written into the cards for good, and the switch goes.
    """
    wanted, now = mended_entries(file, entries), file.define(2, {}).effects
    switched_on = [key for key in file.switches if file.rules.get(key)]
    changed = {name for name in {*wanted, *now} if wanted.get(name) != now.get(name)}
    in_the_way = [key for key in switched_on if changed & file.switches[key].cards.keys()]
    for keys in ([], in_the_way) if switched_on else ():
        with suppress(Fault):
            attempt = _with_changes(_built_in(file, keys), wanted, changed)
            attempt.define(2, dict.fromkeys(attempt.switches, False))
            if attempt.define(2, {}).effects == wanted:
                return attempt
    whole = _built_in(file, switched_on)
    return mended(replace(whole, cards=wanted), whole)


def _built_in(file: GameFile, keys: Collection[str]) -> GameFile:
    """The game with these switches always on, and no longer offered."""
    return replace(
        file,
        cards=file.define(2, {key: key in keys for key in file.switches}).effects,
        switches={key: switch for key, switch in file.switches.items() if key not in keys},
        rules={key: value for key, value in file.rules.items() if key not in keys},
    )


def _with_changes(file: GameFile, wanted: Mapping[str, Effect], changed: Collection[str]) -> GameFile:
    """Writes the changed entries into the cards, but for the fields that a switch which is on gives them."""
    cards = {name: effect for name, effect in file.cards.items() if name in wanted}
    switches = [switch for key, switch in file.switches.items() if file.rules.get(key)]
    for name in (name for name in wanted if name in changed):
        own = file.cards.get(name, PLAIN)
        switched = (field for switch in switches for field in switch.cards.get(name, ()))
        cards[name] = replace(wanted[name], **{field: getattr(own, field) for field in switched})
    return mended(replace(file, cards=cards), file)
