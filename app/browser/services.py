"""The browser's services, as app.ui.browser.Browser describes them."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from pyodide.ffi import JsException
from pyscript import config, document, fetch, window
from pyscript.ffi import is_none, to_js

from app.games.site import Site
from app.storage.keys import Storage, StorageFull

QR_LIBRARY = Path("/qr.bundle")


def _add_bundle(path: Path, content: bytes) -> None:
    """Save a downloaded bundle of Python code at `path`, and make its modules importable."""
    path.write_bytes(content)
    import_module("sitecustomize").add_bundle(path)


class WebStorage:
    """The browser's `localStorage` or `sessionStorage`, with its errors raised as Python's."""

    def __init__(self, name: str) -> None:
        self._name = name  # Where storage is denied, even looking it up throws.

    def get(self, key: str) -> str | None:
        """Return the text stored under `key`, or None. Raise OSError if storage is unavailable."""
        try:
            text = getattr(window, self._name).getItem(key)
        except (JsException, AttributeError) as error:
            raise OSError(str(error)) from None
        return None if is_none(text) else str(text)

    def set(self, key: str, text: str | None) -> None:
        """Store text under `key`, or delete it if `text` is None.

        It raises StorageFull if there is no room, and OSError for any other failure.
        """
        try:
            storage = getattr(window, self._name)
            storage.removeItem(key) if text is None else storage.setItem(key, text)
        except (JsException, AttributeError) as error:
            is_full = error.name == "QuotaExceededError"
            raise (StorageFull if is_full else OSError)(str(error)) from None


class Services:
    """The real browser's storage, clipboard, downloads and navigation, for the app to call."""

    def __init__(self, handle: Callable[[Callable[[], object]], None]) -> None:
        """Find out what this browser can do. `handle` runs a function and then redraws."""
        self._handle = handle
        self._tasks: set[asyncio.Future[None]] = set()
        self._asked_to_persist = False
        self.site = Site(**json.loads(window.hardLanding.site))
        self.storage: Storage = WebStorage("localStorage")
        self.tab_storage: Storage = WebStorage("sessionStorage")
        self.address: str = re.split("[?#]", window.location.href)[0]
        self.framed: bool = window.hardLanding.framed
        # In an iframe `share` exists, but rejects unless the wiki allows it.
        can_share = getattr(window.navigator, "canShare", None)
        self.has_share_sheet = bool(can_share) and window.navigator.canShare(
            to_js({"url": self.address})
        )
        # Only Safari has `standalone`, which is false in a browser tab. A Mac has no touch screen.
        standalone = getattr(window.navigator, "standalone", None)
        has_touch: bool = window.navigator.maxTouchPoints > 0
        self.in_iphone_tab = standalone is False and has_touch
        self._in_iphone_app = standalone is True and has_touch
        # As in static/css/5-event.css.
        self.width = window.matchMedia("(min-width: 800px) and (min-height: 520px)")
        self.is_wide: bool = self.width.matches
        self.to_reveal = ""
        self.to_open: tuple[str, bool] | None = None
        self.on_update: Callable[[], None] = lambda: None

    def later(self, work: Awaitable[Any], done: Callable[[Any], object]) -> None:
        """Await `work` in the background, then call `done` with its result and redraw.

        The result is None if the browser refuses the work.
        """

        async def run() -> None:
            try:
                result = await work
            except (JsException, OSError):
                result = None
            self._handle(lambda: done(result))

        task = asyncio.ensure_future(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def now(self) -> str:
        """Return the local date and time, such as "2025-03-01T19:30:00"."""
        date = window.Date.new()
        local = window.Date.new(date.getTime() - 60_000 * date.getTimezoneOffset())
        return str(local.toISOString())[:19]

    def go(self, link: str, *, replace: bool = False) -> None:
        """Ask the page to open `link` the next time that it updates the address.

        With `replace`, the link takes the place of the current history entry.
        """
        self.to_open = (link, replace)

    def reveal(self, element_id: str) -> None:
        """Ask the page to scroll to this element after the next redraw."""
        self.to_reveal = element_id

    def show_theme(self, theme: str) -> None:
        document.documentElement.dataset.theme = theme

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        """Copy text to the clipboard, and call `done` with whether that worked."""
        # Chromium logs an error if an iframe so much as tries what its policy forbids.
        policy = getattr(document, "featurePolicy", None)
        clipboard = getattr(window.navigator, "clipboard", None)
        if not clipboard or (policy and not policy.allowsFeature("clipboard-write")):
            done(False)
            return
        # The write starts at once, since Safari allows it only during the tap.
        written = clipboard.writeText(text)

        async def finish() -> bool:
            await written
            return True

        self.later(finish(), lambda copied: done(bool(copied)))

    def open_tab(self, address: str) -> bool:
        """Open an address in a new tab, and return whether the browser allowed it."""
        # Not with noopener, which hides whether the tab opened. It is our own page.
        try:
            return not is_none(window.open(address))
        except JsException:
            return False

    def share(self, title: str, address: str) -> None:
        """Offer a link through the device's share sheet."""
        self.later(window.navigator.share(to_js({"title": title, "url": address})), lambda _: None)

    def download(self, name: str, text: str) -> None:
        """Save text as a JSON file. An iPhone's Home Screen app uses the share sheet instead."""
        file = window.File.new(to_js([text]), name, to_js({"type": "application/json"}))
        if self._in_iphone_app:
            # There a download does nothing, or opens a preview that has no way out.
            self.later(window.navigator.share(to_js({"files": [file]})), lambda _: None)
            return
        link = document.createElement("a")
        link.href, link.download = window.URL.createObjectURL(file), name
        link.click()
        window.setTimeout(window.URL.revokeObjectURL, 60_000, link.href)

    def load_qr_library(self, done: Callable[[bool], None]) -> None:
        """Download the QR code library if it is missing, and tell `done` whether it is ready."""

        async def load() -> bool:
            if not QR_LIBRARY.exists():
                response = await fetch(config["qr_library"])
                if not response.ok:
                    return False
                _add_bundle(QR_LIBRARY, await response.bytearray())
            return True

        self.later(load(), lambda loaded: done(bool(loaded)))

    async def download_game(self, game_id: str) -> bool:
        """Download a game's code if it is missing, and return True. A failed download raises."""
        bundle = Path(f"/{game_id}.bundle")
        if not bundle.exists():
            _add_bundle(bundle, (await window.hardLandingDownloads.game(game_id)).to_bytes())
        return True

    def load_game(self, game_id: str, done: Callable[[bool], None]) -> None:
        """Download a game's code in the background, and call `done` with whether it is ready."""
        self.later(self.download_game(game_id), lambda loaded: done(bool(loaded)))

    def print(self) -> None:
        window.print()

    def ask_to_persist(self) -> None:
        """Ask the browser not to evict this site's storage. It asks once, never in an iframe."""
        manager = getattr(window.navigator, "storage", None)
        if not self._asked_to_persist and not self.framed and hasattr(manager, "persist"):
            self._asked_to_persist = True
            self.later(window.navigator.storage.persist(), lambda _: None)

    def update(self) -> None:
        """Switch to the newly downloaded version of the app, if a service worker is in use."""
        self.on_update()
