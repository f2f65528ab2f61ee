"""What PyScript runs."""

import gc

from app.browser.page import Page

Page().start()
# What exists now lasts as long as the page, so no collection need look through it again.
gc.freeze()
