"""The limits of docs/limits.md that the codec and the room keep."""

import msgpack
import pytest
from msgspec.structs import replace

from protocol import messages as m
from protocol.checks import check_hello
from protocol.codec import MAX_FRAME_BYTES, MAX_NESTING, BadFrame, decode, encode, take_frame
from protocol.heartbeat import SILENCE_SECONDS
from protocol.rate_limit import MESSAGE_BURST, MESSAGES_PER_SECOND
from protocol.room.connections import CHAT_BURST
from protocol.room.effects import HangUp
from protocol.room.players import MAX_BARRED
from protocol.roster import MAX_WATCHERS
from protocol.text import CODE_CHARS, NAME_CHARS, TITLE_CHARS
from tests.support.room import Party

WIDEST = "🂡"  # four bytes
ADDRESS = "fe80:ffff:ffff:ffff:ffff:ffff:ffff:ffff%4294967295"


def test_nesting_is_limited():
    def ping(depth):
        return msgpack.packb({"type": "ping", "x": 0})[:-1] + b"\x91" * (depth - 1) + b"\0"

    assert decode(ping(MAX_NESTING), m.Request) == m.Ping()
    with pytest.raises(BadFrame):
        decode(ping(MAX_NESTING + 1), m.Request)


def test_messages_may_come_in_a_burst_and_then_at_a_steady_rate():
    party = Party()
    budi = party.join("budi")
    party.now += 1
    for _ in range(MESSAGE_BURST):
        budi.say(m.Ping())
    party.now += 1
    for _ in range(MESSAGES_PER_SECOND):
        budi.say(m.Ping())
    assert not budi.hung_up
    budi.say(m.Ping())
    assert budi.client.closed == "misbehaved"


def test_chat_is_rationed():
    party = Party()
    budi = party.join("budi")
    for _ in range(CHAT_BURST + 1):
        budi.say(m.Say("hi"))
    assert (len(party.host.heard(m.Chat)), budi.refusal) == (CHAT_BURST, "chatty")


def test_a_connection_must_say_hello_first_and_soon():
    room, now = Party().room, 100.0
    for id in 8, 9:
        room.connect(id, f"stranger{id}", "10.0.0.9", now)
    assert HangUp(8) in room.receive(8, m.Ping(), now)
    assert HangUp(9) in room.tick(now + SILENCE_SECONDS)


def test_the_fullest_room_fits_a_frame_and_can_be_carried_on_from():
    party = Party("holdem", seats=9, title=WIDEST * TITLE_CHARS)
    party.host.say(m.Deal())
    party.play_rounds(1)
    ours = party.room.state
    ids = [f"{n:064x}" for n in range(9 + MAX_WATCHERS + MAX_BARRED)]
    people = tuple(m.Player(id, WIDEST * NAME_CHARS, peer=True, address=ADDRESS) for id in ids)
    seated = tuple(ids[:9])
    full = replace(
        ours,
        code=WIDEST * CODE_CHARS,
        seats=people[:9],
        watchers=people[9:-MAX_BARRED],
        barred=tuple(ids[-MAX_BARRED:]),
        result=replace(ours.result, players=people[:9]),
        next_settings=ours.settings,
        next_seats=seated,
        ready=seated,
        voters=seated,
        revision=ours.revision + 1,
    )
    hello = m.Hello(WIDEST * NAME_CHARS, known=full)
    assert len(encode(full)) < len(encode(hello)) < MAX_FRAME_BYTES / 2
    check_hello(decode(take_frame(bytearray(encode(hello))), m.Request), ours)


@pytest.mark.parametrize("number", ["match", "settled", "deals", "term", "revision"])
def test_a_later_state_must_leave_room_to_count(number):
    ours = Party().room.state
    later = replace(ours, revision=ours.revision + 1)
    check_hello(m.Hello("Eko", known=decode(encode(later)[4:], m.Report)), ours)
    known = decode(encode(replace(later, **{number: 10**9}))[4:], m.Report)
    with pytest.raises(BadFrame, match="no room to count"):
        check_hello(m.Hello("Eko", known=known), ours)
