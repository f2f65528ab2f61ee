"""Hurt, healing, turns, rests and corrections, as they change a sheet with hit points."""

from urllib.parse import parse_qsl

import pytest

from app.calculator.sheets import complete_values, read_sheet
from app.forms.fields import with_texts
from app.forms.reading import read_fields
from app.games import load_game
from app.games.outcomes import Severity
from tests.app.test_odds_follow_the_dice import outcomes
from tests.driver import App


class Someone:
    """Every change must leave their sheet readable."""

    def __init__(self, game, query):
        self.sheet = load_game(game).sheets["character"]
        self.texts = dict(parse_qsl(query))

    @property
    def values(self):
        return complete_values(self.sheet, read_sheet(self.sheet, self.texts))

    @property
    def row(self):
        return self.sheet.condition(self.values).verdict.without_a_name

    @property
    def offers(self):
        return {offer.label: offer for offer in self.sheet.care(self.values)}

    def asked(self, **texts):
        return read_fields(self.sheet.hurt_fields, texts, self.values)

    def write(self, texts):
        self.texts = with_texts(self.texts, texts)
        return self

    def take(self, change):
        self.verdict = change.verdict
        self.working = [step.text for step in change.working]
        return self.write(change.sheet)

    def hurt(self, amount, **asked):
        return self.take(self.sheet.hurt(self.asked(**asked).values, amount))

    def heal(self, amount):
        return self.take(self.sheet.heal(self.values, amount))

    def given(self, label):
        return self.take(self.offers[label].perform(0))

    def turn(self, roll):
        return self.take(self.sheet.turn(self.values).perform(roll))

    def rest(self):
        return self.write(self.sheet.rested(self.values))

    def correct(self, **typed):
        was = read_sheet(self.sheet, self.texts).values
        now = read_sheet(self.sheet, with_texts(self.texts, typed)).values
        return self.write({**self.sheet.corrected(was, now), **typed})

    def has(self, query):
        assert self.values
        assert self.texts == dict(parse_qsl(query))
        return self


@pytest.mark.parametrize(
    ("game", "sheet", "amount", "says", "after"),
    [
        ("house", "temp_hp=4&reduce=3", 9, "takes 9 damage", "hp=15&reduce=3"),
        ("house", "", 99, "is down", "hp=0"),
        ("5e", "bludgeoning=immune", 9, "takes 9 damage", "hp=11&bludgeoning=immune"),
        ("5e", "temp_hp=9", 5, "takes 5 damage", "temp_hp=4"),
        ("5e", "hp=6", 25, "is dying", "hp=0&lying=yes"),
        ("5e", "hp=6", 26, "dies", "hp=0&dead=yes"),
        ("5e", "kind=monster", 20, "dies", "hp=0&dead=yes&kind=monster"),
        ("5e", "hp=0&stable=yes", 1, "is dying", "hp=0&failures=1&lying=yes"),
        ("5e", "relentless=yes", 20, "takes 20 damage", "hp=1&relentless=yes&relentless_spent=yes"),
        ("pf2e", "weakness=5", 9, "takes 9 damage", "hp=11&weakness=5"),
        ("pf2e", "wounded=1", 20, "is dying", "hp=0&dying=2&wounded=1&lying=yes"),
        ("pf2e", "", 40, "dies", "hp=0&dead=yes"),
    ],
)
def test_hurt_is_one_blow_of_just_that_much(game, sheet, amount, says, after):
    ada = Someone(game, f"max_hp=20&{sheet}").hurt(amount).has(f"max_hp=20&{after}")
    assert ada.verdict.says == says


@pytest.mark.parametrize(
    ("game", "sheet", "after", "why"),
    [
        ("5e", "hp=0", "failures=2&lying=yes", "is two failed death saves, making 2."),
        ("5e", "hp=0&failures=2", "failures=3", "making 3: death."),
        ("pf2e", "hp=5", "dying=2&lying=yes", "dying 2: 1 + 1 for the critical hit."),
        ("pf2e", "hp=0&dying=1", "dying=3&lying=yes", "dying 1 + 1 + 1 for the critical hit."),
    ],
)
def test_a_critical_hit_counts_twice_at_0(game, sheet, after, why):
    ada = Someone(game, f"max_hp=20&{sheet}").hurt(5, critical="yes")
    assert why in " ".join(ada.has(f"max_hp=20&hp=0&{after}").working)


