"""Units, theme, and what there is to know about the app."""

from dataclasses import replace

from app.campaigns import model
from app.formats.html import Node, tag
from app.forms.fields import Values, by_name, with_texts
from app.forms.kinds import one_of
from app.forms.reading import read_fields
from app.session.context import THEME, Context
from app.session.panel import Screen
from app.views.fields import BoundField, Form, field_view
from rules.units import Units

UNITS = one_of(model.UNITS, "Units", {"imperial": "Feet and pounds", "metric": "Metric"})
THEMES = one_of(THEME, "Theme", {"auto": "As the device", "light": "Light", "dark": "Dark"})


class SettingsScreen(Screen):
    title = "Settings"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.route = f"/{context.game_id}/settings"

    def _form(self) -> Form:
        texts = {
            UNITS.name: "metric" if self.context.campaign.metric else "",
            THEMES.name: self.context.memory.device.get(THEME),
        }
        return Form(self.view_state, *read_fields((UNITS, THEMES), texts, Values(Units(), {})))

    def find(self, name: str) -> BoundField | None:
        return self._form().found(by_name((UNITS, THEMES)).get(name))

    def edit(self, name: str, text: str) -> None:
        if name == THEMES.name:
            self.context.browser.set_theme(text)
            self.context.memory.device.set(THEME, text)
            return
        units = {name: "" if text == UNITS.default else text}
        self.context.change(
            lambda each, _: replace(each, settings=with_texts(each.settings, units))
        )

    def view(self) -> Node:
        form = self._form()
        return tag(
            "div.narrow.stack",
            tag("h1", self.title),
            tag(
                "section.panel",
                field_view(form, UNITS),
                tag(
                    "p.help",
                    f"For {self.context.campaign.name}. A number typed with no unit is in "
                    "the unit that its field shows.",
                ),
                field_view(form, THEMES),
            ),
            tag(
                "section.panel",
                tag("h2", "Keep it on your phone"),
                tag(
                    "p",
                    "After one visit, Hard Landing works with no signal. To install it, "
                    "choose Install or Add to Home Screen in your browser's menu.",
                ),
                tag(
                    "p",
                    "On an iPhone, Safari deletes a site's data after a week of use without a "
                    "visit, unless it is on the Home Screen. The installed app keeps its own "
                    "campaigns: export here, and import there.",
                ),
            ),
            tag(
                "section.panel",
                tag("h2", "About"),
                tag(
                    "p",
                    "Nothing that you type leaves your device. ",
                    tag("a", "Licences of what it bundles", href="licences.txt", target="_blank"),
                ),
            ),
        )
