"""Ed25519 signatures and Shamir's shares. Both libraries are slow to import, so they load late."""

from collections.abc import Mapping

from lanplay.store.identity import Identity

_HALVES = slice(16), slice(16, None)  # Shamir works on 16 bytes


class PlayerKeys:
    def __init__(self, identity: Identity) -> None:
        self._identity = identity

    def sign(self, statement: bytes) -> bytes:
        return self._identity.sign(statement)

    @staticmethod
    def signed_by(player: str, statement: bytes, signature: bytes) -> bool:
        from cryptography.exceptions import InvalidSignature
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

        try:
            Ed25519PublicKey.from_public_bytes(bytes.fromhex(player)).verify(signature, statement)
        except (InvalidSignature, ValueError):
            return False
        return True

    def split(self, value: bytes, needed: int, count: int) -> list[bytes]:
        from Crypto.Protocol.SecretSharing import Shamir

        first, second = (Shamir.split(needed, max(needed, count), value[h]) for h in _HALVES)
        return [first[n][1] + second[n][1] for n in range(count)]

    def join(self, shares: Mapping[int, bytes]) -> bytes:
        from Crypto.Protocol.SecretSharing import Shamir

        halves = ([(number, share[half]) for number, share in shares.items()] for half in _HALVES)
        return b"".join(Shamir.combine(each) for each in halves)
