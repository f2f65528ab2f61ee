"""Upgrading stored format 2, whose release read some text in ways nobody meant, such as 12/2 as 6.

Such text is rewritten as the plain value that it had, and all other text is left as it was typed.
Games are downloaded on demand, so the fields of that release are listed here. Never add to them.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from math import ceil
from typing import Any, TypeVar

from app.calculator.member import Member
from app.campaigns.model import (
    Campaign,
    Entry,
    Hazard,
    HazardSwap,
    LoggedChange,
    MemberSwap,
    SaveFile,
)
from app.formats.links import read_link, write_link
from rules.text import fold

Texts = Mapping[str, str]
Swap = TypeVar("Swap", MemberSwap, HazardSwap)

_BODY_LOCATIONS = "(?:head|chest|(?:left|right)_(?:arm|leg))"
_WHOLE_NUMBERS = (
    "ath_mod awa cap climbing con con_mod damage_mod damage_roll dc dc_step delay dex doomed dying "
    "edge edge_dc factor failures flat hp monk number on other_size protection reduce "
    "resistance ruling.ath.band_width save size sth str successes taken weakness wounded "
    f"{_BODY_LOCATIONS}_bleed"
)
_TOTALS = f"max_hp temp_hp (?:damage|stun|levels|stun_levels|degrees|{_BODY_LOCATIONS})_before"
_MEASURES = (
    "armor_weight braking braking_rate depth edge_at free height lift other_speed pinned_by speed "
    "stature step weight"
)
_DICE = "ath ath_dice check dice per spikes"
_ROLLS_OF_ONE_DIE = (
    "dex_roll die edge_roll grab_roll location_roll overturn_die save_roll second_location str_roll"
)
_OTHER_ROLLS = "ath_roll check_roll roll spikes_roll"

_PERSON_PREFIX = re.compile(r"(?:[0-9]+\.)?(?:rider_)?")
_FRACTION = r"(?:([0-9]{1,40}) )?([0-9]{1,40}) ?/ ?([1-9][0-9]{0,39})"
_COMMAND = r"^[/!.]?(?:[a-z]{0,2}roll|r)\b ?|^[/!](?:r|gmr|br|sr|pr) ?|[`\[\]]"


def migrate(save_file: SaveFile) -> SaveFile:
    """Upgrade a save file from format 2 to 3, rewriting text that would now be read differently."""
    return replace(
        save_file, version=3, campaigns=tuple(map(_migrated_campaign, save_file.campaigns))
    )


def _migrated_campaign(campaign: Campaign) -> Campaign:
    """Apply `plain_texts` to a campaign's settings, members, hazards and history."""
    game = campaign.game
    return replace(
        campaign,
        settings=plain_texts(game, campaign.settings),
        members=tuple(_migrated_member(game, each) for each in campaign.members),
        hazards=tuple(_migrated_hazard(game, each) for each in campaign.hazards),
        done=tuple(_migrated_change(game, each) for each in campaign.done),
        undone=tuple(_migrated_change(game, each) for each in campaign.undone),
    )


def _migrated_member(game: str, member: Member) -> Member:
    """Apply `plain_texts` to a member's sheet."""
    return replace(member, sheet=plain_texts(game, member.sheet))


def _migrated_hazard(game: str, hazard: Hazard) -> Hazard:
    """Apply `plain_texts` to a hazard's fields."""
    return replace(hazard, texts=plain_texts(game, hazard.texts))


def _migrated_swap(swap: Swap, plain: Callable[[Any], Any]) -> Swap:
    """Return a swap with `plain` applied to its `before` and its `after`, where it has them."""
    before, after = (side and plain(side) for side in (swap.before, swap.after))
    return replace(swap, before=before, after=after)


def _migrated_change(game: str, logged: LoggedChange) -> LoggedChange:
    """Apply `plain_texts` to a logged change's entry, members, hazards and settings."""
    members = tuple(
        _migrated_swap(swap, partial(_migrated_member, game)) for swap in logged.members
    )
    hazards = tuple(
        _migrated_swap(swap, partial(_migrated_hazard, game)) for swap in logged.hazards
    )
    settings = tuple(plain_texts(game, each) for each in logged.settings)
    entry = _migrated_entry(game, logged.entry)
    return replace(logged, entry=entry, members=members, hazards=hazards, settings=settings)


def _migrated_entry(game: str, entry: Entry) -> Entry:
    """Apply `plain_texts` to the values in a log entry's link."""
    link = read_link(entry.link)
    values = plain_texts(game, link.values)
    return entry if values == link.values else replace(entry, link=write_link(link.route, values))


def plain_texts(game: str, texts: Texts) -> dict[str, str]:
    """Return the texts with any that format 2 read oddly rewritten as the value that it had.

    They may be a sheet, a hazard, settings, or a link's values, whose names have a person's prefix.
    """
    plain = dict(texts)
    for name, text in texts.items():
        if not text.isdecimal():
            folded = changed = fold(text)
            for rewrite in _rewrites(game, _PERSON_PREFIX.sub("", name, count=1)):
                changed = rewrite(changed)
            plain[name] = text if changed == folded else changed
    for number in {name.rpartition(".")[0] for name in texts if name.endswith("hp")}:
        plain |= _full_hit_points(texts, plain, number and f"{number}.")
    return plain


