"""Where the server listens."""

import contextlib
import errno
import ipaddress
import socket

from ecs_games.errors import MachineError

LOOPBACK = "127.0.0.1"
_FAR_AWAY = ("192.0.2.1", 9)
"""Reserved for documentation. Connecting a datagram socket only chooses a route, and sends nothing."""


def lan_address() -> str:
    """This machine's address on its network. Raises MachineError."""
    for find in (_routed_addresses, _named_addresses):
        with contextlib.suppress(OSError):
            for address in map(ipaddress.ip_address, find()):
                if not (address.is_loopback or address.is_unspecified):
                    return str(address)
    raise MachineError("this machine is on no network\njoin the phone's Wi-Fi, or leave out --lan to play here")


def listen(host: str, port: int) -> socket.socket:
    """Port 0 is any free one. Raises MachineError."""
    try:
        return socket.create_server((host, port))
    except OSError as error:
        fault = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be opened ({error.strerror})"
        raise MachineError(
            f"port {port} {fault}\nchoose another with --port N, or any free one with --port 0"
        ) from None


def _routed_addresses() -> list[str]:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return [probe.getsockname()[0]]


def _named_addresses() -> list[str]:
    return socket.gethostbyname_ex(socket.gethostname())[2]
