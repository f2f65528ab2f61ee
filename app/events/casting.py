"""Who is in an event. One person is one row, and nobody leaves unasked."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from app.campaigns import members
from app.campaigns.model import Campaign, Member
from app.events import seating
from app.events.applying import without_the_blow
from app.events.setup import MAX_PEOPLE, NOBODY, Person, Setup
from app.forms.fields import Texts
from app.forms.kinds import NAME, SIDE, Side
from app.games.declare import JOINS, Event
from rules.text import Refusal


def blank(event: Event) -> Setup:
    return _filled(event, Setup())


def _filled(event: Event, setup: Setup) -> Setup:
    return setup.upsert(Person(key=NOBODY)) if event.needs_someone and not setup.people else setup


def _within_limits(event: Event, setup: Setup) -> Setup:
    carriers = len(setup.carriers)
    for role, number in zip(event.roles, (carriers, len(setup.people) - carriers), strict=False):
        if number > MAX_PEOPLE:
            raise Refusal(f"One event takes at most {MAX_PEOPLE} {role.noun.lower()}s.")
    return setup


def eligible(event: Event, campaign: Campaign, side: Side | None = None) -> list[Member]:
    types = {role.sheet.type for role in event.roles}
    return [member for member in members.living(campaign, side) if member.type in types]


def as_member(person: Person, member_id: str) -> Person:
    """With their dice and all else that was typed for this event, but not their own sheet."""
    return replace(person.put(SIDE, "").put(JOINS, ""), id=member_id, sheet=None)


def waits_for_a_pick(event: Event, setup: Setup, campaign: Campaign) -> bool:
    """Nobody is in it yet, and there are members to tick. With none, a blank sheet is shown."""
    if not all(person.is_nobody for person in setup.people):
        return False
    return any(member.type == event.role.sheet.type for member in eligible(event, campaign))


def with_someone(event: Event, setup: Setup, campaign: Campaign, *, carried: bool) -> Setup:
    """Add a person with a sheet of their own. A rider starts on the last mount, or else carrier."""

    def is_mount(person: Person) -> bool:
        return person.id in campaign.by_id and seating.is_mount(campaign, campaign.by_id[person.id])

    carriers = sorted(setup.carriers, key=is_mount)
    newcomer = Person(key=setup.free_key(), rides=carriers[-1].key if carried else "")
    if not carried and waits_for_a_pick(event, setup, campaign):
        setup = setup.without(NOBODY)
    return _within_limits(event, setup.upsert(newcomer))


def reseated(event: Event, setup: Setup, key: str, carrier: str) -> Setup:
    return _within_limits(event, seating.seated(setup, key, carrier))


def without(event: Event, setup: Setup, key: str) -> Setup:
    """Take one person out. Whoever they carried stays in."""
    riders = [person for person in setup.people if person.rides == key]
    carrier = ""
    if riders and not seating.riders_can_lead(event):
        # Occupants need a vehicle: another that is here, or else a blank one.
        others = [person.key for person in setup.carriers if person.key != key]
        empty = [each for each in others if all(person.rides != each for person in setup.people)]
        choices = others if setup.person(key).is_blank else empty
        carrier = choices[0] if choices else setup.free_key()
        setup = setup if choices else setup.upsert(Person(key=carrier))
    for rider in riders:
        setup = seating.seated(setup, rider.key, carrier)
    benched = tuple(each for each in setup.benched if each.key != key)
    return _within_limits(event, _filled(event, replace(setup.without(key), benched=benched)))


def unticked(event: Event, setup: Setup, keys: Collection[str]) -> Setup:
    """Take people out, and keep what was typed for them."""
    leaving = [person for person in setup.people if person.key in keys]
    for person in sorted(leaving, key=lambda each: not each.rides):
        setup = without(event, setup, person.key)
        if person.has_typing or not (person.is_member or person.is_nobody):
            key = setup.free_key() if person.key == NOBODY else person.key
            setup = replace(setup, benched=(*setup.benched, replace(person, key=key)))
    return setup


def guests_on(setup: Setup, side: Side) -> list[Person]:
    """Those who were typed in by hand, whether or not they are ticked."""
    everyone = (*setup.people, *setup.benched)
    return [p for p in everyone if not (p.is_member or p.is_nobody) and p.side == side]


def guest_ticked(event: Event, setup: Setup, key: str) -> Setup:
    """Bring back someone who was typed in by hand and then unticked."""
    guest = next(each for each in setup.benched if each.key == key)
    setup = replace(setup, benched=tuple(each for each in setup.benched if each is not guest))
    carriers = [each.key for each in setup.carriers]
    if guest.rides in carriers:
        setup = setup.upsert(guest)
    elif guest.rides and not seating.riders_can_lead(event):
        setup = setup.upsert(replace(guest, rides=carriers[-1]))
    else:
        setup = _in_a_blank_place(setup, replace(guest, rides=""))
    return _within_limits(event, setup)


def _in_a_blank_place(setup: Setup, guest: Person) -> Setup:
    """Someone on their own feet takes the place of a blank sheet, and whoever that carries."""
    slot = next((each for each in setup.carriers if each.is_blank and each.key != guest.key), None)
    setup = setup.upsert(guest)
    if not slot:
        return setup
    for rider in setup.people:
        if rider.rides == slot.key:
            setup = setup.upsert(replace(rider, rides=guest.key))
    return setup.without(slot.key)


def has_all_of(event: Event, setup: Setup, campaign: Campaign, side: Side) -> bool | None:
    """Whether everyone on a side is in the event. None if there is nobody on it to pick."""
    ids = {member.id for member in eligible(event, campaign, side)}
    guests = guests_on(setup, side)
    if not (ids or guests):
        return None
    is_any_out = any(each in setup.benched for each in guests)
    return not is_any_out and ids <= {person.id for person in setup.people}


def with_riders(event: Event, campaign: Campaign, member: Member) -> list[Member]:
    """A member, and all whom their sheets say that they carry."""
    everyone = eligible(event, campaign) if event.carried else []
    return [member, *(m for m in everyone if member.id in members.carriers(campaign, m))]


def with_members(event: Event, setup: Setup, campaign: Campaign, picked: Sequence[Member]) -> Setup:
    present = {person.id for person in setup.people}
    if not seating.riders_can_lead(event) and picked and setup.carriers[0].is_blank:
        picked = [*picked, *_only_vehicle(event, campaign, picked)]
    new = {member.id: member for member in picked if member.id not in present}
    typed = {person.id: person for person in setup.benched if person.id in new}
    setup = replace(setup, benched=tuple(each for each in setup.benched if each.id not in new))
    for member in sorted(new.values(), key=lambda each: each.type != event.role.sheet.type):
        person = as_member(_place_for(event, setup, campaign, member), member.id)
        if earlier := typed.get(member.id):
            person = replace(person, texts=earlier.texts, dice=earlier.dice, kept=earlier.kept)
        setup = setup.upsert(person)
    if event.carried:
        setup = seating.as_saved(setup, campaign, new)
    return _within_limits(event, setup)


def _only_vehicle(event: Event, campaign: Campaign, picked: Sequence[Member]) -> list[Member]:
    """Occupants who are picked with no vehicle are in the party's, if it has just one."""
    kind = event.role.sheet.type
    vehicles = [member for member in eligible(event, campaign, "party") if member.type == kind]
    return vehicles if len(vehicles) == 1 and all(m.type != kind for m in picked) else []


