"""An ATH character's sheet: its fields, its running totals of harm, and hurting and healing."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache

from app.forms.fields import Field, Fields, Option, Preset, Section, Texts, Values
from app.forms.kinds import (
    amount,
    choice,
    integer,
    labels_from_terms,
    measure,
    read_term,
    real_dice,
    tally,
)
from app.games.declare import Sheet, SheetChange, heal_fully_actions
from app.games.outcomes import UNHURT, Condition, Danger, LazyOdds, Severity, Verdict
from app.games.pictures import PERSON
from rules.ath import Character
from rules.ath.bodies import BODIES, CREATURES, Body
from rules.ath.record import Tally, tally_of
from rules.ath.rulings import FOUR_NUMBERS
from rules.rulings import Rulings
from rules.text import Refusal, counted, keyword, listed
from rules.units import STATURE, WEIGHT

_BODY_BY_CREATURE = {keyword(name): body for name, body in CREATURES.items()}
_BODY_LABELS: Mapping[Body, str] = {
    "large": "Large, as a giant",
    "brittle": "Brittle, as tree folk",
    "tiny": "Tiny, as a grig",
    "fluid": "Fluid, as mud",
    "structure": "Built as ant folk",
    "immune": "Immune to falls",
}


def _read_bodies(text: str, _: Rulings) -> frozenset[Body]:
    """Parse body kinds or creatures, such as "giant, fluid", into a set of body kinds."""
    bodies: set[Body] = set()
    for phrase in re.split("[,;+/，]", text):
        if keyword(phrase) not in _BODY_BY_CREATURE:
            bodies |= {read_term(each, labels_from_terms(BODIES)) for each in phrase.split()}
        elif body := _BODY_BY_CREATURE[keyword(phrase)]:
            bodies.add(body)
    return frozenset(bodies)


def _bodies_text(bodies: Collection[Body]) -> str:
    """Name these kinds of body in a phrase, such as "Large and brittle"."""
    named = (each for each in BODIES if each in bodies)
    return listed("ant folk" if each == "structure" else each for each in named).capitalize()


def _body_error(values: Values) -> str:
    """Return the error for an impossible body, such as both tiny and large, or else ""."""
    try:
        character(values)
    except Refusal as refusal:
        return str(refusal)
    return ""


BODY: Field[frozenset[Body]] = Field(
    "body",
    "Body",
    _read_bodies,
    frozenset(),
    control="many",
    options=tuple(Option(body, _BODY_LABELS[body]) for body in BODIES),
    check=_body_error,
    in_words=_bodies_text,
)


def body_menu(*bodies: Body) -> Field[frozenset[Body]]:
    """Return the body field as a menu that picks "Ordinary" or one of `bodies`, for the stage.

    To give a character more than one kind of body, the user ticks them under More.
    """
    options = (Option("", "Ordinary"), *(Option(body, _BODY_LABELS[body]) for body in bodies))
    return replace(BODY, control="menu", options=options)


POUNDS = measure("weight", "Weight", WEIGHT)
ARMOR_POUNDS = measure("armor_weight", "Armour's weight", WEIGHT, allow_zero=True)
FEET_TALL = measure("stature", "How tall", STATURE, control="text")  # Text, so 5'6" can be typed.
OWN_DICE = real_dice("ath_dice", "Their ATH dice", placeholder="like 2d6+3")
TALLIES: Mapping[Tally, Field[int]] = {
    "damage": tally("damage_before", "Damage so far"),
    "stun": tally("stun_before", "Stun so far"),
    "damage level": tally("levels_before", "Damage levels"),
    "stun level": tally("stun_levels_before", "Stun levels"),
}
"""The field that holds the running total of each kind of harm."""
ATH_MOD = integer("ath_mod", "To the ATH roll", 0)
DAMAGE_MOD = integer("damage_mod", "To the damage", 0)


# This is cached because people stay the same while a height is being typed.
_cached_character = lru_cache(maxsize=256)(Character)


def character(values: Values) -> Character:
    """Build the rules' `Character` from a person's sheet and the GM's modifiers."""
    return _cached_character(
        values[BODY],
        amount(values[POUNDS]),
        amount(values[ARMOR_POUNDS]),
        amount(values[FEET_TALL]),
        values[ATH_MOD],
        values[DAMAGE_MOD],
    )


def harm_in_words(number: int, kind: Tally) -> str:
    """Write an amount of harm with its kind, such as "7 stun" or "2 damage levels"."""
    return counted(number, kind) if kind in ("damage level", "stun level") else f"{number:,} {kind}"


def sheet_after_harm(values: Values, number: int, kind: Tally) -> Texts:
    """Return the new text of the sheet's running total of `kind`, with `number` added to it.

    A negative number heals. The total never goes below 0, and 0 is written as a blank.
    """
    total = max(0, values[TALLIES[kind]] + number)
    return {TALLIES[kind].name: str(total) if total else ""}


def _describe(values: Values) -> str:
    """Summarise a character's body and dice in one line, such as "Large · ATH 2d6+3"."""
    every = character(values).all_bodies
    bodies = _bodies_text(every) if every else "Ordinary body"
    return f"{bodies} · ATH {values[OWN_DICE]}" if values[OWN_DICE] else bodies


