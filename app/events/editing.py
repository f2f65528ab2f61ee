"""The edits that typing and taps make to an event.

Each edit takes the phase and the answer that was on screen, and returns the new phase.
"""

from dataclasses import replace
from random import Random
from typing import Any

from app.calculator import rolling, sheets
from app.calculator.answer import PersonAnswer
from app.calculator.link_values import (
    CARRIER_NUMBER,
    person_field,
    read_seat,
    scene_fields,
    with_setting,
    without_settings,
)
from app.calculator.member import Member
from app.calculator.setup import Setup, unsaved_member
from app.campaigns import members
from app.campaigns.model import Hazard
from app.events import hazards, participants, seating
from app.events.campaign_answer import CampaignAnswer
from app.events.phases import Applied, Editing, Phase, Received
from app.forms.fields import Field, Texts
from app.forms.kinds import SIDE, TITLE, Side
from app.games import load_game
from app.games.declare import Event, Sheet


def find_field(answer: CampaignAnswer, name: str) -> tuple[Field[Any], PersonAnswer | None] | None:
    """Return the field with this name in the form and whose it is, or None if there is none.

    For a field of the scene, the person is None.
    """
    if field := scene_fields(answer.event, answer.campaign).get(name):
        return field, None
    if target := person_field(answer.event, name):
        field = (
            CARRIER_NUMBER
            if target.name == CARRIER_NUMBER.name
            else target.role.fields.get(target.name)
        )
        for each in answer.people:
            if field and each.prefix == target.role.prefix(target.number):
                return field, each
    return None


def type_in(phase: Phase, answer: CampaignAnswer, texts: Texts) -> Phase:
    """Return the phase with typed texts put into their fields.

    `texts` are by their names in the form. A setting among them holds for this event alone.
    """
    found = [(*each, text) for name, text in texts.items() if (each := find_field(answer, name))]
    earlier = phase.before_typing_in(tuple(texts))
    # The box of someone who has just died must not vanish while it is typed in.
    rolling_for = [who.person.id for field, who, _ in found if who and field in who.role.dice]
    phase = phase.ready_to_edit(answer, rolling_for)
    start = earlier or phase.setup
    event, settings = answer.event, load_game(answer.campaign.game).settings
    setup, hazard = phase.setup, phase.hazard
    if any(field.roll for field, _, _ in found):
        setup = rolling.without_set_aside(answer, setup)
    for field, whose, text in found:
        if whose and field.name in whose.role.lasting_fields:
            basis = start if len(found) == 1 else setup
            # A saved member's sheet is changed in their editor.
            if member := basis.unsaved_by_id.get(whose.person.id):
                setup = setup.with_unsaved(
                    _with_field_edited(whose.role.sheet, member, field, text)
                )
                setup = setup.following_the_sheet(whose.person.key, field.name)
        elif whose:
            setup = _with_person_field(setup, whose, field, text)
        elif field.name in settings:
            setup = with_setting(setup, answer.campaign, field, text)
        elif event.weapon_damage and field is event.shown[0] and TITLE.name in setup.texts:
            # Other damage means another weapon, so the saved one is no longer in use.
            setup, hazard = hazards.without_hazard(event, setup).put(field, text), None
        else:
            setup = setup.put(field, text)
    return replace(phase, setup=setup, hazard=hazard, typing_in=tuple(texts), before_typing=start)


def _with_field_edited(sheet: Sheet, member: Member, field: Field[Any], text: str) -> Member:
    """Return an unsaved member with one field of their sheet edited, and what follows from it."""
    texts = sheets.after_edit(sheet, member.sheet, {field.name: text})
    if field is SIDE:
        texts |= sheet.on_taking_side(text)
    return replace(unsaved_member(member.id, member.type, texts), rides=member.rides)


def _with_person_field(setup: Setup, whose: PersonAnswer, field: Field[Any], text: str) -> Setup:
    """Return the setup with a text in one of a person's fields for this blow, or their seat."""
    # If this target has died, or was one of a whole side, the aim typed goes to the next target.
    person = next((each for each in setup.people if each.key == whose.person.key), setup.people[0])
    if field is CARRIER_NUMBER:
        carriers = [each.key for each in setup.carriers]
        if seat := read_seat(text, len(carriers)).value:
            return seating.seat(setup, person.key, carriers[seat - 1])
    return setup.upsert(person.put(field, text))


