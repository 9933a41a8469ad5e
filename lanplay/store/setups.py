"""A host's saved set-ups: a table's settings under a name. docs/data.md has the format."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.game import IllegalAction
from lanplay.errors import Failure
from lanplay.i18n import _
from lanplay.store.folder import create_once, data_folder, draft_in, put_in_place
from protocol.messages import Settings
from protocol.settings import checked
from protocol.text import TITLE_CHARS, clean

VERSION = 1
MOST = 100
_OF_THE_ROOM = ("title", "start_at", "guests", "phones")  # and so no part of a set-up


class Setup(Struct, frozen=True):
    name: str
    settings: Settings

    def is_called(self, game: str, name: str) -> bool:
        return (self.settings.game, self.name.casefold()) == (game, setup_name(name).casefold())

    def over(self, room: Settings) -> Settings:
        return replace(self.settings, **{name: getattr(room, name) for name in _OF_THE_ROOM})


class _Header(Struct):
    version: int


class _File(_Header):
    setups: tuple[Setup, ...]


def setup_name(typed: str) -> str:
    return clean(" ".join(typed.split()), TITLE_CHARS)


def read_setups() -> tuple[Setup, ...]:
    """Raises a Failure. Another window may have changed the file, so it is read each time."""
    path = _path()
    try:
        return _parsed(path.read_text(encoding="utf-8-sig"), path)
    except FileNotFoundError:
        return ()
    except OSError as error:
        sentence = _("The set-ups in {file} cannot be read: {cause}.")
        raise Failure(sentence.format(file=path, cause=error.strerror)) from None
    except (ValueError, RecursionError, msgspec.MsgspecError, IllegalAction) as error:
        sentence = _(
            "The set-ups in {file} are damaged ({cause}). Move that file away to start afresh."
        )
        details = error.refusal.details if isinstance(error, IllegalAction) else {}
        cause = clean(str(details.get("cause", error)), 100)
        raise Failure(sentence.format(file=path, cause=cause)) from None


def readable_setups() -> tuple[Setup, ...]:
    """What is wrong with the file is said when someone saves, or asks for a set-up by name."""
    with suppress(Failure):
        return read_setups()
    return ()


def change_setup(game: str, name: str, settings: Settings | None) -> None:
    """Saves it, or with no settings deletes it. Raises a Failure, and then nothing has changed."""
    setups = [each for each in read_setups() if not each.is_called(game, name)]
    if settings:
        setups.append(Setup(setup_name(name), Setup(name, settings).over(Settings(game))))
        if len(setups) > MOST:
            raise Failure(_("There are {most} set-ups. Delete one first.").format(most=MOST))
    setups.sort(key=lambda each: each.name.casefold())
    text = msgspec.json.format(msgspec.json.encode(_File(VERSION, tuple(setups)))).decode()
    path = _path()
    try:
        create_once(draft := draft_in(path.parent), text + "\n")
        put_in_place(draft, path)
    except OSError as error:
        sentence = _("The set-ups in {file} cannot be changed: {cause}.")
        raise Failure(sentence.format(file=path, cause=error.strerror)) from None


def _path() -> Path:
    return data_folder() / "setups.json"


@lru_cache(maxsize=1)
def _parsed(text: str, path: Path) -> tuple[Setup, ...]:
    if msgspec.json.decode(text, type=_Header).version > VERSION:
        sentence = _("The set-ups in {file} are from a newer lanplay. Update lanplay to use them.")
        raise Failure(sentence.format(file=path))
    setups = msgspec.json.decode(text, type=_File).setups
    if not all(setup_name(each.name) for each in setups):
        raise ValueError(_("one has no name"))
    return tuple(Setup(setup_name(each.name), checked(each.settings)) for each in setups)
