"""Exporting campaigns to a file, and importing them from one."""

import json
import re
from dataclasses import replace
from unicodedata import category

from app.calculator.member import MAX_MEMBERS
from app.campaigns import members
from app.campaigns.model import Campaign, SaveFile
from app.forms.kinds import MAX_NAME
from app.storage import format, trimming
from rules.text import Refusal

MAX_IMPORT_BYTES = 5_000_000
_MAX_FILE_NAME = 60
_STRING_OR_BRACE = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([{}])', re.DOTALL)


def file_name(*names: str) -> str:
    """Return a file name that every system can save, made from these names.

    For example, "Tomb of Ash" and "Crypt" give `tomb-of-ash-crypt.json`.
    """
    letters = (each if category(each)[0] in "LMN" else " " for each in " ".join(names).lower())
    stem = "-".join("".join(letters).split())
    return f"{stem[:_MAX_FILE_NAME].rstrip('-') or 'hard-landing'}.json"


def export(save_file: SaveFile) -> tuple[str, bool]:
    """Return a save file as JSON, and whether history was left out to fit the limit on imports."""

    def fits(each: SaveFile) -> bool:
        return len(format.dump(each).encode(errors="replace")) <= MAX_IMPORT_BYTES

    exported = trimming.most_that_fits(save_file, fits) or save_file
    return format.dump(exported), exported is not save_file


def text_of(content: bytes) -> str:
    """Decode an uploaded file's bytes, raising a Refusal if it is too large or is not text."""
    if len(content) > MAX_IMPORT_BYTES:
        raise Refusal(f"It is over the limit of {MAX_IMPORT_BYTES // 10**6} MB.")
    try:
        return content.decode(json.detect_encoding(content)).strip()
    except UnicodeError:
        raise Refusal("It is not text in UTF-8 or UTF-16.") from None


def read_file(content: bytes) -> SaveFile:
    """Parse an uploaded export, raising a Refusal if it has no campaigns or an invalid one."""
    if not (text := text_of(content)):
        raise Refusal("It is empty.")
    incoming = format.load(without_chat(text))
    if not incoming.campaigns:
        faults = "".join(f" {each.what}." for each in incoming.apart[:1])
        raise Refusal(f"It holds no campaign that can be read.{faults}")
    for campaign in incoming.campaigns:
        _check_members(campaign)
    return incoming


def without_chat(text: str) -> str:
    """Return the JSON object in a text, without any words or backticks that a chat put round it.

    Raise a Refusal if the object is cut short, or is followed by another export or handout.
    """
    if not (opening := re.search(r'\{\s*"', text)):
        return text
    depth, end = 0, len(text)
    for token in _STRING_OR_BRACE.finditer(text, opening.start()):
        if brace := token[1]:
            depth += 1 if brace == "{" else -1
            if not depth:
                end = token.end()
                break
    # A lost quotation mark also leaves it open, but its braces then still pair up.
    if depth and text.count("{", opening.start()) > text.count("}", opening.start()):
        raise Refusal("It is cut short, as chats do to long text. Ask for it again, as a file.")
    if f'"{format.EMPTY.format}' in text[end:]:
        raise Refusal("It holds more than one export or handout. Open them one at a time.")
    # What comes before is blanked, so that a fault is still named by its own line and column.
    return re.sub(".", " ", text[: opening.start()]) + text[opening.start() : end]


def _check_members(campaign: Campaign) -> None:
    """Raise a Refusal if a campaign has too many members, or some who ride each other in a loop."""
    if len(campaign.members) > MAX_MEMBERS:
        raise Refusal(f"A campaign holds at most {MAX_MEMBERS} members.")
    for member in campaign.members:
        if member.id in members.carrier_ids(campaign, member):
            carrier = campaign.by_id[member.rides].name
            raise Refusal(f"{member.name} rides {carrier}, who is carried by {member.name}.")


def import_into(save_file: SaveFile, incoming: SaveFile) -> SaveFile:
    """Return the save file with the incoming campaigns added, except those that it already has.

    One that differs from ours comes as a copy. Raise a Refusal if there is none to add.
    """
    before = save_file
    for campaign in incoming.campaigns:
        if not any(_is_same_campaign(campaign, each) for each in before.campaigns):
            save_file = save_file.with_copy(campaign)
    if save_file is before:
        raise Refusal("All of it is here already.")
    new_apart = tuple(each for each in incoming.apart if each not in save_file.apart)
    return replace(save_file, apart=save_file.apart + new_apart)


def _is_same_campaign(theirs: Campaign, ours: Campaign) -> bool:
    """Return whether an incoming campaign is one that we have already.

    Ours may have been numbered or renamed since, and either may have lost some history.
    """
    if ours.deleted and not theirs.deleted:
        return False
    if not (ours.members or ours.hazards) and _unnumbered_name(ours) != _unnumbered_name(theirs):
        return False  # With nothing in them, only their names tell two campaigns apart.
    shared_changes = (
        *zip(reversed(ours.done), reversed(theirs.done), strict=False),
        *zip(reversed(ours.undone), reversed(theirs.undone), strict=False),
    )
    return _comparable(ours) == _comparable(theirs) and all(a == b for a, b in shared_changes)


def _unnumbered_name(campaign: Campaign) -> str:
    """Return a campaign's name for comparing: in lower case, and without a number at its end."""
    return re.sub(r" \d+$", "", campaign.name)[: MAX_NAME - 5].casefold()


def _comparable(campaign: Campaign) -> Campaign:
    """Return a campaign without its id, name or deleted mark, and with its history only counted."""
    change_count = campaign.forgotten + len(campaign.done) + len(campaign.undone)
    return replace(
        campaign, id="", name="", deleted=False, done=(), undone=(), forgotten=change_count
    )
