"""What the commands that sit someone down have in common."""

import getpass
import sys
from argparse import Namespace

import trio
from msgspec.structs import replace

from engine.game import IllegalAction
from engine.numbers import parse_whole
from lanplay.app.plans import Plan
from lanplay.errors import BadUsage
from lanplay.i18n import _
from lanplay.store.identity import Identity, load_identity
from lanplay.ui.words import refusal_text
from protocol.messages import Settings
from protocol.settings import checked
from protocol.text import NAME_CHARS, clean

_SWITCHES = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


def identity_from(args: Namespace) -> Identity:
    name = clean(getpass.getuser().title() if args.name is None else args.name, NAME_CHARS)
    if not name:
        raise BadUsage(_("A name needs at least one visible character."))
    return load_identity(name)


def settings_from(args: Namespace, defaults: Settings) -> Settings:
    given = {flag: getattr(args, flag) for flag in ("seats", "bots", "rounds", "pace", "clock")}
    settings = replace(
        defaults,
        options=defaults.options | dict(_option(text, defaults) for text in args.set),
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


def sit_down(args: Namespace, identity: Identity, plan: Plan | None) -> int:
    interface = args.interface
    if interface and args.command != "play":
        from lanplay.net.addresses import check_interface

        interface = check_interface(interface)
    if args.json and plan:
        from lanplay.app.json_seat import play_as_json

        trio.run(play_as_json, plan, identity, interface)
        return 0
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise BadUsage(_("The table needs a terminal. Programs can play with --json."))
    from lanplay.app.controller import play_on_screen

    trio.run(play_on_screen, plan, identity, interface)
    return 0
