"""A table's settings from the flags, and a game's options from --preset and --set."""

from argparse import Namespace
from typing import get_args, get_type_hints

from msgspec.structs import asdict, replace

from engine.game import IllegalAction
from engine.numbers import parse_whole
from lanplay.client.house_rules import preset_called, under_preset
from lanplay.client.words import refusal_text, words_for
from lanplay.errors import BadUsage
from lanplay.i18n import _
from lanplay.store.setups import read_setups
from protocol.messages import Settings
from protocol.settings import checked, game_options

_SWITCHES = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


def settings_from(args: Namespace, defaults: Settings) -> Settings:
    if args.setup is not None:
        defaults = _saved(args.setup, defaults)
    flags = ("seats", "bots", "rounds", "target", "pace", "clock")
    given = {flag: getattr(args, flag) for flag in flags}
    settings = replace(
        defaults,
        audit=defaults.audit and not args.no_audit,
        auto_deal=defaults.auto_deal or args.json,
        **{flag: value for flag, value in given.items() if value is not None},
    )
    return with_options(settings, args)


def _saved(name: str, defaults: Settings) -> Settings:
    saved = [each for each in read_setups() if each.settings.game == defaults.game]
    for setup in saved:
        if setup.is_called(defaults.game, name):
            return setup.over(defaults)
    sentence = _("There is no set-up {name!r}. This game has: {names}.")
    if not saved:
        sentence = _("This game has no set-ups yet. Save one from a room's settings.")
    raise BadUsage(sentence.format(name=name, names=", ".join(each.name for each in saved)))


def with_options(settings: Settings, args: Namespace) -> Settings:
    game, options = settings.game, settings.options
    if args.preset is not None:
        options = under_preset(game, options, _preset(args.preset, game))
    options = options | dict(_option(text, settings) for text in args.set)
    try:
        return checked(replace(settings, options=options))
    except IllegalAction as illegal:
        raise BadUsage(refusal_text(settings.game, illegal.refusal)) from None


def _preset(typed: str, game: str) -> str:
    if preset := preset_called(game, typed):
        return preset
    names = ", ".join(words_for(game).presets).replace("_", "-")
    sentence = _("There is no preset {name!r}. This game has: {names}.")
    if not names:
        sentence = _("This game has no presets. Use --set for its options.")
    raise BadUsage(sentence.format(name=typed, names=names))


def _option(text: str, defaults: Settings) -> tuple[str, bool | int | str]:
    name, _equals, typed = (part.strip().lower() for part in text.partition("="))
    key = name.replace("-", "_")
    value: bool | int | str | None
    match asdict(game_options(defaults)).get(key):
        case None:
            sentence = _("There is no option {key!r}. This game has: {options}.")
            raise BadUsage(
                sentence.format(key=name, options=", ".join(asdict(game_options(defaults))))
            )
        case bool():
            value, sentence = _SWITCHES.get(typed), _("{key} takes true or false, not {value!r}.")
        case int():
            value, sentence = parse_whole(typed), _("{key} takes a whole number, not {value!r}.")
        case _:
            return key, _word(key, typed, defaults)
    if value is None:
        raise BadUsage(sentence.format(key=key, value=typed))
    return key, value


def _word(key: str, typed: str, defaults: Settings) -> str:
    """One of those that the option's type lists, if it lists any."""
    hint = get_type_hints(type(game_options(defaults)))[key]
    words = [each for each in get_args(hint) if isinstance(each, str)]
    word = "_".join(typed.replace("-", " ").split())
    if words and word not in words:
        sentence = _("{key} takes one of {words}, not {value!r}.")
        raise BadUsage(sentence.format(key=key, words=", ".join(words), value=typed))
    return word if words else typed
