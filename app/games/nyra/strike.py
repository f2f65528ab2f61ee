"""The Nyra event in which a weapon strikes one target."""

from typing import Literal, NamedTuple

from app.forms.fields import Field, Option, Section, Values
from app.forms.kinds import integer, labels_from_terms, one_of, refuse_other_types, roll, switch
from app.games.declare import Event, EventValues, Role, Rules, tables_from_rules
from app.games.nyra import care, results, sheet, steps
from app.games.outcomes import (
    IS_HIT,
    NO_OUTCOME,
    NO_SCENE,
    Headline,
    Need,
    Outcome,
    Resolved,
    Verdict,
)
from rules.dice import Dice
from rules.notation import damage_types, read_total_or_dice
from rules.nyra import LOCATIONS, Strike, strike, tables
from rules.nyra.blow import LOCATION_DIE, Blow
from rules.nyra.body import Place
from rules.nyra.character import DAMAGE_TYPES, DamageType
from rules.nyra.sizes import SIZES, Size
from rules.rulings import Rulings
from rules.text import Refusal

_AIMS: tuple[Place | Literal["random"], ...] = ("random", *LOCATIONS)
_AIM_LABELS = labels_from_terms(_AIMS)
_AIM_LABELS["random"] = "By d6"


class Weapon(NamedTuple):
    """A weapon's damage, as it is typed in the Weapon box."""

    dice: Dice
    damage_type: DamageType | None
    """The type of damage if it was written with the dice, as in `2d6 slashing`, or else None."""


def _read_weapon(text: str, _: Rulings) -> Weapon:
    """Parse a weapon's dice or fixed damage, with at most one damage type: "2d6+3 slashing".

    It refuses two types, or one that is not in `DAMAGE_TYPES`.
    """
    refuse_other_types(text, DAMAGE_TYPES)
    named = [each for each in DAMAGE_TYPES if each in damage_types(text)]
    if len(named) > 1:
        raise Refusal("A strike has one type of damage. Make one strike for each.")
    return Weapon(read_total_or_dice(text), named[0] if named else None)


def _weapon_dice(values: Values) -> Dice | None:
    """Return the weapon's dice, empty dice if only flat damage is given, or None with neither."""
    typed = values[DICE]
    return typed.dice if typed else Dice() if values[FLAT] else None


def _written_type(values: Values) -> DamageType | None:
    """Return the damage type that was typed after the weapon's dice, or None if there is none."""
    typed = values[DICE]
    return typed.damage_type if typed else None


def _damage_type(values: Values) -> DamageType:
    """Return the strike's damage type: the one typed with the dice, or else the one in the menu."""
    return _written_type(values) or values[TYPE]


def _may_double(values: Values) -> bool:
    """Return whether a critical hit could matter, which it cannot if the damage has no dice.

    A critical hit doubles only the dice. The result is True while no weapon is given.
    """
    dice = _weapon_dice(values)
    return dice is None or dice.number > 0


DICE: Field[Weapon | None] = Field(
    "dice",
    "Weapon",
    _read_weapon,
    None,
    takes="Dice, like `2d6+3` or `2d6+3 slashing`",
    options=tuple(Option(dice, dice) for dice in ("1d6", "1d8", "1d10", "2d6", "3d6", "2d10")),
    placeholder="2d6+2",
)
FLAT = integer("flat", "Flat damage", 0)
TYPE: Field[DamageType] = one_of(
    "type",
    "Type",
    labels_from_terms(DAMAGE_TYPES),
    control="menu",
    when=lambda values: not _written_type(values),
)
DELAY = integer("delay", "Delay damage", None, 0)
ATTACKER_SIZE: Field[Size] = sheet.size_field(
    "attacker_size",
    "Attacker's size",
    note=lambda values: f"Up to {SIZES[values[ATTACKER_SIZE]].swarm} can surround one target.",
)
CRITICAL = switch("critical", "Critical", when=_may_double)
LOCATION = one_of("location", "Where", _AIM_LABELS, control="menu")
ROLL = roll("roll", "", _weapon_dice)
LOCATION_ROLL = roll(
    "location_roll",
    "where",
    lambda _: LOCATION_DIE,
    when=lambda values: values[LOCATION] == "random" and _weapon_dice(values) is not None,
)
ROLLS = (ROLL, LOCATION_ROLL)


