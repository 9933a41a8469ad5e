"""Pokeran's table, as shared code sees it."""

from collections.abc import Callable, Iterator, Mapping

from engine.game import Event, Seat
from engine.pokeran.view import Passed, Played, View
from lanplay.client.game import GameTable, brief_names
from lanplay.client.models import Felt, Part
from lanplay.client.moment import InRoom
from lanplay.client.panels import Panel
from lanplay.client.pokeran import controls, felt, lessons, spoken
from lanplay.client.pokeran.passing import Passing
from lanplay.i18n import _, ngettext
from protocol.seen import Seen


class PokeranTable(GameTable):
    update = staticmethod(controls.update)
    offers = staticmethod(controls.offers)
    submit = staticmethod(controls.submit)
    take_hint = staticmethod(controls.take_hint)
    situation = staticmethod(spoken.situation)
    tip = staticmethod(lessons.tip)
    lessons = staticmethod(lessons.lessons)

    def felt(self, m: InRoom) -> Felt:
        if (due := m.state(Passing).due) is not None:
            m.wake(due)
        return felt.felt(m)

    def part(self, m: InRoom, seat: Seat) -> Part:
        return felt.part(m.seen, seat)

    def details(self, seen: Seen) -> Iterator[str]:
        if seen.view:
            decks, rounds = seen.view.options.decks, seen.room.settings.rounds
            round_ = _("round {round} of {rounds}") if rounds else _("round {round}")
            yield round_.format(round=seen.round, rounds=rounds)
            yield ngettext("{count} deck", "{count} decks", decks).format(count=decks)

    def ending(self, seen: Seen) -> str:
        if not (seen.view and seen.view.result):
            return ""
        winner = seen.view.result.winner
        label = _("YOU WIN THE ROUND!") if winner == seen.view.seat else _("{name} wins the round")
        return label.format(name=brief_names(seen)[winner])

    def panels(self) -> Mapping[str, Callable[[InRoom], Panel]]:
        return spoken.PANELS

    def own_moves(self, view: View) -> Iterator[Event]:
        for move in view.history:
            if move.seat == view.seat:
                yield Played(move.seat, move.cards) if move.cards else Passed(move.seat)


TABLE = PokeranTable()
