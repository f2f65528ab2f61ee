"""Serving the site as GitHub Pages does: compressed, and open to frames on any site."""

import gzip
import mimetypes
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import quote, unquote, urlsplit

from hard_landing.files import Files

# The system's own table may lack these, or have them wrong.
TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


@lru_cache(maxsize=128)
def compressed(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class SiteServer(ThreadingHTTPServer):
    """Serves files held in memory, so no request can reach anything else on the disk."""

    request_queue_size = 64

    def __init__(
        self, files: Files, host: str = "127.0.0.1", port: int = 0, base: str = "/"
    ) -> None:
        super().__init__((host, port), Handler)
        self.files, self.base = files, base
        self.address = f"http://{host}:{self.server_port}{base}"

    def find(self, name: str) -> bytes | None:
        return self.files.get(name)

    def cache_control(self) -> str:
        return "no-cache"


class Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_HEAD(self) -> None:
        self.do_GET()

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        name = path.removeprefix(self.server.base) + ("index.html" if path.endswith("/") else "")
        if f"{name}/index.html" in self.server.files:
            self.send_response(301)
            self.send_header("Location", quote(f"{self.server.base}{name}/"))
            self.send_header("Content-Length", "0")
            self.end_headers()
            return
        content = self.server.find(name)
        if content is None:
            self.send_error(404)
            return
        self.send_response(200)
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            content = compressed(content)
            self.send_header("Content-Encoding", "gzip")
        kind = TYPES.get(PurePosixPath(name).suffix) or mimetypes.guess_type(name)[0]
        self.send_header("Content-Type", kind or "text/plain")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", self.server.cache_control())
        # A sandboxed frame has no origin, so to it even our own files are another site's.
        self.send_header("Access-Control-Allow-Origin", "*")
        try:
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(content)
        except ConnectionError:
            return  # The reader left mid-download.

    def log_message(self, format: str, *args: object) -> None:
        """Say nothing: the address is all that the user needs to see."""