@pytest.mark.parametrize(
    ("game", "sheet", "is_asked"),
    [
        ("5e", "hp=1", False),
        ("5e", "hp=0", True),
        ("5e", "hp=0&stable=yes", True),
        ("5e", "hp=0&failures=3", False),
        ("pf2e", "", True),
        ("pf2e", "kind=monster", False),
        ("pf2e", "dead=yes", False),
        ("house", "hp=0", False),
    ],
)
def test_critical_is_asked_only_where_it_can_matter(game, sheet, is_asked):
    state = Someone(game, f"max_hp=20&{sheet}").asked().states.get("critical")
    assert bool(state and not state.hidden) == is_asked


@pytest.mark.parametrize(
    ("game", "sheet", "amount", "says", "after"),
    [
        ("house", "hp=17&temp_hp=2", 9, "heals 3", "temp_hp=2"),
        ("5e", "hp=0&successes=1&failures=2&lying=yes", 3, "heals 3", "hp=3&lying=yes"),
        ("pf2e", "hp=0&dying=2&wounded=1", 3, "heals 3", "hp=3&wounded=2"),
        ("pf2e", "hp=0&wounded=1", 3, "heals 3", "hp=3&wounded=1"),
    ],
)
def test_a_heal_says_what_it_really_healed(game, sheet, amount, says, after):
    ada = Someone(game, f"max_hp=20&{sheet}").heal(amount).has(f"max_hp=20&{after}")
    assert ada.verdict.says == says


@pytest.mark.parametrize(("sheet", "amount"), [("", 5), ("hp=0&failures=3", 5), ("hp=4", 0)])
def test_a_heal_of_nothing_is_none(sheet, amount):
    ada = Someone("5e", f"max_hp=20&{sheet}")
    assert ada.sheet.heal(ada.values, amount) is None


@pytest.mark.parametrize(
    ("game", "sheet", "after"),
    [
        ("pf2e", "hp=0&dying=2&wounded=1&doomed=1&lying=yes", "wounded=2&doomed=1&lying=yes"),
        ("pf2e", "hp=3&wounded=1&temp_hp=2", "wounded=1&temp_hp=2"),
        ("pf2e", "hp=0&dying=4", ""),
        ("5e", "hp=1&relentless=yes&relentless_spent=yes", "relentless=yes&relentless_spent=yes"),
        ("5e", "hp=0&failures=3", ""),
        ("5e", "hp=0&dead=yes&kind=monster", "kind=monster"),
    ],
)
def test_heal_fully_is_healing_and_also_raises_the_dead(game, sheet, after):
    Someone(game, f"max_hp=20&{sheet}").given("Heal fully").has(f"max_hp=20&{after}")


def test_nobody_at_full_hit_points_is_offered_heal_fully():
    assert not Someone("pf2e", "max_hp=20&wounded=2&temp_hp=3").offers


@pytest.mark.parametrize(
    ("game", "sheet", "after"),
    [
        ("pf2e", "hp=0&dying=1&wounded=2&doomed=2&temp_hp=3&lying=yes", "doomed=1"),
        ("pf2e", "doomed=1", ""),
        ("5e", "hp=0&stable=yes&temp_hp=3&relentless=yes&relentless_spent=yes", "relentless=yes"),
        ("house", "hp=2&temp_hp=3", ""),
    ],
)
def test_what_a_rest_ends(game, sheet, after):
    Someone(game, f"max_hp=20&{sheet}").rest().has(f"max_hp=20&{after}")


