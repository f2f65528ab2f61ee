"""Keeping the campaigns in the browser's storage, never overwriting what we have not read."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from app.campaigns.model import SaveFile
from app.storage import format
from app.storage.format import EMPTY, NewerVersion
from app.storage.keys import Storage, StorageFull
from rules.text import Refusal

# Every version uses this one key, so a tab of an older release finds newer data and leaves it be.
KEY = "hard-landing.party"
SET_ASIDE_KEY = "hard-landing.set-aside"
MAX_SET_ASIDE = 20
_SET_ASIDE_KEYS = [f"{SET_ASIDE_KEY}.{number}" for number in range(2, MAX_SET_ASIDE)]
_NO_ROOM = "There is no room to move it. Download it, then delete it."
# This is history's share of the 5 MB that a browser allows, which the owner's other sites use too.
MAX_HISTORY_SIZE = 2_000_000
_MOST_LOST_IN_PLAY = 20

Problem = Literal["", "denied", "full", "failed", "damaged", "newer"]


class Store:
    """The save file in memory, kept in agreement with the browser's storage and with other tabs."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.save_file = self._last_stored = EMPTY
        self.stored_text: str | None = None
        """What storage held when we last read or wrote it."""
        self.problem: Problem = ""
        self.reason = ""
        self._unreadable: Problem = ""
        self.trimmed: set[str] = set()
        """The names of the campaigns whose deleted history the user has yet to hear of."""
        self._has_trimmed = False
        self.copies: dict[str, str] = {}
        """For each campaign that another tab changed while ours was unsaved, our copy's id."""
        self.refresh()

    @property
    def unsaved(self) -> bool:
        """Return whether the save file in memory has changes that are not yet in storage."""
        return self.save_file is not self._last_stored

    def refresh(self) -> None:
        """Load whatever another tab has saved, and save whatever could not be saved before."""
        try:
            text = self._storage.get(KEY)
        except OSError:
            self.problem = "denied"
            return
        if text != self.stored_text:
            self._load(text)
        self.problem = self._unreadable
        if self.unsaved and not self.problem:
            self._save()

    def change(self, change: Callable[[SaveFile], SaveFile]) -> None:
        """Apply a function to the latest save file, and store the result if storage allows.

        A failure to store it is recorded in `problem`, not raised.
        """
        self.refresh()
        changed = change(self.save_file)
        if changed is not self.save_file:
            self.save_file = changed
            if self.problem in ("", "full", "failed"):
                self._save()

    def _load(self, text: str | None) -> None:
        """Take text from storage as the save file, keeping our unsaved campaigns on top of it.

        If the text cannot be read, note why and leave the save file as it is.
        """
        self.stored_text = text
        try:
            theirs = EMPTY if text is None else format.load(text)
        except Refusal as refusal:
            self._unreadable = "newer" if isinstance(refusal, NewerVersion) else "damaged"
            self.reason = str(refusal)
            return
        self.save_file = self._merged_with(theirs) if self.unsaved else theirs
        self._last_stored, self._unreadable = theirs, ""

    def _merged_with(self, theirs: SaveFile) -> SaveFile:
        """Return another tab's save file with our unsaved campaigns laid over it.

        A campaign that both tabs changed is kept twice, and our copy's new id is noted in `copies`.
        """
        for ours in self.save_file.campaigns:
            base, other = self._last_stored.find(ours.id), theirs.find(ours.id)
            if ours in (base, other):
                continue
            if other in (base, None):
                theirs = theirs.upsert(ours)
            else:
                theirs = theirs.with_copy(ours)
                self.copies[ours.id] = theirs.campaigns[-1].id
        return theirs

    def _save(self) -> None:
        """Write the save file to storage, deleting history until it fits, or else set `problem`.

        Only history is ever deleted, since people matter more.
        """
        from app.storage import trimming

        wanted = self.save_file
        try:
            capped = trimming.with_history_within(wanted, MAX_HISTORY_SIZE)
            saved = trimming.most_that_fits(capped, self._write)
        except OSError:
            self.problem = "failed"
            return
        if not saved:
            self.problem = "full"
            return
        if saved is not wanted:
            self._note_trimmed(wanted, saved)
        self.save_file = self._last_stored = saved
        self.problem = ""

    def _write(self, save_file: SaveFile) -> bool:
        """Try to write a save file to storage, and return False if there is no room for it."""
        text = format.dump(save_file)
        try:
            self._storage.set(KEY, text)
        except StorageFull:
            return False
        self.stored_text = text
        return True

    def _note_trimmed(self, wanted: SaveFile, saved: SaveFile) -> None:
        """Add the campaigns that lost history in a save to `trimmed`, if the user should be told.

        A full store loses a little at each change, so the user is told only the first time, and
        after an import.
        """
        pairs = zip(wanted.campaigns, saved.campaigns, strict=True)
        lost = [(old.name, new.forgotten - old.forgotten) for old, new in pairs if new is not old]
        has_new_campaign = any(not self._last_stored.find(each.id) for each in wanted.campaigns)
        is_import = has_new_campaign or sum(count for _, count in lost) > _MOST_LOST_IN_PLAY
        if is_import or self.trimmed or not self._has_trimmed:
            self.trimmed |= {name for name, _ in lost}
        self._has_trimmed = True

    def set_aside(self) -> None:
        """Move damaged text to a key of its own, so that saving can start again.

        It refuses if all such keys are taken or storage cannot be written.
        """
        self.refresh()
        if self.problem != "damaged":
            return
        kept = self.set_aside_texts()
        key = next((each for each in _SET_ASIDE_KEYS if each not in kept), None)
        if not key:
            raise Refusal(_NO_ROOM)
        try:
            # Moved, not copied: there may be no room for it twice.
            self._storage.set(KEY, None)
            self._storage.set(key, self.stored_text)
        except OSError:
            with suppress(OSError):
                self._storage.set(KEY, self.stored_text)
            raise Refusal(_NO_ROOM) from None
        self._start_afresh()

    def _start_afresh(self) -> None:
        """Treat storage as empty again, and save whatever is unsaved."""
        self.stored_text, self._last_stored, self._unreadable = None, EMPTY, ""
        self.refresh()

    def set_aside_texts(self) -> dict[str, str]:
        """Return the damaged texts that were set aside, by their storage key."""
        texts = {}
        with suppress(OSError):
            for key in _SET_ASIDE_KEYS:
                if (text := self._storage.get(key)) is not None:
                    texts[key] = text
            # Version 1 kept them all under one key, as a JSON string a line.
            if lines := self._storage.get(SET_ASIDE_KEY):
                texts[SET_ASIDE_KEY] = lines
                with suppress(ValueError):
                    texts[SET_ASIDE_KEY] = "\n".join(map(str, map(json.loads, lines.splitlines())))
        return texts

    def discard(self, key: str) -> None:
        """Delete the text under this storage key, but only if it is damaged or was set aside."""
        self.refresh()
        if key in self.set_aside_texts() or (key == KEY and self.problem == "damaged"):
            with suppress(OSError):
                self._storage.set(key, None)
            self.refresh()
