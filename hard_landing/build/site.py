"""Putting the site together.

Only the pages, sw.js and a few small files keep their names. The rest sit in two folders named
by their content, so that no cache can mix releases, and our code changes apart from the runtime.
"""

import base64
import hashlib
import html
import json
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path

from deflate import gzip_compress

from app.games import GAMES
from app.games.site import Site
from hard_landing.build import ROOT, runtime
from hard_landing.build.bundles import bundled_sources
from hard_landing.build.licences import licences
from hard_landing.build.pages import PICTURE, app_preview_tags, links_to_pages, pages
from hard_landing.build.prerender import accents, cards, screens, stages
from hard_landing.build.site_toml import this_site
from hard_landing.export import export
from hard_landing.files import Files, digest, read_tree

SCRIPTS = ("link.js", "stage.js", "card.js", "download.js", "early.js", "boot.js")


def _filled(template: bytes, values: Mapping[str, str]) -> bytes:
    return re.sub(r"@([a-z_]+)@", lambda found: values[found[1]], template.decode()).encode()


def _packed(files: Files, ending: str) -> Files:
    """Gzip files that a host may not compress. Named .gz, some hosts would inflate them for us."""
    rest = {name: content for name, content in files.items() if not name.endswith(ending)}
    # libdeflate's best level is about 3% smaller than zlib's.
    packed = {f"{n}.packed": bytes(gzip_compress(files[n], 12)) for n in files if n not in rest}
    return rest | packed


def _app_files(standard_library: bytes, chosen: Site) -> Files:
    return {
        **runtime.precompiled("app", bundled_sources(), standard_library),
        **screens(chosen),
        **cards(chosen),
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


def site_files(chosen: Site, url: str) -> Files:
    """Return every file of the site that its owner has chosen, whose address is `url` if known."""
    runtime.install_npm_packages()
    theirs = runtime.runtime_files()
    ours = _packed(_app_files(theirs["python_stdlib.zip"], chosen), ".bundle")
    theirs = _packed(theirs, "python_stdlib.zip")
    choices = json.dumps(chosen._asdict())
    their_folder, our_folder = (
        f"runtime-{digest(theirs)}",
        f"app-{digest(theirs | ours | {'site': choices.encode()})}",
    )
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
        "site": json.dumps(choices),
        "pages": links_to_pages(chosen),
        "preview": app_preview_tags(chosen, url),
    }
    site |= {
        f"{our_folder}/{n}": _filled(c, values)
        for n, c in ours.items()
        if n.endswith((".js", ".css", ".py"))
    }
    for pattern in ("icons/*", PICTURE, "failure.js"):
        site |= read_tree(ROOT / "static", pattern)
    manifest = json.loads((ROOT / "static/manifest.webmanifest").read_bytes())
    named = dict.fromkeys(("name", "short_name"), chosen.title)
    site["manifest.webmanifest"] = json.dumps(manifest | named, indent=2).encode()
    site |= pages(chosen, url, f"{our_folder}/style.css")
    site["index.html"] = _filled((ROOT / "index.html").read_bytes(), values)
    site["licences.txt"] = licences()
    return site | {"sw.js": _service_worker(site, our_folder)}


def build(target: Path) -> bool:
    """Build the site into `target`, and return whether anything there changed."""
    return export(site_files(*this_site()), target)
