"""The working of Pathfinder's events, in words. Every figure comes from the other modules."""

from rules.hit_points import ONE_BLOW
from rules.pf2e import crush, fall
from rules.pf2e.character import CAT_FALL_FEET, Character
from rules.pf2e.rulings import EDGE, LEAST, ORDER
from rules.pf2e.vitals import Vitals, recovery_dc, recovery_degree
from rules.rulings import DEFAULTS, Rulings
from rules.text import added, listed, show
from rules.working import Step, Steps, Working

SHARES_IN_WORDS = dict(zip(crush.SHARES, ("none", "a quarter", "half", "all"), strict=True))


def _of_defences(damage: int, character: Character) -> Working:
    working = Working()
    if damage and (character.weakness or character.resistance):
        terms = [f"+ weakness {character.weakness:,}"] if character.weakness else []
        terms += [f"− resistance {character.resistance:,}"] if character.resistance else []
        working.add(f"{damage:,} {' '.join(terms)} leaves {character.takes(damage):,}.")
    return working


def of_fall(
    event: fall.Fall, character: Character, edge_roll: int | None, rulings: Rulings = DEFAULTS
) -> Steps:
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
    if landing.from_fumble:
        by = f"{fall.FUMBLE_DAMAGE} for each full {fall.FUMBLE_FEET} ft to the edge"
        working.add(f"The critical failure adds {by}: {landing.from_fumble:,}.", EDGE, ONE_BLOW)
    working += _of_defences(landing.from_distance + landing.from_fumble, character)
    if landing.prone:
        working.add("Hurt by the fall, they land prone.")
    return working


def _of_distance(landing: fall.Landing, character: Character, rulings: Rulings) -> Working:
    working, cat_fall = Working(), CAT_FALL_FEET[character.cat_fall]
    if character.gentle or cat_fall is None:
        working.add(
            f"{'Gentle Landing' if character.gentle else 'Legendary Cat Fall'}: "
            "the distance does no damage."
        )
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
    if landing.from_distance:
        working.add(f"Half of {counted} is {landing.from_distance:,} bludgeoning.")
    else:
        working.add(f"{counted} is not over {fall.HARMLESS_FEET} ft: no damage.")
    return working


def of_crush(taken: int, character: Character, save_roll: int) -> Steps:
    working, (save, share, _) = Working(), crush.resolve(taken, character, save_roll)
    penalty = crush.UNCONSCIOUS_PENALTY if character.at_zero else 0
    name = f"Reflex, at −{penalty} for being unconscious" if penalty else "Reflex"
    total = added(save_roll, character.save, -penalty)
    working.add(f"{name}: {total} against DC {crush.DC} is a {save}.")
    working.add(
        f"They take {SHARES_IN_WORDS[save]} of {taken:,}: {share:,}.",
        0 < taken * crush.SHARES[save] < 1 and LEAST,
    )
    return working + _of_defences(share, character)


def of_blow(before: Vitals, damage: int, after: Vitals, *, critical: bool = False) -> Steps:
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
    dc = recovery_dc(before.dying, before.dying_bonus)
    degree = recovery_degree(before.dying, roll, before.dying_bonus)
    return f"Rolled {roll} against DC {dc}: a {degree}"
