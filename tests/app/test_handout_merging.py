"""What holds for any handout and any campaign, on seeded pairs whose ids and names overlap."""

from random import Random

import pytest

from app.calculator.member import Member
from app.campaigns import history, members
from app.campaigns.hazard_names import full_name
from app.campaigns.model import Campaign, Hazard, IdAndTime
from app.handouts import merging, model
from app.handouts.plan import SOMEONE_NEW, Choices

IDS = list("abcdefgh")
NAMES = ["Ana", "Bo", "Bo 2", "Cy", "Dobbin", "Eve"]


def some(random):
    count = random.randint(0, 5)
    names = [random.choice([name, name.upper()]) for name in random.sample(NAMES, count)]
    return list(zip(random.sample(IDS, count), names, strict=True))


def any_campaign(random):
    people = []
    for member_id, name in some(random):
        sheet = {"name": name, "wgt": "6", "con": str(random.randint(3, 6)), "dex": "10"}
        rides = random.choice(["", *(each.id for each in people)])
        people.append(
            Member(member_id, "character", sheet, random.choice(["party", "foes"]), rides)
        )
    traps = []
    for hazard_id, title in some(random):
        texts = {"title": title, "altitude": random.choice(["short", "long"])}
        texts |= random.choice([{}, {"place": "Keep"}, {"place": "KEEP", "secret": hazard_id}])
        traps.append(Hazard(hazard_id, "fall", texts))
    settings = random.choice([{}, {"units": "metric"}])
    return Campaign("lurasko", "lurasko", "Ours", settings, 0, tuple(people), tuple(traps))


@pytest.mark.parametrize("seed", range(10))
def test_adding_never_doubles_or_deletes_and_is_one_step(seed):
    random = Random(seed)
    for _ in range(40):
        ours = any_campaign(random)
        handout = model.campaign_handout(any_campaign(random))
        answers = {each: random.choice([*IDS, SOMEONE_NEW]) for each in random.sample(IDS, 3)}
        choices = Choices(answers)
        unpicked = merging.plan(ours, handout, choices)
        assert unpicked.campaign.settings == ours.settings
        assert unpicked.campaign.hazards[: len(ours.hazards)] == ours.hazards
        assert unpicked.campaign.members[: len(ours.members)] == ours.members
        for question in unpicked.questions:
            choices = choices.with_pick(question.id, "theirs")
        plan = merging.plan(ours, handout, choices)
        added = merging.add(ours, IdAndTime("step", ""), handout, plan)

        assert [line.name for line in plan.lines if line.status == "left out"] == []
        for old, new in ((ours.members, added.members), (ours.hazards, added.hazards)):
            assert [each.id for each in new[: len(old)]] == [each.id for each in old]
        assert len({each.name.casefold() for each in added.members}) == len(added.members)
        assert len(set(map(full_name, added.hazards))) == len(added.hazards)
        assert not any(each.id in members.carrier_ids(added, each) for each in added.members)

        again = merging.plan(added, handout, choices)
        assert {line.status for line in again.lines} <= {"same"}
        # A name that had to be numbered may have come free in the same step.
        news = (each.differences for each in again.questions)
        assert {difference.label for each in news for difference in each} <= {"Name", "Title"}
        undone = history.undo(added) if added.done else added
        assert (undone.members, undone.hazards) == (ours.members, ours.hazards)
        assert undone.settings == ours.settings
