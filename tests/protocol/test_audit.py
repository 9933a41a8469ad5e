from collections import Counter
from itertools import permutations

import pytest
from msgspec.structs import replace

from engine.cards import PACK
from engine.catalog import GAMES
from protocol import messages as m
from protocol.deal.round import Round
from protocol.deal.shuffle import commitment, host_value, shuffled
from protocol.room import shuffler
from tests.support.room import Party


def three(game="pokeran", **settings):
    party = Party(game, start_at=3, auto_deal=True, **settings)
    return party, party.join("budi"), party.join("citra")


def finish(party):
    party.play_until(lambda: party.room.state.phase == "over")


def verdicts(person):
    return {verdict: count for verdict, count in person.seen.audit.items() if count}


def test_pokeran_is_verified_round_by_round_by_players_and_spectators():
    party, budi, _citra = three(rounds=3)
    party.play_rounds(1)
    assert verdicts(budi) == {"verified": 1}
    fan = party.join("fan", watch=True)
    finish(party)
    assert verdicts(party.host) == verdicts(budi) == {"verified": 3}
    assert fan.seen.verdict == "verified"


def test_holdem_is_opened_only_when_the_match_ends():
    party, budi, _citra = three("holdem", rounds=5)
    party.play_rounds(4)
    assert (verdicts(budi), budi.heard(m.Opened)) == ({"not_opened": 4}, [])
    finish(party)
    assert verdicts(budi) == {"verified": 5}


def test_hands_with_every_custom_are_verified():
    customs = dict.fromkeys(["straddle", "muck", "run_twice", "big_blind_ante"], True)
    party, budi, _citra = three("holdem", rounds=25, options=customs | {"ante": 50})
    finish(party)
    assert verdicts(budi) == {"verified": 25}


def test_a_handover_opens_every_hand_but_the_one_in_play():
    party, _budi, citra = three("holdem")
    party.play_rounds(2)
    party.host.say(m.Leave())
    assert (party.room.closed, party.room.state.deals) == (True, 3)
    assert verdicts(citra) == {"verified": 2}
    assert citra.heard(m.Opened) == []
    assert [len(each.values) for each in citra.heard(m.OpenedValues)] == [2]


@pytest.mark.parametrize("game", GAMES)
def test_with_the_audit_off_nothing_is_opened(game):
    party, budi, _citra = three(game, rounds=2, audit=False)
    finish(party)
    assert (verdicts(budi), budi.heard(m.Opened)) == ({"not_opened": 2}, [])


def test_turning_the_audit_on_does_not_open_earlier_hands():
    party, budi, _citra = three("holdem", rounds=3, audit=False)
    party.configure(audit=True)
    finish(party)
    (opened,), first = budi.heard(m.Opened), budi.heard(m.Shuffle)[0]
    assert commitment(host_value(opened.secret, first.deal)) != first.commitment
    assert verdicts(budi) == {"not_opened": 1, "verified": 2}


@pytest.mark.parametrize("game", GAMES)
def test_a_host_who_swaps_a_card_is_caught(game, monkeypatch):
    def stacked(*arguments):
        deck = list(shuffled(*arguments))
        deck[0], deck[-1] = deck[-1], deck[0]
        return tuple(deck)

    monkeypatch.setattr("protocol.deal.round.shuffled", stacked)
    party, budi, citra = three(game, rounds=4, seats=4)
    finish(party)
    assert any(m.Notice("mismatch") in person.seen.log for person in (budi, citra))


def test_a_host_who_opens_another_value_is_caught(monkeypatch):
    monkeypatch.setattr("protocol.room.host_values.host_value", lambda secret, deal: bytes(32))
    party, budi, _citra = three(rounds=1)
    finish(party)
    assert verdicts(budi) == {"mismatch": 1}


def test_a_host_who_misreports_the_scores_is_caught(monkeypatch):
    honest = Round.result
    monkeypatch.setattr(Round, "result", lambda *all: replace(honest(*all), scores=(9, 0, 0, 0)))
    party, budi, _citra = three(rounds=1)
    finish(party)
    assert verdicts(budi) == {"mismatch": 1}


def test_a_host_who_leaves_out_a_value_is_not_verified_by_anyone(monkeypatch):
    hear = shuffler.Shuffle.hear

    def deaf_to_citra(shuffle, player, answer):
        return (player, type(answer)) != ("citra", m.Reveal) and hear(shuffle, player, answer)

    monkeypatch.setattr(shuffler.Shuffle, "hear", deaf_to_citra)
    party, budi, citra = three(rounds=1)
    finish(party)
    assert verdicts(budi) == verdicts(citra) == {"unproven": 1}


def test_a_value_is_revealed_once_and_only_among_the_commitments():
    party, budi, _citra = three()
    (commit,) = budi.client.receive(m.Shuffle(7, bytes(32), ("budi",), True), party.now)
    assert budi.client.receive(m.Commitments(7, {}), party.now) == []
    assert budi.client.receive(m.Commitments(7, {"budi": commit.commitment}), party.now) == []


def test_a_silent_player_delays_a_deal_only_briefly():
    party = Party()
    budi, citra = party.join("budi"), party.join("citra")
    citra.silent = True
    party.host.say(m.Deal())
    assert budi.seen.view is None
    party.wait(shuffler.WAIT_SECONDS)
    assert len(budi.seen.view.hand) == 13


def test_every_value_changes_the_deck():
    one, other = bytes(32), bytes([1]) * 32
    decks = {shuffled(PACK, a, {"b": b, "c": c}) for a, b, c in permutations([one, one, other])}
    assert len(decks) == 3
    assert all(sorted(deck) == sorted(PACK) for deck in decks)


def test_every_order_is_equally_likely():
    draws = 24_000
    orders = Counter(shuffled((0, 1, 2, 3), n.to_bytes(32), {}) for n in range(draws))
    chi_squared = sum((count - draws / 24) ** 2 / (draws / 24) for count in orders.values())
    assert len(orders) == 24
    assert chi_squared < 49.7  # passed by 999 fair shuffles in 1,000
