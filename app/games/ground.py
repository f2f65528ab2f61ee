"""What a fall lands on: whatever its game knows of, and then the GM's call."""

import re
from collections.abc import Callable
from typing import NamedTuple

from app.forms.fields import Field, Fields, Option, Preset, Section, Values
from app.forms.kinds import words
from app.games.outcomes import Drop, Outcome, Resolved, Scale
from rules import adjustment
from rules.adjustment import Adjustment
from rules.checked import Amount
from rules.dice import Dice
from rules.units import LENGTH

MAX_ONTO = 40
_SIGNS = {"half": "÷ 2", "quarter": "÷ 4", "double": "× 2"}
_MOST_FEET_BY_SCALE: dict[Scale, int] = {"person": 15, "house": 45, "tower": 300}
_HIGHEST_SCALE: Scale = "clouds"
_PREPOSITION = re.compile(r"(?:on ?to|in ?to|on|in|down|through|off|over|under) ", re.IGNORECASE)

ADJUST: Field[Adjustment] = Field(
    "adjust",
    "GM's call",
    lambda text, _: adjustment.read_adjustment(text),
    0,
    options=(
        Option("half", "Half"),
        Option("quarter", "Quarter"),
        Option("double", "Double"),
        Option("none", "No damage"),
    ),
    placeholder="+5 or -5",
    takes="`half`, `quarter`, `double`, `none`, or a whole number with its sign",
)
ONTO = words("onto", "Call it", MAX_ONTO, placeholder="like a hay cart")
GMS_CALL = Section(
    "For what the game leaves to the GM",
    (ADJUST, ONTO),
    (Preset("No call", {ADJUST.name: "", ONTO.name: ""}),),
)


class Ground(NamedTuple):
    fields: Fields = ()
    """What the game itself knows of, such as water."""
    called: Callable[[Values], str] = lambda _: ""
    """What those fields make it, in a word or two; '' for plain ground."""
    drawn: Callable[[Values], str] = lambda _: ""
    """What they make it in the picture: `water`, `spikes` or neither."""

    @property
    def sections(self) -> tuple[Section, ...]:
        return (Section("", self.fields), GMS_CALL) if self.fields else (GMS_CALL,)

    def picture(self, values: Values) -> str:
        adjust = values[ADJUST]
        is_soft = adjust < 0 if isinstance(adjust, int) else adjust != "double"
        return self.drawn(values) or ("soft" if is_soft else "ground")

    def in_words(self, values: Values) -> str:
        return _with_preposition(values[ONTO] or self.called(values) or "ground")


def _with_preposition(what: str) -> str:
    """The GM may have typed their own first word: "down the stairs"."""
    return what if _PREPOSITION.match(what) else f"onto {what}"


def title_with_ground(title: str, values: Values) -> str:
    return f"{title} {_with_preposition(values[ONTO])}" if values[ONTO] else title


def fall_title(feet: Amount, values: Values) -> str:
    return title_with_ground(f"Fall of {values.units.show(feet, LENGTH)}", values)


def drop_of(feet: Amount, values: Values) -> Drop:
    beside = next(
        (scale for scale, most in _MOST_FEET_BY_SCALE.items() if feet <= most), _HIGHEST_SCALE
    )
    return Drop(beside, values.units.show(feet, LENGTH))


def with_the_call(formula: str, adjust: Adjustment) -> str:
    if isinstance(adjust, int):
        return f"{formula} {'+' if adjust > 0 else '−'} {abs(adjust):,}" if adjust else formula
    return f"{formula} {_SIGNS[adjust]}"


def dice_with_the_call(dice: Dice, adjust: Adjustment) -> str:
    """What to roll, with the call beside it: "4d6 ÷ 2". '' if the fall cannot hurt."""
    if not adjustment.can_hurt(adjust, is_high_enough=dice != Dice()):
        return ""
    if not adjust or dice == Dice():
        return f"{adjust:,}" if adjust else str(dice)
    has_terms = not isinstance(adjust, int) and re.search("[+-]", str(dice))
    return with_the_call(f"({dice})" if has_terms else str(dice), adjust)


def on_a_chip(dice: Dice, adjust: Adjustment) -> str:
    """There is room for the dice to roll, and no more."""
    deals = dice_with_the_call(dice, adjust)
    if not dice.number or not deals:
        return deals.replace(" ", "") or ("no harm" if dice == Dice() else "× 0")
    return str(dice)


def why_harmless(adjust: Adjustment) -> str:
    """Why a fall cannot hurt."""
    return "No damage" if adjust == "none" else "Too low to hurt"


def credit_the_gms_call(resolved: Resolved, values: Values) -> Resolved:
    """With the call said to be the GM's, for the scene and for each person whom it has touched."""
    if not (adjust := values[ADJUST]) or not resolved[0].title:
        return resolved
    scene, outcomes = resolved

    def credited(outcome: Outcome) -> Outcome:
        if outcome.is_spared or outcome.results.get("damage") is None:
            return outcome
        credit = adjustment.in_words(adjust)
        return outcome._replace(
            verdict=outcome.verdict.with_detail(credit),
            already_said=(*outcome.already_said, credit),
        )

    notes = [f"{adjustment.in_full(adjust)}.", *scene.notes]
    return scene._replace(notes=notes), {key: credited(each) for key, each in outcomes.items()}
