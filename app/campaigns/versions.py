"""Which of two copies changed a part: a sheet, wounds, a hazard, its secret, or the rules.

Each copy of a campaign counts its steps, and each part keeps the last count that it has seen from
each copy: a version vector. No clock is used.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, TypeVar

from app.campaigns import members
from app.campaigns.model import (
    MAX_RESULTS,
    Campaign,
    Hazard,
    HazardSwap,
    LogStep,
    Member,
    MemberSwap,
    Version,
)
from app.forms.fields import Texts
from app.forms.kinds import SECRET
from app.forms.wording import differences
from app.games import load_game

Item = TypeVar("Item", Member, Hazard)
SHEET, WOUNDS, HAZARD, ITS_SECRET = "sheet", "wounds", "hazard", "secret"
Changed = Literal["mine", "theirs", "both", "not known"]
_COPY_ID_LENGTH = 5
_MAX_ALIASES = 8


def _has_seen(version: Version, other: Version) -> bool:
    """Every change that the other's value came from."""
    return all(abs(version.get(copy, 0)) >= count for copy, count in other.items())


def agreed(mine: Version, theirs: Version) -> Version:
    """Of a part that ends with their value, and so has seen all that either had.

    A change that they have not seen is counted below 0. The value no longer comes from it, so
    their next change is still the only one since the two agreed.
    """
    unseen = {c: -abs(n) for c, n in mine.items() if abs(n) > abs(theirs.get(c, 0))}
    return {**theirs, **unseen}


def changed_here(campaign: Campaign, *seen: Version) -> Version:
    """Of a part that the campaign's next step changes, having seen these."""
    copies = {campaign.copy, *(copy for each in seen for copy in each)}
    version = {copy: max(abs(each.get(copy, 0)) for each in seen) for copy in sorted(copies)}
    return {**version, campaign.copy: max(campaign.counter, version[campaign.copy]) + 1}


def of_equals(mine: Version, theirs: Version) -> Version:
    """Of a part that is the same in both copies."""
    return agreed(theirs, mine) if _has_seen(mine, theirs) else agreed(mine, theirs)


def who_changed(
    mine: Version,
    theirs: Version,
    *,
    has_mine: bool = True,
    has_theirs: bool = True,
    is_known: bool = True,
) -> Changed:
    """For a part whose two values differ. One with no version and no value was never set.

    `is_known` is whether the two were already known to be the same member or hazard.
    """
    if not (theirs or has_theirs):
        return "mine"
    if not (mine or has_mine):
        return "theirs"
    if not is_known or mine.keys().isdisjoint(theirs):
        return "not known"
    is_mine, is_theirs = _has_seen(mine, theirs), _has_seen(theirs, mine)
    return "both" if is_mine == is_theirs else "mine" if is_mine else "theirs"


def with_results(member: Member, *results: str) -> Member:
    return replace(member, results=tuple(dict.fromkeys((*member.results, *results)))[-MAX_RESULTS:])


def ids_of(item: Member | Hazard) -> tuple[str, ...]:
    return item.id, *item.aliases


def known(ours: Sequence[Item], incoming: Sequence[Item]) -> dict[str, Item]:
    """By the id of each of theirs, the one of ours that is the same. Its own id counts first."""
    free, found = {each.id: each for each in ours}, {}
    for theirs in incoming:
        if theirs.id in free:
            found[theirs.id] = free.pop(theirs.id)
    by_alias = {alias: each.id for each in free.values() for alias in ids_of(each)}
    for theirs in incoming:
        own = next((by_alias[e] for e in ids_of(theirs) if by_alias.get(e) in free), None)
        if own and theirs.id not in found:
            found[theirs.id] = free.pop(own)
    return found


def matched(ours: Item, theirs: Item, others: Iterable[Item]) -> Item:
    """Remember that the two are the same. An id that one of the others answers to stays theirs."""
    taken = {each for other in others if other.id != ours.id for each in ids_of(other)}
    ids = (each for each in dict.fromkeys((*ours.aliases, *ids_of(theirs))) if each not in taken)
    return replace(ours, aliases=tuple(each for each in ids if each != ours.id)[:_MAX_ALIASES])


