"""Before the first deal: how to get in, who is here, and what will be played."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from lanplay.client.models import Fact, Lobby, Model, RoomModel
from lanplay.client.offers import Offer
from lanplay.client.text import literal
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, Span, cut, shorten, width_of, wrap_spans
from lanplay.ui.terminal.kit.keys import Hints, UseOffer
from lanplay.ui.terminal.kit.menu import Menu, Row
from lanplay.ui.terminal.kit.page import Page
from lanplay.ui.terminal.kit.qr import fitted
from lanplay.ui.terminal.kit.spans import spans
from lanplay.ui.terminal.kit.table import draw_felt
from lanplay.ui.terminal.room.banner import banner
from lanplay.ui.terminal.room.frame import draw_step
from lanplay.ui.terminal.room.side import draw_talk

CHAT_ROWS = 3
FEWEST_SETTINGS = 3  # in sight at once
NARROWEST, TWO_COLUMNS = 40, 76  # widths beside a QR code
_KEYS = {"seating": "s", "rename": "t", "switch": "g", "leave": "escape"}


class LobbyView(Page[RoomModel]):
    _lobby: Lobby

    def __init__(self, use: UseOffer) -> None:
        super().__init__(use)
        self.menu = Menu(use)
        self._first_nearby = 0

    def update(self, model: Model) -> None:
        super().update(model)
        assert self.page.lobby
        self._lobby = self.page.lobby
        self.menu.rows = [Row(offer) for offer in self._lobby.settings]

    def key(self, key: str) -> None:
        if not self.menu.takes(key) and (offer := self.offered(_KEYS, key)):
            self.take(offer)
        else:
            self.menu.key(key)

    def footer(self) -> Hints:
        if self.model.offer("switch"):
            hints = [("←→", _("change")), ("s", _("seats")), ("g", _("game"))]
        else:
            hints = [("e", _("react"))]
        hints += [("@", _("phones"))] if self.model.offer("phones") else []
        hints += [("t", _("rename"))] if self.model.offer("rename") else []
        return [("↑↓", _("move")), *hints, ("=", _("scores")), ("c-c", _("leave"))]

    def draw(self, canvas: Canvas) -> None:
        link, area = self.page.link, canvas.area.inset(1, 1)
        area = area.centred(min(area.width, 138 if link else 100), min(area.height - 1, 28))
        body = area.rows(0, area.height - 3 - bool(link))
        beside = body._replace(width=body.width - NARROWEST - 1)
        if code := link and fitted(link, beside, ascii=canvas.look.ascii):
            code.draw(canvas, body.right - code.width, body.y)
            canvas.region(Rect(body.right - code.width, body.y, code.width, code.height), "@")
            body = body._replace(width=body.width - code.width - 1)
        if code and body.width < TWO_COLUMNS:
            self._draw_stacked(canvas, body)
        else:
            self._draw_side_by_side(canvas, body)
        foot = area.inset(1, 0).rows(area.height - 3, 2)
        at_the_top = self.menu.focused is self.menu.rows[0]
        rules = literal(self._lobby.house_rules * at_the_top, "accent")
        told = self.model.note or rules or literal(self.menu.help, "dim")
        said = wrap_spans(spans(told), foot.width)
        if link:
            label = _("Scan to sit down, or open") if code else _("On a phone, open")
            line = cut([(f"{label} ", "dim"), (link.url, "accent")], area.width)
            canvas.put_right(area.right, body.bottom, line)
            advice = _("If the page does not load, stay on this Wi-Fi or turn mobile data off.")
            said += [[]] * (not said) + [[(advice, "dim")]]
        canvas.put_lines(foot, said)
        if self.page.step:
            draw_step(canvas, foot.rows(2), self.page.step)

    def _draw_side_by_side(self, canvas: Canvas, body: Rect) -> None:
        lobby, seats = self._lobby, len(self._lobby.seats)
        top = _draw_way_in(canvas, body, lobby.way_in)
        left = Rect(body.x, body.y + top, body.width * 9 // 20, body.height - top)
        right = Rect(left.right + 1, left.y, body.width - left.width - 1, left.height)
        if lobby.nearby is not None and seats + 4 <= left.height:
            _draw_seats(canvas, left.rows(0, seats + 2), lobby.seats)
            above = min(seats + 2, left.height - 3)  # they may share an edge
            self._draw_nearby(canvas, left.rows(above, left.height - above), lobby.nearby)
        else:
            _draw_seats(canvas, left, lobby.seats)
        settings = draw_talk(canvas, right, self.page, max(CHAT_ROWS, right.height - 14))
        canvas.box(settings, title=_("Settings"))
        self.menu.draw(canvas, settings.inset(1, 1), self.menu.rows)

    def _draw_stacked(self, canvas: Canvas, body: Rect) -> None:
        """The boxes share their edges, and the settings scroll in what the others leave."""
        lobby = self._lobby
        facts = (fact for fact in lobby.way_in if fact.id != "host_key")  # it is in the menu too
        told = [line for fact in facts for line in _folded(fact, body.width - 2)]
        canvas.fill(body.rows(0, len(told)), "felt")
        canvas.put_lines(body.inset(1, 0), told)
        rest = body.rows(len(told), body.height - len(told))
        seats, nearby = len(lobby.seats), min(len(lobby.nearby or ()), 2)
        talk = CHAT_ROWS if any(entry.kind == "chat" for entry in self.page.log) else 0
        spare = rest.height - FEWEST_SETTINGS - 3 - bool(talk)  # for seats, chat and those nearby
        columns = min(3, ceil(seats / max(2, min(spare - talk - 2 * nearby, rest.height // 3))))
        rows = ceil(seats / columns)
        nearby = max(0, min(nearby, spare - rows - bool(talk) - 1))
        below = nearby + bool(nearby)
        _draw_seats(canvas, rest.rows(0, rows + 2), lobby.seats)
        box = rest.rows(rows + 1, rest.height - rows - 1 - below)
        canvas.box(box, title=_("Settings"))
        above = draw_talk(canvas, box, self.page, max(1, min(talk, spare - rows - below)))
        settings = box.rows(0, min(box.height, above.height + 1))
        self.menu.draw(canvas, settings.inset(1, 1), self.menu.rows)
        if lobby.nearby and nearby:
            self._draw_nearby(canvas, box.rows(box.height - 1, nearby + 2), lobby.nearby)
        for y in {box.y, settings.bottom - 1, box.bottom - 1} - {rest.bottom - 1}:
            canvas.put(box.x, y, "├", "edge")
            canvas.put(box.right - 1, y, "┤", "edge")

    def _draw_nearby(self, canvas: Canvas, box: Rect, nearby: Sequence[Offer]) -> None:
        canvas.box(box, title=_("Players nearby"))
        inside = box.inset(2, 1)
        first = self._first_nearby if self._first_nearby < len(nearby) else 0
        shown = nearby[first:][: min(inside.height, 9)]
        for place, offer in enumerate(shown):
            line, key = inside.rows(place), str(place + 1)
            _draw_entry(canvas, line, (key, "key"), (offer.label, "plain"), offer.value)
            canvas.region(line, partial(self.take, offer))
            if not self.menu.takes(key):
                canvas.keys[key] = partial(self.take, offer)
        if len(shown) < len(nearby):
            canvas.button(inside.x, inside.bottom, "m", _("more"))
        if len(shown) < len(nearby) and not self.menu.field:
            canvas.keys["m"] = partial(self._list_from, first + len(shown))
        if not nearby:
            canvas.put_wrapped(inside, _("Friends with lanplay open appear here."), "dim")

    def _list_from(self, first: int) -> None:
        self._first_nearby = first


def _draw_way_in(canvas: Canvas, area: Rect, facts: Sequence[Fact]) -> int:
    """On the felt, with what guests need under it. Returns the rows taken."""
    cloth = draw_felt(canvas, area.rows(0, 5)).inset(2, 0)
    if facts[0].id == "practice":
        canvas.centre(cloth, cloth.y, facts[0].label, "accent")
        canvas.centre(cloth, cloth.y + 2, facts[0].value)
        return 5
    told = {fact.id: _told(fact) for fact in facts}
    under = [told.pop(id) for id in ("ssh", "password", "host_key", "no_guests") if id in told]
    for y, line in enumerate(under, area.y + 5):
        canvas.centre(area, y, line)
    lines = list(told.values())
    code = next((fact.value for fact in facts if fact.id == "code"), "")
    large = [] if canvas.look.ascii else banner(code)
    if large and (taken := len(large[0]) + 3) + max(map(width_of, lines[1:])) <= cloth.width:
        canvas.put_lines(cloth, large, "accent")
        cloth = cloth._replace(x=cloth.x + taken, width=cloth.width - taken)
    canvas.put_lines(cloth, lines)
    return 5 + len(under)


def _folded(fact: Fact, width: int) -> list[list[Span]]:
    """What is to be typed stays in one piece, if it can."""
    told = _told(fact)
    if width_of(told) <= width:
        return [told]
    return [line for part in told for line in wrap_spans([part], width) if width_of(line)]


def _told(fact: Fact) -> list[Span]:
    secret = fact.id in ("code", "return_code", "password")
    label: Span = f"{fact.label} ", "bad" if fact.id == "locked" else "dim"
    return [label, (fact.value, "accent" if secret else "strong")]


def _draw_seats(canvas: Canvas, box: Rect, seats: Sequence[Fact]) -> None:
    canvas.box(box, title=_("Seats"))
    canvas.region(box, "s")
    inside = box.inset(2, 1)
    columns = ceil(len(seats) / inside.height)
    step = (inside.width + 1) // columns
    for place, seat in enumerate(seats):
        column, row = divmod(place, inside.height)
        line = Rect(inside.x + column * step, inside.y + row, step - 1, 1)
        name: Span = (seat.label, "dim" if seat.id == "bot" else "strong")
        role = seat.value if columns == 1 else ""
        _draw_entry(canvas, line, (str(place + 1), "dim"), name, role)


def _draw_entry(canvas: Canvas, line: Rect, number: Span, name: Span, note: str) -> None:
    x = canvas.put(line.x, line.y, [number]) + 2
    edge = canvas.put_right(line.right, line.y, shorten(note, line.width - 12), "dim")
    canvas.put(x, line.y, shorten(name[0], edge - x - 1), name[1])
