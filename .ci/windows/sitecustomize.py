"""Stands in for what Windows has and Wine 8 lacks. Every Python under Wine loads it first."""

import sys

# Wine aborts on a WMI query. Without the module, `platform` asks elsewhere.
sys.modules["_wmi"] = None


def skip_layered_providers():
    """Trio looks beneath them with an ioctl that Wine lacks. Wine has no such providers."""
    from trio._core import _io_windows as windows

    underlying = windows._get_underlying_socket

    def base_socket(socket, **_ioctl):
        return underlying(socket)

    windows._get_underlying_socket = base_socket


skip_layered_providers()
