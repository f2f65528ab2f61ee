"""What typing and taps make of an event's model. Each is given the answer that was on screen."""

from dataclasses import replace
from random import Random
from typing import Any

from app.campaigns import members
from app.campaigns.model import ID_LENGTH, Hazard, Member
from app.events import casting, hazards, rolling, seating
from app.events.answer import Answer, PersonAnswer
from app.events.model import Model, moved_on
from app.events.parameters import (
    ON,
    read_seat,
    scene_fields,
    target_of,
    with_setting,
    without_settings,
)
from app.events.setup import Setup, unsaved_member
from app.forms.fields import Field, Texts
from app.forms.kinds import SIDE, TITLE, Side
from app.games import load_game
from app.games.declare import Event, Sheet


def _begun(model: Model, answer: Answer, sparing: PersonAnswer | None = None) -> Model:
    """Ready for an edit. On an applied result, that begins the next event."""
    if model.stage == "applied":
        model = moved_on(model, answer, sparing)
    if model.stage == "received":
        return replace(model, remarks=(), typing_in=(), put_back=None)
    sent_as = model.sent_as or model.entry_id[:ID_LENGTH]
    return Model(model.setup, hazard=model.hazard, sent_as=sent_as)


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


def typed(model: Model, answer: Answer, texts: Texts) -> Model:
    """`texts` are by their names in the form. A setting among them is for this event alone."""
    found = [(*each, text) for name, text in texts.items() if (each := find_field(answer, name))]
    earlier = model.before_typing if model.typing_in == tuple(texts) else None
    # The box of someone who has just died must not vanish while it is typed in.
    rolling_for = (who for field, who, _ in found if who and field in who.role.dice)
    model = _begun(model, answer, next(rolling_for, None))
    start = earlier or model.setup
    event, settings = answer.event, load_game(answer.campaign.game).settings
    setup, hazard = model.setup, model.hazard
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
    return replace(model, setup=setup, hazard=hazard, typing_in=tuple(texts), before_typing=start)


def _edited(sheet: Sheet, member: Member, field: Field[Any], text: str) -> Member:
    texts = members.edited(sheet, member.sheet, {field.name: text})
    if field is SIDE:
        texts |= sheet.on_taking_side(text)
    return unsaved_member(member.id, member.type, texts)


def _typed_for(setup: Setup, whose: PersonAnswer, field: Field[Any], text: str) -> Setup:
    # Where and how hard pass from a target who has died, or from a side, to the next.
    person = next((each for each in setup.people if each.key == whose.person.key), setup.people[0])
    if field is ON:
        carriers = [each.key for each in setup.carriers]
        if seat := read_seat(text, len(carriers)).value:
            return seating.seated(setup, person.key, carriers[seat - 1])
    return setup.upsert(person.put(field, text))


def rolled(model: Model, answer: Answer, random: Random) -> Model:
    """Fill the blank dice."""
    begun = _begun(model, answer)
    everyone = {person.key for person in begun.setup.people}
    keys = everyone if model.stage == "applied" else rolling.waiting(answer)
    return replace(begun, setup=rolling.roll(answer, begun.setup, keys, random))


def rolled_again(model: Model, answer: Answer, random: Random) -> Model:
    model, keys = _begun(model, answer), rolling.waiting(answer) | rolling.rolled_for(answer)
    setup = rolling.without_rolled(model.setup)
    return replace(model, setup=rolling.roll(answer, setup, keys, random))


def ticked(model: Model, answer: Answer, member_id: str) -> Model:
    """Put a member in the event, or take them out."""
    event, campaign, model = answer.event, answer.campaign, _begun(model, answer)
    setup = model.setup
    member = campaign.by_id.get(member_id) or members.find(setup.over(campaign), member_id)
    # After Apply the dead are still shown ticked, and a tap on one must not put them back in.
    is_shown = any(person.id == member_id for person in answer.setup.people)
    is_dead = is_shown and member not in casting.pickable(event, setup, campaign)
    was_in = is_dead or any(person.id == member_id for person in setup.people)
    if was_in and event.one_at_a_time and len(setup.people) == 1:
        return model  # Weapon, target, Roll, Apply: the same four taps for the same target.
    if was_in:
        setup = casting.unticked(event, setup, [member_id])
    elif event.one_at_a_time:
        setup = casting.with_target(event, setup, campaign, member)
    else:
        riders = casting.with_riders(event, campaign, member)
        setup = casting.with_members(event, setup, campaign, riders)
    return _recast(event, model, setup)


