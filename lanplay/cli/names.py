"""Who is at the keyboard: the name that was typed, or the usual one, or the login's."""

import getpass
from argparse import Namespace

from lanplay.errors import BadUsage
from lanplay.i18n import _
from lanplay.store.archive import last_name
from lanplay.store.identity import Identity, load_identity
from protocol.text import NAME_CHARS, clean


def identity_from(args: Namespace) -> Identity:
    return load_identity(chosen_name(args) or login_name())


def chosen_name(args: Namespace) -> str | None:
    if args.name is None:
        return clean(args.bot.stem, NAME_CHARS) if args.bot else last_name()
    if name := clean(args.name, NAME_CHARS):
        return name
    raise BadUsage(_("A name needs at least one visible character."))


def login_name() -> str:
    try:
        login = getpass.getuser()
    except (OSError, KeyError, ImportError):  # an account with no name, as in a container
        login = ""
    return clean(login.title(), NAME_CHARS) or "?"
