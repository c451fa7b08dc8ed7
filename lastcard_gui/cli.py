"""The `lastcard` command."""

import argparse
import gc
import json
import os
import sys
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import NoReturn

from . import __version__
from .bots import BOTS, LEVELS
from .cli_games import find_game, parse_rules, rules_help
from .engine.games import GAMES, new_seed, rules_for
from .host.record import Setup
from .storage.files import UnreadableFile
from .storage.games import record_file
from .storage.games.record_file import StoredGame
from .storage.own_games.folder import GameFolder
from .storage.settings.file import SettingsFile
from .storage.settings.values import MAX_SEATS, Settings
from .tournaments.daily import dates
from .typed_text import printable

MAX_JOBS = 61  # Windows cannot wait on more processes than this


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"lastcard: {printable(message)}\n")

    def format_help(self) -> str:
        has_rules = self.get_default("rule") is not None
        return super().format_help() + (f"\n{rules_help()}\n" if has_rules else "")


def main(argv: Sequence[str] | None = None) -> int:
    _attach_console()
    parser, arguments = _parser(), list(sys.argv[1:] if argv is None else argv)
    # A desktop passes a link that was clicked as the only argument.
    if len(arguments) == 1 and "://" in arguments[0]:
        arguments.insert(0, "join")
    elif arguments and arguments[0].partition("=")[0] == "--game":
        arguments.insert(0, "play")
    args = parser.parse_args(arguments)
    try:
        if args.licences:
            return _show_licences()
        if args.command == "simulate":
            return _simulate(args, parser)
        if args.command == "serve":
            from .net.server.command import serve

            return serve(args, parser.error)
        if args.command == "reset-password":
            from .net.server.command import reset_password

            return reset_password(args, parser.error)
        file = SettingsFile()
        try:
            start = _what_to_play(args, file.settings) if args.command == "play" else None
            stored = _read_record(args.file) if args.command == "replay" else None
            invitation = (
                _invitation_link(" ".join(args.invite), file.settings) if args.command == "join" else None
            )
        except ValueError as error:
            parser.error(str(error))
        return _open_window(
            file, start or stored or invitation, known_deal=getattr(args, "seed", None) is not None
        )
    except KeyboardInterrupt:
        return 130


def _attach_console() -> None:
    """The Windows program has no console of its own, so print to the one that started it, if any."""
    if sys.platform == "win32" and sys.stderr is None:
        import ctypes

        target = "CONOUT$" if ctypes.windll.kernel32.AttachConsole(-1) else os.devnull
        sys.stderr = Path(target).open("w", encoding="utf-8")  # noqa: SIM115
        sys.stdout = sys.stdout or sys.stderr


