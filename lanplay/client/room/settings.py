"""The room's settings as a form, for the lobby and for the middle of a match."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from typing import Any, get_args, get_type_hints

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.catalog import GAMES
from engine.game import IllegalAction
from lanplay.client import house_rules
from lanplay.client.catalog import FOLDERS, next_game
from lanplay.client.forms import setting, switch
from lanplay.client.moment import InRoom
from lanplay.client.offers import Choice, Offer, Question, Use
from lanplay.client.panels import Entry, Panel
from lanplay.client.room import setups
from lanplay.client.room.trouble import is_host
from lanplay.client.text import literal, signed
from lanplay.client.words import Option, game_title, refusal_text, seconds_text, words_for
from lanplay.i18n import _, number
from protocol.features import lacking
from protocol.messages import Configure, Deal, Settings
from protocol.room.match import starts_afresh
from protocol.roster import everyone, people_seated
from protocol.settings import checked, default_settings, fitted, game_options
from protocol.text import TITLE_CHARS

ROUNDS = (1, 3, 5, 10, 20, 50)
USUAL_ROUNDS = 10
CLOCKS = (0.0, 15.0, 30.0, 60.0, 120.0)
PACES = (0.0, 0.5, 1.0, 2.0)


class Draft(Struct):
    """Ahead of the room's settings: while a change travels, or until the panel applies it."""

    settings: Settings | None = None
    sent: bool = False


def update(m: InRoom) -> None:
    setups.update(m)
    draft, room, before = m.state(Draft), m.seen.room, m.before
    if draft.sent:
        answered = m.new_refusal or m.seen.lost or (before and before.room is not room)
        draft.settings = None if answered else draft.settings
    elif m.focus.panel != "settings":
        draft.settings = None


def current(m: InRoom) -> Settings:
    return m.state(Draft).settings or m.seen.room.next_settings or m.seen.room.settings


def settings_panel(m: InRoom) -> Panel:
    def apply(_value: str) -> None:
        if _configure(m, current(m), Use("apply"), warned=True):
            m.open("")

    buttons = (Offer("apply", _("Apply"), apply, primary=True), m.closer(_("Cancel")))
    return Panel(
        "settings",
        _("Settings"),
        rows=form(m),
        buttons=buttons if is_host(m.seen) else (),
        note=literal(_consequence(m, current(m)), "accent"),
    )


def form(m: InRoom) -> tuple[Offer, ...]:
    """What does not apply is left out."""
    settings = current(m)
    hidden = {"title": True, "rounds": not settings.rounds, "target": not settings.target}
    options, listed = game_options(settings), words_for(settings.game).options.items()
    hidden |= {name: not option.applies(options) for name, option in listed}
    hidden |= dict.fromkeys(("audit", "guests", "phones"), m.scene.practice)
    shown = (row for row in rows(m) if not hidden.get(row.id.removeprefix("set:")))
    return tuple(row for row in shown if row.arg in ("", *setups.in_use(m, settings)))


