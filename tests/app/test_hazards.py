"""Named hazards: saved, fired and changed."""

import pytest

from app.events import hazards
from tests.driver import App, Page
from tests.examples import BOULDER
from tests.stair import (
    BRANN_DIES,
    FALL,
    MARKUP,
    ROOTS,
    STAIR,
    create,
    elements,
    fired,
    fragment,
    pressed,
    save,
    shared,
    snippet,
    stair,
    titles,
    with_brann,
)


def test_a_hazard_is_saved_with_its_title_and_note_and_listed():
    app = stair()
    assert (app.toast, app.log, pressed(app)) == (f"Saved {STAIR}.", [f"Saved {STAIR}"], [STAIR])
    app.tap("Hazards").sees(STAIR, "40 ft", "4d10", ROOTS)
    assert app.tap(STAIR).shows("dice=4d10").sees(ROOTS).value("height") == "40"
    assert (pressed(app), app.offers("Save it")) == ([STAIR], [])


def test_it_is_saved_without_people_or_dice():
    app = save(App(BOULDER), "Boulder").shows("damage=11")
    assert [each.texts for each in app.campaign.hazards] == [{"weight": "300", "title": "Boulder"}]
    assert app.members == ()


@pytest.mark.parametrize(
    ("title", "note", "said"),
    [
        ("", "", "Give it a title"),
        ("  ", "", "Give it a title"),
        ("x" * 81, "", "80"),
        ("Pit", "x" * 501, "500"),
    ],
    ids=["no title", "blank title", "long title", "long note"],
)
def test_a_bad_title_or_note_is_refused_and_can_be_mended(title, note, said):
    app = save(App(FALL), title, note)
    assert (said in app.toast, app.campaigns) == (True, ())
    assert titles(app.type("title", "Pit").type("note", "").tap("Save")) == ["Pit"]


@pytest.mark.parametrize(("height", "said"), [("", "How far"), ("deep", "Height")])
def test_an_event_that_is_not_set_up_is_not_saved(height, said):
    app = App(f"{FALL}&title=Pit").type("height", height).tap("Save it")
    assert (said in app.toast, app.input("title")) == (True, None)


def test_closing_the_dialog_saves_and_titles_nothing():
    app = App(FALL).tap("Save").type("title", STAIR).tap("Close")
    assert (app.campaigns, app.link) == ((), FALL)


def test_a_chip_is_on_its_own_event_and_keeps_who_is_picked():
    app = stair(with_brann()).open("#/nyra/fall?height=10").tap("Brann")
    assert pressed(app) == []
    app.tap(STAIR).shows(f"dice=4d10; p_death={BRANN_DIES}").sees(ROOTS)
    assert not app.tap("Crush").offers(STAIR)


def test_one_hazard_leaves_nothing_behind_in_the_next():
    app = save(stair().open("#/nyra/fall?height=20"), "Pit").tap(STAIR, "Pit").shows("dice=2d10")
    assert (app.link, pressed(app)) == ("#/nyra/fall?height=20&title=Pit", ["Pit"])


def test_saving_twice_makes_one_hazard_and_one_step():
    app = stair().tap("Save", "Save")
    assert (titles(app), app.log) == ([STAIR], [f"Saved {STAIR}"])


def test_saving_under_the_same_title_warns_changes_it_and_can_be_undone():
    app = stair().type("height", "50").tap("Save").sees(f"This replaces the saved {STAIR}")
    app.tap("Save", "Hazards").sees("50 ft", "5d10", ROOTS)
    assert (titles(app), app.log[-1]) == ([STAIR], f"Changed {STAIR}")
    assert "50 ft" not in app.tap("Undo").sees("40 ft", "4d10").text


def test_changing_it_by_a_height_chip_keeps_its_note():
    app = stair().tap("60 ft", "Save").type("title", STAIR)
    assert app.value("note") == ROOTS
    app.tap("Save", "Hazards").sees("6d10", ROOTS)


def test_a_title_that_only_begins_as_another_does_not_take_its_note():
    app = stair().tap("60 ft", "Save").type("title", STAIR).type("title", f"{STAIR} II")
    assert app.value("note") == ""


def test_a_note_can_be_taken_off():
    assert ROOTS not in save(stair(), STAIR, "").tap("Hazards").sees(STAIR).text


def test_a_new_title_makes_a_second_hazard():
    app = save(stair().type("height", "20"), "The Short Stair")
    assert titles(app) == [STAIR, "The Short Stair"]
    app.tap(STAIR).shows("dice=4d10").tap("The Short Stair").shows("dice=2d10")


def test_a_title_is_the_same_in_any_case_but_only_within_its_event():
    app = save(save(App(FALL), "Pit").open("#/nyra/fall?height=20"), " PIT ")
    assert titles(save(app.open(BOULDER), "Pit")) == ["PIT", "Pit"]


