"""What is shown, shared, applied and undone is one and the same result."""

import pytest

from tests.driver import App
from tests.examples import BODY, BOULDER

FALL = f"#/nyra/fall?height=20&roll=9&locations=3,4&{BODY}&name=Brann"


def fall_then_strike(target):
    app = App()
    app.add(f"nyra/character?name=Okke&{BODY}")
    fall = app.open(FALL).tap("Apply").link
    app.tap("Strike", "2d6")
    if target not in app.ticked:
        app.tick(target)
    app.type("roll", "5").type("location", "chest").tap("Apply")
    return app.open(fall)


def test_apply_adds_a_stranger_says_so_and_cannot_happen_twice():
    app = App(BOULDER).tap("Apply")
    assert app.toast == "Applied. Brann joined the party."
    for again in (app, app.reloaded(), app.other_tab(app.link)):
        assert not again.shows("damage=11; head=11 serious").offers("Apply")
    app.tap("Party").shows("head=11 serious; bleed=1; pinned=yes; 2.head=")


def test_half_a_result_is_not_applied():
    assert not App(f"#/nyra/fall?height=20&roll=9&{BODY}").offers("Apply")


def test_back_to_an_applied_event_shows_copies_and_shares_that_entry():
    app = fall_then_strike("Brann").shows("damage=9; left_arm=9 slight; chest=0 unhurt")
    app.tap("Copy the result")
    assert "9 to each arm" in app.browser.asked["copy"]
    assert "Strike" not in app.browser.asked["copy"]
    reader = App(app.shared_link())
    assert (reader.results, reader.verdicts, reader.offers("Apply")) == (
        app.results,
        app.rows[1:],
        [],
    )


BOTH = ["Added Okke", "Fall of 20 ft", "Strike of 2d6 piercing"]


def test_correcting_an_earlier_entry_undoes_that_entry_alone():
    app = fall_then_strike("Okke").tap("Correct this").shows("damage=9")
    assert (app.names, app.log) == (["Okke"], [*BOTH, "Undid “Fall of 20 ft”"])
    app.tap("Party").shows("chest=5 slight")


def test_undoing_an_entry_that_others_built_on_names_them_first():
    app = fall_then_strike("Brann").tap("Correct this").sees("Strike of 2d6 piercing (Brann)")
    assert len(app.log) == 3
    assert app.tap("Undo it").shows("damage=9; chest=0 unhurt").names == ["Okke"]


def test_a_reader_can_take_an_applied_result_into_their_own_campaign():
    reader = App(App(BOULDER).tap("Apply").shared_link()).tap("Use it here too", "Apply")
    reader.tap("Party").shows("head=11 serious; 2.head=")


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("fall?altitude=short&cause=other&wgt=6&con=5&dex=9&die=1&dex_roll=20", "The fall waits"),
        ("vehicle?altitude=long&weight=1200&armor=30&die=1&overturn_die=1", "Overturned"),
    ],
)
def test_apply_keeps_the_whole_answer(link, said):
    app = App(f"#/lurasko/{link}")
    before = app.results
    assert app.tap("Apply").sees(said).results == before
    assert "if repeated" not in app.text


def test_undo_brings_back_the_dice_and_redo_spends_them_again():
    app = App(BOULDER).tap("Apply", "Undo").shows("damage=11; head=11 serious")
    assert (app.members, app.value("roll")) == ((), "11")
    assert not app.tap("Party", "Redo", "Crush").offers("Apply")


def test_one_blow_does_not_leak_into_the_next():
    app = App(f"#/nyra/strike?dice=2d6&{BODY}&critical=yes&armor=4&location=chest&roll=5").tap(
        "Apply"
    )
    app.type("roll", "9").shows("dice=2d6; damage=9; chest=").type("location_roll", "2")
    app.shows("chest=15 slight")  # 5 × 2 − 4, and then 9.


