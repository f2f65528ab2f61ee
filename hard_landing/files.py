"""Sets of files held in memory, by their path in the site."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

Files = dict[str, bytes]


def read_tree(folder: Path, pattern: str = "**/*", prefix: str = "") -> Files:
    """Hidden files, such as the .DS_Store that a Mac leaves, are no part of a site."""
    return {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.glob(pattern))
        if path.is_file()
        and not any(
            part.startswith((".", "__pycache__")) for part in path.relative_to(folder).parts
        )
    }


def write_tree(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def digest(files: Mapping[str, bytes]) -> str:
    """Twelve hex digits, which is how the service worker knows a content-hashed folder."""
    whole = hashlib.sha256()
    for name, content in sorted(files.items()):
        whole.update(name.encode() + hashlib.sha256(content).digest())
    return whole.hexdigest()[:12]
