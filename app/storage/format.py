"""Loading stored text, in any version of the format, into typed values, and writing it back."""

from dataclasses import replace
from typing import Any, TypeVar

from app.calculator.member import Member
from app.campaigns.model import Campaign, Hazard, SaveFile
from app.formats import schema
from app.formats.schema import Unreadable
from rules.text import Refusal

Item = TypeVar("Item", Campaign, Hazard, Member)

VERSION = 4
EMPTY = SaveFile("hard-landing", VERSION)


class NewerVersion(Refusal):
    """The data was saved by a later release, in a format that this one cannot read."""


def load(text: str) -> SaveFile:
    """Parse stored or exported JSON into a save file of the present version, or raise a Refusal.

    A campaign, member or hazard that repeats an earlier one's id is kept apart as unreadable.
    """
    data = schema.parse(text)
    if not isinstance(data, dict) or data.get("format") != EMPTY.format:
        raise Refusal("It is not Hard Landing's data.")
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise Refusal("Its version should be a whole number from 1.")
    if version > VERSION:
        raise NewerVersion(f"It is from a newer Hard Landing (format {version}).")
    save_file = _migrated(data)
    campaigns, duplicates = _split_off_duplicates(save_file.campaigns)
    return replace(
        save_file,
        campaigns=tuple(map(_without_duplicates, campaigns)),
        apart=save_file.apart + duplicates,
    )


def _migrated(data: dict[str, Any]) -> SaveFile:
    """Build a save file from parsed JSON, upgrading it one version at a time to the present one."""
    # Each migration is imported only when it is needed, which keeps it out of a usual start.
    if data["version"] == 1:
        from app.storage import version_1

        data = version_1.migrate(data)
    save_file = schema.read(SaveFile, data)
    if save_file.version == 2:
        from app.storage import version_2

        save_file = version_2.migrate(save_file)
    if save_file.version == 3:
        save_file = _from_version_3(save_file)
    return save_file


def _from_version_3(save_file: SaveFile) -> SaveFile:
    """Upgrade a save file to version 4, filling in each member's list of results from the log."""

    def migrated(campaign: Campaign) -> Campaign:
        sent = [logged.entry for logged in campaign.standing if "sent=yes" in logged.entry.link]
        members = (
            m.with_results(*(e.id for e in sent if any(part.member == m.id for part in e.parts)))
            for m in campaign.members
        )
        return replace(campaign, members=tuple(members))

    return replace(save_file, version=4, campaigns=tuple(map(migrated, save_file.campaigns)))


def _without_duplicates(campaign: Campaign) -> Campaign:
    """Return the campaign with each member or hazard that repeats an id moved to `apart`."""
    members, duplicates = _split_off_duplicates(campaign.members)
    hazards, duplicate_hazards = _split_off_duplicates(campaign.hazards)
    apart = campaign.apart + duplicates + duplicate_hazards
    return replace(campaign, members=members, hazards=hazards, apart=apart)


def _described(item: Campaign | Hazard | Member) -> str:
    """Return an item's kind and name for a message, such as: Member “Ada”."""
    name = item.title if isinstance(item, Hazard) else item.name
    return f"{type(item).__name__} “{name[:80]}”"


def _split_off_duplicates(
    items: tuple[Item, ...],
) -> tuple[tuple[Item, ...], tuple[Unreadable, ...]]:
    """Return the first item with each id, and the later ones wrapped as `Unreadable`."""
    first: dict[str, Item] = {}
    duplicates = tuple(
        Unreadable(f"{_described(each)}: another has the same id", schema.as_dict(each))
        for each in items
        if first.setdefault(each.id, each) is not each
    )
    return tuple(first.values()), duplicates


def dump(save_file: SaveFile) -> str:
    """Return a save file as JSON, reusing the text that each logged change has cached."""
    campaigns = [
        _with_lists(
            schema.write(replace(campaign, done=(), undone=())),
            done=[logged.text for logged in campaign.done],
            undone=[logged.text for logged in campaign.undone],
        )
        for campaign in save_file.campaigns
    ]
    return _with_lists(schema.write(replace(save_file, campaigns=())), campaigns=campaigns)


def _with_lists(written: str, **lists: list[str]) -> str:
    """Add to a JSON object some lists whose items are JSON already."""
    added = "".join(f',"{name}":[{",".join(items)}]' for name, items in lists.items())
    return f"{written[:-1]}{added}}}"
