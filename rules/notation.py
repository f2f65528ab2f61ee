"""Dice as people and their tools write them, and what real dice showed."""

import re

from rules.dice import Dice, Group, d
from rules.text import (
    DAMAGE_TYPES,
    DAMAGE_WORDS,
    MAX_STAT,
    Refusal,
    counted,
    fold,
    read_integer,
    read_sum,
    single_signs,
    unlabelled,
)

MAX_DICE = 1_000
MAX_SIDES = 1_000
MAX_TO_KEEP_FROM = 20
"""The most dice in a group that keeps only its highest or lowest, such as 4d6kh3."""

_COMMAND = re.compile(
    r"^(?:[/!.]?(?:[a-z]{0,2}roll|r)\b|[/!](?:r|gmr|br|sr|pr|damage|heal)|@(?:damage|dice)|dice:)"
)
# What a virtual tabletop shows in place of the dice: [[/r 2d6]]{Falling rock}.
_CAPTION = re.compile(r"(?<=\])\{[^{}]*\}")
_EMPHASIS = re.compile(r"(?<![\w)])([*_]{1,3})(?=\S)([^*_]*)(?<=\S)\1(?!\w)")
# A trap's text goes on to say what deals it: "from the spikes".
_SOURCE = re.compile(r"\b(?:from|due to) (?:(?!plus\b|and\b)[a-z'-]+ ?)+")
_DAMAGE_WORD = re.compile(rf"(?<![a-z])(?:{DAMAGE_WORDS})(?![a-z]):?|type=")
# These two stand where nothing is taken off or multiplied, so their brackets change nothing.
_IN_BRACKETS = re.compile(r"(?:^|(?<=\+)) ?\(([^()]*)\) ?(?=$|[+-])")
_AVERAGE = "(?P<average>[0-9]{1,9})"
_DICE = "(?P<dice>[0-9]*d[^()]+)"
_AVERAGE_AND_DICE = re.compile(rf"(?:^|(?<=\+)) ?{_AVERAGE} ?\({_DICE}\) ?(?=$|\+)")
_DICE_AND_AVERAGE = re.compile(rf"(?:^|(?<=\+)) ?{_DICE}\({_AVERAGE}\) ?(?=$|\+)")
# W is German, T Swedish, K Polish, and К and Д are Russian and Ukrainian.
_DIE_LETTER = re.compile(r"(?:^|(?<=[+-]))([0-9]*)[wtkкд](?=[0-9%])")
# Some trackers take t10 for temporary hit points. With a number of dice before it, T is a die.
_TEMPORARY = re.compile(r"(?:^|\+) ?t ?[0-9]|[0-9] ?t$|(?<![a-z])(?:te?mp(?:orary)?|thp)(?![a-z])")
_TERM = re.compile(
    r"([+-])(?:([0-9]{0,9})d([0-9]{1,9})(?:(k[hl]?|d[hl])([0-9]{0,9}))?|([0-9]{1,9}))(?=[+-]|$)"
)
_RANGE = re.compile(r"([0-9]{1,9}) ?- ?([0-9]{1,9})")
_UNSUPPORTED = {
    r"d[0-9]+(?:!|x[<>=o]|x$|e[0-9])": "Exploding dice",
    r"d[0-9]+r": "Dice that are rolled again",
    r"d[0-9]+(?:[<>=]|cs)": "Dice that count successes",
    r"(?<![a-z])df\b": "Fate dice",
    r"[0-9)][*x×/][0-9(d]": "Multiplied or divided dice",
}
_NO_MODIFIER = "Type the dice alone, without any modifier."
_HOW = "Type dice like 2d6+3 or d20, or a whole number."


def _plain(text: str) -> str:
    """Strip chat commands, virtual tabletop markup and damage types from a dice expression."""
    text = _EMPHASIS.sub(r"\2", _CAPTION.sub("", fold(text)))
    text = re.sub(r"[][{}`]", " ", text)
    dice, _, comment = text.partition(" #")
    text = _COMMAND.sub("", (text if re.search("[+-]", comment) else dice).strip())
    text = _SOURCE.sub(" ", re.sub(r"^(?:and )?(?:takes?|taking|deals?) ", "", text))
    text = _DAMAGE_WORD.sub(" ", re.sub(r"\b(?:plus|and)\b", "+", text))
    text = " ".join(re.sub(r"\( *\)", " ", text).split()).rstrip(" .,;")
    return single_signs(_IN_BRACKETS.sub(r"\1", text)).strip()