def _rewrites(game: str, field: str) -> list[Callable[[str], str]]:
    """List the functions that upgrade this field's text, in the order in which they apply."""

    def among(names: str) -> bool:
        return bool(re.fullmatch(names.replace(" ", "|"), field))

    if among(_TOTALS):
        return [_divided, _unsigned]
    if among(_WHOLE_NUMBERS) or (game, field) == ("5e", "check"):
        return [_divided]
    if (game, field) == ("lurasko", "armor"):
        return [_divided, _plain_armor]
    if field == "ruling.nyra.climbing":
        return [partial(re.sub, "^([0-9]) ?/ ?([0-9])$", r"\1,\2")]
    if among(_MEASURES) or field == "wgt":
        return [_divided, _plain_measure]
    if among(_DICE):
        return [_plain_dice]
    if among(_ROLLS_OF_ONE_DIE) or (game, field) == ("5e", "check_roll"):
        return [partial(_plain_roll, least=1)]
    if among(_OTHER_ROLLS):
        return [partial(_plain_roll, least=2)]
    return [_without_stars] if field == "locations" else []


def _full_hit_points(old: Texts, plain: Texts, prefix: str) -> dict[str, str]:
    """Return new text for any of a person's hit point boxes that held the likes of `52/52`.

    Format 2 read that as 1. It now means 52, unless Max HP says otherwise.
    """
    max_hp, hp = f"{prefix}max_hp", f"{prefix}hp"
    meant = {
        name: same[1]
        for name in (max_hp, hp)
        if (same := re.fullmatch(r"([0-9]{1,4}|10000) ?/ ?\1", fold(old.get(name, ""))))
    }
    most = meant.get(max_hp) or plain.get(max_hp, "").strip()
    if hp in meant and not most:
        return {hp: old[hp]}
    if hp in meant and meant[hp] != most:
        del meant[hp]
    return meant


def _fraction_value(fraction: re.Match[str]) -> Fraction:
    """Return the value of a matched fraction or mixed number, such as `1 1/2`."""
    whole, above, below = fraction.groups()[-3:]
    return int(whole or 0) + Fraction(int(above), int(below))


def _divided(text: str) -> str:
    """Rewrite a fraction that comes to a whole number as that number: `12/2` becomes `6`."""
    found = re.fullmatch(f"([+-]?) ?{_FRACTION}", text)
    return (
        f"{found[1]}{_fraction_value(found)}"
        if found and _fraction_value(found).denominator == 1
        else text
    )


def _unsigned(text: str) -> str:
    """Remove a leading plus from a number, or a leading minus from a zero."""
    return re.sub(r"^(?:\+|-(?=[ 0.,]*$)) ?(?=[0-9.,])", "", text)


def _plain_armor(text: str) -> str:
    """Rewrite an armour range that is backwards or too high, such as `8-3`, as its first number.

    Format 2 took the first number, whatever the second was.
    """
    ends = re.fullmatch("([0-9]{1,40}) ?(?:-|to) ?([0-9]{1,40})", text)
    return ends[1] if ends and not int(ends[1]) <= int(ends[2]) <= 10_000 else text


def _plain_measure(text: str) -> str:
    """Rewrite a measure's fractions and dashes so that it keeps the value it had in format 2.

    That release read any fraction, and took `5 ft - 6` for 5 ft 6 in.
    """
    text = re.sub(rf"(?<![0-9])(?<![0-9][.,]){_FRACTION}(?![0-9])", _fraction_in_a_measure, text)
    return re.sub(r"(?<=[a-z'])[ .,]*-[ .,-]*(?=[0-9][^a-z\"']*$)", " ", text)


def _fraction_in_a_measure(fraction: re.Match[str]) -> str:
    """Write a matched fraction as a decimal, unless it is in halves, thirds, quarters or eighths.

    Those are written in their lowest terms, as in `1 1/2`.
    """
    whole, remainder = divmod(_fraction_value(fraction), 1)
    if remainder.denominator in (2, 3, 4, 8):
        return f"{whole} {remainder}" if whole else str(remainder)
    # With exactly three decimal places, the point would be read as a thousands separator.
    decimals = f"{min(ceil(remainder * 10**12), 10**12 - 1):012}".rstrip("0")
    return f"{whole}.{decimals}{'0' * (len(decimals) == 3)}" if remainder else str(whole)


def _plain_dice(text: str) -> str:
    """Rewrite the text of a dice field so that it keeps the value it had in format 2.

    That release dropped brackets, even within a number, and took `1-6` and `+3` for sums.
    """
    bare = re.sub(_COMMAND, "", re.sub(r" #[^+-]*$", "", text)).strip()
    ends = re.fullmatch("([0-9]{1,9}) ?- ?([0-9]{1,9})", bare)
    if ends and int(ends[1]) < int(ends[2]):
        return str(int(ends[1]) - int(ends[2]))
    number = _unsigned(_divided(bare)) if re.fullmatch("[+-]?[0-9 .,/]+", bare) else bare
    return number if number != bare or re.search(r"\w[][`]+\S*\w", text) else text


def _without_stars(text: str) -> str:
    """Replace each asterisk with a space, and collapse the whitespace."""
    return " ".join(text.replace("*", " ").split())


def _plain_roll(text: str, least: int) -> str:
    """Rewrite the text of a roll's box so that it keeps the value it had in format 2.

    A slash divides only if that gives a whole number of at least `least`. Where the dice may be
    two, `6/6` was their faces, since two dice cannot show 1.
    """
    bare = _without_stars(re.sub(r"[][(){}`~]", " ", text))
    if re.fullmatch(r"\+? ?[0-9]{1,9} ?/ ?[0-9]{1,9}", bare):
        number = _unsigned(_divided(bare))
        return number if number.isdecimal() and int(number) >= least else bare
    return _unsigned(bare) if "*" in text or bare.startswith("+") else text
