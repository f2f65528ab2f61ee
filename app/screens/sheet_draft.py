"""What was typed into a member's editor, and neither saved nor cancelled."""

from collections.abc import Mapping

from app import schema
from app.forms.fields import Texts, with_texts
from app.schema import Record, record
from app.storage import Notes
from rules.text import Refusal


@record
class _Draft(Record):
    start: Mapping[str, str]
    """What the editor held before the typing."""
    typed: Mapping[str, str]


class SheetDraft:
    def __init__(self, tab: Notes, name: str, opened_with: Texts, *, is_new: bool) -> None:
        self._tab, self._name, self._start = tab, f"sheet.{name}", opened_with
        self.texts = opened_with
        """What the editor is to open with."""
        self._is_ours = False
        try:
            left = schema.read(_Draft, schema.parse(tab.get(self._name)))
        except Refusal:
            return
        if left.typed == opened_with:  # A reload: the address has it all.
            self._start, self._is_ours = left.start, True
        elif left.start == opened_with or not is_new:
            # A number that has changed since, as by a fall, is not the draft's to put back.
            names = (
                n for n in {**left.start, **left.typed} if left.start.get(n) == opened_with.get(n)
            )
            self.texts = with_texts(opened_with, {n: left.typed.get(n, "") for n in names})
            self._is_ours = True

    def keep(self, typed: Texts) -> None:
        self._is_ours = True
        self._tab.set(self._name, schema.write(_Draft(self._start, typed)))

    def drop(self) -> None:
        if self._is_ours:
            self._tab.set(self._name, "")
