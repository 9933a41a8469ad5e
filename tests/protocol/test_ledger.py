"""Results belong to people, whoever comes and goes."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from protocol import messages as m
from protocol.ledger import MAX_DEPARTED, departed, ledger
from protocol.room.turns import GRACE_SECONDS
from tests.support.room import Party

GUESTS = ("budi", "citra", "dewi", "eko")


def accounts(party):
    return {each.player.id: each for each in ledger(party.room.state)}


def started(game="holdem", guests=("budi",), **settings):
    party = Party(game, **{"auto_deal": False, "clock": 0.0, **settings})
    people = [party.join(id) for id in guests]
    party.host.say(m.Deal())
    return party, *people


def finish(party):
    party.play_until(lambda: party.room.state.phase != "playing")


def disturb(party, rng):
    here = {each.id: each for each in party.present()}
    state, guest = party.room.state, rng.choice(("ana", *GUESTS))
    match rng.choice(["move", "move", "move", "rebuy", "options", "size", "resume", "takeover"]):
        case "move" if guest not in here:
            party.join(guest)
        case "move" if guest != state.host:
            here[guest].say(m.Leave())
        case "rebuy" if guest in here:
            here[guest].say(m.Rebuy(rng.choice([0, 77])))
        case "options" if state.settings.game == "holdem":
            changes = {"big_blind": rng.choice([50, 100]), "stack": rng.choice([300, 900])}
            changes["refill"] = rng.choice(["auto", "ask"])
            party.configure(options={**state.settings.options, **changes})
        case "size":
            party.configure(seats=rng.choice([3, 4]))
        case "resume":
            party.reopen(party.host, party.saved)
        case "takeover":
            heirs = [here[id] for id in state.voters if id != state.host and id in here]
            if heirs:
                saved = heirs[0].client.saved
                standing = replace(saved.state, host=heirs[0].id, elected=False)
                party.reopen(heirs[0], replace(saved, state=standing))


@pytest.mark.parametrize(("game", "seed"), [("holdem", n) for n in range(6)] + [("pokeran", 0)])
def test_each_total_is_what_that_person_won(game, seed):
    party, _budi = started(game, seed=seed)
    rng, won, counted = Random(seed), Counter(), 0
    for _ in range(25 if game == "holdem" else 12):
        for _ in range(2):
            if party.room.state.settled:
                disturb(party, rng)
            party.wait(0.5)
        finish(party)
        state = party.room.state
        assert state.match == 1
        if state.settled > counted:
            counted += 1
            assert state.result.round == counted
            for player, score in zip(state.result.players, state.result.scores, strict=True):
                won[player.id] += score or 0
        for book in (state.result.ledger, ledger(state)):
            totals = {each.player.id: each.total for each in book if each.total}
            assert totals == {id: total for id, total in won.items() if total}
            assert game != "holdem" or sum(totals.values()) == 0
        for person in party.present():
            person.say(m.Rebuy())
        party.host.say(m.Deal())
    assert counted >= 8


def test_a_leaver_takes_their_chips_and_brings_them_back():
    party, budi = started(pace=1.0)
    finish(party)
    before = accounts(party)["budi"]
    assert before.total
    budi.say(m.Leave())
    assert party.host.seen.names[1] == "Budi"
    party.join("citra")
    party.wait(8)
    assert party.host.seen.view is None  # or the last hand would show Citra's name
    citra = accounts(party)["citra"]
    assert (citra.total, citra.chips, party.room.state.departed) == (0, 2500, (before,))
    party.join("budi")
    assert accounts(party)["budi"] == before
    assert "budi" in [player.id for player in party.room.state.seats]


def test_a_tournament_keeps_its_names():
    party, budi = started(options={"tournament": True})
    finish(party)
    names = party.host.seen.names
    budi.say(m.Leave())
    party.join("citra")
    party.wait(10)
    assert party.host.seen.names == names


def test_a_cash_game_that_becomes_a_tournament_is_a_new_match():
    party, budi = started()
    finish(party)
    budi.say(m.Leave())
    party.configure(options={"tournament": True})
    state = party.room.state
    assert (state.match, state.departed, state.standings.stacks) == (2, (), (2500,) * 4)


def test_nobody_bets_for_someone_who_dropped_and_two_hands_sit_them_out():
    party, budi = started(seats=2)
    budi.drop()
    party.host.say(m.Separate())
    for _ in range(3):
        while party.room.state.phase == "playing":
            if party.host.seen.my_turn:
                party.host.say(m.Act(party.host.seen.turn, "all-in"))
            party.wait(GRACE_SECONDS)
        assert {move.kind for move in party.host.seen.view.history if move.seat == 1} == {"fold"}
        party.host.say(m.Deal())
    state = party.room.state
    assert (state.settled, state.seats[1].presence) == (2, "sitting_out")


def test_a_top_up_changes_no_total_and_keeps_to_the_limit():
    party, budi = started(options={"refill": "ask", "max_buy_in": 20_000})
    finish(party)
    before = accounts(party)["budi"]
    budi.say(m.Rebuy(20_001))
    assert budi.refusal == "bad_rebuy"
    budi.say(m.Rebuy(700))
    assert accounts(party)["budi"] == replace(before, chips=before.chips + 700)


def test_one_stack_each_ends_when_one_player_has_them_all():
    party, budi = started(options={"refill": "never", "stack": 100}, auto_deal=True)
    budi.say(m.Rebuy())
    assert budi.refusal == "cannot_rebuy"
    party.play_until(lambda: party.room.state.phase == "over")
    assert sorted(party.room.state.standings.stacks) == [0, 0, 0, 400]


def test_the_oldest_accounts_are_folded_into_one():
    party, _budi = started()
    many = tuple(m.Account(m.Player(str(n), str(n)), n, 100) for n in range(MAX_DEPARTED + 5))
    room = replace(party.room.state, settled=1, departed=many)
    kept = departed(room, room.seats)
    assert (len(kept), kept[-1]) == (MAX_DEPARTED, many[-1])
    assert sum(each.total for each in kept) == sum(each.total for each in many)
