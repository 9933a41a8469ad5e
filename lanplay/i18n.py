"""Translation. Messages are written in English and filled in afterwards, with `str.format`."""

import gettext
import locale
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "id": "Bahasa Indonesia"}
"""Each under its own name, so that it can be found from any other."""

_CATALOGS = Path(__file__).with_name("locale")
_SWAPPED_MARKS = str.maketrans(",.", ".,")


class _Reader:
    """Tasks and callbacks run in copies of a context. They share this, so a change reaches all."""

    code = "en"


_reader: ContextVar[_Reader] = ContextVar("reader")
_NOBODY = _Reader()


def start_language(code: str | None) -> None:
    """Give this task, and all that it starts from now on, a language of their own."""
    _reader.set(_Reader())
    use_language(code)


def use_language(code: str | None) -> None:
    """Switch every task that shares this one's language. None follows the locale."""
    if code is None or code not in LANGUAGES:
        code = locale_language()
    reader = _reader.get(None) or _Reader()
    reader.code = code
    _reader.set(reader)


@contextmanager
def speaking(code: str | None) -> Iterator[None]:
    """Use a language for a while. None keeps the one in use."""
    reader = _Reader()
    reader.code = code if code and code in LANGUAGES else language()
    token = _reader.set(reader)
    try:
        yield
    finally:
        _reader.reset(token)


def language() -> str:
    return _reader.get(_NOBODY).code


@cache
def _catalog(code: str) -> gettext.NullTranslations:
    return gettext.translation("lanplay", _CATALOGS, [code], fallback=code == "en")


def locale_language(environ: Mapping[str, str] = os.environ) -> str:
    """The first of LANGUAGES that this computer's user asks for, or else English."""
    settings = (environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    system = next(filter(None, settings), None) or _windows_locale()
    wanted = [*environ.get("LANGUAGE", "").split(":"), system]
    codes = (re.split(r"[-_.@]", name.strip().lower())[0] for name in wanted)
    return next((code for code in codes if code in LANGUAGES), "en")


def _windows_locale() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


def _(message: str) -> str:
    # gettext answers an empty message with the catalog's header.
    return message and _catalog(language()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalog(language()).ngettext(singular, plural, count)


def number(value: float, decimals: int = 0) -> str:
    """English writes 2,500.5 where Indonesian writes 2.500,5."""
    text = f"{value:,.{decimals}f}" if decimals else f"{value:,}".removesuffix(".0")
    return text.translate(_SWAPPED_MARKS) if language() == "id" else text


def N_(message: str) -> str:
    """Mark a message in a table, to be translated with `_` when it is shown."""
    return message
