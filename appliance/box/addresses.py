"""Where phones can reach this machine.

Read from the interfaces: a hotspot has no route to ask, and the host name resolves to 127.0.1.1.
"""

import ifaddr

# Name prefixes on Linux and macOS.
_REAL = ("en", "eth", "wl")
_VIRTUAL = (
    *("docker", "podman", "br-", "bridge", "virbr", "veth", "vmnet", "vboxnet", "lxc", "lxd", "cni"),
    *("tun", "tap", "utun", "wg", "tailscale", "zt", "ppp", "ipsec"),
)


def lan_address() -> str | None:
    """The best IPv4 address to give to phones, if there is any."""
    return next((address for _, address in _ranked()), None)


def home_addresses() -> list[str]:
    """The addresses that show a working cable or Wi-Fi, best first: no container, VPN or link-local one."""
    return [address for rank, address in _ranked() if rank < 2]


def _ranked() -> list[tuple[int, str]]:
    found = [
        (_rank(adapter.name, ip.ip), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith("127.") and adapter.name not in ("lo", "lo0")
    ]
    return sorted(found, key=lambda pair: pair[0])


def _rank(interface: str, address: str) -> int:
    if address.startswith("169.254."):
        return 3
    if interface.startswith(_VIRTUAL):
        return 2
    return 0 if interface.startswith(_REAL) else 1
