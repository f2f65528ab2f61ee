"""Writing the site into a folder, without ever deleting or overwriting another's file."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from hard_landing.files import write_tree

RECORD = ".hard-landing.json"
"""Lists the files that exports wrote here, by hash. One changed since is no longer ours."""
# Written last, so that a live server never names files that are not there yet.
ENTRY_POINTS = ("index.html", "sw.js")


class ExportError(Exception):
    pass


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _is_linked(target: Path, name: str) -> bool:
    """Whether the path leaves the plain tree under `target`, by a symbolic link or by `..`."""
    return (target / name).resolve() != target.resolve() / name or Path(name).is_absolute()


def _own_files(target: Path) -> dict[str, str]:
    record = target / RECORD
    if not record.exists() and not record.is_symlink():
        return {}
    try:
        if record.is_symlink():
            raise ValueError
        written = {(name, known) for name, known in json.loads(record.read_bytes())["written"]}
        return {
            name: known
            for name, known in written
            if not _is_linked(target, name)
            and (target / name).is_file()
            and _hash((target / name).read_bytes()) == known
        }
    except (ValueError, KeyError, TypeError):
        raise ExportError(f"{record} is not an export's record, so nothing was written.") from None


def _is_in_the_way(target: Path, name: str) -> bool:
    path = target / name
    return _is_linked(target, name) or path.exists() or any(each.is_file() for each in path.parents)


def _write_record(target: Path, *hashes: Mapping[str, str]) -> None:
    written = sorted({pair for each in hashes for pair in each.items()})
    write_tree(target, {RECORD: json.dumps({"written": written}, indent=1).encode()})


def export(site: Mapping[str, bytes], target: Path) -> bool:
    """Returns whether anything changed. Nothing does if another's file is in the way."""
    own, wanted = _own_files(target), {name: _hash(content) for name, content in site.items()}
    if own == wanted:
        return False
    if blocked := [name for name in site if name not in own and _is_in_the_way(target, name)]:
        raise ExportError(
            f"Nothing was written: {target} has files that are not from an export, or were "
            f"changed since: {', '.join(blocked[:5])}. Move them, or pick another folder."
        )
    _write_record(target, own, wanted)  # An export that is cut short can then be run again.
    changed = sorted((n for n in site if own.get(n) != wanted[n]), key=ENTRY_POINTS.__contains__)
    write_tree(target, {name: site[name] for name in changed})
    for name in own.keys() - wanted.keys():
        (target / name).unlink()
        if Path(name).parent.name:
            with suppress(OSError):  # It still holds something.
                (target / name).parent.rmdir()
    _write_record(target, wanted)
    return True
