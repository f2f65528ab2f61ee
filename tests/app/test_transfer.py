"""Import and export."""

from dataclasses import replace

import pytest

from app.campaigns import revert
from app.campaigns.model import IdAndTime
from app.storage import format, transfer
from app.storage.store import KEY
from rules.text import Refusal
from tests.driver import App
from tests.examples import BOULDER
from tests.stored import VERSION_1, VERSION_2, changed, downloaded, holding, imported


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_import_adds_campaigns_and_replaces_none(encoding):
    app = App(BOULDER).tap("Apply")
    [ours] = app.campaigns
    imported(f"```json\n{VERSION_2}```\n".replace("\n", "\r\n").encode(encoding), app)
    first, second, *_ = app.campaigns
    assert (first, app.campaign.name) == (ours, "Ashfall")
    assert second == replace(format.load(VERSION_2).campaigns[0], id="nyra-2")
    assert imported(VERSION_2, app).toast == "All of it is here already."


def test_undoing_an_imported_step_leaves_a_ruling_set_since():
    app = imported(VERSION_1).open("#/nyra/rulings").type("ruling.nyra.armor", "bludgeoning")
    undone = revert.revert(app.campaign, IdAndTime("undo", ""), app.campaign.done[0].entry.id)
    assert (undone.members, undone.settings["ruling.nyra.armor"]) == ((), "bludgeoning")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "empty"),
        (b"\xff\xd8\xff\xe0{", "not text in UTF-8"),
        (b'{"a":' + b"[" * 20_000 + b"}", "nested more than 100 deep"),
        (b'{"a":' + b"9" * 20_000 + b"}", "too long"),
        (VERSION_1[:300], "cut short"),
        (VERSION_1.replace('"version"', '"version'), "breaks at line"),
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
    assert said in imported(content, app).refused["pasted"]
    assert app.browser.storage.get(KEY) == before


def test_an_export_too_large_to_import_drops_old_history_not_the_party(monkeypatch):
    monkeypatch.setattr(transfer, "MAX_IMPORT_BYTES", 4000)
    app = App("#/campaigns", holding(VERSION_1)).tap("Export").sees("Older history is left out")
    there = imported(downloaded(app)).campaigns
    assert [each.members for each in there] == [each.members for each in app.campaigns]


@pytest.mark.parametrize(
    "message",
    [
        "`EXPORT`",
        "```EXPORT```",
        "```JSON\r\nEXPORT\r\n```",
        "Hi all {waves}, here's the \"party:\nEXPORT",
        "EXPORT\nSee you on Friday :-}",
        "[19:02] Mara: > EXPORT (edited)",
    ],
)
def test_an_export_is_found_in_a_chat_message(message):
    text = VERSION_2.replace("Ashfall", r"Ash}\"fall{{")
    assert transfer.read_file(message.replace("EXPORT", text).encode()) == format.load(text)


@pytest.mark.parametrize(
    ("message", "said"),
    [
        (f"{VERSION_2}\nand\n{VERSION_1}", "more than one export"),
        ('Here:\nit is {"format": oops}', "line 2, column 18"),
        (f"Here: {VERSION_2[:900]}", "cut short"),
    ],
    ids=["two", "damaged", "cut"],
)
def test_a_chat_message_without_one_whole_export_is_refused(message, said):
    with pytest.raises(Refusal, match=said):
        transfer.read_file(message.encode())


def test_an_export_asks_first_and_is_named_for_its_campaign():
    app = App("#/campaigns", holding(VERSION_2)).tap("Change Ashfall", "Export it")
    assert "download" not in app.browser.asked
    assert [each.name for each in format.load(downloaded(app)).campaigns] == ["Ashfall"]
    assert app.browser.asked["file name"] == "ashfall-2000-01-01.json"
    app.tap("Close", "Change Ashfall", "Export", "Download")
    assert app.browser.asked["file name"] == "hard-landing-all-campaigns-2000-01-01.json"


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Tomb of Ash", "Crypt"], "tomb-of-ash-crypt.json"),
        (['../A: "b"?\\\u202e'], "a-b.json"),
        (["Ræda's किला"], "ræda-s-किला.json"),
        (["🐉"], "hard-landing.json"),
        (["x" * 300], "x" * 60 + ".json"),
    ],
)
def test_a_files_name_can_be_saved_anywhere(names, expected):
    assert transfer.file_name(*names) == expected


def test_a_campaign_that_was_numbered_or_renamed_on_arrival_does_not_come_again():
    ashfall = format.load(VERSION_2).campaigns[0]
    theirs = format.EMPTY.upsert(replace(ashfall, name="Nyra 2"))
    ours = format.EMPTY.upsert(replace(ashfall, name="Nyra 2", turn=40))
    once = transfer.import_into(ours, theirs)
    assert [each.name for each in once.campaigns] == ["Nyra 2", "Nyra 3"]
    for save_file in (once, once.upsert(replace(once.campaigns[1], name="Fridays"))):
        with pytest.raises(Refusal, match="here already"):
            transfer.import_into(save_file, theirs)
