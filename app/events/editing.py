"""What typing and taps make of an event's stage. Each is given the answer that was on screen."""

from dataclasses import replace
from random import Random
from typing import Any

from app.campaigns import members
from app.campaigns.model import Hazard, Member
from app.events import casting, hazards, rolling, seating
from app.events.answer import Answer, PersonAnswer
from app.events.parameters import (
    ON,
    read_seat,
    scene_fields,
    target_of,
    with_setting,
    without_settings,
)
from app.events.setup import Setup, unsaved_member
from app.events.stages import Applied, Editing, Received, Stage
from app.forms.fields import Field, Texts
from app.forms.kinds import SIDE, TITLE, Side
from app.games import load_game
from app.games.declare import Event, Sheet


def find_field(answer: Answer, name: str) -> tuple[Field[Any], PersonAnswer | None] | None:
    """The field that a name in the form stands for, and whose it is."""
    if field := scene_fields(answer.event, answer.campaign).get(name):
        return field, None
    if target := target_of(answer.event, name):
        field = ON if target.name == ON.name else target.role.fields.get(target.name)
        for each in answer.people:
            if field and each.prefix == target.role.prefix(target.number):
                return field, each
    return None


def typed(stage: Stage, answer: Answer, texts: Texts) -> Stage:
    """`texts` are by their names in the form. A setting among them is for this event alone."""
    found = [(*each, text) for name, text in texts.items() if (each := find_field(answer, name))]
    earlier = stage.before_typing_in(tuple(texts))
    # The box of someone who has just died must not vanish while it is typed in.
    rolling_for = [who.person.id for field, who, _ in found if who and field in who.role.dice]
    stage = stage.begun(answer, rolling_for)
    start = earlier or stage.setup
    event, settings = answer.event, load_game(answer.campaign.game).settings
    setup, hazard = stage.setup, stage.hazard
    for field, whose, text in found:
        if whose and field.name in whose.role.lasting:
            basis = start if len(found) == 1 else setup
            # A saved member's sheet is changed in their editor.
            if member := basis.unsaved_by_id.get(whose.person.id):
                setup = setup.with_unsaved(_edited(whose.role.sheet, member, field, text))
        elif whose:
            setup = _typed_for(setup, whose, field, text)
        elif field.name in settings:
            setup = with_setting(setup, answer.campaign, field, text)
        elif event.weapon_damage and field is event.shown[0] and TITLE.name in setup.texts:
            setup, hazard = hazards.left(event, setup).put(field, text), None  # Another weapon.
        else:
            setup = setup.put(field, text)
    return replace(stage, setup=setup, hazard=hazard, typing_in=tuple(texts), before_typing=start)


def _edited(sheet: Sheet, member: Member, field: Field[Any], text: str) -> Member:
    texts = members.edited(sheet, member.sheet, {field.name: text})
    if field is SIDE:
        texts |= sheet.on_taking_side(text)
    return replace(unsaved_member(member.id, member.type, texts), rides=member.rides)


def _typed_for(setup: Setup, whose: PersonAnswer, field: Field[Any], text: str) -> Setup:
    # Where and how hard pass from a target who has died, or from a side, to the next.
    person = next((each for each in setup.people if each.key == whose.person.key), setup.people[0])
    if field is ON:
        carriers = [each.key for each in setup.carriers]
        if seat := read_seat(text, len(carriers)).value:
            return seating.seated(setup, person.key, carriers[seat - 1])
    return setup.upsert(person.put(field, text))


def rolled(stage: Stage, answer: Answer, next_blow: Answer, random: Random) -> Stage:
    """Fill the blank dice."""
    begun, keys = stage.begun(answer), stage.to_roll(answer, next_blow)
    return replace(begun, setup=rolling.roll(answer, begun.setup, keys, random))


def rolled_again(stage: Stage, answer: Answer, random: Random) -> Stage:
    stage, keys = stage.begun(answer), rolling.waiting(answer) | rolling.rolled_for(answer)
    setup = rolling.without_rolled(stage.setup)
    return replace(stage, setup=rolling.roll(answer, setup, keys, random))


def ticked(stage: Stage, answer: Answer, member_id: str) -> Stage:
    """Put a member in the event, or take them out."""
    event, campaign, stage = answer.event, answer.campaign, stage.begun(answer)
    setup = stage.setup
    member = campaign.by_id.get(member_id) or members.find(setup.over(campaign), member_id)
    # After Apply the dead are still shown ticked, and a tap on one must not put them back in.
    is_shown = any(person.id == member_id for person in answer.setup.people)
    is_dead = is_shown and member not in casting.pickable(event, setup, campaign)
    was_in = is_dead or any(person.id == member_id for person in setup.people)
    if was_in and event.one_at_a_time and len(setup.people) == 1:
        return stage  # Weapon, target, Roll, Apply: the same four taps for the same target.
    if was_in:
        setup = casting.unticked(event, setup, [member_id])
    elif event.one_at_a_time:
        setup = casting.with_target(event, setup, campaign, member)
    else:
        riders = casting.with_riders(event, campaign, member)
        setup = casting.with_members(event, setup, campaign, riders)
    return _recast(event, stage, setup)


