"""Numbers and words as people type them, and as we show them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from fractions import Fraction

MAX_STAT = 10_000
"""The default limit, above or below 0, on a whole number that someone types."""
MAX_DIGITS = 40
"""The most characters that a typed number may have, apart from its sign."""

# Look-alikes that Unicode normalisation leaves alone, or takes apart.
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("‘’‛′ʹʼ´`", "'")
    | dict.fromkeys("“”‟″ʺ", '"')
    | dict.fromkeys("−–—‐‑‒", "-")
    | dict.fromkeys("⁄∕", "/")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff", "")
)
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([,. ])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]+))?")
_DECIMAL = re.compile(r"([0-9]*)(?:[.,]([0-9]*))?")
# Only the fractions of a tape measure: 20/60 is a range or a pair, and never a third.
_FRACTION = re.compile(r"(?:([0-9]+) )?(1/2|[12]/3|[13]/4|[1357]/8)")

DAMAGE_TYPES = (
    "bludgeoning piercing slashing cleaving acid bleed cold electricity fire force lightning "
    "mental necrotic poison psychic radiant sonic spirit thunder vitality void"
).replace(" ", "|")
"""A regular expression that matches the name of any type of damage."""
DAMAGE_WORDS = (
    f"{DAMAGE_TYPES} damage dmg points? pts? of hp hit healing magical nonmagical nonlethal "
    "precision crushing falling"
).replace(" ", "|")
"""A regular expression that matches a word written beside damage, such as "fire" or "hp"."""
_STAT_WORDS = (
    "dc level lvl ranks? save saving throw check basic str(?:ength)? dex(?:terity)? "
    "con(?:stitution)? ref(?:lex)? acrobatics athletics ath sth awa wgt armou?r"
).replace(" ", "|")
_OTHER_WORDS = (
    "health max(?:imum)? current total bonus mod(?:ifier)? st nd rd th nat(?:ural)? roll(?:ed)?"
).replace(" ", "|")
_STAT = re.compile(_STAT_WORDS)
_LABEL = re.compile(f"{DAMAGE_WORDS}|{_STAT_WORDS}|{_OTHER_WORDS}")
_WORD = re.compile(r"[^\s*_`:;=,.()\[\]]+")
_ROUND_A_NUMBER = re.compile(r"([^0-9+-]*?)([+-]? ?[.,]?[0-9](?:.*[0-9])?)([^0-9]*)")
_DICE_IN_BRACKETS = re.compile(r"(?<=[0-9a-z]) ?\([0-9]*d[0-9][0-9d +-]*\)")


class Refusal(ValueError):
    """The error raised for input that cannot be used, with a message fit to show a player."""


def fold(text: str) -> str:
    """Return the text in lower case, with plain quotes, dashes and digits, and single spaces."""
    if not text.isascii():
        # Normalising alone would turn 5½ into 51/2, and 10² into 102.
        text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
        text = re.sub(r"(?<=\d)(?=[²³¹⁰⁴-⁹])", "^", text)
        text = unicodedata.normalize("NFKC", text.translate(_LOOK_ALIKES)).translate(_LOOK_ALIKES)
    return " ".join(text.lower().split())


def keyword(text: str) -> str:
    """Reduce text to a form in which `Left arm`, `left_arm` and `left-arm` are equal."""
    return re.sub(r"[\s_.-]+", "", fold(text))


def items(text: str) -> list[str]:
    """Split a list of numbers at its spaces, commas, semicolons or slashes."""
    return [part for part in re.split(r"[\s,;/]+", re.sub(r"- ", "-", fold(text))) if part]


def read_number(text: str) -> Fraction | None:
    """Parse a number such as `2,000`, `4,5` or `5 1/2` exactly, or return None if it is not one.

    An ambiguous number such as `1.500` raises `Refusal`.
    """
    text = fold(text)
    sign = -1 if text.startswith("-") else 1
    digits = re.sub(r"^[+-] ?", "", text)
    if len(digits) > MAX_DIGITS:
        return None
    if grouped := _GROUPED.fullmatch(digits):
        whole, decimals = re.sub(r"\D", "", grouped[1]), grouped[3]
        if grouped[1].count(".") == 1 and not decimals:
            short = digits.rstrip("0").rstrip(".")
            small = f"{digits}0" if short == digits else short
            raise Refusal(f"{digits} could be {whole} or {small}. Type one of those.")
        return sign * Fraction(f"{whole}.{decimals or 0}")
    if (decimal := _DECIMAL.fullmatch(digits)) and (decimal[1] or decimal[2]):
        return sign * Fraction(f"{decimal[1] or 0}.{decimal[2] or 0}")
    if parts := _FRACTION.fullmatch(re.sub(" ?/ ?", "/", digits)):
        return sign * (int(parts[1] or 0) + Fraction(parts[2]))
    return None


def unlabelled(text: str, label: str = "") -> str:
    """Strip a stat block's words, and those of the field's own `label`, from around numbers.

    Only known words go, since `2k`, `30 ft` and `half of 12` do not mean their bare numbers.

    >>> unlabelled("Hit Points 45 (7d8 + 14)"), unlabelled("DC 15"), unlabelled("2k")
    ('45', '15', '2k')
    """
    text = fold(text)
    if not (parts := _ROUND_A_NUMBER.fullmatch(_DICE_IN_BRACKETS.sub("", text))):
        return text
    before, numbers, after = parts.groups()
    words = set(_WORD.findall(f"{before} {after}")) - set(_WORD.findall(fold(label)))
    return numbers.strip() if all(map(_LABEL.fullmatch, words)) else text


def read_integer(text: str, least: int = -MAX_STAT, most: int = MAX_STAT, label: str = "") -> int:
    """Parse one whole number from `least` to `most`, ignoring known labels such as "DC"."""
    return _within(_whole_number(unlabelled(text, label)), least, most)


def _whole_number(text: str, takes: str = "one whole number") -> int:
    number = read_number(text)
    if number is not None and number.denominator == 1:
        return int(number)
    if number is not None:
        raise Refusal("Use a whole number, with no fraction.")
    if re.search("[0-9] ?/ ?[0-9]", text):
        raise Refusal(f"Type {takes}, with no slash.")
    if re.search("(?<![a-z])d[0-9]", text):
        raise Refusal("Type a whole number, not dice.")
    if re.fullmatch("[+-]?[0-9]+", text):
        raise Refusal(f"That has more than {MAX_DIGITS} digits.")
    raise Refusal(f"Type {takes}, in digits, with nothing else.")


def _within(number: int, least: int, most: int, before: str = "") -> int:
    if not least <= number <= most:
        raise Refusal(f"{before}Use a whole number from {show(least)} to {show(most)}.")
    return number


def read_sum(
    text: str,
    least: int = -MAX_STAT,
    most: int = MAX_STAT,
    label: str = "",
    *,
    takes: str = "a whole number or a sum",
) -> int:
    """Parse points of damage or health, typed as a whole number or a sum.

    `takes` describes the accepted input in the message of a refusal.

    >>> read_sum("45-7"), read_sum("7 slashing + 3 fire"), read_sum("45 (7d8+14)")
    (38, 10, 45)
    """
    words = set(re.findall("[a-z]+", fold(text))) - set(fold(label).split())
    if any(map(_STAT.fullmatch, words)):
        raise Refusal(f"That looks like another stat. Type {takes}.")
    text = single_signs(unlabelled(text, label))
    # A bracket sets a number apart: 52 (+5) is no sum.
    terms = [text] if re.search(r"[(\[]", text) else re.split(r"(?<=.)(?=[+-])", text)
    if len(terms) == 1:
        return _within(_whole_number(text, takes), least, most)
    if terms[-1] in ("+", "-"):
        raise Refusal("Finish the sum, like 45-7.")
    total = sum(_whole_number(unlabelled(term), takes) for term in terms)
    return _within(total, least, most, f"That makes {show(total)}. ")


def single_signs(text: str) -> str:
    """Merge pairs of signs, so that `2d6 + -2` from a sheet's formula becomes `2d6 -2`."""
    return re.sub(r"([+-]) ?([+-])", lambda signs: "+" if signs[1] == signs[2] else "-", text)


