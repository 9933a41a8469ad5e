"""What every registered game must do, checked through the Game interface alone."""

import tomllib
from functools import cache
from itertools import product
from random import Random
from typing import get_args

import msgpack
import msgspec
import pytest
import tomli_w

from engine import catalog
from engine.characters import Level, Style
from engine.game import IllegalAction, MalformedAction, heard_by
from protocol import codec
from tests.engine.recorded import on_record
from tests.third_game.game import Tricks

GAMES = catalog.GAMES | {Tricks.name: Tricks()}


def tables():
    """Each game at its smallest, usual and largest size, with each option that is a choice."""
    for game in GAMES.values():
        default = game.options_type()
        yield game.name, default, game.default_seats
        variations = [default]
        for field in msgspec.structs.fields(default):
            for value in (False, True) if field.type is bool else get_args(field.type):
                if isinstance(value, int | str) and value != field.default:
                    variations.append(game.options_type(**{field.name: value}))
        for options, end in product(variations, (0, -1)):
            yield game.name, options, game.seats(options)[end]


@pytest.fixture(params=list(dict.fromkeys(tables())), ids=lambda table: f"{table[0]}-{table[2]}")
def rounds(request):
    return played_rounds(*request.param)


class Round:
    """A round played at random. `steps` has every state, with the events that led to it."""

    def __init__(self, game, options, standings, rng):
        self.game, self.options, self.standings = game, options, standings
        self.viewers = [*range(len(standings.scores)), None]
        pack = game.pack(options)
        self.deck = tuple(rng.sample(pack, len(pack)))
        self.actions = []

        def choose(view):
            self.actions.append(game.spell(game.random_action(view, rng)))
            return self.actions[-1]

        self.steps = list(self.run(self.deck, choose))
        self.outcome = game.outcome(self.steps[-1][0])

    def run(self, deck, choose):
        game = self.game
        state, events = game.start(self.options, self.standings, deck)
        yield state, events
        while game.outcome(state) is None:
            seat = game.turn(state)
            if seat is None:
                state, events = game.advance(state)
            else:
                state, events = game.apply(state, seat, game.parse(choose(game.view(state, seat))))
            yield state, events

    def replay(self, deck):
        actions = iter(self.actions)
        return self.run(deck, lambda view: next(actions))

    def recorded(self, viewer):
        """The view, turn and action of each step on record, with the events since the last."""
        game, actions, since = self.game, iter(self.actions), []
        for state, events in self.steps:
            view, turn = game.view(state, viewer), game.turn(state)
            action = None if turn is None else next(actions)
            since += events
            if (view := on_record(game, view)) is not None:
                yield view, turn, action, since
                since = []

    def decisions(self):
        for state, _ in self.steps:
            if (seat := self.game.turn(state)) is not None:
                yield state, seat, self.game.view(state, seat)

    def sent(self, step, seat):
        state, events = step
        return codec.encode([self.game.view(state, seat), heard_by(seat, events)])


@cache
def played_rounds(name, options, seats):
    game, rng = GAMES[name], Random(seats)
    rounds = [Round(game, options, game.opening_standings(options, seats), rng)]
    standings = rounds[0].outcome.standings
    if not standings.over and game.can_deal(options, standings, frozenset()):
        rounds.append(Round(game, options, standings, rng))
    return rounds


def over_the_wire(value):
    frame = codec.take_frame(bytearray(codec.encode(value)))
    return codec.convert(msgpack.unpackb(frame, max_array_len=codec.MAX_ITEMS), type(value))


def test_swapping_two_unseen_cards_changes_no_byte_sent(rounds):
    rng, compared = Random(0), 0
    for round_ in rounds:
        for viewer in round_.viewers * 4:
            deck = list(round_.deck)
            # Half of the time among the top cards, which a small table is sure to deal.
            one, other = rng.sample(range(rng.choice([len(deck), 2 * len(round_.viewers)])), 2)
            deck[one], deck[other] = deck[other], deck[one]
            compared += compare_while_unseen(round_, tuple(deck), {deck[one], deck[other]}, viewer)
    assert compared > 20


