"""What goes on around the cards."""

import pytest

from protocol import messages as m
from protocol.room.connections import CHAT_BURST
from protocol.roster import MAX_WATCHERS
from protocol.settings import default_settings
from protocol.text import CHAT_CHARS
from tests.support.room import Party


@pytest.fixture
def party():
    return Party(start_at=2, clock=10.0)


@pytest.fixture
def ana(party):
    return party.host


@pytest.fixture
def budi(party):
    return party.join("budi")


def ids(person):
    return tuple(player.id for player in person.seen.room.seats)


@pytest.mark.parametrize(
    "request_", [m.Arrange(("budi", "ana")), m.Remove("ana"), m.Lock(), m.Pause(), m.EndMatch()]
)
def test_the_hosts_controls_are_the_hosts_alone(party, budi, request_):
    before = party.room.state
    budi.say(request_)
    assert (budi.refusal, party.room.state) == ("host_only", before)


def test_a_switch_of_game_waits_for_the_round_and_keeps_everyone_seated(party, ana, budi):
    ana.say(m.Configure(default_settings("holdem")))
    assert budi.seen.room.next_settings.game == "holdem"
    party.play_until(lambda: budi.seen.room.match == 2)
    ana.say(m.Deal())
    assert (budi.seen.seat, len(budi.seen.view.hand), budi.seen.room.next_settings) == (1, 2, None)


def test_a_match_is_played_to_a_score_and_then_again(party, ana, budi):
    party.configure(target=30)
    party.play_until(lambda: budi.seen.room.phase == "over")
    best = [max(result.totals) for result in budi.seen.results]
    assert best[-1] >= 30 > max(best[:-1], default=0)
    ana.say(m.Deal())
    assert (budi.seen.room.standings.scores, budi.seen.round) == ((0, 0, 0, 0), 1)


def test_the_host_ends_an_open_match_with_the_round_in_play(party, ana, budi):
    ana.say(m.EndMatch())
    party.play_until(lambda: budi.seen.room.phase == "over")
    assert len(budi.seen.results) == 1


def test_scores_move_with_their_owners(party, ana, budi):
    ana.say(m.Arrange(("budi", None, "ana")))
    party.play_until(lambda: budi.seen.round == 2)
    first = budi.seen.results[0].totals
    assert (ids(ana)[::2], ana.seen.room.standings.scores) == (
        ("budi", "ana"),
        (first[1], 0, first[0]),
    )


@pytest.mark.parametrize("seats", [("ana", None), ("ana", "budi", "budi")])
def test_nobody_is_arranged_out_of_a_seat_or_into_two(ana, budi, seats):
    ana.say(m.Arrange(seats))
    assert ana.refusal == "bad_seating"


def test_someone_removed_stays_out(party, ana, budi):
    ana.say(m.Remove("budi"))
    assert (budi.client.closed, ana.seen.room.seats[1].left) == ("removed", True)
    assert party.join("budi").client.closed == "removed"


def test_a_locked_room_takes_back_only_those_who_dropped(party, ana, budi):
    citra = party.join("citra", watch=True)
    ana.say(m.Lock())
    budi.drop()
    citra.drop()
    closed = [party.join(id, watch=True).client.closed for id in ("budi", "citra", "dewi")]
    assert closed == [None, None, "locked"]


def test_a_pause_stops_moves_and_the_clock(party, ana, budi):
    party.play_until(lambda: budi.seen.my_turn)
    turn = budi.seen.turn
    party.wait(4)
    ana.say(m.Pause())
    party.wait(100)
    budi.move()
    assert (budi.refusal, budi.seen.turn, budi.seen.deadline) == ("paused", turn, None)
    ana.say(m.Pause(False))
    assert budi.seen.deadline == party.now + 6


def test_the_bank_runs_after_the_clock_and_is_spent(party, ana, budi):
    party.play_until(lambda: budi.seen.my_turn)
    party.wait(17)
    assert budi.seen.my_turn
    budi.move()
    party.play_until(lambda: budi.seen.my_turn)
    assert budi.seen.bank == 3
    party.wait(13)
    assert ana.notices[-1] == ("timed_out", "Budi")


def test_chat_is_cleaned_and_rationed(party, ana, budi):
    for _ in range(CHAT_BURST + 1):
        budi.say(m.Say("I <3\nu\x1b\u202e" + "!" * 5000))
    assert [chat.text for chat in ana.heard(m.Chat)] == ["I <3 u".ljust(CHAT_CHARS, "!")] * 5
    assert budi.refusal == "chatty"
    party.wait(2)
    budi.say(m.Say(reaction="nice"))
    assert ana.heard(m.Chat)[-1] == m.Chat("budi", "Budi", reaction="nice")


def test_thirty_two_watch_and_one_of_them_sits_down(party, ana, budi):
    crowd = [party.join(f"fan{n}", watch=True) for n in range(32)]
    crowd[7].say(m.WantSeat())
    party.play_until(lambda: ana.seen.round == 2)
    assert [len(fan.seen.view.hand) for fan in crowd] == [0] * 7 + [13] + [0] * 24


def test_giving_up_a_place_in_line_does_not_overfill_the_gallery(party, budi):
    for n in range(MAX_WATCHERS):
        party.join(f"fan{n}", watch=True)
    citra = party.join("citra")
    citra.say(m.WantSeat(False))
    assert (citra.refusal, party.room.state.waiting) == ("no_room_to_watch", ("citra",))