def damage_types(text: str) -> list[str]:
    """List the types of damage named in the text, which `read_dice` ignores."""
    return list(dict.fromkeys(re.findall(rf"(?<![a-z])(?:{DAMAGE_TYPES})\b", fold(text))))


def _without_average(stat_block: re.Match[str]) -> str:
    dice = read_dice(stat_block["dice"])
    if (dice.rolls[0] + dice.rolls[-1]) // 2 + dice.flat != int(stat_block["average"]):
        raise Refusal(f"{stat_block['average']} is not the average of {dice}. {_HOW}")
    return str(dice)


def read_dice(text: str) -> Dice:
    """Parse a dice expression or a plain number from text.

    It accepts forms such as `2d6+3`, `d%`, `2d20kh1`, `2W6`, `/r d20+5` and `4d10 bludgeoning`.
    """
    text = _AVERAGE_AND_DICE.sub(_without_average, _plain(text))
    text = _DICE_AND_AVERAGE.sub(_without_average, text)
    text = re.sub(r"(?<=[0-9])(d[0-9]+d)(?=[0-9])", r"\1l", text)  # 4d6d1 drops the lowest.
    if re.fullmatch(r"[+-]?[0-9., /]+", number := unlabelled(text)):
        return Dice(flat=read_integer(number))
    if (ends := _RANGE.fullmatch(text)) and int(ends[1]) < int(ends[2]):
        raise Refusal(f"{text} could be a range or a subtraction. {_HOW}")
    text = re.sub(r"(?<=\d),(?=\d{3}\b|\d{3}d)", "", text)
    # A space between two numbers stays, so that `2d6 3` is not taken for 2d63.
    text = re.sub(r"(?<!\d) | (?!\d)", "", text)
    text = _DIE_LETTER.sub(r"\1d", text).replace("d%", "d100")
    signed = text if text.startswith(("+", "-")) else f"+{text}"
    if _TERM.sub("", signed):
        kinds = (kind for pattern, kind in _UNSUPPORTED.items() if re.search(pattern, text))
        kind = next(kinds, "")
        raise Refusal(f"{kind} are not supported. {_HOW}" if kind else _HOW)
    groups: list[Group] = []
    flat = 0
    for sign, number, sides, keeping, how_many, constant in _TERM.findall(signed):
        if constant:
            flat += int(sign + constant)
        else:
            group = Group(int(number or 1), int(sides), int(f"{sign}1"))
            _join(groups, _kept(group, keeping, int(how_many or 1)) if keeping else group)
    dice = Dice(tuple(groups), flat)
    if dice.number > MAX_DICE or not all(g.number and 1 <= g.sides <= MAX_SIDES for g in groups):
        raise Refusal(f"Use 1 to {MAX_DICE:,} dice, of 1 to {MAX_SIDES:,} sides.")
    if abs(flat) > MAX_STAT:
        raise Refusal(f"Add or take off at most {MAX_STAT:,}.")
    return dice


def read_amount(text: str) -> Dice:
    """Parse an amount of damage or healing: a number, a sum, or dice that can reach 1 or more."""
    if _TEMPORARY.search(fold(text)):
        raise Refusal(
            "That looks like temporary hit points, which neither hurt nor heal. "
            "Use Temp HP, if the game has it. For a die, type it like d10."
        )
    if not re.search(r"(?<![a-z])[dwtkкд] ?[0-9%]", fold(text)):
        return Dice(flat=read_sum(_plain(text), 1, takes="a number, a sum or dice"))
    dice = read_dice(text)
    if dice.rolls[-1] + dice.flat < 1:
        raise Refusal(f"{dice} never comes to 1 or more.")
    return dice


def read_total_or_dice(text: str) -> Dice:
    """Parse either dice or the number that they came to, refusing a lone modifier like +3."""
    dice = read_dice(text)
    if not dice.number and _sign(text) == "+":
        raise Refusal(f"{dice.flat:+} is a modifier alone. Type its dice too, or the total.")
    return dice


def _sign(text: str) -> str:
    """Return the sign written before a lone number, or "" if there is none."""
    signed = re.fullmatch(r"([+-]) ?[0-9]+", unlabelled(_plain(text)))
    return signed[1] if signed else ""


def read_check(text: str) -> Dice:
    """Parse the dice of a check, reading a signed modifier alone as d20 plus that modifier."""
    dice = read_dice(text)
    if dice.number:
        return dice
    if dice.flat and not _sign(text):
        raise Refusal(f"Type {dice.flat:+} for d20{dice.flat:+}, or dice like 2d6+3.")
    return d(20, flat=dice.flat)


