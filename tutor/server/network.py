"""The addresses at which other devices can reach this machine, read from its interfaces."""

import ipaddress
import re

from tutor.web.addresses import Address

_VIRTUAL = re.compile(
    r"docker|veth|br-|bridge|virbr|vm(net|ware|enet)|vbox|virtual|vpn|tun|\btap|^wg|wireguard|tailscale"
    r"|^zt|zerotier|ppp|ipsec|anyconnect|pangp|fortinet"
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def addresses(host: str, port: int) -> list[Address]:
    """The likeliest first, though only the teacher can be sure. Nothing if only this machine is served."""
    if host not in ("0.0.0.0", "::"):
        return [] if is_loopback(host) else [Address(url(host, port))]
    import ifaddr

    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        for entry in (entry for entry in adapter.ips if entry.is_IPv4):
            ip = ipaddress.IPv4Address(entry.ip)
            # A tunnel has no neighbours on its network, whatever it is called.
            virtual = bool(_VIRTUAL.search(name)) or entry.network_prefix > 30
            rank = (ip.is_link_local, virtual, not _WIRELESS.search(name), not ip.is_private, ip)
            if not ip.is_loopback:
                ranked.append((rank, Address(url(str(ip), port), adapter.nice_name)))
    return [address for _, address in sorted(ranked, key=lambda pair: pair[0])]
