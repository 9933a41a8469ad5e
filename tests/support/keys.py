"""Quick, repeatable stand-ins for Ed25519 and Shamir, for players whose ids are plain names."""

from hashlib import sha256
from random import Random

_PRIME = 2**256 - 189


class ToyKeys:
    def __init__(self, me, rng=None):
        self._me, self._rng = me, rng or Random(me)

    def sign(self, statement):
        return sha256(self._me.encode() + statement).digest()

    def signed_by(self, player, statement, signature):
        return signature == sha256(player.encode() + statement).digest()

    def split(self, value, needed, count):
        terms = [int.from_bytes(value), *(self._rng.getrandbits(255) for _ in range(needed - 1))]
        heights = (sum(a * x**n for n, a in enumerate(terms)) for x in range(1, count + 1))
        return [(height % _PRIME).to_bytes(32) for height in heights]

    def join(self, shares):
        total = 0
        for x, share in shares.items():
            weight = 1
            for other in shares.keys() - {x}:
                weight *= other * pow(other - x, -1, _PRIME)
            total += weight * int.from_bytes(share)
        return (total % _PRIME).to_bytes(32)
