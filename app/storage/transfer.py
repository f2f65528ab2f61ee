"""Export and import."""

import json
import re
from dataclasses import replace

from app.campaigns import members
from app.campaigns.model import MAX_MEMBERS, Campaign, SaveFile
from app.storage import format, trimming
from rules.text import Refusal

MAX_IMPORT_BYTES = 5_000_000


def export(save_file: SaveFile, only: str = "") -> tuple[str, bool]:
    """The text, and whether older history was left out so that it can be imported again."""
    if campaign := save_file.find(only):
        save_file = replace(format.EMPTY, campaigns=(campaign,))
    text, size = format.dump(save_file), trimming.history_size(save_file)
    cut = False
    while len(text.encode(errors="replace")) > MAX_IMPORT_BYTES and size:
        size = size * 3 // 4
        text, cut = format.dump(trimming.with_history_within(save_file, size)), True
    return text, cut


def read_file(content: bytes) -> SaveFile:
    if len(content) > MAX_IMPORT_BYTES:
        raise Refusal(f"It is over the limit of {MAX_IMPORT_BYTES // 10**6} MB.")
    try:
        text = content.decode(json.detect_encoding(content)).strip()
    except UnicodeError:
        raise Refusal("It is not JSON text in UTF-8 or UTF-16.") from None
    if not text:
        raise Refusal("It is empty.")
    # Text that came by way of a chat or a wiki is often inside a code fence.
    fenced = re.fullmatch(r"```(?:json)?(.*)```", text, re.DOTALL)
    incoming = format.load(fenced[1] if fenced else text)
    if not incoming.campaigns:
        faults = "".join(f" {each.what}." for each in incoming.apart[:1])
        raise Refusal(f"It holds no campaign that can be read.{faults}")
    for campaign in incoming.campaigns:
        _check(campaign)
    return incoming


def _check(campaign: Campaign) -> None:
    if len(campaign.members) > MAX_MEMBERS:
        raise Refusal(f"A campaign holds at most {MAX_MEMBERS} members.")
    for member in campaign.members:
        if member.id in members.carriers(campaign, member):
            carrier = campaign.by_id[member.rides].name
            raise Refusal(f"{member.name} rides {carrier}, who is carried by {member.name}.")


def import_into(save_file: SaveFile, incoming: SaveFile) -> SaveFile:
    """Add the campaigns that are not here already. One that differs from ours comes as a copy."""
    before = save_file
    for campaign in incoming.campaigns:
        if not any(_same(campaign, each) for each in before.campaigns):
            save_file = save_file.with_copy(campaign)
    if save_file is before:
        raise Refusal("All of it is here already.")
    new_apart = tuple(each for each in incoming.apart if each not in save_file.apart)
    return replace(save_file, apart=save_file.apart + new_apart)


def _same(one: Campaign, other: Campaign) -> bool:
    return one == replace(other, id=one.id, name=one.name) and other.name.startswith(one.name)
