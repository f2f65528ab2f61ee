"""Which of a device's campaigns a link or a handout is about."""

from collections.abc import Collection, Sequence

from app.campaigns.model import Campaign, Hazard, Member
from app.campaigns.versions import ids_of


def held_by(campaign: Campaign) -> set[str]:
    """Every id that its members and hazards answer to."""
    items: tuple[Member | Hazard, ...] = (*campaign.members, *campaign.hazards)
    return {each for item in items for each in ids_of(item)}


def best_campaign(
    campaigns: Sequence[Campaign], ids: Collection[str], names: Collection[str]
) -> Campaign | None:
    """The one with most of these members and hazards, by id and then by name; or else the first.

    `names` are in lower case.
    """

    def claim(each: Campaign) -> tuple[int, int]:
        called = {m.name.casefold() for m in each.members}
        called |= {hazard.title.casefold() for hazard in each.hazards}
        return len(held_by(each).intersection(ids)), len(called.intersection(names))

    return max(campaigns, key=claim, default=None)
