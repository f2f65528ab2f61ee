"""The Rules tab: the game's tables and any house rule, or our rulings."""

from enum import StrEnum, auto

from app.dialogs.ruling_view import ruling_text
from app.formats.html import Html, Node, tag
from app.forms.kinds import ruling_field
from app.games.declare import Game
from app.views.actions import Do
from app.views.fields import Form, field_view, section_view
from app.views.parts import button, chip, reference_table
from rules.rulings import Adjustable, Ruling

RULINGS = "rulings"
_ADVICE = (
    "These are our choices, not the game's rules. What you pick is saved for this campaign, and "
    "goes into the links that you make."
)


class RulesAction(StrEnum):
    SHARE_TABLES = auto()


def _ruling(form: Form, ruling: Ruling) -> Html:
    return tag(
        "section.panel.ruling",
        tag("h2", ruling.title),
        ruling_text(ruling),
        isinstance(ruling, Adjustable) and field_view(form, ruling_field(ruling), labelled=False),
        id=f"ruling-{ruling.name}",
    )


def rules_view(title: str, game: Game, form: Form) -> Html:
    on_rulings = form.view_state.folds[RULINGS]
    panels: Node
    if on_rulings:
        changeable_first = sorted(game.rulings, key=lambda each: not isinstance(each, Adjustable))
        panels = [_ruling(form, ruling) for ruling in changeable_first]
    else:
        panels = [
            [tag("section.panel", section_view(form, each)) for each in game.remembered],
            [reference_table(table(form.values)) for table in game.tables],
        ]
    return tag(
        "div.stack",
        tag("h1.unseen", title),
        tag(
            "div.chips.sides",
            chip("Tables", Do.FOLD, f"close {RULINGS}", pressed=not on_rulings),
            chip("Our rulings", Do.FOLD, f"open {RULINGS}", pressed=on_rulings),
        ),
        tag(
            "div.links",
            button("Hand out", Do.HAND_OUT, "rules", "quiet"),
            button("Share the tables", RulesAction.SHARE_TABLES, style="quiet"),
        ),
        on_rulings and tag("p.help", _ADVICE),
        tag("div.columns", panels, id="rulings" if on_rulings else "tables"),
    )
