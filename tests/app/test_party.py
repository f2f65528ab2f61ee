"""The party's screen: turns, treatment, the GM's hand, and corrections."""

import pytest

from tests.driver import App
from tests.examples import BODY, BOULDER


def party(*sheets):
    app = App()
    for sheet in sheets:
        app.add(f"nyra/character?{BODY}&{sheet}")
    return app


def corrected(app, **texts):
    member = app.members[0]
    query = "&".join(f"{name}={text}" for name, text in texts.items())
    return app.open(f"#/party/{app.campaign.game}/{member.type}?id={member.id}&{query}").tap("Save")


def struck(damage, place="head"):
    return App(f"#/nyra/strike?flat={damage}&location={place}&{BODY}&name=Brann").tap(
        "Apply", "Party"
    )


def test_a_row_has_the_worst_wound_the_bleed_the_countdown_lasting_states_and_other_wounds():
    app = party(
        "name=Okke&right_arm_before=20&chest_before=17",
        "name=Ysolde&head_before=13&pinned_by=90",
        "name=Goblin",
    )
    assert app.rows == [
        "Okke bleeds 1 a turn Right arm 20/25, mangled in 4 turns. Chest 17",  # 21, 22, 23, 26.
        "Ysolde dies in 1 turn Pinned under 90 lb. Head 13/15. Bleeds 3 a turn",
        "Goblin Unhurt",
    ]
    assert [bool(app.offers(f"Treat {name}")) for name in app.names] == [True, True, False]


@pytest.mark.parametrize("screen", ["Party", "Strike"])
def test_next_turn_reports_in_the_rows_and_the_bar_from_any_screen_and_counts(screen):
    app = party("name=Okke&right_arm_before=20", "name=Ysolde&head_before=13")
    assert app.tap(screen, "Next turn").rows == [
        "Okke bleeds 1 a turn Right arm 21/25, mangled in 3 turns",
        "Ysolde bleeds to death Head 16/15",
    ]
    assert app.news == "Ysolde bleeds to death Turn 1. Okke bleeds 1 a turn"
    assert app.tap("Next turn").sees("Turn 2").offers("Treat Okke")


def test_a_turn_undone_and_played_again_bleeds_once():
    app = App(BOULDER).tap("Apply", "Party").shows("turns_to_death=3").tap("Next turn").reloaded()
    app.tap("Undo", "Next turn").shows("head=12 serious; turns_to_death=2").sees("Turn 1")


def test_one_characters_turn_leaves_the_others():
    app = party("name=Ada&head_before=8", "name=Bo&head_before=8")
    app.tap("Treat Bo", "Bleed once").shows("head=8 serious; 2.head=9 serious")


def test_treatment_and_getting_free():
    app = party("name=Ada&head_before=8&left_arm_before=27&pinned_by=90").tap("Treat Ada")
    app.press(next(each for each in app.offers("Suture") if each["value"].startswith("Head")))
    app.shows("head=8 serious; bleed=3").tap("Restore").shows("left_arm=25 critical; bleed=0")
    assert app.campaign.done[-1].entry.parts[0].working[0][1:] == ("nyra.restore",)
    for die, pinned in (("11", "yes"), ("6", "yes"), ("5", "no")):
        app.type("care.die", die).tap("Get free").shows(f"pinned={pinned}")
    assert app.log.count("Get free") == 2


def test_nobody_pushes_off_more_than_they_can_lift():
    assert not App(BOULDER).tap("Apply", "Party", "Treat Brann").sees("Suture").offers("Get free")


