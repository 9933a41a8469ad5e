"""A page without a browser: the other end of the tunnel, written from its description."""

import json
import socket
from itertools import count
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from wsproto import ConnectionType, WSConnection, events

PATIENCE = 20


class WebSocket:
    def __init__(self, url):
        where = urlsplit(url)
        self.socket = socket.create_connection((where.hostname, where.port), PATIENCE)
        self._protocol = WSConnection(ConnectionType.CLIENT)
        self.socket.sendall(self._protocol.send(events.Request(where.netloc, "/tunnel")))
        assert isinstance(self._event(), events.AcceptConnection)

    def _event(self):
        while (event := next(self._protocol.events(), None)) is None:
            if not (data := self.socket.recv(65_536)):
                raise ConnectionResetError
            self._protocol.receive_data(data)
        return event

    def send(self, data):
        self.socket.sendall(self._protocol.send(events.Message(data)))

    def receive(self):
        """Raises ConnectionError once it is closed."""
        data = b""
        while isinstance(event := self._event(), events.BytesMessage):
            data += event.data
            if event.message_finished:
                return data
        raise ConnectionResetError


class Phone:
    def __init__(self, url, name="Gita", **hello):
        self.web, self.picture, self.token, self.refused = WebSocket(url), None, None, None
        secret = X25519PrivateKey.generate()
        self.web.send(ours := secret.public_key().public_bytes_raw())
        theirs = self.web.receive()
        shared = secret.exchange(X25519PublicKey.from_public_bytes(theirs))
        keys = HKDF(SHA256(), 64, ours + theirs, b"lanplay tunnel 1").derive(shared)
        self._sealer, self._opener = ChaCha20Poly1305(keys[:32]), ChaCha20Poly1305(keys[32:])
        self._sent, self._received = count(), count()
        self.send({"type": "hello", "code": urlsplit(url).fragment, "name": name, **hello})
        self.until(lambda: self.picture or self.refused)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.web.socket.close()

    @property
    def model(self):
        return self.picture["model"]

    @property
    def page(self):
        return self.model["page"]

    def send(self, message):
        nonce = next(self._sent).to_bytes(12)
        self.web.send(self._sealer.encrypt(nonce, json.dumps(message).encode(), None))

    def use(self, offer, value="", sure=True):
        taken = self.picture["taken"]
        use = {"offer": offer, "value": value, "turn": self.model["turn"], "sure": sure}
        self.send({"type": "take", "use": use})
        self.until(lambda: self.picture["taken"] > taken or self.refused)

    def until(self, done):
        """Pings when the host has been quiet for a while, as the page does."""
        self.web.socket.settimeout(0.5)
        for _quiet in range(2 * PATIENCE):
            try:
                while not done():
                    self._hear()
                return
            except TimeoutError:
                self.send({"type": "ping"})
        raise AssertionError(f"it never happened: {self.refused or self.page}")

    def _hear(self):
        sealed = self.web.receive()
        message = json.loads(self._opener.decrypt(next(self._received).to_bytes(12), sealed, None))
        self.token = message.get("token", self.token)
        self.refused = message if message["type"] == "refused" else None
        for path, value in message.get("changes", ()):
            self.picture = _with(self.picture, path, value)


def _with(whole, path, value):
    return {**whole, path[0]: _with(whole[path[0]], path[1:], value)} if path else value
