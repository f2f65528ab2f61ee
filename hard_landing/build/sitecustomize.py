"""Shipped in Pyodide's standard library, which runs it first: imports from bundles of bytecode.

A bundle is a marshalled {module name: (is a package, marshalled code)}. Importing from one is much
quicker than from a zip, which is opened again and unmarshalled twice for every module.
"""

# Only built-in modules can be imported until this has run: typing and importlib are in the bundle.
import gc
import marshal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_own_spec: "Any" = __spec__
_modules: dict[str, tuple[bool, bytes]] = {}


def add_bundle(path: str) -> None:
    with open(path, "rb") as file:
        _modules.update(marshal.loads(file.read()))


class BundleImporter:
    def find_spec(self, name: str, path: object = None, target: object = None) -> "Any":
        if name not in _modules:
            return None
        return type(_own_spec)(name, self, is_package=_modules[name][0])

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: object) -> None:
        exec(marshal.loads(_modules[vars(module)["__name__"]][1]), vars(module))


# Nearly all that start-up makes lasts as long as the page. app/main.py turns collection on again.
gc.disable()
_modules.update(marshal.loads(_own_spec.loader.get_data("bundle")))
# Ahead of the path, so that the source which PyScript writes out as it starts is never compiled.
sys.meta_path.insert(2, BundleImporter())
