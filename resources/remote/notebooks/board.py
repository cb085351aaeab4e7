"""Serves TensorBoard, which has no login of its own, over TLS to those who have the job's token."""

from __future__ import annotations

import hmac
import json
import os
import socket
import socketserver
import ssl
import sys
from collections.abc import Iterable, Iterator
from datetime import datetime, timezone
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer

from tensorboard import program
from tensorboard.backend.event_processing import io_wrapper

FOLDER = Path(sys.argv[1])
TOKEN = (FOLDER / "token").read_text().strip()
ADDRESS = dict(line.split("=", 1) for line in (FOLDER / "where").read_text().splitlines())["listen"]
COOKIE = "outrigger-" + FOLDER.name


def now() -> str:
    return datetime.now(timezone.utc).isoformat(timespec="milliseconds")


def is_token(text: str) -> bool:
    return hmac.compare_digest(text.encode(errors="replace"), TOKEN.encode())


class Gate:
    """Admits requests with the token in their address, a cookie or a header. It answers Outrigger's own."""

    def __init__(self, board: Any) -> None:
        self.board = board
        self.started = self.last_activity = now()

    def __call__(self, request: dict[str, Any], respond: Any) -> Iterable[bytes]:
        if any(map(is_token, parse_qs(request.get("QUERY_STRING", "")).get("token", []))):
            cookie = f"{COOKIE}={TOKEN}; HttpOnly; SameSite=Lax; Path=/"
            respond("302 Found", [("Location", "/"), ("Set-Cookie", cookie)])
            return []
        cookies = [each.strip().partition("=") for each in request.get("HTTP_COOKIE", "").split(";")]
        offered = [value for name, _, value in cookies if name == COOKIE]
        if not any(map(is_token, [*offered, request.get("HTTP_AUTHORIZATION", "").rpartition(" ")[2]])):
            respond("403 Forbidden", [("Content-Type", "text/plain")])
            return [b"Open this TensorBoard from Outrigger.\n"]
        own = {"/api/status": {"started": self.started}, "/api/kernels": [{"last_activity": self.last_activity}]}
        if request["PATH_INFO"] in own:
            respond("200 OK", [("Content-Type", "application/json")])
            return [json.dumps(own[request["PATH_INFO"]]).encode()]
        self.last_activity = now()
        answer: Iterable[bytes] = self.board(request, respond)
        return answer


class QuietHandler(WSGIRequestHandler):
    timeout = 120

    def log_message(self, *_: Any) -> None:
        """An address can hold the token, so none is logged."""


class Server(socketserver.ThreadingMixIn, WSGIServer):
    address_family = socket.AF_INET6 if ":" in ADDRESS else socket.AF_INET
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, board: Any, _flags: Any) -> None:
        super().__init__((ADDRESS, 0), QuietHandler)
        self.set_app(Gate(board))
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(FOLDER / "key.pem")
        # Each connection shakes hands in its own thread, so that a silent one holds up no other.
        self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)

    def handle_error(self, *_: Any) -> None:
        """A connection that breaks off is not worth a traceback."""

    def announce(self) -> None:
        runtime = {"port": self.server_port, "base_url": "/", "token": TOKEN, "secure": True, "hostname": ADDRESS}
        with open(os.open(FOLDER / f"jpserver-{os.getpid()}.json", os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
            json.dump(runtime, file)


def list_without_links(top: str) -> Iterator[tuple[str, Iterable[str]]]:
    """A run's links lead to data sets and environments, which would take minutes to search."""
    for folder, _, names in os.walk(top):
        yield folder, [os.path.join(folder, name) for name in names]


def main() -> None:
    io_wrapper.ListRecursivelyViaWalking = list_without_links
    board = program.TensorBoard(server_class=Server)
    # The quicker loader is a second server, which any user of the node could ask.
    board.configure(argv=["tensorboard", "--logdir", os.getcwd(), "--load_fast", "false", "--reload_interval", "30"])
    server = board._make_server()
    server.announce()
    server.serve_forever()


if __name__ == "__main__":
    main()
