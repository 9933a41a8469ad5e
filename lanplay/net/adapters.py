"""What the system knows of a network adapter, and ifaddr leaves out. Nothing is sent."""

import socket
import struct
import sys
from contextlib import suppress

import ifaddr

_NOWHERE = ("192.0.2.1", 9)  # reserved for examples, so only a default route leads there


def default_address() -> str | None:
    """Our address on the way to the router. Connecting a UDP socket only looks the route up."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as sock:
        sock.connect(_NOWHERE)
        return str(sock.getsockname()[0])
    return None


if sys.platform == "win32":
    import ctypes

    _ROW_WORDS, _INDEX, _STATUS = 215, 128, 136  # MIB_IFROW, as 32-bit words
    _CONNECTED = 4

    def is_unplugged(device: ifaddr.Adapter) -> bool:
        row = (ctypes.c_uint32 * _ROW_WORDS)()
        row[_INDEX] = device.index or 0
        failed = ctypes.windll.iphlpapi.GetIfEntry(row)
        return not failed and row[_STATUS] < _CONNECTED

elif sys.platform == "linux":
    import fcntl

    _SIOCGIFFLAGS, _IFF_RUNNING = 0x8913, 0x40
    _IFREQ = struct.Struct("16sH22x")

    def is_unplugged(device: ifaddr.Adapter) -> bool:
        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as sock:
            answer = fcntl.ioctl(sock, _SIOCGIFFLAGS, _IFREQ.pack(device.nice_name.encode(), 0))
            return not _IFREQ.unpack(answer)[1] & _IFF_RUNNING
        return False

else:

    def is_unplugged(_device: ifaddr.Adapter) -> bool:
        """macOS takes the address from an adapter that loses its link."""
        return False
