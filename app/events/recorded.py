"""An applied event, read from its entry, so that a later change of rule cannot rewrite it."""

import re
from contextlib import suppress

from app.campaigns import history
from app.campaigns.model import Campaign, Entry, Part
from app.events.answer import Answer, PersonAnswer
from app.events.evaluate import evaluate
from app.events.parameters import read_setup
from app.events.setup import PROVISIONAL, Setup
from app.formats.links import read_link
from app.games.declare import Event
from app.games.outcomes import Outcome, all_written
from rules.text import Refusal

RECENT_STEPS = 12


def setup_of(event: Event, link: str, campaign: Campaign) -> Setup:
    """With its dice, and everyone's sheet as it was."""
    return read_setup(event, read_link(link).values, campaign)[0]


def answer_of(event: Event, entry: Entry, campaign: Campaign) -> Answer:
    """What the entry lacks, such as the odds, is worked out again if the verdict still agrees."""
    answer = evaluate(event, setup_of(event, entry.link, campaign), campaign)
    parts = [part for part in entry.parts if part.name]
    people = tuple(map(_as_recorded, answer.people, parts))
    of_scene = next((part.results for part in entry.parts if not part.name), {})
    agreed = all(map(_agrees, answer.people, parts))
    scene = answer.scene._replace(
        title=answer.scene.title or entry.title,
        results=of_scene or (answer.scene.results if agreed else {}),
        need=None,
    )
    others = answer.people[len(people) :]
    return answer._replace(scene=scene, people=(*people, *others), refusals=(), entry=entry)


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"\d+", re.sub(r"(?<=\d),(?=\d{3})", "", text)))


def _agrees(each: PersonAnswer, part: Part) -> bool:
    """Wording changes between releases, so it is the headline and the numbers that must agree."""
    if not each.outcome or not each.is_complete:
        return False
    results = all_written(each.outcome.results)
    if any(results.get(name) != value for name, value in part.results.items()):
        return False
    ours = _numbers(" ".join((each.part.sentence, *results.values())))
    return part.says in ("", each.part.says) and _numbers(f"{part.says} {part.detail}") <= ours


def _as_recorded(each: PersonAnswer, part: Part) -> PersonAnswer:
    if each.outcome and _agrees(each, part):
        outcome = each.outcome._replace(results=part.results or each.outcome.results)
    else:
        outcome = Outcome(part.verdict, part.results, change={})
    return each._replace(
        label=part.name, outcome=outcome._replace(verdict=part.verdict), recorded=part
    )


def changed_since(campaign: Campaign, entry: Entry) -> set[str]:
    """The ids of the members whom a later step has changed."""
    later = history.since(campaign, entry.id)[1:]
    swaps = (swap for step in later for swap in step.members)
    return {swap.before.id for swap in swaps if swap.before}


def same_roll_in_log(answer: Answer) -> Entry | None:
    """Back, or another tab, can leave a roll on screen that has been applied meanwhile."""
    if not answer.setup.has_dice:
        return None

    def as_typed(setup: Setup) -> list[object]:
        own = (person.texts for person in setup.people)
        dice = ({n: die.text for n, die in each.dice.items()} for each in (setup, *setup.people))
        return [setup.texts, *own, *dice]

    for step in reversed(answer.campaign.standing[-RECENT_STEPS:]):
        if read_link(step.entry.link).route == answer.route:
            with suppress(Refusal):
                logged = setup_of(answer.event, step.entry.link, answer.campaign)
                pairs = zip(answer.setup.people, logged.people, strict=False)
                same_people = all(a.id == b.id or a.id.startswith(PROVISIONAL) for a, b in pairs)
                if same_people and as_typed(logged) == as_typed(answer.setup):
                    return step.entry
    return None
