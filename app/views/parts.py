"""Small pieces that many views use."""

from collections.abc import Iterable, Sequence

import htpy as h
from htpy import Node
from markupsafe import Markup

from rules.tables import Table


def html(node: Node) -> Markup:
    return Markup(h.fragment[node])


def slot(name: str) -> Node:
    """A place that a screen's region of this name is drawn into."""
    return h.div(id=name)


def action(label: Node, do: str, value: str = "", style: str = "", **more: h.Attribute) -> Node:
    """A button that calls `do_<do>(value)` on the screen or the session."""
    return h.button(type="button", class_=style, data_do=do, value=value or None, **more)[label]


def true_or_false(value: bool) -> str:
    return "true" if value else "false"


def notice(text: str, *buttons: Node, urgent: bool = False) -> Node:
    return h.div(class_=["notice", {"urgent": urgent}])[
        h.p[text], h.div(".buttons")[buttons] if buttons else None
    ]


def steps(working: Iterable[Sequence[str]]) -> Node:
    """Each step is its text, then the names of the rulings that it used."""
    return h.ol(".steps")[
        [
            h.li[step[:1], [action(["ruling ", h.code[n]], "ruling", n, "mark") for n in step[1:]]]
            for step in working
        ]
    ]


def bare_table(table: Table) -> Node:
    return h.table[
        h.caption[table.title],
        h.thead[h.tr[[h.th(scope="col")[column] for column in table.columns]]],
        h.tbody[[h.tr[[h.td[cell] for cell in row]] for row in table.rows]],
    ]


def reference_table(table: Table) -> Node:
    return h.div(".reference")[bare_table(table), table.note and h.p(".help")[table.note]]