def _condition(values: Values) -> Condition:
    """Return how a character stands between events: the harm that they have taken so far."""
    taken = [harm_in_words(values[field], kind) for kind, field in TALLIES.items() if values[field]]
    detail = f"{', '.join(taken)} so far" if taken else UNHURT
    verdict = Verdict("", detail, Severity.HURT if taken else Severity.SAFE)
    totals = {f"total_{f.name.removesuffix('_before')}": values[f] for f in TALLIES.values()}
    return Condition(verdict, totals, is_a_tally=True)


def _unused_levels(values: Values) -> Fields:
    """List the totals of levels that this character cannot gain: only thresholds deal levels."""
    levels = (field for kind, field in TALLIES.items() if "level" in kind and not values[field])
    return () if values.rulings[FOUR_NUMBERS] == "thresholds" else tuple(levels)


def _usual_tally(values: Values) -> Tally:
    """Return the kind of harm that this character takes, by their body and the rulings."""
    return tally_of(character(values), in_levels=values.rulings[FOUR_NUMBERS] == "thresholds")


def _has_a_choice_of_tally(values: Values) -> bool:
    """Return whether the character takes, or has, any kind of harm besides plain damage."""
    others = (field for kind, field in TALLIES.items() if kind != "damage")
    return _usual_tally(values) != "damage" or any(values[field] for field in others)


WHICH_TALLY: Field[Tally | None] = choice(
    "tally",
    "Counts as",
    labels_from_terms(TALLIES),
    None,
    "As usual",
    control="menu",
    when=_has_a_choice_of_tally,
    offers=lambda values, option: all(
        option.value != kind for kind, field in TALLIES.items() if field in _unused_levels(values)
    ),
)


def _hurt(values: Values, number: int) -> SheetChange:
    """Return the change that adds `number` to the picked kind of harm, or to their usual one."""
    kind = values[WHICH_TALLY] or _usual_tally(values)
    in_all = f"{harm_in_words(values[TALLIES[kind]] + number, kind)} in all"
    verdict = Verdict(f"takes {harm_in_words(number, kind)}", in_all, Severity.HURT, number)
    return SheetChange(sheet_after_harm(values, number, kind), verdict)


def _heal(values: Values, number: int) -> SheetChange | None:
    """Return the change that heals up to `number` of one kind of harm, or None if there is none.

    If no kind is picked, it heals their usual kind, or else the first that has anything to heal.
    """
    picked = values[WHICH_TALLY]
    for kind in [picked] if picked else [_usual_tally(values), *TALLIES]:
        if healed := min(number, values[TALLIES[kind]]):
            left = f"{harm_in_words(values[TALLIES[kind]] - healed, kind)} left"
            verdict = Verdict(f"heals {harm_in_words(healed, kind)}", left, Severity.SAFE)
            return SheetChange(sheet_after_harm(values, -healed, kind), verdict)
    return None


def _chance_of_harm(odds: LazyOdds) -> Fraction | None:
    """Return the chance of any damage or stun. Under thresholds it is that of a failed roll."""
    if not odds.odds:
        return 1 - odds.chances()[0].value
    ways = odds.odds().damage.ways
    return 1 - Fraction(ways.get(0, 0), sum(ways.values()))


_DICE = Section("Dice", (OWN_DICE,))
_HARM = Section("Harm so far", tuple(TALLIES.values()), is_folded=True)


def sections_for_impacts(values: Values) -> tuple[Section, ...]:
    """Return the sections of the sheet that a collision or a crash offers.

    Only a fluid body changes those events. Any other body that the character already has stays on
    offer, because ticking a box writes only what is offered.
    """
    return _body_section(values[BODY] | {"fluid"}), _DICE, _HARM


@cache
def _body_section(offered: frozenset[str]) -> Section:
    """Return a form section whose body field lists only the `offered` kinds of body."""
    options = tuple(option for option in BODY.options if option.value in offered)
    return Section("", (replace(BODY, options=options),))


SHEET = Sheet(
    type="character",
    stats=Section("", (BODY,)),
    asked=(body_menu(*BODIES),),
    invitation="Who is it?",
    more=(
        _DICE,
        Section(
            "Body by creature or size",
            (POUNDS, ARMOR_POUNDS, FEET_TALL),
            tuple(Preset(name, {BODY.name: body or ""}) for name, body in CREATURES.items()),
            "Over 500 lb (226 kg), counting any armour given, or over 8 ft (2.43 m) is large.",
            is_folded=True,
        ),
        _HARM,
    ),
    unused=_unused_levels,
    harm=tuple(TALLIES.values()),
    describe=_describe,
    features=lambda values: [_describe(values)],
    condition=_condition,
    danger=Danger(_chance_of_harm, "They are unhurt", "be hurt"),
    picture=lambda _: PERSON,
    care=lambda values: heal_fully_actions(_HARM.fields, values),
    hurt=_hurt,
    heal=_heal,
    hurt_fields=(WHICH_TALLY,),
)
