"""Nothing is lost: the stored format, two tabs, storage that fails, and imports."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.party import history, transfer
from app.party.store import KEY, MemoryStorage
from tests.driver import App

# Never edit this file: it stands for what users have stored.
VERSION_1 = (Path(__file__).parents[1] / "fixtures/party-v1.json").read_text(encoding="utf-8")
HIT = "#/nyra/crush?weight=300&roll=11&con=6&str=5&con_mod=3"


def holding(text):
    storage = MemoryStorage()
    storage.set(KEY, text)
    return storage


def imported(content, app=None):
    app = (app or App()).open("#/party")
    app.session.screen.import_content(content if isinstance(content, bytes) else content.encode())
    return app


class Flaky(MemoryStorage):
    refuses = ()

    def get(self, key):
        if "get" in self.refuses:
            raise OSError
        return super().get(key)

    def set(self, key, text):
        if "set" in self.refuses:
            raise OSError
        super().set(key, text)


def test_version_1_opens_whole():
    app = App("#/party", holding(VERSION_1))
    app.shows(
        "head=12 serious; bleed=1; pinned=yes; 2.total_stun=7; 3.total_damage=27; 4.total_degrees=5"
    )
    assert "Ræda" in app.text
    assert app.party[3]["rides"] == app.party[2]["id"]
    assert app.saved["settings"] == {"rulings": {"nyra.same_location": "once"}, "units": "metric"}
    app.tap("redo").shows("head=13 critical").tap("undo").tap("undo").shows("head=11 serious")
    assert "The dice show 11" in app.tap("entry", history.log(app.saved)[0]["id"]).text
    assert app.tap("undo").tap("undo").tap("undo").party == []


def test_the_example_in_the_docs_opens():
    doc = (Path(__file__).parents[2] / "docs/storage.md").read_text(encoding="utf-8")
    imported(doc.split("```json")[1].split("```")[0]).shows("head=11 serious; bleed=1")


def test_opening_changes_nothing_that_is_stored():
    storage = holding(VERSION_1)
    App(f"{HIT}&ruling.rounding=up", storage).tap("roll").open("#/party")
    assert storage.get(KEY) == VERSION_1


def test_two_tabs_keep_each_others_changes_even_before_hearing_of_them():
    one = App(HIT).tap("apply")
    member = one.party[0]["id"]
    two = App(f"#/party/nyra/character?id={member}", one.browser.storage).type("name", "Brann")
    three = App(f"#/nyra/strike?id={member}&flat=1&location=head", one.browser.storage)
    one.tap("next_turn")
    two.tap("save")
    three.tap("apply")
    assert "Brann" in one.open("#/party").shows("head=13 critical").text


@pytest.mark.parametrize(
    "text", [VERSION_1[:200], "", "[]", VERSION_1.replace('"version": 1', '"version": 2')]
)
def test_damaged_or_newer_data_is_left_untouched_and_offered(text):
    app = App(HIT, holding(text)).tap("apply").shows("head=11 serious")
    assert app.browser.storage.get(KEY) == text
    assert "Not saving" in app.text
    assert app.tap("download_stored").browser.asked["download"] == text


def test_damaged_data_can_be_set_aside_and_is_still_there():
    app = App(HIT, holding("{broken\n")).tap("apply").tap("set_aside").open("#/party").reloaded()
    assert "Not saving" not in app.shows("head=11 serious").text
    assert app.tap("download_set_aside", "0").browser.asked["download"] == "{broken\n"


def test_newer_data_cannot_be_set_aside():
    newer = VERSION_1.replace('"version": 1', '"version": 2')
    assert App("", holding(newer)).tap("set_aside").browser.storage.get(KEY) == newer


def test_a_damaged_step_is_refused_and_changes_nothing():
    data = json.loads(VERSION_1)
    data["done"][-1]["before"][0]["member"]["sheet"]["con"] = "lots"
    app = App("#/party", holding(json.dumps(data))).tap("undo")
    assert "CON" in app.toast
    app.shows("head=12 serious")


@pytest.mark.parametrize("refuses", [("set",), ("get", "set")])
def test_with_storage_full_or_denied_it_carries_on_and_offers_the_export(refuses):
    storage = Flaky()
    storage.refuses = refuses
    app = App(HIT, storage).tap("apply").tap("next_turn").open("#/party").shows("head=12 serious")
    assert "Not saving" in app.text
    imported(app.tap("export").browser.asked["download"]).shows("head=12 serious")


def test_saving_resumes_when_there_is_room_again():
    storage = Flaky()
    storage.refuses = ("set",)
    app = App(HIT, storage).tap("apply")
    storage.refuses = ()
    assert "Not saving" not in app.tap("next_turn").text
    App("#/party", storage).shows("head=12 serious")


def test_a_tab_that_could_not_save_neither_loses_nor_overwrites():
    storage = Flaky()
    storage.refuses = ("set",)
    stuck = App(HIT, storage).tap("apply")
    storage.refuses = ()
    App("", storage).add("ath/character?name=Ada")
    stuck.tap("next_turn").shows("head=12 serious")
    assert [member["sheet"]["name"] for member in App("", storage).party] == ["Ada"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_import_brings_the_party_settings_and_log_and_one_undo_reverses_it(encoding):
    app = App()
    app.add("ath/character?name=Ada")
    before, expected = app.saved, json.loads(VERSION_1)
    imported(VERSION_1.replace("\n", "\r\n").encode(encoding), app)
    assert (app.party, app.saved["settings"]) == (expected["party"], expected["settings"])
    assert "Crushed by 300 lb" in app.text
    assert {**app.tap("undo").saved, "undone": []} == before


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "empty"),
        (b"\xff\xd8\xff\xe0", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (VERSION_1[:300], "breaks at line"),
        ('{"party": []}', "not a Hard Landing party"),
        (VERSION_1 + " " * 5_000_000, "5 MB"),
        (VERSION_1.replace('"version": 1', '"version": 7'), "newer"),
        (VERSION_1.replace('"con": "6"', '"con": "-6"', 1), "Brann: CON: Use a whole number"),
        (VERSION_1.replace('"con": "6"', '"luck": "6"', 1), "no field luck"),
        (VERSION_1.replace('"game": "ath"', '"game": "chess"', 1), "chess"),
        (VERSION_1.replace('"once"', '"thrice"', 1), "nyra.same_location"),
        (VERSION_1.replace('"at": 0', '"at": "0"', 1), "done[0].after[0].at"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_bad_import_is_named_and_changes_nothing(content, said):
    app = App(HIT).tap("apply")
    before = app.browser.storage.get(KEY)
    assert said in imported(content, app).refused["pasted"]
    assert app.browser.storage.get(KEY) == before


@given(st.data(), st.sampled_from([None, 5, -1, "x", "", [], {}, [[]], True, "\ud800"]))
def test_any_one_wrong_value_is_refused_or_harmless(data, wrong):
    document = node = json.loads(VERSION_1)
    while isinstance(node, dict | list) and node:
        parent, key = (
            node,
            data.draw(st.sampled_from(list(node if isinstance(node, dict) else range(len(node))))),
        )
        node = parent[key] if data.draw(st.integers(0, 5)) else None
    parent[key] = wrong
    app = imported(json.dumps(document))
    assert bool(app.refused) == (app.saved["done"] == [])
    stored = App("#/party", holding(json.dumps(document)))
    for entry in history.log(stored.saved):
        stored.tap("entry", entry["id"])
    assert "Log" in stored.tap("redo").tap("undo").tap("undo").tap("next_turn").text


def test_an_export_pasted_with_its_code_fence_is_imported():
    imported(f"```json\n{VERSION_1}```\n").shows("head=12 serious")


def test_an_export_too_large_to_import_drops_old_history_not_the_party(monkeypatch):
    monkeypatch.setattr(transfer, "MAX_IMPORT_BYTES", 4000)
    app = App("#/party", holding(VERSION_1)).tap("export")
    assert "Older history is left out" in app.text
    assert imported(app.browser.asked["download"]).party == app.party
