"""Hold'em behind the interface that every game shares."""

from collections.abc import Mapping, Sequence
from math import floor
from random import Random
from typing import Any

from engine.bots import Bots
from engine.cards import PACK, Cards, spell_cards
from engine.game import Game, Replay, Seat, Verdict
from engine.holdem import betting, buy_ins, choices, levels, match, notation, referee, rules
from engine.holdem.rules import State
from engine.holdem.view import (
    CALL,
    CHECK,
    EVENTS,
    FOLD,
    MAX_SEATS,
    Action,
    Options,
    Standings,
    View,
)


class Holdem(Game[Options, Standings, State, View, Action]):
    name = "holdem"
    variant = "NT"
    suffixes = (".phh", ".phhs")
    deals_unasked = False
    opens_each_round = False
    bots_stand_in = False
    event_types = EVENTS
    options_type = Options
    standings_type = Standings
    view_type = View

    opening_standings = staticmethod(match.opening_standings)
    reseat = staticmethod(match.reseat)
    timed = staticmethod(levels.timed)
    entry_open = staticmethod(levels.entry_open)
    stage_ends = staticmethod(levels.level_ends)
    next_stage = staticmethod(levels.next_level)
    may_change_hands = staticmethod(buy_ins.may_change_hands)
    sit = staticmethod(buy_ins.sit)
    same_match = staticmethod(buy_ins.same_match)
    buy_in = staticmethod(buy_ins.buy_in)
    buy = staticmethod(buy_ins.buy)
    played_out = staticmethod(buy_ins.played_out)
    start = staticmethod(rules.start)
    view = staticmethod(rules.view)
    apply = staticmethod(rules.apply)
    advance = staticmethod(rules.advance)
    outcome = staticmethod(rules.outcome)
    legal = staticmethod(choices.legal)
    parse = staticmethod(notation.parse)
    spell = staticmethod(notation.spell)

    def seats(self, options: Options) -> range:
        return range(2, MAX_SEATS + 1)

    def kind(self, options: Options) -> str:
        return "tournament" if options.tournament else ""

    def pack(self, options: Options) -> Cards:
        return PACK

    def chips(self, standings: Standings, seat: Seat) -> int:
        return standings.stacks[seat]

    def can_deal(
        self, options: Options, standings: Standings, sitting_out: frozenset[Seat]
    ) -> bool:
        return not standings.over and len(match.present(options, standings, sitting_out)) > 1

    def turn(self, state: State) -> Seat | None:
        return state.public.turn

    def _judge(self, view: View, action: Action) -> View:
        return view if choices.answers(view) else betting.act(view, view.seat, action)

    def fallback(self, view: View) -> Action:
        if answers := choices.answers(view):
            return answers[-1]
        legal = choices.legal(view)
        return CHECK if legal and not legal.call else FOLD

    def second_table(self, view: View) -> Cards:
        return view.custom.second_board

    def showable(self, view: View) -> Cards:
        over = view.result and view.seat is not None and not view.shown[view.seat]
        return view.hand if over else ()

    def note_shown(self, record: dict[str, Any], view: View, seat: Seat, cards: Cards) -> None:
        """As a comment, since other programs take no action after a hand's end."""
        if seat in view.dealt:
            player = view.dealt.index(seat) + 1
            record["actions"].append(f"# p{player} shows {spell_cards(cards, '')}")

    def spell_legal(self, view: View) -> list[str]:
        if answers := choices.answers(view):
            return [answer.kind for answer in answers]
        legal = choices.legal(view)
        if legal is None:
            return []
        raises = [f"raise {legal.raises[0]}..{legal.raises[-1]}"] if legal.raises else []
        return ["fold", "call" if legal.call else "check", *raises]

    def random_action(self, view: View, rng: Random) -> Action:
        if view.customs and (answers := choices.answers(view)):
            return rng.choice(answers)
        legal = choices.legal(view)
        assert legal
        kind = floor(rng.random() * (3 if legal.raises else 2))
        if kind == 2:
            return Action("raise", legal.raises[floor(rng.random() * len(legal.raises))])
        return (CALL if legal.call else CHECK) if kind else FOLD

    @property
    def bots(self) -> Bots[View, Action]:
        from engine.holdem.bots import BOTS

        return BOTS

    def verify(self, record: Mapping[str, Any]) -> Verdict:
        if "_second_board" not in record:
            return referee.verify(record)
        from engine.holdem import twice

        return twice.verify(record)

    def _record(
        self, view: View, names: Sequence[str], hands: Sequence[Cards] | None
    ) -> dict[str, Any] | None:
        """`hands` is left unread: a hand that was not shown stays its owner's secret."""
        from engine.holdem import record

        return record.write(view, names)

    def _replay(self, record: Mapping[str, Any], seat: Seat | None) -> Replay:
        from engine.holdem import frames, twice

        once = frames.replay(record, seat)
        return twice.replay(record, once) if "_second_board" in record else once
