"""Nothing is lost: the stored formats, two tabs, storage that fails, and imports."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.campaigns import format, store, transfer
from app.campaigns.store import KEY
from hard_landing.build import ROOT
from tests.driver import App
from tests.examples import BODY, BOULDER, Flaky, fixture

VERSION_1, VERSION_2 = fixture("party-v1.json"), fixture("campaigns-v2.json")
# Written by the release that stored version 1: members, an import of VERSION_1, then a turn.
WITH_IMPORT = fixture("party-v1-with-import.json")


def holding(text):
    storage = Flaky()
    storage.set(KEY, text)
    return storage


def imported(content, app=None):
    return (app or App()).open("#/campaigns").import_file(content)


def changed(text, change):
    data = json.loads(text)
    change(data)
    return json.dumps(data)


@pytest.mark.parametrize(
    "opening", [lambda: App("", holding(VERSION_1)), lambda: imported(VERSION_1)]
)
def test_version_1_becomes_a_campaign_for_each_game_with_undo_working(opening):
    app = opening()
    assert [(each.game, each.metric) for each in app.campaigns] == [
        ("nyra", True),
        ("ath", True),
        ("lurasko", True),
    ]
    app.open("#/ath/party").shows("total_stun=7").open("#/lurasko/party")
    assert app.shows("total_damage=27; 2.total_degrees=5").members[1].rides == app.members[0].id
    assert app.tap("Undo").members == ()
    app.open("#/nyra/party").shows("head=12 serious; bleed=1; pinned=yes")
    assert app.campaign.settings["ruling.nyra.same_location"] == "once"
    app.tap("Redo").shows("head=13 critical").tap("Undo", "Undo").shows("head=11 serious")
    app.tap("Crushed by 300 lb").sees("The dice show 11").tap("Open").shows("damage=11")
    assert app.tap("Undo").members == ()


def test_a_step_of_version_1_that_spans_games_is_undone_game_by_game():
    app = App("#/nyra/party", holding(WITH_IMPORT))
    stored = json.loads(WITH_IMPORT)
    ids = {step.entry.id for each in app.campaigns for step in each.done}
    assert ids == {entry["id"] for step in stored["done"] for entry in step["entries"]}
    app.open("#/nyra/rulings").type("ruling.rounding", "up").tap("Party").shows("head=13 critical")
    assert app.tap("Undo", "Undo").names == ["Okke"]
    assert app.campaign.settings == {"ruling.rounding": "up"}
    assert app.open("#/ath/party").names == ["Ebb"]
    assert app.tap("Undo").names == ["Ada"]


def test_an_applied_link_from_version_1_shows_its_entry_with_the_people_as_they_were():
    [entry] = json.loads(WITH_IMPORT)["done"][2]["entries"]
    App(f"#/nyra/strike?dice=d6&applied={entry['id']}", holding(WITH_IMPORT)).shows(
        "chest=9 slight"
    )


def test_bleeds_and_degrees_stored_by_version_1_follow_a_correction():
    app = App("#/party/nyra/character?id=jru7sj2&head_before=0&chest_before=20", holding(VERSION_1))
    app.tap("Save").shows("head=0 unhurt; chest=20 serious; bleed=1")
    app.open("#/party/lurasko/character?id=5hk5guh&damage_before=7").tap("Save").shows(
        "2.total_degrees=1"
    )


def test_version_1_with_settings_alone_keeps_them_for_every_game():
    alone = changed(
        VERSION_1,
        lambda data: data.update(
            party=[],
            done=[],
            undone=[],
            settings={"rulings": {"rounding": "up"}, "units": "imperial"},
        ),
    )
    App("#/ath/fall", holding(alone)).type("height", "40").type("body", "tiny").shows(
        "rating=6/7/9/10"
    )


def test_version_2_opens_whole_and_is_written_back_as_it_was():
    assert json.loads(format.dump(format.load(VERSION_2))) == json.loads(VERSION_2)
    app = (
        App("#/nyra/party", holding(VERSION_2))
        .shows("head=12 serious; 2.head=0 unhurt")
        .sees("Turn 1")
    )
    assert (app.campaign.name, [each.side for each in app.members]) == (
        "Ashfall",
        ["party", "foes"],
    )
    app.tap("Redo").shows("head=13 critical").open("#/campaigns").tap("Restore Old ATH")
    app.open("#/lurasko/party").sees("Rides Griffin")


def test_the_example_in_the_docs_opens():
    doc = (ROOT / "docs/storage.md").read_text(encoding="utf-8")
    imported(doc.split("```json")[1].split("```")[0]).shows("head=11 serious; bleed=1")


def test_opening_changes_nothing_and_the_first_change_is_past_an_old_tabs_reach():
    storage = holding(VERSION_1)
    app = App(f"{BOULDER}&ruling.rounding=up", storage).open("#/nyra/party")
    assert storage.get(KEY) == VERSION_1
    app.tap("Next turn")
    # That release reads this key before each change, and leaves a greater version untouched.
    assert json.loads(storage.get(KEY))["version"] == 2


def test_where_there_is_no_room_to_migrate_version_1_stays_until_history_must_give_way():
    storage = holding(json.dumps(json.loads(VERSION_1), separators=(",", ":")))
    storage.room = 3_000
    assert len(App("#/nyra/party", storage).reloaded().log) == 2
    app = App("#/nyra/party", storage).tap("Next turn").sees("history gave way")
    assert [len(each.members) for each in app.reloaded().shows("head=13 critical").campaigns] == [
        1,
        1,
        2,
    ]


def test_two_tabs_keep_each_others_changes_even_before_hearing_of_them():
    one = App(BOULDER).tap("Apply")
    two = one.other_tab(f"#/party/nyra/character?id={one.members[0].id}").type("name", "Bran")
    one.tap("Next turn")
    assert two.tap("Save").shows("head=12 serious").names == ["Bran"]


def test_history_is_bounded_in_bytes_and_the_app_says_when_it_gave_way(monkeypatch):
    monkeypatch.setattr(store, "MAX_HISTORY_SIZE", 5_000)
    app = App()
    app.add(f"nyra/character?{BODY}&left_arm_before=30")
    app.tap(*["Next turn"] * 30).sees("history gave way", "older steps gave way")
    assert len(app.log) + app.campaign.forgotten == 31
    assert 4_000 < len(app.browser.storage.get(KEY)) < 5_500
    kept = len(app.log)
    app.reloaded().tap(*["Undo"] * kept).shows(f"left_arm={30 + 3 * (30 - kept)} unsalvageable")


def test_the_party_is_always_saved_if_it_fits():
    storage = Flaky()
    storage.room = 40_000
    app = App("", storage)
    app.add("nyra/character?con=900&str=5&count=30")
    app.tap("Fall", "10 ft", "Character 1", "Character 2", "Character 3")
    for _ in range(25):
        assert "Not saving" not in app.tap("Roll", "Apply").text
    assert app.reloaded().members == app.sees("history gave way").members


@pytest.mark.parametrize("refuses", [("set",), ("get", "set")])
def test_with_storage_full_or_denied_it_carries_on_and_saves_again_when_it_can(refuses):
    storage = Flaky()
    storage.refuses = refuses
    app = App(BOULDER, storage).tap("Apply", "Next turn").sees("Not saving")
    imported(app.tap("Export the campaigns").browser.asked["download"]).shows("head=12 serious")
    storage.refuses = ()
    assert "Not saving" not in app.tap("Close", "Next turn").text
    assert len(App("#/party", storage).shows("head=13 critical").log) == 3


def test_a_tab_that_could_not_save_neither_loses_nor_overwrites():
    storage = Flaky()
    storage.refuses = ("get", "set")
    stuck = App(BOULDER, storage).tap("Apply")
    storage.refuses = ()
    App("", storage).add(f"nyra/character?name=Ada&{BODY}")
    stuck.tap("Next turn", "Party").shows("head=12 serious")
    assert [[m.name for m in each.members] for each in App("", storage).campaigns] == [
        ["Ada"],
        ["Brann"],
    ]


@pytest.mark.parametrize(
    "text",
    [VERSION_1[:200], "", "[]", "[" * 20_000, VERSION_2.replace('"version": 2', '"version": 3')],
    ids=len,
)
def test_damaged_or_newer_data_is_left_untouched_and_offered(text):
    app = App(BOULDER, holding(text)).tap("Apply").shows("head=11 serious").sees("Not saving")
    assert app.browser.storage.get(KEY) == text
    assert bool(app.offers("Set it aside")) != ("newer" in app.text)
    assert app.tap("Download what was saved").browser.asked["download"] == text


def test_damaged_data_is_set_aside_even_with_no_room_for_a_copy():
    damaged = '{"broken' + '"x",' * 5_000
    storage = holding(damaged)
    storage.room = len(damaged) + 1_000
    app = (
        App(BOULDER, storage)
        .tap("Apply", "Set it aside", "Party")
        .reloaded()
        .shows("head=11 serious")
    )
    assert "Not saving" not in app.text
    assert app.tap("Download the data set aside").browser.asked["download"] == damaged
    assert not app.tap("Delete it for good").offers("Download the data set aside")


def test_setting_aside_never_overwrites_what_was_set_aside_before():
    storage = Flaky()
    for number in range(store.MAX_SET_ASIDE):
        storage.set(KEY, f"{{broken {number}")
        app = App("#/campaigns", storage).tap("Set it aside")
    kept = [*app.session.context.store.set_aside_texts().values(), storage.get(KEY)]
    assert (kept[0], kept[-1]) == ("{broken 0", f"{{broken {store.MAX_SET_ASIDE - 1}")
    assert "no room" in app.toast


def test_what_version_1_set_aside_can_still_be_downloaded():
    storage = Flaky()
    storage.set(store.SET_ASIDE_KEY, '"{broken\\n"\n')
    assert (
        App("#/campaigns", storage).tap("Download the data set aside").browser.asked["download"]
        == "{broken\n"
    )


def ashfall(data):
    return data["campaigns"][0]


@pytest.mark.parametrize(
    ("text", "change", "named", "kept"),
    [
        (
            VERSION_2,
            lambda d: ashfall(d)["members"][1].update(sheet=["odd"]),
            "Member 2",
            '["odd"]',
        ),
        (
            VERSION_2,
            lambda d: ashfall(d)["members"][1]["sheet"].update(con="lots"),
            "Goblin cannot be read",
            "lots",
        ),
        (
            VERSION_2,
            lambda d: ashfall(d)["members"][0]["sheet"].update(luck="7"),
            "Brann's “luck”",
            '"luck":"7"',
        ),
        (
            VERSION_2,
            lambda d: ashfall(d)["done"][0]["entry"].update(time=1234),
            "time should be text",
            "1234",
        ),
        (VERSION_2, lambda d: ashfall(d).update(weather={"rain": 1}), "“weather”", '{"rain":1}'),
        (
            VERSION_2,
            lambda d: ashfall(d)["settings"].update({"ruling.new": "x"}),
            "ruling.new",
            "ruling.new",
        ),
        (VERSION_2, lambda d: d["campaigns"][1].update(game="chess"), "chess", "Griffin"),
        (
            VERSION_1,
            lambda d: d["done"][1]["entries"][0].update(parts=4321),
            "parts should be a list",
            "4321",
        ),
        (VERSION_1, lambda d: d["party"][1].update(rides=None), "Member “Ebb”", '"rides":null'),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_named_and_kept_and_the_rest_goes_on(text, change, named, kept):
    app = App("#/nyra/party", holding(changed(text, change))).tap("Next turn").reloaded()
    app.shows("head=13 critical").sees(named)
    assert kept in app.browser.storage.get(KEY)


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


@given(
    st.data(),
    st.sampled_from([VERSION_1, VERSION_2]),
    st.sampled_from([None, 5, -1, "x", "", [], {}, [[]], True, "\ud800"]),
)
def test_any_one_wrong_value_never_breaks_a_screen(data, text, wrong):
    document = node = json.loads(text)
    while isinstance(node, dict | list) and node:
        parent, key = (
            node,
            data.draw(st.sampled_from(list(node if isinstance(node, dict) else range(len(node))))),
        )
        node = parent[key] if data.draw(st.integers(0, 7)) else None
    parent[key] = wrong
    for app in (imported(json.dumps(document)), App("#/campaigns", holding(json.dumps(document)))):
        for game in ("nyra", "lurasko"):
            app.open(f"#/{game}/party")
            for control in app.controls():
                if control.get("class") in ("entry", "who"):
                    app.press(control)
            for label in ("Redo", "Undo", "Undo", "Next turn", "Open"):
                if app.offers(label):
                    app.tap(label)
            app.open(f"#/{game}/fall").sees("Options")


def test_an_export_too_large_to_import_drops_old_history_not_the_party(monkeypatch):
    monkeypatch.setattr(transfer, "MAX_IMPORT_BYTES", 4000)
    app = App("#/party", holding(VERSION_1)).tap("Export").sees("Older history is left out")
    assert imported(app.browser.asked["download"]).members == app.members
