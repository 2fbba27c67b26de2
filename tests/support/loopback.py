"""A small keep-alive HTTP server on the loopback interface."""

import socket
import threading
import time
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

PATIENCE_SECONDS = 90


def until(condition, what="the condition", seconds=PATIENCE_SECONDS):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class LoopbackServer(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 256

    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.port = self.server_address[1]
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.close()


class HttpHandler(StreamRequestHandler):
    """Calls the server's `respond(path, content_type, body)` for a status and a body; None hangs up."""

    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError):
            while (line := self.rfile.readline()) and self._answer(line.split()[1].decode()):
                pass

    def _answer(self, path):
        headers = {}
        while line := self.rfile.readline().strip():
            name, _, value = line.decode().partition(":")
            headers[name.lower()] = value.strip()
        length = int(headers.get("content-length", 0))
        body = self.rfile.read(length)
        if not headers or len(body) < length:  # the client died in mid-request
            return False
        response = self.server.respond(path, headers.get("content-type", ""), body)
        if response:
            status, body = response
            self.wfile.write(b"HTTP/1.1 %d -\r\nContent-Length: %d\r\n\r\n%s" % (status, len(body), body))
        return bool(response)
