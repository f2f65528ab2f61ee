"""A field's text in words, as a handout's list of changes gives it."""

import pytest

from app.forms.wording import in_words
from app.games import load_game

FIFTH = load_game("5e")
FIELDS = {**FIFTH.settings, **FIFTH.event("fall").fields, **FIFTH.sheets["character"].fields}


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("height", "40", "40 ft"),
        ("height", "deep", "deep"),
        ("landing", "", "The ground"),
        ("landing", "WATER", "Water"),
        ("spikes", "", "none"),
        ("per", "", "1d6"),
        ("hp", "", "full"),
        ("max_hp", "", "none"),
        ("temp_hp", "", "0"),
        ("dead", "", "no"),
        ("dead", "1", "yes"),
        ("note", " Deep\nand dark", "Deep\nand dark"),
    ],
)
def test_text_is_said_as_its_control_shows_it_and_a_blank_as_its_default(name, text, said):
    assert in_words(FIELDS[name], text) == said
