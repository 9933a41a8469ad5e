"""A player is an Ed25519 key pair, kept in one private file per name."""

import hashlib
import json
import os
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from lanplay.i18n import _
from lanplay.store.folder import create_once, data_folder

_FORMAT = 1


@dataclass(frozen=True)
class Identity:
    name: str
    id: str  # the public key, in hex
    _secret: bytes = field(repr=False)
    warning: str = ""  # why the key will not outlive this run, if it was meant to

    @classmethod
    def temporary(cls, name: str) -> Self:
        return cls.from_secret(name, os.urandom(32))

    @classmethod
    def from_secret(cls, name: str, secret: bytes) -> Self:
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        key = Ed25519PrivateKey.from_private_bytes(secret)
        return cls(name, key.public_key().public_bytes_raw().hex(), secret)

    def sign(self, message: bytes) -> bytes:
        return self._signer(message)

    @cached_property
    def _signer(self) -> Callable[[bytes], bytes]:
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        return Ed25519PrivateKey.from_private_bytes(self._secret).sign


def load_identity(name: str) -> Identity:
    """The key of that name, made on first use. Trouble with its file gives a temporary one."""
    path = _path(name)
    try:
        if not path.exists():
            _create(path, Identity.temporary(name))
        return _read(path, name)
    except OSError as error:
        warning = _(
            "Your profile cannot be kept in {path} ({reason}), so rooms will not know you"
            " next time."
        ).format(path=path.parent, reason=error.strerror)
    except (ValueError, KeyError, TypeError):
        warning = _(
            "Your profile {path} is damaged or from a newer lanplay, so you are playing with a"
            " temporary one."
        ).format(path=path)
    return replace(Identity.temporary(name), warning=warning)


def _path(name: str) -> Path:
    """The hash tells names apart on any file system; the letters are for people."""
    folded = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    letters = re.sub("[^a-z0-9]", "", folded)[:20] or "player"
    digest = hashlib.sha256(folded.encode(errors="surrogatepass")).hexdigest()[:16]
    return data_folder() / "identities" / f"{letters}-{digest}.json"


def _checksum(identity: Identity) -> str:
    """Finds a damaged key without the slow import that deriving its public half would need."""
    return hashlib.sha256(bytes.fromhex(identity.id) + identity._secret).hexdigest()


def _read(path: Path, name: str) -> Identity:
    stored = json.loads(path.read_text(encoding="utf-8-sig"))
    identity = Identity(name, stored["public"], bytes.fromhex(stored["secret"]))
    if stored["version"] != _FORMAT or stored["checksum"] != _checksum(identity):
        raise ValueError(path)
    return identity


def _create(path: Path, identity: Identity) -> None:
    stored = {
        "version": _FORMAT,
        "public": identity.id,
        "secret": identity._secret.hex(),
        "checksum": _checksum(identity),
    }
    create_once(path, json.dumps(stored, indent=2))