def _parser() -> _Parser:
    parser = _Parser(
        prog="lastcard", description="Last Card and its family. With no command, opens the menu."
    )
    parser.add_argument("--version", action="version", version=f"lastcard {__version__}")
    parser.add_argument("--licences", action="store_true", help="show those of a packaged program's parts")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str, needs_game: bool) -> _Parser:
        sub = commands.add_parser(name, help=summary, description=summary)
        about = f"a game file, the id of one of your own games, or one of {', '.join(GAMES)}"
        sub.add_argument("--game", metavar="ID_OR_FILE", required=needs_game, help=about)
        sub.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same deals")
        sub.add_argument("--rule", action="append", default=[], metavar="KEY=VALUE", help="a house rule")
        return sub

    play = command("play", "go straight to a table; what is not given comes from your settings", False)
    play.add_argument(
        "--opponents", type=_whole_number(0, MAX_SEATS - 1), metavar="N", help="computer players"
    )
    play.add_argument("--humans", type=_whole_number(1, MAX_SEATS), metavar="N", help="people at this screen")
    play.add_argument("--level", choices=LEVELS)
    play.add_argument(
        "--daily",
        nargs="?",
        const=dates.today(),
        type=_parse_day,
        metavar="YYYY-MM-DD",
        help="the daily deal: today's, or that of another date",
    )
    simulate = command("simulate", "play computers against each other, with no display", True)
    simulate.add_argument(
        "--bots", type=_parse_bots, required=True, metavar="A,B[,...]", help=", ".join(BOTS)
    )
    simulate.add_argument(
        "--games", type=_whole_number(1, 10_000_000), default=1000, metavar="N", help="default 1000"
    )
    simulate.add_argument(
        "--jobs", type=_whole_number(1, MAX_JOBS), default=1, metavar="N", help="processes to use"
    )
    simulate.add_argument("--json", action="store_true", help="report as JSON")
    replay = commands.add_parser("replay", help="watch a game record", description="watch a game record")
    replay.add_argument("file", type=Path, metavar="FILE")
    join = commands.add_parser("join", help="join an online table", description="join an online table")
    join.add_argument("invite", nargs="+", metavar="INVITE", help="a link, or a code on your saved server")
    serve = commands.add_parser("serve", help="run a server, with no display", description="run a server")
    serve.add_argument(
        "--host", default="127.0.0.1", metavar="H", help="default 127.0.0.1, this machine alone"
    )
    serve.add_argument("--port", type=_whole_number(0, 65535), metavar="P", help="default 5278; 0 takes any")
    serve.add_argument("--cert", type=Path, metavar="FILE", help="a TLS certificate chain, in PEM")
    serve.add_argument(
        "--key", type=Path, metavar="FILE", help="its private key, if that is a file of its own"
    )
    serve.add_argument("--behind-proxy", action="store_true", help="take addresses from X-Forwarded-For")
    serve.add_argument("--data", type=Path, metavar="FILE", help="default server.sqlite, in the data folder")
    serve.add_argument("--max-tables", type=_whole_number(1, 100_000), metavar="N", help="default 1000")
    serve.add_argument("--max-connections", type=_whole_number(1, 100_000), metavar="N", help="default 4000")
    about = "give a player on your server a new password, which is asked for or read from standard input"
    reset = commands.add_parser("reset-password", help="reset a password on your server", description=about)
    reset.add_argument("name", metavar="NAME", help="the name that the player registered")
    reset.add_argument("--data", type=Path, metavar="FILE", help="the server's, if it was given one")
    return parser