def rows(m: InRoom) -> Iterator[Offer]:
    settings = current(m)
    words = words_for(settings.game)
    sizes = GAMES[settings.game].seats(game_options(settings))

    def field(name: str, label: str, choices: Mapping[Any, str], hint: str) -> Offer:
        value = getattr(settings, name)
        free = name in ("rounds", "target", "clock", "pace")
        return _row(
            m, name, label, value, choices, lambda v: replace(settings, **{name: v}), hint, free
        )

    def amounts(name: str, usual: tuple[Any, ...], spell: Callable[[Any], str]) -> dict[Any, str]:
        listed = sorted({*usual, getattr(settings, name)})
        return {each: spell(each) if each else _("off") for each in listed}

    def lasting(kind: str) -> Settings:
        target = words.targets[len(words.targets) // 2] if kind == "target" else 0
        return replace(settings, rounds=USUAL_ROUNDS if kind == "rounds" else 0, target=target)

    games = {game: game_title(game) for game in FOLDERS}
    hint = _("Everyone stays seated when the game changes.")
    yield _row(m, "game", _("Game"), settings.game, games, partial(_switched, m), hint)
    yield from setups.choosing(m, settings, lambda new, use: _change(m, lambda: new, use))
    hint = _("These options allow {least} to {most} seats. Bots hold the free ones.")
    hint = hint.format(least=sizes[0], most=sizes[-1])
    yield field("seats", _("Seats"), {size: str(size) for size in sizes}, hint)
    options = words.options.items()
    yield from (_option_row(m, settings, name, each) for name, each in options if not each.told)
    if words.presets:
        yield _preset_row(m, settings)
    levels = {"easy": _("easy"), "normal": _("normal"), "hard": _("hard")}
    if m.scene.practice:
        yield field("bots", _("Bots"), levels, _("How well the bots play."))
    else:
        hint = _("How well the bots play. With none, free seats stay empty.")
        yield field("bots", _("Bots"), levels | {"none": _("people only")}, hint)
    kinds = {"open": _("open-ended"), "rounds": _("fixed length"), "target": _("to a score")}
    kind = "target" if settings.target else "rounds" if settings.rounds else "open"
    hint = _("When the match ends. The host can also end it from the menu.")
    yield _row(m, "match", _("Match"), kind, kinds, lasting, hint)
    counts = amounts("rounds", ROUNDS, words.rounds.count)
    yield field("rounds", _("Length"), counts, _("The match ends after this many."))
    hint = _("The match ends when someone's score reaches this.")
    yield field("target", _("Score to reach"), amounts("target", words.targets, signed), hint)
    yield field("aids", _("Aids"), switch(), _("Hints, odds and the cards not yet seen."))
    clocks = amounts("clock", CLOCKS, seconds_text)
    yield field("clock", _("Turn clock"), clocks, _("How long a player may think."))
    paces = amounts("pace", PACES, seconds_text)
    yield field("pace", _("Pace"), paces, _("A pause that lets people follow each move."))
    dealing = {True: _("automatic"), False: _("on request")}
    yield field("auto_deal", _("Next deal"), dealing, _("What starts the next round."))
    hint = _("Opens each shuffle afterwards, to prove it fair. That uncovers every hand.")
    yield field("audit", _("Shuffle check"), switch(), hint)
    yield from (_option_row(m, settings, name, each) for name, each in options if each.told)
    yield field("phones", _("Phones"), switch(), _("Lets friends sit down by scanning a code."))
    hint = _("Lets friends with nothing installed sit down, using ssh.")
    yield field("guests", _("Guests"), switch(), hint)
    hint = _("Friends see this title in their list of rooms.")
    yield field("title", _("The room's title"), {}, hint)
    yield from setups.keeping(m, settings)


def _preset_row(m: InRoom, settings: Settings) -> Offer:
    game, options = settings.game, game_options(settings)

    def having(preset: str) -> Settings:
        return replace(settings, options=house_rules.under_preset(game, settings.options, preset))

    presets = {id: _(preset.label) for id, preset in words_for(game).presets.items()}
    preset = house_rules.preset_of(game, options) or _("own mix")
    hint = house_rules.summary(game, options)
    hint = hint or _("Pick how your family plays. Each rule has its own row further down.")
    row = _row(m, "preset", _("House rules"), preset, presets, having, hint)
    return replace(row, act=lambda typed: row.act(house_rules.preset_called(game, typed) or typed))


def _option_row(m: InRoom, settings: Settings, name: str, option: Option) -> Offer:
    def having(value: Any) -> Settings:
        changes = {name: value, **(option.brings(value) if option.brings else {})}
        return _resized(replace(settings, options={**settings.options, **changes}))

    def allowed(value: Any) -> bool:
        try:
            return bool(having(value))
        except msgspec.ValidationError:
            return False

    choices = {
        value: _(label) or number(int(value))
        for value, label in option.choices.items()
        if allowed(value)
    }
    value = getattr(game_options(settings), name)
    free = name in _free_options(settings.game)
    return _row(m, name, _(option.label), value, choices, having, _(option.help), free)


@cache
def _free_options(game: str) -> frozenset[str]:
    """Those whose type does not list its values."""
    hints = get_type_hints(GAMES[game].options_type)
    return frozenset(name for name, hint in hints.items() if {hint, *get_args(hint)} & {int, str})


def _row(
    m: InRoom,
    name: str,
    label: str,
    value: Any,
    choices: Mapping[Any, str],
    having: Callable[[Any], Settings],
    hint: str,
    free: bool = False,
) -> Offer:
    def change(new: Any) -> None:
        if new == value:
            m.tell(_("That is so already."))
        else:
            _change(m, partial(having, new), Use(f"set:{name}", str(new)))

    bar = "" if is_host(m.seen) else _("Only the host can do that.")
    return setting(m, f"set:{name}", label, value, choices, change, hint, bar, free=free)


def _change(m: InRoom, make: Callable[[], Settings], use: Use) -> None:
    if not (settings := _sound(m, make)):
        return
    if m.focus.panel == "settings":
        m.local[Draft] = Draft(settings)
    else:
        _configure(m, settings, use)


def _resized(settings: Settings) -> Settings:
    sizes = GAMES[settings.game].seats(game_options(settings))
    return replace(settings, seats=min(max(settings.seats, sizes[0]), sizes[-1]))


def _switched(m: InRoom, game: str) -> Settings:
    """Coming back to the game in play restores its options, so that looking costs no match."""
    room, usual = m.seen.room, default_settings(game)
    if game == room.settings.game:
        return room.settings
    changes = {"options": usual.options, "auto_deal": usual.auto_deal, "rounds": 0, "target": 0}
    return fitted(replace(current(m), game=game, **changes), len(people_seated(room)))


def _sound(m: InRoom, make: Callable[[], Settings]) -> Settings | None:
    """Checked as the room would, which hangs up on a number that is out of range."""
    people = len(people_seated(m.seen.room))
    try:
        settings = checked(msgspec.convert(msgspec.to_builtins(make()), Settings))
        if settings.bots == "none" and m.scene.practice:
            m.tell(_("Practice needs bots. For a table of people only, host a room."), "bad")
            return None
        if people <= settings.seats:
            return settings
        text = _("{people} people are seated, too many for {game} with {seats} seats.")
        text = text.format(people=people, game=game_title(settings.game), seats=settings.seats)
    except msgspec.ValidationError as error:
        cause = str(error).partition(" - at")[0]
        text = _("Those settings do not work: {cause}").format(cause=cause)
        text = _("That number is too large.") if "<=" in cause else text
    except IllegalAction as illegal:
        text = refusal_text(m.seen.game.name, illegal.refusal)
    m.tell(text, "bad")
    return None


def _consequence(m: InRoom, new: Settings) -> str:
    room, old = m.seen.room, m.seen.room.settings
    if room.phase in ("lobby", "over"):
        return ""
    if starts_afresh(room, new):
        return _("This starts a new match, with fresh scores.")
    if room.phase == "playing" and (old.seats, old.options) != (new.seats, new.options):
        return _("The change takes effect when this round ends.")
    return ""


def _configure(m: InRoom, new: Settings, use: Use, *, warned: bool = False) -> bool:
    """Whatever costs someone their seat or their score is asked about first."""
    room = m.seen.room
    shut = {True: room.settings.phones > new.phones, False: room.settings.guests > new.guests}
    people = (each for each in everyone(room) if not (each.bot or each.peer))
    old = ", ".join(each.name for each in lacking(room, new))
    if guests := ", ".join(each.name for each in people if shut[each.id in m.scene.phones]):
        cost = _("Guests will lose their connection: {names}.").format(names=guests)
    elif old:
        text = _("{names} would lose their place: these rules need a newer lanplay, or a browser.")
        cost = text.format(names=old)
    else:
        cost = "" if warned else _consequence(m, new)
    if cost and not (m.confirmed if guests or old else m.sure):
        m.ask(Question(_("Change the settings?"), cost, _("Apply"), _("Cancel")), use)
        return False
    m.local[Draft] = Draft(new, sent=True)
    m.send(Configure(new))
    return True


def switch_offer(m: InRoom) -> Offer:
    room, game = m.seen.room, next_game(current(m).game)
    label = _("Keep playing {game}") if game == room.settings.game else _("Play {game}")
    label = label.format(game=game_title(game))

    def switch_to(chosen: str) -> None:
        if chosen == current(m).game:
            m.tell(_("That is so already."))
        elif settings := _sound(m, partial(_switched, m, chosen if chosen in FOLDERS else game)):
            _configure(m, settings, Use("switch", chosen), warned=True)
            m.send(*[Deal()] * (room.phase == "over"))

    text = _("This match ends once no round is in play. Everyone stays seated.")
    ends_match = room.phase in ("playing", "between") and game != room.settings.game
    return Offer(
        "switch",
        label,
        switch_to,
        confirm=Question(_("Change game?"), text, label, _("Cancel")) if ends_match else None,
        help=_("Everyone stays seated."),
        choices=tuple(Choice(each, game_title(each)) for each in FOLDERS),
        choice=game,
    )


def rename_panel(m: InRoom) -> Panel:
    title = next(row for row in rows(m) if row.id == "set:title")
    return m.prompt(title.label, title.help, Entry(current(m).title, TITLE_CHARS), title.act)
