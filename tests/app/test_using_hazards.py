"""An event that is fired from a hazard: its card, its chips, and following what is saved."""

import pytest

from app.formats.links import read_link
from tests.driver import App
from tests.examples import BODY, BOULDER
from tests.handouts import SECRET, abbey, edit
from tests.stair import (
    BRANN_DIES,
    FALL,
    ROOTS,
    STAIR,
    fired,
    fragment,
    pressed,
    save,
    shared,
    stair,
    titles,
    with_brann,
)

CART = "weight=1200&armor=30&factor=10&name=Cart"


def crypt_pit():
    app = abbey()
    app.add("5e/character?name=Ada&max_hp=90")
    return app.tap("Hazards", "Crypt pit")


def test_its_card_stands_in_for_the_form():
    app = stair().tap("Hazards", STAIR).shows("dice=4d10").sees(STAIR, ROOTS)
    assert not app.input("height")
    assert app.tap("Change").value("height") == "40"


def test_it_is_saved_without_people_or_dice():
    app = save(App(BOULDER), "Boulder").shows("damage=11")
    assert [each.texts for each in app.campaign.hazards] == [{"weight": "300", "title": "Boulder"}]
    assert app.members == ()


def test_closing_the_editor_saves_and_titles_nothing():
    app = App(FALL).tap("Save").type("title", STAIR).tap("Close")
    assert (app.campaigns, app.link) == ((), FALL)


def test_a_chip_is_on_its_own_event_and_keeps_who_is_picked():
    app = stair(with_brann()).open("#/nyra/fall?height=10").tick("Brann")
    app.tap(STAIR).shows(f"dice=4d10; p_death={BRANN_DIES}").sees(ROOTS)
    assert not app.tap("Crush").offers(STAIR)


def test_a_hazard_leaves_nothing_behind():
    app = abbey().tap("Rope bridge", "Hazards", "Crypt pit")
    assert app.link == "#/5e/fall?title=Crypt%20pit&height=20&spikes=2d10"
    assert app.tap("Leave Crypt pit", "30 ft").link == "#/5e/fall?height=30"


def test_the_title_is_in_the_log_the_link_and_the_copied_text():
    app = fired(stair(with_brann()).tick("Brann")).tap("Copy the result")
    assert f"{STAIR}: Fall of 40 ft" in app.browser.asked["copy"]
    assert app.tap("Apply").log[-1] == f"{STAIR}: Fall of 40 ft"
    App(app.shared_link()).sees(STAIR).shows("left_arm=9 slight")


def test_change_is_for_this_event_alone():
    app = crypt_pit().tap("Change", "60 ft").shows("dice=6d6").tap("Roll", "Apply")
    assert app.log[-1] == "Crypt pit: Fall of 60 ft"
    app.tap("Hazards", "Crypt pit").shows("dice=2d6")


def test_save_after_a_change_edits_that_hazard_and_keeps_the_rest_of_it():
    app = crypt_pit()
    before = app.campaign.hazards
    app.tap("Change", "60 ft", "Save").sees("Edit Crypt pit").tap("Save")
    assert [each.id for each in app.campaign.hazards] == [each.id for each in before]
    assert app.campaign.hazards[1].texts == {**before[1].texts, "height": "60"}
    app.tap("Undo").shows("dice=2d6")


def test_saving_it_again_is_no_step():
    assert stair().tap("Save", "Save").log == [f"Saved {STAIR}"]


@pytest.mark.parametrize("way", ["by its tab", "by Back", "in another tab"])
def test_an_event_follows_its_hazard(way):
    app = crypt_pit()
    visit = app.visit
    editor = app.other_tab("") if way == "in another tab" else app
    edit(editor, "Crypt pit", title="Bone pit", note="Dry.", height=30)
    if way == "by its tab":
        app.tap("Fall")
    app = app.open(*visit) if way == "by Back" else app.hears()
    assert "Crypt pit" not in app.shows("dice=3d6").sees("Dry.").link + shared(app)
    assert app.tap("Roll", "Apply").log[-1] == "Bone pit: Fall of 30 ft"


def test_an_applied_result_keeps_its_title_and_the_next_blow_follows_the_hazard():
    app = edit(crypt_pit().tap("Roll", "Apply"), "Crypt pit", title="Bone pit").tap("Fall")
    app = app.reloaded()
    assert "Applied: Crypt pit" in app.news
    assert app.tap("Roll", "Apply").log[-1] == "Bone pit: Fall of 20 ft"


