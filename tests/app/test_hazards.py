"""The Hazards tab, and a hazard's editor."""

import pytest

from app.campaigns import history
from app.games import load_game
from tests.driver import App, Page
from tests.games import EVERY_GAME
from tests.handouts import (
    ABBEY,
    SECRET,
    abbey,
    edit,
    link_to,
    new_campaign,
    prepare,
    saved,
    type_in,
)

MARKUP = "<img src=x onerror=alert(1)> </textarea> & @all"


def headings(app):
    return [each["text"] for each in app.page.elements if each["tag"] == "h2"]


def typed(app, name):
    return app.input(name).get("value", app.input(name)["text"])


def undone(app):
    return history.undo(app.campaign)


@pytest.mark.parametrize("game", EVERY_GAME)
def test_the_empty_tab_shows_how_to_start_and_the_editor_takes_every_event(game):
    app = App(f"#/{game}/hazards").sees("No hazards yet").tap("New hazard")
    for event in load_game(game).events:
        if app.input("event"):
            app.type("event", event.id)
        assert all(app.input(name) for name in ("title", "place", "note", "secret"))
        assert app.input(event.shown[0].name)
    assert app.tap("Close").campaigns == ()


def test_one_form_saves_all_of_a_hazard_in_one_step():
    app = App("#/5e/hazards").tap("New hazard")
    type_in(
        app, title=" Crypt  pit ", place=ABBEY, note="Deep.\nDark.", secret=SECRET, spikes="2d10"
    )
    app.tap("20 ft").sees("2d6", "2d10 from spikes").tap("Save")
    texts = {"title": "Crypt pit", "place": ABBEY, "note": "Deep.\nDark.", "secret": SECRET}
    assert saved(app) == {"Crypt pit": texts | {"height": "20", "spikes": "2d10"}}
    assert (app.log, undone(app).hazards) == (["Saved Crypt pit"], ())
    assert app.reloaded().sees(ABBEY, "Deep. Dark.").texts_of("secret") == [f"Secret: {SECRET}"]


def test_hazards_are_grouped_by_place_in_any_letter_case():
    app = prepare(prepare(abbey(), "Ledge", height=120), "Well", place=ABBEY.upper(), height=30)
    assert headings(app) == [ABBEY, "Anywhere"]
    assert app.text.index("Well") < app.text.index("Anywhere") < app.text.index("Ledge")
    assert typed(app.tap(f"New hazard in {ABBEY}"), "place") == ABBEY


def test_a_title_leads_to_its_event_by_id_alone():
    app = abbey()
    assert app.offers("Rope bridge")[0]["href"] == f"#/5e/fall?hazard={app.campaign.hazards[0].id}"


def test_an_edit_changes_only_what_was_typed_and_keeps_the_order():
    app = abbey()
    before = saved(app)
    edit(app, "Rope bridge", title="Old bridge", height=60)
    assert list(saved(app)) == ["Old bridge", "Crypt pit"]
    assert saved(app)["Old bridge"] == before["Rope bridge"] | {
        "title": "Old bridge",
        "height": "60",
    }
    assert app.log[2:] == ["Renamed Rope bridge to Old bridge"]
    assert "spikes" not in saved(edit(app, "Crypt pit", spikes=""))["Crypt pit"]


def test_saving_with_no_change_is_no_step():
    assert len(edit(abbey(), "Crypt pit").log) == 2


