"""The example game in the app. A real game keeps this file as `app/games/GAME/__init__.py`."""

from app.forms.fields import Section, Values
from app.forms.kinds import height, integer, roll
from app.games.declare import Event, EventValues, Game, Question, Role, Rules, ask_for
from app.games.ground import ADJUST, Ground, chip_text, dice_with_adjustment, drop_of, fall_title
from app.games.hit_points.care import member_sheet
from app.games.hit_points.odds import Risk
from app.games.hit_points.outcome import Blow, outcome
from app.games.hit_points.sheet import HitPointSheet
from app.games.outcomes import FALLS, Headline, Outcome, Resolved, Scene, dice_headline
from rules.checked import Amount
from rules.damage import spread_of
from rules.dice import Dice
from rules.hit_points import Vitals
from rules.tables import Table
from rules.working import Step
from tests.example_game.rules import FALL_DICE, RULINGS, fall_damage


def _on_a_chip(feet: Amount, values: Values) -> str:
    return chip_text(FALL_DICE.dice(feet), values[ADJUST])


def _dice_to_roll(values: Values) -> Dice | None:
    """Return the dice for the damage box, or None to hide it."""
    given = values[HEIGHT]
    return FALL_DICE.dice(given.amount) if given and values[ADJUST] != "none" else None


def _table(values: Values) -> Table:
    return FALL_DICE.table(values.units, "Padding takes off its rating.")


def _steps(values: Values) -> list[Step]:
    return [
        Step(f"Roll {FALL_DICE.sentence(values.units)}."),
        Step("Padded clothing takes its rating off the total."),
    ]


HEIGHT = height(_on_a_chip)
ROLL = roll("roll", "", _dice_to_roll)
PADDING = integer("padding", "Padding", 0, 0)
SHEET = HitPointSheet(
    more=(Section("Clothing", (PADDING,)),),
    make=lambda _, pool: Vitals(pool),
    describe=lambda values: [f"padding {values[PADDING]}"] if values[PADDING] else [],
    can_die=False,
)


def _outcome(feet: Amount, person: Values, to_roll: Headline) -> Outcome:
    """Read one person's result, odds and working from one `Damage`, so that they must agree."""
    damage = fall_damage(feet, person[PADDING], person[ADJUST], person.rulings)

    def risk(values: Values) -> Risk[Vitals]:
        return Risk(damage.dice, lambda: spread_of(((1, damage),), values[ROLL]))

    working = damage.working(person[ROLL], "The dice deal {:,}.")
    blow = Blow(damage.dealt(person[ROLL]), FALLS, to_roll, risk, (ROLL,), working)
    return outcome(SHEET, person, blow)


def _resolve(event: EventValues) -> Resolved:
    """Return the scene, and each person's outcome by their key."""
    values = event.scene
    if not (given := values[HEIGHT]):
        return ask_for("How far do they fall?", HEIGHT)
    feet = given.amount
    dice = dice_with_adjustment(FALL_DICE.dice(feet), values[ADJUST])
    scene = Scene(
        title=fall_title(feet, values),
        instruction=f"{dice or 'No'} damage",
        headline=dice_headline(dice),
        working=[FALL_DICE.working(feet)],
        drop=drop_of(feet, values),
    )
    return scene, {each.key: _outcome(feet, each, scene.headline) for each in event.people}


FALL = Event(
    id="fall",
    title="Fall",
    picture="fall",
    shown=(HEIGHT,),
    ground=Ground(),
    folded=(),
    role=Role(sheet=member_sheet(SHEET), dice=(ROLL,)),
    question=Question(),
    rules=Rules("Falling", _steps),
    resolve=_resolve,
    tables=(_table,),
)
GAME = Game(credit="An example.", links={}, events=(FALL,), rulings=RULINGS, tables=(_table,))
