"""Drives the app with no browser: links, typing and taps in, and what the page would hold out."""

from html.parser import HTMLParser
from itertools import count
from random import Random

from app.screens.base import Keyed
from app.session import Session
from app.views.parts import html
from hard_landing.build.headless import HeadlessBrowser

_seeds = count()


class _Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self.text += data


class App:
    def __init__(self, link="", storage=None):
        self.browser = HeadlessBrowser(storage)
        self.session = Session(self.browser, Random(next(_seeds)))
        self.open(link)

    def open(self, link):
        self._address = link
        self.session.open(link)
        return self

    def type(self, name, text):
        self.session.screen.edit(name, text)
        return self

    def tap(self, action, value=""):
        self.session.context.toast = ""
        self.session.act(action, value)
        return self

    def add(self, sheet):
        """Add a party member, as `nyra/character?con=6&str=5`, and return their id."""
        self.open(f"#/party/{sheet}").tap("save")
        assert self.toast == ""
        return self.party[-1]["id"]

    def reloaded(self):
        return App(self.link, self.browser.storage)

    @property
    def link(self):
        return self.session.screen.link() or self._address

    @property
    def toast(self):
        return self.session.context.toast

    @property
    def saved(self):
        return self.session.context.store.saved

    @property
    def party(self):
        return self.saved["party"]

    @property
    def fields(self):
        return self.session.screen.fields()

    @property
    def refused(self):
        return {name: state.note for name, state in self.fields.items() if state.invalid}

    @property
    def page(self):
        regions = self.session.regions().values()
        return _Page("".join(html(r.render()) if isinstance(r, Keyed) else r for r in regions))

    @property
    def text(self):
        return self.page.text

    @property
    def results(self):
        found = [
            (e["data-result"], e["data-value"]) for e in self.page.elements if "data-result" in e
        ]
        assert len(found) == len(dict(found)), f"a result is in the page twice: {found}"
        return dict(found)

    @property
    def rulings_used(self):
        parts = self.session.screen.now.parts()
        return {name for part in parts for step in part["working"] for name in step[1:]}

    def shows(self, expected):
        """`expected` is `name=value` pairs with semicolons between; `name=` must be left out."""
        results = self.results
        wanted = dict(pair.strip().split("=") for pair in expected.split(";"))
        assert {name: results.get(name, "") for name in wanted} == wanted
        return self
