"""The rules are a published library, so their public names must be documented."""

import ast
from pathlib import Path

RULES = Path(__file__).parents[2] / "rules"


def public_definitions(parent):
    """Yield the public classes and functions of a module, and the public members of each class."""
    for node in ast.iter_child_nodes(parent):
        if not isinstance(node, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            yield from public_definitions(node)
        elif not node.name.startswith("_"):
            yield node
            if isinstance(node, ast.ClassDef):
                yield from public_definitions(node)


def test_every_public_module_class_and_function_has_a_docstring():
    paths = sorted(RULES.rglob("*.py"))
    assert paths
    missing = []
    for path in paths:
        module, name = ast.parse(path.read_text(encoding="utf-8")), path.relative_to(RULES.parent)
        if not ast.get_docstring(module):
            missing.append(str(name))
        missing += [
            f"{name}:{node.lineno} {node.name}"
            for node in public_definitions(module)
            if not ast.get_docstring(node)
        ]
    assert not missing, "These have no docstring:\n" + "\n".join(missing)
