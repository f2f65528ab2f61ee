"""Who is in an event, and who rides whom. One person is one row, and nobody leaves unasked."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from app.campaigns import history, members
from app.campaigns.model import Campaign, Member
from app.events.address import ON
from app.events.setup import MAX_PEOPLE, Person, Setup
from app.forms.kinds import NAME, SIDE, Side
from app.games.declare import Event
from rules.text import Refusal


def blank(event: Event) -> Setup:
    return _filled(event, Setup())


def _filled(event: Event, setup: Setup) -> Setup:
    return setup.holding(Person(key="1")) if event.needs_someone and not setup.people else setup


def _carriers(setup: Setup) -> list[Person]:
    return [person for person in setup.people if not person.rides]


def _within_limits(event: Event, setup: Setup) -> Setup:
    carriers = len(_carriers(setup))
    for role, number in zip(event.roles, (carriers, len(setup.people) - carriers), strict=False):
        if number > MAX_PEOPLE:
            raise Refusal(f"One event takes at most {MAX_PEOPLE} {role.noun.lower()}s.")
    return setup


def eligible(event: Event, campaign: Campaign, side: Side | None = None) -> list[Member]:
    types = {role.sheet.type for role in event.roles}
    return [member for member in members.living(campaign, side) if member.type in types]


def riders_can_lead(event: Event) -> bool:
    return not event.carried or event.carried.sheet is event.role.sheet


def with_someone(event: Event, setup: Setup, *, carried: bool) -> Setup:
    """Add a person with a sheet of their own. A rider starts on the last carrier."""
    rides = _carriers(setup)[-1].key if carried else ""
    return _within_limits(event, setup.holding(Person(key=setup.free_key(), rides=rides)))


def seated(setup: Setup, key: str, carrier: str) -> Setup:
    """Put someone on a carrier, with all whom they carry; or, with none, on their own feet."""
    for person in setup.people:
        if person.key == key or (carrier and person.rides == key):
            setup = setup.holding(replace(person.put(ON, ""), rides=carrier))
    return setup


def reseated(event: Event, setup: Setup, key: str, carrier: str) -> Setup:
    return _within_limits(event, seated(setup, key, carrier))


def without(event: Event, setup: Setup, key: str) -> Setup:
    """Take one person out. Whoever they carried stays in."""
    riders = [person for person in setup.people if person.rides == key]
    if riders and not riders_can_lead(event):
        if not setup.person(key).is_blank or len(_carriers(setup)) == 1:
            return setup.holding(Person(key=key))
        carrier = next(person.key for person in _carriers(setup) if person.key != key)
    else:
        carrier = ""
    for rider in riders:
        setup = seated(setup, rider.key, carrier)
    left = tuple(person for person in setup.people if person.key != key)
    return _within_limits(event, _filled(event, replace(setup, people=left)))


def with_riders(event: Event, campaign: Campaign, member: Member) -> list[Member]:
    """A member, and all whom their sheets say that they carry."""
    everyone = eligible(event, campaign) if event.carried else []
    return [member, *(m for m in everyone if member.id in members.carriers(campaign, m))]


def with_members(event: Event, setup: Setup, campaign: Campaign, picked: Sequence[Member]) -> Setup:
    present = {person.id for person in setup.people}
    new = {member.id: member for member in picked if member.id not in present}
    for member in sorted(new.values(), key=lambda each: each.type != event.role.sheet.type):
        setup = setup.holding(_place_for(event, setup, campaign, member))
    if event.carried:
        setup = _seated_as_saved(setup, campaign, new)
    return _within_limits(event, setup)


def _place_for(event: Event, setup: Setup, campaign: Campaign, member: Member) -> Person:
    """The first blank place that suits them, with any dice typed there; or else a new one."""
    can_lead = member.type == event.role.sheet.type
    sheet = members.sheet_of(campaign, member)
    can_ride = sheet.can_ride and not (can_lead and sheet.carries(members.row_of(campaign, member)))
    for person in setup.people:
        if person.is_blank and (can_ride if person.rides else can_lead):
            return replace(person.put(SIDE, ""), id=member.id, sheet=None)
    rides = "" if can_lead else _carriers(setup)[-1].key
    return Person(key=setup.free_key(), id=member.id, sheet=None, rides=rides)


def _seated_as_saved(setup: Setup, campaign: Campaign, new: Collection[str]) -> Setup:
    """Seat newcomers on their usual carriers, and their usual riders on them."""
    keys = {person.id: person.key for person in setup.people if person.is_member}
    for member_id, key in keys.items():
        member = campaign.by_id.get(member_id)
        chain = (
            [each for each in members.carriers(campaign, member) if each in keys] if member else []
        )
        if chain and (member_id in new or chain[-1] in new):
            carrier = setup.person(keys[chain[-1]])
            if (seat := carrier.rides or carrier.key) != key:
                setup = seated(setup, key, seat)
    return setup


def with_only(event: Event, setup: Setup, campaign: Campaign, picked: Sequence[Member]) -> Setup:
    """These members in place of any others. People typed in by hand stay."""
    wanted = {member.id for member in picked}
    for person in setup.people:
        if person.is_member and person.id not in wanted:
            setup = without(event, setup, person.key)
    return with_members(event, setup, campaign, picked)


def without_the_lost(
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


def adopted(event: Event, setup: Setup, campaign: Campaign) -> tuple[Setup, list[str]]:
    """Make members of those whom the campaign holds. Names any whose numbers differ."""
    differ, seen = [], set()
    for place in setup.places(event):
        person, member = place.person, campaign.by_id.get(place.person.id)
        if person.id in seen or (member and member.type != place.role.sheet.type):
            setup = setup.holding(replace(person, id="", sheet=person.sheet or {}))
        elif member:
            own = {n: text for n, text in member.sheet.items() if n in place.role.sheet.fields}
            if person.sheet and {NAME.name: member.name, **person.sheet} != own:
                differ.append(member.name)
            setup = setup.holding(replace(person.put(SIDE, ""), sheet=None))
        if person.id:
            seen.add(person.id)
    return setup, differ
