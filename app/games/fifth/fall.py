"""A fall in 5E."""

from collections.abc import Iterator
from functools import lru_cache, partial

from app.forms.fields import Fields, Section, Texts, Values
from app.forms.kinds import HIDDEN, SECRET, TITLE, custom_roll, damage_field, roll
from app.games.declare import Event, EventValues, Question, Role, Rules, WhatIf, ask_for
from app.games.fifth import fields, sheet, steps
from app.games.fifth.fields import DC, LANDING, SAVE_ROLL
from app.games.fifth.outcome import blow_outcome, defences, save_needed
from app.games.fifth.switches import CONCENTRATING, EDITION, RAGE
from app.games.ground import ADJUST, Ground, dice_with_adjustment, drop_of, fall_title, why_harmless
from app.games.hit_points.fall_dice import FallDiceFields
from app.games.hit_points.odds import Risk
from app.games.hit_points.outcome import Blow, all_caught
from app.games.outcomes import FALLS, Headline, LazySteps, Outcome, Resolved, Scene, dice_headline
from rules.fifth import Character, Fall, Vitals, fall, hazards, working
from rules.fifth.character import makes_save
from rules.fifth.rulings import SPEED
from rules.tables import Table
from rules.units import GRID_LENGTH, LENGTH, Units
from rules.working import Step

DICE = FallDiceFields(fall.BY_THE_BOOK, GRID_LENGTH, deals="bludgeoning")
SPIKES = damage_field("spikes", "Spikes", "piercing", placeholder="like 2d8")
ANYONE = Character()
"""A character with no features, for text that is about nobody in particular."""
HOUSE_RULE = Section("A house rule for the dice", DICE.fields, DICE.presets)


# Each person's dice ask for the fall on every input, and checking a new one is slow.
_cached_fall = lru_cache(maxsize=8)(Fall)


def _read_fall(values: Values) -> Fall | None:
    """Build the rules' `Fall` from the form's values, or return None if there is no height."""
    given = values[DICE.height]
    if not given:
        return None
    water = values[LANDING] == "water"
    return _cached_fall(
        given.amount,
        water,
        values[SPIKES],
        values[EDITION],
        DICE.rule(values),
        values[DC],
        values[ADJUST],
    )


def _may_fall(values: Values) -> bool:
    """Return whether there is a height, and this person has not made a save to avoid the fall."""
    face = values[SAVE_ROLL]
    caught = face and makes_save(values[DC], fields.character(values), face)
    return bool(values[DICE.height]) and not caught


def _may_be_hurt(values: Values) -> bool:
    """Return whether this person may still fall and be hurt by the fall itself, spikes aside."""
    event = _read_fall(values)
    return (
        event is not None and _may_fall(values) and fall.can_hurt(event, fields.character(values))
    )


ROLL = roll("roll", "", DICE.dice, when=_may_be_hurt)
CHECK_ROLL = custom_roll(
    "check_roll",
    "water",
    fields.d20_with(fields.CHECK_WITH),
    when=lambda values: fields.makes_water_check(values) and _may_be_hurt(values),
)
SPIKES_ROLL = roll(
    "spikes_roll",
    "spikes",
    lambda values: values[SPIKES],
    when=lambda values: _may_fall(values) and "immune" not in values[sheet.PIERCING],
)
_ROLLS = (SAVE_ROLL, CHECK_ROLL, ROLL, SPIKES_ROLL)


def _damage_formulas(event: Fall, person: Character = ANYONE) -> list[str]:
    """List the dice that can hurt this person: the fall's, and then the spikes'."""
    phrases = (
        [dice_with_adjustment(event.dice, event.adjust)] if fall.can_hurt(event, person) else []
    )
    has_spikes = event.spikes and "immune" not in person.piercing
    return [*phrases, str(event.spikes)] if has_spikes else phrases


def _headline_terms(event: Fall, person: Character = ANYONE) -> str:
    """Return the sentences under the headline: any spikes, and the save or landing prone.

    For a fall that can hurt nobody, it returns the reason instead.
    """
    said = []
    if event.spikes and "immune" not in person.piercing:
        said.append(f"The spikes deal {event.spikes}.")
    if event.dc and not person.at_zero:
        said.append(f"A DEX save, DC {event.dc}, avoids it.")
    elif fall.can_hurt(event, person):
        said.append("If it hurts, they land prone.")
    if "resistant" in person.bludgeoning and fall.can_hurt(event, person):
        said.insert(0, "Resistance halves the fall.")
    return " ".join(said) if _damage_formulas(event) else f"{why_harmless(event.adjust)}."


