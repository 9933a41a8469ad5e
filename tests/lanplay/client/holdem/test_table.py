from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from lanplay.client.holdem.table import TABLE
from lanplay.client.moment import Moment
from lanplay.client.scenes import RoomScene
from lanplay.client.words import log_line
from protocol.messages import Act, Deal, SetPresence
from tests.support.holdem_hands import GAME, Hand, walk
from tests.support.room import Party
from tests.support.viewer import Sitter


def test_there_is_nothing_to_call_once_the_betting_has_closed():
    party = Party("holdem", pace=1.0, clock=0, seats=9)
    party.host.say(Deal())
    party.host.say(Deal())
    party.play_until(lambda: party.host.seen.my_turn)
    party.host.say(Act(party.host.seen.turn, "fold"))
    party.play_until(lambda: party.host.seen.view.turn is None)
    assert party.host.seen.view.price and not party.host.seen.view.result
    assert not Sitter(RoomScene(party.host.seen)).model.page.table.felt.aside


@pytest.mark.parametrize(
    ("me", "back", "won"),
    [(1, "You take back", "You win."), (None, "Budi takes back", "Budi wins.")],
)
def test_a_walk_with_no_small_blind_has_a_winner(me, back, won):
    scene = walk().scene(me)
    table = Sitter(scene).model.page.table
    assert [(win.winners, str(win.sentence)) for win in table.felt.wins] == [((1,), won)]
    assert str(table.seats[1].part.doing) == "★ won"
    told = [str(log_line("holdem", entry)) for entry in scene.seen.log[-3:-1]]
    assert told == [f"{back} 50 uncalled.", won]


def test_a_real_room_logs_who_won_the_walk():
    party = Party("holdem", seats=4, clock=0, auto_deal=False)
    people = [party.host, *map(party.join, ("budi", "sari", "tono"))]
    party.host.say(Deal())
    for hand in range(2):
        party.host.say(Deal())
        party.wait(5)
        while not party.host.seen.view.result:
            mover = next(person for person in people if person.seen.my_turn)
            mover.say(Act(mover.seen.turn, "fold"))
            party.wait(5)
        big_blind = next(each for each in people if each.seen.seat == each.seen.view.big_blind)
        if not hand:
            big_blind.say(SetPresence("sitting_out"))
    assert big_blind.seen.view.small_blind is None
    assert "You win." in [str(log_line("holdem", entry)) for entry in big_blind.seen.log]


def test_the_turn_in_words():
    hand = Hand(4)
    m = Moment(hand.scene(hand.turn), {}, 0)
    middle, cards, moves = map(str, TABLE.situation(m))
    assert middle == "The pot is 75. You have 2,500." and cards.startswith("Your hand: ")
    assert moves == "Your choices: fold; call 50; raise 100 up to 2,500; all-in."


def test_the_odds_in_words():
    sitter = Sitter(Hand(4).scene(0))
    sitter.use("odds")
    assert str(sitter.model.panel.blocks[0]).startswith("Chance to win: about")


def test_a_replay_offers_no_move():
    hand = Hand(2)
    m = Moment(replace(hand.scene(hand.turn), replaying=True), {}, 0)
    assert {offer.id for offer in TABLE.offers(m)} == {"show_odds", "hide"}
    assert not TABLE.felt(m).moves and not TABLE.felt(m).sizing


@pytest.mark.parametrize("seed", range(20))
def test_every_chip_is_in_the_model_whatever_happens(seed):
    rng = Random(seed)
    stacks = tuple(rng.choice((1, 10, 40, 300, 2500)) for _seat in range(rng.randint(2, 9)))
    hand = Hand(len(stacks), stacks, ante=rng.choice((0, 10, 50)))
    while True:
        for me in (None, *range(len(stacks))):
            scene = hand.scene(me)
            for seen in (scene.seen, replace(scene.seen, view=None, to_act=None)):
                m = Moment(RoomScene(seen), {}, 0)
                TABLE.update(m)
                felt = TABLE.felt(m)
                at_stake = 0 if felt.wins else felt.pot.chips
                if seen.view:
                    assert sum(seat.stack for seat in felt.chips) + at_stake == sum(stacks)
                assert sum(sum(win.shares) for win in felt.wins) == felt.pot.chips - at_stake
                assert set(felt.moves) <= {offer.id for offer in TABLE.offers(m)}
                assert all(panel(m).blocks for panel in TABLE.panels.values())
                assert list(TABLE.lessons(m, None)) and msgspec.json.encode(felt)
        if hand.turn is None:
            break
        hand.play(GAME.spell(GAME.random_action(GAME.view(hand.state, hand.turn), rng)))
