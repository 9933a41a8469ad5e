"""Proof of a shared code and proof of a key, each good for one TLS certificate alone."""

import hmac
from typing import Literal, NamedTuple

from lanplay.net.secure.keys import PlayerKeys
from lanplay.store.identity import Identity
from protocol.codec import BadFrame
from protocol.handshake import Proof

Purpose = Literal[b"lanplay join", b"lanplay invitation"]


class Confirmations(NamedTuple):
    """What each side sends to show that it reached the same key."""

    player: bytes
    host: bytes


class Exchange:
    """One side of SPAKE2. Both steps are slow arithmetic, to be run in a thread."""

    def __init__(self, side: Literal["player", "host"], password: str, fingerprint: bytes) -> None:
        from spake2 import SPAKE2_A, SPAKE2_B

        self._spake = (SPAKE2_A if side == "player" else SPAKE2_B)(
            password.encode(errors="surrogatepass"), idA=b"lanplay player", idB=fingerprint
        )
        self.message: bytes = self._spake.start()

    def finish(self, theirs: bytes) -> Confirmations:
        if len(theirs) != len(self.message):
            raise BadFrame("a SPAKE2 message of the wrong length")
        try:
            key = self._spake.finish(theirs)
        except Exception as error:  # the package's errors share no narrower base
            raise BadFrame("not a SPAKE2 message") from error
        return Confirmations(
            player=hmac.digest(key, b"lanplay player", "sha256"),
            host=hmac.digest(key, b"lanplay host", "sha256"),
        )


def prove(identity: Identity, purpose: Purpose, fingerprint: bytes, challenge: bytes) -> Proof:
    return Proof(bytes.fromhex(identity.id), identity.sign(purpose + fingerprint + challenge))


def proven_id(proof: Proof, purpose: Purpose, fingerprint: bytes, challenge: bytes) -> str | None:
    """The player who signed, or None if the signature is false."""
    player, statement = proof.key.hex(), purpose + fingerprint + challenge
    return player if PlayerKeys.signed_by(player, statement, proof.signature) else None
