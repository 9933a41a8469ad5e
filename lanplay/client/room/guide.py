"""The guided round: each rule is explained when it first matters. In practice, the table waits."""

from collections.abc import Iterator

from msgspec import Struct

from lanplay.client import coach
from lanplay.client.game import Teaching, aids_bar, table_for
from lanplay.client.models import Lesson, Tip
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.text import say
from lanplay.i18n import _
from protocol.messages import Act, Pause


class Guide(Struct):
    game: str = ""  # that is being taught
    taught: frozenset[str] = frozenset()
    reading: Teaching | None = None
    holding: bool = False  # the table, paused


def update(m: InRoom) -> None:
    guide, seen = m.state(Guide), m.seen
    if m.before is None and m.scene.guided:
        guide.game = seen.game.name
    if guide.game != seen.game.name or aids_bar(seen):
        guide.game, guide.reading = "", None
    played = any(isinstance(effect, Act) for effect in m.effects)
    if m.moved or played:
        _read(guide)
    elif guide.game and not guide.reading and seen.room.phase != "lobby":
        if seen.my_turn:
            coach.consult(m)
        lessons = table_for(seen).lessons(m, coach.advice(m))
        guide.reading = next((each for each in lessons if each.topic not in guide.taught), None)
    if guide.holding != (hold := bool(guide.reading) and m.scene.practice):
        guide.holding, m.memory.teachers_pause = hold, True
        m.effects.insert(len(m.effects) if hold else 0, Pause(hold))


def _read(guide: Guide) -> None:
    if guide.reading:
        guide.taught |= {guide.reading.topic}
        guide.game = "" if guide.reading.last else guide.game
        guide.reading = None


def offers(m: InRoom) -> Iterator[Offer]:
    guide = m.state(Guide)

    def teach(game: str) -> None:
        guide.game, guide.taught, guide.reading = game, frozenset(), None

    if guide.reading:
        label = _("Play on") if guide.reading.last else _("Go on")
        yield Offer("go_on", label, lambda _value: _read(guide), primary=True)
    if guide.game and not (guide.reading and guide.reading.last):
        yield Offer("skip_lessons", _("Skip lessons"), lambda _value: teach(""))
    elif not guide.game and m.seen.seat is not None:
        label, hint = _("Teach me as I play"), _("Each rule is explained when it first matters.")
        yield Offer("teach", label, lambda _v: teach(m.seen.game.name), aids_bar(m.seen), help=hint)


def lesson(m: InRoom) -> Lesson | None:
    reading = m.state(Guide).reading
    return reading.lesson if reading else None


def tip(m: InRoom) -> Tip | None:
    guide, seen = m.state(Guide), m.seen
    if not guide.game or guide.reading or seen.frozen:
        return None
    if advice := coach.advice(m):
        return table_for(seen).tip(m, advice)
    if seen.my_turn:
        return Tip(coach.thinking_line())
    if seen.room.phase == "between" and m.scene.practice:
        return Tip(say(_("Ready when you are.")), say(_("{@deal:Deal the cards}")))
    return None
