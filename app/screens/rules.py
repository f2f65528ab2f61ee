"""A game's tables, and its rulings as this campaign has them."""

from app.campaigns import members
from app.formats.html import Node
from app.forms.fields import Texts, Values
from app.forms.reading import read_over
from app.games import GAMES, load_game
from app.panels.context import Context
from app.panels.panel import Screen
from app.screens.rules_view import RULINGS, RulesAction, rules_view
from app.views.actions import Do, Handlers
from app.views.fields import BoundField, Form


class RulesScreen(Screen):
    def __init__(self, context: Context, *, rulings_first: bool) -> None:
        super().__init__(context)
        self.route = f"/{context.game_id}/rules"
        self.title = f"{GAMES[context.game_id].name}: rules"
        self._game = load_game(context.game_id)
        self.folds[RULINGS] = rulings_first

    def _form(self) -> Form:
        campaign, fields = self.context.campaign, tuple(self._game.settings.values())
        blank = Values(members.units_of(campaign), {})
        return Form(self.view_state, *read_over(fields, campaign.settings, self.unsaved, blank))

    def find(self, name: str) -> BoundField | None:
        return self._form().found(self._game.settings.get(name))

    def holds_back(self, name: str) -> bool:
        return True

    def edit(self, name: str, text: str) -> None:
        self.save_settings({name: text})

    def edit_all(self, texts: Texts) -> None:
        self.save_settings(texts)

    def actions(self) -> Handlers:
        return {
            **super().actions(),
            Do.RULING: self._go_to_ruling,
            RulesAction.SHARE_TABLES: self._share,
        }

    def _share(self, _: str) -> None:
        from app.dialogs.share_event import share_tables

        self.context.dialog = share_tables(self.context)

    def _go_to_ruling(self, name: str) -> None:
        self.folds[RULINGS] = True
        self.context.browser.reveal(f"ruling-{name}")

    def view(self) -> Node:
        return rules_view(self.title, self._game, self._form())
