"""Wiring the page's events to the session."""

import asyncio
import traceback
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from app.browser.offline import Offline
from app.browser.painter import Painter, unfold
from app.browser.services import Services
from app.party.transfer import MAX_IMPORT_BYTES
from app.screens.base import MessageScreen
from app.session import Session

# WebKit throws past 100 history calls in 10 s, so the address waits for a pause in typing.
ADDRESS_DELAY_MS = 400
OFFLINE_DELAY_SECONDS = 0.2  # Long enough for the first result to be painted.
TOAST_MS = 4_000


class Page:
    def __init__(self) -> None:
        self._services = Services(self.handle)
        self._session = Session(self._services, Random())
        self._painter = Painter()
        self._fragment = ""
        self._address_timer = self._toast_timer = 0
        self._dialog = document.getElementById("dialog")
        self._toast = document.getElementById("toast")
        self._spoken = document.getElementById("spoken")
        # Proxies are made once and kept: each one made per event would have to be released.
        self._settle_soon = create_proxy(self._settle)
        self._hide_toast = create_proxy(lambda: setattr(self._toast, "textContent", ""))

    def start(self) -> None:
        self.handle(self._open_and_catch_up)
        for target, kind, listener in (
            (document, "input", self._on_input),
            (document, "click", self._on_click),
            (document, "submit", lambda event: event.preventDefault()),
            (self._dialog, "close", self._on_dialog_closed),
            (window, "hashchange", lambda _: self.handle(self._open)),
            (window, "storage", lambda _: self.handle(self._session.storage_changed)),
            (window, "pageshow", lambda _: self.handle(self._session.storage_changed)),
        ):
            target.addEventListener(kind, create_proxy(listener))
        self._settle()
        document.documentElement.dataset.ready = ""
        if not self._services.framed and not self._session.context.embedded:
            self._services.later(asyncio.sleep(OFFLINE_DELAY_SECONDS), self._work_offline)

    def _work_offline(self, _: None) -> None:
        self._offline = Offline(self._session, self._services, self.handle)

    def handle(self, change: Callable[[], object]) -> None:
        """Run a change, then draw what it left."""
        try:
            change()
            self._draw()
        except Exception:
            # No stale answer may stay up, and no player should meet a traceback.
            window.console.error(traceback.format_exc())
            message = "This screen hit a fault in the app. Your party is as it was last saved."
            self._session.screen = MessageScreen(self._session.context, "Sorry", message)
            self._draw()

    def _open(self) -> None:
        self._fragment = window.location.hash
        self._session.open(self._fragment)
        document.documentElement.toggleAttribute("data-embed", self._session.context.embedded)

    def _open_and_catch_up(self) -> None:
        self._open()
        for kind, name, text in window.hardLanding.handOver().to_py():
            (self._session.screen.edit if kind == "edit" else self._session.act)(name, text)

    def _on_input(self, event: Any) -> None:
        control = event.target
        if control.type == "file":
            self._import(control)
        elif control.name:
            text = window.hardLanding.textOf(control)
            self.handle(lambda: self._session.screen.edit(control.name, text))

    def _on_click(self, event: Any) -> None:
        if button := event.target.closest("[data-do]"):
            self.handle(lambda: self._session.act(button.dataset.do, button.value))
        elif event.target == self._dialog:
            self._dialog.close()
        if button or event.target.closest("a"):
            self._settle()

    def _on_dialog_closed(self, _: object) -> None:
        if not self._dialog.open:
            self.handle(lambda: self._session.act("close", ""))

    def _import(self, picker: Any) -> None:
        if file := picker.files.item(0):

            def read(buffer: Any) -> None:
                picker.value = ""
                if take := getattr(self._session.screen, "import_content", None):
                    take(buffer.to_bytes() if buffer else b"")

            # One byte past the limit is enough to refuse it.
            self._services.later(file.slice(0, MAX_IMPORT_BYTES + 1).arrayBuffer(), read)

    def _draw(self) -> None:
        screen, context = self._session.screen, self._session.context
        self._painter.paint(self._session.regions(), screen.fields())
        if bool(context.dialog) != self._dialog.open:
            self._dialog.showModal() if context.dialog else self._dialog.close()
        if context.toast:
            # A modal dialog covers and silences everything outside it.
            (self._dialog if context.dialog else document.body).append(self._toast)
            self._toast.textContent, context.toast = context.toast, ""
            window.clearTimeout(self._toast_timer)
            self._toast_timer = window.setTimeout(self._hide_toast, TOAST_MS)
        self._reveal()
        window.clearTimeout(self._address_timer)
        self._address_timer = window.setTimeout(self._settle_soon, ADDRESS_DELAY_MS)

    def _reveal(self) -> None:
        name, self._services.to_reveal = self._services.to_reveal, ""
        if element := name and document.getElementById(name):
            unfold(element)
            element.scrollIntoView(to_js({"block": "nearest"}))
            if hasattr(element, "select"):
                element.focus()
                element.select()

    def _settle(self) -> None:
        """Bring the address, the title and the screen reader up to date."""
        screen, link = self._session.screen, self._session.screen.link()
        document.title = f"{screen.title} · Hard Landing"
        if self._spoken.textContent != screen.spoken:
            self._spoken.textContent = screen.spoken
        # If the address has moved on, its hashchange is on the way and must not be overwritten.
        if link and link != self._fragment == window.location.hash:
            with suppress(JsException):
                window.history.replaceState(None, "", link)
                self._fragment = window.location.hash
        destination, self._services.to_open = self._services.to_open, ""
        if destination:
            window.hardLanding.go(destination)
