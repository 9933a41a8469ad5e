"""Outside a room: who you are, and where to play."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from lanplay.client import scenes as s
from lanplay.client.catalog import FOLDERS
from lanplay.client.help import help_panel
from lanplay.client.history import history_offer
from lanplay.client.missions import missions_summary
from lanplay.client.models import HomeModel, WelcomeModel
from lanplay.client.moment import Moment
from lanplay.client.offers import Offer
from lanplay.client.panels import Entry, Panel
from lanplay.client.preferences import preference_rows, preferences_offer, preferences_panel
from lanplay.client.text import literal
from lanplay.client.words import game_title, words_for
from lanplay.i18n import _
from lanplay.net.nearby import Invitation, NearbyRoom
from protocol.messages import VERSION, RoomState
from protocol.text import NAME_CHARS, clean

AtHome: TypeAlias = Moment[s.HomeScene]

WAYS_BACK = 2
TYPED_CHARS = 80
_UNASKED = ("connecting", "code", "full", "invitation")


class Home(Struct):
    numbers: dict[str, int] = {}  # by room
    answered: s.HomeScene | None = None  # its question is not asked again
    rules_of: str = ""


def update(m: AtHome) -> None:
    """The scene's question waits for any panel that the player opened."""
    scene, home = m.scene, m.state(Home)
    home.numbers = _numbered(home.numbers, [room.id for room in scene.rooms])
    if m.focus.panel in ("", *_UNASKED) and not m.focus.shelf:
        joining = {None: "connecting", "code": "code", "watch": "full"}[scene.needs]
        due = joining if scene.joining else "invitation" if scene.invitation else ""
        m.open("" if scene is home.answered else due)


def _numbered(numbers: dict[str, int], ids: list[str]) -> dict[str, int]:
    """A vanished room's number is given to another only once the digits have run out."""
    fits = len(numbers.keys() | ids) < 10
    kept = {id: number for id, number in numbers.items() if fits or id in ids}
    free = (number for number in count(1) if number not in kept.values())
    return kept | {id: next(free) for id in ids if id not in kept}


def page(m: AtHome) -> HomeModel | WelcomeModel:
    scene = m.scene
    if scene.asking_name:
        return WelcomeModel(scene.name, scene.message)
    return HomeModel(
        scene.name,
        _ways_back(m),
        tuple(_game_offers(m, game) for game in FOLDERS),
        _rooms(m),
        missions_summary(scene.archive.missions()) if scene.archive else "",
        "" if scene.joining else scene.message,
    )


def offers(m: AtHome) -> Iterator[Offer]:
    yield Offer("name", _("Continue"), partial(_rename, m), value=m.scene.name)
    if m.scene.asking_name:
        return
    hint = _("For a room that is not listed. The host's screen shows its address.")
    yield Offer("join_by", _("Join by title or address"), m.opens("join_by"), help=hint)
    yield Offer("rename", _("change name"), m.opens("rename"))
    yield Offer("rules", _("Rules"), partial(_read_rules, m))
    yield preferences_offer(m)
    if m.scene.archive:
        yield Offer("standings", _("Leaderboard"), m.opens("standings"))
        yield history_offer(m)


def commands(m: AtHome) -> Iterator[Offer]:
    if m.scene.asking_name:
        return
    yield from _ways_back(m)
    yield from (offer for game in FOLDERS for offer in _game_offers(m, game))
    yield from (offer for room in _rooms(m) for offer in (room, *room.actions))
    yield Offer("join", _("Join a room"), partial(_join_typed, m, watch=False))
    yield Offer("watch", _("Watch"), partial(_join_typed, m, watch=True))
    yield from preference_rows(m)


def panel(m: AtHome) -> Panel | None:
    scene = m.scene
    match m.focus.panel:
        case "preferences":
            return preferences_panel(m)
        case "standings":
            from lanplay.client.leaderboard import leaderboard_panel

            return leaderboard_panel(m)
        case "help":
            return help_panel(m, m.state(Home).rules_of)
        case "rules":
            games = (Offer("rules", game_title(g), partial(_read_rules, m), arg=g) for g in FOLDERS)
            return Panel("rules", _("Rules"), (literal(_("Which game?")),), buttons=tuple(games))
        case "rename":
            text, entry = _("What should friends call you?"), Entry(scene.name, NAME_CHARS)
            return m.prompt(_("Your name"), text, entry, partial(_rename, m))
        case "join_by":
            text = _("Type the room's title, or the address on the host's screen.")
            join = partial(_join_typed, m, watch=False)
            return m.prompt(_("Join a room"), text, Entry("", TYPED_CHARS), join)
    if scene.joining:
        return _about_joining(m, scene.joining)
    return _invitation(m, scene.invitation) if scene.invitation else None


