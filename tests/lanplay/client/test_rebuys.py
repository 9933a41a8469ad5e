import pytest

from lanplay.client.holdem import seats
from lanplay.client.words import log_line
from protocol import messages as m
from tests.support.room import Party
from tests.support.viewer import Seated


def after_a_hand(**options):
    party = Party("holdem", options=options, auto_deal=False)
    party.host.say(m.Deal())
    party.play_rounds(1)
    return party, Seated(party.host)


def test_an_amount_is_typed_and_checked():
    party, ana = after_a_hand(refill="ask", max_buy_in=20_000)
    before = party.room.state.standings.stacks[0]
    ana.use("rebuy", "lots")
    assert "You can buy from" in ana.note
    ana.use("rebuy")
    ana.use("ok", "1.5k")
    assert party.room.state.standings.stacks[0] == before + 1_500


def test_there_is_no_offer_where_stacks_refill_themselves():
    _party, ana = after_a_hand()
    assert ana.model.offer("rebuy") is None


def test_new_blinds_are_not_warned_of_and_keep_the_totals():
    party, ana = after_a_hand()
    before = party.room.state
    ana.use("set:big_blind", "100")
    after = party.room.state
    assert (after.match, after.standings) == (before.match, before.standings)
    assert after.settings.options["big_blind"] == 100


def with_someone_broke(**options):
    party = Party("holdem", options=options or {"refill": "ask"}, auto_deal=False, bots="none")
    people = [party.host, party.join("budi"), party.join("citra"), party.join("dewi")]
    party.host.say(m.Deal())
    for action in ("all-in", "call", "fold", "fold"):
        mover = next(person for person in people if person.seen.my_turn)
        mover.say(m.Act(mover.seen.turn, action))
    return party, people[party.room.state.standings.stacks.index(0)]


def test_everyone_sees_a_rebuy_before_the_next_deal():
    party, loser = with_someone_broke()
    loser.say(m.Rebuy())
    for person in party.present():
        assert Seated(person).page.table.felt.chips[loser.seen.seat].stack == 2_500


def test_someone_with_no_chips_is_not_said_to_wait_for_the_blind():
    party, loser = with_someone_broke()
    for _hand in range(3):
        party.host.say(m.Deal())
        while mover := next((each for each in party.present() if each.seen.my_turn), None):
            mover.say(m.Act(mover.seen.turn, "fold"))
    assert loser.seen.seat in loser.seen.view.waiting
    assert str(seats.part(loser.seen, loser.seen.seat).doing) == "no chips"
    assert not str(Seated(loser).page.table.felt.hole.remark)


def test_the_dealer_does_not_welcome_everyone_again_when_someone_leaves():
    party, _loser = with_someone_broke()
    party.present()[-1].say(m.Leave())
    party.wait(1)
    table = Seated(party.host).page.table
    assert (table.dealt, str(table.felt.greeting)) == (False, "")
    assert "Dewi" in str(table.news[0])


def test_the_first_step_for_someone_with_no_chips_is_to_rebuy():
    party, loser = with_someone_broke()
    for person in party.present():
        first = Seated(person).page.step.offers[0]
        assert first.id == ("rebuy" if person is loser else "deal")


@pytest.mark.parametrize(("levels", "said"), [(0, "You finish 4th."), (2, "You are out of chips.")])
def test_nobody_is_given_a_place_while_they_may_rebuy(levels, said):
    _party, loser = with_someone_broke(tournament=True, rebuy_levels=levels)
    assert said in [str(log_line("holdem", entry)) for entry in loser.seen.log]