def _damage_text(values: Values) -> str:
    """Write the weapon's dice with the flat damage added, such as "2d6+5", or "" with no weapon."""
    dice = _weapon_dice(values)
    return "" if dice is None else str(dice._replace(flat=dice.flat + values[FLAT]))


def _resolve(event_values: EventValues) -> Resolved:
    """Work out the strike's scene and each target's outcome, asking for the weapon if it is blank.

    Delay damage is worked out even without a weapon.
    """
    values, dice = event_values.scene, _weapon_dice(event_values.scene)
    scene = NO_SCENE._replace(results={"swarm": SIZES[values[ATTACKER_SIZE]].swarm, "dice": dice})
    if dice is None:
        scene = scene._replace(need=Need("Which weapon?", DICE))
    else:
        instruction = f"{_damage_text(values)} {_damage_type(values)}"
        title = f"Strike of {instruction}"
        scene = scene._replace(
            title=title, instruction=instruction, fields_mentioned=(FLAT, TYPE), summary=title
        )
        scene = scene._replace(headline=Headline(_damage_text(values), _damage_type(values)))
    targets = [each for each in event_values.people if dice is not None or each[DELAY] is not None]
    return scene, {each.key: _with_delay(_outcome(dice, each), each) for each in targets}


def _outcome(dice: Dice | None, values: Values) -> Outcome:
    """Return what the strike does to one target, apart from delay, or nothing without `dice`."""
    if dice is None:
        return NO_OUTCOME
    person, place = sheet.character(values), values[LOCATION]
    event = Strike(
        dice,
        values[FLAT],
        _damage_type(values),
        values[CRITICAL],
        None if place == "random" else place,
    )
    resolved = strike.resolve(event, person, values[ROLL], values[LOCATION_ROLL], values.rulings)

    def blow_given(given: Values) -> Blow:
        return strike.blow(
            event, person, values.rulings, roll=given[ROLL], location_roll=given[LOCATION_ROLL]
        )

    terms = "A critical hit doubles the dice." if values[CRITICAL] else ""
    to_roll = Headline(_damage_text(values), _damage_type(values), terms)
    outcome = results.outcome(values, blow_given, ROLLS, resolved, Verdict(IS_HIT), to_roll)
    return outcome._replace(
        fields_mentioned=(CRITICAL,),
        verdict=outcome.verdict.with_detail("Critical hit" if values[CRITICAL] else ""),
    )


def _with_delay(outcome: Outcome, values: Values) -> Outcome:
    """Add any delay damage to a target's outcome, lessened if they are larger than the attacker."""
    delay = values[DELAY]
    if delay is None:
        return outcome
    taken = strike.delay_taken(delay, values[sheet.SIZE], values[ATTACKER_SIZE])
    return outcome._replace(
        verdict=outcome.verdict.with_detail(f"Delay {taken}"),
        results={**outcome.results, "delay": taken},
        working=[
            *outcome.working,
            strike.delay_working(delay, values[sheet.SIZE], values[ATTACKER_SIZE]),
        ],
    )


EVENT = Event(
    id="strike",
    title="Strike",
    picture="strike",
    shown=(DICE, TYPE),
    folded=(Section("", (FLAT,)), Section("Delay and swarms", (DELAY, ATTACKER_SIZE))),
    role=Role(
        noun="Target",
        sheet=care.SHEET,
        dice=ROLLS,
        shown=(LOCATION, CRITICAL, sheet.HIT_ARMOR),
        calls_for=lambda values: () if values[DELAY] is None else (sheet.SIZE,),
    ),
    rules=Rules("Strikes", steps.striking),
    resolve=_resolve,
    tables=tables_from_rules(tables.states, tables.sizes),
    one_at_a_time=True,
    weapon_damage=_damage_text,
)
