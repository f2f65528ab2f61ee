"""The working of Pathfinder's events, in words. Every figure comes from the other modules."""

from rules.damage import steps_from
from rules.pf2e import crush, fall, impact, reflex
from rules.pf2e.character import CAT_FALL_FEET, Character
from rules.pf2e.rulings import EDGE, ORDER
from rules.pf2e.vitals import Vitals, recovery_dc, recovery_degree
from rules.rulings import DEFAULTS, Rulings
from rules.text import added, listed, show
from rules.working import Step, Steps, Working


def of_fall(
    event: fall.Fall, character: Character, edge_roll: int | None, rulings: Rulings = DEFAULTS
) -> Steps:
    """Explain a fall: any grab at an edge, the distance that counts, and the damage."""
    working, landing = Working(), fall.resolve(event, character, edge_roll, rulings)
    if landing.grab and edge_roll:
        check = f"{added(edge_roll, character.grab)} against DC {event.edge_dc}"
        no_hand = (
            ", but with no hand free" if landing.grab == "success" and not landing.caught else ""
        )
        when = f"after {show(event.edge_at)} ft" if event.edge_at else "at once"
        ends = f"caught {when}" if landing.caught else "they fall"
        working.add(
            f"Grab an Edge: {check} is a {landing.grab}{no_hand}: {ends}.", landing.caught and EDGE
        )
    elif event.edge_dc is not None and character.at_zero:
        working.add("At 0 hit points they cannot grab the edge.")
    working += _of_distance(landing, character, rulings)
    effects = fall.on_the_distance(event, character, caught=landing.caught)
    working += steps_from(fall.damage_for(landing.counted_feet), effects)
    working += steps_from(landing.from_distance, fall.on_the_blow(landing.from_fumble, character))
    if landing.prone:
        working.add("Hurt by the fall, they land prone.")
    return working


def _of_distance(landing: fall.Landing, character: Character, rulings: Rulings) -> Working:
    working, cat_fall = Working(), CAT_FALL_FEET[character.cat_fall]
    if cat_fall is None:
        working.add("Legendary Cat Fall: the distance does no damage.")
        return working
    if not landing.feet:
        return working
    less = [f"{cat_fall} for Cat Fall"] if cat_fall else []
    if landing.cushion:
        less.append(
            f"{show(landing.cushion)} for the {'catch' if landing.caught else 'soft landing'}"
        )
    changes = [f"less {listed(less)}"] if less else []
    if character.half_distance:
        changes.insert(0 if rulings[ORDER] == "halve" else len(changes), "halved")
    if landing.feet > fall.MAX_FEET:
        changes.insert(0, f"capped at {fall.MAX_FEET:,}")
    counted = f"{show(landing.counted_feet)} ft"
    if changes:
        working.add(
            f"{show(landing.feet)} ft, {', '.join(changes)}, counts as {counted}.",
            (len(changes) > 1 or 0 < landing.counted_feet <= fall.HARMLESS_FEET) and ORDER,
        )
    if damage := fall.damage_for(landing.counted_feet):
        working.add(f"Half of {counted} is {damage:,} bludgeoning.", damage=damage)
    else:
        working.add(f"{counted} is not over {fall.HARMLESS_FEET} ft: no damage.")
    return working


def _of_save(character: Character, dc: int, roll: int) -> Step:
    penalty = reflex.UNCONSCIOUS_PENALTY if character.at_zero else 0
    name = f"Reflex, at −{penalty} for being unconscious" if penalty else "Reflex"
    total = added(roll, character.save, -penalty)
    evasion = ", which Evasion makes critical" if reflex.evades(character, dc, roll) else ""
    degree = reflex.rolled(character, dc, roll)
    return Step(f"{name}: {total} against DC {dc} is a {degree}{evasion}.")


def of_crush(taken: int, character: Character, save_roll: int) -> Steps:
    """Explain the Reflex save and the damage of someone who is landed on."""
    damage = crush.damage(taken, character, reflex.save(character, crush.DC, save_roll))
    return [_of_save(character, crush.DC, save_roll), *damage.working(0, "The faller took {:,}.")]


def of_impact(
    event: impact.Impact, character: Character, roll: int | None, save_roll: int | None
) -> Steps:
    """Explain the Reflex save against a hazard, and the damage that follows."""
    working, hit = Working(), impact.resolve(event, character, roll, save_roll)
    if event.dc is not None and save_roll:
        working.append(_of_save(character, event.dc, save_roll))
    if hit.save:
        deals = f"{event.dice if event.dice.groups else 'It'} deals {{:,}} bludgeoning."
        working += impact.damage(event, character, hit.save).working(roll, deals)
    if hit.prone:
        working.add("It knocks them prone.")
    return working


def of_blow(before: Vitals, damage: int, after: Vitals, *, critical: bool = False) -> Steps:
    """Explain how a blow kills someone or raises their dying value, if it does either."""
    if before.state == "dead":
        return []
    if before.is_massive(damage):
        return [
            Step(
                f"{damage:,} in one blow is twice their maximum of "
                f"{before.pool.max_hp:,}, or more: death."
            )
        ]
    if after.dying == before.dying:
        return []
    if before.monster:
        return [Step("A monster dies at 0.")]
    terms = [f"dying {before.dying}", "1"] if before.dying else ["1"]
    if before.wounded and not before.dying:
        terms.append(f"wounded {before.wounded}")
    if after.dying > before.hurt(damage).dying:
        terms.append(f"1 for the critical {'hit' if critical else 'failure'}")
    sums = f": {' + '.join(terms)}" if len(terms) > 1 else ""
    ends = "That kills them" if after.state == "dead" else f"They die at dying {after.dead_at}"
    return [Step(f"They are dying {after.dying}{sums}. {ends}.")]


def of_recovery(before: Vitals, roll: int) -> str:
    """Describe the result of a recovery check, such as "Rolled 12 against DC 11: a success"."""
    dc = recovery_dc(before.dying, before.dying_bonus)
    degree = recovery_degree(before.dying, roll, before.dying_bonus)
    return f"Rolled {roll} against DC {dc}: a {degree}"
