"""The addresses at which other devices can reach this machine, read from its interfaces."""

import ipaddress

_VIRTUAL = ("docker", "veth", "br-", "virbr", "vmnet", "vbox", "utun", "tun", "vethernet", "virtual", "vpn")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def shared_urls(host: str, port: int) -> list[str]:
    """The likeliest first. Nothing if only this machine is served."""
    if host not in ("0.0.0.0", "::"):
        return [] if is_loopback(host) else [url(host, port)]
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for address in (ipaddress.IPv4Address(entry.ip) for entry in adapter.ips if entry.is_IPv4):
            if not address.is_loopback:
                found.append((virtual, address.is_link_local, not address.is_private, str(address)))
    return [url(address, port) for *_, address in sorted(found)]


TROUBLESHOOTING = (
    "Put the tablets and this computer on the same Wi-Fi, and not a guest network.",
    "Type the address in full, with http:// and the number after the colon.",
    "Let Python through this computer’s firewall, and turn off any VPN.",
    "Some school networks keep devices apart. A phone’s hotspot or a travel router gets round that.",
)
