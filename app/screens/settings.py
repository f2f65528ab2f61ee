"""Units, theme, and what there is to know about the app."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from app.context import THEME_KEY, Context
from app.forms.fields import Option
from app.forms.kinds import choice
from app.forms.reading import FieldState
from app.links import Link
from app.screens.base import Regions, Screen, unknown_notice
from app.views.fields import field_view
from app.views.parts import html, slot

UNITS = choice(
    "units",
    "Offer",
    (Option("imperial", "Feet and pounds"), Option("metric", "Metric")),
    "imperial",
)
THEME = choice(
    "theme",
    "Theme",
    (Option("auto", "As the device"), Option("light", "Light"), Option("dark", "Dark")),
    "auto",
)


class SettingsScreen(Screen):
    title = "Settings"

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, "/settings")
        self._unknown, self._theme = (
            list(link.values),
            context.preference(THEME_KEY) or THEME.default,
        )

    def layout(self) -> Node:
        return h.div(".narrow")[
            h.h1["Settings"],
            slot("notices"),
            h.section(".panel")[
                field_view(UNITS),
                h.p(".help")[
                    "A number with no unit is always in the game's own: feet, mph or pounds."
                ],
                field_view(THEME),
            ],
            h.section(".panel")[
                h.h2["Keep it on your phone"],
                h.p[
                    "After one visit, Hard Landing works with no signal. To install it, choose "
                    "Install or Add to Home Screen in your browser's menu."
                ],
                h.p[
                    "On an iPhone, Safari deletes a site's data after a week of use without a "
                    "visit, unless it is on the Home Screen. The installed app keeps its own "
                    "party: export here, and import there."
                ],
            ],
            h.section(".panel")[
                h.h2["About"],
                h.p[
                    "Falls, collisions and crushing for three tabletop games. Nothing that you "
                    "type leaves your device. ",
                    h.a(href="licences.txt", target="_blank")["Licences of what it bundles"],
                ],
            ],
        ]

    def regions(self) -> Regions:
        return {"notices": html(unknown_notice(self._unknown))}

    def fields(self) -> Mapping[str, FieldState]:
        picked = {
            UNITS.name: self.context.store.saved["settings"]["units"],
            THEME.name: self._theme,
        }
        return {name: FieldState(text, (text,)) for name, text in picked.items()}

    def edit(self, name: str, text: str) -> None:
        if name == UNITS.name:
            self.context.change(
                lambda saved, _: {**saved, "settings": {**saved["settings"], "units": text}}
            )
            return
        self._theme = text
        self.context.browser.set_theme(text)
        self.context.prefer(THEME_KEY, text)
