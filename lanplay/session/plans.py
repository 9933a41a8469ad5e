"""What a command or the home screen has set out to do."""

from random import SystemRandom
from secrets import token_hex
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from lanplay.net.nearby import NearbyRoom, spell_address
from protocol.codes import make_code, normal_code
from protocol.messages import PlayerId, RoomState, Settings
from protocol.room.match import open_room
from protocol.saved import Saved
from protocol.settings import default_settings

NETWORK_CLOCK_SECONDS = 30.0


class PractisePlan(Struct, frozen=True):
    settings: Settings
    guided: bool = False


class HostPlan(Struct, frozen=True):
    settings: Settings
    code: str | None  # None opens the room to anyone
    port: int | None = None


class JoinPlan(Struct, frozen=True):
    where: NearbyRoom | str | None  # a listed room, a title or an address; None is the only room
    code: str | None = None
    watch: bool = False
    ticket: str | None = None
    browsing: bool = False  # with no room to go back to, show the list instead

    def means(self, room: RoomState) -> bool:
        """Whether this could be asking for a room that the player has been in."""
        if self.watch or (self.code and normal_code(self.code) != normal_code(room.code or "")):
            return False
        if isinstance(self.where, NearbyRoom):
            return self.where.id == room.id
        where = (self.where or "").strip().casefold()
        places = [spell_address(p.address, room.port or 0) for p in room.seats if p.address]
        return where in ("", room.settings.title.casefold(), *places)


class ReturnPlan(Struct, frozen=True):
    """Back to an interrupted table, in whatever part we now have there."""

    saved: Saved


class ResumePlan(Struct, frozen=True):
    """The same, for a profile that has yet to be opened."""

    game: str
    practice: bool


Plan: TypeAlias = PractisePlan | HostPlan | JoinPlan | ReturnPlan | ResumePlan


def new_room(host: PlayerId, settings: Settings, code: str | None = None) -> Saved:
    return Saved(open_room(token_hex(8), host, settings, code))


def practice_plan(game: str, *, guided: bool = False) -> PractisePlan:
    settings = replace(default_settings(game), start_at=1)
    if guided:
        settings = replace(settings, bots="easy", auto_deal=False)
    return PractisePlan(settings, guided)


def host_plan(game: str) -> HostPlan:
    settings = replace(default_settings(game), clock=NETWORK_CLOCK_SECONDS, phones=True)
    return HostPlan(settings, make_code(SystemRandom()))
