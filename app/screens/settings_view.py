"""Units, theme, and what there is to know about the app."""

from app.campaigns.settings import UNITS
from app.formats.html import Html, tag
from app.forms.kinds import one_of
from app.views.fields import Form, field_view

THEMES = one_of("theme", "Theme", {"auto": "As the device", "light": "Light", "dark": "Dark"})


def settings_view(form: Form, campaign_name: str) -> Html:
    return tag(
        "div.narrow.stack",
        tag("h1", "Settings"),
        tag(
            "section.panel",
            field_view(form, UNITS),
            tag(
                "p.help",
                f"For {campaign_name}. A number typed with no unit is in "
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
