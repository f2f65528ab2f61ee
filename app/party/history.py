"""The log, undo and redo. Each function gives a new Saved and leaves the old one as it was."""

from app.party.format import (
    Entry,
    Member,
    Placed,
    Saved,
    Settings,
    Step,
    check_party,
    check_settings,
    check_step,
)

MAX_STEPS = 200


def record(
    saved: Saved, party: list[Member], entries: list[Entry], settings: Settings | None = None
) -> Saved:
    """Move to a new party as one step. Whatever could not be loaded again is refused here."""
    check_party(party)
    kept = _unchanged(saved["party"], party)
    step = Step(
        entries=entries,
        before=_placed(saved["party"], kept),
        after=_placed(party, kept),
        settings=[saved["settings"], settings] if settings else [],
    )
    return {
        **saved,
        "party": party,
        "settings": settings or saved["settings"],
        "done": [*saved["done"], step][-MAX_STEPS:],
        "undone": [],
    }


def undo(saved: Saved) -> Saved:
    if not saved["done"]:
        return saved
    *done, step = saved["done"]
    return {**_replay(saved, step, forward=False), "done": done, "undone": [*saved["undone"], step]}


def redo(saved: Saved) -> Saved:
    if not saved["undone"]:
        return saved
    *undone, step = saved["undone"]
    return {**_replay(saved, step, forward=True), "done": [*saved["done"], step], "undone": undone}


def log(saved: Saved) -> list[Entry]:
    """Oldest first. An import is one step that brings many entries."""
    return [entry for step in saved["done"] for entry in step["entries"]][-MAX_STEPS:]


def find_entry(steps: list[Step], entry_id: str) -> Entry | None:
    entries = (step["entries"][-1] for step in reversed(steps))
    return next((entry for entry in entries if entry["id"] == entry_id), None)


def _unchanged(old: list[Member], new: list[Member]) -> set[str]:
    by_id = {member["id"]: member for member in old}
    same = [member["id"] for member in new if by_id.get(member["id"]) == member]
    kept = set(same)
    # A step puts members back around those that it left alone, so these must keep their order.
    return kept if same == [member["id"] for member in old if member["id"] in kept] else set()


def _placed(party: list[Member], kept: set[str]) -> list[Placed]:
    return [Placed(at=at, member=each) for at, each in enumerate(party) if each["id"] not in kept]


def _replay(saved: Saved, step: Step, *, forward: bool) -> Saved:
    check_step(step)
    going, coming = (step["before"], step["after"]) if forward else (step["after"], step["before"])
    gone = {placed["member"]["id"] for placed in going}
    party = [member for member in saved["party"] if member["id"] not in gone]
    for placed in coming:
        party.insert(min(placed["at"], len(party)), placed["member"])
    settings = step["settings"][forward] if step["settings"] else saved["settings"]
    check_party(party)
    check_settings(settings)
    return {**saved, "party": party, "settings": settings}