def roll(phase: Phase, answer: CampaignAnswer, next_blow: CampaignAnswer, random: Random) -> Phase:
    """Return the phase with its blank dice rolled."""
    editable, keys = phase.ready_to_edit(answer), phase.keys_to_roll(answer, next_blow)
    return replace(editable, setup=rolling.roll(answer, editable.setup, keys, random))


def roll_again(phase: Phase, answer: CampaignAnswer, random: Random) -> Phase:
    """Return the phase with the app's rolls made afresh and blanks rolled. Typed dice stay."""
    phase = phase.ready_to_edit(answer)
    keys = rolling.keys_waiting(answer) | rolling.keys_rolled_for(answer)
    setup = rolling.without_rolled(phase.setup)
    return replace(phase, setup=rolling.roll(answer, setup, keys, random))


def toggle_member(phase: Phase, answer: CampaignAnswer, member_id: str) -> Phase:
    """Put a member in the event, or take them out."""
    event, campaign, phase = answer.event, answer.campaign, phase.ready_to_edit(answer)
    setup = phase.setup
    member = campaign.by_id.get(member_id) or members.find(
        participants.with_the_unsaved(campaign, setup), member_id
    )
    # After Apply the dead are still shown ticked, and a tap on one must not put them back in.
    is_shown = any(person.id == member_id for person in answer.setup.people)
    is_dead = is_shown and member not in participants.pickable_members(event, setup, campaign)
    was_in = is_dead or any(person.id == member_id for person in setup.people)
    if was_in and event.one_at_a_time and len(setup.people) == 1:
        return phase  # They stay, so that hitting the same target again takes the same taps.
    if was_in:
        setup = participants.untick(event, setup, [member_id])
    elif event.one_at_a_time:
        setup = participants.change_target(event, setup, campaign, member)
    else:
        riders = participants.member_and_riders(event, campaign, member)
        setup = participants.add_members(event, setup, campaign, riders)
    return _with_new_people(event, phase, setup)


def _with_new_people(event: Event, phase: Phase, setup: Setup) -> Phase:
    """Return the phase with a setup whose people have changed. New targets take over the aim."""
    return replace(phase, setup=participants.with_aim_of(event, phase.setup, setup))


def toggle_side(phase: Phase, answer: CampaignAnswer, side_name: str) -> Phase:
    """Put a whole side in the event, or take it out if it is all in."""
    event, campaign, phase = answer.event, answer.campaign, phase.ready_to_edit(answer)
    side: Side = "foes" if side_name == "foes" else "party"
    setup, picked = phase.setup, participants.pickable_members(event, phase.setup, campaign, side)
    ids = {member.id for member in picked}
    if participants.has_all_of(event, setup, campaign, side):
        return _with_new_people(event, phase, participants.untick(event, setup, ids))
    if event.one_at_a_time and not setup.is_empty:
        setup = participants.untick(event, setup, {person.id for person in setup.people} - ids)
    return _with_new_people(event, phase, participants.add_members(event, setup, campaign, picked))


def add_someone(phase: Phase, answer: CampaignAnswer, side: str = "", *, carried: bool) -> Phase:
    """Return the phase, ready to edit, with a new unsaved person in the event.

    They are a rider or an occupant if `carried`, and start with a new foe's sheet if `side` is
    "foes". In an event that takes one target at a time, they replace whoever was there.
    """
    event, phase = answer.event, phase.ready_to_edit(answer)
    texts = {**event.role.sheet.new_foe, SIDE.name: side} if side == "foes" else {}
    setup = participants.add_unsaved(event, phase.setup, answer.campaign, texts, carried=carried)
    if event.one_at_a_time:
        setup = participants.untick(event, setup, [person.id for person in setup.people[:-1]])
    return _with_new_people(event, phase, setup)


def remove_person(phase: Phase, answer: CampaignAnswer, member_id: str) -> Phase:
    """Take someone out of the event with all that was typed for them, so it can be put back."""
    phase = phase.ready_to_edit(answer)
    setup = participants.remove(answer.event, phase.setup, member_id)
    return _with_new_people(answer.event, replace(phase, put_back=phase.setup), setup)


