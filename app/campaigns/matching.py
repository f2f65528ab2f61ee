"""Which of a device's campaigns a link or a handout is about."""

from collections.abc import Collection, Sequence

from app.campaigns.model import Campaign


def best_campaign(
    campaigns: Sequence[Campaign], ids: Collection[str], names: Collection[str]
) -> Campaign | None:
    """The one with most of these members and hazards, by id and then by name; or else the first.

    `names` are in lower case.
    """

    def claim(each: Campaign) -> tuple[int, int]:
        held = each.by_id.keys() | {hazard.id for hazard in each.hazards}
        called = {m.name.casefold() for m in each.members}
        called |= {hazard.title.casefold() for hazard in each.hazards}
        return len(held.intersection(ids)), len(called.intersection(names))

    return max(campaigns, key=claim, default=None)
