"""Pathfinder's resistances and weaknesses as a stat block prints them."""

import pytest

from rules import Refusal
from rules.pf2e.stat_block import read_defence


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5", 5),
        ("1,000", 1000),
        ("5 (bludgeoning)", 5),
        ("5 bludgeoning", 5),
        ("resistance 5 to physical damage", 5),
        ("bludgeoning, slashing 5", 5),
        ("physical 10 (except adamantine)", 10),
        ("fire 5, bludgeoning 3", 3),
        ("Bludgeoning 3, Fire 5.", 3),
        ("5 fire, 3 bludgeoning", 3),
        ("fire 5 and bludgeoning 3", 3),
        ("all damage 5 (except force)", 5),
        ("all 5 (except force, ghost touch, or vitality), bludgeoning 8", 8),
        ("bludgeoning 2; physical 6 (except silver); cold 20", 6),
        ("fire 5", 0),
        ("precision 5, piercing 3, slashing 3", 0),
        ("area damage 5, splash damage 5", 0),
        ("cold iron 10, holy 5", 0),
        ("all energy damage 5", 0),
        ("physical 5 (except bludgeoning)", 0),
        ("physical 15 (except adamantine or bludgeoning), fire 5", 0),
        ("physical 5 (except magical bludgeoning)", 5),
        ("**Resistances** cold 5, physical 7", 7),
        ("Immunities poison; Weaknesses bludgeoning 5; Resistances fire 10, physical 2", 2),
    ],
)
def test_the_highest_that_covers_bludgeoning_counts(text, expected):
    assert read_defence(text, "resistance") == expected


@pytest.mark.parametrize(
    ("line", "resistance", "weakness"),
    [
        ("Weaknesses bludgeoning 5; Resistances physical 9", 9, 5),
        ("HP 40; Resistances physical 5", 5, 0),
        ("HP 60; Weaknesses bludgeoning 5", 0, 5),
        ("HP 60; Weaknesses cold iron 5", 0, 0),
        ("60; Weaknesses cold iron 5", 0, 0),
        ("HP 60", 0, 0),
        ("Weaknesses bludgeoning 5", 0, 5),
        ("physical resistance 5", 5, 0),
        ("**HP** 50, regeneration 10 (fire); **Weaknesses** physical 3", 0, 3),
        (
            "AC 18; Fort +9, Ref +7\nHP 45; Immunities poison; Resistances all 2\nSpeed 25 feet",
            2,
            0,
        ),
        ("HP 20; Hardness 5; Weaknesses bludgeoning 4", 0, 4),
    ],
)
def test_a_whole_line_gives_each_box_only_what_is_under_its_own_heading(line, resistance, weakness):
    assert [read_defence(line, box) for box in ("resistance", "weakness")] == [resistance, weakness]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("bludgening 5", "“bludgening” cover"),
        ("all damage 5 (except force; double resistance vs. non-magical)", "5, or 10"),
        ("physical", "whole number"),
        ("physical -5", "from 0"),
        ("5, 3", "one whole number"),
        ("5/2", "slash"),
    ],
)
def test_what_is_unclear_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_defence(text, "resistance")
