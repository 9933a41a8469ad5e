import sys

import pytest
import trio
from msgspec.structs import replace

from lanplay.errors import Failure
from lanplay.net.nearby import NearbyPlayer
from lanplay.net.secure import invitations
from lanplay.net.secure.dial import dial
from lanplay.net.secure.invitations import invite, receive_invitations
from tests.support.doors import BUDI, DEWI, HERE, ROOM, Host, listen

several_loopbacks = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only 127.0.0.1")


class Guest:
    """Budi, who gives `answer` to every question, or with None never answers."""

    def __init__(self):
        self.answer = None
        self.asked = []
        self.opened, self.closed = trio.Event(), trio.Event()
        self.listening = trio.CancelScope()

    async def run(self, listeners):
        with self.listening:
            await receive_invitations(listeners, BUDI, self.ask)

    async def ask(self, invitation):
        self.asked.append(invitation)
        self.opened.set()
        try:
            if self.answer is None:
                await trio.sleep_forever()
            return self.answer
        finally:
            self.closed.set()

    async def invite(self, room_id="r1", source=HERE):
        return await invite(self.player, replace(ROOM, id=room_id, port=9), "a.b", source)


@pytest.fixture
async def guest(nursery):
    guest = Guest()
    listeners, port = await listen()
    guest.player = NearbyPlayer(BUDI.id, "Budi", (HERE,), port)
    nursery.start_soon(guest.run, listeners)
    return guest


async def test_accepting_seats_a_player_without_the_code(nursery, guest):
    host = await Host.start(nursery)
    guest.answer = True
    room = replace(ROOM, title="Ko\x07pi", addresses=("127.0.0.9",), port=host.port)
    assert await invite(guest.player, room, host.door.issue_ticket(BUDI.id), HERE)
    (got,) = guest.asked
    assert (got.room.title, got.room.addresses) == ("Kopi", (HERE,))
    link, joined = await dial(got.room.addresses, got.room.port, BUDI, ticket=got.ticket)
    assert joined.id == "r1"
    await link.aclose()


async def test_the_host_hears_a_yes_that_stops_the_listener(guest):
    guest.answer = True
    guest.closed = type("Stop", (), {"set": guest.listening.cancel})
    assert await guest.invite()


async def test_an_impostor_is_not_given_the_ticket(guest):
    guest.player = replace(guest.player, id=DEWI.id, name="Dewi")
    with pytest.raises(Failure, match="Dewi is no longer nearby"):
        await guest.invite()
    assert guest.asked == []


@several_loopbacks
async def test_a_declined_sender_cannot_pester(guest):
    guest.answer = False
    senders = [("r1", 1), ("r2", 1), ("r1", 2), ("r3", 3), ("r4", 4), ("r5", 5)]
    for room_id, source in senders:
        assert not await guest.invite(room_id, f"127.0.0.{source}")
    assert [invitation.room.id for invitation in guest.asked] == ["r1", "r3", "r4"]


async def test_a_decline_is_forgotten_in_time(guest, monkeypatch):
    monkeypatch.setattr(invitations, "QUIET_SECONDS", 0)
    guest.answer = False
    assert not await guest.invite()
    guest.answer = True
    assert await guest.invite()


async def test_one_question_at_a_time_and_it_lapses_when_the_host_hangs_up(guest):
    async with trio.open_nursery() as calling:
        calling.start_soon(guest.invite)
        await guest.opened.wait()
        assert not await guest.invite("r2")
        calling.cancel_scope.cancel()
    with trio.fail_after(10):
        await guest.closed.wait()
    assert not await guest.invite("r3")
    assert len(guest.asked) == 1


async def test_an_unanswered_question_lapses(guest, monkeypatch):
    monkeypatch.setattr(invitations, "ANSWER_SECONDS", 0.05)
    assert not await guest.invite()
    assert guest.closed.is_set()
