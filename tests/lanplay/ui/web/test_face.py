"""What a page is sent, with no server between."""

from random import Random

import pytest
import trio
import trio.testing

from engine.catalog import GAMES
from lanplay.client.offers import Use
from lanplay.client.scenes import RoomScene
from lanplay.ui.web import wire
from lanplay.ui.web.face import WebFace
from protocol.messages import Act, Deal, RoomState, Settings
from protocol.seen import Seen
from tests.support.room import Party
from tests.support.scenes import PLAYERS

each_game = pytest.mark.parametrize("name", ["pokeran", "holdem"])


def pictures(game, deck, me, moves):
    """Of the deal, and after each of some moves that show as little as they can."""
    options = game.options_type()
    standings = game.opening_standings(options, len(PLAYERS))
    room = RoomState("room", "budi", None, Settings(game.name), PLAYERS, standings, phase="playing")
    state, _events = game.start(options, standings, deck)
    for turn in range(moves):
        seat, to_act = Seen(me, room).seat, game.turn(state)
        seen = Seen(me, room, game.view(state, seat), 1, turn, to_act)
        face = WebFace(RoomScene(seen), display=seat is None)
        yield face._picture()
        for panel in ("table", "hand", "moves", "unseen", "log"):
            face.hear(wire.Take(Use(panel)))
            yield face._picture()
        state, _events = game.apply(state, to_act, game.fallback(game.view(state, to_act)))


@each_game
@pytest.mark.parametrize("me", ["budi", "display"])
@pytest.mark.parametrize("seed", range(3))
def test_swapping_two_unseen_cards_changes_nothing_that_is_sent(name, me, seed):
    game = GAMES[name]
    options = game.options_type()
    deck = tuple(Random(seed).sample(game.pack(options), 52))
    state, _events = game.start(options, game.opening_standings(options, 4), deck)

    def swapped(*seats):
        one, other = (game.view(state, seat).hand[-1] for seat in seats)
        return tuple({one: other, other: one}.get(card, card) for card in deck)

    sent = list(pictures(game, deck, me, 3))
    assert list(pictures(game, swapped(1, 2), me, 3)) == sent
    assert (list(pictures(game, swapped(0, 1), me, 3)) == sent) == (me == "display")


def my_turn(name):
    party = Party(name, pace=1.0)
    party.host.say(Deal())
    party.play_until(lambda: party.host.seen.my_turn)
    return party


@each_game
def test_a_display_can_do_nothing(name):
    face = WebFace(RoomScene(my_turn(name).host.seen), display=True)
    for offer in ("say", "leave", "pause", "want_seat", "pass", "fold", "set:clock", "menu"):
        face.hear(wire.Take(Use(offer, "60", sure=True)))
    assert face.effects.statistics().current_buffer_used == 0
    assert face._picture()["model"]["panel"] is None


def test_nothing_that_was_queued_is_played_while_the_phone_sleeps():
    party = Party("holdem", pace=1.0)
    party.host.say(Deal())
    party.play_until(lambda: party.host.seen.to_act not in (None, party.host.seen.seat))
    face = WebFace(RoomScene(party.host.seen), display=False)
    face.hear(wire.Take(Use("early_fold")))
    face.sleep()
    party.play_until(lambda: party.host.seen.my_turn)
    face.show(RoomScene(party.host.seen))
    face._catch_up()
    assert face.effects.statistics().current_buffer_used == 0
    face.wake()
    assert isinstance(face.effects.receive_nowait(), Act)


async def test_a_frozen_page_holds_up_nothing_and_then_gets_the_latest(nursery):
    party, sent, thaw = my_turn("pokeran"), [], trio.Event()
    face = WebFace(RoomScene(party.host.seen), display=False)

    async def send(changes):
        sent.append(changes)
        await thaw.wait()

    nursery.start_soon(face.keep_time)
    nursery.start_soon(face.keep_showing, send)
    for _move in range(5):
        await trio.testing.wait_all_tasks_blocked()
        party.host.move()
        party.play_until(lambda: party.host.seen.my_turn)
        face.show(RoomScene(party.host.seen))
    thaw.set()
    await trio.testing.wait_all_tasks_blocked()
    assert len(sent) <= 3
    assert (("model", "turn"), party.host.seen.turn) in [c for each in sent for c in each.changes]
