"""What a command or the home screen has set out to do."""

from random import SystemRandom
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from lanplay.nearby import NearbyRoom
from protocol.codes import make_code
from protocol.messages import Settings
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


Plan: TypeAlias = PractisePlan | HostPlan | JoinPlan


def practice_plan(game: str, *, guided: bool = False) -> PractisePlan:
    settings = replace(default_settings(game), start_at=1)
    if guided:
        settings = replace(settings, bots="easy", auto_deal=False)
    return PractisePlan(settings, guided)


def host_plan(game: str) -> HostPlan:
    settings = replace(default_settings(game), clock=NETWORK_CLOCK_SECONDS)
    return HostPlan(settings, make_code(SystemRandom()))
