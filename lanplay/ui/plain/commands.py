"""What can be typed. A command's word is the same in every language; its help is translated."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from msgspec.structs import replace

from engine.numbers import parse_whole
from lanplay.i18n import LANGUAGES, N_, _
from lanplay.client.catalog import FOLDERS, words_for
from lanplay.ui.plain.speech import say_page
from lanplay.client.scenes import Intent, Personal, Quit, SetPreferences
from lanplay.client.words import game_title

T = TypeVar("T")
SceneT = TypeVar("SceneT", bound=Personal, contravariant=True)


class Consult(NamedTuple):
    """A question for the coach, and how to say the answer."""

    question: Callable[[], Any]
    wording: Callable[[Any], str]


Reply: TypeAlias = Iterable[str | Intent | Consult]
"""Lines to say, intents to send and questions to ask, in order."""

SWITCHES = dict.fromkeys(("on", "yes", "true"), True) | dict.fromkeys(("off", "no", "false"), False)


class Mistake(Exception):
    """A command cannot be carried out. The message says why."""


class Command(NamedTuple, Generic[SceneT]):
    words: str  # the first is the one that help gives
    help: str  # marked with N_
    run: Callable[[SceneT, str], Reply]  # given what follows the word


def obey(commands: Iterable[Command[SceneT]], scene: SceneT, line: str) -> Reply | None:
    """None if the line is no command."""
    word, _space, rest = line.removeprefix("/").partition(" ")
    for command in commands:
        if word.lower() in command.words.split():
            try:
                return list(command.run(scene, rest))
            except Mistake as mistake:
                return [str(mistake)]
    return None


def explain(commands: Iterable[Command[SceneT]]) -> list[str]:
    return [f"{command.words.split()[0]}: {_(command.help)}." for command in commands]


def pick(typed: str, named: Sequence[tuple[str, T]]) -> T:
    """By name, by number, or by the start of a name if only one starts so."""
    wanted, number = _folded(typed), parse_whole(typed)
    found = [value for name, value in named if _folded(name) == wanted]
    if not found and number and number <= len(named):
        return named[number - 1][1]
    found = found or [value for name, value in named if _folded(name).startswith(wanted)]
    if wanted and len(found) == 1:
        return found[0]
    if not named:
        raise Mistake(_("There is nobody to choose."))
    listed = "; ".join(f"{n}, {name}" for n, (name, _value) in enumerate(named, 1))
    raise Mistake(_("Add one of these, by name or number: {choices}.").format(choices=listed))


def pick_game(typed: str) -> str:
    return pick(typed, [(game_title(game), game) for game in FOLDERS])


def pick_word(typed: str, words: Mapping[str, T]) -> T:
    if typed.lower() not in words:
        raise Mistake(_("Add one of these: {choices}.").format(choices=", ".join(words)))
    return words[typed.lower()]


def rules(game: str, typed: str) -> Reply:
    """A page at a time, because speech cannot be skimmed."""
    pages = [(page.title, lines) for page in words_for(game).help() if (lines := say_page(page))]
    yield from pick(typed or "1", pages)
    if not typed:
        titles = "; ".join(f"{n}, {title}" for n, (title, _lines) in enumerate(pages, 1))
        yield _("Add a number to hear another page: {pages}.").format(pages=titles)


def _folded(text: str) -> str:
    return "".join(char for char in text.casefold() if char not in " '’-_")


def _language(scene: Personal, typed: str) -> Reply:
    code = typed.lower()
    if code not in LANGUAGES:
        code = pick(typed, [(name, code) for code, name in LANGUAGES.items()])
    yield SetPreferences(replace(scene.preferences, language=code))
    yield LANGUAGES[code]


def _bell(scene: Personal, typed: str) -> Reply:
    on = pick_word(typed, SWITCHES) if typed else not scene.preferences.bell
    yield SetPreferences(replace(scene.preferences, bell=on))
    yield _("The bell rings on your turn.") if on else _("The bell is off.")


ANYWHERE: tuple[Command[Personal], ...] = (
    Command("language", N_("choose a language, as in language id"), _language),
    Command("bell", N_("turn the bell on or off"), _bell),
    Command("quit exit", N_("leave lanplay"), lambda _scene, _typed: [Quit()]),
)
