"""A deck that nobody chose. Host and clients must do these sums alike: see docs/peers.md."""

import hmac
from collections.abc import Mapping
from hashlib import sha256

from engine.cards import Cards
from protocol.messages import PlayerId


def commitment(value: bytes) -> bytes:
    return sha256(b"lanplay commit" + value).digest()


def host_value(secret: bytes, deal: int) -> bytes:
    """One secret serves many deals, so that one message opens a whole match."""
    return hmac.digest(secret, deal.to_bytes(8), "sha256")


def shuffled(pack: Cards, hosts: bytes, others: Mapping[PlayerId, bytes]) -> Cards:
    """Sorting by independent 256-bit keys makes every order equally likely."""
    seed = sha256(b"".join([b"lanplay deck", hosts, *(others[id] for id in sorted(others))]))
    keys = [sha256(seed.digest() + place.to_bytes(2)).digest() for place in range(len(pack))]
    return tuple([card for _key, card in sorted(zip(keys, pack, strict=True))])
