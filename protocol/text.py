"""Other people's text, made safe where it arrives."""

import unicodedata

NAME_CHARS = 20
TITLE_CHARS = 40
CODE_CHARS = 64
CHAT_CHARS = 200

# Controls, format characters (bidi marks, joiners), surrogates and private use.
_UNSAFE = frozenset({"Cc", "Cf", "Cs", "Co"})
_MAX_STACKED_MARKS = 2


def clean(text: str, limit: int) -> str:
    """One line of at most `limit` printable characters.

    >>> clean("  Sari\\n\\x1b\\u202e <b> ", 20)
    'Sari <b>'
    """
    if text.isascii() and text.isprintable():  # most text, and none of it is unsafe
        return " ".join(text[: limit * 8].split())[:limit].rstrip()
    kept: list[str] = []
    marks = _MAX_STACKED_MARKS  # a leading mark would attach itself to our own text
    for char in " ".join(unicodedata.normalize("NFC", text[: limit * 8]).split()):
        category = unicodedata.category(char)
        if category in _UNSAFE or "\ufe00" <= char <= "\ufe0f":
            continue
        marks = marks + 1 if category in ("Mn", "Me") else 0
        if marks <= _MAX_STACKED_MARKS:
            kept.append(char)
    return " ".join("".join(kept).split())[:limit].rstrip()
