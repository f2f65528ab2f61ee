"""The parts of an event's form that are about people: who, their fields, and their dice."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from app.forms.fields import Role
from app.views.fields import note, section_view, text_input
from app.views.parts import action, true_or_false


class Person(NamedTuple):
    role: Role
    place: int
    heading: str
    """Never a name that is being typed: a change to it redraws their fields."""
    label: str
    removable: bool
    edit_link: str = ""
    """Set for a party member, whose sheet is edited there and not in the event."""
    sheet_fields: Container[str] = ()


def who(names: Mapping[str, str], present: Container[str]) -> Node:
    if not names:
        return None
    everyone = true_or_false(all(member in present for member in names))
    return h.fieldset(".field.who")[
        h.legend["From the party"],
        h.div(".chips")[
            len(names) > 1 and action("Everyone", "everyone", style="chip", aria_pressed=everyone),
            [
                action(name, "member", each, "chip", aria_pressed=true_or_false(each in present))
                for each, name in names.items()
            ],
        ],
    ]


def _person(person: Person, role_number: int, metric: bool) -> Node:
    prefix = person.role.prefix(person.place)
    place = f"{role_number}:{person.place}"
    remove = action("Remove", "drop", place, "quiet", aria_label=f"Remove {person.heading}")
    edit = h.a(".quiet", href=person.edit_link, aria_label=f"Edit {person.label}")["Edit"]
    carried = bool(person.edit_link and person.role.stem)
    return h.section(class_=["person", {"member": bool(person.edit_link)}])[
        h.header[
            h.h2[person.heading, carried and h.small[person.role.noun]],
            person.edit_link and edit,
            person.removable and remove,
        ],
        [
            section_view(section, prefix, metric=metric, without=person.sheet_fields)
            for section in person.role.sections
        ],
    ]


def people(roles: Sequence[Role], everyone: Sequence[Person], *, metric: bool) -> Node:
    return [
        [_person(person, roles.index(person.role), metric) for person in everyone],
        h.div(".buttons.adders")[
            [action(f"+ {role.noun}", "add", str(number)) for number, role in enumerate(roles)]
        ],
    ]


def tray(everyone: Sequence[Person]) -> Node:
    """Real dice are typed here, beside Roll."""
    rollers = [person for person in everyone if person.role.tray]
    groups, notes = [], []
    for person in rollers:
        whose, dice = f"{person.label}: " * (len(rollers) > 1), []
        for field in person.role.tray:
            name = person.role.prefix(person.place) + field.name
            notes.append(note(name))
            dice.append(
                h.div(
                    id=f"field-{name}",
                    class_=["die", {"wide": field.wide}],
                    hidden=field.starts_hidden,
                )[
                    h.label(for_=f"input-{name}")[
                        whose and h.span(".unseen")[whose], field.label, " ", h.b(".caption")
                    ],
                    text_input(field, name),
                ]
            )
        groups.append(
            h.div(".roller", id=f"roller-{person.role.prefix(person.place)}")[
                whose and h.p(aria_hidden="true")[person.label], dice
            ]
        )
    return [h.div(".tray-notes")[notes], h.div(".rollers")[groups]]
