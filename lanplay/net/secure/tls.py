"""TLS 1.3 with throwaway certificates. Nobody vouches for them: proofs.py binds them to people."""

import hashlib
import logging
import secrets
import ssl
import tempfile
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from ipaddress import IPv6Address
from pathlib import Path
from typing import Any, NoReturn

import trio

from lanplay.errors import Failure
from lanplay.i18n import _
from lanplay.net.link import Link, LinkLost
from protocol.codec import BadFrame
from protocol.handshake import MAX_HANDSHAKE_BYTES

BROKEN = (LinkLost, BadFrame, trio.BrokenResourceError, trio.TooSlowError)
"""What the other end can cause by hanging up, talking nonsense or saying nothing."""

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())  # standard error is the player's screen


async def expect(link: Link, kinds: Any) -> Any:
    """The next message of a handshake, where nothing may be skipped."""
    message = await link.receive(kinds, MAX_HANDSHAKE_BYTES)
    if message is None:
        raise BadFrame("not the message that the handshake needs next")
    return message


async def start_tls(stream: trio.SocketStream) -> tuple[Link, bytes]:
    """The client's side: a link, and the fingerprint of the certificate at its far end."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    secured = trio.SSLStream(stream, context, https_compatible=True)
    await secured.do_handshake()
    return Link(secured), hashlib.sha256(secured.getpeercert(binary_form=True) or b"").digest()


async def serve_tls(
    listeners: list[trio.SocketListener], handle: Callable[[Link, bytes, str], Awaitable[None]]
) -> NoReturn:
    """Call `handle(link, our fingerprint, their address)` for each connection, then close it.

    TLS is negotiated on the link's first use, and so within the handler's own limits.
    """

    async def contain(stream: trio.SocketStream) -> None:
        link = Link(trio.SSLStream(stream, context, server_side=True, https_compatible=True))
        try:
            await handle(link, fingerprint, _peer_address(stream))
        except* BROKEN:
            pass
        except* Exception:
            _log.exception("a connection failed")

    try:
        context, fingerprint = await trio.to_thread.run_sync(_server_context)
        await trio.serve_listeners(contain, listeners)
    finally:
        for listener in listeners:
            listener.socket.close()


def _peer_address(stream: trio.SocketStream) -> str:
    try:
        host, _port, *ipv6 = stream.socket.getpeername()
    except OSError as error:
        raise LinkLost from error
    if not ipv6:
        return str(host)
    scope = ipv6[1]
    return f"{host}%{scope}" if scope else str(IPv6Address(host).ipv4_mapped or host)


def _server_context() -> tuple[ssl.SSLContext, bytes]:
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "lanplay")])
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=datetime(2000, 1, 1, tzinfo=UTC),
        not_valid_after=datetime(9999, 1, 1, tzinfo=UTC),
    ).sign(key, hashes.SHA256())

    # ssl loads keys only from files, so this one touches the disk encrypted.
    password = secrets.token_hex(32).encode()
    pem = certificate.public_bytes(serialization.Encoding.PEM) + key.private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.PKCS8,
        serialization.BestAvailableEncryption(password),
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0
    try:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "host.pem")
            path.write_bytes(pem)
            context.load_cert_chain(path, password=password)
    except OSError as error:
        sentence = _("Encryption needs a temporary file, which could not be written: {reason}.")
        raise Failure(sentence.format(reason=error.strerror)) from error
    return context, certificate.fingerprint(hashes.SHA256())
