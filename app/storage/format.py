"""The stored text: parse it, migrate it to the present version, then build typed values."""

from collections.abc import Iterator
from dataclasses import replace
from heapq import merge
from itertools import repeat
from typing import Any, TypeVar

from app.campaigns.model import Campaign, LogStep, Member, SaveFile
from app.formats import schema
from app.formats.schema import Unreadable
from rules.text import Refusal

Item = TypeVar("Item", Campaign, Member)

VERSION = 2
EMPTY = SaveFile("hard-landing", VERSION)


class NewerVersion(Refusal):
    pass


def load(text: str) -> SaveFile:
    data = schema.parse(text)
    if not isinstance(data, dict) or data.get("format") != EMPTY.format:
        raise Refusal("It is not Hard Landing's data.")
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise Refusal("Its version should be a whole number from 1.")
    if version > VERSION:
        raise NewerVersion(f"It is from a newer Hard Landing (format {version}).")
    save_file = schema.read(SaveFile, _migrated(data))
    campaigns, twins = _one_of_each(save_file.campaigns)
    return replace(
        save_file, campaigns=tuple(map(_tidied, campaigns)), apart=save_file.apart + twins
    )


def _migrated(data: dict[str, Any]) -> Any:
    if data["version"] == 1:
        from app.storage import version_1

        return version_1.migrate(data)
    return data


def _tidied(campaign: Campaign) -> Campaign:
    members, twins = _one_of_each(campaign.members)
    return replace(campaign, members=members, apart=campaign.apart + twins)


def _one_of_each(items: tuple[Item, ...]) -> tuple[tuple[Item, ...], tuple[Unreadable, ...]]:
    first: dict[str, Item] = {}
    twins = tuple(
        Unreadable(
            f"{type(each).__name__} “{each.name[:80]}”: another has the same id", schema.plain(each)
        )
        for each in items
        if first.setdefault(each.id, each) is not each
    )
    return tuple(first.values()), twins


def dump(save_file: SaveFile) -> str:
    campaigns = [
        _with_lists(
            schema.write(replace(campaign, done=(), undone=())),
            done=[step.text for step in campaign.done],
            undone=[step.text for step in campaign.undone],
        )
        for campaign in save_file.campaigns
    ]
    return _with_lists(schema.write(replace(save_file, campaigns=())), campaigns=campaigns)


def _with_lists(written: str, **lists: list[str]) -> str:
    """Add to a JSON object some lists whose items are JSON already."""
    added = "".join(f',"{name}":[{",".join(items)}]' for name, items in lists.items())
    return f"{written[:-1]}{added}}}"


def history_size(save_file: SaveFile) -> int:
    return sum(len(step.text) for each in save_file.campaigns for step in each.done + each.undone)


def _least_wanted_first(save_file: SaveFile) -> Iterator[tuple[str, LogStep]]:
    """Deleted campaigns' history, then the oldest. No campaign's is left with a hole in it.

    Each comes with its campaign's id, since a copy of a campaign has the same steps.
    """
    for deleted in (True, False):
        each = [
            zip(repeat(c.id), c.done + c.undone)
            for c in save_file.campaigns
            if c.deleted == deleted
        ]
        yield from merge(*each, key=lambda pair: pair[1].entry.time)


def with_history_within(save_file: SaveFile, size: int) -> SaveFile:
    over, dropped = history_size(save_file) - size, set[tuple[str, str]]()
    for campaign_id, step in _least_wanted_first(save_file):
        if over <= 0:
            break
        over -= len(step.text)
        dropped.add((campaign_id, step.text))

    def trimmed(campaign: Campaign) -> Campaign:
        done, undone = (
            tuple(step for step in steps if (campaign.id, step.text) not in dropped)
            for steps in (campaign.done, campaign.undone)
        )
        lost = len(campaign.done + campaign.undone) - len(done + undone)
        return replace(campaign, done=done, undone=undone, forgotten=campaign.forgotten + lost)

    return (
        replace(save_file, campaigns=tuple(map(trimmed, save_file.campaigns)))
        if dropped
        else save_file
    )
