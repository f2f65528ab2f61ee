"""Using the app as a player does, in a page or a frame."""

import re
import time

from playwright.sync_api import expect

from app.session.taps import WITHIN_MS

PHONE = {"width": 390, "height": 664}
DESKTOP = {"width": 1280, "height": 800}

expect.set_options(timeout=15_000)

# Each of its lines is in the window, with nothing drawn over its top, middle or bottom.
UNCOVERED = """(element) => element.checkVisibility() && [...element.getClientRects()].every(
  ({left, top, width, height}) => [4, height / 2, height - 4].every((down) =>
    element.contains(document.elementFromPoint(left + width / 2, top + down))))"""


class Player:
    def __init__(self, page):
        self.page, self.taps, self._last_tap = page, 0, 0

    def ready(self):
        expect(self.page.locator("html[data-ready]")).to_be_attached(timeout=60_000)
        return self.settled()

    def settled(self):
        """A new address is taken up in a later task, and its screen may have to be downloaded."""
        self.page.wait_for_function("() => new Promise((later) => setTimeout(later, 0, true))")
        expect(self.page.locator("[aria-busy]")).to_have_count(0)
        return self

    def go(self, link):
        self.page.evaluate("link => { location.hash = link }", link)
        return self.settled()

    def reload(self):
        self.page.reload()
        return self.ready()

    def field(self, name):
        return self.page.locator(f'[name="{name}"]')

    def type(self, **texts):
        for name, text in texts.items():
            self.field(name).fill(str(text))
        return self

    def control(self, label):
        """The last control with this name, or this name and its own answer, as a chip has."""
        dialog = self.page.locator("dialog[open]")
        within = dialog if dialog.count() else self.page
        name = re.compile(rf"^{re.escape(label)}(?:$|[ :](?!again))")
        exact, loose = (
            within.get_by_role("button", name=each, exact=True)
            .or_(within.get_by_role("link", name=each, exact=True))
            .or_(within.get_by_role("radio", name=each, exact=True))
            .or_(within.get_by_role("checkbox", name=each, exact=True))
            for each in (label, name)
        )
        expect(loose.first).to_be_attached()
        return exact.last if exact.count() else loose.first

    def pause(self):
        """Long enough that the next tap is not the second half of a double tap."""
        time.sleep(max(0, self._last_tap + (WITHIN_MS + 20) / 1000 - time.monotonic()))
        return self

    def tap(self, *labels):
        for label in labels:
            self.pause().control(label).click()
            self.taps, self._last_tap = self.taps + 1, time.monotonic()
            self.settled()
        return self

    def double_tap(self, label):
        control = self.pause().control(label)
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        # Stamped as a finger's would be, however long the page takes over the first of them.
        tools, now = self.page.context.new_cdp_session(self.page), time.time()
        for count, moment in enumerate((now, now + 0.1), 1):
            for kind in ("mousePressed", "mouseReleased"):
                press = {"type": kind, "button": "left", "clickCount": count, "timestamp": moment}
                tools.send("Input.dispatchMouseEvent", spot | press)
        self._last_tap = time.monotonic()
        return self.settled()

    def to_party(self):
        self.pause().page.locator("#head").get_by_role("link", name="Party", exact=True).click()
        expect(self.page.locator("#members")).to_be_visible()
        return self

    def add(self, *sheets):
        for sheet in sheets:
            self.go(f"#/party/{sheet}").control("Save").press("Enter")
            expect(self.page.locator("#members")).to_be_visible()
        return self

    def result(self, name):
        return self.page.locator(f'[data-result="{name}"]')

    def value(self, name):
        return self.result(name).get_attribute("data-value")

    def shows(self, expected):
        """`expected` is `name=value` pairs with semicolons between; `name=` must be left out."""
        for name, value in (pair.strip().split("=") for pair in expected.split(";")):
            if value:
                expect(self.result(name)).to_have_attribute("data-value", value)
            else:
                expect(self.result(name)).to_have_count(0)
        return self

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()
        return self

    def has_in_view(self, *texts):
        """Each is on screen and uncovered, somewhere, without scrolling."""
        for text in texts:
            found = self.sees(text).page.locator("main, #bar").get_by_text(text)
            self.page.evaluate(
                "async () => { await document.fonts.ready }"
            )  # Its stand-in is wider.
            assert found.evaluate_all(f"all => all.some({UNCOVERED})"), f"{text} is out of view"
        return self
