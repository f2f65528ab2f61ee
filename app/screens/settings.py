"""The Settings screen, which sets the campaign's units and this device's theme."""

from app.campaigns.settings import UNITS
from app.formats.html import Node, tag
from app.forms.fields import Texts
from app.forms.kinds import one_of
from app.ui.context import THEME, Context
from app.ui.controller import Screen
from app.views.fields import field_view

THEMES = one_of("theme", "Theme", {"auto": "As the device", "light": "Light", "dark": "Dark"})


class SettingsScreen(Screen):
    title = "Settings"
    fields = (UNITS, THEMES)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.route = f"/{context.game_id}/settings"

    @property
    def texts(self) -> Texts:
        """Return the form's texts: the campaign's units and this device's theme."""
        return {
            UNITS.name: "metric" if self.context.campaign.metric else "",
            THEMES.name: self.context.stores.device.get(THEME),
        }

    def edit(self, name: str, text: str) -> None:
        """Apply a theme and save it on this device, or save any other setting to the campaign."""
        if name == THEMES.name:
            self.context.browser.show_theme(text)
            self.context.stores.device.set(THEME, text)
        else:
            self.save_settings({name: text})

    def view(self) -> Node:
        """Draw the units and theme fields, how to install the site, and the About section."""
        return tag(
            "div.narrow.stack",
            tag("h1", "Settings"),
            tag(
                "section.panel",
                field_view(self.form, UNITS),
                tag(
                    "p.help",
                    f"For {self.context.campaign.name}. A number typed with no unit is in "
                    "the unit that its field shows.",
                ),
                field_view(self.form, THEMES),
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
                    "campaigns: export here, and paste it into Open a link there.",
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
