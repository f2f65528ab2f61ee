"""Every stored format opens whole, and what cannot be read is kept."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.storage import format
from app.storage.store import KEY
from hard_landing.build import ROOT
from tests.driver import App
from tests.examples import BOULDER
from tests.stored import VERSION_1, VERSION_2, WITH_IMPORT, changed, holding, imported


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
    assert app.tap("Undo", "Undo", "Undo").names == ["Okke"]
    assert app.campaign.settings == {}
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
    written = json.loads(format.dump(format.load(VERSION_2)))
    assert written == {**json.loads(VERSION_2), "version": 4}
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
    assert json.loads(storage.get(KEY))["version"] == 4


def test_where_there_is_no_room_to_migrate_version_1_stays_until_history_must_be_deleted():
    storage = holding(json.dumps(json.loads(VERSION_1), separators=(",", ":")))
    storage.room = 3_000
    assert len(App("#/nyra/party", storage).reloaded().log) == 2
    app = App("#/nyra/party", storage).tap("Next turn").sees("was deleted to make room")
    assert [len(each.members) for each in app.reloaded().shows("head=13 critical").campaigns] == [
        1,
        1,
        2,
    ]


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


def test_one_damaged_setting_leaves_the_others_in_force():
    app = App(
        "#/nyra/party",
        holding(changed(VERSION_2, lambda d: ashfall(d)["settings"].update(units=1))),
    )
    assert app.sees("“units”").campaign.settings["ruling.nyra.same_location"] == "once"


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
