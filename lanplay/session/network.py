"""Getting to a room over the network, and staying with it. Slow to import: paint first."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from lanplay.net.discovery.discovery import Discovery, open_discovery
from lanplay.net.nearby import Invitation, NearbyPlayer
from lanplay.net.secure.door import open_listeners
from lanplay.net.secure.invitations import receive_invitations
from lanplay.session.hosting import Hosting, close_all, port_of
from lanplay.session.plans import HostPlan, JoinPlan, ReturnPlan
from lanplay.session.stay import Stay
from lanplay.session.visit import Visit
from lanplay.store.identity import Identity


class Network:
    def __init__(self, interface: str | None, discovery: Discovery) -> None:
        self.interface = interface
        self.discovery = discovery
        self.hosting = Hosting(interface, discovery)

    async def follow(self, plan: HostPlan | JoinPlan | ReturnPlan, visit: Visit) -> None:
        await Stay(visit, self.hosting, self.discovery, self.interface).follow(plan)

    async def be_invitable(
        self, identity: Identity, ask: Callable[[Invitation], Awaitable[bool]]
    ) -> None:
        """Show up in the lobbies nearby, until cancelled."""
        listeners = await open_listeners(self.interface, 0)
        try:
            me = NearbyPlayer(identity.id, identity.name, (), port_of(listeners))
            self.discovery.announce_player(me)
            await receive_invitations(listeners, identity, ask)
        finally:
            self.discovery.announce_player(None)
            close_all(listeners)


@asynccontextmanager
async def open_network(interface: str | None) -> AsyncIterator[Network]:
    async with open_discovery(interface) as discovery:
        yield Network(interface, discovery)
