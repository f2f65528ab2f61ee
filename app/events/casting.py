"""Who is in an event. One person is one row, and nobody leaves unasked."""

from collections.abc import Sequence
from dataclasses import replace

from app.campaigns import history, members
from app.campaigns.model import Campaign, Member
from app.events import seating
from app.events.setup import MAX_PEOPLE, Person, Setup
from app.forms.fields import Texts
from app.forms.kinds import NAME, SIDE, Side
from app.games.declare import Event
from rules.text import Refusal


def blank(event: Event) -> Setup:
    return _filled(event, Setup())


def _filled(event: Event, setup: Setup) -> Setup:
    return setup.upsert(Person(key="1")) if event.needs_someone and not setup.people else setup


def _within_limits(event: Event, setup: Setup) -> Setup:
    carriers = len(setup.carriers)
    for role, number in zip(event.roles, (carriers, len(setup.people) - carriers), strict=False):
        if number > MAX_PEOPLE:
            raise Refusal(f"One event takes at most {MAX_PEOPLE} {role.noun.lower()}s.")
    return setup


def eligible(event: Event, campaign: Campaign, side: Side | None = None) -> list[Member]:
    types = {role.sheet.type for role in event.roles}
    return [member for member in members.living(campaign, side) if member.type in types]


def with_someone(event: Event, setup: Setup, *, carried: bool) -> Setup:
    """Add a person with a sheet of their own. A rider starts on the last carrier."""
    rides = setup.carriers[-1].key if carried else ""
    return _within_limits(event, setup.upsert(Person(key=setup.free_key(), rides=rides)))


def reseated(event: Event, setup: Setup, key: str, carrier: str) -> Setup:
    return _within_limits(event, seating.seated(setup, key, carrier))


def without(event: Event, setup: Setup, key: str) -> Setup:
    """Take one person out. Whoever they carried stays in."""
    riders = [person for person in setup.people if person.rides == key]
    if riders and not seating.riders_can_lead(event):
        others = [person.key for person in setup.carriers if person.key != key]
        empty = [each for each in others if all(person.rides != each for person in setup.people)]
        if not (choices := others if setup.person(key).is_blank else empty):
            return setup.upsert(Person(key=key))
        carrier = choices[0]
    else:
        carrier = ""
    for rider in riders:
        setup = seating.seated(setup, rider.key, carrier)
    return _within_limits(event, _filled(event, setup.without(key)))


def with_riders(event: Event, campaign: Campaign, member: Member) -> list[Member]:
    """A member, and all whom their sheets say that they carry."""
    everyone = eligible(event, campaign) if event.carried else []
    return [member, *(m for m in everyone if member.id in members.carriers(campaign, m))]


def with_members(event: Event, setup: Setup, campaign: Campaign, picked: Sequence[Member]) -> Setup:
    present = {person.id for person in setup.people}
    new = {member.id: member for member in picked if member.id not in present}
    for member in sorted(new.values(), key=lambda each: each.type != event.role.sheet.type):
        setup = setup.upsert(_place_for(event, setup, campaign, member))
    if event.carried:
        setup = seating.on_new_mount(seating.as_saved(setup, campaign, new), campaign, new)
    return _within_limits(event, setup)


def _place_for(event: Event, setup: Setup, campaign: Campaign, member: Member) -> Person:
    """The first blank place that suits them, with any dice typed there; or else a new one."""
    can_lead = member.type == event.role.sheet.type
    is_mount = can_lead and seating.is_mount(campaign, member)
    can_ride = members.sheet_of(campaign, member).can_ride and not is_mount
    for person in setup.people:
        if person.is_blank and (can_ride if person.rides else can_lead):
            return replace(person.put(SIDE, ""), id=member.id, sheet=None)
    rides = "" if can_lead else setup.carriers[-1].key
    return Person(key=setup.free_key(), id=member.id, sheet=None, rides=rides)


def with_only(event: Event, setup: Setup, campaign: Campaign, picked: Sequence[Member]) -> Setup:
    """These members in place of any others. People typed in by hand stay."""
    wanted = {member.id for member in picked}
    for person in setup.people:
        if person.is_member and person.id not in wanted:
            setup = without(event, setup, person.key)
    return with_members(event, setup, campaign, picked)


def with_target(event: Event, setup: Setup, campaign: Campaign, member: Member) -> Setup:
    """One member in place of whoever was there. A lone target's blow, as rolled, passes to them."""
    if len(setup.people) != 1:
        return with_only(event, setup, campaign, [member])
    [last] = setup.people
    if last.id == member.id:
        return setup
    # A number typed for the last target, such as their armour, is theirs and not the blow's.
    picks = {f.name for f in event.role.own if f.control in ("switch", "choice") and f is not SIDE}
    texts = {name: text for name, text in last.texts.items() if name in picks or last.is_blank}
    place = Person(texts, last.dice, last.key)
    return with_members(event, replace(setup, people=(place,)), campaign, [member])


def typing_dropped(before: Setup, after: Setup) -> set[str]:
    """The keys of those for whom something was typed that is no longer there."""

    def typed(setup: Setup) -> set[tuple[str, str]]:
        return {
            (person.key, name)
            for person in setup.people
            for name in (*(person.sheet or ()), *person.texts, *person.dice)
            if name != SIDE.name
        }

    return {key for key, _ in typed(before) - typed(after)}


def with_guests_joined(
    event: Event, setup: Setup, newcomers: Sequence[tuple[Texts, Member]]
) -> Setup:
    """A guest is known by their name, or if they have none, by their numbers."""
    for typed, member in newcomers:
        unnamed = {name: text for name, text in typed.items() if name != NAME.name}
        for person, role, _ in setup.places(event):
            if not person.sheet or person.id or role.sheet.type != member.type:
                continue
            name = person.sheet.get(NAME.name)
            if name == typed.get(NAME.name) if name else person.sheet == unnamed:
                setup = setup.upsert(replace(person.put(SIDE, ""), id=member.id, sheet=None))
                break
    return setup


def drop_dead_and_removed(
    event: Event, setup: Setup, campaign: Campaign, sparing: str = ""
) -> tuple[Setup, list[str]]:
    """Leave out the members who are dead or gone, but for the one with this key. Gives names."""
    able, names = {member.id for member in eligible(event, campaign)}, []
    for person in setup.people:
        if person.is_member and person.id not in able and person.key != sparing:
            member = campaign.by_id.get(person.id)
            names.append(member.name if member else history.former_name(campaign, person.id))
            setup = without(event, setup, person.key)
    return setup, list(filter(None, names))


def bind_to_members(event: Event, setup: Setup, campaign: Campaign) -> tuple[Setup, list[str]]:
    """Make members of those whom the campaign holds. Names any whose numbers differ."""
    differ, seen = [], set()
    for place in setup.places(event):
        person, member = place.person, campaign.by_id.get(place.person.id)
        if person.id in seen or (member and member.type != place.role.sheet.type):
            setup = setup.upsert(replace(person, id="", sheet=person.sheet or {}))
        elif member:
            own = {n: text for n, text in member.sheet.items() if n in place.role.sheet.fields}
            if person.sheet and {NAME.name: member.name, **person.sheet} != own:
                differ.append(member.name)
            setup = setup.upsert(replace(person.put(SIDE, ""), sheet=None))
        if person.id:
            seen.add(person.id)
    return setup, differ