def _place_for(event: Event, setup: Setup, campaign: Campaign, member: Member) -> Person:
    """A blank place that suits them, a rider's first, with any dice typed there; or a new one."""
    can_lead = member.type == event.role.sheet.type
    is_mount = can_lead and seating.is_mount(campaign, member)
    can_ride = members.sheet_of(campaign, member).can_ride and not is_mount
    for person in sorted(setup.people, key=lambda each: not each.rides):
        if person.is_blank and (can_ride if person.rides else can_lead):
            return person
    return Person(key=setup.free_key(), rides="" if can_lead else setup.carriers[-1].key)


def with_target(event: Event, setup: Setup, campaign: Campaign, member: Member) -> Setup:
    """One member in place of whoever was there. A lone target's blow, as rolled, passes to them."""
    last = setup.people[0]
    if len(setup.people) == 1 and last.is_blank:
        return with_members(event, setup, campaign, [member])
    slot = Person(dice=last.dice if len(setup.people) == 1 else {}, key=NOBODY)
    guests = [person.key for person in setup.people if not person.is_member]
    setup = replace(unticked(event, setup, guests), people=(slot,))
    benched = tuple(each for each in setup.benched if not each.is_member)
    return with_members(event, replace(setup, benched=benched), campaign, [member])


def with_aim_of(event: Event, before: Setup, setup: Setup) -> Setup:
    """Where and how hard are the blow's, so whoever has become a target takes them up.

    A number typed for the last target, such as their armour, is theirs, and so is an aim that the
    targets did not share.
    """
    were_in = {(person.key, person.id) for person in before.people}
    for field in event.aim:
        shared, *others = {person.texts.get(field.name, "") for person in before.people}
        for person in setup.people:
            if (person.key, person.id) not in were_in:
                setup = setup.upsert(person.put(field, "" if others else shared))
    return setup


def with_guests_joined(
    event: Event, setup: Setup, newcomers: Sequence[tuple[Texts, Member]]
) -> Setup:
    """A guest is known by their name, or if they have none, by their numbers."""
    for typed, member in newcomers:
        unnamed = {name: text for name, text in typed.items() if name != NAME.name}
        for person, role, _ in setup.slots(event):
            if not person.sheet or person.id or role.sheet.type != member.type:
                continue
            name = person.sheet.get(NAME.name)
            if name == typed.get(NAME.name) if name else person.sheet == unnamed:
                setup = setup.upsert(as_member(person, member.id))
                break
    return setup


def drop_dead_and_removed(
    event: Event, setup: Setup, campaign: Campaign, sparing: Collection[str] = ()
) -> Setup:
    """`sparing` has the ids of members who stay whatever has become of them."""
    able = {member.id for member in eligible(event, campaign)}.union(sparing)
    for person in setup.people:
        if person.is_member and person.id not in able:
            setup = without(event, setup, person.key)
    return setup


def bind_to_members(event: Event, setup: Setup, campaign: Campaign) -> Setup:
    """Those whom the campaign holds use its numbers, and not the link's."""
    seen = set()
    for slot in setup.slots(event):
        person, member = slot.person, campaign.by_id.get(slot.person.id)
        if person.id in seen or (member and member.type != slot.role.sheet.type):
            setup = setup.upsert(replace(person, id="", sheet=person.sheet or {}))
        elif member:
            setup = setup.upsert(as_member(person, member.id))
        if person.id:
            seen.add(person.id)
    return setup


def only_who(setup: Setup) -> Setup:
    """Its people, without their dice or anything else that was set for them."""
    return Setup(people=tuple(map(without_the_blow, setup.people)))
