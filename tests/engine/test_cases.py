import tomllib
from pathlib import Path

import pytest

from lastcard_gui.engine import IllegalMove, read_game
from lastcard_gui.engine.games import GAMES
from tests.helpers import set_game, state

FOLDER = Path(__file__).parent / "cases"
CASES = [
    pytest.param(path.stem, case, id=f"{path.stem}: {case['name']}")
    for path in sorted(FOLDER.rglob("*.toml"))
    for case in tomllib.loads(path.read_text("utf-8"))["case"]
]


def test_every_game_has_cases():
    assert {path.stem for path in FOLDER.rglob("*.toml")} >= {*GAMES}


def fact(game, name):
    if name == "sizes":
        return [len(hand) for hand in game.hands]
    if name == "interruptions":
        return sorted({move.by for move in game.interruptions()})
    return str(game.top) if name == "top" else getattr(game, name)


@pytest.mark.parametrize(("name", "case"), CASES)
def test_case(name, case):
    table = {key: case[key] for key in ("top", "stock", "stock_size", "scores", "rules") if key in case}
    melds = [(owner, cards.split()) for owner, cards in case.get("melds", [])]
    for seed in range(5):
        game = set_game(
            read_game(case["file"]) if "file" in case else name,
            *case["hands"],
            seed=seed,
            melds=melds,
            **table,
        )
        for step in case["steps"]:
            if isinstance(step, str):
                game.play(step)
            elif "refuse" in step:
                before = state(game)
                with pytest.raises(IllegalMove) as refused:
                    game.play(step["refuse"])
                assert refused.value.refusal.reason == step["reason"]
                assert state(game) == before
            else:
                assert {key: fact(game, key) for key in step} == step
