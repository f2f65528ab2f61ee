"""Applying an answer: it changes members' sheets and becomes a log entry, which ends its blow."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from app.calculator.answer import PersonAnswer
from app.calculator.member import Member
from app.calculator.setup import PROVISIONAL, Setup
from app.campaigns import changes
from app.campaigns.model import Campaign, Entry, IdAndTime
from app.events import participants
from app.events.campaign_answer import CampaignAnswer
from app.formats.links import write_link
from app.forms.fields import Texts
from app.forms.kinds import NAME, SIDE
from app.games.declare import JOINS
from app.games.outcomes import result_texts


def names_with_link_numbers(answer: CampaignAnswer) -> list[str]:
    """List the names of members who are shown with a link's numbers in place of their own."""
    by_id = answer.campaign.by_id
    return [
        by_id[p.member.id].name for p in answer.people if not p.is_saved and p.member.id in by_id
    ]


def why_not_applicable(answer: CampaignAnswer) -> str:
    """Return why an answer cannot be applied yet, or "" if it can."""
    if names := names_with_link_numbers(answer):
        return f"These are the link's numbers for {changes.brief_list(names)}, not the party's."
    if prompts := answer.prompts:
        return prompts[0].text
    if not answer.people:
        return "Add someone to apply it to."
    waiting = [each.label for each in answer.people if not each.is_complete]
    return f"Roll first, for {changes.brief_list(waiting)}." if waiting else ""


def people_joining(answer: CampaignAnswer) -> Iterator[tuple[PersonAnswer, str]]:
    """Yield each person whom Apply would make a member, with the name that they would take."""
    taken = [member.name for member in answer.campaign.members]
    for each in answer.people:
        values = each.own.values
        if not each.is_saved and values[JOINS]:
            taken.append(changes.name_on_joining(each.role.sheet, values, values[SIDE], taken))
            yield each, taken[-1]


def _with_newcomers_named(answer: CampaignAnswer, new_id: Callable[[], str]) -> CampaignAnswer:
    """Return the answer with a unique name and a lasting id for each who joins the campaign."""
    setup, people = answer.setup, {each.person.key: each for each in answer.people}
    for each, name in people_joining(answer):
        member_id = new_id() if each.member.id.startswith(PROVISIONAL) else each.member.id
        member = replace(changes.with_sheet(each.member, {NAME.name: name}), id=member_id)
        setup = setup.assign_member(each.person, member_id).with_unsaved(member)
        people[each.person.key] = each._replace(member=member, label=name)
    return replace(answer, setup=setup, people=tuple(people.values()))


def apply(
    answer: CampaignAnswer, stamp: IdAndTime, new_id: Callable[[], str], link_marks: Texts
) -> tuple[Campaign, Entry]:
    """Return the campaign with the answer's outcomes on its members, and an entry for the log.

    The entry is not logged yet. `link_marks` are added to its link. Everyone in `answer` must have
    an outcome.
    """
    named, campaign = _with_newcomers_named(answer, new_id), answer.campaign
    staying = {p.person.key: p.member.id for p in named.people if p.is_saved or p.own.values[JOINS]}
    parts, changed = [replace(named.parts[0], results=result_texts(named.scene.results))], []
    for each in named.people:
        assert each.outcome
        member_id = staying.get(each.person.key, "")
        parts.append(
            replace(
                named.part_about(each), member=member_id, results=result_texts(each.outcome.results)
            )
        )
        if member_id:
            member = each.member if each.is_saved else _as_new_member(each, staying)
            member = member.with_results(stamp.repeats or stamp.id)
            changed.append(changes.with_sheet(member, each.outcome.change or {}))
    entry = stamp.entry(
        named.title, parts, write_link(named.route, {**named.parameters, **link_marks})
    )
    return changes.with_members(campaign, changed), entry


def _as_new_member(each: PersonAnswer, ids_by_key: Texts) -> Member:
    """Return an unsaved person as the member to store, with their sheet and carrier's id."""
    member = replace(each.member, sheet={}, aliases=(), rides=ids_by_key.get(each.person.rides, ""))
    sheet = {n: text for n, text in each.member.sheet.items() if n in each.role.sheet.fields}
    return changes.with_sheet(member, sheet)


def newcomers(answer: CampaignAnswer, after: Campaign) -> list[tuple[Member, Member]]:
    """List those whom applying this answer made members, each as typed and as saved."""
    joined = after.members[len(answer.campaign.members) :]
    return list(zip((each.member for each, _ in people_joining(answer)), joined, strict=True))


def lasting_texts(answer: CampaignAnswer, texts: Texts) -> Texts:
    """Return the event's texts without the fields that one blow uses up, as it does a die."""
    spent = {name for name, field in answer.event.fields.items() if field.spent}
    return {name: text for name, text in texts.items() if name not in spent}


def next_setup(applied: CampaignAnswer, typed: Setup) -> Setup:
    """Return the setup for the next blow: the same fields and people, with no dice.

    Members are as the campaign now has them. Unsaved people do not keep their wounds.
    """
    setup = participants.with_unticked_of(
        typed, participants.people_only(applied.setup), applied.campaign
    )
    for part in applied.entry.parts if applied.entry else ():
        setup = setup.without_unsaved(part.member)  # Even if they have since been removed.
    return replace(setup, texts=lasting_texts(applied, typed.texts))
