"""One file with the licences of everything that the site bundles."""

import json
from importlib.metadata import distribution

from app.games import GAMES, load_game
from hard_landing.build import ROOT
from hard_landing.build.runtime import FONT, MORPH, NODE_MODULES, QR_LIBRARY, npm_version
from hard_landing.files import read_tree


def _with_dependencies(package: str) -> set[str]:
    manifest = json.loads((NODE_MODULES / package / "package.json").read_bytes())
    return {package}.union(*map(_with_dependencies, manifest.get("dependencies", ())))


def _npm_licence(package: str) -> str:
    if texts := read_tree(NODE_MODULES / package, "[Ll][Ii][Cc][Ee][Nn]*"):
        return b"\n".join(texts.values()).decode()
    manifest = json.loads((NODE_MODULES / package / "package.json").read_bytes())
    return (
        f"{manifest['license']} licence, by {manifest['author']}. Its package has no licence file."
    )


def _python_licence(name: str) -> str:
    installed = distribution(name)
    texts = [file.read_text() for file in installed.files or () if file.name.startswith("LICEN")]
    # A library of one module may carry its licence as that module's opening comment.
    module = next(file for file in installed.files or () if file.suffix == ".py")
    return "\n".join(texts) or module.read_text().partition("\n\n")[0]


def licences() -> bytes:
    sections = {
        name.removesuffix(".txt"): text.decode()
        for name, text in read_tree(ROOT / "licences", "*.txt").items()
    }
    for package in sorted(_with_dependencies("@pyscript/core") | {FONT, MORPH}):
        sections[f"{package} {npm_version(package)}"] = _npm_licence(package)
    sections[f"{QR_LIBRARY} {distribution(QR_LIBRARY).version}"] = _python_licence(QR_LIBRARY)
    for game_id, listing in GAMES.items():
        sections[f"Credit: {listing.name}"] = load_game(game_id).credit
    body = "".join(
        f"\n\n{'=' * 72}\n{title}\n{'=' * 72}\n\n{text.strip()}" for title, text in sections.items()
    )
    # The byte order mark tells a browser the encoding, which a static host does not.
    return f"Hard Landing bundles the software and the font below.{body}\n".encode("utf-8-sig")
