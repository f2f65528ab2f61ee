"""What happens to the dice in a form: rolling them, and clearing them."""

from random import Random

from app.forms.draft import Draft
from app.forms.reading import Reading
from rules.dice import Dice


def roll(draft: Draft, random: Random) -> None:
    """Roll the dice that nobody has typed; or, if none are left, all of them again."""
    reading = Reading(draft)
    if not _blank(reading):
        for name in reading.rollable:
            draft.put(name, "")
        reading = Reading(draft)
    # One roll can call for another, as when both location dice agree.
    while blank := _blank(reading):
        for name in blank:
            field, dice, row = reading.rollable[name]
            assert field.roll
            draft.put(name, field.roll.make(dice, row, random))
        reading = Reading(draft)


def _blank(reading: Reading) -> list[str]:
    return [name for name, (field, _, row) in reading.rollable.items() if row[field] is None]


def clear_spent(draft: Draft, reading: Reading) -> None:
    """Clear every roll, rolled or typed, once it has been applied."""
    owners = [(draft.form.fields, draft.shared)]
    owners += [(role.fields, texts) for role, _, texts in draft.everyone()]
    for (fields, texts), row in zip(owners, (reading.shared, *reading.rows()), strict=True):
        for name in list(texts):
            field = fields[name]
            if field.roll or (field.spent and field.spent(row)):
                del texts[name]


class RolledDice:
    """Remembers which dice each roll was of, to clear it when an edit changes them."""

    def __init__(self) -> None:
        self._dice: dict[tuple[int, str], Dice] = {}

    def clear_outdated(self, draft: Draft, reading: Reading) -> dict[str, str]:
        """Returns what to say at each field that was cleared."""
        remembered, self._dice, cleared = self._dice, {}, {}
        for role, index, texts in draft.everyone():
            for field in role.tray:
                if field.name not in texts:
                    continue
                # By person, not by prefix: prefixes shift when someone is removed.
                key, name = (id(texts), field.name), role.prefix(index) + field.name
                old = remembered.get(key)
                # Dice that vanish, as while a height is half typed, may yet come back the same.
                new = reading.rollable[name].dice if name in reading.rollable else old
                if old and new and new != old:
                    del texts[field.name]
                    cleared[name] = f"Cleared: {old} became {new}."
                elif new:
                    self._dice[key] = new
        return cleared
