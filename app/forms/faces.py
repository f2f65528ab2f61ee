"""Showing a pair of dice whose faces each mean something as two boxes, one for each face.

The pair is stored as one text, such as `5,6`. In a single box, the 11 of a 5 and a 6 would be taken
for two 1s.
"""

import re
from functools import lru_cache

from app.forms.reading import FieldState, RollEntry
from rules.dice import d
from rules.notation import read_faces

FACES = 2
BLANK_FACE = "_"
"""What stands in a pair's text for a face that is still to come, as in `5,_`."""
_BOX_NUMBER_SEPARATOR = ":"


def box_name(name: str, at: int) -> str:
    """Return the name of a field's box at this index: `roll` for 0, and `roll:2` for 1."""
    return f"{name}{_BOX_NUMBER_SEPARATOR}{at + 1}" if at else name


def field_and_box(name: str) -> tuple[str, int]:
    """Split a box's name into its field's name and its index: `roll:2` gives ("roll", 1)."""
    field_name, _, number = name.partition(_BOX_NUMBER_SEPARATOR)
    return field_name, int(number or 1) - 1


def _box_texts(state: FieldState) -> list[str]:
    """Return the text to show in each box of a pair of dice, with "" for a blank face.

    Refused text is split where it was joined, so each box keeps what was typed in it.
    """
    faces = state.value or state.text.split(",", FACES - 1)
    texts = ["" if face in (None, BLANK_FACE) else str(face) for face in faces]
    return texts + [""] * (FACES - len(texts))


def with_box(state: FieldState, at: int, typed: str) -> str:
    """Return the whole text of a pair of dice after `typed` is entered in the box at index `at`.

    If several faces are typed in one box, they run on into the next.
    """
    faces = _box_texts(state)
    typed_faces = re.findall(r"[^ ,;+/&.]+", typed) or [""]
    faces[at : at + len(typed_faces)] = typed_faces
    return _joined(faces)


def entry_after(before: RollEntry | None, text: str, *, rolled: bool) -> RollEntry:
    """Return a pair of dice's `RollEntry` for new text, tracking which faces the app rolled."""
    if not before or not (rolled or before.rolled):
        return RollEntry(text, rolled)
    by_hand = before.typed if before.rolled else before.text
    was, typed, now = (_box_texts(FieldState(each)) for each in (before.text, by_hand, text))
    if not rolled:
        typed = [new if new != old else own for old, own, new in zip(was, typed, now, strict=True)]
    if typed == now:
        return RollEntry(text)
    return RollEntry(text, rolled=True, typed=_joined(typed))


def _joined(faces: list[str]) -> str:
    """Join faces into a pair's text, such as `5,_`, or return "" if all are blank."""
    return ",".join(face or BLANK_FACE for face in faces) if any(faces) else ""


@lru_cache(maxsize=256)
def by_face(state: FieldState) -> list[FieldState]:
    """Split the state of a pair of dice into a state for each box, as a roll of one die."""
    die = state.dice and d(state.dice.groups[0].sides)
    first, second = (state._replace(text=text, value=None, dice=die) for text in _box_texts(state))
    is_second_valid = not second.text or (die and read_faces(second.text, die))
    return [first, second._replace(refused=False) if is_second_valid else second]
