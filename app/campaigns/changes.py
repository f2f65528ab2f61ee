"""Things done to a campaign's members. Each gives the new campaign, with one step to undo."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from app.campaigns import members
from app.campaigns.history import record
from app.campaigns.model import Campaign, Member, Part, Stamp, free_name
from app.forms.fields import Texts, Values, with_texts
from app.forms.kinds import NAME, SIDES, Side
from app.forms.reading import plain_setting, read_text
from app.games import load_game
from app.games.declare import CareAction, Change, Sheet
from app.games.outcomes import Severity, Verdict
from rules.text import Refusal, listed, shortened
from rules.units import Units
from rules.working import Step

BY_HAND = "by the GM's hand"
_NO_RULE = Step("This is the GM's hand, not a rule of the game.")
_CALLED: dict[Side, str] = {"party": "the party", "foes": "the foes"}


def with_sheet(member: Member, texts: Texts) -> Member:
    tidy = {name: text.strip() for name, text in texts.items()}
    return replace(member, sheet=with_texts(member.sheet, tidy))


def with_members(campaign: Campaign, changed: Iterable[Member]) -> Campaign:
    """Each replaces the member with its id, or joins at the end."""
    by_id = {member.id: member for member in (*campaign.members, *changed)}
    return replace(campaign, members=tuple(by_id.values()))


def with_settings(campaign: Campaign, texts: Texts) -> Campaign:
    """Save what the campaign remembers. It is no step, and a refused text changes nothing."""
    fields = load_game(campaign.game).settings
    for name, text in texts.items():
        if (state := read_text(fields[name], text, Units())).refused:
            raise Refusal(f"Not saved. {fields[name].label}: {state.note}")
    plain = {name: plain_setting(fields[name], text) for name, text in texts.items()}
    settings = with_texts(campaign.settings, plain)
    return campaign if settings == campaign.settings else replace(campaign, settings=settings)


def few(names: Sequence[str]) -> str:
    return listed(shortened(names, 3))


def joins(side: Side) -> str:
    return f"joins {_CALLED[side]}"


def name_on_joining(sheet: Sheet, values: Values, side: Side, taken: Iterable[str]) -> str:
    if values[NAME]:
        return free_name(values[NAME], taken)
    return free_name("Foe" if side == "foes" else sheet.noun(values), taken, numbered=True)


def add(campaign: Campaign, stamp: Stamp, model: Member, ids: Sequence[str]) -> Campaign:
    """Add one member for each id, all like the model. No two members share a name."""
    sheet, values = members.sheet_of(campaign, model), members.values_of(campaign, model)
    taken, added = [member.name for member in campaign.members], []
    for each in ids:
        if values[NAME] and len(ids) > 1:
            taken.append(free_name(values[NAME], taken, numbered=True))
        else:
            taken.append(name_on_joining(sheet, values, model.side, taken))
        added.append(replace(with_sheet(model, {NAME.name: taken[-1]}), id=each))
    parts = [Part(member.name, joins(member.side), sheet.describe(values)) for member in added]
    entry = stamp.entry(f"Added {few([member.name for member in added])}", parts)
    return record(campaign, with_members(campaign, added), entry)


def edit(
    campaign: Campaign,
    stamp: Stamp,
    member_id: str,
    texts: Texts,
    side: Side | None,
    rides: str | None,
) -> Campaign:
    """Change only what is given, so that what another tab did to the rest stays."""
    old = members.find(campaign, member_id)
    sheet, new = members.sheet_of(campaign, old), with_sheet(old, texts)
    if not members.fault_of(campaign, old):
        follows = sheet.corrected(
            members.values_of(campaign, old), members.values_of(campaign, new)
        )
        new = with_sheet(new, {**follows, **texts})
    if NAME.name in texts:
        others = [member.name for member in campaign.members if member is not old]
        name = name_on_joining(sheet, members.values_of(campaign, new), side or old.side, others)
        new = with_sheet(new, {NAME.name: name})
    new = replace(new, side=side or old.side, rides=old.rides if rides is None else rides)
    if new == old:
        return campaign
    changed = with_members(campaign, [new])
    if member_id in members.carriers(changed, new):
        raise Refusal(f"{new.name} cannot ride someone whom they carry.")
    said = [
        f"{field.label} {old.sheet.get(name, 'blank')} → {new.sheet.get(name, 'blank')}"
        for name, field in sheet.fields.items()
        if (name in texts or name in new.sheet) and old.sheet.get(name) != new.sheet.get(name)
    ]
    if new.side != old.side:
        said.append(f"Side {SIDES[old.side]} → {SIDES[new.side]}")
    if new.rides != old.rides:
        said.append(f"Rides {members.find(campaign, new.rides).name if new.rides else 'nobody'}")
    part = Part(new.name, detail="; ".join(said))
    return record(campaign, changed, stamp.entry(f"Edited {new.name}", [part]))


def remove(campaign: Campaign, stamp: Stamp, member_id: str) -> Campaign:
    member = members.find(campaign, member_id)
    left, parts = _without(campaign, [member])
    return record(campaign, left, stamp.entry(f"Removed {member.name}", parts))


def clear_foes(campaign: Campaign, stamp: Stamp) -> Campaign:
    foes = [member for member in campaign.members if member.side == "foes"]
    if not foes:
        raise Refusal("There are no foes to clear.")
    left, parts = _without(campaign, foes)
    parts = [Part.of(foe.name, Verdict("is removed"), [_NO_RULE]) for foe in foes] + parts
    entry = stamp.entry(f"Cleared the foes, {BY_HAND}", parts)
    return record(campaign, replace(left, turn=0), entry)


def _without(campaign: Campaign, leaving: Sequence[Member]) -> tuple[Campaign, list[Part]]:
    names = {member.id: member.name for member in leaving}
    staying = [member for member in campaign.members if member.id not in names]
    parts = [Part(m.name, f"no longer rides {names[m.rides]}") for m in staying if m.rides in names]
    left = tuple(replace(m, rides="") if m.rides in names else m for m in staying)
    return replace(campaign, members=left), parts


def _healed(sheet: Sheet) -> Texts:
    return {field.name: "" for field in sheet.harm}


def rest(campaign: Campaign, stamp: Stamp) -> Campaign:
    """Rest the living of the party, and start the count of turns again."""
    changes = []
    for member in members.living(campaign, "party"):
        sheet, values = members.sheet_of(campaign, member), members.values_of(campaign, member)
        texts = sheet.rested(values) if sheet.rested else _healed(sheet)
        if with_sheet(member, texts) != member:
            changes.append((member, Change(texts, Verdict("is rested"), [_NO_RULE])))
    if not changes and not campaign.turn:
        raise Refusal("Nobody in the party needs a rest.")
    return _changed(campaign, stamp, f"The party rests, {BY_HAND}", changes, 0)


def next_turn(
    campaign: Campaign, stamp: Stamp, roll_for: Callable[[Member, CareAction], int]
) -> Campaign:
    due = [(member, turn_of(campaign, member)) for member in members.readable(campaign)]
    changes = [(member, turn.perform(roll_for(member, turn))) for member, turn in due if turn]
    return _changed(campaign, stamp, f"Turn {campaign.turn + 1}", changes, campaign.turn + 1)


def turn_of(campaign: Campaign, member: Member) -> CareAction | None:
    turn = members.sheet_of(campaign, member).turn
    return turn(members.values_of(campaign, member)) if turn else None


def care_for(campaign: Campaign, member: Member) -> list[CareAction]:
    sheet, values = members.sheet_of(campaign, member), members.values_of(campaign, member)
    offers = list(sheet.care(values))
    if turn := turn_of(campaign, member):
        offers.append(turn)
    if with_sheet(member, _healed(sheet)) != member:
        healed = Change(_healed(sheet), Verdict("is healed fully", severity=Severity.SAFE))
        offers.append(CareAction("", "Heal fully", lambda _: healed, by_hand=True))
    return offers


def give_care(
    campaign: Campaign, stamp: Stamp, member: Member, offer: CareAction, number: int
) -> Campaign:
    change, title = offer.perform(number), offer.label
    if offer.by_hand:
        change, title = change._replace(working=[*change.working, _NO_RULE]), f"{title}, {BY_HAND}"
    return _changed(campaign, stamp, title, [(member, change)], campaign.turn)


def _changed(
    campaign: Campaign,
    stamp: Stamp,
    title: str,
    changes: Sequence[tuple[Member, Change]],
    turn: int,
) -> Campaign:
    parts = [Part.of(m.name, change.verdict, change.working, m.side) for m, change in changes]
    changed = with_members(campaign, [with_sheet(member, each.sheet) for member, each in changes])
    return record(campaign, replace(changed, turn=turn), stamp.entry(title, parts))
