"""Room codes. Digits read aloud the same way in any language."""

import unicodedata
from random import Random

_DIGITS = 6


def make_code(rng: Random) -> str:
    """Six digits. Give it a `SystemRandom`: the code is a secret."""
    return f"{rng.randrange(10**_DIGITS):0{_DIGITS}}"


def normal_code(text: str) -> str:
    """The form in which codes are compared.

    >>> normal_code(" Kopi-Susu 42 ")
    'kopisusu42'
    """
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(
        char for char in folded if not char.isspace() and unicodedata.category(char) != "Pd"
    )
