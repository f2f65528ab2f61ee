"""A sent result's id: its blow, a checksum of what it says, and which try at that blow it is."""

from string import ascii_lowercase, digits
from zlib import crc32

from app.campaigns.model import ID_LENGTH

_TRY = ID_LENGTH + 8
_TRIES = digits + ascii_lowercase


def following(last: str, link: str) -> str:
    """`last` is the blow's latest id. The same result keeps it, however often it is retyped."""
    own = f"{last[:ID_LENGTH]}{crc32(link.encode(errors='replace')):08x}"
    if last.startswith(own):
        return last
    return own + next((each for each in _TRIES if each > last[_TRY:]), _TRIES[-1])


def are_one_blow(one: str, other: str) -> bool:
    return one[:ID_LENGTH] == other[:ID_LENGTH]


def corrects(later: str, earlier: str) -> bool:
    return are_one_blow(later, earlier) and later[_TRY:] > earlier[_TRY:]
