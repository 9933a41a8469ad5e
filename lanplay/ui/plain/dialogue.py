"""Answers one typed line. The screen says each string, and carries out each Use before going on."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from engine.numbers import parse_whole
from lanplay.client import models as mo
from lanplay.client.offers import Offer, Use
from lanplay.client.viewer import Viewer
from lanplay.client.words import game_title
from lanplay.i18n import _
from lanplay.ui.plain import pages
from lanplay.ui.plain.commands import Mistake, command, find, folded, is_command, pick
from lanplay.ui.plain.speech import aloud, block_lines, labelled, offered, sentence
from lanplay.ui.plain.teller import NO_TURN, Heard, Teller
from lanplay.ui.plain.values import chosen, place

Reply: TypeAlias = Iterator[str | Use]

_NOT_OURS_TO_CLOSE = ("connecting", "code", "full", "invitation")  # closing one answers it


class Dialogue:
    def __init__(self, viewer: Viewer, teller: Teller, clock: Callable[[], float]) -> None:
        self._viewer, self._teller, self._clock = viewer, teller, clock
        self._reading: Use | None = None  # what opened the panel that was read last

    @property
    def _model(self) -> mo.Model:
        return self._viewer.model

    def hear(self, line: str, heard: Heard) -> Reply:
        """`heard` is how far the telling had got when the line arrived."""
        alike = (heard.stay, heard.mine) == (self._teller.heard.stay, self._model.status.mine)
        turn = heard.turn if alike else NO_TURN
        try:
            yield from self._answer(line, turn)
        except Mistake as mistake:
            yield aloud(str(mistake))
        yield from self._tell()
        if (panel := self._model.panel) and not pages.asks(panel):
            yield from self._close()

    def _tell(self) -> Iterator[str]:
        yield from self._teller.news()
        yield from self._teller.prompts()

    def _close(self) -> Reply:
        """A panel that stayed open would be read again as it changes, and take the commands."""
        if (panel := self._model.panel) and panel.id not in _NOT_OURS_TO_CLOSE:
            yield Use("close")

    def _answer(self, line: str, turn: int) -> Reply:
        model, page, panel, word = self._model, self._model.page, self._model.panel, folded(line)
        entry = panel.entry if panel and not model.question else None
        if word in ("quit", "exit"):
            yield Use("quit")
        elif (entry or isinstance(page, mo.WelcomeModel)) and word in ("help", "?"):
            yield from self._teller.again()
        elif isinstance(page, mo.WelcomeModel):
            self._teller.forget("standing")
            yield Use("name", line or page.suggestion)
        elif panel and entry:
            self._teller.forget("panel")
            if word in ("cancel", "no", "leave"):
                yield Use("close")
            elif line or entry.text:
                yield Use(panel.buttons[0].id, line or entry.text)
        elif own := self._own_command(word):
            yield from own
        elif line:
            yield from self._command(line.removeprefix("/"), turn)
        else:
            yield from self._close() if model.status.mine and not model.question else ()
            yield from self._teller.again()

    # The commands that only hear, and so are no offers

    def _own_command(self, word: str) -> Reply | None:
        match self._model.page, word:
            case page, "help" | "?":
                past = isinstance(page, mo.HistoryModel | mo.ReplayModel)
                offers = self._model.offers if past else self._teller.offers()
                return pages.commands(page, offers)
            case _, "more" if self._teller.rest:
                return self._teller.paged(self._teller.rest)
            case mo.HistoryModel() as page, "more" if page.focus + pages.PAGE_LINES < page.count:
                return iter([Use("focus", str(page.focus + pages.PAGE_LINES))])
            case _, "more":
                return iter([_("That is all.")])
            case mo.HomeModel() as page, "rooms":
                none = _("No room is nearby yet. You will hear when one opens.")
                return iter([*pages.rooms(page)] or [none])
            case mo.RoomModel() as page, "who" | "players" | "code":
                told: list[str | Use] = [*pages.whereabouts(page), sentence(page.place)]
                return filter(None, [*told, Use("seating")])
            case mo.ReplayModel() as page, "hand" | "cards" | "table" | "board":
                blocks = page.in_words["hand" if word in ("hand", "cards") else "table"]
                return (line for block in blocks for line in block_lines(block))
            case mo.ReplayModel() as page, "" | "next" | "all" if not self._model.panel:
                return self._steps(range(page.step + 1, page.steps), every=word == "all")
            case mo.ReplayModel() as page, "previous":
                return self._steps(range(page.step - 1, -1, -1), every=False)
        return None

    def _steps(self, steps: range, *, every: bool) -> Reply:
        """One with nothing to tell is passed over."""
        told = self._teller.count
        for step in steps:
            yield Use("step", str(step))
            yield from self._tell()
            if self._teller.count != told and not every and step != steps[-1]:
                return
        if steps.step > 0:
            yield _("That is the end of this round. Type list to choose another.")
        else:
            yield _("That is the start of this round.")

    # Offers

    def _command(self, line: str, turn: int) -> Reply:
        page, panel = self._model.page, self._model.panel
        first, _space, rest = line.partition(" ")
        if first.lower() == "page" and not isinstance(page, mo.HistoryModel):
            yield from [self._reading] if self._reading and not panel else []
            yield from self._turn_to(rest)
            return
        leaving = first.lower() == "leave" and panel and panel.id not in _NOT_OURS_TO_CLOSE
        found = find(line, panel.buttons) if panel and not leaving else None
        if not found or (found[1] and not (found[0][0].arg or found[0][0].choices)):
            yield from () if self._model.question else self._close()
            found = find(line, self._teller.offers())
        if early := not found and first.lower() == "early":
            found = find(rest, self._teller.offers())
        if found and (found[0][0].id == "hint" or not found[0][0].move):
            yield from self._take(*found)
        elif not found and first.lower() == "set":
            names = (each.id.partition(":")[2] for each in self._teller.offers() if ":" in each.id)
            told = _("Add a setting and its value. The settings are: {names}.")
            yield told.format(names=", ".join(map(command, names)))
        elif not found and is_command(line):
            yield _("That is not open to you now. Type help to hear what is.")
        elif not isinstance(page, mo.RoomModel):
            yield _("That is not a command here. Type help to hear them.")
        else:
            offer, rest = (found[0][0], found[1]) if found else (None, line)
            early = bool(offer and (early or offer.id.startswith("early_")))
            yield from self._move(page, None if rest else offer, line, turn, early=early)

    def _move(
        self, page: mo.RoomModel, offer: Offer | None, line: str, turn: int, *, early: bool
    ) -> Reply:
        """Out of turn, only what is called early is kept for later."""
        if not (self._model.status.mine or early):
            yield pages.not_played(page)
        elif turn != self._model.turn:
            yield _("Not played: you typed that before this turn was read out. Type it again.")
        elif offer and (offer.enabled or not self._model.status.mine):
            yield from self._use(offer, Use(offer.id, "", turn, sure=True))
        else:
            yield Use("move", line, turn, sure=True)

    def _take(self, alike: list[Offer], typed: str) -> Reply:
        page, offers = self._model.page, self._teller.offers()
        self._teller.forget("panel")
        if alike[0].id in ("name", "invite_player") and not typed:
            alike = [each for each in offers if each.id in ("rename", "invite")][:1]
        if alike[0].id == "rules" and isinstance(page, mo.HomeModel):
            game, _space, typed = typed.partition(" ")
            games = [((game_title(each[0].arg),), each[0].arg) for each in page.games]
            yield from self._read(Use("rules", pick(game, games)), typed)
            return
        if (
            isinstance(page, mo.HistoryModel)
            and alike[0].id in ("export", "ledger")
            and typed.isdecimal()
        ):
            yield Use("focus", place(typed, page.count))
            typed = ""
        offer, value = chosen(alike, typed, page, offers)
        opening = Use(offer.id, offer.arg)
        if not self._model.panel and self._viewer.peek(opening, self._clock()).panel:
            yield from self._read(opening, "" if offer.arg else typed)
            return
        sure = bool(value) or not offer.choices
        if sure and offer.enabled and offer.confirm and offer.confirm.text:
            yield aloud(offer.confirm.text)
        yield from self._use(offer, Use(offer.id, value, self._model.turn, sure))

    def _read(self, opening: Use, typed: str) -> Reply:
        """After a panel's command comes its entry, a tab, a page, or how many of its last lines."""
        self._reading = opening
        yield opening
        panel, count = self._model.panel, parse_whole(typed)
        if not (panel and typed):
            return
        if panel.entry:
            yield Use(panel.buttons[0].id, typed)
        elif panel.tabs and not (panel.from_end and count):
            yield from self._turn_to(typed)
        elif panel.id == "export_which":
            yield from self._take([*panel.buttons[:-1]], typed)
        elif count:
            yield from [Use("tab", panel.tabs[-1].arg)] if panel.tabs else []
            lines = pages.panel_lines(self._model.panel or panel)
            start = min(count - 1, (len(lines) - 1) // pages.PAGE_LINES) * pages.PAGE_LINES
            yield from lines[-count:] if panel.from_end else self._teller.paged(lines[start:])
            yield Use("close")

    def _turn_to(self, typed: str) -> Reply:
        panel = self._model.panel
        self._teller.forget("panel")
        try:
            if not (panel and panel.tabs):
                raise Mistake(_("That is all."))
            yield Use("tab", pick(typed, [((tab.label, tab.arg), tab.arg) for tab in panel.tabs]))
        except Mistake:
            yield from self._close()
            raise

    def _use(self, offer: Offer, use: Use) -> Reply:
        """Silence would leave a listener guessing, so whatever has no news of its own is echoed."""
        primary = {each.id for each in self._teller.offers() if each.primary}
        told = self._teller.count
        yield use
        yield from [Use("hand")] if offer.id == "sort" else []
        yield from self._tell()
        offers = self._teller.offers()
        now = {(each.id, each.arg): each for each in offers}.get((offer.id, offer.arg), offer)
        if offer.id == "hint" and self._model.turn == use.turn:
            yield from (offered(o) for o in offers if o.move and o.primary and o.id not in primary)
        elif offer.id.startswith("prefer:"):
            yield sentence(labelled(now.label, now.value))
        elif now.chosen != offer.chosen and not self._model.note:
            yield sentence(labelled(now.label, _("on") if now.chosen else _("off")))
        elif self._teller.count == told and not (offer.move and self._model.status.mine):
            yield _("Done.")
