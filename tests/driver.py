"""Drives the app with no browser: links, typing and taps in, and what the page would hold out."""

import re
from html.parser import HTMLParser
from itertools import count
from random import Random

from app.dialogs.share import MARKUPS
from app.session.session import Session
from hard_landing.build.headless import HeadlessBrowser

_seeds = count()
FOUND_UNDER = {
    **dict.fromkeys(MARKUPS, "Wiki text"),
    "Clear": "Options",
    "Copy the result": "Share",
}


class Page(HTMLParser):
    """Each element is a dict of its attributes, with its `tag` and all the `text` inside it."""

    def __init__(self, source):
        super().__init__()
        self.elements, self._open, self.text = [], [], ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.elements.append({**dict(attributes), "tag": tag, "text": ""})
        if tag not in ("input", "meta", "link"):
            self._open.append(self.elements[-1])
        if tag not in ("b", "em", "a"):
            self.handle_data(" ")

    def handle_endtag(self, tag):
        element = self._open.pop()
        assert element["tag"] == tag
        element["text"] = " ".join(element["text"].split())

    def handle_data(self, data):
        self.text += data
        if not any("aria-hidden" in element for element in self._open):
            for element in self._open:
                element["text"] += data


class App:
    """It taps and types only what the page offers, as a player must."""

    def __init__(self, link="", storage=None, tab_storage=None, seed=None, memo="", site=None):
        self.browser = HeadlessBrowser(storage, tab_storage)
        self.browser.site = site or self.browser.site
        self.session = Session(self.browser, Random(next(_seeds) if seed is None else seed))
        self._drawn = None
        self.open(link, memo)

    def open(self, link, memo=""):
        self.session.open(link, memo)
        return self._settled()

    @property
    def visit(self):
        """This place in the browser's history. `open(*visit)` goes Back to it."""
        return self.link, self.session.memo

    def _settled(self):
        self._drawn = self.session.draw()
        self._page = None
        self.session.screen.keep()
        return self.open(self.browser.asked.pop("go")) if "go" in self.browser.asked else self

    def type(self, name, text):
        """Type in a field. If it is not in view, look for it in the panels, as a player would."""
        for opener in ("More about them", "Options", "onto"):
            if not self.input(name) and (found := self.offers(opener)):
                self.press(found[0])
                self._open_sections(name)
        if not self.input(name) and self.session.screen.open_panel:
            self.session.act("close_panel", "")
            self._settled()
        assert self.input(name), f"there is no field {name} in: {self.text}"
        self.session.type(name, str(text))
        return self._settled()

    def _open_sections(self, name):
        closed = (e for e in self.controls() if e.get("value", "").startswith("open section-"))
        for control in [] if self.input(name) else list(closed):
            self.press(control)

    def leave(self, name):
        self.session.leave(name)
        return self._settled()

    def controls(self):
        page = Page(self._drawn.dialog) if self._drawn.dialog else self.page
        tappable = (e for e in page.elements if "data-do" in e or e.get("href", "").startswith("#"))
        return [each for each in tappable if not {"disabled", "aria-disabled"} & each.keys()]

    def offers(self, label):
        """The buttons and links with this name, or else with it as their first words."""
        named = [(each.get("aria-label") or each["text"], each) for each in self.controls()]
        exact = [each for name, each in named if name == label]
        return exact or [
            each
            for name, each in named
            if re.match(rf"{re.escape(label)}\W", name)
            and each.get("data-do") not in ("roll_again", "lead_to")
        ]

    def tap(self, *labels):
        for label in labels:
            if label in FOUND_UNDER and not self.offers(label):
                self.tap(FOUND_UNDER[label])
            assert self.offers(label), f"there is no {label} to tap in: {self.text}"
            self.press(self.offers(label)[0])
        return self

    def press(self, control):
        if "data-do" not in control:
            return self.open(control["href"])
        self.session.act(control["data-do"], control.get("value") or control.get("href", ""))
        return self._settled()

    def tick(self, *names):
        """A member's, a guest's or a side's checkbox."""
        for name in names:
            ticks = [
                each for each in self.offers(name) if each.get("data-do", "").startswith("pick")
            ]
            assert ticks, f"there is no {name} to tick in: {self.text}"
            self.press(ticks[0])
        return self

    @property
    def ticked(self):
        """The names of those who are in the event."""
        ticks = (e for e in self.page.elements if e.get("data-do") == "pick")
        return [each["aria-label"] for each in ticks if "checked" in each]

    def open_row(self, name):
        row = next(
            e
            for e in self.controls()
            if e.get("class") == "who" and f"{e['text']} ".startswith(f"{name} ")
        )
        return self.press(row) if row["aria-expanded"] == "false" else self

    def import_file(self, content):
        self.session.take_file(content if isinstance(content, bytes) else content.encode())
        return self._settled()

    def hears(self):
        """The browser tells it that another tab has saved."""
        self.session.storage_changed()
        return self._settled()

    def add(self, sheet):
        """Add a member, as `nyra/character?con=6&str=5`, and return their id."""
        before = self.open(f"#/party/{sheet}").members
        assert len(self.tap("Save").members) > len(before), self.toast
        return self.members[-1].id

    def reloaded(self, seed=None):
        browser = self.browser
        return App(
            self.link, browser.storage, browser.tab_storage, seed, self.session.memo, browser.site
        )

    def other_tab(self, link):
        return App(link, self.browser.storage)

    def enter(self, name, text):
        """Type in a field and leave it."""
        return self.type(name, text).leave(name)

    def open_entry(self, title):
        """Unfold the newest entry with this title in the Party screen's log."""
        return self.open(f"#/{self.campaign.game}/party").tap(title)

    def sent_link(self):
        if not self.offers("Send to the GM"):
            self.tap("Share")
        self.tap("Send to the GM", "Copy", "Close")
        return "#" + self.browser.asked["copy"].partition("#")[2]

    def shared_link(self):
        self.tap("Share")
        if self.offers(whole := "With these people"):
            self.tap(whole)
        self.tap("Copy", "Close")
        return "#" + self.browser.asked["copy"].partition("#")[2]

    @property
    def link(self):
        return self.session.link

    @property
    def toast(self):
        return self.session.context.toast

    @property
    def campaign(self):
        return self.session.context.campaign

    @property
    def campaigns(self):
        return self.session.context.store.save_file.campaigns

    @property
    def members(self):
        return self.campaign.members

    @property
    def names(self):
        return [member.name for member in self.members]

    @property
    def log(self):
        return [step.entry.title for step in self.campaign.done]

    @property
    def page(self):
        self._page = self._page or Page("".join(self._drawn))
        return self._page

    @property
    def text(self):
        return " ".join(self.page.text.split())

    def texts_of(self, style):
        return [e["text"] for e in self.page.elements if style in e.get("class", "").split()]

    @property
    def rows(self):
        """Each row's name, verdict and detail."""
        return self.texts_of("words")

    @property
    def verdicts(self):
        """The rows; or for a stage, the words that Copy and the log use."""
        if not self.session.screen.page.is_solo:
            return self.rows
        parts = self.session.screen.answer.parts[1:]
        return [f"{part.headline} {part.detail}".strip() for part in parts]

    @property
    def answer(self):
        """The stage's, in large type."""
        return next(each["text"] for each in self.page.elements if "data-answer" in each)

    @property
    def stage(self):
        """All its words."""
        return self.texts_of("stage-said")[0]

    @property
    def news(self):
        return "".join(self.texts_of("news"))

    def input(self, name):
        return next((each for each in self.page.elements if each.get("name") == name), None)

    def value(self, name):
        return self.input(name)["value"]

    @property
    def refused(self):
        notes = {each.get("id"): each["text"] for each in self.page.elements}
        return {
            e["name"]: notes[e["aria-describedby"]]
            for e in self.page.elements
            if "aria-invalid" in e
        }

    @property
    def results(self):
        found = [
            (e["data-result"], e["data-value"]) for e in self.page.elements if "data-result" in e
        ]
        assert len(found) == len(dict(found)), f"a result is in the page twice: {found}"
        return dict(found)

    @property
    def working(self):
        return [step[0] for part in self.session.screen.answer.parts for step in part.working]

    @property
    def rulings_used(self):
        parts = self.session.screen.answer.parts
        return {name for part in parts for step in part.working for name in step[1:]}

    def shows(self, expected):
        """`expected` is `name=value` pairs with semicolons between; `name=` must be left out."""
        results = self.results
        wanted = dict(pair.strip().split("=") for pair in expected.split(";"))
        assert {name: results.get(name, "") for name in wanted} == wanted
        return self

    def sees(self, *texts):
        for text in texts:
            assert text in self.text
        return self
