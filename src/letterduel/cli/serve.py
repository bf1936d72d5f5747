"""`letterduel serve`."""

import re
import webbrowser
from threading import Thread

import click

from letterduel.app.results import Result
from letterduel.cli.compiler_warning import warn_once_if_slow
from letterduel.cli.options import count_option, json_option
from letterduel.cli.status_line import status_line
from letterduel.cli.terminal import ACCENT, FAINT, Terminal
from letterduel.errors import BadInput


class Serving(Result):
    url: str
    shared_url: str | None
    """For other computers, if they can reach it."""


@click.command("serve")
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    metavar="ADDRESS",
    help="Where to listen. 0.0.0.0 lets in other computers on your network.",
)
@count_option("--port", default=8000, least=0, most=65_535, help="0 takes any free port.")
@click.option(
    "--allow-host",
    "host_names",
    metavar="NAME",
    multiple=True,
    help="Also answer to this name, as behind a proxy.",
)
@click.option(
    "--trust-proxy",
    "proxies",
    metavar="ADDRESS",
    multiple=True,
    default=["127.0.0.1", "::1"],
    envvar="FORWARDED_ALLOW_IPS",
    help="Believe what a proxy at this address says of its visitors.  [default: this computer]",
)
@click.option(
    "--root-path", metavar="PATH", default="", help="Where a proxy shows it, such as /words."
)
@click.option("--log-requests", is_flag=True, help="Log the kind, status and time of each request.")
@click.option("--open", "opens_browser", is_flag=True, help="Open the app in your browser.")
@json_option
def command(
    host: str,
    port: int,
    host_names: tuple[str, ...],
    proxies: tuple[str, ...],
    root_path: str,
    log_requests: bool,
    opens_browser: bool,
    terminal: Terminal,
) -> None:
    """Start the web app. Its games are kept in your data folder.

    \b
    Examples:
      letterduel serve --open
      letterduel serve --host 0.0.0.0      for friends or a class on your network
    """
    from letterduel.web.http.server import Proxy, serve

    if not re.fullmatch(r"(/[\w~-][\w.~-]*)*/?", root_path, re.ASCII):
        raise BadInput("--root-path takes a plain path, such as /words")
    addresses = ",".join(proxies).replace(",", " ").split()

    def announce(link: str, shared_link: str | None) -> None:
        terminal.emit(at := Serving(url=link, shared_url=shared_link))
        terminal.say("letterduel is at ", (at.url, ACCENT), wrap=False)
        if at.shared_url is None:
            terminal.say(("Only this computer can reach it; --host 0.0.0.0 lets others in.", FAINT))
        elif at.shared_url != at.url:
            terminal.say("Others on your network: ", (at.shared_url, ACCENT), wrap=False)
        terminal.say(("Ctrl-C stops it. Games are kept.", FAINT))
        if opens_browser:
            Thread(target=webbrowser.open, args=[link], daemon=True).start()

    warn_once_if_slow(terminal)
    proxy = Proxy(host_names, addresses, root_path.rstrip("/"))
    with status_line.hidden():
        serve(host, port, proxy, log_requests, announce)
