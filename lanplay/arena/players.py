"""Who a name on the arena's command line stands for."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, get_args

from engine.bots import Bot, Habits
from engine.characters import CHARACTERS, Level, Style
from engine.game import AnyGame, IllegalAction
from lanplay.arena.own_bot import OwnBot
from lanplay.client.words import refusal_text
from lanplay.errors import BadUsage
from lanplay.i18n import _


class Player(NamedTuple):
    choose: Callable[[Any, Random, Habits], Any]
    own: OwnBot | None = None


def player_named(name: str, game: AnyGame) -> Player:
    """A level, perhaps with a character or style after a colon; a yardstick; or a Python file."""
    if name.lower().endswith(".py"):
        return _from_file(OwnBot(Path(name)), game)
    bots = _built_in(game)
    if name.lower() not in bots:
        names = ", ".join(each for each in bots if ":" not in each)
        sentence = _("There is no bot called {name}. Give a Python file, or one of: {names}.")
        raise BadUsage(sentence.format(name=repr(name), names=names))
    return Player(bots[name.lower()])


def _built_in(game: AnyGame) -> dict[str, Bot[Any, Any]]:
    styles: dict[str, Style] = {"": "steady"}
    styles |= {f":{style}": style for style in get_args(Style)}
    styles |= {f":{name.lower()}": style for name, style in CHARACTERS.items()}
    levels = {
        level + suffix: game.bots.bot(level, style)
        for level in get_args(Level)
        for suffix, style in styles.items()
    }

    def at_random(view: Any, rng: Random, habits: Habits = ()) -> Any:
        return game.random_action(view, rng)

    return {**levels, **game.bots.yardsticks(), "random": at_random}


def _from_file(own: OwnBot, game: AnyGame) -> Player:
    def choose(view: Any, rng: Random, habits: Habits) -> Any:
        text = own.act(game.name, view, rng)
        try:
            return game.parse(text)
        except IllegalAction as illegal:
            raise own.refused(text, refusal_text(game.name, illegal.refusal)) from None

    return Player(choose, own)
