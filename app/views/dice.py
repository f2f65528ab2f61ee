"""The boxes that hold someone's dice, whether the app rolled them or the table did."""

from typing import Any

from app.formats.html import Html, Node, tag
from app.forms.fields import Field, Fields
from app.forms.reading import FieldState
from app.views.fields import Form, note, options, text_input
from rules.notation import read_faces

FACES_UNDER_A_BOX = 3
CHARACTERS_IN_A_BOX = 4


def _faces(field: Field[Any], state: FieldState) -> tuple[int, ...]:
    """Those that the app threw for a sum. Its box then shows their total."""
    if not (
        field.roll and field.roll.is_sum and state.rolled and state.dice and state.dice.number > 1
    ):
        return ()
    return read_faces(state.text, state.dice) or ()


def _shown(field: Field[Any], state: FieldState) -> str:
    return str(state.value) if _faces(field, state) else state.text


def _called(field: Field[Any], state: FieldState) -> str:
    dice = state.dice and (
        str(state.dice).removeprefix("1") if state.dice.number == 1 else str(state.dice)
    )
    return " ".join(filter(None, (field.label, dice)))


def _box(form: Form, past: Form | None, field: Field[Any], whose: str) -> Html:
    own_id, state = form.ids(field).id, (past or form).state(field)
    if state.hidden:
        return tag("div", id=f"field-{own_id}", hidden=True)
    called, faces = _called(field, state), _faces(field, state)
    label = f"{whose}: {called}" if whose else called
    if field.control == "choice":
        return tag(
            "div.pick", options(form, field), id=f"field-{own_id}", role="group", aria_label=label
        )
    if field.roll and not field.roll.is_sum:
        called = field.label
    elif state.dice and 0 < len(faces) <= FACES_UNDER_A_BOX:
        called = state.dice.written(faces)
    # An applied entry's dice stand behind empty boxes, so that typing begins the next event.
    behind = _shown(field, state) if past else ""
    text = _shown(field, state) if faces and not past else form.text(field)
    entry = text_input(
        form, field, text, aria_label=label, placeholder=behind or field.placeholder or None
    )
    is_long = len(text or behind) > CHARACTERS_IN_A_BOX + field.wide
    styles = {"rolled": state.rolled, "past": behind, "wide": field.wide, "long": is_long}
    style = " ".join(name for name, holds in styles.items() if holds)
    return tag(
        "div.die",
        entry,
        tag("small", called),
        classes=style,
        id=f"field-{own_id}",
    )


def boxes(form: Form, past: Form | None, fields: Fields, whose: str) -> Html:
    return tag("div.dice", [_box(form, past, field, whose) for field in fields])


def notes(form: Form, past: Form | None, fields: Fields) -> Node:
    """What does not fit under a box: a refusal, or a handful of faces."""
    said: list[Node] = []
    for field in fields:
        state = (past or form).state(field)
        faces = () if state.hidden else _faces(field, state)
        if state.dice and len(faces) > FACES_UNDER_A_BOX:
            said.append(tag("p.note.faces", f"{state.dice}: {state.dice.written(faces)}"))
        said.append(not state.hidden and note(form, field))
    return said