def _recast(event: Event, model: Model, setup: Setup) -> Model:
    return replace(model, setup=casting.with_aim_of(event, model.setup, setup))


def side_ticked(model: Model, answer: Answer, named: str) -> Model:
    """Put a whole side in the event, or take it out if it is all in."""
    event, campaign, model = answer.event, answer.campaign, _begun(model, answer)
    side: Side = "foes" if named == "foes" else "party"
    setup, picked = model.setup, casting.pickable(event, model.setup, campaign, side)
    ids = {member.id for member in picked}
    if casting.has_all_of(event, setup, campaign, side):
        return _recast(event, model, casting.unticked(event, setup, ids))
    if event.one_at_a_time and not setup.is_empty:
        setup = casting.unticked(event, setup, {person.id for person in setup.people} - ids)
    return _recast(event, model, casting.with_members(event, setup, campaign, picked))


def someone_added(model: Model, answer: Answer, side: str = "", *, carried: bool) -> Model:
    event, model = answer.event, _begun(model, answer)
    texts = {**event.role.sheet.new_foe, SIDE.name: side} if side == "foes" else {}
    setup = casting.with_someone(event, model.setup, answer.campaign, texts, carried=carried)
    if event.one_at_a_time:
        setup = casting.unticked(event, setup, [person.id for person in setup.people[:-1]])
    return _recast(event, model, setup)


def removed(model: Model, answer: Answer, member_id: str) -> Model:
    model = _begun(model, answer)
    setup = casting.removed(answer.event, model.setup, member_id)
    return replace(_recast(answer.event, model, setup), put_back=model.setup)


def seated(model: Model, answer: Answer, key: str, carrier: str) -> Model:
    model = _begun(model, answer)
    present = {"", *(person.key for person in model.setup.people)}
    if not {key, carrier} <= present:
        return model  # One of them died in the result that was on screen.
    return replace(model, setup=casting.reseated(answer.event, model.setup, key, carrier))


def on_a_blank_sheet(model: Model, answer: Answer) -> Model:
    model, blank = _begun(model, answer), casting.blank(answer.event)
    return replace(model, setup=replace(blank, texts=model.setup.texts, dice=model.setup.dice))


def cleared(model: Model, answer: Answer) -> Model:
    """A player's result cannot be put back: without its id it could land twice."""
    before = None if model.stage == "received" else _begun(model, answer).setup
    return Model(casting.blank(answer.event), put_back=before)


def put_back(model: Model, answer: Answer) -> Model:
    event, campaign = answer.event, answer.campaign
    setup = casting.drop_dead_and_removed(event, model.put_back or model.setup, campaign)
    return replace(
        model, setup=setup, hazard=hazards.saved_as(event, setup, campaign), put_back=None
    )


def hazard_fired(model: Model, answer: Answer, hazard: Hazard) -> Model:
    event, campaign, setup = answer.event, answer.campaign, _begun(model, answer).setup
    if not model.hazard or model.hazard.id != hazard.id:
        # What the app rolled was for another hazard. Real dice may have been typed ahead.
        setup = hazards.left(event, setup)
    setup = hazards.fired(event, setup, hazard, campaign)
    return Model(hazards.with_own_vehicle(event, setup, campaign), hazard=hazard)


def hazard_saved(model: Model, answer: Answer, hazard: Hazard) -> Model:
    """What is set up is now that hazard. Its dice stay, and a result stays what it is."""
    if model.stage in ("applied", "received") or hazard.event != answer.event.id:
        return model
    return hazard_fired(replace(model, hazard=hazard), answer, hazard)


def hazard_left(model: Model, answer: Answer) -> Model:
    return Model(hazards.left(answer.event, _begun(model, answer).setup))


def with_table_settings(model: Model, answer: Answer) -> Model:
    model = _begun(model, answer)
    return replace(model, setup=without_settings(model.setup, answer.campaign))


def with_link_numbers(model: Model, answer: Answer) -> Model:
    event, campaign, linked = answer.event, answer.campaign, model.as_linked or model.setup
    setup = casting.drop_dead_and_removed(event, linked, campaign, campaign.by_id)
    return Model(setup, hazard=model.hazard)


def with_party_numbers(model: Model, answer: Answer) -> Model:
    setup = casting.with_saved_numbers(model.setup, answer.campaign)
    return Model(setup, hazard=model.hazard)
