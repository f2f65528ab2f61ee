"""Putting the site together.

Only index.html, sw.js and a few small files keep their names. The rest sit in two folders named
by their content, so that no cache can mix releases, and our code changes apart from the runtime.
"""

import base64
import gzip
import hashlib
import html
import json
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path

from app.games import GAMES
from hard_landing.build import ROOT, runtime
from hard_landing.build.bundles import bundled_sources
from hard_landing.build.licences import licences
from hard_landing.build.prerender import accents, cards, screens, stages
from hard_landing.export import export
from hard_landing.files import Files, digest, read_tree

SCRIPTS = ("link.js", "stage.js", "card.js", "download.js", "early.js", "boot.js")


def _filled(template: bytes, values: Mapping[str, str]) -> bytes:
    return re.sub(r"@([a-z_]+)@", lambda found: values[found[1]], template.decode()).encode()


def _packed(files: Files, ending: str) -> Files:
    """Gzip files that a host may not compress. Named .gz, some hosts would inflate them for us."""
    rest = {name: content for name, content in files.items() if not name.endswith(ending)}
    return rest | {f"{n}.packed": gzip.compress(files[n], mtime=0) for n in files if n not in rest}


def _app_files(standard_library: bytes) -> Files:
    return {
        **runtime.precompiled("app", bundled_sources(), standard_library),
        **screens(),
        **cards(),
        **stages(),
        **read_tree(ROOT / "app", "main.py"),
        **{name: (ROOT / "static" / name).read_bytes() for name in SCRIPTS},
        "style.css": b"\n".join([*read_tree(ROOT / "static/css", "*.css").values(), accents()]),
    }


def _service_worker(site: Files, folder: str) -> bytes:
    hashes = {
        name: f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
        for name, content in site.items()
    }
    values = {"files": json.dumps(hashes, sort_keys=True), "release": digest(site), "app": folder}
    return _filled((ROOT / "static/sw.js").read_bytes(), values)


def site_files() -> Files:
    runtime.install_npm_packages()
    theirs = runtime.runtime_files()
    ours = _packed(_app_files(theirs["python_stdlib.zip"]), ".bundle")
    theirs = _packed(theirs, "python_stdlib.zip")
    their_folder, our_folder = f"runtime-{digest(theirs)}", f"app-{digest(theirs | ours)}"
    site = {f"{their_folder}/{name}": content for name, content in theirs.items()}
    site |= {f"{our_folder}/{name}": content for name, content in ours.items()}
    folders = {"runtime": their_folder, "app": our_folder}
    # As JSON in the page, the settings need neither a download nor a TOML parser.
    settings = tomllib.loads(_filled((ROOT / "pyscript.toml").read_bytes(), folders).decode())
    fetched = (".wasm", ".zip.packed", "app.bundle.packed", "main.py")
    values = {
        **folders,
        "pyodide_version": runtime.npm_version("pyodide"),
        "lock_file": runtime.empty_lock_file(),
        "download_sizes": json.dumps({n: len(c) for n, c in site.items() if n.endswith(fetched)}),
        "settings": html.escape(json.dumps(settings)),
        "games": json.dumps(list(GAMES)),
    }
    site |= {
        f"{our_folder}/{n}": _filled(c, values)
        for n, c in ours.items()
        if n.endswith((".js", ".css", ".py"))
    }
    for pattern in ("icons/*", "manifest.webmanifest", "failure.js"):
        site |= read_tree(ROOT / "static", pattern)
    site["index.html"] = _filled((ROOT / "index.html").read_bytes(), values)
    site["licences.txt"] = licences()
    return site | {"sw.js": _service_worker(site, our_folder)}


def build(target: Path) -> bool:
    """Returns whether anything in `target` changed."""
    return export(site_files(), target)