def _instruction(event: Fall) -> str:
    """Return what to roll, short enough for one line of the bar: "3d6, DEX DC 15"."""
    if not (phrases := _damage_formulas(event)):
        return why_harmless(event.adjust)
    if event.dc is not None:
        return f"{' + '.join(phrases)}, DEX DC {event.dc}"
    return f"{' + '.join(phrases)} {'from spikes' if event.spikes else 'damage'}"


def _full_instruction(event: Fall) -> str:
    """Return what to roll, with the spikes and the save spelled out, for the scene's summary."""
    own = dice_with_adjustment(event.dice, event.adjust)
    phrases = [own if event.dice.number else f"{own} damage"] if own else []
    if event.spikes:
        phrases.append(f"{event.spikes} from spikes{'' if phrases else ' alone'}")
    said = "; ".join(phrases) or why_harmless(event.adjust)
    return said if event.dc is None else f"{said}; DEX save DC {event.dc} to avoid it"


def _scene(event: Fall, values: Values, *, all_hang_on: bool) -> Scene:
    """Build what the fall says to everyone: its title, dice, notes and working.

    `all_hang_on` says that nobody falls, so the time that a fall takes is left out.
    """
    title, units = fall_title(event.feet, values), values.units
    notes = []
    lines = [event.rule.working(event.feet)]
    if event.rule != fall.BY_THE_BOOK:
        notes.append(f"House rule: {event.rule.sentence(units)}.")
    if event.water and event.edition == "2014":
        notes.append("In the 2014 rules, water is as hard as stone.")
    rounds = fall.rounds(event)
    if rounds > 1 and not all_hang_on:
        speed = f"{units.show(fall.ROUND_FEET, LENGTH)} a round"
        notes.append(f"Many tables fall {speed}, which makes a free fall {rounds:,} rounds.")
        lines.append(Step(f"At {speed}, a free fall takes {rounds:,} rounds.", (SPEED,)))
    return Scene(
        title,
        _instruction(event),
        dice_headline(" + ".join(_damage_formulas(event)), terms=_headline_terms(event)),
        {"dice": event.dice, "rounds": rounds if rounds > 1 else None},
        notes,
        lines,
        fields_mentioned=(SPIKES, DC),
        summary=f"{title}: {_full_instruction(event)}",
        drop=drop_of(event.feet, values),
    )


def _resolve(event_values: EventValues) -> Resolved:
    """Work out the scene and everyone's outcome, or ask for the height if it is blank."""
    event = _read_fall(event_values.scene)
    if not event:
        return ask_for("How far do they fall?", DICE.height)
    outcomes = {values.key: _outcome(event, values) for values in event_values.people}
    return _scene(event, event_values.scene, all_hang_on=all_caught(outcomes)), outcomes


def _rolls(values: Values) -> fall.Rolls:
    """Collect one person's rolls from their boxes."""
    return fall.Rolls(values[ROLL], values[CHECK_ROLL], values[SPIKES_ROLL], values[SAVE_ROLL])


def _risk(event: Fall, person: Character, rolls: fall.Rolls) -> Risk[Vitals]:
    """Return the damage that the fall may deal this person, given the rolls made so far."""
    return Risk(event.dice, partial(fall.damage_spread, event, person, rolls))


def _reaction_text(event: Fall, person: Character, check_roll: int | None) -> str:
    """Describe what Slow Fall or the check to hit water does, or return '' if they use neither."""
    reaction = fall.reaction(event, person)
    if reaction != "water":
        return f"Slow Fall −{fall.slowed_by(event, person)}" if reaction == "slow_fall" else ""
    if check_roll is None:
        return f"DC {fall.WATER_DC} to halve it"
    clean = fall.enters_cleanly(check_roll, person)
    return "Halved by the water" if clean else "Failed the water's check"


def _feather_fall_text(event: Fall, units: Units) -> str:
    """Name Feather Fall, and say when to cast it if the fall is longer than the spell lasts."""
    if event.feet <= fall.FEATHER_FEET:
        return "Feather Fall"
    return f"Feather Fall, if it is cast in the last {units.show(fall.FEATHER_FEET, LENGTH)}"


def _to_roll(event: Fall, person: Character, rolls: fall.Rolls) -> Headline:
    """Return the headline of their damage dice. Its text is blank unless all are still to roll."""
    dice = " + ".join(_damage_formulas(event, person))
    is_to_roll = "d" in dice and rolls.damage is None and rolls.spikes is None
    return Headline(dice if is_to_roll else "", "damage", _headline_terms(event, person))


