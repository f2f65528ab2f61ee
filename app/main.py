"""The entry point that PyScript runs. It loads the app's bundle and starts the page."""

import asyncio
import gc
from importlib import import_module

from pyscript import window


def started(task: asyncio.Future[None]) -> None:
    """Turn garbage collection back on after start-up, and report it if start-up failed."""
    # What exists now lasts as long as the page, so no collection need look through it.
    gc.freeze()
    # At the usual 2,000, opening a ladder stops for three collections.
    gc.set_threshold(20_000)
    gc.enable()
    if task.exception():
        window.hardLandingFailure.broken()
    task.result()


import_module("sitecustomize").add_bundle("/app.bundle")
starting = asyncio.ensure_future(import_module("app.browser.page").Page().start())
starting.add_done_callback(started)
window.hardLanding.running = True
