"""What a fall lands on: the surfaces that its game has rules for, and the GM's call.

The GM's call is an adjustment to the damage, such as half for a hay cart.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from app.forms.fields import Field, Fields, Option, Section, Values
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
"""The tallest fall that is drawn beside each thing. A taller one is drawn beside clouds."""
_HIGHEST_SCALE: Scale = "clouds"
_PREPOSITION = re.compile(r"(?:on ?to|in ?to|on|in|down|through|off|over|under) ", re.IGNORECASE)

ADJUST: Field[Adjustment] = Field(
    "adjust",
    "GM's call",
    lambda text, _: adjustment.read_adjustment(text),
    0,
    options=(
        Option("", "No call"),
        Option("half", "Half"),
        Option("quarter", "Quarter"),
        Option("double", "Double"),
        Option("none", "No damage"),
    ),
    placeholder="+5 or -5",
    takes="`half`, `quarter`, `double`, `none`, or a whole number with its sign",
)
ONTO = words("onto", "Call it", MAX_ONTO, placeholder="like a hay cart")
GMS_CALL = Section("For what the game leaves to the GM", (ADJUST, ONTO))


class Ground(NamedTuple):
    """The surfaces that a game's fall can land on, and how to name and draw them."""

    fields: Fields = ()
    """The fields for surfaces that the game has rules for, such as water."""
    called: Callable[[Values], str] = lambda _: ""
    """Return the surface's name in a word or two, or '' for plain ground."""
    drawn: Callable[[Values], str] = lambda _: ""
    """Return the surface to draw: `water`, `spikes`, or '' for neither."""

    @property
    def sections(self) -> tuple[Section, ...]:
        """Return the form's sections for the ground: the game's own, and then the GM's call."""
        return (Section("", self.fields), GMS_CALL) if self.fields else (GMS_CALL,)

    def picture(self, values: Values) -> str:
        """Return the name of the surface to draw: the game's own, or else `soft` or `ground`.

        It is `soft` if the GM's call lessens the damage.
        """
        adjust = values[ADJUST]
        is_soft = adjust < 0 if isinstance(adjust, int) else adjust != "double"
        return self.drawn(values) or ("soft" if is_soft else "ground")

    def in_words(self, values: Values) -> str:
        """Return where the fall ends as a phrase, such as "onto water"."""
        return _with_preposition(values[ONTO] or self.called(values) or "ground")


def _with_preposition(what: str) -> str:
    """Put "onto" before a surface, unless it starts with a preposition: "down the stairs"."""
    return what if _PREPOSITION.match(what) else f"onto {what}"


def title_with_ground(title: str, values: Values) -> str:
    """Add the GM's name for the surface to a title, if they gave one."""
    return f"{title} {_with_preposition(values[ONTO])}" if values[ONTO] else title


def fall_title(feet: Amount, values: Values) -> str:
    """Return a fall's title, such as "Fall of 30 ft onto a hay cart"."""
    return title_with_ground(f"Fall of {values.units.show(feet, LENGTH)}", values)


def drop_of(feet: Amount, values: Values) -> Drop:
    """Return how to draw a fall of this height: its label, and what stands beside it for scale."""
    beside = next(
        (scale for scale, most in _MOST_FEET_BY_SCALE.items() if feet <= most), _HIGHEST_SCALE
    )
    return Drop(beside, values.units.show(feet, LENGTH))


def with_adjustment(formula: str, adjust: Adjustment) -> str:
    """Append the GM's adjustment to a formula, as in "4d6 + 5" or "4d6 ÷ 2".

    The adjustment must not be "none", which has no sign.
    """
    if isinstance(adjust, int):
        return f"{formula} {'+' if adjust > 0 else '−'} {abs(adjust):,}" if adjust else formula
    return f"{formula} {_SIGNS[adjust]}"


def dice_with_adjustment(dice: Dice, adjust: Adjustment) -> str:
    """Return the dice with the GM's adjustment, as in "4d6 ÷ 2", or '' if the fall cannot hurt."""
    if not adjustment.can_hurt(adjust, is_high_enough=dice != Dice()):
        return ""
    if not adjust or dice == Dice():
        return f"{adjust:,}" if adjust else str(dice)
    has_terms = not isinstance(adjust, int) and re.search("[+-]", str(dice))
    return with_adjustment(f"({dice})" if has_terms else str(dice), adjust)


def chip_text(dice: Dice, adjust: Adjustment) -> str:
    """Return a fall's damage in the few characters that fit on a height's chip.

    If there are dice to roll, they leave no room for the GM's adjustment.
    """
    deals = dice_with_adjustment(dice, adjust)
    if not dice.number or not deals:
        return deals.replace(" ", "") or ("no harm" if dice == Dice() else "× 0")
    return str(dice)


def why_harmless(adjust: Adjustment) -> str:
    """Return why a fall deals no damage: the GM said so, or it is too low."""
    return "No damage" if adjust == "none" else "Too low to hurt"


def credit_the_gms_call(resolved: Resolved, values: Values) -> Resolved:
    """Mention the GM's adjustment in the scene's notes and in each verdict that it affected."""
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
