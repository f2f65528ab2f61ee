"""Format 3, as the release that brought it wrote it. The fixture is never written again.

Tuesday (5E): Korg (55 HP), Mei (15) and a foe; two hazards; metric units. Mei fell for 17, Korg
sent a fall for 10, Mei rolled 12 on a death save, and the removal of Crypt pit was undone.
The Long Road (Lur-Asko): Sela on Dobbin, and a cart. Ashfall (Nyra): Brann fell for 9 on both arms.
"""

import json
from dataclasses import replace

import pytest

from app.storage import format
from tests.driver import App
from tests.examples import fixture
from tests.handouts import saved
from tests.stored import holding, imported

VERSION_3 = fixture("campaigns-v3.json")


def opened(game):
    return App(f"#/{game}/party", holding(VERSION_3))


def hit_points(app):
    return [int(each.sheet.get("hp", each.sheet["max_hp"])) for each in app.members]


def test_all_of_it_is_read_and_written_again():
    written = json.loads(format.dump(format.load(VERSION_3)))
    assert len(written["campaigns"][0]["members"][0].pop("results")) == 1  # The one that Korg sent.
    for before, after in zip(json.loads(VERSION_3)["campaigns"], written["campaigns"], strict=True):
        assert before == after
    campaigns = imported(VERSION_3).campaigns
    assert [each.name for each in campaigns] == ["Tuesday", "The Long Road", "Ashfall"]
    assert not any(each.apart or each.unknown for each in campaigns)


def test_its_members_hazards_and_results_are_as_they_were_left():
    app = opened("5e").sees("Mei is dying", "Rope bridge: Fall of 12 m")
    assert hit_points(app) == [55 - 10, 0, 11]
    assert [(each.side, each.acted) for each in app.members] == [
        ("party", False),
        ("party", True),
        ("foes", False),
    ]
    assert app.members[1].sheet["successes"] == "1"
    falls = [step.entry.parts[1] for step in app.campaign.done if step.entry.link]
    assert [(app.campaign.by_id[each.member].name, each.results["damage"]) for each in falls] == [
        ("Mei", "17"),
        ("Korg", "10"),
    ]
    app.open("#/5e/hazards").sees("The Sunken Abbey", "Secret: The abbot cut the rope")
    app.tap("Rope bridge").shows("dice=4d6")

    road = opened("lurasko").sees("Rides Dobbin").open("#/lurasko/hazards")
    road.sees("Goat Pass", "Secret: The brake is cut")
    assert saved(road)["Runaway cart"]["weight"] == "2000 kg"
    opened("nyra").shows("left_arm=9 slight; right_arm=9 slight")


def test_each_kind_of_step_is_undone():
    app = opened("5e")
    assert list(saved(app.tap("Redo"))) == ["Rope bridge"]
    assert list(saved(app.tap("Undo"))) == ["Rope bridge", "Crypt pit"]
    mei = app.tap("Undo").members[1]
    assert (mei.acted, mei.sheet.get("successes")) == (False, None)
    assert hit_points(app.tap("Undo")) == [55, 0, 11]
    assert hit_points(app.tap("Undo")) == [55, 15, 11]
    assert app.campaign.metric
    assert not app.tap("Undo").campaign.metric


@pytest.mark.parametrize(("game", "steps"), [("5e", 9), ("lurasko", 3), ("nyra", 2)])
def test_every_step_is_undone_and_redone(game, steps):
    app = opened(game)
    before = app.campaign
    emptied = app.tap(*["Undo"] * steps).campaign
    assert (emptied.members, emptied.hazards, emptied.done) == ((), (), ())
    after = app.tap(*["Redo"] * steps).campaign
    assert [each.sheet for each in after.members] == [each.sheet for each in before.members]
    assert replace(after, members=()) == replace(before, members=())
