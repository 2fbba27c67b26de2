"""HTTP and SOCKS proxies that lead to one loopback port and nowhere else."""

import select
import socket
from contextlib import suppress
from socketserver import BaseRequestHandler
from urllib.parse import urlsplit

from tests.support.loopback import LoopbackServer


class Proxy(LoopbackServer):
    def __init__(self, scheme, target_port):
        self.target, self.carried = ("127.0.0.1", target_port), bytearray()
        super().__init__(_Socks if scheme.startswith("socks") else _Http)
        self.url = f"{scheme}://127.0.0.1:{self.port}"

    def relay(self, client, address, first=b""):
        if address != self.target:
            return
        with socket.create_connection(address) as server:
            server.sendall(first)
            self.carried += first
            while True:
                for source in select.select([client, server], [], [])[0]:
                    if not (data := source.recv(65536)):
                        return
                    self.carried += data
                    (server if source is client else client).sendall(data)


class _Http(BaseRequestHandler):
    def handle(self):
        with suppress(OSError, IndexError):
            first = self.request.recv(65536)
            wanted = urlsplit(first.split()[1].decode())
            self.server.relay(self.request, (wanted.hostname, wanted.port), first)


class _Socks(BaseRequestHandler):
    def handle(self):
        with suppress(OSError):
            self.request.recv(257)
            self.request.sendall(b"\x05\x00")
            wanted = self.request.recv(262)
            self.request.sendall(b"\x05\x00\x00\x01" + bytes(6))
            self.server.relay(self.request, (socket.inet_ntoa(wanted[4:8]), int.from_bytes(wanted[-2:])))