def compare_while_unseen(round_, deck, swapped, viewer):
    """Compare both deals step by step, until the rules show a swapped card. Returns the count."""
    game, compared = round_.game, 0
    try:
        for steps in zip(round_.steps, round_.replay(deck), strict=False):
            states = [state for state, _ in steps]
            views = [game.view(state, viewer) for state in states]
            shown = {card for view in views for card in view.hand + view.table}
            shown |= {card for _, events in steps for card in cards_announced(events)}
            # Who holds a card may decide who starts, and who wins a showdown.
            decided = [(game.turn(state), game.outcome(state)) for state in states]
            if swapped & shown or decided[0] != decided[1]:
                break
            assert round_.sent(steps[0], viewer) == round_.sent(steps[1], viewer)
            compared += 1
    except IllegalAction:
        pass  # a swapped card was played
    return compared


def cards_announced(events):
    """By convention, an event that lays cards face up has them in `cards`."""
    return [card for event in heard_by(None, events) for card in getattr(event, "cards", ())]


def test_the_deal_announces_no_cards_and_a_spectator_holds_none(rounds):
    for round_ in rounds:
        assert cards_announced(round_.steps[0][1]) == []
        assert {round_.game.view(state, None).hand for state, _ in round_.steps} == {()}


def test_a_state_has_no_wire_form(rounds):
    for state, _ in rounds[0].steps:
        with pytest.raises(TypeError):
            codec.encode(state)


def test_views_events_options_and_standings_survive_the_wire(rounds):
    for round_ in rounds:
        game = round_.game
        for value in round_.options, round_.standings, round_.outcome.standings:
            assert over_the_wire(value) == value
        for state, events in round_.steps:
            for seat in 0, None:
                view = game.view(state, seat)
                assert (type(view), view.seat) == (game.view_type, seat)
                assert over_the_wire(view) == view
            for event in events:
                assert type(event) in game.event_types
                assert over_the_wire(event) == event


def test_options_deck_and_actions_reproduce_a_round(rounds):
    for round_ in rounds:
        assert list(round_.replay(round_.deck)) == round_.steps


def test_actions_survive_being_spelled(rounds):
    game = rounds[0].game
    for text in rounds[0].actions:
        assert game.spell(game.parse(text)) == text
        assert game.parse(f"  {text.upper()}\r\n") == game.parse(text)
    for text in "", "xyzzy", "\0":
        with pytest.raises(MalformedAction):
            game.parse(text)


def test_only_the_seat_to_act_may_act(rounds):
    round_ = rounds[0]
    game = round_.game
    for state, seat, view in round_.decisions():
        assert game.spell_legal(view)
        for other in set(round_.viewers) - {seat, None}:
            with pytest.raises(IllegalAction):
                game.apply(state, other, game.fallback(view))
    assert game.turn(round_.steps[-1][0]) is None


def test_check_gives_the_verdict_of_apply(rounds):
    """Moves from anywhere in the match are tried everywhere, by everyone."""
    game, rng, verdicts = rounds[0].game, Random(0), set()
    moves = [game.random_action(view, rng) for each in rounds for _, _, view in each.decisions()]
    for round_ in rounds:
        for state, _ in round_.steps:
            actions = rng.sample(moves, min(len(moves), 8))
            if (turn := game.turn(state)) is not None:
                actions.append(game.fallback(game.view(state, turn)))
            for seat, action in product(round_.viewers[:-1], actions):
                refusal = game.check(game.view(state, seat), action)
                assert refusal == refusal_by_apply(game, state, seat, action)
                verdicts.add(refusal and refusal.code)
            assert game.check(game.view(state, None), actions[-1])
    assert verdicts >= {None, "not_your_turn"}


def refusal_by_apply(game, state, seat, action):
    try:
        game.apply(state, seat, action)
    except IllegalAction as illegal:
        return illegal.refusal
    return None


def test_the_fallback_and_the_bots_are_always_legal(rounds):
    game, rng = rounds[0].game, Random(0)
    bots = [game.bots.bot(level, style) for level in get_args(Level) for style in get_args(Style)]
    for state, seat, view in rounds[0].decisions():
        for action in game.fallback(view), rng.choice(bots)(view, rng):
            assert game.apply(state, seat, action)[0] != state


