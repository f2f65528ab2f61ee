"""Import and export."""

from dataclasses import replace

import pytest

from app.storage import format, transfer
from app.storage.store import KEY
from tests.driver import App
from tests.examples import BOULDER
from tests.stored import VERSION_1, VERSION_2, changed, holding, imported


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_import_adds_campaigns_and_replaces_none(encoding):
    app = App(BOULDER).tap("Apply")
    [ours] = app.campaigns
    imported(f"```json\n{VERSION_2}```\n".replace("\n", "\r\n").encode(encoding), app)
    first, second, *_ = app.campaigns
    assert (first, app.campaign.name) == (ours, "Ashfall")
    assert second == replace(format.load(VERSION_2).campaigns[0], id="nyra-2")
    assert imported(VERSION_2, app).toast == "Nothing was imported. All of it is here already."


def test_undo_after_an_import_leaves_a_ruling_set_since():
    app = imported(VERSION_1).open("#/nyra/rulings").type("ruling.nyra.armor", "bludgeoning")
    assert app.tap("Party", "Undo").campaign.settings["ruling.nyra.armor"] == "bludgeoning"


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "empty"),
        (b"\xff\xd8\xff\xe0", "not JSON"),
        (b"[" * 20_000, "nested more than 100 deep"),
        (b"9" * 20_000, "too long"),
        (VERSION_1[:300], "breaks at line"),
        ('{"party": []}', "not Hard Landing's"),
        (VERSION_1 + " " * 5_000_000, "5 MB"),
        (VERSION_1.replace('"version": 1', '"version": 7'), "newer"),
        (
            changed(VERSION_1, lambda d: d["party"][2].update(rides="5hk5guh")),
            "Old Ræda rides Sela",
        ),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_bad_import_is_named_in_view_and_changes_nothing(content, said):
    app = App(BOULDER).tap("Apply")
    before = app.browser.storage.get(KEY)
    assert said in imported(content, app).news
    assert app.browser.storage.get(KEY) == before


def test_an_export_too_large_to_import_drops_old_history_not_the_party(monkeypatch):
    monkeypatch.setattr(transfer, "MAX_IMPORT_BYTES", 4000)
    app = App("#/party", holding(VERSION_1)).tap("Export").sees("Older history is left out")
    assert imported(app.browser.asked["download"]).members == app.members
