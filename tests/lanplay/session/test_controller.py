"""The controller with a list in place of the screen, over loopback."""

from contextlib import closing
from math import inf

import pytest
import trio

from lanplay.client import scenes as s
from lanplay.session.controller import Controller
from lanplay.session.profile import Profile
from lanplay.store.identity import Identity
from protocol.messages import Act, Deal, Leave, Say, SetPresence


class Window:
    def __init__(self, name, nursery, profile=None):
        self.scene = None
        self._intents, intents = trio.open_memory_channel(inf)
        profile = profile or Profile(Identity.temporary(name))
        controller = Controller(profile, "127.0.0.1", self._show)
        nursery.start_soon(controller.run, intents, None)

    def _show(self, scene):
        self.scene = scene

    def ask(self, intent):
        self._intents.send_nowait(intent)

    async def until(self, kind, look=lambda scene: True):
        with trio.fail_after(30):
            while not (isinstance(self.scene, kind) and (found := look(self.scene))):  # noqa: ASYNC110
                await trio.sleep(0.01)
        return found


@pytest.fixture
async def lobby(nursery):
    host = Window("Ana", nursery)
    host.ask(s.HostRoom("pokeran"))
    return host, await host.until(s.RoomScene, lambda scene: scene.seen.room)


@pytest.mark.parametrize("repeated", [Act(1, "pass"), Deal(), SetPresence("here")])
async def test_a_key_that_is_held_down_gets_nobody_sent_away(lobby, nursery, repeated):
    _, room = lobby
    budi = Window("Budi", nursery)
    budi.ask(s.Join(f"127.0.0.1:{room.port}", room.code))
    await budi.until(s.RoomScene)
    for _ in range(300):
        budi.ask(repeated)
    await trio.sleep(0.5)
    budi.ask(Say("still here"))
    await budi.until(s.RoomScene, lambda scene: "still here" in str(scene.seen.log))


async def test_a_room_is_listed_and_asks_for_its_code(lobby, nursery):
    host, room = lobby
    budi = Window("Budi", nursery)
    (listed,) = await budi.until(
        s.HomeScene, lambda home: [r for r in home.rooms if r.id == room.id]
    )
    budi.ask(s.Join(listed))
    await budi.until(s.HomeScene, lambda home: home.needs == "code")
    budi.ask(s.Join(listed, "wrong"))
    assert "code" in await budi.until(s.HomeScene, lambda home: home.needs and home.message)
    budi.ask(s.Join(listed, room.code))
    assert await budi.until(s.RoomScene, lambda scene: scene.seen.seat) == 1
    host.ask(Deal())
    assert (
        len(await budi.until(s.RoomScene, lambda scene: scene.seen.view and scene.seen.view.hand))
        == 13
    )
    budi.ask(Leave())
    await budi.until(s.HomeScene)
    await host.until(s.RoomScene, lambda scene: scene.seen.room.seats[1].left)


@pytest.mark.parametrize("accept", [True, False])
async def test_an_invitation_seats_a_player_without_the_code(lobby, nursery, accept):
    host, room = lobby
    name = f"Citra {room.id[:6]}"
    citra = Window(name, nursery)
    (player,) = await host.until(
        s.RoomScene, lambda scene: [p for p in scene.nearby if p.name == name]
    )
    host.ask(s.Invite(player))
    assert (await citra.until(s.HomeScene, lambda home: home.invitation)).room.host == "Ana"
    citra.ask(s.AnswerInvitation(accept))
    if accept:
        assert await citra.until(s.RoomScene, lambda scene: scene.seen.seat) == 1
    else:
        await host.until(s.RoomScene, lambda scene: scene.invited == {player.id: "declined"})


async def test_a_journal_that_cannot_be_written_is_told_of(data_folder, nursery):
    with closing(Profile.open("Ana")) as profile:
        (data_folder / "tables").touch()
        ana = Window("Ana", nursery, profile)
        ana.ask(s.Practise("pokeran"))
        assert "cannot be saved" in await ana.until(s.RoomScene, lambda scene: scene.message)
        await ana.until(s.RoomScene, lambda scene: scene.seen.view)


async def test_the_next_host_has_an_address_and_can_invite(lobby, nursery):
    ana, room = lobby
    budi = Window("Budi", nursery)
    budi.ask(s.Join(f"127.0.0.1:{room.port}", room.code))
    await budi.until(s.RoomScene)
    ana.ask(Deal())
    await budi.until(s.RoomScene, lambda scene: scene.seen.view)
    ana.ask(Leave())
    ana.ask(Leave())
    (address,) = await budi.until(s.RoomScene, lambda scene: scene.addresses)
    assert address.startswith("127.0.0.1")

    name = f"Citra {room.id[:6]}"
    citra = Window(name, nursery)
    (player,) = await budi.until(
        s.RoomScene, lambda scene: [p for p in scene.nearby if p.name == name]
    )
    budi.ask(s.Invite(player))
    assert (await citra.until(s.HomeScene, lambda home: home.invitation)).room.host == "Budi"
    citra.ask(s.AnswerInvitation(True))
    assert await citra.until(s.RoomScene, lambda scene: scene.seen.host_name) == "Budi"
