"""Export and import."""

import re

from app.party import format, history
from app.party.changes import Stamp
from app.party.format import Saved
from rules.text import Refusal, counted

MAX_IMPORT_BYTES = 5_000_000


def export(saved: Saved) -> tuple[str, bool]:
    """The text, and whether older history was left out so that it can be imported again."""
    text, cut = format.dump(saved), False
    while len(text.encode(errors="replace")) > MAX_IMPORT_BYTES and (
        saved["done"] or saved["undone"]
    ):
        saved = {**saved, "done": saved["done"][len(saved["done"]) // 4 + 1 :], "undone": []}
        text, cut = format.dump(saved), True
    return text, cut


def import_into(saved: Saved, stamp: Stamp, content: bytes) -> Saved:
    """Replace the party and settings, and add the log entries that are new here, as one step."""
    if len(content) > MAX_IMPORT_BYTES:
        raise Refusal(f"It is over the limit of {MAX_IMPORT_BYTES // 10**6} MB.")
    if not content.strip():
        raise Refusal("It is empty.")
    # Text that came by way of a chat or a wiki is often inside a code fence.
    fenced = re.fullmatch(rb"\s*```(?:json)?(.*)```\s*", content, re.DOTALL)
    incoming = format.load(fenced[1] if fenced else content)
    for index, step in enumerate(incoming["done"]):
        format.check_step(step, f"done[{index}]")
    for index, step in enumerate(incoming["undone"]):
        format.check_step(step, f"undone[{index}]")
    known = {entry["id"] for entry in history.log(saved)}
    entries = [entry for entry in history.log(incoming) if entry["id"] not in known]
    entries.append(stamp.entry(f"Imported {counted(len(incoming['party']), 'member')}"))
    return history.record(
        saved, incoming["party"], entries[-history.MAX_STEPS :], incoming["settings"]
    )
