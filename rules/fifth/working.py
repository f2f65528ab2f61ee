"""The working of 5E's events, in words. Every figure comes from the other modules."""

from dataclasses import replace

from rules.dice import Dice
from rules.fifth import crush, fall
from rules.fifth.character import Character, makes_save
from rules.fifth.vitals import Vitals, makes_death_save
from rules.hit_points import ONE_BLOW
from rules.text import added, counted, signed
from rules.working import Step, Steps, Working


def _named(dice: Dice, otherwise: str) -> str:
    """Return the dice's notation, or `otherwise` for a plain number, to avoid "7 deals 7"."""
    return str(dice) if dice.groups else otherwise


def _of_save(dc: int | None, character: Character, roll: int | None) -> Working:
    working = Working()
    if dc is not None and character.at_zero:
        working.add("At 0 hit points they fail the save.")
    elif dc is not None and roll is not None:
        does = "made" if makes_save(dc, character, roll) else "failed"
        how = "" if character.save_with == "normal" else f" with {character.save_with}"
        working.add(f"DEX save{how}, {added(roll, character.save)} against DC {dc}: {does}.")
    return working


def of_fall(event: fall.Fall, character: Character, rolls: fall.Rolls) -> Steps:
    """Explain a fall: the save, any reaction, the damage and the landing."""
    working = _of_save(event.dc, character, rolls.save)
    caught = fall.is_caught(event, character, rolls.save)
    if caught:
        working.add("They do not fall.")
    elif caught is not None:
        working += _of_landing(event, character, rolls)
    return working


def _of_landing(event: fall.Fall, character: Character, rolls: fall.Rolls) -> Steps:
    working, landing = Working(), fall.resolve(event, character, rolls)
    if landing.bludgeoning is not None:
        working += _of_reaction(event, character, rolls.check)
        clean = bool(fall.is_clean(event, character, rolls.check))
        deals = f"{_named(event.dice, 'The fall')} deals {{:,}} bludgeoning."
        working += fall.bludgeoning(event, character, clean=clean).working(rolls.damage, deals)
    if landing.prone:
        working.add("Hurt by the fall, they land prone.")
    elif landing.prone is not None and not character.at_zero:
        working.add("They land on their feet.")
    if event.spikes:
        dice = f", {event.spikes}," if event.spikes.groups else ""
        deal = f"The spikes{dice} deal {{:,}} piercing."
        working += fall.piercing(event, character).working(rolls.spikes, deal)
        if landing.bludgeoning and landing.piercing is not None:
            both = f"{landing.bludgeoning:,} + {landing.piercing:,} = {landing.damage:,} damage."
            working.add(both, landing.piercing > 0 and ONE_BLOW, damage=landing.damage)
    return working


def _of_reaction(event: fall.Fall, character: Character, check_roll: int | None) -> Steps:
    working, reaction = Working(), fall.reaction(event, character)
    if reaction == "water" and check_roll:
        does = "made" if fall.enters_cleanly(check_roll, character) else "failed"
        check = f"{added(check_roll, character.check)} against DC {fall.WATER_DC}"
        working.add(f"Into water, {check}: {does}.")
    if character.at_zero and fall.reaction(event, replace(character, at_zero=False)) != "none":
        working.add("At 0 hit points they have no reaction.")
    elif character.reaction not in (None, reaction) and fall.can_hurt(event, character):
        working.add("They cannot use the reaction picked, and take none.")
    return working


def of_crush(
    event: crush.Crush, character: Character, roll: int | None, save_roll: int | None
) -> Steps:
    """Explain the save against a hazard such as falling rock, and the damage that follows."""
    working = _of_save(event.dc, character, save_roll)
    saved = crush.saves(event, character, save_roll)
    if saved is None:
        return working
    deals = f"{_named(event.dice, 'It')} deals {{:,}} bludgeoning."
    working += crush.damage(event, character, saved).working(roll, deals)
    if event.topples and not saved:
        working.add("It knocks them prone.")
    return working


def of_blow(before: Vitals, damage: int, after: Vitals, *, critical: bool = False) -> Steps:
    """Explain what a blow does to someone who drops to 0 hit points, or is already there."""
    if before.state == "dead" or not before.pool.through(damage):
        return []
    left = f"{before.left_over(damage):,} is left over at 0"
    if after.killed:
        why = (
            "A monster dies at 0"
            if before.monster
            else f"{left}, which reaches their maximum of {before.pool.max_hp:,}: death"
        )
        return [Step(f"{why}.")]
    if not before.pool.hp:
        making = f"making {after.failures}{': death' if after.state == 'dead' else ''}"
        if critical:
            return [Step(f"A critical hit at 0 hit points is two failed death saves, {making}.")]
        return [Step(f"Damage at 0 hit points is a failed death save, {making}.")]
    if before.relentless != after.relentless:
        return [Step("Relentless Endurance leaves them 1 hit point, and is spent.")]
    return (
        []
        if after.pool.hp
        else [Step(f"{left}, short of their maximum of {before.pool.max_hp:,}: dying.")]
    )


def of_death_save(roll: int, bonus: int = 0) -> str:
    """Describe the result of a death save, such as "Rolled 12: a success"."""
    if roll == 20:
        return "A 20 brings back 1 hit point"
    rolled = f"Rolled {roll} {signed(bonus)}" if bonus and roll > 1 else f"Rolled {roll}"
    if makes_death_save(roll, bonus):
        return f"{rolled}: a success"
    return f"{rolled}: {counted(2 if roll == 1 else 1, 'failure')}"