@pytest.mark.parametrize(
    ("game", "sheet", "act", "is_good"),
    [
        ("5e", "hp=0", lambda ada: ada.heal(1), True),
        ("5e", "hp=0", lambda ada: ada.given("Stabilise"), True),
        ("5e", "hp=1&lying=yes", lambda ada: ada.given("Stand up"), True),
        ("5e", "hp=0&dead=yes", lambda ada: ada.given("Heal fully"), True),
        ("5e", "hp=0&failures=2", lambda ada: ada.turn(10), True),
        ("5e", "hp=0", lambda ada: ada.turn(20), True),
        ("5e", "hp=0", lambda ada: ada.turn(9), False),
        ("pf2e", "hp=0&dying=3", lambda ada: ada.turn(13), True),
        ("pf2e", "hp=0&dying=1", lambda ada: ada.turn(11), True),
        ("pf2e", "hp=0&dying=1", lambda ada: ada.turn(10), False),
    ],
)
def test_good_news_is_not_grave(game, sheet, act, is_good):
    severity = act(Someone(game, f"max_hp=20&{sheet}")).verdict.severity
    assert severity in ((Severity.SAFE, Severity.HURT) if is_good else (Severity.DYING,))


@pytest.mark.parametrize(
    ("game", "sheet", "roll", "after", "says"),
    [
        ("pf2e", "wounded=2&diehard=yes&dying=3", 12, {"dying": "4"}, "against DC 13: a failure"),
        ("pf2e", "dying_bonus=1&dying=3", 12, {"dying": "2"}, "against DC 12: a success"),
        ("5e", "dying_bonus=1&failures=2", 9, {"successes": "1"}, "Rolled 9 +1: a success"),
        ("5e", "dying_bonus=1", 8, {"failures": "1"}, "Rolled 8 +1: 1 failure"),
        ("5e", "dying_bonus=9", 1, {"failures": "2"}, "Rolled 1: 2 failures"),
        ("5e", "dying_bonus=1", 19, {"successes": "1"}, "Rolled 19 +1: a success"),
        ("5e", "dying_bonus=-15", 20, {"hp": "1"}, "A 20 brings back 1 hit point"),
    ],
)
def test_the_dyings_turn(game, sheet, roll, after, says):
    ada = Someone(game, f"max_hp=20&hp=0&{sheet}")
    before = ada.texts
    assert ada.turn(roll).texts == before | after
    assert says in ada.verdict.detail


@pytest.mark.parametrize(
    ("game", "link"),
    [("5e", "5e/crush?dice=1d4+20&roll=1"), ("pf2e", "pf2e/crush?taken=44&save_roll=10")],
)
def test_someone_knocked_out_by_a_crush_and_then_healed_is_prone(game, link):
    [crushed] = outcomes(f"{link}&max_hp=20")
    ada = Someone(game, "max_hp=20").write(crushed.change).heal(5)
    assert ada.row.startswith("Is prone. 5/20 HP")


WRITTEN = ["max_hp=45/52", "hp=45/52", "max_hp=52&hp=45/52", "max_hp=45/52&hp=45/52"]


@pytest.mark.parametrize("sheet", WRITTEN)
@pytest.mark.parametrize(
    ("act", "row"),
    [
        (lambda ada: ada, "45/52 HP"),
        (lambda ada: ada.hurt(5), "40/52 HP"),
        (lambda ada: ada.heal(5), "50/52 HP"),
        (lambda ada: ada.heal(50), "52/52 HP"),
        (lambda ada: ada.given("Heal fully"), "52/52 HP"),
        (lambda ada: ada.rest(), "52/52 HP"),
        (lambda ada: ada.correct(hp="30"), "30/52 HP"),
        (lambda ada: ada.correct(hp="45-7"), "38/52 HP"),
        (lambda ada: ada.correct(hp="30/52"), "30/52 HP"),
        (lambda ada: ada.correct(max_hp="60"), "45/60 HP"),
        (lambda ada: ada.correct(max_hp="30"), "30/30 HP"),
        (lambda ada: ada.correct(temp_hp="3"), "45/52 HP, 3 temporary"),
    ],
)
def test_45_of_52_in_either_box_outlasts_any_write(sheet, act, row):
    assert act(Someone("5e", sheet)).row == row