def changed_parts(campaign: Campaign, old: Item | None, new: Item) -> list[str]:
    """With no `old`, the parts that are set."""
    if isinstance(new, Hazard):
        was, now = ({**each.texts, "event": each.event} if each else {} for each in (old, new))
        secrets = [texts.pop(SECRET.name, "") for texts in (was, now)]
        found = {HAZARD: was != now, ITS_SECRET: secrets[0] != secrets[1]}
    elif sheet := load_game(campaign.game).sheets.get(new.type):
        texts: list[Texts] = [members.edited(sheet, m.sheet if m else {}, {}) for m in (old, new)]
        is_moved = not old or (old.side, old.rides) != (new.side, new.rides)
        found = {
            SHEET: is_moved or any(differences(sheet.own, *texts)),
            WOUNDS: any(differences(sheet.harm, *texts)),
        }
    else:
        return []
    return [part for part, has_changed in found.items() if has_changed]


def _each(campaign: Campaign, change: Callable[[Any, Any], Any], old: Campaign) -> Campaign:
    """With `change` of each member and hazard that is not the very one that `old` has."""

    def changed(items: tuple[Item, ...], before: tuple[Item, ...]) -> tuple[Item, ...]:
        was = {each.id: each for each in before}
        return tuple(e if was.get(e.id) is e else change(was.get(e.id), e) for e in items)

    return replace(
        campaign,
        members=changed(campaign.members, old.members),
        hazards=changed(campaign.hazards, old.hazards),
    )


def identified(campaign: Campaign, new_id: Callable[[], str]) -> Campaign:
    """One that is new, migrated or imported takes an id, and stamps what no copy has stamped."""
    if campaign.copy:
        return campaign
    ties = replace(campaign.ties, table=campaign.ties.table or new_id())
    campaign = replace(campaign, copy=new_id()[:_COPY_ID_LENGTH], ties=ties)
    before = replace(
        campaign, members=(), hazards=(), settings=campaign.settings if ties.rules else {}
    )
    return stamped(before, campaign)


def stamped(old: Campaign, new: Campaign, *, is_merge: bool = False) -> Campaign:
    """The one place where a change is stamped. A merge has given some parts their versions."""
    if not old.copy:
        return new

    def stamp(was: Item | None, item: Item) -> Item:
        if was and not is_merge:
            item = replace(item, versions=was.versions, aliases=was.aliases)
        versions, before = dict(item.versions), was.versions if was else {}
        for part in changed_parts(old, was, item):
            if versions.get(part, {}) == before.get(part, {}):
                versions[part] = changed_here(old, before.get(part, {}))
        return replace(item, versions={part: each for part, each in versions.items() if each})

    ties = new.ties
    if new.settings != old.settings and ties.rules == old.ties.rules:
        ties = replace(ties, rules=changed_here(old, ties.rules))
    return replace(_each(new, stamp, old), ties=ties, counter=old.counter + 1)


def before_merging(campaign: Campaign, step: LogStep) -> Campaign:
    """For Undo this: with the versions that an older merge gave put back, where they still hold."""
    swaps: list[MemberSwap | HazardSwap] = [*step.members, *step.hazards]
    by_id = {swap.after.id: swap for swap in swaps if swap.after}

    def restore(_: object, item: Item) -> Item:
        if not ((swap := by_id.get(item.id)) and swap.before and swap.after):
            return item
        was, given = swap.before.versions, swap.after.versions
        back = {p: was.get(p, {}) if v == given.get(p) else v for p, v in item.versions.items()}
        return replace(item, versions=back)

    ties = step.ties[0] if step.ties[1] == campaign.ties else campaign.ties
    return replace(_each(campaign, restore, Campaign("", campaign.game)), ties=ties)


def _restamped(one: Mapping[str, Version], other: Mapping[str, Version]) -> set[str]:
    return {part for part in (*one, *other) if one.get(part) != other.get(part)}


def replayed(old: Campaign, new: Campaign, step: LogStep, *, forward: bool) -> Campaign:
    """Undoing or redoing a merge puts back the versions that it changed. Any other is a change."""
    if len(step.ties) != 2:
        return stamped(old, new)
    swaps: list[MemberSwap | HazardSwap] = [*step.members, *step.hazards]
    changed = {
        swap.before.id: _restamped(swap.before.versions, swap.after.versions)
        for swap in swaps
        if swap.before and swap.after
    }

    def restore(was: Item | None, item: Item) -> Item:
        if not was:
            return item
        touched = changed.get(item.id, set())
        kept = {part: each for part, each in was.versions.items() if part not in touched}
        back = {part: each for part, each in item.versions.items() if part in touched}
        return replace(item, versions=kept | back)

    ties = step.ties[forward] if step.ties[0] != step.ties[1] else old.ties
    return replace(_each(new, restore, old), ties=ties)
