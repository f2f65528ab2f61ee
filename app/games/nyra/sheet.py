"""A Nyra character's fields, and the character that they describe."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal, Unpack

from app.forms.fields import Field, FieldOptions, Fields, Section, Texts, Values, with_defaults
from app.forms.kinds import choice, integer, labels_from_terms, measure, one_of, tally
from app.games.outcomes import Mark
from rules.nyra import LOCATIONS, Bands, Character, Wound, sheet_body
from rules.nyra.body import PARTS, SPECIES, Body, Species, usual_con_mod
from rules.nyra.character import DAMAGE_TYPES, LIFT_BY_STR, NO_ARMOR
from rules.nyra.rulings import ARMOR as ARMOR_RULING
from rules.nyra.sizes import SIZES, Size
from rules.nyra.wounds import UNHURT, Wounds, corrected_bleed, hurt, is_dead, settled, untreated
from rules.rulings import Rulings
from rules.text import MAX_STAT, Refusal, items, read_four, read_integer, signed
from rules.units import WEIGHT, Units


def _read_bands(text: str, _: Rulings) -> Bands:
    """Parse text such as "6/12/15" as the tops of the Slight, Serious and Critical bands.

    It refuses unless there are three numbers, none lower than the one before.
    """
    tops = [read_integer(piece, 0, 10 * MAX_STAT) for piece in items(text)]
    if len(tops) != 3 or tops != sorted(tops):
        raise Refusal("Give the tops of Slight, Serious and Critical, rising, like 6/12/15.")
    return Bands(*tops)


def _armor_field(
    name: str, label: str, **more: Unpack[FieldOptions]
) -> Field[tuple[int, ...] | None]:
    """Build an armour field that takes one number, or one for each of the four types of damage."""

    def read(text: str, _: Rulings) -> tuple[int, ...]:
        return read_four(text, "/".join(DAMAGE_TYPES), -MAX_STAT)

    return Field(name, label, read, None, **with_defaults(more, takes="One number, or four"))


def size_field(name: str, label: str, **more: Unpack[FieldOptions]) -> Field[Size]:
    """Build a menu of creature sizes, whose default is medium."""
    usual: Size = "medium"
    return choice(
        name, label, labels_from_terms(SIZES), usual, **with_defaults(more, control="menu")
    )


def _con_mod_note(values: Values) -> str:
    """Return the note under a blank CON modifier, which gives the usual one: "+3 from CON"."""
    is_usual = values[CON_MOD] is None and values[CON] is not None
    return f"{signed(_con_mod(values))} from CON" if is_usual else ""


def _lift_note(values: Values) -> str:
    """Return the note under a blank "Can lift" box, which gives the weight assumed from STR."""
    strength = values[STR]
    if not strength or values[LIFT]:
        return ""
    return f"Taken as {values.units.show(LIFT_BY_STR[strength - 1], WEIGHT)}"


_SPECIES: tuple[Species | Literal["custom"], ...] = (*SPECIES, "custom")
_LOCATION_LABELS = labels_from_terms(LOCATIONS)

RACE = one_of("species", "Species", labels_from_terms(_SPECIES))
CON = integer("con", "CON", None, 0)
STR = integer("str", "STR", None, 1, len(LIFT_BY_STR))
CON_MOD = integer("con_mod", "CON modifier", None, 0, note=_con_mod_note)
LIFT = measure("lift", "Can lift", WEIGHT, allow_zero=True, note=_lift_note)
CLIMBING = integer("climbing", "Climbing", 0, 0)
SIZE = size_field("size", "Size")
PINNED_BY = measure("pinned_by", "Pinned under", WEIGHT)
BANDS: Mapping[str, Field[Bands | None]] = {
    location_kind: Field(
        f"{location_kind}_bands",
        f"{label} bands",
        _read_bands,
        None,
        placeholder="6/12/15",
        takes="Three numbers",
    )
    for location_kind, label in labels_from_terms(PARTS).items()
}
ARMOR = [
    _armor_field(f"{place}_armor", f"{label} armour", placeholder="0")
    for place, label in _LOCATION_LABELS.items()
]
DAMAGE = [tally(f"{place}_before", label) for place, label in _LOCATION_LABELS.items()]
BLEED = [
    integer(f"{place}_bleed", f"{label} bleed", None, 0, 3, placeholder="by damage")
    for place, label in _LOCATION_LABELS.items()
]
_FOR_ONE_BLOW: FieldOptions = {
    "placeholder": "as worn",
    "note": lambda _: "For this blow only",
}
HIT_ARMOR = _armor_field("armor", "Armour there", **_FOR_ONE_BLOW)
"""The armour against one strike, which replaces what the sheet has on each location."""
IMPACT_ARMOR = _armor_field(
    "armor",
    "Armour there",
    **with_defaults(_FOR_ONE_BLOW, when=lambda values: values.rulings[ARMOR_RULING] != "none"),
)
"""The armour against one fall or crush, offered only if the table has ruled that it counts."""

STATS = Section("", (CON, STR))
HARM = (*DAMAGE, *BLEED, PINNED_BY)
MORE = (
    Section(
        "Armour worn",
        tuple(ARMOR),
        help="One value, or four: piercing/slashing/cleaving/bludgeoning.",
    ),
    Section("Species and skills", (RACE, CON_MOD, CLIMBING, LIFT, SIZE)),
    Section(
        "Wounds so far",
        HARM,
        help="A bleed left blank is that of an untreated wound.",
        is_folded=True,
    ),
    Section(
        "Bands from the sheet",
        tuple(BANDS.values()),
        help="The tops of Slight, Serious and Critical. Custom needs all four; for a species, any "
        "typed here replace the usual ones.",
        is_folded=True,
    ),
)
_EVERY_FIELD = (
    HIT_ARMOR,
    IMPACT_ARMOR,
    *(field for each in (STATS, *MORE) for field in each.fields),
)


def unused_armor_marks(values: Values) -> list[Mark]:
    """Return a mark that says why their armour changed nothing in a fall or a crush, if so."""
    is_ignored = values.rulings[ARMOR_RULING] == "none" and any(values[each] for each in ARMOR)
    return [Mark("Our ruling: armour does not help", ARMOR_RULING)] if is_ignored else []


def unused_in_impacts(values: Values) -> Fields:
    """List the fields that change neither a fall nor a crush, as this sheet stands."""
    unhurt = (bleed for damage, bleed in zip(DAMAGE, BLEED, strict=True) if not values[damage])
    return (*(ARMOR if values.rulings[ARMOR_RULING] == "none" else ()), *unhurt)


def _con_mod(values: Values) -> int:
    """Return the CON modifier as typed, or else the usual one for the character's CON."""
    typed = values[CON_MOD]
    return usual_con_mod(values[CON] or 0) if typed is None else typed


