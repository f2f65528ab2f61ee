"""The page's side of the service worker: saying when it is ready, and offering updates."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy

from app.browser.services import Services
from app.session import Session
from app.upkeep import HINT

Handle = Callable[[Callable[[], object]], None]


class Offline:
    def __init__(self, session: Session, services: Services, handle: Handle) -> None:
        self._session, self._handle = session, handle
        self._registration: Any = None
        self._asked_for_update = False
        self._look_again = create_proxy(lambda _: handle(self._look))
        # Only Safari has `standalone`, which is false in a browser tab. A Mac has no touch screen.
        in_safari = getattr(window.navigator, "standalone", None) is False
        on_a_phone = in_safari and window.navigator.maxTouchPoints > 0
        session.upkeep.suggest_home_screen = on_a_phone and not session.context.memory.device.get(
            HINT
        )
        try:
            self._workers = window.navigator.serviceWorker
        except (AttributeError, JsException):
            return  # Plain http, or a browser that lacks or denies service workers.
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
            self._session.upkeep.update_waiting = True
        if registration.active and registration.active.state == "activated":
            registration.active.postMessage("fill")

    def _filled(self, message: str) -> None:
        self._session.upkeep.offline_ready = message == "filled"

    def _update(self) -> None:
        self._asked_for_update = True
        if self._registration.waiting:
            self._registration.waiting.postMessage("take over")
        else:
            window.location.reload()  # Another tab has already let the new version in.

    def _taken_over(self, _: object) -> None:
        if self._asked_for_update:
            window.location.reload()
