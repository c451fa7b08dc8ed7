import doctest
from pathlib import Path
from typing import get_args

import pytest

from lastcard_gui.engine.events import Event
from lastcard_gui.engine.games import GAMES
from lastcard_gui.engine.view import View
from lastcard_gui.net.protocol import DenialReason, FromClient, FromServer, Hello
from lastcard_gui.storage.settings.values import Settings

DOCS = Path(__file__).parents[1] / "docs"


def test_the_engine_examples_run():
    failed, tried = doctest.testfile(str(DOCS / "engine.md"), module_relative=False, encoding="utf-8")
    assert (failed, tried > 5) == (0, True)


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("rules.md", [*GAMES, *(option.key for game in GAMES.values() for option in game.options)]),
        ("engine.md", [*View.__struct_fields__, *(kind.__name__ for kind in get_args(Event))]),
        ("command-line.md", Settings.__struct_fields__),
        (
            "protocol.md",
            [
                *(kind.__name__ for kind in get_args(FromClient | FromServer) if kind is not Hello),
                *DenialReason,
            ],
        ),
    ],
)
def test_every_rule_setting_and_message_is_in_the_manual(page, names):
    text = (DOCS / page).read_text("utf-8")
    assert [name for name in names if f"`{name}`" not in text] == []
