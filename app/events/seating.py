"""Who rides whom in an event."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from app.campaigns import members
from app.campaigns.model import Campaign, Member
from app.events.address import ON
from app.events.setup import Person, Setup
from app.games.declare import Event


def riders_can_lead(event: Event) -> bool:
    return not event.carried or event.carried.sheet is event.role.sheet


def is_mount(campaign: Campaign, member: Member) -> bool:
    if members.fault_of(campaign, member):
        return False
    return members.sheet_of(campaign, member).carries(members.values_of(campaign, member))


def seated(setup: Setup, key: str, carrier: str) -> Setup:
    """Put someone on a carrier, with all whom they carry; or, with none, on their own feet."""
    for person in setup.people:
        if person.key == key or (carrier and person.rides == key):
            setup = setup.upsert(replace(person.put(ON, ""), rides=carrier))
    return setup


def as_saved(setup: Setup, campaign: Campaign, new: Collection[str]) -> Setup:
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


def _empty_seat(setup: Setup) -> Person | None:
    return next((p for p in setup.people if p.rides and p.is_blank and not p.has_typing), None)


def on_new_mount(setup: Setup, campaign: Campaign, new: Mapping[str, Member]) -> Setup:
    """After "+ Rider", a character and then a mount, the character is that rider."""
    place = _empty_seat(setup)
    bearer = campaign.by_id.get(setup.person(place.rides).id) if place else None
    mounts = [p for p in setup.carriers if p.id in new and is_mount(campaign, new[p.id])]
    if not (place and bearer and mounts) or is_mount(campaign, bearer):
        return setup
    return seated(setup.without(place.key), place.rides, mounts[0].key)


def in_empty_seat(event: Event, setup: Setup, campaign: Campaign, key: str) -> Setup | None:
    """After "+ Rider", someone who is in the event on foot takes that place, if they can."""
    place = _empty_seat(setup)
    if not place or setup.person(key).rides or not riders_can_lead(event):
        return None
    if is_mount(campaign, members.find(campaign, setup.person(key).id)):
        return None
    setup = setup.without(place.key)
    others = [person.key for person in setup.carriers if person.key != key]
    if not others or any(person.rides == key for person in setup.people):
        return None
    return seated(setup, key, others[-1] if place.rides == key else place.rides)
