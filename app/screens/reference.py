"""A game's tables, and its rulings as the table has them."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from app.context import Context
from app.forms.draft import Draft
from app.forms.fields import Form, Section
from app.forms.kinds import ruling_field
from app.forms.reading import FieldState, Reading
from app.games.declare import Game
from app.links import Link
from app.screens.base import Regions, Screen, unknown_notice
from app.screens.situation import changeable
from app.views.dialogs import ruling_text
from app.views.fields import field_view
from app.views.parts import html, reference_table, slot
from rules.rulings import COMMON


class TablesScreen(Screen):
    game: Game
    name = "tables"

    def __init__(self, context: Context, link: Link, game: Game) -> None:
        super().__init__(context, f"/{game.id}/{self.name}")
        self.game, self.title, self._unknown = game, f"{game.name}: {self.name}", list(link.values)

    def regions(self) -> Regions:
        return {"notices": html(unknown_notice(self._unknown))}

    def layout(self) -> Node:
        tables = [reference_table(table) for table in self.game.tables]
        return [h.h1[self.title], slot("notices"), h.div(".columns")[tables]]


class RulingsScreen(TablesScreen):
    name = "rulings"

    def __init__(self, context: Context, link: Link, game: Game) -> None:
        super().__init__(context, link, game)
        self._form = Form((Section(tuple(map(ruling_field, changeable(game)))),))
        self.party_changed()

    def party_changed(self) -> None:
        saved = self.context.store.saved["settings"]["rulings"]
        self._draft = Draft(self._form, {f"ruling.{name}": text for name, text in saved.items()})

    def fields(self) -> Mapping[str, FieldState]:
        return Reading(self._draft).states

    def edit(self, name: str, text: str) -> None:
        self._draft.put(name, text)
        reading, field = Reading(self._draft), self._form.fields[name]
        if name not in reading.errors:
            setting = reading.shared[field]
            self.context.save_rulings(
                {name.removeprefix("ruling."): "" if setting == field.default else setting}
            )

    def layout(self) -> Node:
        rulings = [
            h.section(".panel.ruling")[
                h.h2[ruling.title, h.small[ruling.name]],
                ruling_text(ruling),
                ruling.default and field_view(ruling_field(ruling)),
            ]
            for ruling in (*self.game.rulings, *COMMON)
        ]
        return [
            h.h1[self.title],
            slot("notices"),
            h.p(".help")[
                "These are our choices, not the game's rules. What you pick here is saved for "
                "your table, and goes into the links that you make."
            ],
            h.div(".columns")[rulings],
        ]
