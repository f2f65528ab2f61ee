"""Undo this puts back what an old entry changed, and touches nobody else."""

import sys
from dataclasses import replace
from random import Random

import pytest

from app.calculator.member import Member
from app.campaigns import care, history, revert
from app.campaigns.model import MAX_HAZARDS, Campaign, Entry, Hazard, IdAndTime
from rules.text import Refusal
from tests.app.test_hurt_and_heal import by_amount, party
from tests.driver import App
from tests.examples import BODY
from tests.handouts import edit, link_to, prepare, saved


def hurt(app, name, amount, place=None):
    if place:
        app.open_row(name).type("care.location", place)
    return by_amount(app, name, amount)


def undo(app, title):
    return app.open_entry(title).tap("Undo this")


def edited(app, who, **texts):
    app.tap("Party").open_row(who).tap(f"Edit {who}")
    for name, text in texts.items():
        app.type(name, text)
    return app.tap("Save")


def sheets(app):
    return {each.name: dict(each.sheet) for each in app.members}


def fight():
    """Brann and Wren bleed, and Tarek is bruised. Then two turns pass, with a suture after each."""
    app = party("nyra", *(f"name={name}&{BODY}" for name in ("Brann", "Wren", "Tarek")))
    hurt(hurt(hurt(app, "Brann", 12, "left_arm"), "Wren", 13, "left_leg"), "Tarek", 3, "chest")
    return app.tap("Next turn", "Treat Brann", "Suture", "Next turn", "Treat Wren", "Suture")


def test_a_bruise_goes_and_everyones_turns_and_sutures_stay():
    app = fight()
    before, log = app.campaign, app.log
    undo(app, "Hurt for 3").shows("left_arm=13 serious; bleed=0; 2.bleed=0; 3.chest=0 unhurt")
    assert not app.session.context.dialog
    assert (app.members[:2], app.campaign.turn) == (before.members[:2], 2)
    assert app.log == [*log, "Undid “Hurt for 3, by the GM's hand”"]
    assert not app.reloaded().open_entry("Hurt for 3").sees("Taken back").offers("Undo this")
    assert app.tap("Undo").members == before.members
    assert "Taken back" not in app.text


def test_on_the_last_step_it_is_undo():
    app = fight()
    log = app.log
    assert undo(app, "Suture").log == log[:-1]
    assert app.tap("Redo").log == log


def test_later_wounds_of_the_same_person_go_too_and_the_dialog_says_so():
    app = undo(fight(), "Hurt for 12").sees("Now: Left arm 13/25", "Afterwards: Unhurt")
    assert app.texts_of("plain") == ["Turn 1 (Brann). Suture (Brann)."]
    app.tap("Undo it").shows("left_arm=0 unhurt; 2.left_leg=15 serious").sees("Undone for Brann")
    # Turn 1 is marked for Brann, so undoing it must not give him his wound again.
    undo(app, "Turn 1").sees("That leaves Wren bleeding. 1 turn has passed since").tap("Undo it")
    app.shows("left_arm=0 unhurt; 2.left_leg=13 serious; 2.bleed=1")
    assert app.campaign.turn == 2


def test_a_suture_that_is_undone_says_how_many_turns_have_passed():
    app = undo(fight().tap("Next turn", "Next turn"), "Suture").shows("2.left_leg=15 serious")
    assert "leaves Wren bleeding. 2 turns have passed" in app.shows("2.bleed=1").toast


def test_the_undoing_is_undone_like_any_other_entry():
    app = undo(fight(), "Hurt for 3").tap("Next turn")
    assert "Taken back" in app.text
    undo(app, "Undid “Hurt for 3").shows("3.chest=3 slight")
    undo(app.tap("Next turn"), "Hurt for 3").shows("3.chest=0 unhurt")


def test_a_sheet_goes_back_field_by_field_and_leaves_the_wounds():
    app = edited(party("5e", "name=Ada&max_hp=20"), "Ada", name="Ida")
    edited(hurt(app, "Ida", 5), "Ida", max_hp=30, side="foes")
    app.open("#/5e/party").press(app.offers("Edited Ida")[-1]).tap("Undo this")
    assert sheets(app) == {"Ada": {"name": "Ada", "max_hp": "30", "hp": "15"}}
    assert app.members[0].side == "foes"


def test_hit_points_are_cut_to_todays_maximum():
    app = edited(hurt(party("5e", "name=Ada&max_hp=40&hp=35"), "Ada", 30), "Ada", max_hp=20)
    undo(app, "Hurt for 30").shows("hp=20")
    app = edited(party("5e", "name=Ada&max_hp=20"), "Ada", max_hp=40)
    undo(hurt(app, "Ada", 5), "Edited Ada").shows("hp=20")


def test_a_turn_taken_alone_is_given_back_with_its_entry():
    app = party("nyra", f"name=Ada&{BODY}&head_before=8", f"name=Bo&{BODY}")
    undo(hurt(app.tap("Treat Ada", "Bleed once"), "Bo", 1, "head"), "Bleed once")
    app.tap("Next turn").shows("head=9 serious")


def riders():
    app = party("lurasko", "name=Horse&kind=mount&wgt=30&con=8", "name=Ann&wgt=6&con=5")
    return edited(app, "Ann", rides=app.members[0].id)


def test_undoing_a_joining_is_remove():
    app = undo(riders(), "Added Horse")
    assert [(each.name, each.rides) for each in app.members] == [("Ann", "")]
    undo(hurt(app, "Ann", 2), "Added Ann").sees("They are removed", "Hurt for 2").tap("Undo it")
    assert not app.members


