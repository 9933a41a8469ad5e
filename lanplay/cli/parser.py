"""Every command and flag. Scripts depend on these names: add to them, never change them."""

import os
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from collections.abc import Callable
from pathlib import Path

from engine.numbers import parse_whole
from lanplay import __version__
from lanplay.client.catalog import FOLDERS as GAMES  # the names alone, with no rules to load


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="lanplay",
        description="A card room for friends on one local network. "
        "With no command, it opens the home screen.",
    )
    parser.set_defaults(
        name=None,
        json=False,
        plain=False,
        bot=None,
        interface=os.environ.get("LANPLAY_INTERFACE") or None,
    )
    _add_shared(parser, "name", "plain", "interface")
    parser.add_argument("--version", action="version", version=f"lanplay {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str, *shared: str) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        _add_shared(added, *shared)
        return added

    _add_table(command("play", "practise against bots", "name", "json", "plain", "bot"))

    host = command("host", "open a room and sit down", "name", "json", "plain", "bot", "interface")
    _add_table(host)
    host.add_argument("--room", metavar="TITLE", help="the room's title")
    entry = host.add_mutually_exclusive_group()
    entry.add_argument("--code", help="the room's code (made up if not given)")
    entry.add_argument("--open", action="store_true", help="let anyone in without a code")
    host.add_argument("--guests", action="store_true", help="let friends sit down with ssh alone")
    host.add_argument(
        "--phones",
        action=BooleanOptionalAction,
        help="seat phones (the default, but not with --json)",
    )
    host.add_argument("--port", type=whole(0, 65535), metavar="N", help="the TCP port")
    host.add_argument(
        "--start-at", type=whole(1, 99), metavar="N", help="deal once N people are seated"
    )

    join = command("join", "sit down in a room nearby", "name", "json", "plain", "bot", "interface")
    join.add_argument("where", nargs="?", metavar="ROOM | ADDRESS[:PORT]")
    join.add_argument("--code", help="the room's code")
    join.add_argument("--watch", action="store_true", help="watch without playing")

    command("rooms", "list the rooms nearby", "json", "interface")

    verify = command("verify", "check recorded rounds against the rules", "json")
    verify.add_argument("files", nargs="+", type=Path, metavar="FILE")

    replay = command("replay", "step through past rounds, or export them", "name", "json", "plain")
    replay.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a record file to open")
    replay.add_argument(
        "--export", type=Path, metavar="FILE", help="write rounds, or ledgers to a .csv"
    )
    replay.add_argument("--game", type=str.lower, choices=GAMES, help="only this game's rounds")
    replay.add_argument("--last", type=whole(1, 10**9), metavar="N", help="only the latest N")

    arena = command("arena", "measure bots against each other", "json")
    _add_game(arena)
    arena.add_argument("bots", nargs="+", metavar="BOT", help="easy, normal, hard or a Python file")
    arena.add_argument(
        "--deals", type=whole(5, 10**8), default=200, metavar="N", help="default 200"
    )
    arena.add_argument("--seats", type=whole(1, 99), metavar="N", help="the last bot fills them")
    arena.add_argument("--seed", type=whole(0, 2**63), default=0, metavar="N", help="other deals")
    arena.add_argument("--jobs", type=whole(1, 61), metavar="N", help="cores to use; default all")
    _add_options(arena)

    command("stats", "show the leaderboards and today's missions", "name", "json")
    rules = command("rules", "print a game's rules, keys and advice")
    _add_game(rules)
    _add_options(rules)
    command("doctor", "find out why friends cannot connect", "json", "interface")
    return parser


def _add_shared(parser: ArgumentParser, *flags: str) -> None:
    """These have no defaults here, so that they work before the command as well as after it."""
    if "name" in flags:
        parser.add_argument("--name", default=SUPPRESS, help="who you are")
    if "json" in flags:
        parser.add_argument(
            "--json", action="store_true", default=SUPPRESS, help="JSON lines, for programs"
        )
    if "plain" in flags:
        parser.add_argument(
            "--plain", action="store_true", default=SUPPRESS, help="plain lines, for screen readers"
        )
    if "bot" in flags:
        parser.add_argument("--bot", type=Path, metavar="FILE", help="seat a bot of your own")
    if "interface" in flags:
        parser.add_argument(
            "--interface",
            metavar="ADDRESS",
            default=SUPPRESS,
            help="use only this address of yours",
        )


def _add_game(parser: ArgumentParser) -> None:
    parser.add_argument(
        "game", type=str.lower, choices=GAMES, metavar="GAME", help=" or ".join(GAMES)
    )


def _add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--preset", metavar="NAME", help="Pokeran's house rules: pokeran, big-two or pusoy-dos"
    )
    parser.add_argument(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="one of the game's options"
    )


def _add_table(parser: ArgumentParser) -> None:
    _add_game(parser)
    parser.add_argument("--setup", metavar="NAME", help="a saved set-up; other flags override it")
    parser.add_argument("--resume", action="store_true", help="go on with an interrupted table")
    parser.add_argument(
        "--no-audit", action="store_true", help="never open the shuffles, which shows folded cards"
    )
    parser.add_argument("--seats", type=whole(1, 99), metavar="N", help="bots fill the empty ones")
    parser.add_argument("--bots", type=str.lower, choices=("easy", "normal", "hard", "none"))
    parser.add_argument("--rounds", type=whole(0, 10**9), metavar="N", help="end after N rounds")
    parser.add_argument("--target", type=whole(0, 10**9), metavar="SCORE", help="end at this score")
    _add_options(parser)
    parser.add_argument("--pace", type=seconds, metavar="SECONDS", help="pause between bots' moves")
    parser.add_argument("--clock", type=seconds, metavar="SECONDS", help="turn limit; 0 for none")


def whole(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        value = parse_whole(text)
        if value is None or not least <= value <= most:
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most:,}")
        return value

    return number


def seconds(text: str) -> float:
    value = float(text.replace(",", "."))
    if not 0 <= value <= 3600:
        raise ArgumentTypeError(f"{text!r} is not from 0 to 3600 seconds")
    return value
