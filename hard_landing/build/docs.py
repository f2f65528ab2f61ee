"""python -m hard_landing.build.docs: rewrite the parts of docs/ that come from the code."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from app.forms.fields import Field
from app.games import GAMES, load_game
from app.games.declare import Game
from app.views.exports import table_markdown
from hard_landing.build import ROOT
from rules.rulings import COMMON, Ruling
from rules.tables import Table

MARKER = "<!-- The rest of this page is written by `make docs`. -->\n"


def _settings(ruling: Ruling) -> str:
    choices = "; ".join(f"`{choice}`: {label}" for choice, label in ruling.choices.items())
    return choices or (ruling.typed_default and f"Typed; `{ruling.typed_default}` by default")


def _rulings(title: str, rulings: Iterable[Ruling]) -> str:
    columns = ("Ruling", "What the text leaves open", "What we do", "Settings, default first")
    rows = tuple((f"`{r.name}`", r.gap, r.decision, _settings(r)) for r in rulings)
    return table_markdown(Table(title, columns, rows))


def _game(game: Game) -> list[str]:
    rulings = _rulings("Our choices, not the game's rules", (*game.rulings, *COMMON))
    return ["## Tables", *map(table_markdown, game.tables), "## Rulings", rulings]


def _takes(field: Field[Any]) -> str:
    if field.control == "switch":
        return f"`yes` or `no`; default `{'yes' if field.default else 'no'}`"
    if field.control in ("choice", "many"):
        listed = ", ".join(f"`{option.value}`" for option in field.options)
        default = f"; default `{field.default}`" if field.default else ""
        return f"{'Any of ' * (field.control == 'many')}{listed}{default}"
    if field.quantity:
        return f"A measure; bare numbers are {field.quantity.unit}"
    if field.roll:
        return "A roll: the sum, or the faces"
    if field.options:
        return f"Such as {', '.join(f'`{option.value}`' for option in field.options)}"
    return "A whole number" if field.control in ("number", "signed") else field.placeholder


def _fields(game: Game) -> list[str]:
    """One table a game, so that a field that its events share is listed once."""
    events_by_row: dict[tuple[str, str, str, str], list[str]] = {}
    for event_id, event in game.events.items():
        owners = [("", "All", event.form.fields)]
        owners += [(role.stem, "Each", role.fields) for role in event.form.roles]
        for stem, whose, fields in owners:
            for field in fields.values():
                row = (f"`{stem}{field.name}`", field.label, whose, _takes(field))
                events_by_row.setdefault(row, []).append(event_id)
    rows = tuple((*row, ", ".join(events)) for row, events in events_by_row.items())
    return [table_markdown(Table(game.name, ("Field", "Label", "For", "Takes", "Events"), rows))]


def generated_docs() -> dict[Path, str]:
    games = [load_game(game_id) for game_id in GAMES]
    endings = {f"{game.id}.md": _game(game) for game in games}
    endings["fields.md"] = [block for game in games for block in _fields(game)]
    docs = {}
    for name, blocks in endings.items():
        path = ROOT / "docs" / name
        written = path.read_text(encoding="utf-8").partition(MARKER)[0]
        docs[path] = written + MARKER + "".join(f"\n{block}\n" for block in blocks)
    return docs


if __name__ == "__main__":
    for doc, text in generated_docs().items():
        doc.write_text(text, encoding="utf-8")
