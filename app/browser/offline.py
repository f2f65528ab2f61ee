"""The page's side of the service worker: saying when it is ready, and offering updates."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy

from app.browser.services import Services
from app.session import HINT_KEY, Session

Handle = Callable[[Callable[[], object]], None]


class Offline:
    def __init__(self, session: Session, services: Services, handle: Handle) -> None:
        self._session, self._handle = session, handle
        self._registration: Any = None
        self._asked_for_update = False
        self._look_again = create_proxy(lambda _: handle(self._look))
        # Only Safari on an iPhone or iPad has `standalone`; it is false in a browser tab.
        in_safari = getattr(window.navigator, "standalone", None) is False
        session.suggest_home_screen = in_safari and not session.context.preference(HINT_KEY)
        try:
            self._workers = window.navigator.serviceWorker
        except (AttributeError, JsException):
            return  # Plain http, or a browser that lacks or denies service workers.
        self._had_worker = bool(self._workers.controller)
        services.on_update = self._update
        self._workers.addEventListener("controllerchange", create_proxy(self._taken_over))
        self._workers.onmessage = create_proxy(
            lambda event: handle(lambda: self._filled(event.data))
        )
        services.later(self._workers.register("sw.js"), self._registered)

    def _registered(self, registration: Any) -> None:
        if registration:
            self._registration = registration
            registration.addEventListener("updatefound", self._look_again)
            self._look()

    def _look(self) -> None:
        registration = self._registration
        for worker in filter(
            None, (registration.installing, registration.waiting, registration.active)
        ):
            worker.onstatechange = self._look_again
        if registration.waiting and registration.active:
            self._session.update_waiting = True
        if registration.active and registration.active.state == "activated":
            registration.active.postMessage("fill")

    def _filled(self, message: str) -> None:
        self._session.offline_ready = message == "filled"
        if self._session.offline_ready and not self._had_worker:
            self._session.context.toast = "Ready to work offline."
        self._had_worker = True

    def _update(self) -> None:
        self._asked_for_update = True
        if self._registration.waiting:
            self._registration.waiting.postMessage("take over")
        else:
            window.location.reload()  # Another tab has already let the new version in.

    def _taken_over(self, _: object) -> None:
        if self._asked_for_update:
            window.location.reload()
