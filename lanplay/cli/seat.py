"""What the commands that sit someone down have in common."""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import trio

from lanplay.cli.names import chosen_name, login_name
from lanplay.errors import BadUsage
from lanplay.i18n import _
from lanplay.session.plans import Plan
from lanplay.session.profile import Profile


def _bot_seat(path: Path) -> Callable[..., Any]:
    from lanplay.arena.own_bot import OwnBot
    from lanplay.ui.json.bot_seat import BotSeat

    return partial(BotSeat, OwnBot(path))


def sit_down(args: Namespace, plan: Plan | None) -> int:
    interface = args.interface
    if interface and args.command != "play":
        from lanplay.net.addresses import check_interface

        interface = check_interface(interface)
    name = chosen_name(args)
    if args.json and plan:
        from lanplay.ui.json.seat import JsonSeat, play_as_json

        seat = _bot_seat(args.bot) if args.bot else JsonSeat
        with closing(Profile.open(name or login_name())) as profile:
            trio.run(play_as_json, plan, profile, interface, seat)
        if profile.problem:
            print(profile.problem, file=sys.stderr)
        return 0
    if not (args.plain or (sys.stdin.isatty() and sys.stdout.isatty())):
        raise BadUsage(_("The table needs a terminal. Without one, use --plain or --json."))
    from lanplay.cli.window import Window

    trio.run(
        Window(name, login_name(), named=args.name is not None).run, plan, interface, args.plain
    )
    return 0
