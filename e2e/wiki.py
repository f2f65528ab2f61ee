"""A wiki on another site, with the app in a frame."""

from collections.abc import Iterator
from contextlib import contextmanager

from e2e.hosting import hosting


@contextmanager
def wiki(frame: str) -> Iterator[str]:
    page = f'<!doctype html><title>Wiki</title><link rel="icon" href="data:,">{frame}'
    with hosting({"index.html": page.encode()}) as host:
        yield host.address.replace("127.0.0.1", "localhost")


def sandboxed(snippet: str) -> str:
    """As Foundry leaves it. Chromium gives such a frame no cache."""
    return snippet.replace("<iframe ", '<iframe sandbox="allow-scripts allow-forms" ')
