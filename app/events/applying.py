"""Apply: an answer becomes an entry in the log, and what was spent is cleared for the next one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

from app.campaigns import changes, history
from app.campaigns.model import Campaign, Member, SaveFile, Stamp
from app.events.answer import Answer, PersonAnswer
from app.events.evaluate import evaluate
from app.events.setup import Person, Setup
from app.forms.fields import Fields, with_texts
from app.forms.kinds import NAME, SIDE, TITLE
from app.forms.reading import Reading
from app.games import load_game
from rules.text import Refusal

Owner = TypeVar("Owner", Setup, Person)


def stand_ins(answer: Answer) -> list[str]:
    """The members who are shown with a link's numbers in place of their own."""
    by_id = answer.campaign.by_id
    return [by_id[p.id].name for p in answer.setup.people if not p.is_member and p.id in by_id]


def why_not(answer: Answer) -> str:
    if names := stand_ins(answer):
        return f"These are the link's numbers for {changes.few(names)}, not the party's."
    if prompts := answer.prompts:
        return prompts[0].text
    if not answer.people:
        return "Add someone to apply it to."
    waiting = [each.label for each in answer.people if not each.is_complete]
    return f"Roll first, for {changes.few(waiting)}." if waiting else ""


def joining(answer: Answer) -> Iterator[tuple[PersonAnswer, str]]:
    """Everyone who is not a member yet, with the name that they would take."""
    taken = [member.name for member in answer.campaign.members]
    for each in answer.people:
        if not each.person.is_member:
            values = each.own.values
            taken.append(changes.name_on_joining(each.role.sheet, values, values[SIDE], taken))
            yield each, taken[-1]


def apply(answer: Answer, stamp: Stamp, new_id: Callable[[], str]) -> Campaign:
    if reason := why_not(answer):
        raise Refusal(reason)
    campaign, setup = answer.campaign, answer.setup
    for each, name in joining(answer):
        sheet = with_texts(each.person.sheet or {}, {NAME.name: name})
        setup = setup.upsert(replace(each.person, id=each.person.id or new_id(), sheet=sheet))
    named = evaluate(answer.event, setup, campaign)
    written = [
        changes.with_sheet(each.member or _newcomer(each, setup), each.outcome.change or {})
        for each in named.people
        if each.outcome
    ]
    entry = stamp.entry(named.title, named.parts, named.link)
    return history.record(campaign, changes.with_members(campaign, written), entry)


def founded_on(setup: Setup, campaign: Campaign, save_file: SaveFile) -> Campaign:
    """A first Apply founds the campaign on its edition or house rule, but not on a hazard's."""
    if save_file.find(campaign.id) or TITLE.name in setup.texts:
        return campaign
    names = [
        field.name for section in load_game(campaign.game).remembered for field in section.fields
    ]
    return changes.with_settings(campaign, {n: t for n, t in setup.texts.items() if n in names})


def _newcomer(each: PersonAnswer, setup: Setup) -> Member:
    person = each.person
    rides = setup.person(person.rides).id if person.rides else ""
    member = Member(person.id, each.role.sheet.type, {}, each.own.values[SIDE], rides)
    return changes.with_sheet(member, person.sheet or {})


def next_setup(applied: Answer, *, logged: bool) -> Setup:
    """The same event again, without what belonged to that one blow, for people as they now are.

    Those of an event that this campaign did not log take their harm on their own sheets.
    """
    people = {}
    for each in applied.people:
        person = _unspent(each.person, each.role.own, each.own)
        member = applied.campaign.by_id.get(person.id)
        if logged or (member and member.type == each.role.sheet.type):
            people[person.key] = replace(person.put(SIDE, ""), sheet=None)
        else:
            change = each.outcome.change if each.outcome else None
            people[person.key] = replace(person, sheet=with_texts(person.sheet or {}, change or {}))
    setup = unspent_scene(applied)
    return replace(setup, people=tuple(people[person.key] for person in setup.people))


def unspent_scene(answer: Answer) -> Setup:
    return _unspent(answer.setup, tuple(answer.event.fields.values()), answer.shared)


def _unspent(owner: Owner, fields: Fields, reading: Reading) -> Owner:
    spent = {field.name for field in fields if field.spent and field.spent(reading.values)}
    return replace(owner, dice={}, texts={n: t for n, t in owner.texts.items() if n not in spent})
