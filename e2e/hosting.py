"""A server for tests and benchmarks, under a sub-path and with GitHub Pages' caching."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from hard_landing.build import ROOT
from hard_landing.files import Files, read_tree
from hard_landing.serve import SiteServer


class Host(SiteServer):
    def __init__(self, files: Files) -> None:
        super().__init__(files, base="/campaign/")
        self.requested: list[str] = []
        self.max_age = 600

    def find(self, name: str) -> bytes | None:
        self.requested.append(name)
        return super().find(name)

    def cache_control(self) -> str:
        return f"max-age={self.max_age}"

    def stop(self) -> None:
        self.shutdown()
        self.server_close()


def built_site() -> Files:
    site = read_tree(ROOT / "dist")
    if "index.html" not in site:
        raise SystemExit("There is no built site. Run: make site")
    return site


@contextmanager
def hosting(files: Files) -> Iterator[Host]:
    host = Host(files)
    threading.Thread(target=host.serve_forever, daemon=True).start()
    try:
        yield host
    finally:
        host.stop()
