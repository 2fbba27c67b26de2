"""A loopback stand-in for an OpenAI-compatible server."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class ModelServer(ThreadingHTTPServer):
    """Answers every request with `reply`, or with `body` as it is, and keeps the requests.

    `script` holds a status and a JSON answer for each of the first requests.
    """

    def __init__(self, reply="", *, body=None, status=200, headers=(), silent=False, script=()):
        super().__init__(("127.0.0.1", 0), Handler)
        self.body = body or json.dumps({"choices": [{"message": {"content": reply}}]}).encode()
        self.status, self.extra_headers, self.silent = status, dict(headers), silent
        self.requests, self.script = [], iter(script)
        self.closing = threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        self.json = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(self)
        if server.silent:
            server.closing.wait()
            return
        status, answer = next(server.script, (server.status, None))
        body = json.dumps(answer).encode() if answer else server.body
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **server.extra_headers}.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def model_server(*args, **kwargs):
    with ModelServer(*args, **kwargs) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
