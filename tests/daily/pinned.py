"""Prints what `pinned.json` holds. Read docs/daily.md before replacing that file."""

import hashlib
import json
import sys
from datetime import date, timedelta
from random import Random

from lastcard_gui.bots import BOTS, weights
from lastcard_gui.bots.tuned import TUNED
from lastcard_gui.host.connection import LocalConnection
from lastcard_gui.tournaments.daily.plan import plan_for
from lastcard_gui.tournaments.daily.search import ExpertJob, play_as_expert, winning_game

DAYS = [date(2026, 12, 21) + timedelta(days) for days in range(15)]  # every game is among them
EXPERT_DAYS = [date(2026, 12, 26), date(2026, 12, 27)]


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def table(day):
    plan = plan_for(day)
    return [
        plan.game,
        plan.rules,
        plan.starting_score,
        [f"{each.name} {each.level}" for each in plan.opponents],
    ]


def careless_moves(setup):
    """The game that follows when the player plays badly, which takes the opponents off the winning line."""
    connection, rng = LocalConnection(setup), Random(1)
    host = connection.host
    while not host.record.result and host.number < 80:
        connection.ready(host.number)
        connection.advance(3)
        if host.seat_to_move == 0:
            connection.submit(0, host.number, BOTS["easy"](host.jump_update(0).view, [], rng))
    return host.record.moves


def deal(day):
    won = winning_game(plan_for(day))
    return {
        "table": table(day),
        "seed": f"{won.setup.seed:x}",
        "hand": " ".join(map(str, won.setup.deal().hands[0])),
        "winning game": digest(won.moves),
        "careless game": digest(careless_moves(won.setup)),
    }


def expert_game(day):
    *_moves, last = play_as_expert(ExpertJob(winning_game(plan_for(day)).setup))
    return last.record


def ten_years():
    return digest([table(date(2026, 1, 1) + timedelta(days)) for days in range(3653)])


def tuning():
    """Any weight may decide a move on some date, even if it changes none of the games that are pinned."""
    games = {plan_for(day).game for day in DAYS}
    tuned = {str(key): values for key, values in TUNED.items() if key[0] in games}
    return digest([tuned, weights.SheddingWeights(), weights.UltimaWeights(), weights.Betting()])


def everything():
    return {
        "ten years": ten_years(),
        "tuning": tuning(),
        "deals": {str(day): deal(day) for day in DAYS},
        "expert": {str(day): digest(expert_game(day).moves) for day in EXPERT_DAYS},
    }


if __name__ == "__main__":
    json.dump(everything(), sys.stdout, indent=1)
    print()
