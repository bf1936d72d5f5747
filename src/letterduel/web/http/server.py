"""Running the app on a socket."""

import errno
import gc
import ipaddress
import signal
import socket
import sys
from collections.abc import Callable, Collection
from contextlib import nullcontext, suppress
from dataclasses import dataclass

import uvicorn

from letterduel.app.storage.backups import claimed
from letterduel.base.files import cause_of, data_folder
from letterduel.base.text import quoted
from letterduel.errors import BadInput
from letterduel.web.http import logs
from letterduel.web.http.app import application

_NOWHERE = "192.0.2.1", 9  # reserved for examples
_OPEN_FILES = 16_384
_OTHER_SIGNALS = "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2"  # uvicorn takes SIGINT and SIGTERM
_SECONDS_IDLE, _SECONDS_TO_FINISH = 30, 1
_TICKS_BETWEEN_FULL_COLLECTIONS = 1_200


@dataclass(frozen=True)
class Proxy:
    """What stands in front of the server, if anything does."""

    host_names: Collection[str]
    addresses: Collection[str]
    root_path: str


class _Server(uvicorn.Server):
    async def on_tick(self, counter: int) -> bool:
        """Ten times a second. Python's own collections would walk every live game too often."""
        gc.collect(0 if counter % _TICKS_BETWEEN_FULL_COLLECTIONS else 2)
        return await super().on_tick(counter)


def serve(
    host: str,
    port: int,
    proxy: Proxy,
    logs_requests: bool,
    announce: Callable[[str, str | None], None],
) -> None:
    """Until a signal ends it. Raises BadInput.

    `announce` hears this computer's link and, if there is one, the link for other computers.
    """
    folder = data_folder()
    with _listening(host, port) as listener, claimed(folder):
        address, port = listener.getsockname()[:2]
        bound = ipaddress.ip_address(address.partition("%")[0])
        share_host = None if bound.is_loopback else _for_a_link(host)
        names = [*proxy.host_names, host]
        if bound.is_unspecified:
            share_host, host = _own_address(), "localhost"
            names += [socket.gethostname(), f"{socket.gethostname()}.local"]
        logs.to_standard_error(logs_requests)
        config = uvicorn.Config(
            application(folder, nullcontext(), names, share_host),
            root_path=proxy.root_path,
            forwarded_allow_ips=[*proxy.addresses, *map(_as_ipv6, proxy.addresses)],
            ws="websockets-sansio",
            ws_max_size=1_024,
            ws_per_message_deflate=False,
            log_config=None,
            log_level="warning",  # its own lines would hold the ids
            access_log=False,
            server_header=False,
            timeout_keep_alive=_SECONDS_IDLE,
            timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        )
        server = _Server(config)
        for name in _OTHER_SIGNALS:
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, server.handle_exit)
        _allow_many_connections()
        gc.freeze()
        gc.disable()
        announce(f"http://{_for_a_link(host)}:{port}", share_host and f"http://{share_host}:{port}")
        server.run([listener])


def _listening(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        takes_both = ":" in host and not host.strip(":0") and socket.has_dualstack_ipv6()
        listener = socket.create_server(
            (host, port), family=family, backlog=2_048, dualstack_ipv6=takes_both
        )
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        flag = "--port" if code in (errno.EADDRINUSE, errno.EACCES) else "--host"
        cause, where = cause_of(error).partition(" (while")[0], quoted(f"{host}:{port}")
        raise BadInput(f"cannot listen on {where}: {cause}; give another {flag}") from None
    # Connections inherit it. Without it, each answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _as_ipv6(address: str) -> str:
    """As a socket that takes both kinds reports it."""
    return f"::ffff:{address}" if "." in address and "/" not in address else address


def _for_a_link(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _own_address() -> str:
    """That of the default route, and so not a virtual machine's or a container's adapter."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as unused:
        unused.connect(_NOWHERE)  # it only picks a route, and sends nothing
        return str(unused.getsockname()[0])
    return socket.gethostname()


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(OSError, ValueError):
            wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