def test_a_seat_whose_carrier_is_gone_stays_empty():
    app = edited(riders(), "Ann", rides="").open_row("Horse").tap("Remove Horse")
    assert undo(app, "Edited Ann").members[0].rides == ""


def test_someone_who_was_removed_comes_back_to_their_place_with_their_rider():
    app = riders()
    before = app.members
    hurt(app.open_row("Horse").tap("Remove Horse"), "Ann", 2)
    assert [(m.id, m.rides) for m in undo(app, "Removed Horse").members] == [
        (m.id, m.rides) for m in before
    ]
    app.shows("2.total_damage=2")


def test_it_is_refused_with_the_cause():
    app = party("5e", "name=Ada&max_hp=20").open_row("Ada").tap("Remove Ada")
    app.add("5e/character?name=ADA&max_hp=9")
    assert "Someone else is now called Ada" in undo(app, "Removed Ada").toast
    app = prepare(edit(prepare(App(), "Pit", height=10), "Pit", title="Well"), "Pit", height=20)
    assert "Another hazard is called Pit" in undo(app, "Renamed Pit").toast
    app = edited(riders(), "Ann", rides="")
    edited(app, "Horse", rides=app.members[1].id)
    assert "whom they carry" in undo(app, "Edited Ann").toast


def test_the_limits_hold():
    def with_hazards(campaign, entry_id, numbers):
        each = tuple(Hazard(str(n), "fall", {"title": str(n)}) for n in numbers)
        return history.record(campaign, replace(campaign, hazards=each), Entry(entry_id, "", ""))

    campaign = with_hazards(Campaign("c", "5e"), "full", range(MAX_HAZARDS))
    campaign = with_hazards(campaign, "remove", range(1, MAX_HAZARDS))
    campaign = with_hazards(campaign, "another", range(1, MAX_HAZARDS + 1))
    with pytest.raises(Refusal, match="at most 200 hazards"):
        revert.revert(campaign, IdAndTime("undo", ""), "remove")


def test_a_hazard_goes_back_field_by_field():
    app = edit(edit(prepare(App(), "Pit", height=10), "Pit", height=20), "Pit", title="Well")
    assert saved(undo(app, "Changed Pit")) == {"Well": {"title": "Well", "height": "10"}}


def test_a_later_change_to_the_same_field_goes_too_and_is_not_brought_back():
    app = edit(edit(prepare(App(), "Pit", height=10), "Pit", height=20), "Pit", height=30, dc=12)
    app.open("#/5e/party").press(app.offers("Changed Pit")[-1]).tap("Undo this")
    app.sees("Height: 30 ft → 10 ft").tap("Undo it")
    assert saved(app)["Pit"] == {"title": "Pit", "height": "10", "dc": "12"}
    assert saved(undo(app, "Changed Pit"))["Pit"] == {"title": "Pit", "height": "10"}


def test_a_setting_goes_without_what_was_set_since():
    app = App("#/5e/rules").type("edition", "2014").enter("per", "1d8")
    assert undo(app, "Edition").campaign.settings == {"per": "1d8"}


def test_a_handout_that_set_a_hazards_dice_to_the_default_is_undone_after_an_old_entry():
    gm = App("#/5e/rules").enter("per", "1d8").open("#/5e/fall?height=20&title=Pit")
    gm.tap("Save", "Save")  # The link's 1d6 is its own, at a table of 1d8.
    phone = App("#/5e/fall?height=20&title=Pit&per=1d10").tap("Save", "Save")
    phone.add("5e/character?name=Ada&max_hp=20")
    before = phone.campaign.hazards
    assert (
        saved(phone.open(link_to(gm, "place ")).tap("Theirs", "All mine", "Add"))["Pit"]["per"]
        == ""
    )
    after = phone.campaign.hazards
    assert undo(phone, "Added Ada").tap("Undo", "Undo").campaign.hazards == before
    assert phone.tap("Redo").campaign.hazards == after
    phone.add("5e/character?name=Bo&max_hp=20")
    assert undo(phone, "Added Hazards").campaign.hazards == before
    assert undo(phone.tap("Next turn"), "Undid").campaign.hazards == after


def test_correct_this_reopens_an_old_result_and_it_lands_once():
    app = party("5e", "name=Ada&max_hp=20", "name=Bo&max_hp=20")
    sent = "#/5e/fall?title=Pit&height=20&roll=7&name=Ada&max_hp=20&applied=abc&sent=yes"
    hurt(app.open(sent).tap("Apply", "Party"), "Bo", 3)
    app.open_entry("Pit").tap("Open", "Correct this").shows("damage=7").tap("Apply")
    assert not app.open(sent).offers("Apply")
    app.tap("Party").shows("hp=13; 2.hp=17")
    assert len({step.entry.id for step in app.campaign.done}) == len(app.log)


def table_of(people, steps):
    random = Random(0)
    each = (
        Member(f"m{n}", "character", {"name": f"P{n}", "max_hp": "9000"}) for n in range(people)
    )
    campaign = Campaign("c", "house", members=tuple(each))
    for n in range(steps):
        who = f"m{random.randrange(people)}"
        campaign = care.hurt(campaign, IdAndTime(f"e{n}", ""), who, {}, care.Amount(1))
    return campaign


def test_ten_times_the_table_and_the_log_is_at_most_ten_times_the_work():
    def calls(campaign):
        seen = []
        sys.setprofile(lambda _frame, event, _: seen.append(event))
        try:
            revert.revert(campaign, IdAndTime("undo", ""), "e0")
        finally:
            sys.setprofile(None)
        return seen.count("call")

    assert calls(table_of(80, 2000)) <= 10 * calls(table_of(8, 200))
