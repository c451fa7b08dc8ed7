"""Reading and writing game files."""

import tomllib
from random import Random

import pytest

from lastcard_gui.engine import new_game, read_game, write_game
from lastcard_gui.engine.games import GAMES, is_in_first_release, rules_for, variant
from lastcard_gui.engine.games.from_files import FOLDER

SHEDDING_GAMES = [name for name in GAMES if name != "ultima"]
HEAD = 'name = "Ours"\npack = "french"\n'
CLEAN = """version = 1
name = "Bach rules"
pack = "french"
jokers = 2

[rules]
missed_call = "catch"

[cards]
2 = {pick_up = 2, answered_by = ["2"], cancelled_by = ["hearts-3"]}
J = {reverse = true, finish = "never"}

[switches.mean_queen]
title = "Mean"
cards.spades-Q = {pick_up = 5}
"""


def random_rules(name, seats, rng):
    rules = {}
    for option in GAMES[name].options:
        choices = [*option.choices]
        rules[option.key] = rng.sample(choices, rng.randint(0, 3)) if option.is_list else rng.choice(choices)
    return GAMES[name].fitted(seats, {key: value for key, value in rules.items() if rng.random() < 0.7})


@pytest.mark.parametrize("seeds", [range(6), pytest.param(range(6, 100), marks=pytest.mark.slow)], ids=str)
@pytest.mark.parametrize("name", SHEDDING_GAMES)
def test_a_game_plays_move_for_move_the_same_from_its_file(name, seeds):
    for seed in seeds:
        rng = Random(seed)
        seats = rng.choice(GAMES[name].seats)
        rules = random_rules(name, seats, rng)
        if GAMES[name].fault_in(2, rules):
            continue
        shipped, copy = (
            new_game(name, seats, seed, rules),
            new_game(read_game(write_game(name, rules)), seats, seed),
        )
        assert copy.rules.definition == shipped.rules.definition
        for number in range(300):
            moves = shipped.legal_moves() + shipped.interruptions()
            assert copy.legal_moves() + copy.interruptions() == moves
            if not moves:
                break
            move = "time" if number == 250 else rng.choice([move for move in moves if move.cards] * 5 + moves)
            assert copy.play(move) == shipped.play(move)
        assert (copy.hands, copy.scores, copy.places) == (shipped.hands, shipped.scores, shipped.places)


def test_the_rules_passed_become_defaults_and_switches_survive():
    text = write_game("wildfour", {"stacking": True, "call_fine": 2})
    assert tomllib.loads(text)["rules"].items() >= {"stacking": True, "call_fine": 2, "hand_size": 7}.items()
    game = new_game(read_game(text), rules={"seven_zero": True, "stacking": False})
    assert game.rules.definition == rules_for("wildfour", 2, {"seven_zero": True}).definition


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.toml")), ids=lambda path: path.stem)
def test_the_shipped_files_are_valid(path):
    assert read_game(path.read_text("utf-8")).name == GAMES[path.stem].title


@pytest.mark.parametrize(
    ("name", "rules", "named"),
    [
        ("eights", {"after_draw": "play"}, "after_draw: it cannot go with draw_limit"),
        ("eights", {"call_fine": 1}, "call_fine"),
        ("eights", {"hand_size": 6}, "hand_size"),
        ("points", {"ending": "wins"}, "ending"),
    ],
)
def test_a_house_rule_that_clashes_with_a_key_is_refused_by_name(name, rules, named):
    file = read_game(write_game(name))
    with pytest.raises(ValueError, match=named):
        new_game(file, rules=rules)
    assert variant(file).fitted(2, rules | {"jump_in": True}) == {"jump_in": True}


def test_ultima_cannot_be_written():
    with pytest.raises(ValueError, match="ultima is not a shedding game"):
        write_game("ultima")


def test_switches_that_clash_are_refused_only_together():
    file = read_game(HEAD + "[switches.a]\ncards.8 = {skip = 1}\n[switches.b]\ncards.8 = {pick_up = 1}")
    assert new_game(file, rules={"B": True}).rules.definition.effects["8"].pick_up == 1
    with pytest.raises(ValueError, match=r"switches.a \+ switches.b: cards.8.pick_up"):
        new_game(file, rules={"a": True, "b": True})


