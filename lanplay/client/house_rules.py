"""A game's presets, and how a table's house rules differ from the usual ones."""

from typing import Any

from engine.catalog import GAMES
from lanplay.client.words import words_for
from lanplay.i18n import _


def differing(game: str, options: Any) -> dict[str, Any]:
    usual, listed = GAMES[game].options_type(), words_for(game).options
    values = {name: getattr(options, name) for name, option in listed.items() if option.told}
    return {name: value for name, value in values.items() if value != getattr(usual, name)}


def preset_of(game: str, options: Any) -> str | None:
    """None for a table's own mix."""
    rules, presets = differing(game, options), words_for(game).presets
    return next((id for id, preset in presets.items() if preset.sets == rules), None)


def preset_called(game: str, typed: str) -> str | None:
    """
    >>> preset_called("pokeran", " Big-TWO")
    'big_two'
    """
    wanted = _folded(typed).replace("2", "two")
    return next((id for id in words_for(game).presets if _folded(id) == wanted), None)


def _folded(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def under_preset(game: str, options: dict[str, Any], preset: str) -> dict[str, Any]:
    """It settles every house rule, and leaves the rest, such as the decks."""
    words = words_for(game)
    kept = {name: value for name, value in options.items() if not words.options[name].told}
    return {**kept, **words.presets[preset].sets}


def rules_name(game: str, options: Any) -> str:
    """Empty under the usual rules."""
    if not differing(game, options):
        return ""
    preset = preset_of(game, options)
    return _(words_for(game).presets[preset].label) if preset else _("House rules")


def summary(game: str, options: Any) -> str:
    """Empty under the usual rules."""
    listed = words_for(game).options
    told = "; ".join(
        _(listed[name].told[value]).format(value=_(listed[name].choices[value]))
        for name, value in differing(game, options).items()
    )
    return told and f"{rules_name(game, options)}: {told}."
