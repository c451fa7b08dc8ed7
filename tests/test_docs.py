import doctest
import re
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from lastcard_gui.engine import new_game, read_game
from lastcard_gui.engine.definition import Effect
from lastcard_gui.engine.events import Event
from lastcard_gui.engine.files.game_file import GameFile
from lastcard_gui.engine.games import GAMES
from lastcard_gui.engine.view import View
from lastcard_gui.net.protocol import DenialReason, FromClient, FromServer, Hello
from lastcard_gui.storage.settings.values import Settings
from tests.engine.soundness import play_and_check

DOCS = Path(__file__).parents[1] / "docs"


@pytest.mark.parametrize("page", ["engine.md", "own-games.md"])
def test_the_python_examples_run(page):
    failed, tried = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 5) == (0, True)


def test_the_game_files_in_the_manual_can_be_played_to_the_end():
    texts = re.findall(r"```toml\n(.*?)```", (DOCS / "own-games.md").read_text("utf-8"), re.DOTALL)
    assert len(texts) > 1
    for text in texts:
        file = read_game(text)
        for rules in ({}, dict.fromkeys(file.switches, True)):
            play_and_check(new_game(file, 3, 1, rules), Random(1), checked_moves=5)


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("rules.md", [*GAMES, *(option.key for game in GAMES.values() for option in game.options)]),
        ("engine.md", [*View.__struct_fields__, *(kind.__name__ for kind in get_args(Event))]),
        ("own-games.md", [*GameFile.__struct_fields__, *Effect.__struct_fields__]),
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