def read_total(text: str, least: int = 0, most: int = MAX_STAT, label: str = "") -> int:
    """Parse a number or a sum that replaces a running total, refusing a change such as `+5`.

    Whoever types `+5` there means 5 more, not 5. A leading minus is allowed if `least` is negative.
    """
    if unlabelled(text, label).startswith("+" if least < 0 else ("+", "-")):
        raise Refusal("Type what it is now, not a change to it. A sum such as 45-7 will do.")
    return read_sum(text, least, most, label)


def read_hit_points(text: str, least: int = 0) -> tuple[int, int | None]:
    """Parse current hit points and their maximum, which is None if it was not written.

    `least` is the lowest that the current hit points may be.

    >>> read_hit_points("45/52"), read_hit_points("45 hp")
    ((45, 52), (45, None))
    """
    first, *others = re.split("/|(?:out )?of(?= ?[0-9])", fold(text))
    if len(others) > 1 or not all(re.search("[0-9]", part) for part in others):
        raise Refusal("Type hit points like 45, or 45/52.")
    if others and least >= 0 and unlabelled(first).startswith("-"):
        raise Refusal(f"Hit points stop at {least} in this game.")
    points = read_total(first, least, label="now left")
    if not others:
        return points, None
    most = read_total(others[0], 1, label="now left")
    if points > most:
        raise Refusal(f"{show(points)} is more than the maximum, {show(most)}. Type it like 45/52.")
    return points, most


