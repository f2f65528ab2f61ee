"""Registers the service worker, reports when the app works offline, and offers updates."""

import asyncio
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy

from app.browser.services import Services
from app.session.session import Session

Handle = Callable[[Callable[[], object]], None]
"""A function that runs the callback it is given and then redraws the page."""
UPDATE_SECONDS = 5
"""How long a new version has to take over before the user is told that it did not start."""


class Offline:
    """Registers the service worker, and keeps the banners in line with its state."""

    def __init__(self, session: Session, services: Services, handle: Handle) -> None:
        self._session, self._services = session, services
        self._registration: Any = None
        self._installing: Any = None
        self._asked_for_update = False
        self._on_worker_change = create_proxy(lambda _: handle(self._check_workers))
        try:
            self._workers = window.navigator.serviceWorker
        except (AttributeError, JsException):
            return  # Plain http, or a browser that lacks or denies service workers.
        services.on_update = self._update
        self._had_a_worker = bool(self._workers.controller)
        self._workers.oncontrollerchange = create_proxy(lambda _: handle(self._on_new_worker))
        self._workers.onmessage = create_proxy(
            lambda event: handle(lambda: self._on_cache_report(event.data))
        )
        services.later(self._workers.register("sw.js"), self._on_registered)

    def _on_registered(self, registration: Any) -> None:
        """Start watching the service worker's registration, which is None if it was refused.

        If it was refused and no worker controls the page, report that the app is not ready offline.
        """
        if registration:
            self._registration = registration
            registration.addEventListener("updatefound", self._on_worker_change)
            document.addEventListener("visibilitychange", create_proxy(self._check_for_update))
            self._check_workers()
        elif not self._workers.controller:
            self._session.banners.offline = "failed"

    def _check_for_update(self, _: object) -> None:
        """Ask the browser to look for a new version, if the page has just come into view.

        A browser checks only when a page loads, and an installed app stays loaded for weeks.
        """
        if document.visibilityState == "visible":
            self._services.later(self._registration.update(), lambda _: None)

    def _check_workers(self) -> None:
        """Set the offline and update banners from the service workers' states, and prompt them.

        A waiting worker is told to take over if the user asked for the update. If the user did not,
        the active worker is told to fill its cache.
        """
        registration, banners = self._registration, self._session.banners
        installing, waiting, active = (
            registration.installing,
            registration.waiting,
            registration.active,
        )
        for worker in filter(None, (installing, waiting, active)):
            worker.onstatechange = self._on_worker_change
        gave_up = self._installing and self._installing.state == "redundant" and not installing
        self._installing = installing
        if not (installing or waiting or active):
            banners.offline = "failed"
        elif waiting and active and self._asked_for_update:
            waiting.postMessage("take over")
        elif waiting and active:
            banners.update = "waiting"
        elif gave_up and active:
            banners.update = "failed"
        # Not while updating: a worker that is busy holds up the one that would replace it.
        if active and active.state == "activated" and not self._asked_for_update:
            active.postMessage("fill")

    def _on_cache_report(self, message: str) -> None:
        """Record whether the app is ready offline, from the worker's report on its cache."""
        self._session.banners.offline = "ready" if message == "filled" else "failed"

    def _update(self) -> None:
        """Switch to the downloaded version of the app, which reloads the page."""
        if not self._registration.waiting:
            window.location.reload()  # Another tab has already let the new version in.
            return
        self._asked_for_update = True
        self._check_workers()
        self._services.later(asyncio.sleep(UPDATE_SECONDS), self._on_update_timeout)

    def _on_update_timeout(self, _: None) -> None:
        """Stop waiting for the update, and tell the user that it did not start."""
        self._asked_for_update = False
        self._session.banners.update = "held up"

    def _on_new_worker(self) -> None:
        """Reload when a new service worker takes over, if the user asked for the update.

        Otherwise offer the update, unless this is the page's first worker.
        """
        if self._asked_for_update:
            window.location.reload()
        elif self._had_a_worker:
            # This page's own files, such as games that it has not opened yet, are now gone.
            self._session.banners.update = "waiting"
        self._had_a_worker = True
