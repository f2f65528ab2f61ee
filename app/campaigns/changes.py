"""Adding, editing and removing members. Each returns a new campaign, with one change to undo."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from app.calculator import sheets
from app.calculator.member import Member
from app.campaigns import members
from app.campaigns.history import record
from app.campaigns.model import Campaign, EntryPart, IdAndTime, free_name
from app.forms.fields import Field, Texts, Values, with_texts
from app.forms.kinds import NAME, SIDES, Side
from app.forms.wording import in_words
from app.games.declare import Sheet
from app.games.outcomes import Verdict
from rules.text import Refusal, listed, shortened
from rules.working import Step

BY_HAND = "by the GM's hand"
NO_RULE = Step("This is the GM's hand, not a rule of the game.")
_SIDE_IN_A_SENTENCE: dict[Side, str] = {"party": "the party", "foes": "the foes"}


def with_sheet(member: Member, texts: Texts) -> Member:
    """Return the member with these texts trimmed and written over those on their sheet."""
    tidy = {name: text.strip() for name, text in texts.items()}
    return replace(member, sheet=with_texts(member.sheet, tidy))


def with_members(campaign: Campaign, changed: Iterable[Member]) -> Campaign:
    """Return the campaign with each member in place of the one with their id, or at the end.

    Nothing is logged.
    """
    fresh = (_without_stale_acted(campaign, member) for member in changed)
    by_id = {member.id: member for member in (*campaign.members, *fresh)}
    return replace(campaign, members=tuple(by_id.values()))


def _without_stale_acted(campaign: Campaign, member: Member) -> Member:
    """Return the member with `acted` cleared, unless turns affect them both before and now.

    A turn taken alone counts only for the bout of dying or bleeding that it was taken in.
    """
    old_and_new = (campaign.by_id.get(member.id, member), member)
    is_over = member.acted and not all(
        members.turn_action_of(campaign, each) for each in old_and_new
    )
    return replace(member, acted=False) if is_over else member


def brief_list(names: Sequence[str]) -> str:
    """Join names into a phrase of at most three items, such as "Ada, Bo and 3 more"."""
    return listed(shortened(names, 3))


def joins_text(side: Side) -> str:
    """Return "joins the party" or "joins the foes"."""
    return f"joins {_SIDE_IN_A_SENTENCE[side]}"


def name_on_joining(sheet: Sheet, values: Values, side: Side, taken: Iterable[str]) -> str:
    """Return a name for a new member that is not taken: their own, or such as "Foe 1"."""
    if values[NAME]:
        return free_name(values[NAME], taken)
    return free_name("Foe" if side == "foes" else sheet.noun(values), taken, numbered=True)


def add(campaign: Campaign, stamp: IdAndTime, template: Member, ids: Sequence[str]) -> Campaign:
    """Add one copy of the template for each id, and log it. Each gets a name of their own."""
    sheet, values = members.sheet_of(campaign, template), members.values_of(campaign, template)
    template = Member(
        "",
        template.type,
        sheets.after_edit(sheet, template.sheet, {}),
        template.side,
        template.rides,
    )
    taken, added = [member.name for member in campaign.members], []
    for member_id in ids:
        if values[NAME] and len(ids) > 1:
            taken.append(free_name(values[NAME], taken, numbered=True))
        else:
            taken.append(name_on_joining(sheet, values, template.side, taken))
        added.append(replace(with_sheet(template, {NAME.name: taken[-1]}), id=member_id))
    parts = [
        EntryPart.about(member, Verdict(joins_text(member.side), sheet.describe(values)))
        for member in added
    ]
    entry = stamp.entry(f"Added {brief_list([member.name for member in added])}", parts)
    return record(campaign, with_members(campaign, added), entry)


def edit(
    campaign: Campaign,
    stamp: IdAndTime,
    member_id: str,
    texts: Texts,
    side: Side | None = None,
    rides: str | None = None,
) -> Campaign:
    """Change a member's sheet, side or carrier, and log what changed.

    Only what is given changes, so that what another tab did to the rest stays. It refuses a sheet
    that cannot be read, and riding someone whom they carry.
    """
    old = members.find(campaign, member_id)
    sheet, tidy = members.sheet_of(campaign, old), {n: text.strip() for n, text in texts.items()}
    new = replace(old, sheet=sheets.after_edit(sheet, old.sheet, tidy))
    if NAME.name in texts:
        others = [member.name for member in campaign.members if member is not old]
        name = name_on_joining(sheet, members.values_of(campaign, new), side or old.side, others)
        new = with_sheet(new, {NAME.name: name})
    new = replace(new, side=side or old.side, rides=old.rides if rides is None else rides)
    if new == old:
        return campaign
    changed = with_members(campaign, [new])
    members.values_of(changed, new)  # Refuses a sheet that cannot be read.
    if member_id in members.carrier_ids(changed, new):
        raise Refusal(f"{new.name} cannot ride someone whom they carry.")
    phrases = [
        f"{field.label} {_value_in_words(campaign, old, field)} → "
        f"{_value_in_words(changed, new, field)}"
        for name, field in sheet.fields.items()
        if (name in texts or name in new.sheet) and old.sheet.get(name) != new.sheet.get(name)
    ]
    if new.side != old.side:
        phrases.append(f"Side {SIDES[old.side]} → {SIDES[new.side]}")
    if new.rides != old.rides:
        phrases.append(f"Rides {members.find(campaign, new.rides).name if new.rides else 'nobody'}")
    part = EntryPart.about(new, Verdict("", "; ".join(phrases)))
    return record(campaign, changed, stamp.entry(f"Edited {new.name}", [part]))


def _value_in_words(campaign: Campaign, member: Member, field: Field[Any]) -> str:
    """Return a field of a member's sheet as the log words it.

    Hit points are given as the number that they come to, even where the box is blank.
    """
    is_current = field in members.sheet_of(campaign, member).current
    if is_current and not members.why_unreadable(campaign, member):
        return str(members.condition_of(campaign, member).results[field.name])
    return in_words(field, member.sheet.get(field.name, ""))


def remove(campaign: Campaign, stamp: IdAndTime, member_id: str) -> Campaign:
    """Remove a member, and log it. Anyone who rode them dismounts."""
    member = members.find(campaign, member_id)
    remaining, parts = _without_members(campaign, [member])
    return record(campaign, remaining, stamp.entry(f"Removed {member.name}", parts))


def clear_foes(campaign: Campaign, stamp: IdAndTime) -> Campaign:
    """End the fight: remove all foes, end switches such as Rage, reset the turns, and log it.

    It refuses if there are no foes.
    """
    foes = [member for member in campaign.members if member.side == "foes"]
    if not foes:
        raise Refusal("There are no foes to clear.")
    remaining, parts = _without_members(campaign, foes)
    parts = [EntryPart.about(foe, Verdict("is removed"), [NO_RULE]) for foe in foes] + parts
    for member in members.readable_members(remaining):
        values = members.values_of(remaining, member)
        if ending := [
            f for f in members.sheet_of(remaining, member).ends_with_the_fight if values[f]
        ]:
            remaining = with_members(remaining, [with_sheet(member, {f.name: "" for f in ending})])
            parts.append(
                EntryPart.about(member, Verdict("", f"{listed(f.label for f in ending)} ends"))
            )
    entry = stamp.entry(f"Cleared the foes, {BY_HAND}", parts)
    return record(campaign, remaining.with_turn(0), entry)


def _without_members(
    campaign: Campaign, leaving: Sequence[Member]
) -> tuple[Campaign, list[EntryPart]]:
    """Return the campaign without these members, and an entry part for each rider unseated."""
    names = {member.id: member.name for member in leaving}
    staying = [member for member in campaign.members if member.id not in names]
    parts = [
        EntryPart.about(m, Verdict(f"no longer rides {names[m.rides]}"))
        for m in staying
        if m.rides in names
    ]
    remaining = tuple(replace(m, rides="") if m.rides in names else m for m in staying)
    return replace(campaign, members=remaining), parts
