"""The player's own preferences as a form. Each change takes effect at once."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.cards import parse_cards
from lanplay.client.forms import setting, switch
from lanplay.client.moment import Moment
from lanplay.client.offers import Offer
from lanplay.client.panels import Example, Panel
from lanplay.client.scenes import SetPreferences
from lanplay.i18n import LANGUAGES, _
from lanplay.store.preferences import Preferences

_SAMPLE = parse_cards("Jd Qc Kh As")


class Ahead(Struct):
    """A change builds on the last, even before a scene has brought that back."""

    of: Preferences | None = None
    chosen: Preferences = Preferences()


def preferences_offer(m: Moment[Any]) -> Offer:
    hint = _("Your own language, colours, bell and card order.")
    return Offer("preferences", _("Preferences"), m.opens("preferences"), help=hint)


def preferences_panel(m: Moment[Any]) -> Panel:
    sample, done = Example(_SAMPLE, ""), m.closer(_("Done"))
    return Panel("preferences", _("Preferences"), (sample,), tuple(preference_rows(m)), (done,))


def preference_rows(m: Moment[Any]) -> Iterator[Offer]:
    ahead, saved = m.state(Ahead), m.scene.preferences
    current = ahead.chosen if ahead.of is saved else saved

    def row(field: str, label: str, choices: Mapping[Any, str], hint: str) -> Offer:
        def change(value: Any) -> None:
            ahead.of, ahead.chosen = saved, replace(current, **{field: value})
            m.send(SetPreferences(ahead.chosen))

        value = getattr(current, field)
        return setting(m, f"prefer:{field}", label, value, choices, change, hint)

    automatic = {None: _("automatic")}
    hint = _("For your screen only. Everyone at a table can read their own.")
    yield row("language", _("Language"), {**automatic, **LANGUAGES}, hint)
    hint = _("A colour for each suit, instead of red and black.")
    yield row("four_colours", _("Four-colour deck"), switch(), hint)
    if m.scene.medium == "terminal":
        hint = _("Turn this on if the suits or the lines look broken.")
        yield row("ascii", _("Plain characters (ASCII)"), automatic | switch(), hint)
        hint = _("Everything can be played without colour.")
        yield row("colour", _("Colour"), {**automatic, False: _("off"), True: _("on")}, hint)
        hint = _("Dark text on white, instead of light text on black.")
        yield row("light", _("Light background"), automatic | switch(), hint)
        hint = _("Turn this off to select and copy text. Everything also has a key.")
        yield row("mouse", _("Mouse"), switch(), hint)
        yield row("bell", _("Bell"), switch(), _("A sound when it is your turn."))
    else:
        yield row("bell", _("Sound and vibration"), switch(), _("A sound when it is your turn."))
    hint = _("The order of your hand when it is dealt.")
    yield row("sort", _("Sort cards"), {"rank": _("by rank"), "suit": _("by suit")}, hint)
    hint = _("Passes when you have nothing to play, after a pause that keeps it secret.")
    yield row("auto_pass", _("Auto-pass"), switch(), hint)
