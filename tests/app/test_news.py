"""What the bar, the rows and a turn's report say, and whom they put first."""

import pytest

from app.screens.roster.forms import TURN
from tests.driver import App
from tests.examples import BODY


def fall_for(*names):
    app = App()
    for name in names:
        app.add(f"nyra/character?name={name}&{BODY}")
    return app.open("#/nyra/fall").tap("30 ft").tick("Party")


@pytest.fixture
def bleeding():
    """Brann's chest takes 12 turns from 18 to 30, and one more to 33. Pell's head: 12, 13, 16."""
    app = fall_for("Brann", "Pell").type("roll", 18).type("locations", "2,3")
    return app.type("2.roll", 11).type("2.locations", "1,6")


def test_whoever_has_fewest_turns_left_leads_the_news_and_the_log(bleeding):
    assert bleeding.news == "Pell dies in 3 turns Brann dies in 13 turns"
    assert bleeding.tap("Apply").news == "Pell dies in 3 turns Applied: Fall of 30 ft"
    assert bleeding.tap("Next turn").news == "Pell dies in 2 turns Turn 1. Brann dies in 12 turns"
    bleeding.reloaded().tap("Party").sees("Pell dies in 2 turns; Brann dies in 12 turns")


@pytest.mark.parametrize(
    ("link", "first"),
    [
        # Both take the fourth number: of 5/7/8/10, and of 17/20/23/26.
        (
            "ath/fall?height=40&name=Al&ath=1&body=tiny&2.name=Big&2.ath=1&2.body=large",
            "Big takes 26",
        ),
        # (12 + 8) × 8 − 24 is 136 and (12 + 8) × 5 − 16 is 84: 3 degrees of 40, and 8 of 10.
        (
            "lurasko/fall?altitude=long&able=no&wgt=8&con=12&factor=40&die=12"
            "&2.name=Cy&2.able=no&2.wgt=5&2.con=8&2.factor=10&2.die=12",
            "Cy takes 8",
        ),
        (
            "5e/fall?height=60&side=foes&kind=monster&max_hp=7&roll=10"
            "&2.name=Okke&2.max_hp=18&2.roll=20",
            "Okke is dying",
        ),
        # Any 4d10 drops Brann, but is a third failed save for Okke.
        (
            "5e/crush?dice=4d10&name=Brann&max_hp=45&hp=1&2.name=Okke&2.max_hp=18&2.hp=0&2.failures=2",
            "4d10, no save Okke: 100% die at once",
        ),
        # Only Bo can be killed, by the one roll in 36 that is twice his hit points.
        (
            "5e/fall?height=20&name=Al&max_hp=40&hp=1&2.name=Bo&2.max_hp=6",
            "2d6 damage Bo: 3% die at once",
        ),
        (
            "pf2e/fall?height=40&name=Al&max_hp=20&2.name=Bo&2.max_hp=20&3.max_hp=20&4.max_hp=20",
            "Al is dying Bo is dying, and 2 more too",
        ),
        ("ath/fall?height=40&name=Al&2.name=Di&2.body=immune", "Roll ATH, need 14"),
    ],
)
def test_the_bar_leads_with_what_matters_most(link, first):
    assert App(f"#/{link}").news.startswith(first)


def test_a_countdown_names_the_wound_that_kills_and_treatments_start_with_the_most_urgent(bleeding):
    bleeding.tap("Apply", "Party").sees("Brann dies in 13 turns Chest 18/32")
    headings = bleeding.tap("Treat Brann").texts_of("section-title")
    assert headings[:2] == ["Left arm 18/25, bleeds 1 a turn", "Chest 18/32, bleeds 1 a turn"]
    assert bleeding.tap("Suture").texts_of("section-title")[0].startswith("Chest")


def test_a_half_typed_die_leaves_the_other_rows_standing(bleeding):
    bleeding.type("roll", 1).shows("damage=; 2.head=11 serious")
    assert bleeding.rows[0] == "Brann 3d10 shows 3 to 30: type their sum, or all 3 faces. Unhurt"
    assert bleeding.news.startswith("Pell dies in 3 turns Brann: 3d10 shows 3 to 30")
    assert not bleeding.offers("Apply")


def test_the_undo_beside_a_turn_undoes_that_turn(bleeding):
    bleeding.tap("Apply", "Next turn", "Undo").sees("Undone: Turn 1")
    assert bleeding.log[-1] == "Fall of 30 ft"


def test_an_applied_row_says_how_its_person_is_now(bleeding):
    assert not bleeding.tap("Apply").texts_of("since")
    applied = bleeding.link
    app = bleeding.tap("Next turn", "Next turn", "Next turn").open(applied)
    assert app.texts_of("since")[1] == "Now: dead. Head 16/15."
    assert app.news == "An earlier result Applied: Fall of 30 ft"


def test_a_die_typed_after_apply_begins_the_next_event_and_leaves_that_entry(bleeding):
    bleeding.tap("Apply").type("roll", 15).shows("damage=15; 2.damage=")
    bleeding.open_entry("Fall of 30 ft").tap("Open", "Correct this").shows("damage=18; 2.damage=11")
    assert bleeding.log[-1] == "Added Pell"


