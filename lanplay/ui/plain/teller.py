"""Says what has changed in a viewer's model, and says each thing once."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

from lanplay.client import models as mo
from lanplay.client.offers import Offer, Use
from lanplay.client.panels import Panel
from lanplay.client.viewer import Viewer
from lanplay.i18n import _, language
from lanplay.ui.plain import pages
from lanplay.ui.plain.speech import aloud, block_lines, labelled, logged, sentence

NO_TURN = -1


class Heard(NamedTuple):
    """How far the telling had got when a line arrived."""

    stay: int = 0  # counts rooms, since every room numbers its turns alike
    turn: int = NO_TURN
    mine: bool = False


class Teller:
    def __init__(self, viewer: Viewer, clock: Callable[[], float], *, passing: bool) -> None:
        self._viewer, self._clock = viewer, clock
        self._passing = passing  # on the way to a table, so the menu would only be noise
        self._place: type | None = None
        self._said: dict[str, set[Hashable]] = {}  # by topic, all that still holds
        self._note = viewer.model.note
        self._logged = 0
        self._recent: set[str] = set()  # from the log, in this breath
        self._offers: tuple[mo.Model | None, list[Offer]] = None, []
        self.heard = Heard()
        self.count = 0  # of all the lines told
        self.rest: list[str] = []  # of a long reading

    @property
    def on_the_way(self) -> bool:
        """Whether what is typed now is meant for a page that has yet to come."""
        page, panel = self._viewer.model.page, self._viewer.model.panel
        arrived = panel.id != "connecting" if panel else not self._passing
        return isinstance(page, mo.HomeModel) and not arrived

    def offers(self) -> list[Offer]:
        """They are costly to list, and change only with the model."""
        if self._offers[0] is not self._viewer.model:
            self._offers = self._viewer.model, self._viewer.offers(self._clock())
        return self._offers[1]

    def news(self) -> Iterator[str]:
        """What has happened. It is asked after every change."""
        return self._counted(self._news())

    def prompts(self) -> Iterator[str]:
        """What is to be done now. It is asked once the changes have stopped coming."""
        return self._counted(self._prompts())

    def _counted(self, lines: Iterable[str]) -> Iterator[str]:
        for line in filter(None, lines):
            self.count += 1
            yield line

    def _news(self) -> Iterator[str]:
        model, page = self._viewer.model, self._viewer.model.page
        if (place := type(self._viewer.scene)) is not self._place:
            self._place, self._said, self._logged = place, {}, 0
            self.heard, self.rest = Heard(self.heard.stay + 1), []
        asks = model.panel and model.panel.id != "connecting"
        self._passing &= isinstance(page, mo.HomeModel | mo.WelcomeModel) and not asks
        yield from self._new(f"around {type(page)}", pages.surroundings(page))
        if isinstance(page, mo.RoomModel):
            for entry in page.log:
                if entry.id > self._logged:
                    self._logged = entry.id
                    self._recent.add(line := logged(entry))
                    yield line
        # That the coach is thinking is said only if it lasts until the next breath.
        if model.note.tone != "dim":
            yield self._new_note()

    def _new_note(self) -> str:
        before, self._note = self._note, self._viewer.model.note
        return "" if self._note is before else aloud(self._note)

    def _prompts(self) -> Iterator[str]:
        model, page = self._viewer.model, self._viewer.model.page
        if self._once("page", type(page), ["new"]):
            self.forget("standing", "turn", "list", "step", "remark", "hand")
        match page:
            case mo.RoomModel():
                yield from self._room(model, page)
            case mo.HistoryModel() | mo.ReplayModel():
                yield from self._past(page)
                due = [_("It is your turn at the table. Type leave to go back to it.")]
                mine = model.status.mine
                yield from self._once("turn", mine and model.turn, due * mine)
            case _ if not (self.on_the_way or model.panel):
                yield from self._new("standing", pages.standing(page))
        yield from self._panel(model.panel)
        yield from self._new("question", pages.question(model.question))
        yield self._new_note()
        self._recent.clear()

    def again(self) -> list[str]:
        """Where things stand."""
        model = self._viewer.model
        if model.question or model.panel:
            self.forget("question", "panel")
        else:
            self.forget("standing", "turn", "tip", "list")
        lines = list(self.prompts())
        if isinstance(model.page, mo.RoomModel) and model.page.phase == "playing":
            waiting = model.status.text or _("Waiting for the dealer.")
            lines += [sentence(waiting)] * (not (model.status.mine or model.page.trouble))
        return lines

    def forget(self, *topics: str) -> None:
        for topic in topics:
            self._said.pop(topic, None)

    def paged(self, lines: list[str]) -> Iterator[str]:
        """Speech cannot be skimmed. One line more is no longer than asking for it."""
        size = len(lines) if len(lines) <= pages.PAGE_LINES + 1 else pages.PAGE_LINES
        self.rest = lines[size:]
        yield from lines[:size]
        if self.rest:
            yield _("Type more to hear the rest.")

    def _room(self, model: mo.Model, page: mo.RoomModel) -> Iterator[str]:
        table, mine = page.table, model.status.mine
        settings = [
            sentence(labelled(offer.label, offer.value))
            for offer in self.offers()
            if offer.id.startswith("set:")
        ]
        known = not self._once("settings of", (table.game, language()), ["new"])
        changed = " ".join(self._new("settings", settings))
        if known and changed:
            yield _("The settings have changed.") + " " + changed
        yield from self._new("standing", pages.standing(page))
        if stage := None if page.lobby else table.stage:
            yield from self._once("stage", stage.title, [stage.sentence])
        chat = model.offer("say")
        unsent = chat and chat.value and _('Not sent: "{text}"').format(text=chat.value)
        yield from self._new("unsent", [unsent or ""])
        in_play = page.phase == "playing" and table.dealt and table.me is not None
        part = table.seats[table.me or 0].part
        in_play &= bool(part.backs or part.cards or part.out)  # or the cards are yet to come
        deal = (table.title, table.details[:1]) if in_play else None
        yield from self._once("hand", deal, self._hand() if in_play and not mine else [])
        if not model.answered:  # as by an early decision
            due = pages.turn(model, page) if mine else ()
            yield from self._once("turn", mine and model.turn, due)
        yield from self._new("tip", pages.guidance(model, page))
        self.heard = Heard(self.heard.stay, model.turn, mine)

    def _past(self, page: mo.HistoryModel | mo.ReplayModel) -> Iterator[str]:
        if isinstance(page, mo.HistoryModel):
            self.forget(f"around {mo.ReplayModel}")
            key = page.focus, tuple(tab.chosen for tab in page.tabs)
            if not self._viewer.model.panel:
                yield from self._once("list", key, pages.past_rounds(page))
            return
        marked, last = page.step in page.marks, page.step == page.steps - 1
        hand = page.in_words["hand"] if marked or not page.step else ()
        told = [*map(aloud, page.told), *(line for block in hand for line in block_lines(block))]
        yield from self._once("step", (page.eyes, page.table.details, page.step, page.steps), told)
        yield from self._new("remark", [aloud(page.remark)] if marked or last else [])

    def _hand(self) -> Iterator[str]:
        if panel := self._viewer.peek(Use("hand"), self._clock()).panel:
            yield from pages.panel_lines(panel)

    def _panel(self, panel: Panel | None) -> Iterator[str]:
        if panel is None:
            self.forget("panel")
            return
        lines, ending = pages.panel_lines(panel), list(filter(None, pages.panel_ending(panel)))
        heading = ""
        if panel.tabs or pages.asks(panel):
            title = labelled(panel.title, "".join(tab.label for tab in panel.tabs if tab.chosen))
            heading = sentence(title)
        if self._once("panel", panel.id if panel.pending else (heading, *lines, *ending), ["new"]):
            yield heading
            yield from self.paged(lines[-pages.PAGE_LINES :] if panel.from_end else lines)
            yield from ending

    def _new(self, topic: str, lines: Iterable[str]) -> list[str]:
        lines, before = list(lines), self._said.get(topic, set()) | self._recent
        self._said[topic] = set(lines)
        return [line for line in dict.fromkeys(lines) if line and line not in before]

    def _once(self, topic: str, key: Hashable, lines: Iterable[str]) -> list[str]:
        before, self._said[topic] = self._said.get(topic, ()), {key}
        return [] if key in before else list(filter(None, lines))
