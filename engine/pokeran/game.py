"""Pokeran behind the interface that every game shares."""

from collections.abc import Mapping, Sequence
from math import floor
from random import Random
from typing import Any

from msgspec.structs import replace

from engine.bots import Bots
from engine.cards import PACK, Cards
from engine.game import Events, Game, Replay, Seat, Verdict
from engine.pokeran import moves, notation, rules
from engine.pokeran.rules import State
from engine.pokeran.view import EVENTS, PASS, Options, Standings, View


class Pokeran(Game[Options, Standings, State, View, Cards]):
    """An action is the cards played; none is a pass."""

    name = "pokeran"
    variant = "pokeran"
    event_types = EVENTS
    options_type = Options
    standings_type = Standings
    view_type = View

    seats = staticmethod(rules.seats)
    view = staticmethod(rules.view)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(rules.outcome)
    legal = staticmethod(moves.legal)
    parse = staticmethod(notation.parse)
    spell = staticmethod(notation.spell)

    def pack(self, options: Options) -> Cards:
        return PACK * options.decks

    def kind(self, options: Options) -> str:
        return "cards" if options.scoring == "cards" else ""

    def opening_standings(self, options: Options, seats: int) -> Standings:
        return Standings(scores=(0,) * seats)

    def reseat(
        self, options: Options, standings: Standings, sources: Sequence[Seat | None]
    ) -> Standings:
        scores = tuple([0 if old is None else standings.scores[old] for old in sources])
        new_seats = {old: new for new, old in enumerate(sources)}
        winner = None if standings.winner is None else new_seats.get(standings.winner)
        return replace(standings, scores=scores, winner=winner)

    def change_owner(self, standings: Standings, seat: Seat) -> Standings:
        return replace(standings, winner=None) if seat == standings.winner else standings

    def start(
        self,
        options: Options,
        standings: Standings,
        deck: Cards,
        sitting_out: frozenset[Seat] = frozenset(),
    ) -> tuple[State, Events]:
        return rules.start(options, standings, rules.deal(options, len(standings.scores), deck))

    def turn(self, state: State) -> Seat | None:
        return state.public.turn

    def _judge(self, view: View, action: Cards) -> None:
        moves.check_turn(view, view.seat, action)
        if action:
            moves.check_play(view, view.seat, view.hand, action)

    def fallback(self, view: View) -> Cards:
        return PASS if view.table else view.hand[:1]

    def spell_legal(self, view: View) -> list[str]:
        return [notation.spell(action) for action in moves.legal(view)]

    def random_action(self, view: View, rng: Random) -> Cards:
        actions = moves.legal(view)
        return actions[floor(rng.random() * len(actions))]

    @property
    def bots(self) -> Bots[View, Cards]:
        from engine.pokeran.bots import BOTS

        return BOTS

    def verify(self, record: Mapping[str, Any]) -> Verdict:
        from engine.pokeran.record import verify

        return verify(record)

    def _record(
        self, view: View, names: Sequence[str], hands: Sequence[Cards] | None
    ) -> dict[str, Any] | None:
        from engine.pokeran.record import write

        return write(view, names, hands)

    def _replay(self, record: Mapping[str, Any], seat: Seat | None) -> Replay:
        from engine.pokeran.frames import replay

        return replay(record, seat)
