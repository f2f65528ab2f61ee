"""A stat block's line of resistances or weaknesses, read for what it does to bludgeoning."""

import re
from typing import Literal

from rules.text import DAMAGE_TYPES, Refusal, fold, read_integer, unlabelled

_HEADINGS = {"resistance": "resist(?:ant|ances?|s)?", "weakness": "weak(?:ness(?:es)?)?"}
_OTHER_HEADINGS = r"immunit(?:y|ies)|(?:hp|hit points|ac|hardness|speed)(?=[ *:]*[0-9])"
_HEADING = re.compile(rf"\b({'|'.join(_HEADINGS.values())}|{_OTHER_HEADINGS})\b")
_COVERS = re.compile(r"\b(?:bludgeoning|physical|all(?! [a-z]+ damage))\b")
_OTHER_KINDS = (
    "precision|area|splash|persistent|critical|hits?|spells?|energy|magical|nonlethal|"
    "holy|unholy|good|evil|lawful|chaotic|positive|negative|"
    "air|earth|metal|water|wood|light|salt|axes?|arrows?|ghost touch|vorpal|"
    "cold iron|silver|adamantine|orichalcum|dawnsilver|mithral|duskwood|darkwood"
)
_OTHER = re.compile(rf"\b(?:{_OTHER_KINDS}|(?!bludgeoning)(?:{DAMAGE_TYPES}))\b")
_JOINING = re.compile(r"\b(?:all|to|and|or|from|vulnerability)\b")
_EXCEPT = re.compile(r"\(? ?except\b([^()]*)\)?")
# An entry ends with its number, or with the brackets after that.
_ENTRY = re.compile(r"[^0-9]*[0-9](?:[0-9,./ +-]*[0-9])?(?:[^0-9,;(]*\([^()]*\))?(?:[^0-9]*$)?")


def read_defence(text: str, kind: Literal["resistance", "weakness"]) -> int:
    """Parse a stat block's line for its highest entry of this kind that covers bludgeoning, or 0.

    >>> read_defence("fire 5, physical 3 (except silver)", "resistance")
    3
    >>> read_defence("Weaknesses bludgeoning 5; Resistances fire 10", "resistance")
    0
    """
    text = _under_its_heading(fold(text), kind)
    # "5 fire, 3 bludgeoning" has its numbers first.
    is_reversed = re.match("[0-9]+ [a-z][^0-9(]*[,;] ?[0-9]", text)
    entries = re.split("[,;]", text) if is_reversed else _ENTRY.findall(text)
    return max(map(_against_bludgeoning, entries or [text]))


def _under_its_heading(text: str, kind: str) -> str:
    """Return the entries that stand under this kind's heading, or "0" if the line has none."""
    before, *parts = _HEADING.split(text)
    headed = list(zip(parts[::2], parts[1::2], strict=True))
    own = [entries for heading, entries in headed if re.fullmatch(_HEADINGS[kind], heading)]
    # In "physical resistance 5" the word is no heading, since the entry runs through it.
    is_one_entry = len(own) == len(headed) and not before.rstrip(" *").endswith(";")
    return (_HEADING.sub(" ", text) if is_one_entry else ", ".join(own) or "0").strip(" ,;:")


def _against_bludgeoning(entry: str) -> int:
    exceptions = " ".join(_EXCEPT.findall(entry))
    entry = _EXCEPT.sub(" ", entry)
    bare = _JOINING.sub(" ", _OTHER.sub(" ", _COVERS.sub(" ", entry)))
    for word in re.findall(r"[^\W0-9_]+", bare):
        if unlabelled(f"1 {word}") != "1":
            raise Refusal(f"Does “{word[:20]}” cover bludgeoning? Type the number that counts.")
    amount = read_integer(bare, 0)
    is_excepted = re.search(r"(?<!magical )\b(?:bludgeoning|physical)", exceptions)
    if is_excepted or (_OTHER.search(entry) and not _COVERS.search(entry)):
        return 0
    if "double" in exceptions:
        raise Refusal(f"That is {amount:,}, or {2 * amount:,} where it is doubled. Type one.")
    return amount
