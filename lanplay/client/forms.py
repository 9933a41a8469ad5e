"""A setting as an offer. Its value may be one of its choices, or anything that is typed."""

from collections.abc import Callable, Mapping
from typing import Any

from lanplay.client.amounts import read_amount
from lanplay.client.moment import Moment
from lanplay.client.offers import Choice, Offer
from lanplay.i18n import _, number

_SWITCHES = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


def switch() -> dict[bool | None, str]:
    return {True: _("on"), False: _("off")}


def setting(
    m: Moment[Any],
    id: str,
    label: str,
    value: Any,
    choices: Mapping[Any, str],
    change: Callable[[Any], None],
    help: str = "",
    why_not: str = "",
    *,
    free: bool = False,
) -> Offer:
    """`free` is for a number or a text of which the choices are only examples."""
    free = free or not choices

    def act(typed: str) -> None:
        try:
            new = _read(typed.strip(), value, choices, free=free)
        except ValueError as mistake:
            m.tell(str(mistake), "bad")
        else:
            change(new)

    return Offer(
        id,
        label,
        act,
        why_not,
        help=help,
        value=choices.get(value) or (number(value) if _is_number(value) else str(value)),
        choices=tuple(Choice(_spell(each), words) for each, words in choices.items()),
        choice=_spell(value),
        typed="" if not free else "number" if _is_number(value) else "text",
    )


def _spell(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "automatic", True: "on", False: "off"}[value]
    return f"{value:g}" if isinstance(value, float) else str(value)


def _is_number(value: object) -> bool:
    return type(value) in (int, float)


def _read(typed: str, old: object, choices: Mapping[Any, str], *, free: bool) -> Any:
    word = typed.casefold()
    for value, label in choices.items():
        if word in (_spell(value), label.casefold()) or value is _SWITCHES.get(word, ...):
            return value
    if free and isinstance(old, str):
        return typed or old
    if not _is_number(old):
        listed = ", ".join(map(_spell, choices))
        raise ValueError(_("Add one of these: {choices}.").format(choices=listed))
    if (whole := 0 if word in ("off", "none") else read_amount(typed)) is not None:
        return whole
    if isinstance(old, float) and word.replace(",", ".").replace(".", "", 1).isdecimal():
        return float(word.replace(",", "."))
    raise ValueError(_("That is not a number."))
