"""Why a room could not be joined. Importing this loads no network code."""

from lanplay.errors import Failure
from lanplay.i18n import N_, _
from protocol.messages import VERSION

DEFAULT_PORT = 27_752
GUEST_PORT = 27_753
PHONE_PORT = 27_754


class MdnsPortHeld(Failure):
    """We can still ask who is nearby, but cannot be asked."""


class JoinFailure(Failure):
    sentence = N_("The room did not let you in.")

    def __str__(self) -> str:
        return _(self.sentence)


class CodeNeeded(JoinFailure):
    sentence = N_("This room needs a code: ask the host for it, and give it with --code.")


class WrongCode(JoinFailure):
    sentence = N_("That is the wrong code for this room: check it with the host.")


class UnexpectedlyOpen(JoinFailure):
    sentence = N_(
        "This room has no code, so it may not be the one you mean: join without a code if it is."
    )


class InvitationExpired(JoinFailure):
    sentence = N_("That invitation is no longer good: ask the host for another, or for the code.")


class TooManyGuesses(JoinFailure):
    sentence = N_("Too many wrong codes have been tried: wait a few seconds, then try again.")


class RoomBusy(JoinFailure):
    sentence = N_("The room is full and takes no more connections: try again later.")


class IncompatibleVersion(JoinFailure):
    def __init__(self, host_version: int) -> None:
        super().__init__(host_version)
        self.sentence = (
            N_("The host has a newer version of lanplay: update yours to join.")
            if host_version > VERSION
            else N_("The host has an older version of lanplay: ask them to update it.")
        )


class NoRoom(JoinFailure):
    sentence = N_("There is no room at that address: check it, and that the host is still hosting.")


class Unreachable(JoinFailure):
    sentence = N_(
        "The other computer cannot be reached: a firewall, a Windows network set to Public, or"
        " Wi-Fi that keeps its devices apart (client isolation) may be in the way."
    )


class LocalNetworkDenied(Unreachable):
    sentence = N_(
        "macOS found no way to the other computer: check that it is awake and on this network."
        " If it is, run lanplay in Apple's Terminal, which needs no Local Network permission."
    )


class Interrupted(Unreachable):
    sentence = N_("The connection broke off before it was set up: try again.")