def _kept(group: Group, keeping: str, how_many: int) -> Group:
    """Return the group with a keep or drop suffix applied.

    `keeping` is k or kh (keep the highest), kl, dl (drop the lowest) or dh.
    """
    kept = group.number - how_many if keeping.startswith("d") else how_many
    if not 1 <= kept <= group.number <= MAX_TO_KEEP_FROM:
        raise Refusal(f"Keep from one to all of at most {MAX_TO_KEEP_FROM} dice.")
    if kept == group.number:
        return group
    return group._replace(keep=-kept if keeping in ("kl", "dh") else kept)


def _join(groups: list[Group], new: Group) -> None:
    """Add a group, so that d6+d6 is 2d6."""
    for index, group in enumerate(groups):
        if not new.keep and group[1:] == new[1:]:
            groups[index] = group._replace(number=group.number + new.number)
            return
    groups.append(new)


def read_faces(text: str, dice: Dice) -> tuple[int, ...] | None:
    """Parse one face for each die, in order, or return None if the text is not that."""
    parts = re.split(r"[ ,;+/&.]+", _bare(text).strip(" ,;+").removesuffix("."))
    if len(parts) != dice.number or not all(re.fullmatch("0|[1-9][0-9]{0,3}", p) for p in parts):
        return None
    faces = []
    for group, shown in dice.by_group([int(part) for part in parts]):
        for face in shown:
            faces.append(10 if face == 0 and group.sides == 10 else face)
            if not 1 <= faces[-1] <= group.sides:
                return None
    return tuple(faces)


def _bare(text: str) -> str:
    """Strip the brackets and Markdown that a dice bot puts round the faces."""
    return " ".join(re.sub(r"[][(){}`~]|\band\b", " ", _EMPHASIS.sub(r" \2 ", fold(text))).split())


def read_roll(text: str, dice: Dice) -> int:
    """Parse the total that real dice showed, typed as that total or as their faces."""
    name = re.sub(r"^1d", "1?d", re.escape(str(dice.without_flat())))
    text = re.sub(f"^{name}[ :=]+", "", _bare(text))
    if re.fullmatch(r"\+ ?[0-9]+", text):
        raise Refusal(f"{text} is a modifier. Type what the dice show.")
    text, equals, given = text.partition("=")
    if equals:
        made = read_roll(text, dice)
        if unlabelled(given) != str(made):
            raise Refusal(f"Those dice make {made:,}. {_NO_MODIFIER}")
        return made
    faces = read_faces(text, dice)
    try:
        total = read_integer(text, dice.rolls[0], dice.rolls[-1])
    except Refusal:
        total = None
    if faces and total not in (None, dice.total(faces)):
        made = dice.total(faces)
        raise Refusal(f"That could be {total}, or two dice making {made}. Type one of those.")
    if faces and _looks_divided(text, dice):
        raise Refusal("A slash does not divide. Type their sum, or the faces with a comma.")
    if faces:
        return dice.total(faces)
    if total is None:
        raise Refusal(_why_no_roll(unlabelled(text), dice.without_flat()))
    return total


def _looks_divided(text: str, dice: Dice) -> bool:
    """Return whether two faces, such as 12/4, could also be read as a division."""
    pair = re.fullmatch("([0-9]+) ?/ ?([1-9][0-9]*)", text)
    total, rest = divmod(int(pair[1]), int(pair[2])) if pair else (0, 1)
    return not rest and total in dice.rolls


def _why_no_roll(text: str, dice: Dice) -> str:
    one = dice.number == 1
    how = "the number on the die" if one else f"their sum, or all {dice.number:,} faces"
    numbers = re.findall("[0-9]+", text)
    if re.fullmatch("[+-]?[0-9]+|[0-9]{1,3}(?:,[0-9]{3})+", text):
        shows = f"{dice} shows {dice.rolls[0]:,} to {dice.rolls[-1]:,}"
        return f"{shows}." if one else f"{shows}: type {how}."
    if re.search("[0-9] ?[*x×] ?[0-9]", text):
        return f"Type {how}, with nothing multiplied."
    if not numbers or re.search("[^0-9 ,;+/&.-]", text):
        return f"Type {how}, in digits."
    if len(numbers) == dice.number and "-" not in text:
        sizes = (f"d{group.sides} shows 1 to {group.sides:,}" for group in dice.groups)
        return f"Each {', and each '.join(sizes)}."
    if "/" in text:
        return f"Type {how}, with no slash."
    if "-" in text or ("+" in text and len(numbers) > dice.number):
        return _NO_MODIFIER
    return f"That is {counted(len(numbers), 'number')} for {dice}. Type {how}."
