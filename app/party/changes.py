"""Things done to the party. Each gives the new Saved, with one step in its history."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

from app.forms.kinds import MAX_NAME, NAME
from app.games.declare import Change, Offer, Sheet
from app.party.format import Entry, Member, Part, Saved, read_member, sheet_of
from app.party.history import record
from rules.text import Refusal
from rules.working import Step


class Stamp(NamedTuple):
    """What a log entry needs from the world outside."""

    id: str
    time: str

    def entry(self, title: str, parts: Iterable[Part] = (), link: str = "") -> Entry:
        return Entry(id=self.id, time=self.time, title=title, link=link, parts=list(parts))


def part(name: str, summary: str, working: Iterable[Step] = ()) -> Part:
    steps = [[step.text, *(ruling.name for ruling in step.rulings)] for step in working]
    return Part(name=name, summary=summary, working=steps)


def name_of(member: Member) -> str:
    return read_member(member).label


def sheet_for(member: Member) -> Sheet:
    return sheet_of(member["game"], member["type"])


def find(saved: Saved, member_id: str) -> Member:
    for member in saved["party"]:
        if member["id"] == member_id:
            return member
    raise Refusal("They are no longer in the party.")


def free_name(party: Iterable[Member], stem: str, first: int = 1) -> str:
    taken = {member["sheet"][NAME.name] for member in party}
    names = (f"{stem[: MAX_NAME - 4]} {number}" for number in count(first))
    return next(name for name in names if name not in taken)


def with_sheet(member: Member, texts: Mapping[str, str]) -> Member:
    sheet = {name: text.strip() for name, text in {**member["sheet"], **texts}.items()}
    return {**member, "sheet": {name: text for name, text in sheet.items() if text}}


def with_members(party: list[Member], members: Iterable[Member]) -> list[Member]:
    """Each replaces the member with its id, or joins at the end."""
    return list({member["id"]: member for member in (*party, *members)}.values())


def add(saved: Saved, stamp: Stamp, member: Member) -> Saved:
    described = part(name_of(member), sheet_for(member).describe(read_member(member)))
    entry = stamp.entry(f"Added {name_of(member)}", [described])
    return record(saved, [*saved["party"], member], [entry])


def edit(
    saved: Saved, stamp: Stamp, member_id: str, texts: Mapping[str, str], rides: str | None
) -> Saved:
    """Change only the given fields, so that what another tab did to the others stays."""
    old = find(saved, member_id)
    new = with_sheet(old, texts)
    new["rides"] = old["rides"] if rides is None else rides
    if new == old:
        return saved
    fields = sheet_for(old).form.fields
    working = [
        Step(f"{fields[name].label}: {old['sheet'].get(name, 'blank')} → {text or 'blank'}.")
        for name, text in texts.items()
    ]
    if new["rides"] != old["rides"]:
        working.append(Step(f"Carried by {name_of(find(saved, rides)) if rides else 'nobody'}."))
    entry = stamp.entry(f"Edited {name_of(new)}", [part(name_of(new), "changed by hand", working)])
    return record(saved, with_members(saved["party"], [new]), [entry])


def duplicate(saved: Saved, stamp: Stamp, member_id: str, new_id: str) -> Saved:
    original = find(saved, member_id)
    stem = name_of(original).rstrip("0123456789").strip() or name_of(original)
    copy = with_sheet(original, {NAME.name: free_name(saved["party"], stem, 2)})
    return add(saved, stamp, {**copy, "id": new_id})


def remove(saved: Saved, stamp: Stamp, member_id: str) -> Saved:
    entry = stamp.entry(f"Removed {name_of(find(saved, member_id))}")
    party: list[Member] = [
        {**member, "rides": ""} if member["rides"] == member_id else member
        for member in saved["party"]
        if member["id"] != member_id
    ]
    return record(saved, party, [entry])


def next_turn(saved: Saved, stamp: Stamp, only: str = "") -> Saved:
    members = [find(saved, only)] if only else saved["party"]
    turns = [(member, sheet_for(member).turn) for member in members]
    changes = [
        (each, change) for each, turn in turns if turn and (change := turn(read_member(each)))
    ]
    if not changes:
        raise Refusal("Nobody is bleeding.")
    return _changed(
        saved, stamp, f"{name_of(members[0])}'s turn" if only else "Everyone's turn", changes
    )


def offer_key(offer: Offer) -> str:
    return f"{offer.about}:{offer.label}"


def find_offer(member: Member, key: str) -> Offer:
    for offer in sheet_for(member).offers(read_member(member)):
        if offer_key(offer) == key:
            return offer
    raise Refusal("That no longer applies.")


def take_offer(saved: Saved, stamp: Stamp, member_id: str, key: str, roll: int) -> Saved:
    member = find(saved, member_id)
    offer = find_offer(member, key)
    return _changed(saved, stamp, offer.label, [(member, offer.perform(roll))])


def _changed(saved: Saved, stamp: Stamp, title: str, changes: list[tuple[Member, Change]]) -> Saved:
    parts = [part(name_of(member), change.summary, change.working) for member, change in changes]
    members = [with_sheet(member, change.sheet) for member, change in changes]
    return record(saved, with_members(saved["party"], members), [stamp.entry(title, parts)])
