"""The project's own structure."""

import ast
import re
import subprocess
import sys
import tomllib

import pytest

from app.games import GAMES
from hard_landing.build import ROOT
from hard_landing.build.docs import generated_docs

IMPURE = {"os", "sys", "time", "datetime", "pathlib", "io", "secrets"}
NOT_FOR_A_STRANGER = (
    r"^(dialogs|handouts|views\.markup)"
    r"|\.(revert|trimming|transfer|exports|ladder|maths|panels|sent_view|\w*rows?_view)$"
)


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("package", ["rules", "app"])
def test_a_game_is_imported_only_by_itself(package):
    for path in (ROOT / package).rglob("*.py"):
        for name in imports(path):
            assert set(name.split(".")) & {game.package for game in GAMES.values()} <= set(
                path.relative_to(ROOT).parts
            ), path


def test_the_layers_point_one_way():
    """docs/architecture.md lists them from the lowest up."""
    text = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    layers = re.findall(r"^\| `app/(\w+)/`", text, re.MULTILINE)
    assert sorted(layers) == sorted(p.parent.name for p in ROOT.glob("app/*/__init__.py"))
    for number, layer in enumerate(layers, 1):
        for path in (ROOT / "app" / layer).rglob("*.py"):
            used = {name.split(".")[1] for name in imports(path) if name.startswith("app.")}
            assert used <= set(layers[:number]), path


def modules_loaded_by(program):
    """Run a program in a new interpreter, and list the app's modules that it imported."""
    report = "import sys; print(*(name[4:] for name in sys.modules if name.startswith('app.')))"
    command = [sys.executable, "-c", f"{program}\n{report}"]
    return subprocess.check_output(command, cwd=ROOT, text=True).split()


def test_the_calculator_and_the_stage_stand_alone():
    modules = [f"app.calculator.{path.stem}" for path in ROOT.glob("app/calculator/[a-z]*.py")]
    loaded = modules_loaded_by(f"import app.views.stage, {', '.join(modules)}")
    layers = {name.partition(".")[0] for name in loaded}
    assert layers == {"formats", "forms", "games", "calculator", "views"}


@pytest.mark.parametrize("link", ["#/5e/fall?height=40", "#/nyra/fall?height=40&embed=yes"])
def test_a_strangers_start_imports_only_what_it_shows(link):
    loaded = modules_loaded_by(
        "from random import Random\n"
        "from app.session.session import Session\n"
        "from hard_landing.build.headless import HeadlessBrowser\n"
        f"session = Session(HeadlessBrowser(), Random(0)); session.open({link!r}); session.draw()"
    )
    assert "views.stage" in loaded
    assert [name for name in loaded if re.search(NOT_FOR_A_STRANGER, name)] == []


def test_rules_are_pure_and_need_only_the_standard_library():
    for path in (ROOT / "rules").rglob("*.py"):
        for name in imports(path):
            assert name.split(".")[0] in (sys.stdlib_module_names - IMPURE) | {"rules"}, path
            assert not name.startswith("random") or name == "random.Random", path


def test_the_wheel_bundles_the_libraries_that_are_tested():
    required = tomllib.loads((ROOT / "pyproject.toml").read_text())["build-system"]["requires"]
    assert set(required[1:]) <= set((ROOT / "requirements/site.txt").read_text().split())


def test_generated_docs_are_current():
    for path, text in generated_docs().items():
        assert path.read_text(encoding="utf-8") == text, f"{path.name} is out of date: make docs"


def test_links_between_docs_lead_somewhere():
    for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for target in re.findall(r"\]\((?!http)([^)#]+)", path.read_text(encoding="utf-8")):
            assert (path.parent / target).exists(), f"{path.name} links to {target}"
