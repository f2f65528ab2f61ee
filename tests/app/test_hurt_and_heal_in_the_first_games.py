"""Hurt, Heal and treatment in ATH, Lur-Asko and Nyra, as each sheet works them out."""

import pytest

from app.formats.links import read_query
from app.forms.fields import Values, with_texts
from app.forms.reading import read_fields
from app.games import load_game
from app.games.outcomes import Severity
from rules.ath.rulings import FOUR_NUMBERS
from rules.rulings import DEFAULTS, Rulings
from rules.text import Refusal
from rules.units import Units
from tests.driver import App

THRESHOLDS = Rulings({FOUR_NUMBERS: "thresholds"})


class Someone:
    def __init__(self, link, rulings=DEFAULTS):
        route, _, query = link.partition("?")
        game, sheet_type = route.split("/")
        self.sheet = load_game(game).sheets[sheet_type]
        self.texts = read_query(query)
        self.rulings = rulings

    def reading(self, **asked):
        fields = (*self.sheet.fields.values(), *self.sheet.hurt_fields)
        blank = Values(Units(False, self.rulings), {})
        reading = read_fields(fields, {**self.texts, **asked}, blank)
        assert not reading.refused
        return reading

    def take(self, change):
        if change:
            self.texts = with_texts(self.texts, change.sheet)
        return change and change.verdict

    def hurt(self, amount, **asked):
        return self.take(self.sheet.hurt(self.reading(**asked).values, amount))

    def heal(self, amount, **asked):
        return self.take(self.sheet.heal(self.reading(**asked).values, amount))

    def given(self, label):
        return self.take(next(each for each in self.care if each.label == label).perform(1))

    def edit(self, **texts):
        was = self.reading().values
        self.texts = with_texts(self.texts, texts)
        follows = self.sheet.corrected(was, self.reading().values)
        self.texts = with_texts(self.texts, {**follows, **texts})

    @property
    def care(self):
        return self.sheet.care(self.reading().values)

    @property
    def condition(self):
        return self.sheet.condition(self.reading().values)

    def has(self, *names):
        return tuple(self.condition.results[name] for name in names)


def nyra(more=""):
    """Head 6/12/15, chest 17/29/32, and each limb 11/22/25, which is lost for good past 28."""
    return Someone(f"nyra/character?con=6&str=5&{more}")


@pytest.mark.parametrize(
    ("sheet", "rulings", "says", "total", "is_asked"),
    [
        ("", DEFAULTS, "takes 9 damage", "total_damage", False),
        ("body=tiny,immune", DEFAULTS, "takes 9 damage", "total_damage", False),
        ("body=fluid", DEFAULTS, "takes 9 stun", "total_stun", True),
        ("", THRESHOLDS, "takes 9 damage levels", "total_levels", True),
        ("body=fluid", THRESHOLDS, "takes 9 stun levels", "total_stun_levels", True),
    ],
)
def test_an_ath_hurt_is_final_and_goes_on_their_usual_tally(sheet, rulings, says, total, is_asked):
    someone = Someone(f"ath/character?{sheet}", rulings)
    assert someone.reading().states["tally"].hidden != is_asked
    assert someone.hurt(9).says == says
    assert {name: n for name, n in someone.condition.results.items() if n} == {total: 9}


def test_an_ath_heal_comes_off_one_tally_and_says_how_much():
    someone = Someone("ath/character?damage_before=4&stun_before=7")
    assert not someone.reading().states["tally"].hidden
    assert someone.heal(2, tally="stun").says == "heals 2 stun"
    assert someone.heal(2, tally="stun level") is None
    assert someone.heal(9).says == "heals 4 damage"
    assert someone.has("total_damage", "total_stun") == (0, 5)
    assert someone.heal(9).says == "heals 5 stun"
    assert someone.heal(9) is None


def test_a_fluid_body_can_be_given_real_damage():
    assert Someone("ath/character?body=fluid").hurt(3, tally="damage").says == "takes 3 damage"


@pytest.mark.parametrize(
    ("sheet", "degree"),
    [
        ("character?wgt=7&con=5", "degree"),
        ("vehicle?weight=1200&armor=30&factor=7", "Structural Failure"),
    ],
)
def test_a_lurasko_hurt_gives_a_degree_for_each_multiple_of_the_factor(sheet, degree):
    someone = Someone(f"lurasko/{sheet}")
    assert someone.hurt(6).says == "is not injured"
    assert someone.hurt(9)[:2] == (f"takes 2 {degree}s", "9 damage")
    assert someone.has("total_damage", "total_degrees") == (15, 2)
    assert [each.label for each in someone.care] == [
        "Heal fully"
    ]  # Only a fall knocks down or overturns.
    assert someone.heal(2)[:3] == ("heals 2", "13 damage left", Severity.SAFE)
    assert someone.has("total_degrees") == (1,)
    assert someone.heal(99).says == "heals 13"
    assert someone.heal(1) is None


