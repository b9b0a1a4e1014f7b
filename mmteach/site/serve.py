"""A plain web server, for trying the site out and for one classroom."""

import contextlib
import socket
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from mmteach._base.errors import InputError
from mmteach._base.i18n import _, one_of
from mmteach.site.build import MARKER


class _Files(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    # Windows may know these endings as something else.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a pupil closed the tab
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Keep no record of who asked for what."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 256  # a whole class knocks at once


def site_server(folder: Path, port: int, *, lan: bool = False) -> ThreadingHTTPServer:
    """Listens on this computer alone, unless `lan` opens it to the local network."""
    if not (folder / MARKER).exists():
        message = _("There is no site in {folder}. Build it with: mmteach site {folder}")
        raise InputError(message.format(folder=folder))
    try:
        return _Server(("" if lan else "127.0.0.1", port), partial(_Files, directory=str(folder)))
    except (OSError, OverflowError):
        message = _("Port {port} cannot be used. Choose another with --port, such as 8080.")
        raise InputError(message.format(port=port)) from None


def serve(folder: Path, port: int, *, lan: bool = False) -> None:
    with site_server(folder, port, lan=lan) as server:
        hosts = _own_addresses() if lan else ["127.0.0.1"]
        addresses = one_of(f"http://{host}:{server.server_port}/" for host in hosts)
        print(_("Open {address} in a browser. Ctrl+C stops the server.").format(address=addresses))
        if not lan:
            print(_("Only this computer can open it. Add --lan for the local network."))
        print(end="", flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()


def _own_addresses() -> list[str]:
    name, numbers = socket.gethostname(), []
    with contextlib.suppress(OSError):
        numbers = [n for n in socket.gethostbyname_ex(name)[2] if not n.startswith("127.")]
    return numbers or [name]
