"""Deleting history to make room."""

from collections.abc import Iterator
from dataclasses import replace
from heapq import merge
from itertools import repeat

from app.campaigns.model import Campaign, LogStep, SaveFile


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
