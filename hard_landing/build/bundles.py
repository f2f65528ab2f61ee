"""Sorting our Python into bundles: one that every page needs, and one for each game."""

import re

from app.games import GAMES
from hard_landing.build import ROOT
from hard_landing.files import Files, read_tree

# Each folder in rules/ or app/games/ is a game, or is shared by some games.
_IN_A_FOLDER = re.compile(r"(?:rules|app/games)/(\w+)/")
_IMPORTED = re.compile(rb"^\s*(?:from|import) (?:rules|app\.games)(?:\.| import )(\w+)", re.M)


def bundled_sources() -> Files:
    """The sources, each under the name of its bundle. Two games' bundles may share a folder."""
    folders: dict[str, Files] = {}
    for package in ("app", "rules"):
        for name, source in read_tree(ROOT / package, "**/*.py", f"{package}/").items():
            found = _IN_A_FOLDER.match(name)
            folders.setdefault(found[1] if found else "", {})[name] = source

    def with_imports(folder: str) -> Files:
        needed = [folder]
        for each in needed:
            imported = _IMPORTED.findall(b"\n".join(folders[each].values()))
            needed += sorted({name.decode() for name in imported} & folders.keys() - {*needed})
        return {name: source for each in needed for name, source in folders[each].items()}

    bundles = {"app": with_imports("")}
    bundles |= {game_id: with_imports(game.package) for game_id, game in GAMES.items()}
    return {f"{b}/{name}": source for b, files in bundles.items() for name, source in files.items()}
