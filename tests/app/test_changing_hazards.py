"""Renaming a place, keeping a changed hazard beside the old, and two with one id."""

from app.storage.store import KEY
from tests.driver import App
from tests.handouts import ABBEY, SECRET, abbey, prepare, saved, type_in
from tests.stored import changed, holding


def places(app):
    return [each.texts.get("place") for each in app.campaign.hazards]


def rename(app, place, name):
    return app.tap(f"Rename {place}").type("place", name).tap("Rename")


def test_a_place_is_renamed_in_one_step_in_all_its_spellings():
    app = prepare(abbey(), "Well", place=ABBEY.upper(), height=30)
    before = prepare(app, "Ledge", height=10).campaign.hazards
    assert places(rename(app, ABBEY, " Old  Priory ")) == ["Old Priory"] * 3 + [None]
    assert app.log[-1] == f"Renamed {ABBEY} to Old Priory"
    assert app.tap("Undo").campaign.hazards == before


def test_places_are_joined_unless_they_share_a_title():
    app = prepare(prepare(abbey(), "Ledge", height=10), "crypt PIT", place="Pass", height=10)
    assert places(rename(app, "Anywhere", ABBEY)) == [ABBEY] * 3 + ["Pass"]
    assert places(rename(app, "Pass", ABBEY)) == [ABBEY] * 3 + ["Pass"]
    assert app.toast == f"Another hazard in {ABBEY} is called Crypt pit."


def test_a_changed_hazard_is_kept_beside_the_old_under_another_title():
    app = abbey().tap("Edit Rope bridge")
    assert not app.offers("Keep both")
    assert "is called Rope bridge" in app.type("height", 60).tap("Keep both").toast
    hazards = saved(type_in(app, title="High bridge").tap("Keep both"))
    assert (hazards["Rope bridge"]["height"], hazards["High bridge"]["height"]) == ("40", "60")
    assert hazards["High bridge"]["secret"] == SECRET
    assert app.tap("Edit Rope bridge").value("height") == "40"


def test_a_change_made_on_the_event_can_be_kept_as_a_new_hazard():
    app = abbey().tap("Rope bridge", "Change").type("height", 60).tap("Save")
    hazards = saved(app.type("title", "High bridge").tap("Keep both"))
    assert (hazards["Rope bridge"]["height"], hazards["High bridge"]["height"]) == ("40", "60")


def test_the_editor_starts_with_the_title_and_has_the_words_before_the_options():
    app = abbey().tap("Edit Rope bridge")
    names = list(dict.fromkeys(each["name"] for each in app.page.elements if "name" in each))
    assert names[:7] == ["title", "event", "height", "note", "secret", "hidden", "place"]


def test_hazards_with_no_place_make_a_card_called_hazards():
    app = prepare(App(), "Ledge", height=10).tap("Share Anywhere", "Copy")
    assert "place?title=Hazards&" in app.browser.asked["copy"]


def test_the_second_of_two_stored_hazards_with_one_id_is_set_apart():
    def one_id(data):
        first, second = data["campaigns"][0]["hazards"]
        second["id"] = first["id"]

    app = App("#/5e/party", holding(changed(abbey().browser.storage.get(KEY), one_id)))
    assert list(saved(app)) == ["Rope bridge"]
    app.sees("Hazard “Crypt pit”: another has the same id")
    assert app.campaign.apart[0].data["texts"]["spikes"] == "2d10"
