"""Who a password makes of a guest: someone new, or someone coming back to their seat."""

from hashlib import sha256
from hmac import compare_digest
from secrets import choice
from typing import NamedTuple

from lanplay.net.secure.throttle import Guesses
from lanplay.session.guest_orders import Orders
from lanplay.store.identity import Identity
from lanplay.store.preferences import Preferences
from protocol.codes import normal_code
from protocol.text import CODE_CHARS, NAME_CHARS, clean

_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"  # nothing that looks like something else
_HALF = 5  # 49 bits in all: players see the key that it makes, and could guess at leisure


class Guest(NamedTuple):
    identity: Identity
    return_code: str


class Passwords:
    """A return code is the seed of the guest's key, so it is good at the next host too."""

    def __init__(self, orders: Orders) -> None:
        self.orders = orders
        self._guesses = Guesses()
        self._issued: set[str] = set()
        self.preferences: dict[str, Preferences] = {}  # by guest, for when they come back

    def barred(self, address: str) -> bool:
        return self._guesses.barred(address)

    async def admit(self, name: str, password: str, address: str, token: str = "") -> Guest | None:
        """A browser gives the guest code together with its `token`, the return code that it has."""
        if self.barred(address):
            return None
        typed, token = (normal_code(clean(text, CODE_CHARS)) for text in (password, token))
        invited = compare_digest(typed.encode(), self.orders.guest_code.encode())
        fresh = "".join(choice(_ALPHABET) for _ in range(2 * _HALF))
        code = (token if len(token) == len(fresh) else fresh) if invited else typed
        seed = sha256(b"lanplay guest" + code.encode()).digest()
        identity = Identity.from_secret(clean(name, NAME_CHARS), seed)
        right = invited or identity.id in self._issued or identity.id in self.orders.people
        if not (await self._guesses.allow(address, right=right) and right):
            return None
        self._issued.add(identity.id)
        return Guest(identity, f"{code[:_HALF]}-{code[_HALF:]}")
