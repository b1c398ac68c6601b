"""The MQTT broker in `veneer serve`. It has no port of its own: the web server hands it WebSockets."""

import asyncio
import logging
import socket
import threading
from contextlib import suppress
from http import HTTPStatus

from amqtt.adapters import StreamReaderAdapter, StreamWriterAdapter
from amqtt.broker import Broker
from websockets.exceptions import WebSocketException
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol
from websockets.sync.server import ServerConnection
from websockets.typing import Subprotocol

LARGEST_MESSAGE = 200_000
MOST_SOCKETS = 200
SILENT_SECONDS = 30
"""A page pings every 20 seconds. amqtt would wait for ever on a phone that has gone to sleep."""
SETTINGS = {
    "listeners": {"default": {"type": "external"}},
    "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
}


class SocketPairWriter(StreamWriterAdapter):  # type: ignore[misc]
    """The broker wants its peer's address, and a pair of sockets has none."""

    def get_peer_info(self) -> tuple[str, int]:
        return "a page", 0


class BuiltInBroker:
    """Keeps messages in memory only. They are encrypted, so it cannot read them."""

    def __init__(self) -> None:
        for name in ("amqtt", "transitions", "websockets", "asyncio"):
            # They would log each phone that goes to sleep.
            logging.getLogger(name).setLevel(logging.CRITICAL)
        # amqtt's own limit goes on counting a client that left before its first packet.
        self._free_sockets = threading.Semaphore(MOST_SOCKETS)
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._broker = asyncio.run_coroutine_threadsafe(self._started(), self._loop).result()

    async def _started(self) -> Broker:
        broker = Broker(SETTINGS)
        await broker.start()
        return broker

    def serve(self, client: socket.socket) -> None:
        """Answer a request for a WebSocket. Whatever is wrong with it only closes it."""
        if not self._free_sockets.acquire(blocking=False):
            return
        try:
            protocol = ServerProtocol(subprotocols=[Subprotocol("mqtt")], max_size=LARGEST_MESSAGE)
            page = ServerConnection(client, protocol)
            with suppress(OSError, EOFError, ValueError, WebSocketException):
                page.handshake(_refuse_other_sites, server_header=None, timeout=10)
                if page.state is State.OPEN:
                    self._carry(page)
        finally:
            self._free_sockets.release()

    def _carry(self, page: ServerConnection) -> None:
        """Carry its bytes to the broker and back, until either side closes."""
        our_end, brokers_end = socket.socketpair()
        asyncio.run_coroutine_threadsafe(self._connected(brokers_end), self._loop)
        with our_end:
            threading.Thread(target=_to_page, args=(our_end, page), daemon=True).start()
            try:
                while True:
                    our_end.sendall(page.recv(SILENT_SECONDS, decode=False))
            finally:
                our_end.shutdown(socket.SHUT_RDWR)

    async def _connected(self, end: socket.socket) -> None:
        reader, writer = await asyncio.open_connection(sock=end)
        try:
            await self._broker.external_connected(
                StreamReaderAdapter(reader), SocketPairWriter(writer), "default"
            )
        finally:
            writer.close()


def _refuse_other_sites(page: ServerConnection, request: Request) -> Response | None:
    """A page cannot forge the Origin that its browser sends."""
    origins, hosts = request.headers.get_all("Origin"), request.headers.get_all("Host")
    if len(hosts) == 1 and origins in ([f"http://{hosts[0]}"], [f"https://{hosts[0]}"]):
        return None
    return page.respond(HTTPStatus.FORBIDDEN, "This broker is only for this site's own pages.\n")


def _to_page(our_end: socket.socket, page: ServerConnection) -> None:
    with suppress(OSError, WebSocketException):
        while sent := our_end.recv(65_536):
            page.send(sent)
    page.close()
