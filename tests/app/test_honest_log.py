"""The log never claims what did not happen."""

from contextlib import suppress
from random import Random

import pytest

from app.calculator.member import Member
from app.campaigns import care, changes, revert
from app.campaigns.model import Campaign, IdAndTime
from rules.text import Refusal
from tests.app.test_hurt_and_heal import by_amount, party
from tests.driver import App
from tests.examples import BODY
from tests.handouts import changes as listed_changes
from tests.handouts import export_of, pasting


def test_a_blow_cannot_be_taken_back_from_someone_who_has_been_removed():
    app = by_amount(party("5e", "name=Brann&max_hp=20"), "Brann", 7).tap("Remove Brann")
    app.open_entry("Hurt for 7").tap("Undo this")
    assert app.toast == "Brann has been removed since. Undo that first."
    assert "Taken back" not in app.text


@pytest.mark.parametrize("seed", range(40))
def test_everyones_damage_is_the_sum_of_the_blows_that_the_log_says_stand(seed):
    random, ids = Random(seed), ("a", "b")
    people = tuple(Member(each, "character", {"name": each}) for each in ids)
    campaign, blows = Campaign("c", "ath", members=people), {}
    for number in range(30):
        stamp, who, move = IdAndTime(str(number), ""), random.choice(ids), random.random()
        with suppress(Refusal):
            if move < 0.3 or not campaign.done:
                campaign = care.hurt(campaign, stamp, who, {}, care.Amount(2**number))
                blows[stamp.id] = who
            elif move < 0.35:
                campaign = changes.remove(campaign, stamp, who)
            else:
                campaign = revert.revert(campaign, stamp, random.choice(campaign.standing).entry.id)
        standing = [step.entry.id for step in campaign.standing if step.entry.id in blows]
        for member in campaign.members:
            own = (e for e in standing if blows[e] == member.id)
            claimed = [e for e in own if member.id not in campaign.overridden.get(e, ())]
            assert int(member.sheet.get("damage_before", 0)) == sum(2 ** int(e) for e in claimed)


def test_a_correction_says_how_much_bleeding_it_drops_before_and_after_apply():
    app = party("nyra", f"name=Wren&{BODY}", f"name=Pell&{BODY}").tap("Strike", "2d10").tick("Wren")
    app.type("location", "head").type("roll", 12).tap("Apply", "Next turn", "Next turn")
    assert "bleeds to death" in app.rows[0]
    said = "Dropped, and not played again: 2 turns of bleeding for Wren."
    app.tap("Correct this").sees(said).tap("Undo it").sees(said).tap("Apply").sees(said)
    assert said not in app.type("roll", 2).text


def test_a_correction_names_the_later_blow_that_it_drops_before_and_after_apply():
    app = party("5e", "name=Ada&max_hp=40", "name=Bo&max_hp=40").tap("Fall", "30 ft").tick("Party")
    app.type("roll", 10).type("2.roll", 10).tap("Apply")
    said = "Dropped, and not played again: Hurt for 8, by the GM's hand (Bo)."
    by_amount(app, "Bo", 8).tap("Correct this", "Undo it").sees(said)
    app.type("roll", 12).sees(said).tap("Apply").sees(said)


def test_a_correction_names_a_rest_that_followed_a_turn():
    app = party("nyra", f"name=Wren&{BODY}", f"name=Pell&{BODY}").tap("Strike", "2d10").tick("Wren")
    app.type("location", "left_arm").type("roll", 12).tap("Apply", "Next turn")
    blow = app.visit
    app.tap("Party", "Rest all").open(*blow).tap("Correct this")
    app.sees("Wren Still: Unhurt", "1 turn of bleeding for Wren; The party rests")


def test_a_large_partys_turns_hide_no_later_change_and_their_wounds_come_after_it():
    names = ["Ada", "Bo", "Cy", "Di", "Ed"]
    app = party("nyra", *(f"name={name}&{BODY}" for name in names))
    app.tap("Fall", "20 ft").tick("Party")
    for prefix in ("", "2.", "3.", "4.", "5."):
        app.type(f"{prefix}roll", 12).type(f"{prefix}locations", "3,4")
    blow = app.tap("Apply", "Next turn").visit
    app.tap("Party", "Rest all").open(*blow).tap("Correct this")
    dropped = "1 turn of bleeding for Ada, Bo and 3 more; The party rests"
    assert app.sees(dropped).text.index(dropped) < app.text.index("Ada Still: Unhurt")


def test_an_export_that_is_added_into_a_new_campaign_brings_its_log():
    laptop = by_amount(party("5e", "name=Brann&max_hp=20"), "Brann", 7)
    phone = pasting(party("5e", "name=Ada&max_hp=9").open("#/campaigns"), export_of(laptop))
    assert "Its log of 2 entries" in listed_changes(phone)["New"]
    assert phone.tap("Add").log == laptop.log


def test_the_printed_party_has_every_wound_after_a_turn_and_says_when_it_has_foes():
    wounds = "head_before=1&chest_before=2&left_arm_before=12&right_arm_before=4&left_leg_before=5"
    app = party("nyra", f"name=Brann&{BODY}&{wounds}&right_leg_before=6").tap("Next turn")
    printed = " ".join(app.texts_of("printed"))
    assert "Left arm 13/25" in printed
    assert "Right leg 6, left leg 5, right arm 4, chest 2, head 1" in printed
    assert "GM's" not in printed
    app.add(f"nyra/character?{BODY}&side=foes")
    assert "The GM's sheet" in App("#/nyra/party", app.browser.storage).texts_of("printed")[0]
