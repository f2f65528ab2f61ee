"""What PyScript runs."""

import asyncio
import gc
from importlib import import_module

from pyscript import window


def started(task: asyncio.Future[None]) -> None:
    # What exists now lasts as long as the page, so no collection need look through it.
    gc.freeze()
    gc.enable()
    if task.exception():
        window.hardLandingFailure.broken()
    task.result()


import_module("sitecustomize").add_bundle("/app.bundle")
starting = asyncio.ensure_future(import_module("app.browser.page").Page().start())
starting.add_done_callback(started)
window.hardLanding.running = True
