"""Deleting history to make room: the largest history first, and no more than is needed."""

from bisect import bisect_left
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate

from app.campaigns.model import Campaign, SaveFile


def history_size(save_file: SaveFile) -> int:
    """Return how many characters all the campaigns' logged changes take up as JSON."""
    return sum(
        len(logged.text) for each in save_file.campaigns for logged in each.done + each.undone
    )


class _History:
    """The sizes of one campaign's logged changes, in the order in which they would be deleted."""

    def __init__(self, campaign: Campaign, needed: int) -> None:
        self._campaign = campaign
        done = [len(logged.text) for logged in campaign.done]
        undone = [len(logged.text) for logged in campaign.undone]
        # Either end can go. One huge undone change must not push out a log of small ones.
        self._redo_first = _count_to_free(undone + done, needed) < _count_to_free(done, needed)
        self._kept = deque(undone + done if self._redo_first else done + undone)
        self._deleted = list[int]()
        self.size = sum(self._kept)

    def deletion_priority(self) -> tuple[bool, bool, int]:
        """Return a value to sort by, which is highest for the history that should be cut next.

        Among those with anything left, a deleted campaign's comes first, and then the largest.
        """
        return bool(self._kept), self._campaign.deleted, self.size

    def delete_one(self) -> int:
        """Mark the next logged change as deleted, and return its size."""
        self._deleted.append(self._kept.popleft())
        self.size -= self._deleted[-1]
        return self._deleted[-1]

    def restore_within(self, spare: int) -> int:
        """Restore the last-deleted changes while they fit in `spare`, and return the room left."""
        while self._deleted and self._deleted[-1] <= spare:
            spare -= self._deleted.pop()
        return spare

    def trimmed(self) -> Campaign:
        """Return the campaign without the deleted changes, which it counts in `forgotten`."""
        campaign, lost = self._campaign, len(self._deleted)
        if not lost:
            return campaign
        done, undone = campaign.done, campaign.undone
        if self._redo_first:
            done, undone = done[max(0, lost - len(undone)) :], undone[lost:]
        else:
            done, undone = done[lost:], undone[max(0, lost - len(done)) :]
        return replace(campaign, done=done, undone=undone, forgotten=campaign.forgotten + lost)


def _count_to_free(sizes: list[int], needed: int) -> float:
    """Return how many of the first sizes add up to `needed`, or infinity if all fall short."""
    totals = list(accumulate(sizes))
    return bisect_left(totals, needed) + 1 if totals and totals[-1] >= needed else float("inf")


def with_history_within(save_file: SaveFile, size: int) -> SaveFile:
    """Return the save file with logged changes deleted until its history fits in `size` characters.

    A deleted campaign's history goes before any other. Changes go only from the ends of a history,
    so none is left with a hole in it.
    """
    needed = history_size(save_file) - size
    if needed <= 0:
        return save_file
    histories = [_History(each, needed) for each in save_file.campaigns]
    while needed > 0:
        needed -= max(histories, key=_History.deletion_priority).delete_one()
    spare = -needed
    for history in sorted(histories, key=_History.deletion_priority):
        spare = history.restore_within(spare)
    return replace(save_file, campaigns=tuple(each.trimmed() for each in histories))


def most_that_fits(save_file: SaveFile, fits: Callable[[SaveFile], bool]) -> SaveFile | None:
    """Return the save file with as much history as `fits` accepts, or None if it never fits.

    The result is always the last value that `fits` accepted, so `fits` may be the function that
    writes it.
    """
    whole = too_much = history_size(save_file)
    best = save_file
    # Deleting one change is nearly always enough, so the cut starts small and doubles.
    while not fits(best):
        too_much = history_size(best)
        if not too_much:
            return None
        best = with_history_within(save_file, max(0, too_much - (whole - too_much) - 1))
    enough = history_size(best)
    while too_much - enough > 1:
        size = (enough + too_much) // 2
        trimmed = with_history_within(save_file, size)
        if history_size(trimmed) <= history_size(best):
            enough = size
        elif fits(trimmed):
            best, enough = trimmed, size
        else:
            too_much = size
    return best