def test_a_file_seats_as_many_as_leave_ten_cards():
    file = read_game('name = "Big"\npack = "piquet"\ntwo_packs_from = 5\n[rules]\nhand_size = 7')
    assert [seats for seats in range(2, 9) if not variant(file).fault_in(seats, {})] == [2, 3, 5, 6, 7]
    assert variant(file).fitted(4, {}) == {"hand_size": 5}


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("J =", "j =").replace("spades-Q", "SPADES-q").replace("hearts-3", "Hearts-3"),
        CLEAN.replace("[cards]", "[Cards]").replace("pick_up", "Pick_Up").replace("version", "VERSION"),
        CLEAN.replace("french", "French").replace('"catch"', '"Catch"').replace("never", "NEVER"),
        CLEAN.replace("mean_queen", "Mean_Queen").replace("missed_call", "MISSED_CALL"),
        CLEAN.replace('["2"]', "[2]"),
        CLEAN + "# a comment. with. many. full. stops. in. it. one. after. the. other." + "\n" * 40_000,
    ],
    ids=range(8),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text):
    assert read_game(text) == read_game(CLEAN)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "name: it is missing"),
        ('name = "\\u200b"\npack = "french"', "name: it is missing"),
        ('name = "Ours"', "pack: it is missing"),
        ('name = 3\npack = "french"', "name: it must be text in quotes, of up to 60 letters"),
        ('name = "Ours"\npack = "frensh"', "pack: 'frensh' is not known here; did you mean french?"),
        (HEAD + "version = 2\nnovelty = 1", "version: it must be 1"),
        (HEAD + "jokres = 2", "'jokres' is not known here; did you mean jokers?"),
        (HEAD + "jokers = 5", "jokers: it must be a whole number from 0 to 4"),
        (HEAD + "jokers = true", "jokers: it must be a whole number"),
        (HEAD + f"jokers = 0x{'f' * 9000}", "jokers: it must be a whole number"),
        (HEAD + "two_packs_from = 1", "two_packs_from: it must be a whole number from 2 to 8"),
        ('name = "Ours"\npack = "colour"\njokers = 1', "jokers: this pack has wild cards of its own"),
        (HEAD + "cards = 3", "cards: it must be a table"),
        (HEAD + "[cards]\n8 = {skip = 1", "at end of document"),
        (HEAD + "[cards]\n8 = {skip 1}\n", "line 4"),
        (HEAD + "[cards]\n8 = {skpi = 1}", "cards.8: 'skpi' is not known here; did you mean skip?"),
        (HEAD + "[cards]\n8 = {skip = 0}", "cards.8.skip: it must be a whole number from 1 to 7"),
        (HEAD + "[cards]\n8 = {skip = 1.0}", "cards.8.skip: it must be a whole number from 1 to 7"),
        (HEAD + "[cards]\n8 = {wild = 1}", "cards.8.wild: it must be true or false"),
        (
            HEAD + '[cards]\n8 = {hands = "swop"}',
            "cards.8.hands: 'swop' is not known here; did you mean swap?",
        ),
        (HEAD + "[cards]\nspade-Q = {}", "cards: 'spade-Q' is not known here; did you mean spades-Q?"),
        (HEAD + "[cards]\njoker = {}", "cards: the pack has no jokers unless"),
        (HEAD + "[cards]\nJack = {}", "cards: 'Jack' is not known here; did you mean J?"),
        (HEAD + "[rules]\njokers = 2", "rules: 'jokers' belongs at the top"),
        (HEAD + "[cards]\nJ = {}\nj = {}", "cards: 'j' is given twice"),
        (HEAD + '[cards]\n8 = {not_on = "J"}', "cards.8.not_on: it must be a list"),
        (HEAD + '[cards]\n8 = {not_on = ["14"]}', "cards.8.not_on: '14' is not known here"),
        (HEAD + "[cards]\n8 = {pick_up = 1, reverse = true}", "cards.8.pick_up: it cannot go with reverse"),
        (HEAD + '[cards]\n8 = {hands = "swap", again = true}', "cards.8.hands: it cannot go with again"),
        (HEAD + "[cards]\n8 = {challenge = true}", "cards.8.challenge: it needs pick_up"),
        (HEAD + '[cards]\n8 = {pick_up = 1, answered_by = ["3"]}', "cards.8.answered_by: clubs-3 is not a"),
        (HEAD + '[cards]\n8 = {pick_up = 1, cancelled_by = ["8"]}', "cards.8.cancelled_by: clubs-8 is a"),
        (HEAD + "[cards]\n8 = {wild = true, as_answer = {pick_up = 1}}", "cards.8.as_answer: the card must"),
        (HEAD + "[rules]\nhand_size = 16", "rules.hand_size: it must be one of 1, 2"),
        (HEAD + "[rules]\njump_inn = true", "rules: 'jump_inn' is not known here; did you mean jump_in?"),
        (HEAD + "[rules]\njump_in = 1", "rules.jump_in: it must be one of false, true"),
        ('name = "Ours"\npack = "piquet"\nrules.hand_size = 12', "rules.hand_size: two hands must leave 10"),
        (HEAD + "[switches.jump_in]", "switches.jump_in: a house rule already has this name"),
        (HEAD + '[switches."a=b"]', "switches: 'a=b' must be up to 40 letters"),
        (HEAD + "cards.8.skip = 1\nswitches.a.cards.8.pick_up = 1", "switches.a: cards.8.pick_up: it cannot"),
        (HEAD + "".join(f"[switches.s{number}]\n" for number in range(41)), "switches: there may be 40"),
        (HEAD + "#" * 65_536, "too large"),
        (HEAD + "#" + "é" * 33_000, "too large"),
        (HEAD + "a = " + "[" * 30_000, "nested too deeply"),
        (HEAD + "a" + ".a" * 30_000 + " = 1", "nested too deeply"),
        (HEAD + "[" + '"a".' * 15_000 + "a]", "nested too deeply"),
        (HEAD.encode(), "must be text"),
    ],
    ids=lambda value: ascii(value[-32:]),
)
def test_a_mistake_gets_one_message_that_names_the_key(text, message):
    with pytest.raises(ValueError) as error:
        read_game(text)
    assert message in str(error.value)
    assert len(str(error.value)) < 300


def test_names_and_titles_stay_text_without_what_cannot_be_drawn():
    file = read_game(
        'name = "<b>{0}</b> %s \\"é\\"\\u0000"\npack = "french"\ncards.8.title = " A\\nB\\u200b"'
    )
    assert (file.name, file.cards["8"].title) == ('<b>{0}</b> %s "é"', "A B")
    assert read_game(write_game(file)) == file


@pytest.mark.parametrize(
    ("game", "seats", "rules", "is_known"),
    [
        ("lastcard", 6, {"hand_size": 7, "jump_in": False}, True),
        ("lastcard", 7, {"hand_size": 7, "packs": 2}, False),
        ("eights", 2, {"wins_to": 2}, False),
        ("maumau", 2, {}, False),
    ],
)
def test_which_tables_the_first_release_knows(game, seats, rules, is_known):
    assert is_in_first_release(rules_for(game, seats, rules)) == is_known
