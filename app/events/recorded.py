"""An applied event, read from its entry, so that a later change of rule cannot rewrite it."""

from contextlib import suppress
from dataclasses import replace

from app.calculator import sheets
from app.calculator.answer import PersonAnswer
from app.calculator.link_values import read_setup
from app.calculator.setup import PROVISIONAL, Setup
from app.campaigns import history
from app.campaigns.model import Campaign, Entry, EntryPart, LoggedChange
from app.events.campaign_answer import CampaignAnswer, evaluate_in_campaign
from app.formats.links import read_link
from app.forms.fields import with_texts
from app.forms.kinds import NAME
from app.games.declare import Event
from app.games.outcomes import NO_HEADLINE, Outcome, Pose, damage_headline, result_texts
from rules.text import Refusal

_RECENT_CHANGES = 12
"""How many of the latest logged changes are searched for a roll that is already applied."""


def setup_from_link(event: Event, link: str, campaign: Campaign) -> Setup:
    """Read the setup in an entry's link, with its dice and everyone's sheet as it was."""
    return read_setup(event, read_link(link).values, campaign)[0]


def answer_from_log(event: Event, logged: LoggedChange, campaign: Campaign) -> CampaignAnswer:
    """Rebuild the answer of an applied event, with the words and results that were logged.

    What the entry lacks, such as the odds, is worked out again, and is kept only if today's rules
    still agree with the entry.
    """
    entry = logged.entry
    answer = evaluate_in_campaign(event, setup_from_link(event, entry.link, campaign), campaign)
    pairs = list(zip(answer.people, (part for part in entry.parts if part.name), strict=False))
    agreeing = [_agrees_with_log(each, part, logged) for each, part in pairs]
    people = [_as_recorded(*pair, agrees) for pair, agrees in zip(pairs, agreeing, strict=True)]
    of_scene = next((part.results for part in entry.parts if not part.name), {})
    scene = answer.scene._replace(
        title=answer.scene.title or entry.title,
        results=of_scene or (answer.scene.results if all(agreeing) else {}),
        need=None,
    )
    others = answer.people[len(people) :]
    return replace(answer, scene=scene, people=(*people, *others), refusals=(), entry=entry)


def _agrees_with_log(each: PersonAnswer, part: EntryPart, logged: LoggedChange) -> bool:
    """Return whether a person's outcome by today's rules matches what was logged for them.

    It compares their results or, for an entry from before those were kept, the wounds dealt.
    """
    if not each.outcome or each.outcome.change is None:
        return False
    if part.results:
        return part.results.items() <= result_texts(each.outcome.results).items()
    was, sheet = each.member.sheet, each.role.sheet
    changed = (swap.after.sheet for swap in logged.members if swap.after)
    then = next((texts for texts in changed if texts.get(NAME.name) == part.name), was)
    dealt = {name: then.get(name, "") for name in {*was, *then} if then.get(name) != was.get(name)}
    ours = with_texts(was, each.outcome.change)
    # A later release may record more, such as being prone, so only what was dealt is compared.
    both = (sheets.read_sheet(sheet, t) for t in (ours, with_texts(ours, dealt) if dealt else was))
    with suppress(Refusal):
        one, other = (sheet.condition(sheets.complete_values(sheet, each)) for each in both)
        return one.results == other.results
    return False


def _as_recorded(each: PersonAnswer, part: EntryPart, agrees: bool) -> PersonAnswer:
    """Return a person's answer with the name, verdict and results that were logged.

    The rest of today's outcome is kept only if it `agrees` with the log.
    """
    if each.outcome and agrees:
        outcome = each.outcome._replace(results=part.results or each.outcome.results)
    else:
        outcome = _outcome_from_log(part)
    if (outcome.verdict.says, outcome.verdict.detail) != (part.says, part.detail):
        outcome = outcome._replace(verdict=part.verdict)
    return each._replace(label=part.name, outcome=outcome)


def _outcome_from_log(part: EntryPart) -> Outcome:
    """Return an outcome that says only what was logged. The oldest entries have no damage."""
    damage = part.results.get("damage", "")
    if not damage.isdecimal():
        return Outcome(part.verdict, NO_HEADLINE, part.results, change={})
    pose: Pose = "hit" if int(damage) else ""
    return Outcome(part.verdict, damage_headline(int(damage)), part.results, change={}, pose=pose)


def changed_since(campaign: Campaign, entry: Entry) -> set[str]:
    """Return the ids of the members who were changed or removed after this entry."""
    later = history.changes_from(campaign, entry.id)[1:]
    swaps = (swap for logged in later for swap in logged.members)
    return {swap.before.id for swap in swaps if swap.before and swap.before != swap.after}


def same_roll_in_log(answer: CampaignAnswer) -> Entry | None:
    """Return a recent entry with the same event, people, fields and dice as this, or None.

    Back, or another tab, can leave a roll on screen that has been applied meanwhile.
    """
    if not answer.setup.has_dice:
        return None

    def as_typed(setup: Setup) -> list[object]:
        own = (person.texts for person in setup.people)
        dice = ({n: die.text for n, die in each.dice.items()} for each in (setup, *setup.people))
        return [setup.texts, *own, *dice]

    for logged in reversed(answer.campaign.standing[-_RECENT_CHANGES:]):
        if read_link(logged.entry.link).route == answer.route:
            with suppress(Refusal):
                logged_setup = setup_from_link(answer.event, logged.entry.link, answer.campaign)
                pairs = zip(answer.setup.people, logged_setup.people, strict=False)
                same_people = all(a.id == b.id or a.id.startswith(PROVISIONAL) for a, b in pairs)
                if same_people and as_typed(logged_setup) == as_typed(answer.setup):
                    return logged.entry
    return None