@pytest.mark.parametrize(
    ("taps", "after"),
    [
        (
            ["Treat Ada", ("amount", 7), ("care.location", "head"), "Heal"],
            "head=7 serious; left_leg=40 unsalvageable; bleed=4",
        ),
        (
            ["Treat Ada", ("amount", 14), "Heal"],
            "head=0 unhurt; left_leg=40 unsalvageable; bleed=3",
        ),
        (["Treat Ada", "Heal fully"], "head=0 unhurt; left_leg=0 unhurt; bleed=0"),
        (["Treat Ada", "Stop the bleeding"], "head=14 critical; bleed=0"),
        (["Rest all"], "head=0 unhurt; left_leg=40 unsalvageable; bleed=0; 2.head=3 slight"),
        (["Clear the foes"], "head=14 critical; 2.head="),
    ],
)
def test_the_gms_hand_is_one_step_and_the_log_says_whose_it_is(taps, after):
    app = party("name=Ada&head_before=14&left_leg_before=40", "side=foes&head_before=3")
    before = app.members
    for tap in taps:
        app.type(*tap) if isinstance(tap, tuple) else app.tap(tap)
    assert app.shows(after).log[-1].endswith("by the GM's hand")
    assert app.open("#/party").tap("Undo").members == before


def test_foes_are_added_in_numbers_and_one_after_another():
    app = (
        App("#/nyra/party")
        .tap("+ Add: foes")
        .type("name", "Goblin")
        .type("con", "3")
        .type("str", "2")
    )
    app.tap("Raise: How many", "Raise: How many", "Save and add another")
    app.type("con", "9").type("str", "9").tap("Save")
    assert app.names == ["Goblin 1", "Goblin 2", "Goblin 3", "Foe 1"]
    assert ({member.side for member in app.members}, len(app.log)) == ({"foes"}, 2)


def test_a_sheet_that_lacks_a_stat_is_not_saved():
    app = App("#/party/nyra/character?con=6").tap("Save")
    assert (app.members, list(app.refused)) == ((), ["str"])


def test_the_log_says_who_and_what_and_an_edit_names_its_field():
    app = corrected(App(BOULDER).tap("Apply"), con=7)
    assert app.toast == "Brann: CON 6 → 7."
    edit, crush = app.texts_of("entry")
    assert edit.startswith("Edited Brann Brann: CON 6 → 7")
    assert crush.startswith("Crushed by 300 lb Brann dies in 3 turns: Pinned")


@pytest.mark.parametrize(
    ("damage", "edit", "after"),
    [
        (14, {"head_before": 0}, "head=0 unhurt; bleed=0"),
        (2, {"head_before": 14}, "head=14 critical; bleed=3"),
        (8, {"con": 9}, "head=8 slight; bleed=0"),
        (5, {"con": 4}, "head=5 serious; bleed=1"),
        (41, {"head_before": 14}, "head=14 critical; bleed=3; dead=no"),
    ],
)
def test_bleeding_follows_a_correction(damage, edit, after):
    corrected(struck(damage), **edit).shows(after)


def test_a_bleed_that_a_treatment_or_the_gm_set_stays_through_a_correction_within_its_band():
    sutured = struck(8).tap("Treat Brann", "Suture")
    corrected(sutured, head_before=10).shows("head=10 serious; bleed=0")
    corrected(sutured, head_before=14).shows("head=14 critical; bleed=2")  # A new band's own.
    corrected(corrected(struck(2), head_bleed=2), head_before=4).shows("bleed=2")


def test_a_bleed_that_began_after_treatment_ends_if_its_wound_is_corrected_away():
    app = struck(8).tap("Treat Brann", "Suture", "Strike").type("location", "head")
    app.tap("Options").type("flat", "6").tap("Apply").shows("head=14 critical; bleed=2")
    corrected(app, head_before=0).shows("bleed=0")


def test_degrees_follow_a_correction_unless_the_gm_set_them():
    app = App("#/lurasko/fall?altitude=medium&wgt=7&con=5&die=3&dex_roll=fail").tap("Apply")
    corrected(app, damage_before=14).shows("total_degrees=2")  # Factor 7.
    corrected(app, con=10).shows("total_degrees=1")
    corrected(corrected(app, degrees_before=4), damage_before=0).shows("total_degrees=4")


def test_another_after_a_mount_is_a_mount():
    app = App("#/lurasko/party").tap("+ Mount: party").type("wgt", 12).type("con", 6)
    app.tap("Save and add another").type("wgt", 10).type("con", 6).tap("Save")
    assert app.names == ["Mount 1", "Mount 2"]
