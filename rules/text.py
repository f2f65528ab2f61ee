"""Numbers and words as people type them, and as we show them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from fractions import Fraction

MAX_STAT = 10_000
MAX_DIGITS = 40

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
_FRACTION = re.compile(r"(?:([0-9]+) )?([0-9]+) ?/ ?([1-9][0-9]*)")


class Refusal(ValueError):
    """Input that cannot be used. The message is for the player, and says what is allowed."""


def fold(text: str) -> str:
    """Lower-case text with plain quotes, dashes and digits, and single spaces."""
    if not text.isascii():
        # Normalising alone would turn 5½ into 51/2, and 10² into 102.
        text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
        text = re.sub(r"(?<=\d)(?=[²³¹⁰⁴-⁹])", "^", text)
        text = unicodedata.normalize("NFKC", text.translate(_LOOK_ALIKES)).translate(_LOOK_ALIKES)
    return " ".join(text.lower().split())


def keyword(text: str) -> str:
    """A form in which `Left arm`, `left_arm` and `left-arm` are equal."""
    return re.sub(r"[\s_.-]+", "", fold(text))


def items(text: str) -> list[str]:
    """The parts of a list of numbers, however they are separated."""
    return [part for part in re.split(r"[\s,;/]+", re.sub(r"- ", "-", fold(text))) if part]


def read_number(text: str) -> Fraction | None:
    """The exact value of `2,000`, `4,5` or `5 1/2`, or None for what is not a number."""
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
    if parts := _FRACTION.fullmatch(digits):
        return sign * (int(parts[1] or 0) + Fraction(int(parts[2]), int(parts[3])))
    return None


def read_integer(text: str, least: int = -MAX_STAT, most: int = MAX_STAT) -> int:
    number = read_number(text)
    if number is None or number.denominator != 1 or not least <= number <= most:
        raise Refusal(f"Use a whole number from {show(least)} to {show(most)}.")
    return int(number)


def read_four(text: str, what: str, least: int = 0) -> tuple[int, ...]:
    """One number that stands for all four positions, or four numbers."""
    parts = [text] if re.fullmatch(r"[+-]?\d+,\d{3}", fold(text)) else items(text)
    if len(parts) not in (1, 4):
        raise Refusal(f"Use one number, or four: {what}.")
    return tuple(read_integer(part, least) for part in parts) * (4 // len(parts))


def show(number: Fraction | int, places: int = 2) -> str:
    """A number for reading. It is cut, not rounded, so 9.999 ft never shows as the 10 ft row."""
    if number.denominator == 1:
        return f"{number.numerator:,}".replace("-", "−")
    scaled = abs(number) * 10**places
    whole, part = divmod(int(scaled), 10**places)
    decimals = f".{part:0{places}}"
    decimals = decimals.rstrip("0") if scaled.denominator == 1 else f"{decimals}…"
    return f"{'−' if number < 0 else ''}{whole:,}{decimals}"


def signed(number: int) -> str:
    return f"+{show(number)}" if number >= 0 else show(number)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(words: Iterable[str], last: str = "and") -> str:
    *others, final = words
    return f"{', '.join(others)} {last} {final}" if others else final


def shortened(words: Sequence[str], most: int) -> list[str]:
    """At most `most` items, of which the last may be a count such as "3 more"."""
    kept = most - 1
    return list(words) if len(words) <= most else [*words[:kept], f"{len(words) - kept:,} more"]
