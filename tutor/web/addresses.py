"""Where other devices reach the tutor, and what to try when they cannot."""

from dataclasses import dataclass

from tutor.language import say


@dataclass(frozen=True)
class Address:
    url: str
    adapter: str = ""


TROUBLESHOOTING = (
    say("Put the tablets and this computer on the same Wi-Fi, and not a guest network."),
    say("Type the address in full, with http:// and the number after the colon."),
    say("Let Python through this computer’s firewall, and turn off any VPN."),
    say("Some school networks keep devices apart. A phone’s hotspot or a travel router gets round that."),
)
