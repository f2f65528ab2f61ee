"""Moving an old step to the end of the log, where it can be undone like any other.

Every step from there on is done again in the new order and recorded afresh, so each still holds
exactly what it changed.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from app.campaigns import steps
from app.campaigns.model import Campaign, LogStep, Member
from app.campaigns.steps import Item, Moment
from app.forms.fields import with_texts


def reordered(
    moments: Sequence[Moment], staying: Sequence[int], going: Sequence[int]
) -> list[LogStep]:
    """The steps that stay, then those that go. They end in the campaign that the moments do."""
    member_ranks = _ranks([moments[-1].after.members, *(m.before.members for m in moments[::-1])])
    hazard_ranks = _ranks([moments[-1].after.hazards, *(m.before.hazards for m in moments[::-1])])
    campaign = moments[0].before
    may_overwrite = list[int]()
    log = []
    for index in (*staying, *going):
        step = moments[index].step
        changed = replace(
            campaign,
            members=_members_after(step, campaign, member_ranks),
            turn=campaign.turn + step.turns,
        )
        if step.settings or step.hazards:
            # Where two steps set one text, the one that really came later still has the last word.
            later = [moments[each] for each in may_overwrite if each > index]
            changed = _with_settings_and_hazards(changed, [moments[index], *later], hazard_ranks)
            may_overwrite.append(index)
        again = replace(steps.step_between(campaign, changed, step.entry), unknown=step.unknown)
        log.append(step if again == step else again)
        campaign = changed
    return log


def _members_after(
    step: LogStep, campaign: Campaign, ranks: Mapping[str, int]
) -> tuple[Member, ...]:
    if not step.members:
        return campaign.members
    by_id = {each.id: each for each in campaign.members}
    for swap in step.members:
        if swap.after:
            by_id[swap.after.id] = swap.after
        elif swap.before:
            by_id.pop(swap.before.id, None)
    gone = {swap.before.id for swap in step.members if swap.before and not swap.after}
    return _in_order(by_id, [each.id for each in campaign.members if each.id not in gone], ranks)


def _with_settings_and_hazards(
    campaign: Campaign, moments: Iterable[Moment], ranks: Mapping[str, int]
) -> Campaign:
    settings = campaign.settings
    hazards = {each.id: each for each in campaign.hazards}
    for before, step, after in moments:
        settings = with_texts(settings, steps.changed_texts(before.settings, after.settings))
        hazards = steps.with_hazards_of(step, hazards)
    placed = [each.id for each in campaign.hazards if each.id in hazards]
    return replace(campaign, settings=settings, hazards=_in_order(hazards, placed, ranks))


def _ranks(newest_first: Iterable[Sequence[Item]]) -> dict[str, int]:
    """A place in one list for everything that any of these lists holds, by id."""
    order, known = list[str](), set[str]()
    for items in newest_first:
        for at, item in enumerate(items):
            if item.id not in known:
                order.insert(order.index(items[at - 1].id) + 1 if at else 0, item.id)
                known.add(item.id)
    return {each: rank for rank, each in enumerate(order)}


def _in_order(
    by_id: Mapping[str, Item], placed: Sequence[str], ranks: Mapping[str, int]
) -> tuple[Item, ...]:
    """Those that are placed keep their order. Each other follows the last that ranks before it."""
    order = list(placed)
    for new in sorted(by_id.keys() - set(placed), key=ranks.__getitem__):
        after = (at for at, each in enumerate(order, 1) if ranks[each] < ranks[new])
        order.insert(max(after, default=0), new)
    return tuple(by_id[each] for each in order)
