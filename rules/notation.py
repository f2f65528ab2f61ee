"""Dice as people and their tools write them, and what real dice showed."""

import re

from rules.dice import Dice, Group
from rules.text import MAX_STAT, Refusal, fold, read_integer

MAX_DICE = 1_000
MAX_SIDES = 1_000
MAX_TO_KEEP_FROM = 20

_COMMAND = re.compile(r"^[/!.]?(?:[a-z]{0,2}roll|r)\b ?|^[/!](?:r|gmr|br|sr|pr) ?|[`\[\]]")
_COMMENT = re.compile(r" #[^+-]*$")
_AVERAGE_AND_DICE = re.compile(r"([0-9]{1,9}) ?\(([0-9]*d[^()]+)\)")
# W is German, T Swedish and K Polish.
_DIE_LETTER = re.compile(r"(?:^|(?<=[+-]))([0-9]*)[wtkд](?=[0-9%])")
_TERM = re.compile(
    r"([+-])(?:([0-9]{0,9})d([0-9]{1,9})(?:(k[hl]?|d[hl])([0-9]{0,9}))?|([0-9]{1,9}))(?=[+-]|$)"
)
_UNSUPPORTED = {
    r"d[0-9]+(?:!|x[<>=o]|x$|e[0-9])": "Exploding dice",
    r"d[0-9]+r": "Dice that are rolled again",
    r"d[0-9]+(?:[<>=]|cs)": "Dice that count successes",
    r"(?<![a-z])df\b": "Fate dice",
    r"[0-9)][*x×/][0-9(]": "Multiplied or divided dice",
}
_HOW = "Type dice like 2d6+3 or d20, or a whole number."


def read_dice(text: str) -> Dice:
    """Read `2d6+3`, `d%`, `2d20kh1`, `2W6`, `/r d20+5` or a plain number."""
    text = _COMMAND.sub("", _COMMENT.sub("", fold(text))).strip()
    if stat_block := _AVERAGE_AND_DICE.fullmatch(text):
        dice = read_dice(stat_block[2])
        if (dice.rolls[0] + dice.rolls[-1]) // 2 + dice.flat != int(stat_block[1]):
            raise Refusal(f"{stat_block[1]} is not the average of {dice}. {_HOW}")
        return dice
    text = re.sub(r"(?<=[0-9])(d[0-9]+d)(?=[0-9])", r"\1l", text)  # 4d6d1 drops the lowest.
    if not re.search(r"\d ?[+-]|[^\W\d]", text):
        return Dice(flat=read_integer(text))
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


def _kept(group: Group, keeping: str, how_many: int) -> Group:
    """`keeping` is k or kh (keep the highest), kl, dl (drop the lowest) or dh."""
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
    """One face for each die, in order, or None if the text is not that."""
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
    """Without the brackets and Markdown that a dice bot puts round the faces."""
    return " ".join(re.sub(r"[][(){}*`~]|\band\b", " ", fold(text)).split())


def read_roll(text: str, dice: Dice) -> int:
    """The total that real dice showed, typed as that total or as their faces."""
    text, equals, given = _bare(text).removeprefix(f"{dice.without_flat()} ").partition("=")
    if equals:
        made = read_roll(text, dice)
        if given.strip() != str(made):
            raise Refusal(f"Those dice make {made:,}. Type the dice alone, without any modifier.")
        return made
    faces, rolls = read_faces(text, dice), dice.rolls
    try:
        total = read_integer(_bare(text), rolls[0], rolls[-1])
    except Refusal:
        total = None
    if faces and total not in (None, dice.total(faces)):
        made = dice.total(faces)
        raise Refusal(f"That could be {total}, or two dice making {made}. Type one of those.")
    if faces:
        return dice.total(faces)
    if total is None:
        hint = f": type their sum, or all {dice.number:,} faces" if dice.number > 1 else ""
        raise Refusal(f"{dice.without_flat()} shows {rolls[0]:,} to {rolls[-1]:,}{hint}.")
    return total
