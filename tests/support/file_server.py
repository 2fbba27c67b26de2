"""A loopback server of one file, over a connection that keeps being cut."""

import re
from socketserver import StreamRequestHandler

from tests.support.loopback import LoopbackServer


class FileServer(LoopbackServer):
    def __init__(self, data, cut_after=(), resumes=True, busy=0):
        """`cut_after` is the bytes that each answer gets to send. The first `busy` answers are 503."""
        self.data, self.cuts, self.resumes, self.busy = data, iter(cut_after), resumes, busy
        self.starts = []  # the offset that each request asked for
        super().__init__(_Handler)
        self.url = f"http://127.0.0.1:{self.port}"


class _Handler(StreamRequestHandler):
    def handle(self):
        server, head = self.server, b"".join(iter(self.rfile.readline, b"\r\n"))
        asked = re.search(rb"(?i)range: bytes=(\d+)-", head)
        server.starts.append(int(asked[1]) if asked else 0)
        status, body = (206, server.data[int(asked[1]) :]) if asked and server.resumes else (200, server.data)
        if len(server.starts) <= server.busy:
            status, body = 503, b""
        self.wfile.write(
            b"HTTP/1.1 %d -\r\nConnection: close\r\nContent-Length: %d\r\n\r\n" % (status, len(body))
        )
        self.wfile.write(body[: next(server.cuts, None)])
