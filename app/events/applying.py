"""Apply: an answer becomes an entry in the log, and its blow is over."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from app.campaigns import changes, history
from app.campaigns.model import Campaign, Member, Stamp
from app.events import guests
from app.events.answer import Answer, PersonAnswer
from app.events.setup import Person, Setup
from app.formats.links import write_link
from app.forms.fields import Texts, with_texts
from app.forms.kinds import NAME, SIDE
from app.games.declare import JOINS
from app.games.outcomes import all_written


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
    """Everyone whom Apply would make a member, with the name that they would take."""
    taken = [member.name for member in answer.campaign.members]
    for each in answer.people:
        values = each.own.values
        if not each.person.is_member and values[JOINS]:
            taken.append(changes.name_on_joining(each.role.sheet, values, values[SIDE], taken))
            yield each, taken[-1]


def _with_newcomers_named(answer: Answer, new_id: Callable[[], str]) -> Answer:
    setup, people = answer.setup, {each.person.key: each for each in answer.people}
    for each, name in joining(answer):
        sheet = with_texts(each.person.sheet or {}, {NAME.name: name})
        person = replace(each.person, id=each.person.id or new_id(), sheet=sheet)
        setup = setup.upsert(person)
        people[person.key] = each._replace(slot=each.slot._replace(person=person), label=name)
    return answer._replace(setup=setup, people=tuple(people.values()))


def apply(answer: Answer, stamp: Stamp, new_id: Callable[[], str], marks: Texts) -> Campaign:
    """The entry says what the answer said. `marks` are further parameters for its link."""
    named, campaign = _with_newcomers_named(answer, new_id), answer.campaign
    staying = {p.person.key: p for p in named.people if p.member or p.own.values[JOINS]}
    parts, changed = [replace(named.parts[0], results=all_written(named.scene.results))], []
    for each in named.people:
        assert each.outcome
        member_id = each.person.id if each.person.key in staying else ""
        parts.append(
            replace(each.part, member=member_id, results=all_written(each.outcome.results))
        )
        if member_id:
            member = each.member or _newcomer(each, staying.get(each.person.rides))
            changed.append(changes.with_sheet(member, each.outcome.change or {}))
    entry = stamp.entry(named.title, parts, write_link(named.route, {**named.parameters, **marks}))
    return history.record(campaign, changes.with_members(campaign, changed), entry)


def _newcomer(each: PersonAnswer, carrier: PersonAnswer | None) -> Member:
    rides = carrier.person.id if carrier else ""
    member = Member(each.person.id, each.role.sheet.type, {}, each.own.values[SIDE], rides)
    return changes.with_sheet(member, each.person.sheet or {})


def newcomers(answer: Answer, after: Campaign) -> list[tuple[Texts, Member]]:
    """Those whom applying this answer made members, each with their sheet as it was typed."""
    joined = after.members[len(answer.campaign.members) :]
    typed = (each.person.sheet or {} for each, _ in joining(answer))
    return list(zip(typed, joined, strict=True))


def without_the_blow(person: Person) -> Person:
    """Their side, and whether they join, are who they are. All else lasts for one blow."""
    texts = {name: text for name, text in person.texts.items() if name in (SIDE.name, JOINS.name)}
    return replace(person, texts=texts, dice={}, kept={})


def lasting_texts(answer: Answer, texts: Texts) -> Texts:
    """The event's own fields, without any that is really a die."""
    spent = {name for name, field in answer.event.fields.items() if field.spent}
    return {name: text for name, text in texts.items() if name not in spent}


def next_setup(applied: Answer, typed: Setup) -> Setup:
    """The same event again, for people as they now are. Guests keep their harm on their sheets."""
    people, linked = {}, guests.with_woundings_of(applied.event, typed, applied.setup)
    for each in applied.people:
        person = without_the_blow(linked.person(each.person.key))
        member = applied.campaign.by_id.get(person.id)
        has_joined = bool(person.id and applied.entry and each.own.values[JOINS])
        if has_joined or (member and member.type == each.role.sheet.type):
            people[person.key] = Person(
                key=person.key, id=person.id, sheet=None, rides=person.rides
            )
        else:
            change = each.outcome.change if each.outcome else None
            entry_id = applied.entry.id if applied.entry else ""
            people[person.key] = guests.wounded(person, change or {}, entry_id)
    in_order = tuple(people[each.key] for each in applied.setup.people)
    return Setup(lasting_texts(applied, typed.texts), {}, in_order)
