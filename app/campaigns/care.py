"""What happens to members between events: Hurt, Heal, treatments, turns and rests."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from app.calculator import sheets
from app.calculator.campaign_like import units_of
from app.calculator.member import Member
from app.campaigns import members
from app.campaigns.changes import BY_HAND, NO_RULE, edit, with_members, with_sheet
from app.campaigns.history import record
from app.campaigns.model import Campaign, EntryPart, IdAndTime
from app.forms.fields import Field, Texts, Values
from app.forms.reading import Reading, plain_setting, read_fields
from app.games import load_game
from app.games.declare import CareAction, SheetChange
from app.games.outcomes import Severity, Verdict
from rules.dice import Dice
from rules.text import Refusal
from rules.working import Step


class Amount(NamedTuple):
    """How much to hurt or heal by."""

    number: int
    rolled: str = ""
    """The dice and their faces, if it was rolled."""


def rolled_amount(dice: Dice, random: Random) -> Amount:
    """Roll the dice for an amount to hurt or heal by. A plain number is used as it is."""
    if not dice.number:
        return Amount(dice.flat)
    faces = dice.throw(random)
    number = max(0, dice.total(faces) + dice.flat)
    shown = dice.without_flat().written(faces) if len(faces) <= 20 else str(dice.total(faces))
    return Amount(number, f"{dice} rolled {shown}, for {number:,}")


def read_hurt_fields(campaign: Campaign, member: Member, texts: Texts) -> Reading:
    """Read the extra fields that Hurt and Heal ask for, such as a hit location.

    The values returned also include the member's sheet and the table's settings.
    """
    own = members.values_of(campaign, member)
    settings = tuple(load_game(campaign.game).settings.values())
    with_units = Values(units_of(campaign), own.by_field)
    base = read_fields(settings, campaign.settings, with_units).values
    return read_fields(members.sheet_of(campaign, member).hurt_fields, texts, base)


def _marked_as_by_hand(change: SheetChange, rolled: str = "") -> SheetChange:
    """Return the change with a note in its working that the GM made it, and not a rule.

    `rolled` describes any dice that were rolled, and opens both the verdict and the working.
    """
    working = [*([Step(f"{rolled}.")] if rolled else []), *change.working, NO_RULE]
    verdict = change.verdict.with_lead(rolled)
    return SheetChange(change.sheet, verdict, working)


def hurt(
    campaign: Campaign, stamp: IdAndTime, member_id: str, asked: Texts, amount: Amount
) -> Campaign:
    """Deal an amount of damage to a member, and log it. `asked` has Hurt's extra fields."""
    member = members.find(campaign, member_id)
    values = read_hurt_fields(campaign, member, asked).values
    change = members.sheet_of(campaign, member).hurt(values, amount.number)
    title = f"Hurt for {amount.number:,}, {BY_HAND}"
    return _record_sheet_changes(
        campaign, stamp, title, [(member, _marked_as_by_hand(change, amount.rolled))]
    )


def _healing_changes(
    campaign: Campaign, member: Member, asked: Texts, amount: Amount
) -> list[tuple[Member, SheetChange]]:
    """Return the member and what healing would do to them as a list of one, or [] if nothing."""
    values = read_hurt_fields(campaign, member, asked).values
    change = members.sheet_of(campaign, member).heal(values, amount.number)
    return [(member, _marked_as_by_hand(change, amount.rolled))] if change else []


def heal(
    campaign: Campaign, stamp: IdAndTime, member_id: str, asked: Texts, amount: Amount
) -> Campaign:
    """Heal a member by an amount, and log it. Refuse if they are dead or have nothing to heal."""
    member = members.find(campaign, member_id)
    if not (changes := _healing_changes(campaign, member, asked, amount)):
        is_dead = members.condition_of(campaign, member).verdict.severity == Severity.DEAD
        raise Refusal(f"{member.name} {'is dead' if is_dead else 'has nothing to heal'}.")
    return _record_sheet_changes(campaign, stamp, f"Heal by {amount.number:,}, {BY_HAND}", changes)


def set_current(
    campaign: Campaign, stamp: IdAndTime, member_id: str, field: Field[Any], text: str
) -> Campaign:
    """Set a value that changes in play, such as a member's current hit points, and log it.

    Unlike Edit, this counts as play, so the game's rules decide what follows from it.
    """
    member, texts = members.find(campaign, member_id), {field.name: text.strip()}
    sheet = members.sheet_of(campaign, member)
    typed = replace(member, sheet=sheets.after_edit(sheet, member.sheet, texts))
    change = sheet.set_to(members.values_of(campaign, member), members.values_of(campaign, typed))
    if not change:
        return edit(campaign, stamp, member_id, texts)
    title = f"{field.label} {members.condition_of(campaign, typed).results[field.name]}, {BY_HAND}"
    return _record_sheet_changes(campaign, stamp, title, [(typed, _marked_as_by_hand(change))])


def set_switch(
    campaign: Campaign, stamp: IdAndTime, member_id: str, field: Field[Any], text: str
) -> Campaign:
    """Turn one of a member's switches, such as Rage, on or off, and log it."""
    member, text = members.find(campaign, member_id), plain_setting(field, text)
    if text == plain_setting(field, member.sheet.get(field.name, "")):
        return campaign
    now = members.condition_of(campaign, with_sheet(member, {field.name: text})).verdict
    change = SheetChange({field.name: text}, Verdict("", now.without_a_name))
    title = f"{member.name}'s {field.label} {'begins' if text else 'ends'}"
    return _record_sheet_changes(campaign, stamp, title, [(member, change)])


