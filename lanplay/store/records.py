"""Files of recorded rounds: TOML, with one round at the top level or many as named tables."""

import os
from collections.abc import Iterable, Mapping
from itertools import chain
from pathlib import Path
from typing import Any

import rtoml
import tomli_w

from engine.catalog import GAMES
from engine.game import AnyGame, BadRecord
from lanplay.i18n import _

MAX_FILE_MB = 32
MAX_NESTING = 32

_CONTAINERS = {list, dict}


def read_rounds(path: Path) -> dict[str | None, dict[str, Any]]:
    """The rounds of a file by name, in order, or BadRecord. A lone top-level round is `None`."""
    document = _read_toml(path)
    tables = {name: value for name, value in document.items() if not name.startswith("_")}
    if not tables:
        raise BadRecord(_("the file holds no rounds"))
    if all(isinstance(value, dict) for value in tables.values()):
        return dict(tables.items())
    return {None: document}


def game_of(record: Mapping[str, Any]) -> AnyGame:
    if "variant" not in record:
        raise BadRecord(_("`variant` is missing"))
    variant = str(record["variant"])
    for game in GAMES.values():
        if game.variant.lower() == variant.strip().lower():
            return game
    known = ", ".join(repr(game.variant) for game in GAMES.values())
    message = _("the variant {variant} is not supported; lanplay reads {known}")
    raise BadRecord(message.format(variant=repr(variant), known=known))


def write_rounds(
    path: Path, records: Iterable[Mapping[str, Any]], *, lone: bool, overwrite: bool = False
) -> int:
    """Write numbered tables, or a `lone` round at the top level. Returns how many.

    Raises OSError, FileExistsError included, and then leaves nothing changed.
    """
    draft = path.with_name(f".{path.name}.{os.getpid()}") if overwrite else path
    count, file = 0, draft.open("xb")
    try:
        with file:
            for count, record in enumerate(records, 1):
                file.write(b"\n" if count > 1 else b"")
                tomli_w.dump(record if lone else {str(count): record}, file)
        draft.replace(path)
    except BaseException:
        draft.unlink()
        raise
    return count


def _read_toml(path: Path) -> dict[str, Any]:
    limit_bytes = MAX_FILE_MB << 20
    try:
        with path.open("rb") as file:
            data = file.read(limit_bytes + 1)
    except OSError as error:
        raise BadRecord(_("cannot read the file: {cause}").format(cause=error.strerror)) from None
    if len(data) > limit_bytes:
        raise BadRecord(_("the file is over the limit of {limit} MB").format(limit=MAX_FILE_MB))
    try:
        return _parse(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise BadRecord(_("the file is not UTF-8 text; save it as UTF-8")) from None
    except ValueError as error:
        raise BadRecord(_("the file is not valid TOML: {cause}").format(cause=error)) from None


def _parse(text: str) -> dict[str, Any]:
    """A document whose every value can be printed and compared, or ValueError."""
    document = rtoml.loads(text)  # five times as quick as tomllib
    level: list[Any] = [document]
    for _depth in range(MAX_NESTING + 1):
        values = chain.from_iterable([one.values() if type(one) is dict else one for one in level])
        level = [value for value in values if type(value) in _CONTAINERS]
    if level:
        raise ValueError(f"it is nested more than {MAX_NESTING} deep")
    return document
