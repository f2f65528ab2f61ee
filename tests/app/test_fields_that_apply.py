"""A field that does not apply keeps its text, refuses nothing and changes nothing."""

from itertools import permutations

import pytest

from app.forms.fields import Values
from app.forms.kinds import integer, roll, switch
from app.forms.reading import RollEntry, read_fields
from rules import Units, d
from tests.driver import App

EDGE = switch("edge", "An edge")
DC = integer("dc", "DC", None, 1, when=lambda values: values[EDGE])
BONUS = integer("bonus", "Bonus", 0, when=lambda values: values[DC] is not None)
WITHOUT = integer("without", "Without a DC", 0, when=lambda values: values[DC] is None)
GRAB = roll("grab", "", lambda _: d(20), when=lambda values: values[DC] is not None)


def read(fields, grab="", **texts):
    return read_fields((*fields, GRAB), texts, Values(Units(), {}), {"grab": RollEntry(grab)})


@pytest.mark.parametrize(("edge", "expected"), [("yes", [15, 2, 0, 9]), ("no", [None, 0, 7, None])])
def test_one_condition_may_rest_on_another_in_any_order(edge, expected):
    for fields in permutations((EDGE, DC, BONUS, WITHOUT)):
        values = read(fields, "9", edge=edge, dc="15", bonus="2", without="7").values
        assert [values[field] for field in (DC, BONUS, WITHOUT, GRAB)] == expected


def test_bad_text_is_kept_and_refused_only_while_its_field_applies():
    fields = (EDGE, DC, BONUS)
    unused = read(fields, "99", dc="15", bonus="lots")
    assert unused.refused == []
    assert [unused.states[name].text for name in ("bonus", "grab")] == ["lots", "99"]
    assert read(fields, "99", edge="yes", dc="15", bonus="lots").refused == ["bonus", "grab"]


@pytest.mark.parametrize(
    ("link", "result"),
    [
        ("pf2e/fall?height=20&edge_at=30&edge_roll=99", "damage=10"),
        ("pf2e/fall?height=20&depth=lots", "damage=10"),
        ("house/fall?height=20&roll=7&dc_step=x", "damage=7"),
        ("nyra/fall?height=20&grab_roll=99&roll=7", "damage=7"),
    ],
)
def test_in_the_games(link, result):
    assert not App(f"#/{link}").shows(result).refused