@pytest.mark.parametrize("sheet", WRITTEN)
def test_45_of_52_outlasts_an_event_and_a_correction_of_nothing(sheet):
    [fallen] = outcomes(f"house/fall?height=10&roll=3&{sheet}")
    Someone("house", sheet).write(fallen.change).has("max_hp=52&hp=42")
    Someone("house", sheet).correct().has("max_hp=52&hp=45")


def test_a_stat_blocks_hit_dice_stay_as_typed():
    ogre = Someone("5e", "").write({"max_hp": "45 (7d8+14)"}).hurt(5)
    assert ogre.texts == {"max_hp": "45 (7d8+14)", "hp": "40"}


@pytest.mark.parametrize(
    ("game", "sheet", "typed", "after"),
    [
        ("house", "max_hp=52&hp=45", {"max_hp": "30"}, "max_hp=30"),
        ("house", "max_hp=52&hp=45", {"max_hp": "46"}, "max_hp=46&hp=45"),
        ("house", "hp=45", {"max_hp": "30"}, "max_hp=30"),
        ("house", "max_hp=52", {"max_hp": "60"}, "max_hp=60"),
        ("house", "hp=45/52", {"hp": ""}, "max_hp=52"),
        ("house", "hp=45/52", {"hp": "50/60"}, "hp=50/60"),
        ("5e", "max_hp=0/20&failures=2", {"hp": "3"}, "max_hp=20&hp=3"),
        ("5e", "max_hp=9&hp=0&failures=2", {"stable": "yes"}, "max_hp=9&hp=0&stable=yes"),
        ("pf2e", "hp=9/20&wounded=1", {"hp": "0"}, "max_hp=20&hp=0&wounded=1&dying=2"),
        ("pf2e", "max_hp=9/20", {"max_hp": "0/20"}, "max_hp=0/20&dying=1"),
    ],
)
def test_what_follows_from_a_correction(game, sheet, typed, after):
    Someone(game, sheet).correct(**typed).has(after)


@pytest.mark.parametrize(
    "typed", [{"hp": "53"}, {"hp": "30/60"}, {"max_hp": "30", "hp": "31"}, {"max_hp": "20/30"}]
)
def test_a_correction_never_picks_between_two_numbers_that_disagree(typed):
    ada = Someone("5e", "max_hp=52&hp=45").correct(**typed)
    assert read_sheet(ada.sheet, ada.texts).refused == ["hp"]


def typed_key_by_key(app, name, text):
    for length in range(len(text) + 1):
        assert not app.type(name, text[:length]).refused
    return app.leave(name)


@pytest.mark.parametrize(("typed", "hp"), [("30", 30), ("50", 45)])
def test_lowering_max_hp_in_the_editor_lowers_hp_only_as_far(typed, hp):
    app = App()
    member = app.add("5e/character?max_hp=52&hp=45")
    app.open(f"#/party/5e/character?id={member}")
    typed_key_by_key(app, "max_hp", typed).tap("Save").sees(f"{hp}/{typed} HP")


@pytest.mark.parametrize(("typed", "hp"), [("30", 27), ("50", 42)])
def test_lowering_max_hp_in_an_event_lowers_hp_only_as_far(typed, hp):
    app = App("#/5e/fall?height=10&roll=3&max_hp=52&hp=45")
    typed_key_by_key(app, "max_hp", typed).shows(f"hp={hp}")
    assert list(app.type("hp", 51).refused) == ["hp"]


def test_hp_now_corrects_someone_added_as_45_of_52():
    app = App()
    app.add("pf2e/character?name=Ada&max_hp=45/52")
    assert app.open_row("Ada").value("care.hp") == "45"
    app.type("care.hp", "45-7").leave("care.hp").sees("38/52 HP")


def test_a_critical_hit_from_an_open_row():
    app = App()
    app.add("5e/character?name=Ada&max_hp=20")
    assert not app.open_row("Ada").input("care.critical")
    app.type("amount", 20).tap("Hurt").type("care.critical", "yes").type("amount", 1).tap("Hurt")
    app.shows("state=dying; failures=2")