def missing(values: Values) -> list[Field[Any]]:
    """List the blank fields that are needed to work out the character's body."""
    untyped: list[Field[Any]] = [field for field in BANDS.values() if not values[field]]
    if untyped and values[RACE] != "custom":
        return [field for field in (CON, STR) if values[field] is None]
    return [*untyped, CON_MOD] if values[CON] is None and values[CON_MOD] is None else untyped


def body(values: Values) -> Body | None:
    """Build a character's six body locations from their sheet, or None if stats are missing."""
    if missing(values):
        return None
    species, typed = values[RACE], tuple(values[field] for field in BANDS.values())
    # A custom body has all its bands typed, so its species is never asked.
    usual = "human" if species == "custom" else species
    return sheet_body(usual, values[CON] or 0, values[STR] or 0, _con_mod(values), typed)


def _wounds(values: Values, their_body: Body) -> Wounds:
    """Read each location's wound from the sheet. A blank bleed means that it is untreated."""
    wounds = []
    for location, damage, bleed in zip(their_body, DAMAGE, BLEED, strict=True):
        taken, typed = values[damage], values[bleed]
        wounds.append(untreated(location.bands, taken) if typed is None else Wound(taken, typed))
    return settled(their_body, tuple(wounds))


def character(values: Values) -> Character:
    """Build the rules' `Character` from a person's sheet and any armour typed for this blow."""
    return _cached_character(tuple(map(values.by_field.get, _EVERY_FIELD)))


@lru_cache(maxsize=256)
def _cached_character(field_values: tuple[Any, ...]) -> Character:
    """Build a `Character` from the value of each field in `_EVERY_FIELD`, in that order.

    It is cached because people stay the same while a height is being typed.
    """
    values = Values(
        Units(), {f: v for f, v in zip(_EVERY_FIELD, field_values, strict=True) if v is not None}
    )
    their_body = body(values)
    lift = values[LIFT]
    armor_for_this_blow = values[HIT_ARMOR] or values[IMPACT_ARMOR]
    return Character(
        their_body,
        _wounds(values, their_body) if their_body else UNHURT,
        values[STR],
        lift.amount if lift else None,
        values[CLIMBING],
        values[SIZE],
        tuple(armor_for_this_blow or values[worn] or NO_ARMOR for worn in ARMOR),
    )


def _bleed_text(their_body: Body, location_index: int, wound: Wound) -> str:
    """Return the text to store in a location's bleed field for this wound.

    It is blank if the wound bleeds as an untreated one does, so that the bleed follows any later
    correction of the damage.
    """
    return (
        ""
        if wound == untreated(their_body[location_index].bands, wound.damage)
        else str(wound.bleed)
    )


def changed_wounds(their_body: Body, before: Wounds, after: Wounds) -> dict[str, str]:
    """Return the new text of the sheet's damage and bleed fields, for each wound that changed."""
    texts = {}
    was_dead = is_dead(their_body, before)
    dies = is_dead(their_body, after) and not was_dead
    for location_index, (was, now) in enumerate(zip(before, after, strict=True)):
        if now == was:
            continue
        texts[DAMAGE[location_index].name] = str(now.damage) if now.damage else ""
        # The dead do not bleed, whatever their sheet says. The sheet keeps the bleed that they
        # would have if alive, because the death may yet be corrected.
        kept = hurt(their_body[location_index].bands, was, now.damage - was.damage) if dies else now
        if not was_dead:
            texts[BLEED[location_index].name] = _bleed_text(their_body, location_index, kept)
    return texts


def bleeds_after_edit(was: Values, now: Values) -> Texts:
    """Return the new text of the typed bleeds that must follow an edit of the sheet by hand.

    `was` and `now` are the sheet before and after the edit.
    """
    old_body, new_body, texts = body(was), body(now), {}
    if not (old_body and new_body):
        return {}
    for location_index, (damage, field) in enumerate(zip(DAMAGE, BLEED, strict=True)):
        before = (old_body[location_index], was[damage])
        after = (new_body[location_index], now[damage])
        bleed = was[field]
        if was[damage] == now[damage] and old_body[location_index].state(was[damage]) != "dead":
            continue  # The wound is the same, so its treatment stands even if the stats changed.
        if bleed is not None and before != after:
            wound = Wound(now[damage], corrected_bleed(bleed, before, after))
            texts[field.name] = _bleed_text(new_body, location_index, wound)
    return texts
