"""A handout as a file, which is its JSON, and as a link, which is that JSON compressed."""

import base64
import re
import zlib

from app.calculator.member import ID_PATTERN, MAX_MEMBERS, Member
from app.campaigns.model import MAX_HAZARDS
from app.formats import schema
from app.formats.links import Link, write_link
from app.forms.fields import Texts, with_texts
from app.forms.kinds import SIDE, SIDES, read_term
from app.games import GAMES
from app.handouts.model import FORMAT, VERSION, Handout
from rules.text import Refusal

DATA = "data"
MAX_LINK_KB = 64
MAX_UNPACKED_KB = 1024

_ASK_AGAIN = "Ask for it again, or for its file."
_CUT = (
    "This handout is cut short, as chats do to long links. "
    f"If the chat has a “Read more”, tap that first. {_ASK_AGAIN}"
)
_DAMAGED = f"This handout is damaged: some of its link has been changed. {_ASK_AGAIN}"


def to_file(handout: Handout) -> str:
    """Return a handout as JSON text."""
    return schema.write(handout)


def to_link(handout: Handout) -> str:
    """Return a link that holds the handout, compressed. One too large for a link is refused."""
    content = to_file(handout).encode(errors="replace")
    data = base64.urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")
    if len(data) > MAX_LINK_KB * 1024 or len(content) > MAX_UNPACKED_KB * 1024:
        raise Refusal("This is too much for a link. Send it as a file.")
    return write_link(f"/{handout.game}/handout", {DATA: data})


def from_link(link: Link) -> Handout | None:
    """Read the handout in a link, or return None if it is a link to anything else.

    A handout that is damaged or cut short is refused.
    """
    match link.route.split("/")[1:]:
        case [_, "handout"]:
            return _from_data(link.values)
        case ["party", game_id, sheet_type] if {"id", "sent"} <= link.values.keys():
            return _from_sent_link(game_id, sheet_type, link.values)
    return None


def _from_data(values: Texts) -> Handout:
    """Read the handout that is compressed in a link's `data` value.

    It refuses data that is over `MAX_LINK_KB`, cut short or damaged.
    """
    # A mail may have broken the line. The data marks its own end, so anything may follow it.
    text = "".join(values.get(DATA, "").split())
    if len(text) > MAX_LINK_KB * 1024:
        raise Refusal(f"This handout is over a link's limit of {MAX_LINK_KB} KB. Ask for its file.")
    data, *rest = re.split(r"[^\w-]", text, maxsplit=1, flags=re.ASCII)
    is_interrupted = re.search(r"[^\W\d]\W*\w", "".join(rest))
    return from_file(_unpacked(data, _DAMAGED if is_interrupted else _CUT))


def _unpacked(data: str, if_it_ends_early: str) -> str:
    """Decode and decompress a link's data into JSON text, refusing it if it is damaged or too big.

    `if_it_ends_early` is the refusal's message for data that stops before its end.
    """
    whole_bytes = data[:-1] if len(data) % 4 == 1 else data
    inflater = zlib.decompressobj()
    most = MAX_UNPACKED_KB * 1024
    try:
        content = inflater.decompress(base64.urlsafe_b64decode(f"{whole_bytes}=="), most + 1)
    except zlib.error:
        raise Refusal(_DAMAGED) from None
    if len(content) > most:
        raise Refusal(f"This handout unpacks to over the limit of {MAX_UNPACKED_KB:,} KB.")
    if not inflater.eof:
        raise Refusal(if_it_ends_early)
    return content.decode(errors="replace")


def from_file(text: str) -> Handout:
    """Read a handout from JSON text, refusing one that is invalid or from a newer version."""
    try:
        data = schema.parse(text)
        version = data.get("version") if isinstance(data, dict) else None
        is_newer = isinstance(version, int) and version > VERSION
        handout = None if is_newer else schema.read(Handout, data)
    except Refusal as refusal:
        raise Refusal(f"This handout cannot be read: {str(refusal).rstrip('.')}.") from None
    if not handout:
        raise Refusal("This handout is from a newer Hard Landing. Update the app to open it.")
    return _validated(handout)


def _from_sent_link(game_id: str, sheet_type: str, values: Texts) -> Handout:
    """Read an old link that sends one member, and return it as a handout.

    Before there were handouts, a member was sent as a link to the editor, with their whole sheet.
    """
    sheet = with_texts({}, {name: text.strip() for name, text in values.items()})
    side = read_term(sheet.pop(SIDE.name, SIDE.default), SIDES)
    member = Member(sheet.pop("id", ""), sheet_type, sheet, side)
    return _validated(Handout(FORMAT, VERSION, game_id, "member", member.name, members=(member,)))


def _validated(handout: Handout) -> Handout:
    """Return the handout, or refuse it for an unknown game, too many items, or bad ids."""
    if handout.game not in GAMES:
        raise Refusal(f"This version has no game “{handout.game[:40]}”.")
    for noun, most, ids in (
        ("members", MAX_MEMBERS, [each.id for each in handout.members]),
        ("hazards", MAX_HAZARDS, [each.id for each in handout.hazards]),
    ):
        if len(ids) > most:
            raise Refusal(f"This handout has {len(ids):,} {noun}. A campaign holds at most {most}.")
        if len(set(ids)) < len(ids) or not all(re.fullmatch(ID_PATTERN, each) for each in ids):
            raise Refusal(f"This handout cannot be read: its {noun} each need an id of their own.")
    return handout
