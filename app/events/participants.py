"""Who is in an event.

A member has at most one row, and adding or removing one does not drop others unasked.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from app.calculator.member import Member
from app.calculator.setup import MAX_PEOPLE, NOBODY, PROVISIONAL, NumberedPerson, Person, Setup
from app.campaigns import members
from app.campaigns.model import Campaign
from app.events import seating
from app.forms.fields import Texts, with_texts
from app.forms.kinds import NAME, Side
from app.games.declare import Event
from rules.text import Refusal


def with_the_unsaved(campaign: Campaign, setup: Setup) -> Campaign:
    """Return the campaign as this event sees it, with those who are only typed in as members."""
    everyone = {**campaign.by_id, **setup.unsaved_by_id}
    return replace(campaign, members=tuple(everyone.values())) if setup.unsaved else campaign


def blank_setup(event: Event) -> Setup:
    """Return an empty setup, with one blank person if the event needs someone."""
    return _with_placeholder_if_needed(event, Setup())


def _with_placeholder_if_needed(event: Event, setup: Setup) -> Setup:
    """Add a blank person to a setup that has nobody, if its event needs someone."""
    if setup.people or not event.needs_someone:
        return setup
    return setup.assign_unsaved(Person(key=NOBODY), event.role.sheet.type, {})


def _check_limits(setup: Setup) -> Setup:
    """Return the setup, but refuse if it has too many carriers or too many riders."""
    carriers = len(setup.carriers)
    if max(carriers, len(setup.people) - carriers) > MAX_PEOPLE:
        raise Refusal(f"One event takes at most {MAX_PEOPLE} people.")
    return setup


def eligible_members(event: Event, campaign: Campaign, side: Side | None = None) -> list[Member]:
    """List the living members whose type of sheet fits one of this event's roles."""
    types = {role.sheet.type for role in event.roles}
    return [member for member in members.living_members(campaign, side) if member.type in types]


def pickable_members(
    event: Event, setup: Setup, campaign: Campaign, side: Side | None = None
) -> list[Member]:
    """List everyone who can be ticked: eligible members, and then those only typed in.

    The latter are listed whatever their sheets say, since those can still be changed.
    """
    others = {*campaign.by_id, setup.placeholder and setup.placeholder.id}
    unsaved = (m for m in setup.unsaved if m.id not in others and side in (None, m.side))
    return [*eligible_members(event, campaign, side), *unsaved]


def possible_recipients(numbered: NumberedPerson, setup: Setup, campaign: Campaign) -> list[Member]:
    """List the members who could take this person's result: of the right type, and not in it.

    The member who has this place now is included.
    """
    taken = {each.id for each in setup.people if each.key != numbered.person.key}
    return [m for m in campaign.members if m.type == numbered.role.sheet.type and m.id not in taken]


def waits_for_a_pick(event: Event, setup: Setup, campaign: Campaign) -> bool:
    """Return whether nobody is in the event yet, though there are members to tick.

    With no members to tick, the screen shows a blank sheet and does not wait.
    """
    main_type = event.role.sheet.type
    return setup.is_empty and any(
        member.type == main_type for member in eligible_members(event, campaign)
    )


def add_unsaved(
    event: Event, setup: Setup, campaign: Campaign, texts: Texts, *, carried: bool
) -> Setup:
    """Add an unsaved member. A rider starts on the last mount, or else the last carrier.

    With `carried`, the event must have a `carried` role and the setup must have a carrier.
    """
    if carried:
        assert event.carried
        carriers = sorted(
            setup.carriers,
            key=lambda each: seating.is_mount(campaign, setup.member(each, campaign)),
        )
        rider = Person(key=setup.free_key(), rides=carriers[-1].key)
        return _check_limits(setup.assign_unsaved(rider, event.carried.sheet.type, texts))
    added = setup.assign_unsaved(Person(key=setup.free_key()), event.role.sheet.type, texts)
    if setup.placeholder and waits_for_a_pick(event, setup, campaign):
        return remove(event, added, setup.placeholder.id)
    return _check_limits(added)


def change_seat(event: Event, setup: Setup, key: str, carrier_key: str) -> Setup:
    """Seat a person on a carrier, or on foot if it is blank. Refuse if that passes a limit."""
    return _check_limits(seating.seat(setup, key, carrier_key))