def test_a_machine_with_no_factor_takes_damage_and_no_degrees():
    someone = Someone("lurasko/character?kind=automount&wgt=20")
    assert someone.hurt(40).says == "takes 40 damage"
    assert someone.has("total_damage", "total_degrees") == (40, None)


def test_a_nyra_hurt_needs_a_location_ignores_armour_and_starts_bleeds():
    someone = nyra("head_armor=5")
    with pytest.raises(Refusal, match="Pick where"):
        someone.hurt(8)
    assert someone.hurt(8, location="head").detail.startswith("8 to head")
    assert someone.has("head", "bleed") == ("8 serious", 1)
    assert someone.hurt(8, location="head").says == "dies"
    with pytest.raises(Refusal, match="dead"):
        someone.heal(5)


def test_a_nyra_heal_comes_off_each_wound_but_not_a_lost_limb():
    someone = nyra("head_before=14&chest_before=2&left_leg_before=40&left_leg_bleed=0")
    verdict = someone.heal(3)
    assert (verdict.says, verdict.severity) == ("heals 5", Severity.SAFE)
    assert verdict.detail.startswith("3 on head, 2 on chest")
    wounds = ("11 serious", "0 unhurt", "40 unsalvageable", 1)
    assert someone.has("head", "chest", "left_leg", "bleed") == wounds
    assert someone.heal(3, location="chest") is None
    with pytest.raises(Refusal, match="lost for good"):
        someone.heal(3, location="left_leg")
    assert someone.heal(99, location="head").says == "heals 11 on head"
    assert someone.heal(99) is None


def test_treatments_come_in_the_order_in_which_things_are_lost():
    # The leg is mangled in 1 turn, and the chest kills later; the arm is graver than the head.
    someone = nyra("head_before=1&chest_before=18&left_arm_before=9&right_leg_before=24")
    order = dict.fromkeys(each.about.split(" ")[0] for each in someone.care if each.help)
    assert list(order) == ["Right", "Chest", "Left", "Head"]


def test_a_life_comes_before_a_limb_that_is_lost_on_the_same_turn():
    assert nyra("left_arm_before=25&chest_before=30").care[0].about.startswith("Chest")


@pytest.mark.parametrize(
    "label", ["Suture", "Tourniquet", "Stop the bleeding", "Get free", "Lift it off"]
)
def test_help_is_good_news_even_for_someone_who_is_still_dying(label):
    someone = nyra("head_before=8&chest_before=20&pinned_by=50")
    assert someone.given(label).severity == Severity.SAFE


@pytest.mark.parametrize("wounds", ["", "head_before=13"])
def test_someone_pinned_under_more_than_they_can_lift_is_told_so(wounds):
    # STR 5 lifts 100 lb.
    assert "cannot lift it" in nyra(f"pinned_by=101&{wounds}").condition.verdict.detail.lower()
    assert "lift" not in nyra(f"pinned_by=100&{wounds}").condition.verdict.detail


def test_a_crush_says_when_they_cannot_lift_what_pins_them():
    link = "#/nyra/crush?con=6&str=5&str_roll=10&roll=3&weight="
    App(f"{link}200").sees("Pinned, and cannot lift it")
    App(f"{link}100&pinned_by=200").sees("Pinned, and cannot lift it")
    assert "cannot lift" not in App(f"{link}100").sees("Pinned").text


@pytest.mark.parametrize(
    ("before", "edit", "bleed"),
    [
        (8, {"head_before": "14"}, 2),
        (8, {"head_before": "12"}, 0),
        (8, {"con": "3", "con_mod": "3"}, 0),  # The head becomes 3/6/9, but the wound is the same.
        (14, {"head_before": "15"}, 0),
        (14, {"head_before": "8"}, 0),
    ],
)
def test_an_edit_into_a_new_band_starts_its_bleed_after_a_suture(before, edit, bleed):
    someone = nyra(f"head_before={before}")
    someone.given("Suture")
    someone.edit(**edit)
    assert someone.has("bleed") == (bleed,)


def test_a_band_entered_by_a_killing_blow_bleeds_once_the_death_is_corrected():
    app = App(
        "#/nyra/crush?weight=200&roll=9&con=6&str=5&head_before=9&left_arm_before=15"
        "&left_arm_bleed=0&head_bleed=0"
    ).tap("Apply")
    someone = nyra()
    someone.texts = dict(app.members[0].sheet)
    assert someone.has("dead", "left_arm") == (True, "24 critical")
    someone.edit(head_before="")
    assert someone.has("dead", "bleed") == (False, 2)


def test_worn_armour_is_described():
    someone = nyra("head_armor=-2&chest_armor=2&left_arm_armor=1/2/3/4&right_arm_armor=1/2/3/4")
    described = someone.sheet.describe(someone.reading().values)
    assert described == "CON 6 · STR 5 · Armour 2 on head and chest; 1/2/3/4 on both arms"
