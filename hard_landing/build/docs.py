"""python -m hard_landing.build.docs: rewrite the parts of the docs that come from the code."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from app.forms.fields import Field, Values
from app.games import GAMES, load_game
from app.games.declare import Game
from app.views.exports import table_markdown
from hard_landing.build import ROOT
from rules import Adjustable, Ruling, Table, Units

MARKER = "<!-- The rest of this page is written by `make docs`. -->\n"


def _settings(ruling: Ruling) -> str:
    if not isinstance(ruling, Adjustable):
        return ""
    choices = "; ".join(f"`{choice}`: {label}" for choice, label in ruling.choices.items())
    return choices or f"Typed; `{ruling.write(ruling.default)}` by default"


def _rulings(rulings: Iterable[Ruling]) -> str:
    columns = ("Ruling", "What the text leaves open", "What we do", "Settings, default first")
    rows = tuple((f"{r.title} (`{r.name}`)", r.gap, r.decision, _settings(r)) for r in rulings)
    return table_markdown(Table("Our choices, not the game's rules", columns, rows))


def _game(game: Game) -> list[str]:
    drawn = (*game.tables, *(section.table for section in game.remembered if section.table))
    tables = (table_markdown(table(Values(Units(), {}))) for table in drawn)
    return [
        "## Credit",
        game.credit,
        *(f"[{title}]({to})" for title, to in game.links.items()),
        "## Tables",
        *tables,
        "## Rulings",
        _rulings(game.rulings),
    ]


def _takes(field: Field[Any]) -> str:
    if field.control == "switch":
        return f"`yes` or `no`; default `{'yes' if field.default else 'no'}`"
    if field.control in ("choice", "menu", "many"):
        listed = ", ".join(f"`{option.value}`" for option in field.options if option.value)
        if field.control == "many":
            return f"Any of {listed}"
        return f"{listed}; default `{field.default}`" if field.default else listed
    return f"A measure; bare numbers are {field.quantity.unit}" if field.quantity else field.takes


def _fields(name: str, game: Game) -> str:
    """One table a game, so that a field that its events share is listed once."""
    events_by_row: dict[tuple[str, str, str, str], list[str]] = {}
    for event in game.events:
        owners: list[tuple[str, str, Mapping[str, Field[Any]]]] = [("", "All", event.fields)]
        owners += [(role.stem, "Each", role.fields) for role in event.roles]
        for stem, whose, fields in owners:
            for field in fields.values():
                label = field.label[:1].upper() + field.label[1:] or "The dice"
                row = (f"`{stem}{field.name}`", label, whose, _takes(field))
                events_by_row.setdefault(row, []).append(event.id)
    rows = tuple((*row, ", ".join(events)) for row, events in events_by_row.items())
    return table_markdown(Table(name, ("Field", "Label", "For", "Takes", "Events"), rows))


def _games() -> str:
    rows = tuple(
        (
            f"[{listing.name}]({game_id}.md)",
            ", ".join(f"`#/{game_id}/{event.id}`" for event in load_game(game_id).events),
            listing.example,
        )
        for game_id, listing in GAMES.items()
    )
    return table_markdown(Table("Every game", ("Game", "Events", "For example"), rows))


def generated_docs() -> dict[Path, str]:
    endings = {f"{game_id}.md": _game(load_game(game_id)) for game_id in GAMES}
    endings["fields.md"] = [_fields(each.name, load_game(key)) for key, each in GAMES.items()]
    endings["games.md"] = [_games()]
    docs = {}
    for name, blocks in endings.items():
        path = ROOT / "docs" / name
        written = path.read_text(encoding="utf-8").partition(MARKER)[0]
        docs[path] = written + MARKER + "".join(f"\n{block}\n" for block in blocks)
    return docs


if __name__ == "__main__":
    for doc, text in generated_docs().items():
        doc.write_text(text, encoding="utf-8")
