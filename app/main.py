"""What PyScript runs."""

from app.browser.page import Page

Page().start()
