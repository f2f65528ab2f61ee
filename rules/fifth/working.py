"""The working of 5E's events, in words. Every figure comes from the other modules."""

from dataclasses import replace

from rules.dice import Dice
from rules.fifth import crush, fall
from rules.fifth.character import Character, Defence, defended, makes_save
from rules.fifth.rulings import ORDER
from rules.fifth.vitals import Vitals, makes_death_save
from rules.hit_points import ONE_BLOW
from rules.text import added, counted, signed
from rules.working import Step, Steps, Working


def _of_defences(damage: int, defences: frozenset[Defence], kind: str) -> Working:
    working = Working()
    if "immune" in defences:
        working.add(f"Immune to {kind}: 0.")
        return working
    if "resistant" in defences:
        working.add(f"Resistant to {kind}: halved to {damage // 2:,}.")
    if "vulnerable" in defences:
        working.add(f"Vulnerable to {kind}: doubled to {defended(damage, defences):,}.")
    return working


def _named(dice: Dice, otherwise: str) -> str:
    """A plain number would be said twice: "7 deals 7"."""
    return str(dice) if dice.groups else otherwise


def _of_save(dc: int | None, character: Character, roll: int | None) -> Working:
    working = Working()
    if dc is not None and character.at_zero:
        working.add("At 0 hit points they fail the save.")
    elif dc is not None and roll is not None:
        does = "made" if makes_save(dc, character, roll) else "failed"
        working.add(f"DEX save, {added(roll, character.save)} against DC {dc}: {does}.")
    return working


def of_fall(event: fall.Fall, character: Character, rolls: fall.Rolls) -> Steps:
    working = _of_save(event.dc, character, rolls.save)
    caught = fall.is_caught(event, character, rolls.save)
    if caught:
        working.add("They do not fall.")
    elif caught is not None:
        working += _of_landing(event, character, rolls)
    return working


def _of_landing(event: fall.Fall, character: Character, rolls: fall.Rolls) -> Steps:
    working = Working()
    landing = fall.resolve(event, character, rolls)
    if character.feather:
        working.add("Feather Fall: the fall does no damage.", bool(event.spikes) and ORDER)
    elif "immune" in character.bludgeoning:
        working.add("Immune to bludgeoning: the fall does no damage.")
    elif fall.can_hurt(event, character) and landing.bludgeoning is not None:
        working += _of_impact(event, character, rolls)
    if landing.prone:
        working.add("Hurt by the fall, they land prone.")
    elif landing.prone is not None and not character.at_zero:
        working.add("They land on their feet.")
    if event.spikes and landing.piercing is not None:
        total = max(0, event.spikes.with_flat(rolls.spikes) or 0)
        if "immune" not in character.piercing:
            dice = f", {event.spikes}," if event.spikes.groups else ""
            working.add(f"The spikes{dice} deal {total:,} piercing.")
        working += _of_defences(total, character.piercing, "piercing")
    if landing.bludgeoning and landing.piercing:
        working.add(
            f"{landing.bludgeoning:,} + {landing.piercing:,} = {landing.damage:,} damage.", ONE_BLOW
        )
    return working


def _of_impact(event: fall.Fall, character: Character, rolls: fall.Rolls) -> Steps:
    working, reaction = Working(), fall.reaction(event, character)
    left = max(0, event.dice.with_flat(rolls.damage) or 0)
    working.add(f"{_named(event.dice, 'The fall')} deals {left:,} bludgeoning.")
    if character.reduce:
        left = max(0, left - character.reduce)
        working.add(f"Less {character.reduce:,}, leaving {left:,}.", reaction == "water" and ORDER)
    if slowed := fall.slowed_by(event, character):
        left = max(0, left - slowed)
        by_level = f"{fall.SLOW_FALL_PER_LEVEL} × level {character.monk}"
        working.add(f"Slow Fall takes off {slowed:,} ({by_level}), leaving {left:,}.")
    if reaction == "water" and rolls.check:
        clean = fall.enters_cleanly(rolls.check, character)
        left //= 2 if clean else 1
        check = f"{added(rolls.check, character.check)} against DC {fall.WATER_DC}"
        working.add(f"Into water, {check}: " + (f"halved to {left:,}." if clean else "failed."))
    if character.at_zero and fall.reaction(event, replace(character, at_zero=False)) != "none":
        working.add("At 0 hit points they have no reaction.")
    elif character.reaction not in (None, reaction):
        working.add("They cannot use the reaction picked, and take none.")
    return working + _of_defences(left, character.bludgeoning, "bludgeoning")


def of_crush(
    event: crush.Crush, character: Character, roll: int | None, save_roll: int | None
) -> Steps:
    working = _of_save(event.dc, character, save_roll)
    saved = crush.saves(event, character, save_roll)
    if saved is None:
        return working
    part, total = crush.share(event, character, saved), event.dice.with_flat(roll)
    takes = "With Evasion they take" if crush.evades(event, character) else "They take"
    if part == "none":
        working.add(f"{takes} none of it.")
    elif total is not None:
        deals = f"{_named(event.dice, 'It')} deals {max(0, total):,} bludgeoning."
        working.add(
            deals if part == "all" else f"{deals} {takes} half: {crush.taken(total, part):,}."
        )
        working += _of_defences(crush.taken(total, part), character.bludgeoning, "bludgeoning")
    if event.topples and not saved:
        working.add("It knocks them prone.")
    return working


def of_blow(before: Vitals, damage: int, after: Vitals, *, critical: bool = False) -> Steps:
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
    if roll == 20:
        return "A 20 brings back 1 hit point"
    rolled = f"Rolled {roll} {signed(bonus)}" if bonus and roll > 1 else f"Rolled {roll}"
    if makes_death_save(roll, bonus):
        return f"{rolled}: a success"
    return f"{rolled}: {counted(2 if roll == 1 else 1, 'failure')}"
