"""Translation. Messages are written in English and filled in afterwards, with `str.format`."""

import gettext
from contextvars import ContextVar

_translations: ContextVar[gettext.NullTranslations] = ContextVar("translations")
_ENGLISH = gettext.NullTranslations()


def _(message: str) -> str:
    return _translations.get(_ENGLISH).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.get(_ENGLISH).ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a message in a table, to be translated with `_` when it is shown."""
    return message
