"""The few variables in which a client may describe its terminal."""

from collections.abc import Mapping

import asyncssh
from asyncssh.packet import SSHPacket

from spytui.terminal.capabilities import VARIABLES

_LONGEST_VALUE = 256


def bounded_environment(channel: asyncssh.SSHServerChannel[bytes]) -> Mapping[str, str]:
    """Fills as the client asks. asyncssh has no public way to bound the length of a value."""
    environment: dict[str, str] = {}

    def requested(packet: SSHPacket) -> bool:
        name, value = packet.get_string().decode("latin-1"), packet.get_string()
        if heeded := name in VARIABLES and len(value) <= _LONGEST_VALUE:
            environment[name] = value.decode("latin-1")
        return heeded

    channel._process_env_request = requested  # type: ignore[method-assign]
    return environment
