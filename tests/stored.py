"""Each stored format as a release wrote it, and the ways to hand one to the app."""

import json

from app.storage.store import KEY
from tests.driver import App
from tests.examples import Flaky, fixture

VERSION_1, VERSION_2 = fixture("party-v1.json"), fixture("campaigns-v2.json")
# Written by the release that stored version 1: members, an import of VERSION_1, then a turn.
WITH_IMPORT = fixture("party-v1-with-import.json")


def holding(text):
    storage = Flaky()
    storage.set(KEY, text)
    return storage


def imported(content, app=None):
    """Whole, where the app also offers to merge it."""
    app = (app or App()).open("#/campaigns").import_file(content)
    return app.tap("Import it whole") if app.offers("Import it whole") else app


def downloaded(app):
    """The file that the open dialog offers."""
    return app.tap("Download").browser.asked["download"]


def changed(text, change):
    data = json.loads(text)
    change(data)
    return json.dumps(data)
