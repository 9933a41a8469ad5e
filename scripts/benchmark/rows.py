"""A line of the report, and how to take figures that can be compared."""

import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    what: str
    ours: str
    beside: str = ""
    ratio: str = ""
    target: str = ""
    missed: bool = False

    def __str__(self) -> str:
        target = f"{self.target}: **missed**" if self.missed else self.target
        return f"| {self.what} | {self.ours} | {self.beside} | {self.ratio} | {target} |"


def faster(what: str, ours: float, peer: str, theirs: float, least: float) -> Row:
    """Of two rates."""
    ratio = ours / theirs
    beside = f"{peer}: {theirs:,.0f}"
    return Row(what, f"{ours:,.0f}", beside, f"{ratio:.1f}×", f"{least:g}× or more", ratio < least)


def within(what: str, seconds: float, floor: str, floor_seconds: float, most: float | None) -> Row:
    """Of two times. With no `most`, it is only reported."""
    ratio = seconds / floor_seconds
    target = f"within {most:g}×" if most else ""
    beside = f"{floor}: {as_ms(floor_seconds)}"
    return Row(what, as_ms(seconds), beside, f"{ratio:.2f}×", target, ratio > (most or ratio))


def as_ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{0 if seconds >= 0.02 else 2}f} ms"


def in_turns(times: int, *measures: Callable[[], float], average=statistics.median) -> list[float]:
    """Each measure's average. They take turns, so that a busy moment hits them all alike."""
    samples = [[measure() for measure in measures] for _ in range(times)]
    return [average(column) for column in zip(*samples, strict=True)]


def percentile(samples: Sequence[float], percent: int) -> float:
    return statistics.quantiles(samples, n=100)[percent - 1]
