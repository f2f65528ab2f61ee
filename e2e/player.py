"""Using the app as a player does, in a page or a frame."""

import re
import time
from math import dist

from playwright.sync_api import expect

from app.session.taps import WITHIN_MS, WITHIN_PIXELS

PHONE = {"width": 390, "height": 664}
DESKTOP = {"width": 1280, "height": 800}

expect.set_options(timeout=15_000)

# Each of its lines is in the window, with nothing drawn over its top, middle or bottom.
UNCOVERED = """(element) => element.checkVisibility() && [...element.getClientRects()].every(
  ({left, top, width, height}) => [4, height / 2, height - 4].every((down) =>
    element.contains(document.elementFromPoint(left + width / 2, top + down))))"""
IN_REACH = f"""async (control) => {{
  await document.fonts.ready;
  return window === top && !control.disabled && ({UNCOVERED})(control);
}}"""

PANEL_OPENERS = (".numbers > ", "#opener-options", "#opener-ground")


class Player:
    def __init__(self, page):
        self.page = page
        self.taps = 0
        self._last_time = 0
        self._last_spot = (0, 0)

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
            for opener in PANEL_OPENERS:
                closed = self.page.locator(f'{opener}[aria-expanded="false"]')
                if closed.count() and not self.field(name).count():
                    closed.first.dispatch_event("click")  # An open panel may be over it.
                    self.taps += 1
            self.field(name).fill(str(text))
        return self

    def choose(self, **labels):
        """From a menu, which takes a tap to open and a tap to pick."""
        for name, label in labels.items():
            self.field(name).select_option(label=label)
            self.taps += 2
        return self

    def control(self, label):
        """The last control with this name, or this name and its own answer, as a chip has."""
        dialog = self.page.locator("dialog[open]")
        within = dialog if dialog.count() else self.page
        name = re.compile(rf"^{re.escape(label)}(?:$|…|[ :](?!again))")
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
        time.sleep(max(0, self._last_time + (WITHIN_MS + 20) / 1000 - time.monotonic()))
        return self

    def _aim_at(self, control):
        """Wait only if a tap there would be taken for an echo of the last."""
        # Playwright's own aim scrolls past even what is in view, to clear its scroll margin.
        if not control.evaluate(IN_REACH):
            expect(control).to_be_enabled()
            control.hover()
        box = control.bounding_box()
        spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if dist(spot, self._last_spot) <= WITHIN_PIXELS + 2:  # A click's position is rounded.
            self.pause()
        return spot

    def _tapped(self, spot):
        self.taps += 1
        self._last_time = time.monotonic()
        self._last_spot = spot
        return self.settled()

    def tap_on(self, control):
        spot = self._aim_at(control)
        control.page.mouse.click(*spot)
        return self._tapped(spot)

    def tap(self, *labels):
        for label in labels:
            self.tap_on(self.control(label))
        return self

    def tick_box(self, name):
        return self.page.get_by_role("checkbox", name=name, exact=True)

    def tick(self, *names):
        """Tap the box of each member or side, which puts them in the event or takes them out."""
        for name in names:
            self.tap_on(self.tick_box(name))
        return self

    def row(self, name):
        named = self.page.locator(".verdict b").get_by_text(name, exact=True)
        return self.page.locator(".row").filter(has=named)

    def open_row(self, name):
        """A tap on a row that is open closes it."""
        return self.tap_on(self.row(name).locator("button.who"))

    def double_tap(self, target, apart_ms=100):
        """Two taps at one spot, on a control or on the control with this label."""
        x, y = self._aim_at(self.control(target) if isinstance(target, str) else target)
        tools = self.page.context.new_cdp_session(self.page)
        first = time.time()
        # Stamped as a finger's would be, however long the page takes over the first of them.
        for count, moment in enumerate((first, first + apart_ms / 1000), 1):
            time.sleep(max(0, moment - time.time()))
            for kind in ("mousePressed", "mouseReleased"):
                press = {"type": kind, "button": "left", "clickCount": count, "timestamp": moment}
                tools.send("Input.dispatchMouseEvent", {"x": x, "y": y} | press)
        tools.detach()
        return self._tapped((x, y))

    def to_party(self):
        self.tap_on(self.page.locator("#head").get_by_role("link", name="Party", exact=True))
        expect(self.page.locator("#members")).to_be_visible()
        return self

    def add(self, *sheets):
        for sheet in sheets:
            self.go(f"#/party/{sheet}").control("Save").press("Enter")
            expect(self.page.locator("#members")).to_be_visible()
        return self

    def save(self, link, title):
        """Keep an event as a hazard or a weapon."""
        return self.go(link).tap("Save").type(title=title).tap("Save").sees(f"Saved {title}")

    def log(self):
        """The titles on the Party screen, oldest first."""
        return self.page.locator(".entry b").all_inner_texts()[::-1]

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
            found = self.sees(text).page.locator("main, #bar, dialog").get_by_text(text)
            # The font's stand-in is wider.
            self.page.evaluate("async () => { await document.fonts.ready }")
            assert found.evaluate_all(f"all => all.some({UNCOVERED})"), f"{text} is out of view"
        return self
