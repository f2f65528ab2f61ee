"""Text stored by format 2 keeps the value that it had, though the reader has changed."""

import json

import pytest

from app.campaigns import members
from app.formats.links import read_link
from app.storage import format
from app.storage.version_2 import plain_texts
from tests.driver import App
from tests.stored import VERSION_1, changed, holding


def stored(game, version=2, **contents):
    campaign = {"id": game, "game": game, "name": "Old", **contents}
    return json.dumps({"format": "hard-landing", "version": version, "campaigns": [campaign]})


def member(**sheet):
    return {"id": "a", "type": "character", "sheet": {"name": "Ada 12/2", **sheet}}


@pytest.mark.parametrize(
    ("game", "name", "old", "plain"),
    [
        ("nyra", "con", "12/2", "6"),
        ("nyra", "2.con", "1 10/2", "6"),
        ("lurasko", "2.rider_dex", "-8 / 4", "-2"),
        ("lurasko", "armor", "20/10", "2"),
        ("lurasko", "armor", "45-30", "45"),
        ("nyra", "ruling.nyra.climbing", "1/2", "1,2"),
        ("lurasko", "wgt", "600/2 lb", "300 lb"),
        ("nyra", "head_before", "+5", "5"),
        ("5e", "temp_hp", "+5", "5"),
        ("5e", "max_hp", "104/2", "52"),
        ("5e", "height", "60/2", "30"),
        ("5e", "height", "100/3 ft", "33 1/3 ft"),
        ("5e", "height", "5/40", "1/8"),
        ("5e", "height", "1/40", "0.0250"),
        ("ath", "stature", "5 ft - 6", "5 ft 6"),
        ("ath", "ath", "3-5", "-2"),
        ("ath", "ath", "+9", "9"),
        ("nyra", "dice", "/r 12/2", "6"),
        ("ath", "ruling.ath.band_width", "6/2", "3"),
        ("5e", "save_roll", "12/4", "3"),
        ("5e", "save_roll", "20/20", "1"),
        ("5e", "roll", "+9", "9"),
        ("5e", "roll", "4*2", "4 2"),
    ],
)
def test_text_that_is_now_read_otherwise_becomes_the_value_that_it_had(game, name, old, plain):
    assert plain_texts(game, {name: old}) == {name: plain}


@pytest.mark.parametrize(
    ("game", "name", "text"),
    [
        ("nyra", "armor", "4/2/2/1"),
        ("nyra", "armor", "4/2"),
        ("nyra", "head_bands", "6/12/15"),
        ("nyra", "locations", "6/3"),
        ("nyra", "roll", "6/6"),
        ("nyra", "con", "13/2"),
        ("nyra", "note", "12/2"),
        ("nyra", "luck", "12/2"),
        ("ath", "height", "5½ FT"),
        ("ath", "stature", "5'-6\""),
        ("ath", "ath_mod", "+3"),
        ("lurasko", "armor", "20-30"),
        ("5e", "dice", "[[2D6 + 3]]"),
    ],
)
def test_other_text_stays_as_it_was_typed(game, name, text):
    assert plain_texts(game, {name: text}) == {name: text}


@pytest.mark.parametrize(
    ("sheet", "hp", "most"),
    [
        ({"max_hp": "52/52"}, 52, 52),
        ({"max_hp": "52/52", "hp": "0", "stable": "yes"}, 0, 52),
        ({"hp": "52/52"}, 52, 52),
        ({"max_hp": "52", "hp": "52/52"}, 52, 52),
        ({"max_hp": "52/52", "hp": "52/52"}, 52, 52),
        ({"max_hp": "30", "hp": "20/20"}, 1, 30),
        ({"max_hp": "52", "hp": "40/2"}, 20, 52),
    ],
)
def test_hit_points_out_of_the_same_take_their_new_meaning_where_they_can(sheet, hp, most):
    app = App("#/5e/party", holding(stored("5e", members=[member(**sheet)])))
    app.shows(f"hp={hp}").sees(f"{hp}/{most} HP")


def test_every_place_that_holds_text_is_migrated():
    ada, pit = member(max_hp="24/2"), {"id": "p", "event": "fall", "texts": {"height": "60/2"}}
    step = {
        "entry": {"id": "e", "time": "", "title": "Fall", "link": "#/house/fall?2.reduce=8/2"},
        "members": [{"at": 0, "before": ada, "after": ada}],
        "hazards": [{"at": 0, "before": pit, "after": pit}],
        "settings": [{"cap": "40/2"}, {"cap": "20/2"}],
    }
    contents = {"members": [ada], "hazards": [pit], "done": [step], "undone": [step]}
    [campaign] = format.load(stored("house", settings={"cap": "20/2"}, **contents)).campaigns
    assert campaign.settings == {"cap": "10"}
    sheets, texts = [campaign.members[0].sheet], [campaign.hazards[0].texts]
    for each in (*campaign.done, *campaign.undone):
        assert each.settings == ({"cap": "20"}, {"cap": "10"})
        assert read_link(each.entry.link).values == {"2.reduce": "4"}
        sheets += [each.members[0].before.sheet, each.members[0].after.sheet]
        texts += [each.hazards[0].before.texts, each.hazards[0].after.texts]
    assert sheets == [{"name": "Ada 12/2", "max_hp": "12"}] * 5
    assert texts == [{"height": "30"}] * 5


def test_version_1_goes_through_version_2():
    old = changed(VERSION_1, lambda data: data["party"][0]["sheet"].update(con="12/2"))
    campaign = format.load(old).campaigns[0]
    assert campaign.members[0].sheet["con"] == "6"
    assert not members.why_unreadable(campaign, campaign.members[0])


def test_what_this_release_wrote_is_never_migrated():
    save_file = format.load(stored("5e", format.VERSION, members=[member(max_hp="52/52")]))
    assert save_file.campaigns[0].members[0].sheet["max_hp"] == "52/52"
    assert json.loads(format.dump(format.load(stored("5e"))))["version"] == format.VERSION