def test_a_rounds_scores_are_added_to_the_standings(rounds):
    for round_ in rounds:
        outcome = round_.outcome
        gains = zip(round_.standings.scores, outcome.scores, strict=True)
        assert outcome.standings.scores == tuple(before + (gain or 0) for before, gain in gains)
        assert outcome.winners
        assert len(outcome.titles) == len(outcome.scores)


def test_scores_follow_their_players_to_new_seats(rounds):
    round_ = rounds[0]
    game, options, standings = round_.game, round_.options, round_.outcome.standings
    last = len(standings.scores) - 1
    assert game.reseat(options, standings, range(last + 1)).scores == standings.scores
    if standings.places and not standings.over:  # nobody joins a knock-out match late
        with pytest.raises(IllegalAction):
            game.reseat(options, standings, [last, None])
        return
    moved = game.reseat(options, standings, [last, None])
    assert moved.scores == (standings.scores[last], 0)
    assert game.change_owner(moved, 0).scores == moved.scores


def kept(round_, viewer, hands=None):
    """The record of one viewer, after a trip through a file."""
    view = round_.game.view(round_.steps[-1][0], viewer)
    names = [f"Player {seat}" for seat in round_.viewers[:-1]]
    return tomllib.loads(tomli_w.dumps(round_.game.record(view, names, hands)))


def test_a_replay_shows_exactly_the_views_that_its_keeper_had(rounds):
    for round_ in rounds:
        game = round_.game
        for viewer in round_.viewers:
            replay = game.replay(kept(round_, viewer), seat=0)
            for frame, step in zip(replay.frames, round_.recorded(viewer), strict=True):
                action = None if frame.action is None else game.spell(frame.action)
                assert (frame.view, frame.turn, action) == step[:3]
                assert frame.events
                assert frame.events == tuple(e for e in step[3] if e in frame.events)
            assert (replay.eyes, replay.fault) == ((viewer,), None)
            assert replay.names[1] == "Player 1"
            assert replay.outcome.scores == round_.outcome.scores


def test_a_record_completed_with_the_hands_verifies_and_shows_no_more(rounds):
    for round_ in rounds:
        game = round_.game
        hands = [game.view(round_.steps[0][0], seat).hand for seat in round_.viewers[:-1]]
        for viewer in 0, None:
            record = kept(round_, viewer, hands)
            assert game.verify(record).matches
            assert game.replay(record).frames == game.replay(kept(round_, viewer)).frames


def test_a_record_that_nobody_kept_opens_for_any_seat_whose_cards_it_has(rounds):
    round_ = rounds[0]
    game, record = round_.game, kept(round_, 1)
    del record["_notes"]["seat"]
    assert {None, 1} <= set(game.replay(record).eyes)
    for seat in game.replay(record).eyes:
        assert game.replay(record, seat).frames[0].view == next(round_.recorded(seat))[0]


def test_a_replay_goes_as_far_as_a_fault(rounds):
    game, record = rounds[0].game, kept(rounds[0], 0)
    whole, count = game.replay(record).frames, len(record["actions"])
    last_move = [action for action in record["actions"] if " sm " not in action][-1]
    for extra in "xyzzy", last_move:
        replay = game.replay(record | {"actions": [*record["actions"], extra]})
        fault = replay.fault
        assert f"action {count + 1}" in fault if extra == "xyzzy" else fault.action == count + 1
        assert replay.frames[: len(whole) - 1] == whole[:-1]


def test_a_view_that_does_not_tell_the_round_gives_no_record(rounds):
    round_ = rounds[0]
    game, names = round_.game, ["A"] * 9
    assert game.record(game.view(round_.steps[0][0], 0), names) is None
    last = game.view(round_.steps[-1][0], 0)
    for field in msgspec.structs.fields(last):
        value = getattr(last, field.name)
        odd = () if isinstance(value, tuple) else 10**12 if type(value) is int else value
        record = game.record(msgspec.structs.replace(last, **{field.name: odd}), names)
        assert record is None or tomli_w.dumps(record)
