"""python -m hard_landing.build.docs: rewrite the parts of the docs that come from the code."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from app.forms.fields import Field, Values
from app.forms.kinds import NAME, NOTE, SIDE, TITLE
from app.games import GAMES, load_game
from app.games.declare import JOINS, Game
from app.games.ground import ADJUST, ONTO
from app.games.rule_book import chapters, step_in_words
from app.views.exports import table_markdown
from hard_landing.build import ROOT
from rules import Adjustable, Ruling, Table, Units
from rules.text import keyword

START = "<!-- From here, this page is written by `make docs`. -->\n"
END = "<!-- Up to here. -->\n"
_IN_EVERY_GAME = (TITLE, NOTE, NAME, SIDE, JOINS, ADJUST, ONTO)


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
    """List the parts of a game's page: its credit, its rules with their tables, and our rulings."""
    links = " · ".join(f"[{title}]({address})" for title, address in game.links.items())
    parts = [f"Hard Landing is unofficial. {game.credit} {links}".strip()]
    for chapter in chapters(game, Values(Units(), {})):
        steps = (f"{number}. {step_in_words(step)}" for number, step in enumerate(chapter.steps, 1))
        parts += [f"## {chapter.title}", "\n".join(steps), *map(table_markdown, chapter.tables)]
    return [*parts, "## Rulings", _rulings(game.rulings)]


def _takes(field: Field[Any]) -> str:
    if field.control == "switch":
        return f"`yes` or `no`; default `{'yes' if field.default else 'no'}`"
    if field.control in ("choice", "menu", "many"):
        listed = ", ".join(f"`{option.value}`" for option in field.options if option.value)
        if field.control == "many":
            return f"Any of {listed}"
        return f"{listed}; default `{field.default}`" if field.default else listed
    return f"A measure; bare numbers are {field.quantity.unit}" if field.quantity else field.takes


def _named(field: Field[Any]) -> str:
    is_plain = keyword(field.label) in ("", keyword(field.name))
    return f"`{field.name}`" if is_plain else f"`{field.name}` ({field.label})"


def _fields(name: str, game: Game) -> str:
    """One table a game, with a row for all the fields that are alike."""
    events: dict[tuple[str, str, str], dict[str, None]] = {}
    for event in game.events:
        for whose, fields in (("All", event.fields), *(("Each", r.fields) for r in event.roles)):
            for field in (each for each in fields.values() if each not in _IN_EVERY_GAME):
                events.setdefault((_named(field), whose, _takes(field)), {})[event.id] = None
    alike: dict[tuple[str, ...], list[str]] = {}
    for (named, *about), ids in events.items():
        where = "Any" if len(ids) == len(game.events) else ", ".join(ids)
        alike.setdefault((*about, where), []).append(named)
    rows = tuple((", ".join(names), *about) for about, names in alike.items())
    return table_markdown(Table(name, ("Fields", "For", "Takes", "Events"), rows))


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
    parts = {f"{game_id}.md": _game(load_game(game_id)) for game_id in GAMES}
    parts["fields.md"] = [_fields(each.name, load_game(key)) for key, each in GAMES.items()]
    parts["games.md"] = [_games()]
    docs = {}
    for name, blocks in parts.items():
        path = ROOT / "docs" / name
        before, _, rest = path.read_text(encoding="utf-8").partition(START)
        generated = "".join(f"\n{block}\n" for block in blocks)
        docs[path] = f"{before}{START}{generated}\n{END}{rest.partition(END)[2]}"
    return docs


if __name__ == "__main__":
    for doc, text in generated_docs().items():
        doc.write_text(text, encoding="utf-8")