def _texts_after_rest(campaign: Campaign, member: Member) -> Texts:
    """Return the texts that a rest writes to a member's sheet. A machine gets none."""
    sheet = members.sheet_of(campaign, member)
    if sheet.rested:
        return sheet.rested(members.values_of(campaign, member))
    return {field.name: "" for field in sheet.harm}


def heal_party(campaign: Campaign, stamp: IdAndTime, amount: Amount) -> Campaign:
    """Heal each living party member but machines by an amount, as one logged change.

    It refuses if nobody has anything to heal.
    """
    changes = []
    for member in members.living_members(campaign, "party"):
        with suppress(Refusal):  # Such as for a limb that is lost for good.
            changes += (
                _healing_changes(campaign, member, {}, amount)
                if _texts_after_rest(campaign, member)
                else []
            )
    if not changes:
        raise Refusal("Nobody in the party has anything to heal.")
    return _record_sheet_changes(
        campaign, stamp, f"The party heals by {amount.number:,}, {BY_HAND}", changes
    )


def rest(campaign: Campaign, stamp: IdAndTime) -> Campaign:
    """Rest the party's living members, reset the count of turns, and log it.

    It refuses if no sheet would change and no turn has been counted.
    """
    rested = Verdict("is rested", severity=Severity.SAFE)
    changes = [
        (member, SheetChange(texts, rested, [NO_RULE]))
        for member in members.living_members(campaign, "party")
        if with_sheet(member, texts := _texts_after_rest(campaign, member)) != member
    ]
    if not changes and not campaign.turn:
        raise Refusal("Nobody in the party needs a rest.")
    return _record_sheet_changes(
        campaign, stamp, f"The party rests, {BY_HAND}", changes, new_turn=0
    )


def due_next_turn(campaign: Campaign) -> list[tuple[Member, CareAction]]:
    """List each member whom the next turn will affect, with what it will do to them."""
    waiting = (member for member in members.readable_members(campaign) if not member.acted)
    return [
        (member, turn) for member in waiting if (turn := members.turn_action_of(campaign, member))
    ]


def next_turn(campaign: Campaign, stamp: IdAndTime, rolls: Mapping[str, int]) -> Campaign:
    """Advance the campaign by one turn, applying effects such as bleeding, and log it.

    `rolls` has the die roll, by member id, for each member whose turn needs one.
    """
    changes = [
        (member, turn.perform(rolls.get(member.id, 0))) for member, turn in due_next_turn(campaign)
    ]
    number = campaign.turn + 1
    return _record_sheet_changes(campaign, stamp, f"Turn {number}", changes, new_turn=number)


def actions_for(campaign: Campaign, member: Member) -> list[CareAction]:
    """List the care that a member can be given now, including taking their turn alone."""
    sheet = members.sheet_of(campaign, member)
    actions = list(sheet.care(members.values_of(campaign, member)))
    if turn := members.turn_action_of(campaign, member):
        actions.append(turn._replace(help="Once more this turn") if member.acted else turn)
    return actions


def find_action(campaign: Campaign, member: Member, action_name: str) -> CareAction:
    """Return the member's care action with this name, and refuse if it no longer applies."""
    for action in actions_for(campaign, member):
        if action.name == action_name:
            return action
    raise Refusal("That no longer applies.")


def give_care(
    campaign: Campaign, stamp: IdAndTime, member_id: str, action_name: str, roll: int
) -> Campaign:
    """Perform the named care action on a member, and log it.

    `roll` is the die roll that it takes, if any. If the action is their turn, Next turn skips them.
    """
    member = members.find(campaign, member_id)
    action, turn = (
        find_action(campaign, member, action_name),
        members.turn_action_of(campaign, member),
    )
    if turn and turn.name == action_name:
        member = replace(member, acted=True)
    change = action.perform(roll)
    if action.by_hand:
        return _record_sheet_changes(
            campaign, stamp, f"{action.label}, {BY_HAND}", [(member, _marked_as_by_hand(change))]
        )
    return _record_sheet_changes(campaign, stamp, action.label, [(member, change)])


def _record_sheet_changes(
    campaign: Campaign,
    stamp: IdAndTime,
    title: str,
    changes: Sequence[tuple[Member, SheetChange]],
    new_turn: int | None = None,
) -> Campaign:
    """Write changes to members' sheets, and log them as one entry with this title.

    It refuses a change that leaves a sheet unreadable. `new_turn` also sets the count of turns.
    """
    parts = [
        EntryPart.about(member, change.verdict, [*change.working]) for member, change in changes
    ]
    changed = with_members(campaign, [with_sheet(member, each.sheet) for member, each in changes])
    for member, _ in changes:
        if fault := members.why_unreadable(changed, changed.by_id[member.id]):
            raise Refusal(f"{member.name}'s sheet cannot hold that. {fault}")
    if new_turn is not None:
        changed = changed.with_turn(new_turn)
    return record(campaign, changed, stamp.entry(title, parts))
