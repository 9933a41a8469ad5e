"""Files of recorded rounds: TOML, with one round at the top level or many as named tables."""

import os
import re
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import tomli_w

from engine.catalog import GAMES
from engine.game import AnyGame, BadRecord
from lanplay.i18n import _

MAX_FILE_MB = 32
MAX_NESTING = 32

_TOO_DEEP = f"it is nested more than {MAX_NESTING} deep"
_KEY_PART = r"""\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(f"{_KEY_PART}(?:{_KEY_PART}){{{MAX_NESTING}}}")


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
    if _DEEP_KEY.search(text):  # tomllib's memory grows with the square of a key's parts
        raise ValueError(_TOO_DEEP)
    try:
        document = tomllib.loads(text)
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    _check_values(document.values(), depth=0)
    return document


def _check_values(values: Iterable[object], depth: int) -> None:
    if depth > MAX_NESTING:
        raise ValueError(_TOO_DEEP)
    for value in values:
        if isinstance(value, str):
            continue
        if isinstance(value, int) and value.bit_length() > 64:
            raise ValueError("a number has more than 64 bits")
        if isinstance(value, list | dict):
            _check_values(value.values() if isinstance(value, dict) else value, depth + 1)
