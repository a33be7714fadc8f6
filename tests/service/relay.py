"""A relay on loopback in front of the test's own Redis, which can spoil the journey of one write."""

import socket
import threading
from collections.abc import Callable
from contextlib import suppress

# Found only in the scripts that write, and in the one that deletes.
MARKS = (b"most_sessions", b"forget(key) == 1")

Mishap = Callable[[bytes, socket.socket, socket.socket], None]


class Relay:
    def __init__(self, port: str) -> None:
        self.target = ("127.0.0.1", int(port))
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"redis://127.0.0.1:{self.listener.getsockname()[1]}"
        self.mishaps: list[Mishap] = []  # each is given one write, its client and its server, which are then closed
        self.is_down = False  # it hangs up on whoever speaks
        threading.Thread(target=self.accept, daemon=True).start()

    def __enter__(self) -> "Relay":
        return self

    def __exit__(self, *_: object) -> None:
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()

    def accept(self) -> None:
        with suppress(OSError):
            while True:
                threading.Thread(target=self.serve, args=self.listener.accept()[:1], daemon=True).start()

    def serve(self, client: socket.socket) -> None:
        """The tests' commands and replies are each small enough for one read."""
        with suppress(OSError), client, socket.create_connection(self.target) as server:
            while (command := client.recv(65536)) and not self.is_down:
                if self.mishaps and any(mark in command for mark in MARKS):
                    self.mishaps.pop(0)(command, client, server)
                    return
                client.sendall(deliver(command, server))


def deliver(command: bytes, server: socket.socket) -> bytes:
    server.sendall(command)
    return server.recv(65536)