def test_a_stray_space_does_not_make_it_another_hazard():
    app = save(App(FALL).type("height", "40 "), "Pit")
    assert pressed(app) == ["Pit"]
    assert pressed(app.other_tab("#/nyra/hazards").tap("Pit")) == ["Pit"]


def test_rename_and_remove_keep_the_order_and_can_be_undone():
    app = save(stair().open(BOULDER), "Boulder").tap("Hazards", f"Rename {STAIR}")
    app.type("title", "The Drop").tap("Save").sees("4d10", ROOTS)
    assert titles(app) == ["The Drop", "Boulder"]
    assert titles(app.tap("Remove The Drop")) == ["Boulder"]
    assert titles(app.reloaded().tap("Undo")) == ["The Drop", "Boulder"]
    assert titles(app.hears().tap("Undo")) == [STAIR, "Boulder"]


def test_a_rename_never_replaces_another_hazard():
    app = save(stair().type("height", "20"), "Pit").tap("Hazards", "Rename Pit")
    app.type("title", STAIR).tap("Save")
    assert (app.toast, titles(app)) == (f"Another hazard is called {STAIR}.", [STAIR, "Pit"])


def test_a_rename_keeps_what_another_tab_changed_meanwhile():
    app = stair().tap("Hazards", f"Rename {STAIR}").type("title", "The Drop")
    app.other_tab("#/nyra/hazards").tap(STAIR).type("height", "50").tap("Save", "Save")
    app.hears().tap("Save").sees("The Drop", "5d10")


def test_a_rename_does_not_bring_back_what_another_tab_removed():
    app = stair().tap("Hazards", f"Rename {STAIR}").type("title", "The Drop")
    app.other_tab("#/nyra/hazards").tap(f"Remove {STAIR}")
    assert (app.tap("Save").toast, titles(app)) == ("That hazard is no longer saved.", [])


def test_going_back_to_a_removed_hazard_offers_it_and_does_not_save_it():
    app = stair()
    link = app.link
    app.tap("Hazards", f"Remove {STAIR}").open(link).shows("dice=4d10")
    assert (titles(app), bool(app.offers("Save it"))) == ([], True)


def test_a_full_campaign_refuses_another_and_still_changes_one(monkeypatch):
    monkeypatch.setattr(hazards, "MAX_HAZARDS", 1)
    app = save(stair().type("height", "50"), "Pit")
    assert ("at most" in app.toast, titles(app)) == (True, [STAIR])
    app.type("title", STAIR).tap("Save", "Hazards").sees("5d10")


def test_each_campaign_has_its_own_hazards():
    app = create(stair(), "Ashfall").open("#/nyra/fall?height=20")
    assert not app.offers(STAIR)
    save(app, STAIR).tap("Hazards").sees("2d10").tap(f"Remove {STAIR}")
    app.open("#/campaigns").tap("Nyra Nyra: The Dark Age", "Hazards").sees(STAIR, "4d10")


def test_hazards_survive_a_reload_and_an_export():
    app = stair().reloaded().sees(ROOTS)
    assert pressed(app) == [STAIR]
    app.open("#/campaigns").tap("Export", "Download")
    other = App("#/campaigns").import_file(app.browser.asked["download"])
    other.open("#/nyra/hazards").tap(STAIR).shows("dice=4d10").sees(ROOTS)


def test_a_weapon_is_a_saved_strike_without_that_one_blow():
    app = with_brann().open("#/nyra/strike?dice=2d6&flat=2&type=slashing").tap("Brann")
    app.type("location", "chest").type("critical", "yes").type("roll", "5").shows("damage=12")
    save(app, "Greataxe").tap("Apply", "1d8", "Greataxe")
    app.type("location", "left_arm").type("roll", "5").shows("damage=7").tap("Apply")
    assert app.log[-2:] == ["Greataxe: Strike of 2d6+2 slashing"] * 2
    app.tap("Party").shows("chest=12 slight; left_arm=7 slight")


def test_the_title_is_in_the_link_the_log_and_the_copied_text():
    app = fired(stair(with_brann()).tap("Brann")).tap("Copy")
    assert f"{STAIR}: Fall of 40 ft" in app.browser.asked["copy"]
    assert app.tap("Apply").log[-1] == f"{STAIR}: Fall of 40 ft"
    App(app.shared_link()).sees(STAIR).shows("left_arm=9 slight")


def test_the_next_fall_from_another_height_is_not_that_hazard():
    app = fired(stair(with_brann()).tap("Brann")).tap("Apply").type("height", "20")
    assert (pressed(app), "title=" in app.link) == ([], False)


