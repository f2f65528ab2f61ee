"""The boxes that hold someone's dice, whether the app rolled them or the table did."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from app.calculator.answer import Answer, PersonAnswer
from app.formats.html import Html, Node, class_names, tag
from app.forms.faces import box_name, by_face, field_and_box
from app.forms.fields import Field, Fields, Values
from app.forms.reading import FieldState
from app.games.outcomes import Verdict
from app.views.fields import input_view, note
from app.views.form import FieldIds, Form
from rules.notation import read_faces

FormAndPast = tuple[Form, Form | None]
"""The form to type in, and the form of the blow that was just applied, if there is one."""
CHARACTERS_IN_A_BOX = 4
CHARACTERS_IN_A_LABEL = 5


def _faces_rolled(field: Field[Any], state: FieldState) -> str:
    """Return the faces, such as `4+2`, that the app rolled for a sum of several dice, or ''.

    The box of such a roll shows only the total.
    """
    if field.roll and field.roll.is_sum and state.rolled and state.dice and state.dice.number > 1:
        faces = read_faces(state.text, state.dice)
        return state.dice.written(faces) if faces else ""
    return ""


def _dice_label(state: FieldState) -> str:
    """Return the dice that a box is for, such as `2d6` or `d20`, or '' if it has none."""
    if not state.dice:
        return ""
    return str(state.dice).removeprefix("1") if state.dice.number == 1 else str(state.dice)


def _is_made_needless(form: Form, field: Field[Any], dice_fields: Fields) -> bool:
    """Return whether this hidden die would apply if none of `dice_fields` had been rolled.

    Such a die keeps its room on the page, so that the other boxes do not slide.
    """
    given = form.values.by_field
    if not (field.when and form.state(field).dice and any(each in given for each in dice_fields)):
        return False
    unrolled = {each: value for each, value in given.items() if each not in dice_fields}
    return field.when(Values(form.values.units, unrolled))


def _field_boxes(
    form: Form, past: Form | None, field: Field[Any], dice_fields: Fields, whose: str
) -> Node:
    """Draw the box for one roll, or two boxes for a pair whose faces each mean something.

    A roll that does not apply gets empty elements. `dice_fields` are the rolls drawn with it.
    """
    box_ids, states, past_states = (
        [form.ids(field)],
        [form.state(field)],
        [past and past.state(field)],
    )
    is_hidden = (past_states[0] or states[0]).hidden
    if field.roll and not field.roll.is_sum:
        box_ids.append(FieldIds(*(box_name(name, 1) for name in box_ids[0])))
        states = by_face(states[0])
        past_states = [*by_face(past.state(field))] if past else [None, None]
    if is_hidden:
        keeps_room = _is_made_needless(past or form, field, dice_fields)
        selector = "div.die" if keeps_room else "div"
        return [tag(selector, id=f"field-{ids.id}", hidden=not keeps_room) for ids in box_ids]
    typing_in, typed = form.view_state.typing
    implied = field.implied((past or form).values) if field.implied else None
    return [
        _filled_box(
            field,
            ids,
            state,
            earlier,
            typed if typing_in == ids.id else None,
            "" if implied is None else str(implied),
            whose,
        )
        for ids, state, earlier in zip(box_ids, states, past_states, strict=True)
    ]


@lru_cache(maxsize=512)
def _filled_box(
    field: Field[Any],
    ids: FieldIds,
    current: FieldState,
    past: FieldState | None,
    typed: str | None,
    implied: str,
    whose: str,
) -> Html:
    """Draw one die's input box, with its label or its rolled faces beneath.

    `past` is its state in the blow just applied, and `typed` is its exact text while it is being
    typed in. `implied` is the value that the other dice give it, which a blank box shows as a hint.
    `whose` names its owner for screen readers.
    """
    state = past or current
    dice, faces = _dice_label(state), _faces_rolled(field, state)
    spoken_name = " ".join(filter(None, (field.label, dice)))
    spoken_name += ", the second" if field_and_box(ids.name)[1] else ""
    shown = str(state.value) if faces else state.text
    # An applied entry's dice are hints in empty boxes, so that typing begins the next blow.
    past_roll = shown if past else ""
    hint = past_roll if shown else implied
    own_text = current.text if typed is None else typed
    text = shown if faces and not past else own_text
    box = input_view(
        field,
        ids,
        current,
        text,
        aria_label=f"{whose}: {spoken_name}" if whose else spoken_name,
        placeholder=hint or field.placeholder or (field.label and dice) or None,
        disabled=current.hidden,  # The last blow used this die, but the next does not.
    )
    label = faces if 0 < len(faces) <= CHARACTERS_IN_A_LABEL else field.label or dice
    is_long = len(text or hint) > CHARACTERS_IN_A_BOX + field.wide
    styles = {
        "blank": not text,
        "rolled": state.rolled,
        "past": hint,
        "wide": field.wide,
        "long": is_long,
    }
    style = class_names(styles)
    return tag("div.die", box, tag("small", label), classes=style, id=f"field-{ids.id}")


def boxes(form: Form, past: Form | None, fields: Fields, whose: str) -> Html:
    """Draw the input boxes for these dice fields.

    The rolls in `past`, the blow just applied, show as hints in empty boxes. `whose` names their
    owner for screen readers.
    """
    return tag("div.dice", [_field_boxes(form, past, field, fields, whose) for field in fields])


def stage_boxes_view(
    answer: Answer, each: PersonAnswer | None, forms: Callable[[PersonAnswer | None], FormAndPast]
) -> Node:
    """Draw the boxes and notes for the shared dice, this person's dice and their carrier's.

    `forms` gives a person's forms, or the scene's when it is given None.
    """
    people = (
        p for p in answer.people if each and p.person.key in (each.person.rides, each.person.key)
    )
    groups = [(*forms(None), answer.event.dice), *((*forms(p), p.role.dice) for p in people)]
    drawn = [
        _field_boxes(form, past, field, fields, "")
        for form, past, fields in groups
        for field in fields
    ]
    said = [notes(form, fields) for form, _, fields in groups]
    return [
        tag("div.dice", drawn, id=f"dice-{each.person.key if each else ''}"),
        tag("div.stage-notes", said),
    ]


def notes(form: Form, fields: Fields) -> list[Node]:
    """Draw the notes of these dice fields, such as a refusal or why a roll no longer counts."""
    states = ((field, form.state(field)) for field in fields)
    return [note(form, field) for field, state in states if state.note and not state.hidden]


def verdict_with_notes(verdict: Verdict, form: Form, fields: Fields) -> Verdict:
    """Return the verdict with the notes of these dice fields at the start of its detail.

    On a line of their own, the notes would push other rows down.
    """
    states = (form.state(field) for field in fields)
    said = " ".join(state.note for state in states if state.note and not state.hidden)
    return verdict._replace(lead=f"{said} {verdict.lead}".strip()) if said else verdict


def row_boxes_view(form: Form, past: Form | None, fields: Fields, whose: str) -> Node:
    """Draw the dice boxes for a person's row.

    Their notes are put in a hidden element, to which each box refers, so only a screen reader says
    them.
    """
    said = notes(form, fields)
    return [boxes(form, past, fields, whose), any(said) and tag("div", said, hidden=True)]


def overflow_faces_view(form: Form, fields: Fields) -> Node:
    """Draw a line of faces for each roll by the app whose faces do not fit under its box."""
    states = ((field, form.state(field)) for field in fields)
    return [
        tag("p.note.faces", f"{state.dice}: {written}")
        for field, state in states
        if not state.hidden and len(written := _faces_rolled(field, state)) > CHARACTERS_IN_A_LABEL
    ]
