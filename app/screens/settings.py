"""The campaign's units, and this device's theme."""

from app.campaigns.settings import UNITS
from app.formats.html import Node
from app.forms.fields import Values, by_name
from app.forms.reading import read_fields
from app.panels.context import THEME, Context
from app.panels.panel import Screen
from app.screens.settings_view import THEMES, settings_view
from app.views.fields import BoundField, Form
from rules.units import Units


class SettingsScreen(Screen):
    title = "Settings"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.route = f"/{context.game_id}/settings"

    def _form(self) -> Form:
        texts = {
            UNITS.name: "metric" if self.context.campaign.metric else "",
            THEMES.name: self.context.stores.device.get(THEME),
        }
        return Form(self.view_state, *read_fields((UNITS, THEMES), texts, Values(Units(), {})))

    def find(self, name: str) -> BoundField | None:
        return self._form().found(by_name((UNITS, THEMES)).get(name))

    def edit(self, name: str, text: str) -> None:
        if name == THEMES.name:
            self.context.browser.set_theme(text)
            self.context.stores.device.set(THEME, text)
        else:
            self.save_settings({name: text})

    def view(self) -> Node:
        return settings_view(self._form(), self.context.campaign.name)
