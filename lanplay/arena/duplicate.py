"""Duplicate play: each deal is played once with the line-up in every position, so luck cancels."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random
from time import process_time
from typing import Any

from engine.bots import Habits
from engine.cards import Cards
from engine.catalog import GAMES
from engine.game import IllegalAction, Seat
from lanplay.arena.players import player_named
from lanplay.client.words import refusal_text
from protocol.messages import Settings
from protocol.settings import game_options


@dataclass(frozen=True)
class Contest:
    settings: Settings
    lineup: tuple[str, ...]
    seed: int


@dataclass
class Tally:
    """One name's showing, however many seats it had."""

    scores: list[float] = field(default_factory=list)  # by deal: the mean over seats and positions
    moves: int = 0
    seconds: float = 0.0


class Sitting:
    """A run of deals among players who start as strangers. It needs nothing from other runs."""

    def __init__(self, contest: Contest) -> None:
        self._contest, self._game = contest, GAMES[contest.settings.game]
        self._options = game_options(contest.settings)
        self._players = [player_named(name, self._game) for name in contest.lineup]
        self._habits: list[Any] = [None] * len(contest.lineup)  # in the line-up's order
        self.tallies = {name: Tally() for name in contest.lineup}

    def play(self, deals: range, progress: Callable[[], None]) -> dict[str, Tally]:
        lineup = self._contest.lineup
        for deal in deals:
            deck = list(self._game.pack(self._options))
            Random(f"{self._contest.seed} {deal}").shuffle(deck)
            totals = dict.fromkeys(lineup, 0)
            for shift in range(len(lineup)):
                order = [(seat + shift) % len(lineup) for seat in range(len(lineup))]
                for place, score in zip(order, self._round(deal, tuple(deck), order), strict=True):
                    totals[lineup[place]] += score or 0
            for name, total in totals.items():
                self.tallies[name].scores.append(total / len(lineup) / lineup.count(name))
            progress()
        return self.tallies

    def _round(self, deal: int, deck: Cards, order: list[int]) -> tuple[int | None, ...]:
        """`order` gives each seat's place in the line-up."""
        game, options = self._game, self._options
        habits = tuple(self._habits[place] for place in order)
        rngs = [Random(f"{self._contest.seed} {deal} {seat}") for seat in range(len(order))]
        state, _events = game.start(options, game.opening_standings(options, len(order)), deck)
        while not (outcome := game.outcome(state)):
            if (seat := game.turn(state)) is None:
                state, _events = game.advance(state)
                continue
            player, view = self._players[order[seat]], game.view(state, seat)
            tally, began = self.tallies[self._contest.lineup[order[seat]]], process_time()
            action = player.choose(view, rngs[seat], habits)
            tally.moves, tally.seconds = tally.moves + 1, tally.seconds + process_time() - began
            try:
                state, _events = game.apply(state, seat, action)
            except IllegalAction as illegal:
                if not player.own:
                    raise
                reason = refusal_text(game.name, illegal.refusal)
                raise player.own.refused(game.spell(action), reason) from None
        self.round_ended(partial(game.view, state), order, habits)
        return outcome.scores

    def round_ended(
        self, view_of: Callable[[Seat | None], Any], order: list[int], habits: Habits
    ) -> None:
        learnt = self._game.bots.observe(habits, view_of(None))
        for seat, place in enumerate(order):
            self._habits[place] = learnt[seat]
            if own := self._players[place].own:
                own.watch(view_of(seat))
