"""The result, the odds, the working and the stage agree, in every event and whatever is set in it.

The games' declarations drive this, so a new field or event is covered as soon as it is declared.
"""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from app.calculator.sheets import read_sheet
from app.forms.fields import with_texts
from app.games.outcomes import NO_DAMAGE, Severity
from app.views.stage import headline_for, words_for_a_link
from rules.working import DamageStep
from tests.every_roll import Table, samples
from tests.games import EVERY_EVENT, example_listed

EVENTS = [(game_id, event.id) for game_id, event in EVERY_EVENT]
MOST_THROWS = 1_500
MIXTURES = 12
DAMAGE_DICE = ("roll", "spikes_roll", "die")
LIMBS = ("left_arm", "right_arm", "left_leg", "right_leg")
NUMBERS = ("p_first", "p_second", "p_third", "p_fourth")
table_for = cache(Table)
with example_listed():
    SETTABLE = [(*event, name) for event in EVENTS for name in table_for(*event).settable]


def mangled(results):
    return sum(results[limb].split()[1] in ("restorable", "unsalvageable") for limb in LIMBS)


@cache
def dies_unaided(sheet, texts, turns=40):
    """By taking their turns with every roll. Few are still dying after so many."""
    values = read_sheet(sheet, dict(texts)).values
    if sheet.condition(values).verdict.severity == Severity.DEAD:
        return 1
    if not turns or not (turn := sheet.turn(values)):
        return 0
    changes = (turn.perform(roll).sheet for roll in turn.takes.rolls)
    after = Counter(frozenset(with_texts(dict(texts), each).items()) for each in changes)
    return (
        sum(n * dies_unaided(sheet, each, turns - 1) for each, n in after.items()) / after.total()
    )


def share_of(name, each):
    """Whether what a chance is about has happened to someone whose dice are all in."""
    results, sheet = each.outcome.results, each.role.sheet
    match name.split("_")[1:]:
        case ["safe"]:
            return not results["failed"]
        case ["injury"]:
            return results["degrees"] > 0
        case ["degrees", number]:
            return results["degrees"] == int(number)
        case ["knockdown"]:
            return results["knocked_down"]
        case ["down"]:
            return results["state"] != "up"
        case ["death"]:
            return results.get("dead") or results.get("state") == "dead"
        case ["death", "untreated"] if "state" in results:
            after = with_texts(each.member.sheet, each.outcome.change)
            return dies_unaided(sheet, frozenset(after.items()))
        case ["death", "untreated"]:
            return results["dead"] or results["turns_to_death"] is not None
        case ["mangled"]:
            return mangled(results) > mangled(sheet.condition(each.sheet.values).results)
        case ["bleed"]:
            return results["bleed"] > sheet.condition(each.sheet.values).results["bleed"]
    raise AssertionError(f"say here what {name} is the chance of")


def check_the_odds(before, played):
    forecast = before.outcome.forecast
    odds = forecast.odds and forecast.odds()
    chances = {
        each.name: each.value for each in (*forecast.chances(), *(odds.chances if odds else ()))
    }
    for name in chances.keys() - NUMBERS:
        tried = sum(chance * (share_of(name, each) or 0) for each, chance in played)
        is_exact = isinstance(tried, Fraction)
        assert chances[name] == (tried if is_exact else pytest.approx(tried, abs=1e-6)), name
    if not odds:
        return
    chart = Counter()
    for each, chance in played:
        chart[each.outcome.results["damage"]] += chance
    least, most, mean, ways = odds.damage
    assert {damage: Fraction(n, sum(ways.values())) for damage, n in ways.items()} == chart
    assert (least, most) == (min(chart), max(chart))
    assert mean == sum(damage * chance for damage, chance in chart.items())
    assert before.outcome.results.get("damage_range") in (None, f"{least:,}–{most:,}")
    if NUMBERS[0] in chances:
        rating = map(int, before.outcome.results["rating"].split("/"))
        told = sum(chances[name] * number for name, number in zip(NUMBERS, rating, strict=True))
        failed = [
            (e.outcome.results["damage"], p) for e, p in played if e.outcome.results["failed"]
        ]
        assert told == sum(damage * chance for damage, chance in failed)


def check_the_working(each):
    damage = each.outcome.results["damage"]
    steps = [step for step in each.outcome.working if isinstance(step, DamageStep)]
    assert (steps[-1].damage if steps else 0) == damage
    assert not damage or f" {damage:,}" in steps[-1].text


