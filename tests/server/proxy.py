"""A reverse proxy that shows a server under a path prefix, as docs/api.md sets one up."""

import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PREFIX = "/games/golf/"


class _Proxy(ThreadingHTTPServer):
    request_queue_size = 64  # A browser opens several connections at once.


class _Forward(BaseHTTPRequestHandler):
    def do_GET(self):
        if not self.path.startswith(PREFIX):
            self.send_error(404)
            return
        with closing(HTTPConnection("127.0.0.1", self.server.upstream_port)) as upstream:
            upstream.request("GET", "/" + self.path.removeprefix(PREFIX), headers=self.headers)
            response = upstream.getresponse()
            self.send_response_only(response.status)
            for name, value in response.getheaders():
                if name != "transfer-encoding":
                    self.send_header(name, value)
            self.end_headers()
            while chunk := response.read1():
                self.wfile.write(chunk)

    def log_message(self, *_):
        pass


@contextmanager
def proxy_to(port):
    """Yields the game's address behind the proxy, ending in a slash."""
    with _Proxy(("127.0.0.1", 0), _Forward) as proxy:
        proxy.upstream_port = port
        threading.Thread(target=proxy.serve_forever, args=[0.05]).start()
        try:
            yield f"http://localhost:{proxy.server_port}{PREFIX}"
        finally:
            proxy.shutdown()
