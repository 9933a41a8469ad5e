"""One viewer at one instant: what is known, their own state, and what they are about to send."""

from collections.abc import Callable
from copy import copy
from math import ceil
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct, field

from lanplay.client.offers import Offer, Question, Use
from lanplay.client.panels import Entry, Panel
from lanplay.client.scenes import Answer, Effect, Errand, RoomScene, Scene
from lanplay.client.text import NOTHING, Line, Tone, literal
from lanplay.i18n import _
from protocol.messages import Act, Refused
from protocol.seen import Seen

T = TypeVar("T")
SceneT = TypeVar("SceneT", bound=Scene, covariant=True)

Local: TypeAlias = dict[type, Any]
"""A viewer's own state, in parts. Each module owns one: a Struct whose values are immutable."""


class Focus(Struct):
    """What has the player's attention."""

    note: Line = NOTHING
    panel: str = ""
    tab: str = ""
    asking: tuple[Question, Use] | None = None
    shelf: Any = None  # of past rounds, while they are browsed


class Memory(Struct):
    scene: Any = None  # the last that was reacted to
    seed: int = 0  # for chance that nobody else can predict
    answered: int | None = None  # the turn for which a move is on its way
    teachers_pause: bool = False  # any pause is for a lesson, and is not shown
    asked: dict[str, object] = {}  # the key of the latest errand, by topic
    cache: dict[str, tuple[object, Any]] = field(default_factory=dict)  # shared by all copies


class Moment(Generic[SceneT]):
    """It works on a copy of `local`, so `present` and `react` change nothing they are given."""

    def __init__(self, scene: SceneT, local: Local, now: float) -> None:
        self.scene, self.now = scene, now
        self.local: Local = {kind: copy(part) for kind, part in local.items()}
        self.effects: list[Effect] = []
        self.wake_at: float | None = None
        self.sure = False  # the offer that is acting has been confirmed
        self.confirmed = False  # and that by a yes to its question, not by being typed out
        self.moved = False  # a move was made, or prepared
        self.focus, self.memory = self.state(Focus), self.state(Memory)

    def state(self, kind: type[T]) -> T:
        if kind not in self.local:
            self.local[kind] = kind()
        part: T = self.local[kind]
        return part

    def cached(self, topic: str, key: object, work: Callable[[], T]) -> T:
        cache = self.memory.cache
        if topic not in cache or cache[topic][0] != key:
            cache[topic] = key, work()
        value: T = cache[topic][1]
        return value

    def wake(self, at: float) -> None:
        """While presenting: ask for a tick."""
        if at > self.now:
            self.wake_at = min(at, self.wake_at or at)

    def seconds_until(self, deadline: float) -> int:
        """Rounded up, with a tick when the number changes."""
        seconds = max(0, ceil(deadline - self.now))
        self.wake(deadline - max(0, seconds - 1))
        return seconds

    # A room

    @property
    def seen(self: "Moment[RoomScene]") -> Seen:
        return self.scene.seen

    @property
    def before(self: "Moment[RoomScene]") -> Seen | None:
        """While updating: what was seen at the last update. None on arrival."""
        return self.memory.scene.seen if self.memory.scene else None

    @property
    def new_refusal(self: "Moment[RoomScene]") -> Refused | None:
        known = self.before and self.before.refused is self.seen.refused
        return None if known else self.seen.refused

    def play(self: "Moment[RoomScene]", action: Any) -> None:
        """Send a move, at most once a turn."""
        if self.memory.answered != self.seen.turn:
            self.memory.answered = self.seen.turn
            self.send(Act(self.seen.turn, self.seen.game.spell(action)))

    # What an offer may do

    def send(self, *effects: Effect) -> None:
        self.effects += effects

    def sends(self, *effects: Effect) -> Callable[[str], None]:
        return lambda _value: self.send(*effects)

    def open(self, panel: str, tab: str = "") -> None:
        self.focus.panel, self.focus.tab = panel, tab

    def opens(self, panel: str) -> Callable[[str], None]:
        """The value is the tab to open on."""
        return lambda tab: self.open(panel, tab)

    def tell(self, note: Line | str, tone: Tone = "plain") -> None:
        self.focus.note = literal(note, tone) if isinstance(note, str) else copy(note)

    def ask(self, question: Question, use: Use) -> None:
        """After a yes, `use` is taken as sure."""
        self.focus.asking = question, use

    # Parts of panels

    def closing(self, act: Callable[[str], object]) -> Callable[[str], None]:
        def close_and_act(value: str) -> None:
            self.open("")
            act(value)

        return close_and_act

    def closer(self, label: str) -> Offer:
        return Offer("close", label, lambda _value: self.open(""))

    def tabs(self, titles: dict[str, str], first: str = "") -> tuple[str, tuple[Offer, ...]]:
        """The tab that is open, and an offer for each."""
        tab = self.focus.tab if self.focus.tab in titles else first or next(iter(titles))
        turn = self.opens(self.focus.panel)
        offers = (Offer("tab", text, turn, arg=id, chosen=id == tab) for id, text in titles.items())
        return tab, tuple(offers)

    def prompt(self, title: str, text: str, entry: Entry, act: Callable[[str], object]) -> Panel:
        def submit(typed: str) -> None:
            if typed := typed.strip()[: entry.limit]:
                self.closing(act)(typed)

        buttons = Offer("ok", _("OK"), submit, primary=True), self.closer(_("Cancel"))
        return Panel(self.focus.panel, title, (literal(text),), buttons=buttons, entry=entry)

    # Slow work, which the session does elsewhere

    def request(self, errand: Errand) -> None:
        """Asking again for the same changes nothing."""
        if self.memory.asked.get(errand.topic) != errand.key:
            self.memory.asked = {**self.memory.asked, errand.topic: errand.key}
            self.send(errand)

    def answer(self, topic: str, key: object) -> Answer | None:
        answer = self.scene.answers.get(topic)
        return answer if answer and answer.key == key else None


InRoom: TypeAlias = Moment[RoomScene]
