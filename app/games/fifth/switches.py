"""Rage and concentration, which a member switches on and off, and what a blow does to them."""

from collections.abc import Mapping
from typing import NamedTuple

from app.forms.fields import Values
from app.forms.kinds import one_of, switch
from app.games.hit_points.sheet import at_zero
from app.games.outcomes import NO_RESULTS, Results, Verdict
from rules.fifth import vitals
from rules.fifth.character import Edition
from rules.working import Step, Steps

_EDITIONS: Mapping[Edition, str] = {"2024": "2024", "2014": "2014"}
EDITION = one_of("edition", "Edition", _EDITIONS)
RAGE = switch("rage", "Rage", when=lambda values: not at_zero(values))
CONCENTRATING = switch("concentrating", "Concentration")
SWITCHES = (RAGE, CONCENTRATING)


class AfterBlow(NamedTuple):
    """A blow's verdict once Rage and concentration are added, with any more results and working."""

    verdict: Verdict
    results: Results = NO_RESULTS
    working: Steps = ()


def switched_on(values: Values) -> list[str]:
    """List the labels of whichever of Rage and Concentration are on."""
    return [field.label for field in SWITCHES if values[field]]


def after_blow(values: Values, verdict: Verdict, damage: int, *, is_up: bool) -> AfterBlow:
    """Add to a blow's verdict the DC to keep concentrating, or else what ends at 0 hit points."""
    if at_zero(values) or not is_up:
        ended = (f"{label} ends" for label in reversed(switched_on(values)))
        results = {"concentration": "ends" if values[CONCENTRATING] else None}
        return AfterBlow(verdict.with_detail(*ended), results)
    if not (values[CONCENTRATING] and damage):
        return AfterBlow(verdict.with_detail(*switched_on(values)))
    dc = vitals.concentration_dc(damage, values[EDITION])
    capped = f" and at most {vitals.CONCENTRATION_CAP_2024}" if values[EDITION] == "2024" else ""
    why = f"half of {damage:,}, but at least {vitals.CONCENTRATION_DC}{capped}"
    return AfterBlow(
        verdict.with_lead(f"Concentration DC {dc}").with_detail(RAGE.label if values[RAGE] else ""),
        {"concentration_dc": dc},
        [Step(f"Concentration is DC {dc}: {why}.")],
    )
