"""What the commands that sit someone down have in common."""

import getpass
import sys
from argparse import Namespace
from contextlib import closing

import trio
from msgspec.structs import replace

from engine.game import IllegalAction
from engine.numbers import parse_whole
from lanplay.app.plans import Plan
from lanplay.app.profile import Profile
from lanplay.errors import BadUsage
from lanplay.i18n import _
from lanplay.store.archive import last_name
from lanplay.store.identity import Identity, load_identity
from lanplay.ui.words import refusal_text
from protocol.messages import Settings
from protocol.settings import checked
from protocol.text import NAME_CHARS, clean

_SWITCHES = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


def identity_from(args: Namespace) -> Identity:
    return load_identity(_chosen_name(args) or _login_name())


def _chosen_name(args: Namespace) -> str | None:
    if args.name is None:
        return last_name()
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
        options=defaults.options | dict(_option(text, defaults) for text in args.set),
        audit=not args.no_audit,
        auto_deal=defaults.auto_deal or args.json,
        **{flag: value for flag, value in given.items() if value is not None},
    )
    try:
        return checked(settings)
    except IllegalAction as illegal:
        raise BadUsage(refusal_text(settings.game, illegal.refusal)) from None


def _option(text: str, defaults: Settings) -> tuple[str, bool | int | str]:
    name, _equals, typed = (part.strip().lower() for part in text.partition("="))
    key = name.replace("-", "_")
    value: bool | int | str | None
    match defaults.options.get(key):
        case None:
            sentence = _("There is no option {key!r}. This game has: {options}.")
            raise BadUsage(sentence.format(key=name, options=", ".join(defaults.options)))
        case bool():
            value, sentence = _SWITCHES.get(typed), _("{key} takes true or false, not {value!r}.")
        case int():
            value, sentence = parse_whole(typed), _("{key} takes a whole number, not {value!r}.")
        case _:
            return key, typed
    if value is None:
        raise BadUsage(sentence.format(key=key, value=typed))
    return key, value


def sit_down(args: Namespace, plan: Plan | None) -> int:
    interface = args.interface
    if interface and args.command != "play":
        from lanplay.net.addresses import check_interface

        interface = check_interface(interface)
    name = _chosen_name(args)
    if args.json and plan:
        from lanplay.app.json_seat import play_as_json

        with closing(Profile.open(name or _login_name())) as profile:
            trio.run(play_as_json, plan, profile, interface)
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