def damage_boxes(answer, each):
    """The dice in the boxes that this person is offered for their damage."""
    carriers = [p for p in answer.people if p.person.key in (each.person.key, each.person.rides)]
    states = [answer.shared.states, *(p.own.states for p in carriers)]
    boxes = [own[name] for own in states for name in DAMAGE_DICE if name in own]
    return sorted(str(box.dice).removeprefix("1") for box in boxes if box.dice and not box.hidden)


def check_the_headline_before(answer, each, damages):
    """It names the dice that are offered, or else is true of every roll."""
    headline = headline_for(answer, each)
    named = sorted(dice.removeprefix("1") for dice in re.findall(r"\d*d\d+", headline.text))
    if headline[:2] == NO_DAMAGE[:2]:
        assert set(damages) == {0} or each.outcome.results.get("damage") == 0
    elif named or damage_boxes(answer, each):
        assert named == damage_boxes(answer, each)
    elif re.fullmatch(r"\d+( to \d+)?", headline.text) and headline.label == "damage":
        numbers = [int(number) for number in headline.text.split(" to ")]
        assert (numbers[0], numbers[-1]) == (min(damages), max(damages))


def damage_written(each):
    """By how much Apply changes each of the sheet's running totals."""
    sheet, after = each.member.sheet, with_texts(each.member.sheet, each.outcome.change)
    totals = {name for name in (*sheet, *after) if name.endswith("_before")} - {"degrees_before"}
    return {int(after.get(name, 0)) - int(sheet.get(name, 0)) for name in totals} - {0}


def check_the_final_stage(answer, each):
    """Its figure is the damage that Apply writes, and its picture shows where they end up."""
    headline, results = headline_for(answer, each), each.outcome.results
    numbers = {int(number) for number in re.findall(r"\d+", headline.text)} - {0}
    if "hp" in results:
        before = each.role.sheet.condition(each.sheet.values).results
        lost = before["hp"] + before["temp_hp"] - results["hp"] - results["temp_hp"]
        assert numbers == {results["damage"]} - {0}
        assert lost == results["damage"] or results["hp"] <= 1
    elif " to " in headline.text:
        assert max(numbers) == max(damage_written(each))
    else:
        assert {n * (1 + (headline.label == "twice")) for n in numbers} == damage_written(each)
    pose = words_for_a_link(answer, each)["scene"].split("-")[-1]
    is_down = [
        results[name] for name in ("prone", "knocked_down", "overturned") if results.get(name)
    ]
    if results.get("caught"):
        assert pose not in ("hit", "landed")
    elif is_down:
        assert pose == "hit"
    elif answer.event.picture == "fall" and not each.outcome.is_spared:
        assert pose in ("hit", "landed")
        was_down = {"hp", "lying", "dead", "down"} & each.member.sheet.keys()
        assert results["damage"] or was_down or pose == "landed"


def check(table, texts):
    before, played = table.answer(texts), []
    for answer, chance in table.played(texts):
        if answer.prompts:  # A number that only the table can give, such as a threshold's roll.
            answer = table.answer(table.completed(answer.parameters))
        assert answer.is_complete
        played.append((answer.people, chance))
        for each in answer.people:
            check_the_final_stage(answer, each)
    for at, person in enumerate(before.people):
        own = [(people[at], chance) for people, chance in played]
        for each, _ in own:
            check_the_working(each)
        damages = [each.outcome.results["damage"] for each, _ in own]
        check_the_headline_before(before, person, damages)
        # A typed ATH total is a roll that is in, so the odds are then those from before it.
        is_rolled = any(f.implied and f.implied(person.own.values) for f in person.role.dice)
        if person.outcome.forecast and not is_rolled:
            check_the_odds(person, own)


def check_each(table, setups):
    for texts in setups:
        try:
            check(table, texts)
        except AssertionError as error:
            error.add_note(table.answer(texts).link)
            raise


@pytest.mark.parametrize(
    ("game_id", "event_id", "name"),
    SETTABLE,
)
def test_each_field_off_its_default(game_id, event_id, name):
    table = table_for(game_id, event_id)
    setups = [table.where_it_applies(name, text) for text in samples(table.fields[name])]
    assert any(setups), f"nothing makes {name} apply"
    check_each(table, filter(None, setups))


@pytest.mark.parametrize(("game_id", "event_id"), EVENTS)
def test_many_fields_at_once(game_id, event_id):
    table, random, setups = table_for(game_id, event_id), Random(0), []
    while len(setups) < MIXTURES:
        names = random.sample(list(table.settable), len(table.settable) // 3)
        texts = table.completed({n: random.choice(samples(table.fields[n])) for n in names})
        if texts and table.throws(texts) <= MOST_THROWS:
            setups.append(texts)
    check_each(table, setups)
