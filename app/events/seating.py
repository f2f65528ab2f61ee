"""Who rides whom in an event."""

from collections.abc import Collection
from dataclasses import replace

from app.calculator.link_values import CARRIER_NUMBER
from app.calculator.member import Member
from app.calculator.setup import Setup
from app.campaigns import members
from app.campaigns.model import Campaign
from app.games.declare import Event


def riders_can_go_on_foot(event: Event) -> bool:
    """Return whether riders can be in this event with no carrier, unlike a vehicle's occupants.

    It is also true of an event that has no riders.
    """
    return not event.carried or event.carried.sheet is event.role.sheet


def is_mount(campaign: Campaign, member: Member) -> bool:
    """Return whether a member's sheet says that others are likely to ride them."""
    if members.why_unreadable(campaign, member):
        return False
    return members.sheet_of(campaign, member).carries(members.values_of(campaign, member))


def seat(setup: Setup, key: str, carrier_key: str) -> Setup:
    """Put a person and their riders on a carrier, or the person on foot if it is blank."""
    for person in setup.people:
        if person.key == key or (carrier_key and person.rides == key):
            setup = setup.upsert(replace(person.put(CARRIER_NUMBER, ""), rides=carrier_key))
    return setup


def seat_as_usual(setup: Setup, campaign: Campaign, new_ids: Collection[str]) -> Setup:
    """Seat those just added on their usual carriers, and their usual riders on them."""
    keys = {person.id: person.key for person in setup.people}
    for member_id, key in keys.items():
        chain = [c for c in members.carrier_ids(campaign, campaign.by_id[member_id]) if c in keys]
        if chain and (member_id in new_ids or chain[-1] in new_ids):
            carrier = setup.person(keys[chain[-1]])
            if (carrier_key := carrier.rides or carrier.key) != key:
                setup = seat(setup, key, carrier_key)
    return setup