def test_going_back_to_a_removed_hazard_shows_its_numbers_untitled():
    app = stair()
    visit = app.visit
    app.tap("Hazards", f"Edit {STAIR}", "Remove").open(*visit).shows("dice=4d10")
    assert titles(app) == []
    assert STAIR not in app.link


def test_a_hazard_fired_after_apply_falls_on_whoever_has_just_joined():
    app = fired(stair().type("con", 6).type("str", 5)).tap("Apply", "Hazards", STAIR)
    assert fired(app).tap("Apply").shows("left_arm=18 serious").names == ["Character 1"]


def test_a_weapon_stays_a_chip_and_holds_nothing_of_one_blow():
    app = with_brann().open("#/nyra/strike?dice=2d6&flat=2&type=slashing").tick("Brann")
    app.type("location", "chest").type("critical", "yes").type("roll", "5").shows("damage=12")
    save(app, "Greataxe").tap("Apply", "More", "1d8")
    assert (pressed(app), "title" in app.link) == ([], False)
    app.tap("Greataxe").type("location", "left_arm").type("roll", "5").shows("damage=7")
    assert (pressed(app), app.texts_of("hazard")) == (["Greataxe 2d6+2"], [])
    assert app.tap("Apply").log[-2:] == ["Greataxe: Strike of 2d6+2 slashing"] * 2


def test_a_vehicle_is_part_of_its_hazard_and_keeps_its_damage():
    app = save(App(f"#/lurasko/vehicle?altitude=long&{CART}"), "Gorge")
    assert read_link(fragment(shared(app))).values["weight"] == "1200"
    for _ in range(2):
        app = app.other_tab("#/lurasko/hazards").tap("Gorge").type("die", 2)
        app.type("overturn_die", 2).shows("damage=60").tap("Apply")  # (2 + 8) × 12 − 2 × 30
    assert app.tap("Party").shows("total_damage=120").names == ["Cart"]


def test_leaving_a_hazard_leaves_its_vehicle():
    app = save(App(f"#/lurasko/vehicle?altitude=long&{CART}"), "Gorge")
    assert app.tap("Leave Gorge").link == "#/lurasko/vehicle"


def test_the_vehicle_tab_picks_the_partys_only_vehicle_with_those_aboard():
    app = App()
    cart = app.add(f"lurasko/vehicle?{CART}")
    app.add(f"lurasko/character?name=Sela&wgt=6&con=5&rides={cart}")
    app.add("lurasko/vehicle?weight=900&armor=9&side=foes")
    assert app.tap("Vehicle").ticked == ["Cart", "Sela"]
    app.add("lurasko/vehicle?weight=900&armor=9")
    assert app.other_tab("#/lurasko/vehicle").ticked == []


@pytest.mark.parametrize("way", ["a link", "the Hazards tab", "a chip"])
def test_a_hazard_opens_on_the_players_own_character(way):
    app = stair(with_brann()).tap(f"Leave {STAIR}")
    app.session.context.own_character = app.add(f"nyra/character?name=Okke&{BODY}")
    if way == "a link":
        app.open(fragment(shared(stair())))
    else:
        app.tap("Fall" if way == "a chip" else "Hazards", STAIR)
    assert app.sees(ROOTS).ticked == ["Okke"]


def test_a_secret_is_on_the_gms_screen_and_in_nothing_that_leaves_it():
    app = abbey()
    app.add("5e/character?name=Ada&max_hp=90")
    app.tap("Hazards", "Rope bridge").sees(SECRET).tap("Roll")
    left = [app.link, app.tap("Copy the result").browser.asked["copy"]]
    left += [shared(app, tab) for tab in ("Link", "Embed", "Markdown", "HTML", "MediaWiki")]
    left += [app.sent_link(), app.link, repr(app.campaign.done[-1]), shared(app, "DokuWiki")]
    assert all("Rope" in each for each in left)
    assert [each for each in left if "abbot" in each] == []


def test_save_on_an_event_keeps_its_hazards_secret_and_place():
    app = abbey().tap("Rope bridge", "Change", "60 ft", "Save", "Save")
    assert app.campaign.hazards[0].texts["secret"] == SECRET
