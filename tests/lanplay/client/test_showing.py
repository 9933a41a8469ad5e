"""Cards that are shown after a hand, and the chances of hands that lie face up."""

import pytest

from engine.cards import parse_cards, spell_card
from engine.holdem.chances import chances
from lanplay.session.profile import Profile
from protocol import messages as m
from protocol.deal.audit import Check
from tests.support.room import Party
from tests.support.viewer import Seated


def heads_up(*moves):
    party = Party("holdem", seats=2, pace=1.0)
    friend = party.join("friend")
    party.host.say(m.Deal())
    for move in moves:
        party.play_until(lambda: party.host.seen.to_act is not None)
        mover = next(each for each in party.present() if each.seen.my_turn)
        mover.say(m.Act(mover.seen.turn, move))
    return party, friend


def test_one_card_is_shown_and_the_other_stays_secret():
    party, friend = heads_up("fold")
    party.play_rounds(1)
    shower, other = Seated(party.host), Seated(friend)
    first, second = party.host.seen.view.hand
    shower.use("show_card", spell_card(first))
    assert other.look().table.seats[0].part.cards == (first,)
    assert "Ana shows" in str(other.page.log[-1].line)
    assert [each.cards for each in friend.heard(m.Shown)] == [(first,)]
    profile = Profile.open("Budi")
    profile.remember(friend.seen, Check(friend.seen.results[-1], "not_opened"))
    profile.close()
    record = profile.archive.rounds("holdem", limit=1)[0].record
    assert record["actions"][-1].endswith(f"shows {spell_card(first)}")
    assert spell_card(second) not in str(record) and friend.seen.game.verify(record).matches


def test_only_ones_own_cards_can_be_shown_once_and_only_after_the_hand():
    party, friend = heads_up()
    seen = party.host.seen
    party.host.say(m.Show(seen.deal, seen.view.hand))
    mover = next(each for each in party.present() if each.seen.my_turn)
    mover.say(m.Act(seen.turn, "fold"))
    party.play_rounds(1)
    party.host.say(m.Show(seen.deal, friend.seen.view.hand))
    assert not friend.heard(m.Shown)
    for _again in range(2):
        party.host.say(m.Show(seen.deal, seen.view.hand))
    assert len(friend.heard(m.Shown)) == 1 and Seated(party.host).model.offer("show") is None


@pytest.mark.parametrize(
    ("hands", "board", "first"),
    [
        ("QsQh KdJc", "Qd Tc 7s 2d", 36 / 44),
        ("AsKs AdKd", "2c 7h 9c", 0.5),
        ("AsAh KdKc", "", 0.8126),
    ],
)
def test_chances(hands, board, first):
    shares = chances(tuple(map(parse_cards, hands.split())), parse_cards(board))
    assert shares == pytest.approx((first, 1 - first), abs=1e-9 if board else 0.01)


def test_everyone_sees_the_chances_when_all_are_in():
    party, friend = heads_up("all-in", "call")
    party.play_until(lambda: any(friend.seen.view.shown))
    viewer = Seated(friend)
    percents = [int(str(seat.part.doing).rstrip("%")) for seat in viewer.page.table.seats]
    assert sum(percents) in (99, 100, 101) and viewer.note.startswith("Chances: ")
