"""Seeded damage to valid input. FUZZ_SCALE=50 runs fifty times as many seeds."""

import os
from contextlib import contextmanager
from random import Random

import msgpack
import msgspec

from protocol.codec import BadFrame, decode

SCALE = int(os.environ.get("FUZZ_SCALE", "1"))
NUMBERS = (0, 1, 2, 3, 8, 9, 51, 52, -1, 999, 10**9 - 1, 10**9, 10**15, 2**63 - 1, -(2**63))
WORDS = (
    "", " ", "pass", "fold", "raise", "all-in", "10h", "2s", "??", "p1", "p9", "d db", "d dh",
    "sm", "cbr", "cc", "f", "#", "-", ";", "nan", "1e999", "9" * 30, "٣", "²", "İ", "♦", "\0", "\n",
    "\x1b[2J", "\u202e", "{x}", "ana", "budi", "bot:Kancil", "pokeran", "holdem", "lobby",
    "playing", "between", "over", "sitting_out", "bot_plays", "🂡" * 64,
)  # fmt: skip
ODDMENTS = (None, True, 0.5, float("nan"), float("inf"), b"", bytes(32), [], {}, [[]], "x" * 5000)


def seeds(count):
    return range(count * SCALE)


@contextmanager
def seeded(seed):
    try:
        yield Random(seed)
    except Exception as error:
        error.add_note(f"seed {seed}")
        raise


def mutate_bytes(data, rng):
    at = rng.randrange(len(data) + 1)
    extra = rng.choice([b"", rng.randbytes(1), rng.randbytes(4), data[rng.randrange(at + 1) : at]])
    return data[:at] + extra + data[at + rng.choice([0, 1, 1, len(extra), 9]) :]


def mutate_text(text, rng):
    separator = rng.choice([" ", " ", ""])
    parts = text.split(" ") if separator else list(text)
    at = rng.randrange(len(parts) + 1)
    word = rng.choice([rng.choice(WORDS), str(rng.choice(NUMBERS)), rng.choice(parts or [""])])
    parts[at : at + rng.randrange(2)] = [word]
    return separator.join(parts)


def mutate(value, rng):
    """One change somewhere in plain data. Most keep the type, so as to get past the first check."""
    if rng.random() < 0.02:
        return rng.choice(ODDMENTS)
    match value:
        case bool():
            return not value
        case int() | float() | None:
            return rng.choice(NUMBERS)
        case str():
            return rng.choice(WORDS) if rng.random() < 0.4 else mutate_text(value, rng)
        case bytes():
            return rng.randbytes(len(value))
        case dict() if value:
            (key,) = rng.choices(list(value), [_weight(each) for each in value.values()])
            rest = {other: each for other, each in value.items() if other != key}
            return rest if rng.random() < 0.05 else {**rest, key: mutate(value[key], rng)}
        case list() | tuple() if value:
            items, at = list(value), rng.randrange(len(value))
            if rng.random() < 0.7:
                items[at] = mutate(items[at], rng)
                return items
            before, after, other = items[:at], items[at + 1 :], rng.choice(items)
            return rng.choice([before, before + after, [*before, other, *after], [*items, other]])
        case list() | tuple():
            return [rng.choice(NUMBERS + WORDS)] * rng.choice([1, 2, 4, 1024])
    return rng.choice(ODDMENTS)


def _weight(value):
    return 1 + min(len(value), 12) if isinstance(value, dict | list | tuple) else 1


def mutant(message, kinds, rng):
    """A changed message that the codec still accepts, or None."""
    fields = msgspec.to_builtins(message, builtin_types=(bytes,))
    for _ in range(rng.choice([1, 1, 2, 3])):
        fields = mutate(fields, rng)
    try:
        return decode(msgpack.packb(fields), kinds)
    except BadFrame:
        return None
