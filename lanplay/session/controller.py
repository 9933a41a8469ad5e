"""Turns a screen's effects into visits, and what happens into scenes."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

import trio
from msgspec.structs import replace

from lanplay.client import scenes as s
from lanplay.client.words import closed_text
from lanplay.errors import Failure
from lanplay.net.failures import CodeNeeded, WrongCode
from lanplay.net.nearby import Invitation, NearbyPlayer
from lanplay.session.errands import Errands
from lanplay.session.follow import follow
from lanplay.session.plans import JoinPlan, Plan, PractisePlan, ReturnPlan, host_plan, practice_plan
from lanplay.session.profile import Profile
from lanplay.session.room_scene import may_invite, room_scene
from lanplay.session.visit import RoomFull, Visit
from lanplay.store.setups import readable_setups
from protocol.messages import Leave, PlayerId
from protocol.saved import Saved
from protocol.seen import Seen
from protocol.text import NAME_CHARS, clean

if TYPE_CHECKING:
    from lanplay.session.network import Network


class Controller:
    def __init__(
        self, profile: Profile, interface: str | None, show: Callable[[s.Scene], None]
    ) -> None:
        self.profile = profile
        self._interface = interface
        self._show = show
        self._home = s.HomeScene(profile.identity.name)
        self._shown: s.Scene | None = None
        self._plan: Plan | None = None
        self._visit: Visit | None = None
        self._tables: dict[str, Saved] = {}  # the interrupted ones on offer, by id
        self._invited: dict[PlayerId, s.InviteStatus] = {}
        self._network: Network | None = None
        self._network_wanted, self._network_ready = trio.Event(), trio.Event()
        self._activity = trio.CancelScope()  # waiting at home, or following a plan
        self._answer: Callable[[bool], None] | None = None  # to the invitation on show
        self._quitting = False
        self._errands = Errands(self._refresh)

    async def run(self, effects: trio.MemoryReceiveChannel[s.Effect], plan: Plan | None) -> None:
        """A plan from the command line ends the program with it, unless it needs an answer."""
        if isinstance(plan, JoinPlan) and plan.browsing:
            plan = next(map(ReturnPlan, self.profile.ways_back()), None)
        self._plan = plan
        self._watch_archive()
        async with trio.open_nursery() as nursery:
            nursery.start_soon(self._keep_network)
            nursery.start_soon(self._obey, effects, nursery)
            while not self._quitting:
                current = self._plan
                with trio.CancelScope() as self._activity:
                    if current:
                        await self._follow(current, final=current is plan)
                    else:
                        await self._wait_at_home()
            nursery.cancel_scope.cancel()

    async def _wait_at_home(self) -> None:
        self._tables = {saved.state.id: saved for saved in self.profile.to_offer()}
        self._set_home(interrupted=tuple(saved.state for saved in self._tables.values()))
        network = await self._need_network()
        await network.be_invitable(self.profile.identity, self._ask_about)

    async def _follow(self, plan: Plan, *, final: bool) -> None:
        visit = self._visit = Visit(self.profile, self._refresh, on_change=self._refresh)
        joining = _as_effect(plan)
        self._set_home(joining=joining, needs=None, message="")
        try:
            await follow(plan, visit, self._need_network)
        except Failure as failure:
            if final and not isinstance(failure, CodeNeeded):
                raise
            needs = _NEEDS.get(type(failure))
            message = "" if isinstance(failure, CodeNeeded) else str(failure)
            self._set_home(joining=joining if needs else None, needs=needs, message=message)
        else:
            left = visit.client.closed == "left"
            self._quitting |= final and left
            message = "" if left else closed_text(visit.client.closed or "")
            self._set_home(joining=None, message=message)
        finally:
            self._visit, self._invited = None, {}
            if self._plan is plan:
                self._plan = None

    async def _obey(
        self, effects: trio.MemoryReceiveChannel[s.Effect], nursery: trio.Nursery
    ) -> None:
        async for effect in effects:
            match effect:
                case s.Quit():
                    self._quit()
                case s.Practise(game, guided):
                    self._switch(practice_plan(game, guided=guided))
                case s.HostRoom(game):
                    self._switch(host_plan(game))
                case s.Join(where, code, watch):
                    self._switch(JoinPlan(where, code, watch))
                case s.GoBack(room):
                    if room in self._tables:
                        self._switch(ReturnPlan(self._tables[room]))
                case s.CancelJoin():
                    self._set_home(joining=None, needs=None, message="")
                    self._switch(None)
                case s.Rename(name):
                    self._rename(clean(name, NAME_CHARS))
                case s.SetPreferences(preferences):
                    self.profile.prefer(preferences)
                    self._refresh()
                case s.AnswerInvitation(accept):
                    if self._answer:
                        self._answer(accept)
                        self._answer = None
                case s.Invite(player):
                    nursery.start_soon(self._invite, player)
                case s.Errand() | s.Export() | s.ChangeSetup() | s.Mishap():
                    self._errands.take(effect, nursery)
                case _ if self._visit:
                    self._visit.ask(effect)
        self._quit()

    def _rename(self, name: str) -> None:
        if name and self.profile.archive and not self._seen:
            self.profile.close()
            self.profile = Profile.open(name)
            self.profile.become_usual()
            self._watch_archive()
            self._set_home(name=name, message="")
            self._switch(None)

    def _watch_archive(self) -> None:
        """Its troubles are found in another thread."""
        if self.profile.archive:
            token = trio.lowlevel.current_trio_token()
            self.profile.archive.on_change = partial(token.run_sync_soon, self._refresh)

    def _switch(self, plan: Plan | None) -> None:
        if not self._seen:
            self._plan = plan
            self._activity.cancel()

    def _quit(self) -> None:
        """Closing the window on a practice game keeps it for next time."""
        self._quitting = True
        if self._visit and self._seen and self._seen.room.port is not None:
            self._visit.send(Leave())
        else:
            self._activity.cancel()

    # The network loads only when it is wanted, and then off this thread

    async def _need_network(self) -> "Network":
        self._network_wanted.set()
        await self._network_ready.wait()
        assert self._network
        return self._network

    async def _keep_network(self) -> None:
        await self._network_wanted.wait()
        await trio.to_thread.run_sync(import_module, "lanplay.session.network")
        from lanplay.session.network import open_network

        async with open_network(self._interface) as self._network:
            self._network_ready.set()
            while True:
                self._refresh()
                await self._network.discovery.changed()

    # Invitations

    async def _ask_about(self, invitation: Invitation) -> bool:
        answer, answers = trio.open_memory_channel[bool](1)
        self._answer = answer.send_nowait
        self._set_home(invitation=invitation)
        try:
            if accepted := await answers.receive():
                self._plan = JoinPlan(invitation.room, ticket=invitation.ticket)
                self._set_home(joining=_as_effect(self._plan))
                self._activity.deadline = trio.current_time() + _REPLY_SECONDS
            return accepted
        finally:
            self._answer = None
            self._set_home(invitation=None)

    async def _invite(self, player: NearbyPlayer) -> None:
        if not self._network or self._invited.get(player.id) == "sent":
            return
        self._invited[player.id] = "sent"
        self._refresh()
        try:
            if await self._network.hosting.invite(player):
                self._invited.pop(player.id, None)
            else:
                self._invited[player.id] = "declined"
        except Failure:
            self._invited[player.id] = "failed"
        self._refresh()

    # Scenes

    @property
    def _seen(self) -> Seen | None:
        return self._visit.client.seen if self._visit else None

    def _set_home(self, **changes: Any) -> None:
        self._home = replace(self._home, **changes)
        self._refresh()

    def _refresh(self, *_news: object) -> None:
        seen, scene, profile = self._seen, self._scene(), self.profile
        scene = replace(
            scene,
            preferences=profile.preferences,
            archive=profile.archive,
            answers=self._errands.answers,
            message=scene.message or profile.problem,
        )
        if self._network:
            self._network.discovery.browse_rooms(not seen)
            self._network.discovery.browse_players(bool(seen and may_invite(seen)))
        if scene != self._shown and not self._quitting:
            self._shown = scene
            self._show(scene)

    def _scene(self) -> s.HomeScene | s.RoomScene:
        seen, found = self._seen, self._network.discovery if self._network else None
        if not seen and found:
            message = self._home.message or found.problem
            return replace(self._home, rooms=found.rooms, message=message)
        if not seen:
            return self._home
        guided = isinstance(self._plan, PractisePlan) and self._plan.guided
        hosting = self._network if self._network and self._network.hosting.is_open else None
        scene = room_scene(seen, hosting, self._invited, guided=guided)
        return replace(scene, setups=readable_setups()) if seen.hosting else scene


_REPLY_SECONDS = 0.1  # for our acceptance to reach the host before we stop listening
_NEEDS: dict[type[Failure], str] = {CodeNeeded: "code", WrongCode: "code", RoomFull: "watch"}


def _as_effect(plan: Plan) -> s.Join | None:
    return s.Join(plan.where or "", plan.code, plan.watch) if isinstance(plan, JoinPlan) else None