@pytest.mark.parametrize(
    ("link", "said"),
    [
        # Climbing 5 cancels a quarter.
        (
            f"nyra/fall?height=20&{BODY}&climbing=5&roll=12&locations=3,4",
            "9 to each arm. Climbing took off 3",
        ),
        (
            f"nyra/strike?dice=2d6&{BODY}&chest_armor=4&roll=7&location=chest",
            "3 to chest, after armour 4",
        ),
        (f"nyra/strike?dice=2d6&{BODY}&critical=yes&roll=7&location=chest", "Critical hit"),
        ("ath/fall?height=40&ath=2d6+3&ath_roll=12", "ATH 15 (12+3), met difficulty 14"),
    ],
)
def test_what_changed_a_result_is_said_in_its_row_and_its_copy(link, said):
    app = App(f"#/{link}")
    assert said in app.stage
    assert said in app.tap("Copy the result").browser.asked["copy"]


def test_adding_many_names_them_once():
    app = App(f"#/party/nyra/character?name=Orc&count=6&{BODY}").tap("Save")
    assert app.toast == "Added Orc 1, Orc 2 and 4 more."


def test_the_bar_counts_together_only_those_who_risk_the_same_thing():
    # The least is (1 + 8) × 26 − 60 against a factor of 13, and (1 + 8) × 7 − 10 against 7.
    app = App("#/lurasko/vehicle?altitude=long&name=Bess&rider_wgt=7&rider_con=5")
    assert "Bess: 100% take a Structural Failure" in app.tap("Conveyance").news


def test_the_row_of_someone_who_has_become_stable_is_not_red():
    app = App()
    app.add("5e/character?name=Pip&max_hp=20&hp=0&successes=2")
    app.type(f"turn.{app.members[0].id}", 15).tap("Next turn")
    assert app.texts_of("severity-3")[0].startswith("Pip is stable")
    assert app.texts_of("severity-2")[0].startswith("Pip is stable")


def test_a_turns_news_has_a_foes_death_before_a_second_countdown():
    app = App()
    # A head is Critical from 13 and bleeds 3 a turn. Past 15 it is fatal.
    for sheet in ("name=Brann&chest_before=20", "name=Tarek&chest_before=18"):
        app.add(f"nyra/character?{BODY}&{sheet}")
    app.add(f"nyra/character?{BODY}&name=Orc&side=foes&head_before=15")
    assert app.tap("Next turn").news == "Brann dies in 10 turns Turn 1. Orc bleeds to death"


def test_a_turns_news_has_a_recovery_before_a_second_failed_save():
    app = App()
    for name in ("Pip", "Mei", "Tam"):
        app.add(f"5e/character?name={name}&max_hp=20&hp=0")
    for member, roll in zip(app.members, (5, 5, 20), strict=True):
        app.type(f"turn.{member.id}", roll)
    assert app.tap("Next turn").news == "Pip is still dying Turn 1. Tam is back up"


def test_a_hurt_lur_asko_row_leaves_room_for_what_is_at_stake():
    app = App()
    app.add("lurasko/character?name=Ada&wgt=7&con=5&dex=9&damage_before=22")
    assert app.rows == ["Ada 3 degrees. 22 damage so far, 1/7 to the next"]
    app.add("lurasko/character?name=Bo&wgt=7&con=5")
    app.open("#/lurasko/fall").type("altitude", "long").tick("Ada")
    assert "damage 100% injured. 3 degrees. DEX 9 to soften it" in app.rows[0]


@pytest.mark.parametrize(
    ("event", "call"), [("fall?height=40", "Roll ATH"), ("collision?speed=35", "Dodge with ATH")]
)
def test_the_bar_calls_for_damage_once_every_ath_roll_is_in(event, call):
    app = App(f"#/ath/{event}&ruling.ath.four_numbers=thresholds&name=Al&ath=8&2.name=Bo")
    assert app.news.startswith(call)
    assert app.type("2.ath", 9).news == "Roll for damage Al needs a damage roll"
    assert app.rows[0].startswith("Al rolls for damage Thresholds ")


def test_a_dying_row_gives_the_chance_of_death_and_the_saves_before_the_hit_points():
    app = App()
    ada = app.add("5e/character?name=Ada&max_hp=20&hp=0")
    app.add("5e/character?name=Bo&max_hp=20")
    app.tap("Fall", "10 ft").tick("Ada").type("roll", 5).tap("Apply")
    # A save is a 1 with 0.05, a failure with 0.4 and a success with 0.5. So after one failure
    # the chance of death is 0.05 + 0.4 × 0.7875 + 0.5 × 0.435, and a success makes it 0.435.
    assert "5 damage. 58% to die unaided. Death saves: 0 made, 1 failed. 0/20 HP" in app.rows[0]
    app.type(f"{TURN}{ada}", 12).tap("Next turn")
    assert "dying 44% to die unaided. Death saves: 1 made, 1 failed. Rolled 12" in app.rows[0]


def test_a_turn_that_mangles_a_limb_gives_its_countdown_first():
    app = fall_for("Brann", "Pell").type("roll", 25).type("locations", "4,6")
    app.type("2.roll", 3).type("2.locations", "3,5").tap("Apply", "Next turn")
    # The arm's limit is 25, and it can be restored up to 25 + 3. A turn's bleeding makes it 27.
    assert app.rows[0].endswith("right leg Right arm lost in 1 turn")


def test_a_fall_that_mangles_a_limb_gives_its_countdown_first():
    # 13 twice is 26, past the arm's 25. A turn's bleeding of 3 takes it past 25 + 3.
    app = fall_for("Brann", "Pell").type("roll", 13).type("locations", "4,4")
    assert "mangles right arm Right arm lost in 1 turn. 13 twice to right arm" in app.rows[0]
