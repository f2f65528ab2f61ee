"""What 5E's events say alike: the save, concentration and Rage."""

from app.forms.fields import Values
from app.games.fifth.fields import CONCENTRATING, EDITION, RAGE
from app.games.fifth.sheet import HIT_POINTS
from app.games.hit_points.outcome import Blow, outcome
from app.games.hit_points.sheet import at_zero
from app.games.outcomes import Outcome
from rules.fifth import Character, Vitals, vitals
from rules.fifth.character import D20
from rules.working import Step


def save_needed(dc: int, person: Character) -> str:
    face = dc - person.save
    if face <= D20.rolls[0]:
        return "saves on any roll"
    return f"saves on {face}+" if face in D20.rolls else "fails on any roll"


def defences(person: Character) -> list[str]:
    """Name what they have against bludgeoning, besides a reaction or a spell."""
    kinds = sorted(person.bludgeoning - {"vulnerable"})
    reduced = [f"Reduced by {person.reduce:,}"] if person.reduce else []
    return [*reduced, *(f"{kind.capitalize()} to bludgeoning" for kind in kinds)]


def struck(values: Values, blow: Blow[Vitals]) -> Outcome:
    result = outcome(HIT_POINTS, values, blow)
    if blow.damage is None:
        return result
    if at_zero(values) or result.results.get("state", "up") != "up":
        return _knocked_out(values, result)
    if not (values[CONCENTRATING] and blow.damage):
        return result
    dc = vitals.concentration_dc(blow.damage, values[EDITION])
    capped = f" and at most {vitals.CONCENTRATION_CAP_2024}" if values[EDITION] == "2024" else ""
    why = (
        f"Concentration is DC {dc}: half of {blow.damage:,}, "
        f"but at least {vitals.CONCENTRATION_DC}{capped}."
    )
    return result._replace(
        verdict=result.verdict.adding(f"Concentration DC {dc}"),
        told=(CONCENTRATING,),
        results={**result.results, "concentration_dc": dc},
        working=[*result.working, Step(why)],
    )


def _knocked_out(values: Values, result: Outcome) -> Outcome:
    verdict = result.verdict.adding("Concentration ends" if values[CONCENTRATING] else "")
    return result._replace(
        verdict=verdict.adding("Rage ends" if values[RAGE] else ""),
        told=(CONCENTRATING, RAGE),
        results={**result.results, "concentration": "ends" if values[CONCENTRATING] else None},
    )
