"""What was typed into a member's editor, and neither saved nor cancelled."""

from collections.abc import Mapping

from app.formats import schema
from app.formats.schema import Record, record
from app.forms.fields import Texts, with_texts
from app.storage.keys import KeyValueStore
from rules.text import Refusal


@record
class _Draft(Record):
    start: Mapping[str, str]
    """What the editor held before the typing. It tells a new foe's draft from a new mount's."""
    typed: Mapping[str, str]


@record
class _Drafts(Record):
    each: tuple[_Draft, ...] = ()


class SheetDraft:
    def __init__(self, tab: KeyValueStore, name: str, opened_with: Texts, *, is_new: bool) -> None:
        self._tab, self._name, self._start = tab, f"sheet.{name}", opened_with
        self.texts = opened_with
        """What the editor is to open with."""
        try:
            drafts = schema.read(_Drafts, schema.parse(tab.get(self._name))).each
        except Refusal:
            drafts = ()
        # After a reload, the address has what was typed.
        own = next((d for d in drafts if opened_with in (d.start, d.typed) or not is_new), None)
        self._others = tuple(each for each in drafts if each is not own)
        if own and own.typed == opened_with:
            self._start = own.start
        elif own:
            # A number that has changed since, as by a fall, is not the draft's to put back.
            names = (
                n for n in {**own.start, **own.typed} if own.start.get(n) == opened_with.get(n)
            )
            self.texts = with_texts(opened_with, {n: own.typed.get(n, "") for n in names})

    def keep(self, typed: Texts) -> None:
        self._write(_Draft(self._start, typed))

    def drop(self) -> None:
        self._write()

    def _write(self, *own: _Draft) -> None:
        drafts = (*own, *self._others)
        self._tab.set(self._name, schema.write(_Drafts(drafts)) if drafts else "")