def test_the_next_event_and_its_odds_start_from_the_wounds():
    app = App(BOULDER).tap("Apply", "Strike", "1d6").type("location", "head")
    app.shows("p_death=1/3").type("roll", "2").shows("head=13 critical; bleed=3")


def test_the_dead_are_left_out_of_the_next_event():
    app = App(f"{BOULDER}&2.name=Pell&2.con=2&2.str=2&2.roll=60").tap("Apply").type("roll", "3")
    assert app.shows("head=14 critical; 2.dice=").ticked == ["Brann"]
    assert app.rows[1].startswith("Pell is dead")
    assert not app.offers("Pell cannot be picked")


def test_apply_is_refused_if_another_tab_has_changed_what_was_shown():
    one = App(BOULDER).tap("Apply")
    two = one.other_tab("#/nyra/strike").tap("1d6").type("roll", "1").type("location", "head")
    one.tap("Next turn")
    assert "Another tab" in two.shows("head=12 serious").tap("Apply").toast
    two.shows("head=13 critical").tap("Apply", "Party").shows("head=13 critical")


def test_ath_keeps_damage_stun_and_levels_apart():
    app = App("#/ath/fall?height=40&ath=9&2.body=fluid&2.ath=9").tap("Apply")
    first = app.members[0].id
    thresholds = f"id={first}&ruling.ath.four_numbers=thresholds"
    app.open(f"#/ath/fall?height=40&ath=12&damage_roll=16&{thresholds}").tap("Apply")
    app.open(f"#/ath/crash?speed=30&number=1&{thresholds}").tap("Apply", "Party")
    app.shows("total_damage=20; total_levels=2; total_stun=0; 2.total_damage=0; 2.total_stun=7")


def test_lurasko_runs_up_damage_and_degrees_and_remembers_who_is_down():
    app = App("#/lurasko/fall?altitude=short&wgt=6&con=7&dex=9&die=1&dex_roll=15").tap("Apply")
    app.type("die", "1").type("dex_roll", "15").shows("degrees=1").tap("Apply", "Party")
    app.shows("total_damage=8; total_degrees=1").sees("is knocked down")
    assert "knocked down" not in app.open_row("Character 1").tap("Stand up").rows[0]


def test_copied_text_reads_well_as_it_is_and_keeps_names_as_text():
    app = App("#/ath/fall?height=40&ath=9&name=@everyone *x* <b>&2.name=1. Ada&2.ath=14").tap(
        "Copy the result"
    )
    assert app.browser.asked["copy"].split("\n\n") == [
        "ATH rules: Fall of 40 ft",
        "Roll ATH, need 14. The fall takes 1 round (3 seconds).",
        "- `@\u200beveryone` `*x*` `<b>` takes 14 damage. ATH 9, missed by 5: the second of "
        "11/14/17/20\n- `1.` Ada lands safely: ATH 14, met difficulty 14",
        "Our rulings, not the game's text: Meeting the difficulty; The four numbers; Width of a "
        "margin band.",
    ]


@pytest.mark.parametrize(
    ("taps", "expected"),
    [
        (["Link"], "&weight=300&name=%22%3E%7C"),
        (["Embed", "Dark"], '&amp;embed=yes&amp;theme=dark" title='),
        (["Markdown", "The game's tables"], "| 201–400 lb | 3d20 |"),
        (["HTML", "The game's tables"], "<tr><td>201–400 lb</td><td>3d20</td></tr>"),
    ],
)
def test_sharing(taps, expected):
    app = App('#/nyra/crush?weight=300&name=">|').tap("Share", *taps, "Copy")
    assert expected in app.sees(expected).browser.asked["copy"]


def test_an_embed_neither_reads_nor_writes_anything():
    app = App()
    app.add("ath/character?name=Ada")
    before = dict(app.browser.storage.texts)
    app.open("#/ath/collision?speed=30&embed=yes").type("ath", "3").shows("damage=15")
    assert "Ada" not in app.text
    assert not app.offers("Apply")
    assert app.browser.storage.texts == before
