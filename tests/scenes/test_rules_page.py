"""The rules of any game file can be drawn and read, in a wide page or a narrow one."""

from random import Random

import pytest
from msgspec.structs import replace

from lastcard_gui.engine.games import rules_for
from lastcard_gui.scenes.rules import RulesPage, write_rules
from lastcard_gui.ui.widgets.page import Page
from tests.engine.random_games import random_file

TITLES = ("", "The one that Uncle Wiremu always keeps until the very end", "W" * 60, "<b>{count}", "\u200b")


class NarrowRules(RulesPage):
    def build(self):
        page = Page(self.form, self.open_panel(380, 700).pad(x=10, y=10))
        write_rules(page, self.rules, self.settings.card_style)
        page.close()


@pytest.mark.parametrize("language", ["es", pytest.param("en", marks=pytest.mark.slow)])
@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 25), marks=pytest.mark.slow)], ids=str)
def test_the_page_of_any_file_can_be_read(start, reader, language, seeds):
    player = start(language=language, text_size=125)
    for seed in seeds:
        file = random_file(rng := Random(seed))
        cards = {
            name: replace(effect, title=rng.choice(TITLES)) if effect.title else effect
            for name, effect in file.cards.items()
        }
        rules = rules_for(replace(file, cards=cards, about="As we play it. " * 26), 2)
        for page in (RulesPage, NarrowRules):
            player.shell.go(page(player.shell, rules))
            player.wait()
            reader.look_at(player)
            player.scene.escape()
    assert len(reader.read) > 15
    assert sorted(reader.faults) == []