def _without_person(event: Event, setup: Setup, leaving: Person) -> Setup:
    """Return the setup without one person. Whoever they carried stays in.

    Riders go on foot, and a vehicle's occupants move to another vehicle or to a blank one.
    """
    riders = [person for person in setup.people if person.rides == leaving.key]
    carrier = ""
    if riders and not seating.riders_can_go_on_foot(event):
        # Occupants need a vehicle: another that is here, or else a blank one.
        others = [person.key for person in setup.carriers if person.key != leaving.key]
        empty = [each for each in others if all(person.rides != each for person in setup.people)]
        choices = others if leaving in setup.blanks else empty
        carrier = choices[0] if choices else setup.free_key()
        if not choices:
            setup = setup.assign_unsaved(Person(key=carrier), event.role.sheet.type, {})
    for rider in riders:
        setup = seating.seat(setup, rider.key, carrier)
    return _check_limits(_with_placeholder_if_needed(event, setup.without_person(leaving.key)))


def remove(event: Event, setup: Setup, member_id: str) -> Setup:
    """Take someone out, with all that was typed for them."""
    for person in setup.people:
        if person.id == member_id:
            setup = _without_person(event, setup, person)
    others = tuple(each for each in setup.unticked if each.id != member_id)
    return replace(setup.without_unsaved(member_id), unticked=others)


def untick(event: Event, setup: Setup, ids: Collection[str]) -> Setup:
    """Take people out, and keep what was typed for them."""
    leaving, by_key = [p for p in setup.people if p.id in ids], {p.key: p for p in setup.people}
    for person in setup.people:
        # The unsaved remember their seats, as members do.
        carrier = by_key[person.rides].id if person.rides else ""
        if (member := setup.unsaved_by_id.get(person.id)) and (person.id in ids or carrier in ids):
            setup = setup.with_unsaved(replace(member, rides=carrier))
    for person in sorted(leaving, key=lambda each: not each.rides):
        if person == setup.placeholder:
            setup = remove(event, setup, person.id)
            continue
        setup = _without_person(event, setup, person)
        if person.has_typing:
            setup = replace(setup, unticked=(*setup.unticked, person))
    return setup


def has_all_of(event: Event, setup: Setup, campaign: Campaign, side: Side) -> bool | None:
    """Return whether everyone on a side is in the event, or None if it has nobody to pick."""
    ids = {member.id for member in pickable_members(event, setup, campaign, side)}
    return ids <= {person.id for person in setup.people} if ids else None


def member_and_riders(event: Event, campaign: Campaign, member: Member) -> list[Member]:
    """List a member and, if the event has riders, all the eligible members whom they carry."""
    everyone = eligible_members(event, campaign) if event.carried else []
    return [member, *(m for m in everyone if member.id in members.carrier_ids(campaign, m))]


def add_members(event: Event, setup: Setup, campaign: Campaign, picked: Sequence[Member]) -> Setup:
    """Return the setup with these members in it, filling blank places first.

    They take their usual seats, and get back what was typed for them before they were unticked. It
    refuses if the event cannot take so many.
    """
    present, blanks = {person.id for person in setup.people}, setup.blanks
    waited = waits_for_a_pick(event, setup, campaign) or event.one_at_a_time
    if not seating.riders_can_go_on_foot(event) and picked and setup.carriers[0] in blanks:
        picked = [*picked, *_only_vehicle(event, campaign, picked)]
    new = {member.id: member for member in picked if member.id not in present}
    typed = {person.id: person for person in setup.unticked if person.id in new}
    setup = replace(
        setup,
        unticked=tuple(each for each in setup.unticked if each.id not in new),
        # A link's copy of a saved member does not come back with them.
        unsaved=tuple(m for m in setup.unsaved if not (m.id in new and m.id in campaign.by_id)),
    )
    for member in sorted(new.values(), key=lambda each: each.type != event.role.sheet.type):
        # A member with a blank sheet gets a new place, or they would be mistaken for the blank one.
        free = [each for each in setup.people if each in blanks and member.sheet]
        person = _place_for(event, setup, campaign, member, free)
        if earlier := typed.get(member.id):
            person = replace(person, texts=earlier.texts, dice=earlier.dice)
        setup = setup.assign_member(person, member.id)
    if waited and setup.placeholder and setup.carriers[1:]:
        setup = remove(event, setup, setup.placeholder.id)
    if event.carried:
        setup = seating.seat_as_usual(setup, with_the_unsaved(campaign, setup), new)
    return _check_limits(setup)


def _only_vehicle(event: Event, campaign: Campaign, picked: Sequence[Member]) -> list[Member]:
    """Return a list of the party's one vehicle, for occupants who were picked without any.

    It is empty if a vehicle was picked, or if the party has none or several.
    """
    kind = event.role.sheet.type
    vehicles = [
        member for member in eligible_members(event, campaign, "party") if member.type == kind
    ]
    return vehicles if len(vehicles) == 1 and all(m.type != kind for m in picked) else []


