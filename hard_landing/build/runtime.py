"""What the site takes from others: Pyodide, PyScript, Python libraries and a font."""

import json
import shutil
import subprocess
import tempfile
from importlib.metadata import distribution
from pathlib import Path

from hard_landing.build import ROOT
from hard_landing.files import Files, digest, read_tree, write_tree

NODE_MODULES = ROOT / "node_modules"
CACHE = ROOT / ".cache"
HERE = Path(__file__).parent
FONT = "@fontsource/barlow-condensed"
MORPH = "morphdom"
QR_LIBRARY = "qrcodegen"


def _program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise SystemExit(f"Building the site needs Node 20 or later, but {name} is not on PATH.")


def install_npm_packages() -> None:
    lock, installed = (ROOT / "package-lock.json").read_bytes(), NODE_MODULES / ".installed-from"
    if not installed.exists() or installed.read_bytes() != lock:
        subprocess.run([_program("npm"), "ci", "--ignore-scripts"], cwd=ROOT, check=True)
        installed.write_bytes(lock)


def precompiled(family: str, sources: Files, standard_library: bytes = b"") -> Files:
    """A file of bytecode for each top folder of `sources`. Results are kept until they change."""
    tools = (
        read_tree(HERE, "precompile.py")
        | read_tree(HERE, "*.mjs")
        | read_tree(ROOT, "package-lock.json")
    )
    kept = CACHE / family / digest(sources | tools | {"": standard_library})
    if not kept.exists():
        with tempfile.TemporaryDirectory() as temporary:
            work, library = Path(temporary, "work"), Path(temporary, "library.zip")
            write_tree(work, sources)
            library.write_bytes(standard_library)
            launcher, script = HERE / "run_in_pyodide.mjs", HERE / "precompile.py"
            command: list[str | Path] = [_program("node"), launcher, script, work]
            subprocess.run([*command, library] if standard_library else command, check=True)
            shutil.rmtree(kept.parent, ignore_errors=True)
            write_tree(kept.with_suffix(".partial"), read_tree(work, "*.*"))
            kept.with_suffix(".partial").rename(kept)
    return read_tree(kept)


def library_sources() -> Files:
    return {
        f"qr/{file.as_posix()}": file.read_binary()
        for file in distribution(QR_LIBRARY).files or ()
        if file.suffix == ".py" and ".." not in file.parts
    }


def runtime_files() -> Files:
    files = precompiled(
        "runtime", library_sources() | read_tree(HERE, "sitecustomize.py", "python_stdlib/")
    )
    for pattern in ("pyodide.mjs", "pyodide.asm.*"):
        files |= read_tree(NODE_MODULES / "pyodide", pattern)
    for pattern in ("core.js", "core-*.js", "error-*.js"):
        files |= read_tree(NODE_MODULES / "@pyscript/core/dist", pattern)
    files |= read_tree(NODE_MODULES / MORPH / "dist", "morphdom-esm.js")
    font = NODE_MODULES / FONT / "files/barlow-condensed-latin-700-normal.woff2"
    return files | {"display.woff2": font.read_bytes()}


def npm_version(package: str) -> str:
    return str(json.loads((NODE_MODULES / package / "package.json").read_bytes())["version"])


def empty_lock_file() -> str:
    """Pyodide insists on a list of its packages, though we load none."""
    info = json.loads((NODE_MODULES / "pyodide/pyodide-lock.json").read_bytes())["info"]
    return json.dumps({"info": info, "packages": {}})
