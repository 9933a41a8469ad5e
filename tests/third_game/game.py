"""Tricks behind the interface that every game shares."""

from engine.bots import Bots
from engine.cards import PACK, spell_card
from engine.game import Game, Standings
from tests.third_game import record, rules


class Greedy(Bots):
    def bot(self, level, style):
        return lambda view, rng, habits=(): view.hand[0 if view.public.options.low_wins else -1]


class Tricks(Game):
    """An action is the card played."""

    name = variant = "tricks"
    event_types = (rules.Dealt, rules.Played)
    options_type = rules.Options
    standings_type = Standings
    view_type = rules.View
    bots = Greedy()

    view = staticmethod(rules.view)
    _judge = staticmethod(rules.judge)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(rules.outcome)
    parse = staticmethod(rules.parse)
    spell = staticmethod(spell_card)
    verify = staticmethod(record.verify)
    _record = staticmethod(record.write)
    _replay = staticmethod(record.replay)

    def seats(self, options):
        return range(2, 7)

    def pack(self, options):
        return PACK

    def opening_standings(self, options, seats):
        return Standings(scores=(0,) * seats)

    def reseat(self, options, standings, sources):
        scores = (0 if old is None else standings.scores[old] for old in sources)
        return Standings(scores=tuple(scores))

    def start(self, options, standings, deck, sitting_out=frozenset()):
        seats = len(standings.scores)
        hands = [deck[seat::seats][: rules.HAND_SIZE] for seat in range(seats)]
        return rules.start(options, standings, hands)

    def turn(self, state):
        return state.public.turn

    def legal(self, view):
        return view.hand if view.seat == view.public.turn else ()

    def fallback(self, view):
        return view.hand[0]

    def spell_legal(self, view):
        return [spell_card(card) for card in self.legal(view)]

    def random_action(self, view, rng):
        return rng.choice(view.hand)
