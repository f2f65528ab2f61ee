"""What being landed on and an impact share: a Reflex save, whose degree decides the damage."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from app.games.hit_points.odds import Risk, cached_hurt
from rules.damage import Damage, spread_of
from rules.hit_points import Branch
from rules.pf2e import Character, Vitals, reflex
from rules.pf2e.checks import Degree
from rules.text import signed


def save_to_roll_text(person: Character) -> str:
    """Return the verdict for someone who has yet to roll their save, as in "saves at +7"."""
    return f"saves at {signed(reflex.modifier(person))}"


def save_result_text(person: Character, dc: int, roll: int) -> str:
    """Describe the degree of a rolled save, as in "Reflex: success"."""
    evasion = ", with Evasion" if reflex.evades(person, dc, roll) else ""
    return f"Reflex: {reflex.save(person, dc, roll)}{evasion}"


def resistance(person: Character) -> list[str]:
    """List the phrase for their resistance, as in "Resistance 5", or nothing if they have none."""
    return [f"Resistance {person.resistance:,}"] if person.resistance else []


def hurt(save: Degree | None, life: Vitals, damage: int) -> Vitals:
    """Return their vitals after taking damage from a blow that they saved against as `save`.

    A critical failure leaves them worse off if they drop.
    """
    if save == "critical failure":
        return life.hurt(damage, fumbled=True)
    return cached_hurt(life)(damage)


def risk(
    saves: Counter[Degree], damage: Callable[[Degree], Damage], roll: int | None
) -> Risk[Vitals]:
    """Return the damage that may be dealt, over each degree of a Reflex save.

    `saves` counts the faces of the d20 that give each degree. `roll` is the damage roll, if it has
    been made.
    """
    ways = {degree: (n, damage(degree)) for degree, n in saves.items()}

    def branches(life: Vitals) -> list[Branch]:
        return [
            Branch(n, spread_of(((1, each),), roll), partial(hurt, degree, life))
            for degree, (n, each) in ways.items()
        ]

    return Risk(damage("failure").dice, partial(spread_of, tuple(ways.values()), roll), branches)
