"""Other people's text, made safe where it arrives."""

import re
import unicodedata

NAME_CHARS = 20
TITLE_CHARS = 40
CODE_CHARS = 64
CHAT_CHARS = 200

# Controls, format characters (bidi marks, joiners), surrogates and private use.
_UNSAFE = frozenset({"Cc", "Cf", "Cs", "Co"})
_MAX_STACKED_MARKS = 2
# Drawn as nothing, though not spaces: Hangul's fillers, a blank braille cell, a null notehead,
# and what Unicode keeps for more such characters.
_BLANK = re.compile(
    r"[\u115f\u1160\u3164\uffa0\u2800\U0001d159\u2065\ufff0-\ufff8\U000e0080-\U000e00ff"
    r"\U000e0000\U000e0002-\U000e001f\U000e01f0-\U000e0fff]"
)


def clean(text: str, limit: int) -> str:
    """One line of at most `limit` printable characters.

    >>> clean("  Sari\\n\\x1b\\u202e <b> ", 20)
    'Sari <b>'
    """
    if text.isascii() and text.isprintable():  # most text, and none of it is unsafe
        return " ".join(text[: limit * 8].split())[:limit].rstrip()
    kept: list[str] = []
    marks = _MAX_STACKED_MARKS  # a leading mark would attach itself to our own text
    text = _BLANK.sub(" ", unicodedata.normalize("NFC", text[: limit * 8]))
    for char in " ".join(text.split()):
        category = unicodedata.category(char)
        if category in _UNSAFE or "\ufe00" <= char <= "\ufe0f":
            continue
        marks = marks + 1 if category in ("Mn", "Me") else 0
        if marks <= _MAX_STACKED_MARKS:
            kept.append(char)
    return " ".join("".join(kept).split())[:limit].rstrip()