def _place_for(
    event: Event, setup: Setup, campaign: Campaign, member: Member, blanks: Sequence[Person]
) -> Person:
    """Return the place that a member takes in the event: a blank one that suits, or a new one.

    A rider's blank place is tried first. A blank place keeps any dice that were typed there.
    """
    fits_main_role = member.type == event.role.sheet.type
    is_mount = fits_main_role and seating.is_mount(campaign, member)
    can_ride = members.sheet_of(campaign, member).can_ride and not is_mount
    for person in sorted(blanks, key=lambda each: not each.rides):
        suits_them = can_ride if person.rides else fits_main_role
        if suits_them:
            return person
    return Person(key=setup.free_key(), rides="" if fits_main_role else setup.carriers[-1].key)


def change_target(event: Event, setup: Setup, campaign: Campaign, member: Member) -> Setup:
    """Return the setup with this member in place of everyone who was in it.

    If there was only one target, the dice that were rolled for them pass to the new one.
    """
    last, *others = setup.people
    if others or last not in setup.blanks:
        setup = replace(untick(event, setup, [each.id for each in setup.people]), unticked=())
        setup = setup.upsert(replace(setup.people[0], dice={} if others else last.dice))
    return add_members(event, setup, campaign, [member])


def with_aim_of(event: Event, before: Setup, setup: Setup) -> Setup:
    """Return the setup with the old targets' aim, such as a hit location, given to new targets.

    Where and how hard belong to the blow. A number typed for the last target, such as their armour,
    does not pass on, and nor does an aim that the targets did not share.
    """
    were_in = {person.id for person in before.people}
    for field in event.aim:
        shared, *others = {person.texts.get(field.name, "") for person in before.people}
        for person in setup.people:
            if person.id not in were_in:
                setup = setup.upsert(person.put(field, "" if others else shared))
    return setup


def with_those_who_joined(setup: Setup, newcomers: Sequence[tuple[Member, Member]]) -> Setup:
    """Replace typed-in people in a setup with the members that they have since become.

    Each newcomer is a pair: as typed, and as saved. They are matched by name, or else by numbers.
    """

    def known_by(member: Member) -> tuple[str, object]:
        return member.type, member.sheet.get(NAME.name) or member.sheet

    for typed, saved in newcomers:
        unnamed = replace(typed, sheet=with_texts(typed.sheet, {NAME.name: ""}))
        for person in setup.people:
            member = setup.unsaved_by_id.get(person.id)
            is_typed_in = member and member.sheet and member.id.startswith(PROVISIONAL)
            if member and is_typed_in and known_by(member) in (known_by(typed), known_by(unnamed)):
                setup = setup.assign_member(person, saved.id)
                break
    return setup


def drop_dead_and_removed(
    event: Event, setup: Setup, campaign: Campaign, sparing: Collection[str] = ()
) -> Setup:
    """Return the setup without members who are dead, unreadable or no longer in the campaign.

    `sparing` has the ids of members who stay though they are dead.
    """
    staying = {member.id for member in eligible_members(event, campaign)}
    staying |= setup.unsaved_by_id.keys() | (campaign.by_id.keys() & sparing)
    for person in setup.people:
        if person.id not in staying:
            setup = remove(event, setup, person.id)
    return setup


def with_saved_numbers(setup: Setup, campaign: Campaign) -> Setup:
    """Return the setup without a link's copies of saved members, so their own numbers are used."""
    return replace(setup, unsaved=tuple(m for m in setup.unsaved if m.id not in campaign.by_id))


def with_unticked_of(typed: Setup, linked: Setup, campaign: Campaign) -> Setup:
    """Return the `linked` setup, plus the unsaved people who were unticked in `typed`.

    An entry's link has only those who were in the event, so the others would be lost. Saved members
    use the campaign's numbers.
    """
    setup, others = with_saved_numbers(linked, campaign), {p.id for p in typed.people}
    for member in with_saved_numbers(typed, campaign).unsaved:
        if member.id not in others:
            setup = setup.with_unsaved(replace(member, id=setup.free_id(), rides=""))
    return setup


def people_only(setup: Setup) -> Setup:
    """Return a setup with only these people: no event fields, no dice and nothing for one blow."""
    people = tuple(person.without_the_blow() for person in setup.people)
    return Setup(people=people, unsaved=setup.unsaved)
