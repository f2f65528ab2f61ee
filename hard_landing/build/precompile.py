"""Runs inside the shipped Pyodide, under Node, so that the bytecode always matches it.

Compiling source is most of Pyodide's start-up. Each folder in /work becomes a zip of bytecode.
"""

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
    encodings.utf_32_le encodings.utf_8_sig fractions functools html htpy inspect itertools json
    linecache pathlib pyodide.code pyodide.ffi random re textwrap tokenize traceback typing
    unicodedata urllib.parse zipfile
"""
# Imported as Python starts, but optional, and of no use to us.
LEFT_OUT = ("bz2.py", "lzma.py", "ssl.py", "_ssl.py", "compression/")
# Pyodide reads its own docstrings as it starts.
KEEPS_DOCSTRINGS = ("pyodide/", "_pyodide/")
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def write_zip(target: Path, sources: dict[str, bytes]) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for name, source in sorted(sources.items()):
            optimize = 0 if name.startswith(KEEPS_DOCSTRINGS) else 2
            code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
            bytecode = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(f"{name}c"), bytecode)


def sources_in(folder: Path) -> dict[str, bytes]:
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*.py")}


def standard_library() -> dict[str, bytes]:
    sys.path.append(str(WORK / "python_stdlib"))
    for name in NEEDED.split():
        importlib.import_module(name)
    whole = next(path for path in sys.path if path.endswith(".zip"))
    # A frozen module's origin is not a file: it is in the interpreter already.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    files = [spec.origin for spec in specs if spec and spec.origin]
    with zipfile.ZipFile(whole) as archive:
        used = {file.removeprefix(f"{whole}/") for file in files} & set(archive.namelist())
        sources = {name: archive.read(name) for name in used if not name.startswith(LEFT_OUT)}
    pyscript = json.loads(Path("/pyscript.json").read_text())
    return sources | {f"pyscript/{name}": text.encode() for name, text in pyscript.items()}


def check_imports(archive: Path, sources: dict[str, bytes]) -> None:
    sys.path.append(str(archive))
    for name in sources:
        if not name.startswith(("app/browser/", "app/main")):
            try:
                importlib.import_module(
                    name.removesuffix(".py").replace("/", ".").removesuffix(".__init__")
                )
            except ModuleNotFoundError as error:
                raise ImportError(f"{name}: add {error.name} to NEEDED in precompile.py") from None


sys.dont_write_bytecode = True
for folder in sorted(WORK.iterdir()):
    sources = sources_in(folder)
    if folder.name == "python_stdlib":
        sources |= standard_library()
    write_zip(folder.with_suffix(".zip"), sources)
    if folder.name == "app":
        check_imports(folder.with_suffix(".zip"), sources)
