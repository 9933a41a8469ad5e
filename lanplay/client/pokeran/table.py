"""Pokeran's table, as shared code sees it."""

from collections.abc import Iterator

from engine.game import Event
from engine.pokeran.view import Passed, Played, View
from lanplay.client.game import GameTable, brief_names
from lanplay.client.house_rules import rules_name
from lanplay.client.pokeran import controls, felt, hindsight, lessons, spoken
from lanplay.i18n import _, ngettext
from protocol.seen import Seen


def _details(seen: Seen) -> Iterator[str]:
    decks, rounds = seen.view.options.decks, seen.room.settings.rounds
    round_ = _("round {round} of {rounds}") if rounds else _("round {round}")
    yield round_.format(round=seen.round, rounds=rounds)
    if name := rules_name(seen.game.name, seen.view.options):
        yield name
    if decks > 1 or not name:  # a phone's header has room for only one more
        yield ngettext("{count} deck", "{count} decks", decks).format(count=decks)


def _ending(seen: Seen) -> str:
    winner = seen.view.result.winner
    label = _("YOU WIN THE ROUND!") if winner == seen.view.seat else _("{name} wins the round")
    return label.format(name=brief_names(seen)[winner])


def _own_moves(view: View) -> Iterator[Event]:
    for move in view.history:
        if move.seat == view.seat:
            yield Played(move.seat, move.cards) if move.cards else Passed(move.seat)


TABLE = GameTable(
    update=controls.update,
    offers=controls.offers,
    submit=controls.submit,
    take_hint=controls.take_hint,
    felt=felt.felt,
    part=felt.part,
    details=_details,
    ending=_ending,
    situation=spoken.situation,
    panels=spoken.PANELS,
    own_moves=_own_moves,
    lessons=lessons.lessons,
    tip=lessons.tip,
    hindsight=hindsight.HINDSIGHT,
)
