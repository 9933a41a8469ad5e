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
