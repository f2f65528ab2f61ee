"""Builds the outcome that all of Nyra's events share: the damage, the wounds and the odds."""

from collections.abc import Callable
from functools import partial

from app.forms.fields import Fields, Values
from app.games.declare import need_for
from app.games.nyra import sheet, words
from app.games.nyra.picture import BodyPicture, hits_picture
from app.games.outcomes import (
    NO_DAMAGE,
    NO_HARM,
    Chance,
    Headline,
    LazyOdds,
    Odds,
    Outcome,
    Severity,
    Verdict,
    damage_headline,
    odds_given_the_dice,
    range_headline,
)
from rules.nyra import LOCATIONS, Character, odds
from rules.nyra import blow as blows
from rules.nyra.blow import Blow
from rules.nyra.body import Place
from rules.text import listed


def outcome(
    values: Values,
    blow_given: Callable[[Values], Blow],
    dice: Fields,
    resolved: blows.Outcome,
    pending_verdict: Verdict,
    to_roll: Headline,
    spared: str = "",
) -> Outcome:
    """Turn the rules' result for one person into an `Outcome`, with verdict, wounds and odds.

    `blow_given` builds the rules' `Blow` from a person's values, for the odds, and `dice` lists the
    event's roll fields. `pending_verdict` and the headline `to_roll` are shown until the damage is
    known. `spared` says how a check avoided the damage, such as "grabs on".
    """
    person = sheet.character(values)
    damage = resolved.damage
    all_in = bool(resolved.hits or resolved.avoided or resolved.wounds)
    blow = blow_given(values)
    forecast = odds_given_the_dice(
        lambda given: _forecast(person, blow_given(given) if all_in else blow),
        values,
        dice,
        all_in=all_in,
    )
    result = Outcome(
        pending_verdict, to_roll, {"damage": damage}, working=resolved.working, forecast=forecast
    )
    dealt = _damage_by_location_text(resolved)
    amounts_differ = len(set(resolved.by_location.values())) > 1
    if resolved.armor:
        dealt += ", after armour" if amounts_differ else f", after armour {resolved.armor}"
    if resolved.avoided:
        result = result._replace(
            verdict=Verdict(spared, "No damage", Severity.SAFE), headline=NO_DAMAGE, pose="caught"
        )
    elif damage is not None:
        severity = Severity.HURT if damage else Severity.SAFE
        says = f"takes {dealt or f'{damage:,} damage'}" if damage else NO_HARM
        result = result._replace(
            verdict=Verdict(says, "", severity, damage),
            headline=_headline(resolved, damage),
            pose="hit" if damage else "landed",
            consequence=f"To {_hit_locations_text(resolved)}" if damage and resolved.hits else "",
            already_said=() if resolved.armor else (says,),
        )
    elif blow.roll is not None or not blow.dice.number:
        result = result._replace(headline=range_headline(odds.damage_spread(blow)))
    if not person.body:
        if resolved.hits and damage:
            result = result._replace(picture=hits_picture(resolved.hits))
        return result._replace(need=need_for(sheet.missing(values)))
    if not resolved.wounds:
        if result.verdict is pending_verdict:
            return result
        return result._replace(verdict=Verdict(result.verdict.says, "Roll for where"))
    verdict = words.verdict_after_harm(
        person.body, person.wounds, resolved.wounds, dealt or "No damage"
    )
    if resolved.avoided:
        still = f"Still {verdict.says}" if verdict.severity > Severity.SAFE else ""
        verdict = result.verdict.with_detail(still)._replace(severity=verdict.severity)
    gravest = words.gravest_wounds(person.body, resolved.wounds, person.wounds) if damage else []
    is_maimed = verdict.severity == Severity.GRAVE
    countdown = words.limb_countdown(person.body, resolved.wounds) if is_maimed else ""
    if countdown in gravest:
        # A row shows only the verdict, and a limb that is about to be lost cannot wait.
        verdict = verdict.with_lead(countdown)
        gravest.remove(countdown)
    return result._replace(
        verdict=verdict,
        results={"damage": damage, **words.body_results(person.body, resolved.wounds)},
        change=sheet.changed_wounds(person.body, person.wounds, resolved.wounds),
        wounds=gravest,
        already_said=("No damage",),
        picture=BodyPicture(person.body, resolved.wounds),
    )


def _headline(resolved: blows.Outcome, damage: int) -> Headline:
    """Return the headline for the damage dealt, such as "14 to each" or "12 and 14 damage"."""
    amounts = list(dict.fromkeys(resolved.by_location.values()))
    if len(amounts) > 1:
        numbers = amounts if len(amounts) == 2 else (min(amounts), max(amounts))
        separator = " and " if len(amounts) == 2 else " to "
        return Headline(separator.join(f"{each:,}" for each in numbers), "damage")
    if len(resolved.by_location) > 1:
        return damage_headline(damage, "to each")
    return damage_headline(damage, "twice" if len(resolved.hits) > 1 else "damage")


def _damage_by_location_text(resolved: blows.Outcome) -> str:
    """Say how much each location takes: "14 to head and chest", or each amount if they differ.

    The text is blank if no location has been hit.
    """
    by_amount: dict[int, list[Place]] = {}
    for location_index, amount in resolved.by_location.items():
        by_amount.setdefault(amount, []).append(LOCATIONS[location_index])
    if len(by_amount) > 1:
        return listed(
            f"{amount:,} to the "
            + ("rest" if len(places) > 3 else words.locations_in_words(places, "{}s"))
            for amount, places in sorted(by_amount.items(), key=lambda each: len(each[1]) > 3)
        )
    twice = " twice" if len(set(resolved.hits)) < len(resolved.hits) else ""
    return f"{resolved.damage:,}{twice} to {_hit_locations_text(resolved)}" if resolved.hits else ""


def _hit_locations_text(resolved: blows.Outcome) -> str:
    """Name the body locations that were hit, such as "head and each arm"."""
    return words.locations_in_words(
        [LOCATIONS[location_index] for location_index in dict.fromkeys(resolved.hits)], "each {}"
    )


def _forecast(person: Character, blow: Blow) -> LazyOdds:
    """Return a character's odds against a blow, to be counted only if they are shown."""
    return LazyOdds(blow.dice, partial(_chances, person, blow), partial(_damage_odds, person, blow))


def _chances(person: Character, blow: Blow) -> list[Chance]:
    """List the chances that a blow kills (at once or untreated), mangles or starts a bleed.

    The list is empty if the character's stats are unknown. If death on impact is certain, the other
    chances get no label, which keeps them off the screen.
    """
    if not person.body:
        return []
    chances = odds.chances(blow, person.body, person.wounds)
    death = Chance("p_death", chances.death, "die on impact", grave=True)
    lesser = [
        Chance("p_death_untreated", chances.death_untreated, "die without a medic", grave=True),
        Chance("p_mangled", chances.mangled, "mangle a limb"),
        Chance("p_bleed", chances.bleed, "start to bleed"),
    ]
    return [death, *(each._replace(label="") if death.value == 1 else each for each in lesser)]


def _damage_odds(person: Character, blow: Blow) -> Odds:
    """Return the spread of a blow's damage, marked with the least damage that kills in one hit."""
    deadly = odds.deadly_damage(blow, person.body, person.wounds) if person.body else None
    if not deadly:
        return Odds(odds.damage_spread(blow))
    least, location_index = deadly
    return Odds(
        odds.damage_spread(blow), least, f"kills in one hit to the {LOCATIONS[location_index]}"
    )
