"""What a player types in a game of their own stays as it was typed."""

from lastcard_gui.engine import read_game
from lastcard_gui.engine.games import rules_for
from lastcard_gui.storage.languages import use_language
from lastcard_gui.text import rulebook
from lastcard_gui.text.local import local_language


def test_only_our_own_card_titles_are_translated():
    text = 'name = "Ours"\npack = "french"\n[cards]\n8 = {title = "Skip", skip = 1}\nJ = {title = "Draw"}'
    use_language("es")
    spanish = local_language()
    titles = [
        each.title.partition(": ")[2] for each in rulebook.specials(spanish, rules_for(read_game(text), 2))
    ]
    assert titles == [spanish.gettext("Skip"), "Draw"]
    assert {spanish.gettext("Skip"), spanish.gettext("Draw")}.isdisjoint({"Skip", "Draw"})