def test_a_clash_is_refused_by_name_and_only_within_a_place():
    app = edit(abbey(), "Crypt pit", title="ROPE bridge")
    assert app.toast == f"Another hazard in {ABBEY} is called Rope bridge."
    assert list(saved(app)) == ["Rope bridge", "Crypt pit"]
    assert list(saved(app.type("place", "Goat Pass").tap("Save"))) == ["Rope bridge", "ROPE bridge"]


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("title", "  ", "Give it a title"),
        ("title", "x" * 81, "Title: That is 1 character over the limit of 80"),
        ("place", "x" * 81, "Place: That is 1 character over the limit of 80"),
        ("note", "x" * 501, "Note: That is 1 character over the limit of 500"),
        ("secret", "x" * 501, "Secret: That is 1 character over the limit of 500"),
        ("height", "", "How far"),
        ("height", "deep", "Height:"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_field_is_refused_shown_and_can_be_mended(name, text, said):
    app = type_in(App("#/5e/hazards").tap("New hazard"), title="Pit", height=10)
    app.type(name, text).tap("Save")
    assert (said in app.toast, app.campaigns) == (True, ())
    assert app.browser.asked["reveal"] == f"field-dialog-{name}"
    assert len(saved(app.type(name, "10").tap("Save"))) == 1


def test_another_event_takes_none_of_the_firsts_fields():
    app = edit(abbey(), "Crypt pit", event="crush", dice="4d10")
    assert saved(app)["Crypt pit"] == {"title": "Crypt pit", "place": ABBEY, "dice": "4d10"}
    assert app.campaign.hazards[1].event == "crush"


def test_a_weapon_has_no_field_of_one_blow():
    app = App("#/nyra/hazards").tap("New hazard").type("event", "strike")
    assert app.input("type")
    assert (app.input("critical"), app.input("location")) == (None, None)


def test_a_lur_asko_vehicle_is_part_of_its_hazard():
    app = App("#/lurasko/hazards").tap("New hazard").type("event", "vehicle")
    type_in(app, title="Cliff road", altitude="long", name="Cart", weight="900", armor="2-4")
    link = link_to(app.tap("Save"), "place ")
    player = App(link).tap("Add")
    assert saved(player) == saved(app)
    assert player.tap("Cliff road").sees("Cart").members == ()


def test_a_bare_height_at_a_metric_table_is_in_metres():
    app = App("#/5e/settings").type("units", "metric")
    assert saved(prepare(app, "Pit", height=9))["Pit"]["height"] == "9 m"


def test_typing_outlasts_a_close_and_a_reload_until_it_is_dropped():
    app = type_in(abbey().tap("Edit Crypt pit"), note="Half a thou", height=35).tap("Close")
    type_in(app.tap("New place"), title="Bell tow")
    app = app.reloaded().tap("Edit Crypt pit").sees("did not save")
    assert (typed(app, "note"), typed(app, "height")) == ("Half a thou", "35")
    assert (typed(app.tap("Drop it"), "note"), typed(app, "height")) == ("", "20")
    assert typed(app.tap("Close", "New place"), "title") == "Bell tow"
    assert typed(app.type("height", 50).tap("Save", "New place"), "title") == ""


def test_an_edit_keeps_what_another_tab_changed_meanwhile():
    app = abbey().tap("Edit Crypt pit").type("title", "The drop")
    edit(app.other_tab("#/5e/hazards"), "Crypt pit", height=50)
    assert saved(app.tap("Save"))["The drop"]["height"] == "50"


def test_an_edit_does_not_bring_back_what_another_tab_removed():
    app = abbey().tap("Edit Crypt pit").type("title", "The drop")
    app.other_tab("#/5e/hazards").tap("Edit Crypt pit", "Remove")
    assert app.hears().tap("Save").toast == "That hazard is no longer saved."
    assert list(saved(app)) == ["Rope bridge"]


def test_remove_is_one_step():
    app = abbey().tap("Edit Rope bridge", "Remove")
    assert (list(saved(app)), app.toast) == (["Crypt pit"], "Removed Rope bridge.")
    assert [each.title for each in undone(app).hazards] == ["Rope bridge", "Crypt pit"]


def test_a_full_campaign_refuses_another_and_still_changes_one(monkeypatch):
    monkeypatch.setattr(history, "MAX_HAZARDS", 2)
    app = type_in(abbey().tap("New place"), title="Well", height=30).tap("Save")
    assert app.toast == "A campaign holds at most 2 hazards."
    assert saved(edit(app, "Crypt pit", height=30))["Crypt pit"]["height"] == "30"


def test_each_campaign_has_its_own_hazards():
    new_campaign(abbey(), "Tuesday").open("#/5e/hazards").sees("No hazards yet")


def test_ready_made_hazards_are_folded_and_can_be_saved_into_a_place():
    app = abbey()
    assert not app.offers("Spiked pit")
    app.tap("Ready-made", "Save Spiked pit", ABBEY, "Save")
    assert saved(app)["Spiked pit, levels 1–4"]["place"] == ABBEY
    assert app.campaign.hazards[2].id == app.campaign.done[-1].entry.id


def test_settings_of_its_own_are_shown_and_can_be_dropped():
    app = App("#/5e/fall?height=30&edition=2014").tap("Save").sees("Edition: 2014")
    assert saved(app.type("title", "Pit").tap("Save"))["Pit"]["edition"] == "2014"
    app.open("#/5e/hazards").tap("Edit Pit", "Use the table's", "Save")
    assert saved(app) == {"Pit": {"title": "Pit", "height": "30"}}


def test_a_places_handout_gives_no_sign_of_what_is_kept_from_the_players():
    plain = prepare(App(), "Well", place=ABBEY, height=10)
    secretive = edit(abbey(), "Crypt pit", hidden="yes").sees("1 hidden hazard left out")
    dialogs = [
        Page(app.tap(f"Hand out {ABBEY}").session.draw().dialog) for app in (plain, secretive)
    ]
    words = [[word for word in each.text.split() if "data=" not in word] for each in dialogs]
    assert words[0] == words[1]


def test_only_what_is_saved_is_handed_out():
    app = abbey().tap("Edit Crypt pit").type("height", 90).tap("Hand out")
    assert app.toast == "Save your changes first."


def test_what_is_typed_stays_text():
    app = prepare(App(), MARKUP, place=MARKUP, note=MARKUP, secret=MARKUP, height=10)
    assert app.reloaded().text.count(MARKUP) == 4
    assert typed(app.tap(f"Edit {MARKUP}"), "secret") == MARKUP
    assert all(each["tag"] != "img" for each in app.page.elements)
