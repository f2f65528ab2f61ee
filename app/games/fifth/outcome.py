"""What the outcomes of 5E's events share: the save, concentration and Rage."""

from app.forms.fields import Values
from app.games.fifth.sheet import HIT_POINTS
from app.games.fifth.switches import after_blow, switched_on
from app.games.hit_points.outcome import Blow, outcome
from app.games.outcomes import Outcome
from rules.fifth import Character, Vitals
from rules.fifth.character import D20


def save_needed(dc: int, person: Character) -> str:
    """Say what the d20 must show for this person to save, as in "saves on 12+"."""
    face = dc - person.save
    if face <= D20.rolls[0]:
        return "saves on any roll"
    how = "" if person.save_with == "normal" else f" with {person.save_with}"
    return f"saves on {face}+{how}" if face in D20.rolls else "fails on any roll"


def defences(person: Character) -> list[str]:
    """Name what they have against bludgeoning, besides a reaction or a spell."""
    kinds = sorted(person.bludgeoning - {"vulnerable"})
    reduced = [f"Reduced by {person.reduce:,}"] if person.reduce else []
    return [*reduced, *(f"{kind.capitalize()} to bludgeoning" for kind in kinds)]


def blow_outcome(values: Values, blow: Blow[Vitals]) -> Outcome:
    """Work out a blow's outcome, with what it does to Rage and concentration."""
    result = outcome(HIT_POINTS, values, blow)
    if blow.damage is None:
        return result._replace(verdict=result.verdict.with_detail(*switched_on(values)))
    is_up = result.results.get("state", "up") == "up"
    verdict, results, steps = after_blow(values, result.verdict, blow.damage, is_up=is_up)
    return result._replace(
        verdict=verdict,
        results={**result.results, **results},
        working=[*result.working, *steps] if steps else result.working,
    )
