"""The Rules screen: a game's steps and tables, and its rulings as this campaign has set them."""

from app.calculator.campaign_like import units_of
from app.formats.html import Html, Node, tag
from app.forms.fields import Fields, Section, Texts
from app.forms.kinds import ruling_field
from app.games import GAMES, load_game
from app.games.rule_book import chapters
from app.ui.context import Context
from app.ui.controller import Screen
from app.views.actions import Do
from app.views.fields import field_view
from app.views.form import Form
from app.views.rule_book import steps_view
from app.views.sections import section_view
from app.views.widgets import button, chip, print_button, reference_table, ruling_mark, ruling_text
from rules.rulings import Adjustable, Ruling
from rules.units import Units

RULINGS = "rulings"
_ADVICE = (
    "These are our choices, not the game's rules. What you pick is saved for this campaign, and "
    "goes into the links that you make."
)


class RulesScreen(Screen):
    def __init__(self, context: Context, *, rulings_first: bool) -> None:
        super().__init__(context)
        self.route = f"/{context.game_id}/rules"
        self.title = f"{GAMES[context.game_id].name}: rules"
        self._game = load_game(context.game_id)
        self.folds[RULINGS] = rulings_first

    @property
    def fields(self) -> Fields:
        return tuple(self._game.settings.values())

    @property
    def texts(self) -> Texts:
        return self.context.campaign.settings

    @property
    def units(self) -> Units:
        return units_of(self.context.campaign)

    def holds_back(self, name: str) -> bool:
        """Return True: every field here is a setting, which is saved only when typing ends."""
        return True

    def edit(self, name: str, text: str) -> None:
        self.save_settings({name: text})

    def edit_all(self, texts: Texts) -> None:
        self.save_settings(texts)

    def put_on_a_wiki(self, _: str) -> None:
        from app.dialogs.share_event import share_rules

        self.context.dialog = share_rules(self.context)

    def ruling(self, name: str) -> None:
        """Switch to the list of rulings, and scroll to the one with this name."""
        self.folds[RULINGS] = True
        self.context.browser.reveal(f"ruling-{name}")

    def view(self) -> Node:
        """Draw the steps and tables with any house rule's fields, or else the rulings."""
        form, game = self.form, self._game
        on_rulings = self.folds[RULINGS]
        sections: Node
        if on_rulings:
            changeable_first = sorted(
                game.rulings, key=lambda each: not isinstance(each, Adjustable)
            )
            sections = [_ruling_section(form, ruling) for ruling in changeable_first]
        else:
            sections = [
                [_house_rule(form, each) for each in game.remembered if each.table],
                [
                    [steps_view(each, ruling_mark), map(reference_table, each.tables)]
                    for each in chapters(game, form.values)
                ],
                [_house_rule(form, each) for each in game.remembered if not each.table],
            ]
        game_id = self.context.game_id
        return tag(
            "div.stack",
            tag("h1.unseen", self.title),
            tag(
                "div.chips.sides",
                chip("The rules", Do.FOLD, f"close {RULINGS}", pressed=not on_rulings),
                chip("Our rulings", Do.FOLD, f"open {RULINGS}", pressed=on_rulings),
            ),
            tag(
                "div.links",
                button("Put this on a wiki", self.put_on_a_wiki, style="quiet"),
                print_button(),
                button("Hand out", Do.HAND_OUT, "rules", "quiet"),
                game_id in self.context.site.games
                and tag("a.quiet", "Plain page", href=f"{game_id}/"),
            ),
            on_rulings and tag("p.help", _ADVICE),
            tag("div.columns", sections, id="rulings" if on_rulings else "tables"),
        )


def _house_rule(form: Form, section: Section) -> Html:
    """Draw the fields of a rule that the table sets itself. Its table follows its steps."""
    return tag("section.panel.settings", section_view(form, section._replace(table=None)))


def _ruling_section(form: Form, ruling: Ruling) -> Html:
    """Draw a ruling's title and text, with a control if the table can change it."""
    return tag(
        "section.panel.ruling",
        tag("h2", ruling.title),
        ruling_text(ruling),
        isinstance(ruling, Adjustable) and field_view(form, ruling_field(ruling), labelled=False),
        id=f"ruling-{ruling.name}",
    )