def _recast(event: Event, stage: Stage, setup: Setup) -> Stage:
    return replace(stage, setup=casting.with_aim_of(event, stage.setup, setup))


def side_ticked(stage: Stage, answer: Answer, named: str) -> Stage:
    """Put a whole side in the event, or take it out if it is all in."""
    event, campaign, stage = answer.event, answer.campaign, stage.begun(answer)
    side: Side = "foes" if named == "foes" else "party"
    setup, picked = stage.setup, casting.pickable(event, stage.setup, campaign, side)
    ids = {member.id for member in picked}
    if casting.has_all_of(event, setup, campaign, side):
        return _recast(event, stage, casting.unticked(event, setup, ids))
    if event.one_at_a_time and not setup.is_empty:
        setup = casting.unticked(event, setup, {person.id for person in setup.people} - ids)
    return _recast(event, stage, casting.with_members(event, setup, campaign, picked))


def someone_added(stage: Stage, answer: Answer, side: str = "", *, carried: bool) -> Stage:
    event, stage = answer.event, stage.begun(answer)
    texts = {**event.role.sheet.new_foe, SIDE.name: side} if side == "foes" else {}
    setup = casting.with_someone(event, stage.setup, answer.campaign, texts, carried=carried)
    if event.one_at_a_time:
        setup = casting.unticked(event, setup, [person.id for person in setup.people[:-1]])
    return _recast(event, stage, setup)


def removed(stage: Stage, answer: Answer, member_id: str) -> Stage:
    stage = stage.begun(answer)
    setup = casting.removed(answer.event, stage.setup, member_id)
    return _recast(answer.event, replace(stage, put_back=stage.setup), setup)


def seated(stage: Stage, answer: Answer, key: str, carrier: str) -> Stage:
    stage = stage.begun(answer)
    present = {"", *(person.key for person in stage.setup.people)}
    if not {key, carrier} <= present:
        return stage  # One of them died in the result that was on screen.
    return replace(stage, setup=casting.reseated(answer.event, stage.setup, key, carrier))


def on_a_blank_sheet(stage: Stage, answer: Answer) -> Stage:
    stage, blank = stage.begun(answer), casting.blank(answer.event)
    return replace(stage, setup=replace(blank, texts=stage.setup.texts, dice=stage.setup.dice))


def cleared(stage: Stage, answer: Answer) -> Stage:
    """A player's result cannot be put back: without its id it could land twice."""
    before = None if isinstance(stage, Received) else stage.begun(answer).setup
    return Editing(casting.blank(answer.event), put_back=before)


def put_back(stage: Stage, answer: Answer) -> Stage:
    event, campaign = answer.event, answer.campaign
    if isinstance(stage, Applied) or not stage.put_back:
        return stage
    setup = casting.drop_dead_and_removed(event, stage.put_back, campaign)
    return replace(
        stage, setup=setup, hazard=hazards.saved_as(event, setup, campaign), put_back=None
    )


def hazard_fired(stage: Stage, answer: Answer, hazard: Hazard) -> Stage:
    event, campaign, setup = answer.event, answer.campaign, stage.begun(answer).setup
    if not stage.hazard or stage.hazard.id != hazard.id:
        # What the app rolled was for another hazard. Real dice may have been typed ahead.
        setup = hazards.left(event, setup)
    setup = hazards.fired(event, setup, hazard, campaign)
    return Editing(hazards.with_own_vehicle(event, setup, campaign), hazard=hazard)


def hazard_saved(stage: Stage, answer: Answer, hazard: Hazard) -> Stage:
    """What is set up is now that hazard. Its dice stay, and a result stays what it is."""
    if not isinstance(stage, Editing) or hazard.event != answer.event.id:
        return stage
    return hazard_fired(replace(stage, hazard=hazard), answer, hazard)


def hazard_left(stage: Stage, answer: Answer) -> Stage:
    return Editing(hazards.left(answer.event, stage.begun(answer).setup))


def with_table_settings(stage: Stage, answer: Answer) -> Stage:
    stage = stage.begun(answer)
    return replace(stage, setup=without_settings(stage.setup, answer.campaign))


def with_link_numbers(stage: Stage, answer: Answer) -> Stage:
    event, campaign, linked = answer.event, answer.campaign, stage.as_linked or stage.setup
    setup = casting.drop_dead_and_removed(event, linked, campaign, campaign.by_id)
    return Editing(setup, hazard=stage.hazard)


def with_party_numbers(stage: Stage, answer: Answer) -> Stage:
    setup = casting.with_saved_numbers(stage.setup, answer.campaign)
    return Editing(setup, hazard=stage.hazard)
