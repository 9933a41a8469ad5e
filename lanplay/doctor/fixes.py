"""What to do about each trouble. `system` is a value of `sys.platform`."""

from lanplay.i18n import _
from lanplay.net.failures import DEFAULT_PORT, GUEST_PORT, PHONE_PORT


def firewall(system: str) -> tuple[str, ...]:
    fixes: tuple[str, ...]
    if system == "win32":
        fixes = (
            _(
                "In Settings > Network & internet, open this network's properties and change its "
                "profile from Public to Private."
            ),
            _(
                "In Windows Security > Firewall & network protection > Allow an app through "
                "firewall, allow Python on private networks."
            ),
        )
    elif system == "darwin":
        fixes = (
            _(
                "Apple's Terminal needs no permission. Allow any other terminal in System Settings "
                "> Privacy & Security > Local Network, then reopen it."
            ),
            _(
                "In System Settings > Network > Firewall > Options, allow Python, and turn off "
                "Block all incoming connections."
            ),
        )
    else:
        tcp = DEFAULT_PORT, GUEST_PORT, PHONE_PORT
        ufw = f"sudo ufw allow {','.join(map(str, tcp))}/tcp && sudo ufw allow 5353/udp"
        ports = " ".join(f"--add-port={port}/tcp" for port in tcp)
        firewalld = f"sudo firewall-cmd {ports} --add-service=mdns"
        sentence = _("If the firewall is {firewall}, run: {command}")
        fixes = (
            sentence.format(firewall="ufw", command=ufw),
            sentence.format(firewall="firewalld", command=firewalld),
        )
    return fixes


def mdns_port(system: str) -> tuple[str, ...]:
    command = {
        "win32": "Get-Process -Id (Get-NetUDPEndpoint -LocalPort 5353).OwningProcess",
        "darwin": "sudo lsof -nP -iUDP:5353",
    }.get(system, "sudo ss -ulpn sport = :5353")
    find = _("Close the program that holds the port. This names it: {command}")
    avahi = _("If it is Avahi, set disallow-other-stacks=no in /etc/avahi/avahi-daemon.conf.")
    return find.format(command=command), *([avahi] if system == "linux" else [])


def isolation() -> str:
    return _(
        "Guest, hotel and campus Wi-Fi often keeps devices apart (client isolation): "
        "use a phone's hotspot instead."
    )


def vpn() -> str:
    return _("If a VPN is on, turn on its setting for LAN access, or pause it.")


def mobile_data() -> str:
    return _("If a phone does not load the page, keep it on this Wi-Fi or turn mobile data off.")


def by_address() -> str:
    return _("Join with the `lanplay join ADDRESS` line from the host's lobby.")