def _rename(m: AtHome, typed: str) -> None:
    if name := clean(typed, NAME_CHARS):
        m.send(s.Rename(name))


def _read_rules(m: AtHome, game: str) -> None:
    m.state(Home).rules_of = game
    m.open("help" if game in FOLDERS else "rules")


def _join_typed(m: AtHome, typed: str, *, watch: bool) -> None:
    if typed.isdecimal() and typed in map(str, m.state(Home).numbers.values()):
        m.tell(_("That room has closed."), "bad")
    elif typed:
        m.send(s.Join(typed, watch=watch))
    elif len(m.scene.rooms) == 1:
        m.send(s.Join(m.scene.rooms[0], watch=watch))
    else:
        m.tell(_("Choose a room by its number, title or address."))


def _ways_back(m: AtHome) -> tuple[Offer, ...]:
    def offer(room: RoomState) -> Offer:
        game = room.settings.game
        if room.port is None:
            label, facts = _("Resume practice: {game}").format(game=game_title(game)), []
        else:
            label = _("Go back to {room}").format(room=room.settings.title)
            facts = [game_title(game)]
        facts += [words_for(game).rounds.count(room.settled)] if room.settled else []
        hint = _("This table was interrupted. Go on from where it stood.")
        go = m.sends(s.GoBack(room.id))
        return Offer("go_back", label, go, help=hint, arg=room.id, value=" · ".join(facts))

    return tuple(map(offer, m.scene.interrupted[:WAYS_BACK]))


def _game_offers(m: AtHome, game: str) -> tuple[Offer, ...]:
    def offer(id: str, label: str, hint: str, effect: s.Effect) -> Offer:
        label, hint = label.format(game=game_title(game)), f"{hint} {_(words_for(game).blurb)}"
        return Offer(id, label, m.sends(effect), help=hint, arg=game)

    guided, host = s.Practise(game, guided=True), s.HostRoom(game)
    return (
        offer("practise", _("Practise {game}"), _("Play against bots."), s.Practise(game)),
        offer("host", _("Host {game}"), _("Open a room for friends on this network."), host),
        offer("learn", _("Learn {game}"), _("Play a first round with a guide."), guided),
    )


def _rooms(m: AtHome) -> tuple[Offer, ...]:
    numbers = m.state(Home).numbers
    rooms = sorted(m.scene.rooms, key=lambda room: numbers[room.id])
    return tuple(_room(m, room, str(numbers[room.id])) for room in rooms)


def _room(m: AtHome, room: NearbyRoom, number: str) -> Offer:
    hint = _("Hosted by {host}.").format(host=room.host)
    if not room.reachable:
        state = _("unreachable")
        hint = _("This room is announced but does not answer. A firewall may be in the way.")
    elif room.version != VERSION:
        state = _("another version")
    else:
        state = _("playing") if room.playing else _("waiting")
    return Offer(
        "join",
        room.title,
        m.sends(s.Join(room)),
        help=hint,
        arg=number,
        value=f"{game_title(room.game)} · {room.players}/{room.seats} · {state}",
        primary=room.reachable,
        actions=(Offer("watch", _("Watch"), m.sends(s.Join(room, watch=True)), arg=number),),
    )


def _answer(m: AtHome, effect: s.Effect) -> None:
    m.state(Home).answered = m.scene
    m.send(effect)


def _about_joining(m: AtHome, join: s.Join) -> Panel:
    title = join.where if isinstance(join.where, str) else join.where.title
    cancel = Offer("close", _("Cancel"), lambda _value: _answer(m, s.CancelJoin()))
    match m.scene.needs:
        case "code":
            text = m.scene.message or _("Type the room's code. It is on the host's screen.")
            entry = Entry("", TYPED_CHARS)
            asked = m.prompt(title, text, entry, lambda code: _answer(m, replace(join, code=code)))
            return replace(asked, buttons=(asked.buttons[0], cancel))
        case "watch":
            watch = Offer("accept", _("Watch"), lambda _v: _answer(m, replace(join, watch=True)))
            text = _("Every seat is taken. You can watch.")
            return Panel("full", title, (literal(text),), buttons=(watch, cancel))
        case None:
            return Panel("connecting", title, (literal(_("Connecting…")),), buttons=(cancel,))


def _invitation(m: AtHome, invitation: Invitation) -> Panel:
    room, text = invitation.room, _("{host} invites you to play {game} in “{room}”.")
    text = text.format(host=room.host, game=game_title(room.game), room=room.title)
    buttons = (
        Offer("accept", _("Sit down"), lambda _value: _answer(m, s.AnswerInvitation(True))),
        Offer("close", _("No, thanks"), lambda _value: _answer(m, s.AnswerInvitation(False))),
    )
    return Panel("invitation", _("An invitation"), (literal(text),), buttons=buttons)
