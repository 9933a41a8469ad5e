"""What the commands that sit someone down have in common."""

import getpass
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import trio
from msgspec.structs import replace

from lanplay.app.plans import Plan
from lanplay.app.profile import Profile
from lanplay.cli.options import with_options
from lanplay.errors import BadUsage
from lanplay.i18n import _
from lanplay.store.archive import last_name
from lanplay.store.identity import Identity, load_identity
from protocol.messages import Settings
from protocol.text import NAME_CHARS, clean


def identity_from(args: Namespace) -> Identity:
    return load_identity(_chosen_name(args) or _login_name())


def _chosen_name(args: Namespace) -> str | None:
    if args.name is None:
        return clean(args.bot.stem, NAME_CHARS) if args.bot else last_name()
    if name := clean(args.name, NAME_CHARS):
        return name
    raise BadUsage(_("A name needs at least one visible character."))


def _login_name() -> str:
    return clean(getpass.getuser().title(), NAME_CHARS) or "?"


def settings_from(args: Namespace, defaults: Settings) -> Settings:
    flags = ("seats", "bots", "rounds", "target", "pace", "clock")
    given = {flag: getattr(args, flag) for flag in flags}
    settings = replace(
        defaults,
        audit=not args.no_audit,
        auto_deal=defaults.auto_deal or args.json,
        **{flag: value for flag, value in given.items() if value is not None},
    )
    return with_options(settings, args.set)


def _bot_seat(path: Path) -> Callable[..., Any]:
    from lanplay.app.bot_seat import BotSeat
    from lanplay.arena.own_bot import OwnBot

    return partial(BotSeat, OwnBot(path))


def sit_down(args: Namespace, plan: Plan | None) -> int:
    interface = args.interface
    if interface and args.command != "play":
        from lanplay.net.addresses import check_interface

        interface = check_interface(interface)
    name = _chosen_name(args)
    if args.json and plan:
        from lanplay.app.json_seat import JsonSeat, play_as_json

        seat = _bot_seat(args.bot) if args.bot else JsonSeat
        with closing(Profile.open(name or _login_name())) as profile:
            trio.run(play_as_json, plan, profile, interface, seat)
        if profile.problem:
            print(profile.problem, file=sys.stderr)
        return 0
    if not (args.plain or (sys.stdin.isatty() and sys.stdout.isatty())):
        raise BadUsage(_("The table needs a terminal. Without one, use --plain or --json."))
    from lanplay.app.window import Window

    trio.run(
        Window(name, _login_name(), named=args.name is not None).run, plan, interface, args.plain
    )
    return 0
