"""Runs inside the shipped Pyodide, under Node, so that the bytecode always matches it.

Compiling source is most of Pyodide's start-up. Each folder in /work becomes a bundle of bytecode,
as sitecustomize.py describes.
"""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
import zipfile
from pathlib import Path

WORK = Path("/work")
# The standard library is cut to what these import. The list is fixed, and not traced from our
# code, so that a change to our code leaves the runtime as browsers have cached it.
NEEDED = """
    asyncio base64 bisect collections.abc contextlib dataclasses encodings.ascii encodings.cp437
    encodings.utf_16 encodings.utf_16_be encodings.utf_16_le encodings.utf_32 encodings.utf_32_be
    encodings.utf_32_le encodings.utf_8_sig fractions functools heapq html inspect itertools json
    linecache pathlib pyodide.code pyodide.ffi random re textwrap tokenize traceback typing
    unicodedata urllib.parse
"""
# CPython's C code imports these only when it comes to need them, so no import statement shows them.
# _pylong divides, prints and parses very large integers. Add _strptime if dates are ever parsed.
IMPORTED_BY_C = """
    _pylong annotationlib collections.abc copyreg json.decoder linecache numbers re traceback typing
    warnings
"""
# Imported as Python starts, for sockets, processes and installing packages. We use none of those.
HOLLOW = """
    asyncio/base_events.py asyncio/streams.py asyncio/subprocess.py html/entities.py
    ipaddress.py signal.py socket.py subprocess.py tempfile.py zipfile.py
"""
HOLLOW_SOURCE = b"""
__all__ = ()
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    def absent(*args, **kwargs):
        raise NotImplementedError(f"{__name__}.{name} is left out: see HOLLOW in precompile.py")
    return absent
"""
# Pyodide's own event loop takes only this base class from the Unix one.
UNIX_EVENTS = b"""
__all__ = ()
from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy
"""
# Optional, or imported only by the modules above.
LEFT_OUT = """
    _ssl.py asyncio/base_subprocess.py asyncio/selector_events.py asyncio/sslproto.py
    asyncio/staggered.py asyncio/trsock.py bz2.py compression/ locale.py lzma.py selectors.py
    ssl.py zipfile/
"""
# Pyodide reads its own docstrings as it starts.
KEEPS_DOCSTRINGS = ("pyodide/", "_pyodide/")
BEFORE_THE_BUNDLE = ("encodings/", "sitecustomize.py")
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def drop_function_annotations(tree: ast.Module) -> None:
    """Remove functions' annotations, since each would ship a second function that nothing calls."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None


def drop_columns(tree: ast.Module) -> None:
    """Keep only the line at which each piece of code starts, which makes the bytecode smaller.

    Columns serve to underline the source in a traceback, and no source is shipped.
    """
    for node in ast.walk(tree):
        if line := getattr(node, "lineno", None):
            vars(node).update(end_lineno=line, col_offset=-1, end_col_offset=-1)


def bytecode(name: str, source: bytes) -> bytes:
    tree = ast.parse(source, name)
    drop_columns(tree)
    if name.startswith(("app/", "rules/")):
        drop_function_annotations(tree)
    optimize = 0 if name.startswith(KEEPS_DOCSTRINGS) else 2
    return marshal.dumps(compile(tree, name, "exec", dont_inherit=True, optimize=optimize))


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def bundle(sources: dict[str, bytes]) -> bytes:
    return marshal.dumps(
        {
            module_name(name): (name.endswith("/__init__.py"), bytecode(name, source))
            for name, source in sorted(sources.items())
        }
    )


def write_standard_library(target: Path, sources: dict[str, bytes]) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for name in [name for name in sorted(sources) if name.startswith(BEFORE_THE_BUNDLE)]:
            header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH
            archive.writestr(
                zipfile.ZipInfo(f"{name}c"), header + bytecode(name, sources.pop(name))
            )
        archive.writestr(zipfile.ZipInfo("bundle"), bundle(sources))


def sources_in(folder: Path) -> dict[str, bytes]:
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*.py")}


def standard_library() -> dict[str, bytes]:
    for name in (NEEDED + IMPORTED_BY_C).split():
        importlib.import_module(name)
    whole = next(path for path in sys.path if path.endswith(".zip"))
    # A frozen module's origin is not a file: it is in the interpreter already.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    files = [spec.origin for spec in specs if spec and spec.origin]
    left_out = tuple(LEFT_OUT.split())
    with zipfile.ZipFile(whole) as archive:
        used = {file.removeprefix(f"{whole}/") for file in files} & set(archive.namelist())
        sources = {name: archive.read(name) for name in used if not name.startswith(left_out)}
    sources |= dict.fromkeys(HOLLOW.split(), HOLLOW_SOURCE)
    sources["asyncio/unix_events.py"] = UNIX_EVENTS
    pyscript = json.loads(Path("/pyscript.json").read_text())
    return sources | {f"pyscript/{name}": text.encode() for name, text in pyscript.items()}


def check_imports(target: Path, sources: dict[str, bytes]) -> None:
    importlib.import_module("sitecustomize").add_bundle(target)
    for name in sources:
        if not name.startswith(("app/browser/", "app/main")):
            try:
                importlib.import_module(module_name(name))
            except ModuleNotFoundError as error:
                raise ImportError(f"{name}: add {error.name} to NEEDED in precompile.py") from None


sys.dont_write_bytecode = True
# The games' bundles import from the app's, so that one is checked first.
for folder in sorted(WORK.iterdir(), key=lambda each: (each.name != "app", each.name)):
    sources, target = sources_in(folder), folder.with_suffix(".bundle")
    if folder.name == "python_stdlib":
        write_standard_library(folder.with_suffix(".zip"), sources | standard_library())
    else:
        target.write_bytes(bundle(sources))
    if (folder / "app").exists():
        check_imports(target, sources)