def test_it_can_be_saved_after_it_is_applied():
    app = save(App(BOULDER).tap("Apply"), "Boulder").shows("damage=11")
    assert (titles(app), app.offers("Apply")) == (["Boulder"], [])


def test_a_title_and_a_note_stay_text_on_every_screen():
    app = save(with_brann().open(FALL).tap("Brann"), MARKUP, MARKUP)
    card = App(fragment(snippet(app)["src"]))
    pages = [card.page, app.page, app.tap("Hazards").page]
    pages += [fired(app.tap(MARKUP)).tap("Apply", "Party").page]
    for page in pages:
        assert (MARKUP in page.text, elements(page, "img")) == (True, [])


def test_a_title_and_a_note_stay_text_in_html():
    app = save(App(FALL), f'"{MARKUP}', MARKUP)
    block = Page(shared(app, "HTML"))
    assert {each["tag"] for each in block.elements} == {"p", "strong", "a"}
    assert (elements(block, "strong")[0]["text"], block.text.count(MARKUP)) == (f'"{MARKUP}', 2)
    assert snippet(app)["title"].startswith(f'"{MARKUP}')


@pytest.mark.parametrize(
    "word",
    ["<b>x</b>", "**x**", "[a](b)", "_x_", "&amp;", "https://example.org", "#", ">", "1.", "---"],
)
def test_a_title_and_a_note_stay_text_in_markdown(word):
    lines = shared(save(App(FALL), f"{word} Pit", f"{word} deep"), "Markdown").split("\n\n")
    assert (lines[0], lines[-2]) == (f"**`{word}` Pit**", f"`{word}` deep")


def test_a_title_stays_text_in_a_copied_result():
    copied = save(App(BOULDER), "**Rock** @all").tap("Copy").browser.asked["copy"]
    assert ("`**Rock**`" in copied, "@all" in copied) == (True, False)


@pytest.mark.parametrize("title", ["50% & more?", "a+b=c #1", "Pit (deep)", "Ærø 🕳", "&embed=yes"])
def test_any_title_comes_through_a_link(title):
    reader = App(fragment(shared(save(App(FALL), title))))
    assert titles(reader.tap("Save it", "Save")) == [title]


def test_a_chip_leaves_the_whole_hazard_and_not_only_its_title():
    axe = save(App("#/nyra/strike?dice=2d6&flat=6&type=cleaving"), "Axe")
    assert (
        axe.tap("1d6")
        .sees("Left Axe")
        .tap("Rules", "Strike")
        .tap("1d6")
        .news.startswith("1d6 piercing")
    )
    assert axe.tap("Axe", "1d6", "Put back").news.startswith("2d6+6 cleaving")
    pit = App("#/5e/fall?height=30&spikes=2d8&title=Pit&max_hp=40&roll=3&spikes_roll=2")
    pit.tap("Apply").type("height", "10").type("roll", 4).shows("damage=4")


def test_another_hazard_does_not_take_the_last_ones_rolls():
    app = App("#/5e/crush?max_hp=20").tap("Ready-made hazards…", "Rolling stone", "Roll")
    assert app.tap("Ready-made hazards…", "Collapsing roof").value("save_roll") == ""


def test_ready_made_hazards_follow_the_edition_on_the_screen():
    app = App("#/5e/fall?edition=2014").tap("Ready-made hazards…", "Spiked pit")
    assert "2d10 from spikes" in app.news and "edition=2014" in app.link
    assert app.tap("40 ft").link == "#/5e/fall?height=40&edition=2014"


def test_options_that_a_hazard_replaces_can_be_put_back():
    app = App("#/5e/fall?height=35&spikes=3d4").tap("Ready-made hazards…", "Hidden pit")
    assert "3d4 from spikes" in app.tap("Put back").news


def test_saving_a_link_over_its_namesake_keeps_the_saved_note():
    app = stair().open(f"#/nyra/fall?height=60&title={STAIR}").tap("Save it", "Save")
    assert app.campaign.hazards[0].texts == {"height": "60", "title": STAIR, "note": ROOTS}


def test_an_applied_hazard_is_put_back_after_a_whole_number_and_without_the_dead():
    dice = "roll=18&spikes_roll=16&max_hp=5&2.roll=3&2.spikes_roll=2&2.max_hp=50"
    app = App(f"#/5e/fall?height=30&spikes=2d8&title=Pit&{dice}").tap("Apply")
    app.type("height", "4").sees("Left Pit", "Left out").type("height", "45").tap("Put back")
    assert (len(app.rows), app.sees("Pit", "2d8 from spikes").value("height")) == (1, "30")


def test_the_chip_that_a_hazard_has_picked_changes_nothing():
    App("#/5e/crush?dice=4d10&dc=15&title=Roof").tap("4d10").sees("Roof", "DC 15")