def change_seat(phase: Phase, answer: CampaignAnswer, key: str, carrier_key: str) -> Phase:
    """Seat the person with `key` on a carrier, or on their own feet if `carrier_key` is blank."""
    phase = phase.ready_to_edit(answer)
    present = {"", *(person.key for person in phase.setup.people)}
    if not {key, carrier_key} <= present:
        return phase  # One of them died in the result that was on screen.
    return replace(
        phase, setup=participants.change_seat(answer.event, phase.setup, key, carrier_key)
    )


def on_a_blank_sheet(phase: Phase, answer: CampaignAnswer) -> Phase:
    """Replace everyone in the event with a blank sheet, keeping the event's fields and dice."""
    phase, blank = phase.ready_to_edit(answer), participants.blank_setup(answer.event)
    return replace(phase, setup=replace(blank, texts=phase.setup.texts, dice=phase.setup.dice))


def clear(phase: Phase, answer: CampaignAnswer) -> Phase:
    """Return a blank phase, which remembers the old setup so that it can be put back.

    A player's result cannot be put back, since without its id it could be applied twice.
    """
    before = None if isinstance(phase, Received) else phase.ready_to_edit(answer).setup
    return Editing(participants.blank_setup(answer.event), put_back=before)


def put_back(phase: Phase, answer: CampaignAnswer) -> Phase:
    """Restore the setup from before Clear or Remove, without anyone who has died or left."""
    event, campaign = answer.event, answer.campaign
    if isinstance(phase, Applied) or not phase.put_back:
        return phase
    setup = participants.drop_dead_and_removed(event, phase.put_back, campaign)
    return replace(
        phase,
        setup=setup,
        hazard=hazards.matching_saved_hazard(event, setup, campaign),
        put_back=None,
    )


def use_hazard(phase: Phase, answer: CampaignAnswer, hazard: Hazard) -> Phase:
    """Fill the event's fields from a hazard, keeping its people."""
    event, campaign, setup = answer.event, answer.campaign, phase.ready_to_edit(answer).setup
    if not phase.hazard or phase.hazard.id != hazard.id:
        # What the app rolled was for another hazard. Real dice may have been typed ahead.
        setup = hazards.without_hazard(event, setup)
    setup = hazards.with_hazard(event, setup, hazard, campaign)
    return Editing(hazards.with_saved_vehicle(event, setup, campaign), hazard=hazard)


def after_saving_hazard(phase: Phase, answer: CampaignAnswer, hazard: Hazard) -> Phase:
    """Return the phase using the hazard that was just saved from it, with its dice kept.

    A received or applied result is returned as it is, and so is the phase of another event.
    """
    if not isinstance(phase, Editing) or hazard.event != answer.event.id:
        return phase
    return use_hazard(replace(phase, hazard=hazard), answer, hazard)


def leave_hazard(phase: Phase, answer: CampaignAnswer) -> Phase:
    """Stop using the hazard: clear its fields, its vehicle and the dice that the app rolled."""
    return Editing(hazards.without_hazard(answer.event, phase.ready_to_edit(answer).setup))


def with_table_settings(phase: Phase, answer: CampaignAnswer) -> Phase:
    """Drop the settings that a link or a hazard brought, so that the campaign's are used."""
    phase = phase.ready_to_edit(answer)
    return replace(phase, setup=without_settings(phase.setup, answer.campaign))


def with_link_numbers(phase: Phase, answer: CampaignAnswer) -> Phase:
    """Return the phase with its people's numbers as the link gave them, not the campaign's."""
    event, campaign, linked = answer.event, answer.campaign, phase.as_linked or phase.setup
    setup = participants.drop_dead_and_removed(event, linked, campaign, campaign.by_id)
    return Editing(setup, hazard=phase.hazard)


def with_party_numbers(phase: Phase, answer: CampaignAnswer) -> Phase:
    """Return the phase with its members' numbers as the campaign has them, not the link's."""
    setup = participants.with_saved_numbers(phase.setup, answer.campaign)
    return Editing(setup, hazard=phase.hazard)