def _whole_number(minimum: int, maximum: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or not minimum <= int(text) <= maximum:
            raise argparse.ArgumentTypeError(
                f"must be a whole number from {minimum} to {maximum}, not {text!r}"
            )
        return int(text)

    return number


def _parse_bots(text: str) -> tuple[str, ...]:
    bots = tuple(name.strip() for name in text.split(","))
    for name in bots:
        if name not in BOTS:
            raise argparse.ArgumentTypeError(f"there is no bot {name!r}; there are {', '.join(BOTS)}")
    return bots


def _parse_day(text: str) -> date:
    try:
        return dates.parse_day(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _what_to_play(args: argparse.Namespace, saved: Settings) -> Setup | date:
    """A table, or the date of a daily deal. Raises ValueError."""
    day: date | None = args.daily
    if day is None:
        return _table_setup(args, saved)
    for option in ("game", "seed", "rule", "opponents", "humans", "level"):
        if getattr(args, option) not in (None, []):
            raise ValueError(f"--{option} cannot go with --daily, since the date chooses the whole table")
    return day


def _table_setup(args: argparse.Namespace, saved: Settings) -> Setup:
    """The saved settings with the arguments applied, for this table only. Raises ValueError if they clash."""
    settings = saved.copy()
    game = saved.variant if args.game is None else find_game(args.game, saved.own_folder, bring_in=True)
    settings.game = game.id
    if args.level:
        settings.level, settings.levels = args.level, []
    if args.opponents is not None:
        settings.opponents = args.opponents
    # Asking for opponents alone means playing them alone.
    humans = args.humans or (1 if args.opponents else len(settings.seated_people))
    settings.people = humans
    opponents = settings.seated_opponents if args.opponents is None else args.opponents
    rules, seats = parse_rules(game, args.rule), humans + opponents
    # A file's deal may be too big for the saved number of players, which the menu too would allow for.
    rules_for(game, seats, game.fitted(seats, {}) | rules)
    # What was typed goes first, since the later of two rules that clash is left out.
    settings.rules[game.id] = rules | settings.chosen_rules | rules
    if settings.smaller_deal:
        print(f"lastcard: {seats} players can have only {settings.smaller_deal} cards each", file=sys.stderr)
    if settings.curtain_stops_jumping_in:
        print("lastcard: jump_in is off, since there is a curtain between turns", file=sys.stderr)
    if args.game not in (None, game.id):
        saved.game = game.id  # a game that is brought in is chosen on the menu, as when it is dropped there
    _import_window()
    from .shell.shell import apply_language

    apply_language(settings)  # people who gave no name are named in the window's language
    return settings.setup(args.seed)


def _read_record(path: Path) -> StoredGame:
    try:
        stored = record_file.read(path)
        record_file.replay_record(stored.record)
    except (OSError, UnreadableFile) as error:
        raise ValueError(record_file.open_error_words(path, error)) from None
    return stored


def _show_licences() -> int:
    """Print the licences, since the portable program has no folder in which to read them."""
    print("Last Card is under the MIT licence.")
    for folder in (Path(__file__).parents[1], Path(sys.executable).parent):
        if (path := folder / "THIRD-PARTY-LICENCES.txt").exists():
            print(path.read_text("ascii", errors="replace").replace("\ufffd", "?"))
    return 0


def _invitation_link(text: str, settings: Settings) -> str:
    from .net.addresses import parse_invitation

    address, code = parse_invitation(text, settings.server)
    return address.link(code)


def _simulate(args: argparse.Namespace, parser: _Parser) -> int:
    # Imported here, so that they do not slow the window's start.
    from tqdm import tqdm

    from .bots.simulate import Contest, interval

    try:
        game = find_game(args.game, GameFolder(), bring_in=False)
        rules = parse_rules(game, args.rule)
        rules_for(game, len(args.bots), rules)
    except ValueError as error:
        parser.error(str(error))
    seed = new_seed() if args.seed is None else args.seed
    contest = Contest(game.id, args.bots, seed, rules, game.text)
    wins = [0.0] * len(args.bots)
    for shares in tqdm(contest.results(args.games, args.jobs), total=args.games, unit="game", disable=None):
        wins = [won + share for won, share in zip(wins, shares, strict=True)]
    rows = [
        (name, won / args.games, interval(won, args.games)) for name, won in zip(args.bots, wins, strict=True)
    ]
    if args.json:
        bots = [{"name": name, "win_rate": rate, "ci95": ci95} for name, rate, ci95 in rows]
        print(json.dumps({"games": args.games, "bots": bots}))
    else:
        print(f"{printable(args.game)}, {args.games} games, seed {contest.seed}")
        for name, rate, (low, high) in rows:
            print(f"{name:<8}{rate:>7.1%}   95% interval {low:.1%} to {high:.1%}")
    return 0


def _import_window() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    gc.disable()  # importing makes many objects and little garbage, so collections would only slow the start
    from . import app  # noqa: F401

    gc.freeze()  # spares the collection at every change of scene from scanning the imported modules
    gc.enable()


def _open_window(file: SettingsFile, start: Setup | date | StoredGame | str | None, known_deal: bool) -> int:
    _import_window()
    from .app import App, NoDisplay, report_fatal_error

    for problem in file.problems:
        print(f"lastcard: {file.path}: {problem}", file=sys.stderr)
    try:
        App(file, start, known_deal=known_deal).run()
    except NoDisplay as error:
        print(f"lastcard: {error}", file=sys.stderr)
        return 1
    except Exception as error:
        print(f"lastcard: {report_fatal_error(error)}", file=sys.stderr)
        return 1
    return 0
