"""What PyScript runs."""

import gc
from importlib import import_module

import_module("sitecustomize").add_bundle("/app.bundle")
import_module("app.browser.page").Page().start()
# What exists now lasts as long as the page, so no collection need look through it again.
gc.freeze()
