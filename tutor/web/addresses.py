"""Where other devices reach the tutor, and what to try when they cannot."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Address:
    url: str
    adapter: str = ""


TROUBLESHOOTING = (
    "Put the tablets and this computer on the same Wi-Fi, and not a guest network.",
    "Type the address in full, with http:// and the number after the colon.",
    "Let Python through this computer’s firewall, and turn off any VPN.",
    "Some school networks keep devices apart. A phone’s hotspot or a travel router gets round that.",
)