def _blow(event: Fall, person: Character, rolls: fall.Rolls, units: Units) -> Blow[Vitals]:
    """Work out the fall's damage to one person and the words for it, before their hit points."""
    landing = fall.resolve(event, person, rolls)
    caught = fall.is_caught(event, person, rolls.save)
    waiting = FALLS
    how = "Made the DEX save" if caught else _reaction_text(event, person, rolls.check)
    if person.feather and event.can_hurt and not caught:
        how = _feather_fall_text(event, units)
    if event.dc is not None and caught is None:
        waiting = save_needed(event.dc, person)
    elif event.dc is not None and not caught:
        how = f"Failed the DEX save. {how}" if how else "Failed the DEX save"
    return Blow(
        landing.damage,
        waiting,
        _to_roll(event, person, rolls),
        lambda given: _risk(event, person, _rolls(given)),
        _ROLLS,
        working=LazySteps(lambda: working.of_fall(event, person, rolls)),
        how=how,
        prone=landing.prone,
        defences=defences(person) if _damage_formulas(event) else (),
        pose="" if caught else None,
        results={"caught": None if event.dc is None else caught},
    )


def _outcome(event: Fall, values: Values) -> Outcome:
    """Work out what the fall does to one person."""
    person = fields.character(values)
    blow = _blow(event, person, _rolls(values), values.units)
    is_caught = blow.pose is not None
    result = blow_outcome(values, blow)._replace(is_spared=is_caught or fall.is_spared(person))
    if is_caught:
        result = result._replace(verdict=result.verdict._replace(says="does not fall"))
    elif person.feather and fall.rounds(event) > 1:
        speed = values.units.show(fall.FEATHER_ROUND_FEET, LENGTH)
        slower = f"Feather Fall lowers them only {speed} a round, for one minute."
        result = result._replace(notes=[slower])
    return result


def _ground_name(values: Values) -> str:
    """Return "water", "spikes" or "water and spikes", or '' for plain ground."""
    found = {"water": values[LANDING] == "water", "spikes": values[SPIKES]}
    return " and ".join(name for name, is_there in found.items() if is_there)


def _calls_for(values: Values) -> Fields:
    """List the sheet's modifiers that this fall uses: the DEX save's and the water check's."""
    save = (sheet.SAVE,) if fields.has_save(values) else ()
    return (*save, sheet.CHECK) if fields.makes_water_check(values) else save


def _ready_made(values: Values) -> Iterator[Texts]:
    """Yield the field texts of each pit trap in the chosen edition. Each starts hidden."""
    skill = hazards.NOTICE_SKILLS[values[EDITION]]
    for title, pit in hazards.pits(values[EDITION]):
        yield {
            TITLE.name: title,
            SECRET.name: f"DC {hazards.NOTICE_DC} {skill} to notice it",
            HIDDEN.name: "yes",
            DICE.height.name: str(pit.feet),
            SPIKES.name: str(pit.spikes or ""),
        }


def falls_table(values: Values) -> Table:
    """Build the reference table of dice by height, under the campaign's rule."""
    rule = DICE.rule(values)
    house = "" if rule == fall.BY_THE_BOOK else "House rule: "
    return rule.table(
        values.units, f"{house}{rule.sentence(values.units)}. Anyone hurt by it lands prone."
    )


def pits_table(values: Values) -> Table:
    """Build the reference table of the chosen edition's pit traps."""
    rows = tuple(
        (title, values.units.both(pit.feet, LENGTH), str(pit.spikes or "None"))
        for title, pit in hazards.pits(values[EDITION])
    )
    return Table(f"Pits, {values[EDITION]}", ("Pit", "Depth", "Spikes"), rows)


EVENT = Event(
    id="fall",
    title="Fall",
    picture="fall",
    shown=(DICE.height,),
    ground=Ground(
        (LANDING, SPIKES), _ground_name, lambda values: _ground_name(values).split(" ")[-1]
    ),
    folded=(Section("", (DC,)), fields.EDITIONS),
    unusual=(HOUSE_RULE,),
    role=Role(
        sheet=sheet.SHEET,
        dice=_ROLLS,
        shown=(RAGE, CONCENTRATING, fields.FEATHER),
        folded=(
            Section(
                "This fall",
                (fields.REDUCE, fields.REACTION, fields.CHECK_WITH, fields.SAVE_WITH),
            ),
        ),
        calls_for=_calls_for,
        unused=lambda values: (
            sheet.SAVE,
            sheet.CHECK,
            sheet.EVASION,
            *(() if values[SPIKES] else (sheet.PIERCING,)),
        ),
    ),
    question=Question(),
    what_ifs=(
        WhatIf("Rage", RAGE),
        WhatIf("Feather Fall", fields.FEATHER),
        WhatIf("Into water", LANDING, "water"),
    ),
    rules=Rules("Falling", lambda values: steps.falling(DICE.rule(values), values)),
    resolve=_resolve,
    tables=(falls_table,),
    ready_made=_ready_made,
)
