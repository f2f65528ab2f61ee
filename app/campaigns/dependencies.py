"""Which later steps must be undone along with an old one.

A step goes along if it used what a step that goes had changed, or if it is in the way: with it
kept, undoing or redoing the others would pass a limit or give two things one name.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from app.campaigns import members, steps
from app.campaigns.hazard_names import full_name
from app.campaigns.model import MAX_MEMBERS, Hazard, LogStep
from app.campaigns.steps import Moment

MAX_HAZARDS = 200

Fact = tuple[str, str]
"""Something that a step can change or use: what kind of thing, and whose."""

_ANYONE = ("anyone", "")
_TURN = ("turn", "")


def split(moments: Sequence[Moment]) -> tuple[list[int], list[int]]:
    """The indexes of the first step and those that go with it, and of those that stay."""
    going, staying = list[int](), list[int]()
    changed = set[Fact]()
    # What the undo will leave, and then what each redo will, as far as the steps seen so far go.
    member_counts = [len(moments[0].before.members)]
    hazard_sets = [{each.id: each for each in moments[0].before.hazards}]
    for index, moment in enumerate(moments):
        step, after = moment.step, moment.after
        joined = len(after.members) - len(moment.before.members)
        hazards_if_kept = (
            [steps.with_hazards_of(step, each) for each in hazard_sets]
            if step.hazards
            else hazard_sets
        )
        if (
            not going
            or not changed.isdisjoint(_used(moment))
            or (joined > 0 and max(member_counts) + joined > MAX_MEMBERS)
            or (step.hazards and any(map(_is_in_the_way, hazard_sets, hazards_if_kept)))
        ):
            going.append(index)
            changed.update(_changed(moment))
            if joined:
                member_counts.append(len(after.members))
            if step.hazards:
                hazard_sets.append({each.id: each for each in after.hazards})
        else:
            staying.append(index)
            hazard_sets = hazards_if_kept
            if joined:
                member_counts = [count + joined for count in member_counts]
    return going, staying


def _changed(moment: Moment) -> Iterator[Fact]:
    step = moment.step
    yield from (("member", member_id) for member_id in _swapped_members(step))
    yield from (("name", name) for name in _names_taken_or_freed(step))
    for member_id in _moved(step):
        yield "seat", member_id
        yield from (("load", carrier) for carrier in _carriers(moment, member_id))
    for swap in step.hazards:
        if not steps.is_edit(swap):
            yield from (("hazard", each.id) for each in (swap.before, swap.after) if each)
    if step.members:
        yield _ANYONE
    if step.turns:
        yield _TURN


def _used(moment: Moment) -> Iterator[Fact]:
    step = moment.step
    if step.turns:
        yield _TURN
    if step.turns > 0:
        yield _ANYONE
    for member_id in {*_swapped_members(step), *_named(moment)}:
        yield "member", member_id
        if step.entry.link:  # In an event, it matters whom they carry.
            yield "load", member_id
    yield from (("name", name) for name in _names_taken_or_freed(step))
    for member_id in _moved(step):
        yield "load", member_id
        yield from (("seat", carrier) for carrier in _carriers(moment, member_id))
    for swap in step.hazards:
        yield from (("hazard", each.id) for each in (swap.before, swap.after) if each)


def _swapped_members(step: LogStep) -> set[str]:
    return {each.id for swap in step.members for each in (swap.before, swap.after) if each}


def _named(moment: Moment) -> Iterator[str]:
    """The ids of those whom an entry speaks of, even if it left them unhurt."""
    parts = moment.step.entry.parts
    yield from (part.member for part in parts if part.member)
    if names := {part.name for part in parts if part.name and not part.member}:
        yield from (each.id for each in moment.before.members if each.name in names)


def _names_taken_or_freed(step: LogStep) -> Iterator[str]:
    for swap in step.members:
        before = {swap.before.name.casefold()} if swap.before else set()
        after = {swap.after.name.casefold()} if swap.after else set()
        yield from before ^ after


def _moved(step: LogStep) -> Iterator[str]:
    """The ids of those who joined, left, mounted or got off."""
    for swap in step.members:
        if not (swap.before and swap.after and swap.before.rides == swap.after.rides):
            yield from {each.id for each in (swap.before, swap.after) if each}


def _carriers(moment: Moment, member_id: str) -> Iterator[str]:
    for campaign in (moment.before, moment.after):
        if member := campaign.by_id.get(member_id):
            yield from members.carriers(campaign, member)


def _is_in_the_way(without: Mapping[str, Hazard], with_it: Mapping[str, Hazard]) -> bool:
    too_many = len(with_it) > max(MAX_HAZARDS, len(without))
    return too_many or bool(_twins(with_it.values()) - _twins(without.values()))


def _twins(hazards: Iterable[Hazard]) -> set[tuple[str, ...]]:
    """Each title that an event has twice in one place."""
    return {title for title, count in Counter(map(full_name, hazards)).items() if count > 1}
