"""One run of random gestures. The seed also chooses the game and the language that it starts with."""

import gc
from argparse import ArgumentParser

from . import screens
from .routes import ROUTES
from .run import GESTURES, Run, let_loose

parser = ArgumentParser(prog="benchmark monkey", description=__doc__)
parser.add_argument("seed", type=int)
parser.add_argument("gestures", type=int, nargs="?", default=GESTURES)
parser.add_argument(
    "--to", choices=ROUTES, default="", metavar="SCREEN", help="begin by going to this screen"
)
arguments = parser.parse_args()
run = Run(arguments.seed, arguments.gestures, arguments.to)
screens.all_screens()
gc.freeze()
with let_loose(run) as monkey:
    monkey.run(run.gestures)
screens.report(monkey.visits)