def read_four(text: str, what: str, least: int = 0) -> tuple[int, ...]:
    """Parse four whole numbers, or one number that stands for all four."""
    text = unlabelled(text)
    parts = [text] if re.fullmatch(r"[+-]?\d+,\d{3}", text) else items(text)
    if len(parts) not in (1, 4):
        raise Refusal(f"Use one number, or four: {what}.")
    return tuple(read_integer(part, least) for part in parts) * (4 // len(parts))


def show(number: Fraction | int, places: int = 2) -> str:
    """Format a number for reading, rounding it if it needs more than `places` decimals.

    A fraction is never rounded to a whole number, since the rows of tables change at those.

    >>> [show(Fraction(n)) for n in ("4.25", "330.693", "24.96", "24.961", "24.9978")]
    ['4.25', '330.7', '24.96', '24.96', 'just under 25']
    """
    if number.denominator == 1:
        return f"{number.numerator:,}".replace("-", "−")
    if not ends_within(number, places):
        near = (round(Fraction(number), each) for each in ((2,) if -10 < number < 10 else (1, 2)))
        rounded = next((each for each in near if each.denominator != 1), None)
        if rounded is None:
            return f"just {'under' if number < round(number) else 'over'} {show(round(number))}"
        number = rounded
    whole, part = divmod(int(abs(number) * 10**places), 10**places)
    decimals = f".{part:0{places}}".rstrip("0") if part else ""
    return f"{'−' if number < 0 else ''}{whole:,}{decimals}"


def ends_within(number: Fraction | int, places: int) -> bool:
    """Return whether the number can be written exactly in this many decimal places."""
    return bool(10**places % number.denominator == 0)


def signed(number: int) -> str:
    """Format a whole number with its sign, such as +3 or −2."""
    return f"+{show(number)}" if number >= 0 else show(number)


def added(roll: int, *modifiers: int) -> str:
    """Write a roll and its modifiers as a sum, with the total.

    >>> added(4, 2), added(4, 0), added(4, 2, -4)
    ('4 + 2 = 6', '4', '4 + 2 − 4 = 2')
    """
    terms = "".join(f" {'+' if each > 0 else '−'} {abs(each):,}" for each in modifiers if each)
    return f"{roll}{terms} = {show(roll + sum(modifiers))}" if terms else str(roll)


def counted(count: int, noun: str) -> str:
    """Write a count with its noun, adding an s unless the count is 1: "3 rounds"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(words: Iterable[str], last: str = "and") -> str:
    """Join one or more words as a list in a sentence: "a, b and c"."""
    *others, final = words
    return f"{', '.join(others)} {last} {final}" if others else final


def shortened(words: Sequence[str], most: int) -> list[str]:
    """Cut a list to at most `most` items, ending with a count such as "3 more" if it was cut."""
    kept = most - 1
    return list(words) if len(words) <= most else [*words[:kept], f"{len(words) - kept:,} more"]
