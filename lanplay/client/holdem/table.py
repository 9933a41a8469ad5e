"""Hold'em behind the interface that every game's table shares."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from engine.bots import Advice
from engine.game import Event, Seat
from engine.holdem.view import Acted, Action, View
from lanplay.client.game import GameTable, Teaching
from lanplay.client.holdem import felt, lessons, moves, odds, seats, spoken
from lanplay.client.models import Felt, Part, Tip
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.panels import Panel
from lanplay.client.text import Line, say
from lanplay.i18n import N_, _, ngettext
from protocol.seen import Seen

_STREETS = {0: N_("pre-flop"), 3: N_("flop"), 4: N_("turn"), 5: N_("river")}


class HoldemTable(GameTable):
    def update(self, m: InRoom) -> None:
        moves.update(m)
        odds.update(m)

    def offers(self, m: InRoom) -> Iterator[Offer]:
        yield from moves.offers(m)
        if m.seen.seat is not None:
            yield from (odds.offer(m), felt.hide_offer(m))

    def submit(self, m: InRoom, action: Action) -> None:
        moves.submit(m, action)

    def take_hint(self, m: InRoom, advice: Advice) -> None:
        m.state(moves.Betting).hinted = m.seen.turn, advice.action.to

    def felt(self, m: InRoom) -> Felt:
        return felt.felt(m)

    def part(self, m: InRoom, seat: Seat) -> Part:
        return seats.part(m.seen, seat)

    def details(self, seen: Seen) -> Iterator[str]:
        view: View | None = seen.view
        if view is None:
            return
        rounds, level, left = seen.room.settings.rounds, view.stakes.level, view.stakes.hands_left
        hand = _("hand {round} of {rounds}") if rounds else _("hand {round}")
        yield hand.format(round=seen.round, rounds=rounds)
        if level:
            yield ngettext(
                "level {level} ({count} hand left)", "level {level} ({count} hands left)", left
            ).format(level=level, count=left)
        if not view.result and len(view.table) in _STREETS:
            yield _(_STREETS[len(view.table)])

    def ending(self, seen: Seen) -> str:
        view: View | None = seen.view
        if not (view and view.result):
            return ""
        if view.seat is not None and (view.result.scores[view.seat] or 0) > 0:
            return _("YOU WIN!")
        return _("Showdown") if any(view.shown) else _("Hand over")

    def situation(self, m: InRoom) -> Iterable[Line]:
        view: View | None = m.seen.view
        return (spoken.middle(view), spoken.hand(view), spoken.moves(view)) if view else ()

    def panels(self) -> Mapping[str, Callable[[InRoom], Panel]]:
        return {
            "hand": _panel("hand", N_("Your cards"), lambda seen: [spoken.hand(seen.view)]),
            "table": _panel("table", N_("The table"), spoken.table),
            "moves": _panel("moves", N_("Your moves"), lambda seen: [spoken.moves(seen.view)]),
            "odds": odds.panel,
        }

    def own_moves(self, view: View) -> Iterable[Event]:
        return [Acted(move) for move in view.history if move.seat == view.seat]

    def lessons(self, m: InRoom, advice: Advice | None) -> Iterable[Teaching]:
        return lessons.lessons(m.seen)

    def tip(self, m: InRoom, advice: Advice) -> Tip:
        return lessons.tip(m.seen.view)


def _panel(
    id: str, title: str, tell: Callable[[Seen], Iterable[Line]]
) -> Callable[[InRoom], Panel]:
    def build(m: InRoom) -> Panel:
        lines = tell(m.seen) if m.seen.view else [say(_("No cards have been dealt yet."))]
        return Panel(id, _(title), tuple(lines))

    return build


TABLE = HoldemTable()
