"""A game's tables, and its rulings as this campaign has them."""

from typing import Any

from app.campaigns import changes, members
from app.dialogs.ruling import ruling_text
from app.formats.html import Html, Node, tag
from app.formats.links import read_query
from app.forms.fields import Field, Values
from app.forms.kinds import ruling_field
from app.forms.reading import read_fields
from app.games import GAMES, load_game
from app.session.context import Context
from app.session.panel import Screen
from app.views.actions import Do, Handlers
from app.views.fields import BoundField, Form, field_view, section_view
from app.views.parts import button, chip, reference_table
from rules.rulings import Adjustable, Ruling

_RULINGS = "rulings"


class RulesScreen(Screen):
    def __init__(self, context: Context, *, rulings_first: bool) -> None:
        super().__init__(context)
        self.route, self._game = f"/{context.game_id}/rules", load_game(context.game_id)
        self.title = f"{GAMES[context.game_id].name}: rules"
        self._unsaved: dict[str, str] = {}
        """A typed setting waits here until it is finished, so that no half of it is saved."""
        self.folds[_RULINGS] = rulings_first

    def _form(self) -> Form:
        campaign = self.context.campaign
        texts, blank = (
            {**campaign.settings, **self._unsaved},
            Values(members.units_of(campaign), {}),
        )
        return Form(
            self.view_state, *read_fields(tuple(self._game.settings.values()), texts, blank)
        )

    def find(self, name: str) -> BoundField | None:
        return self._form().found(self._game.settings.get(name))

    def edit(self, name: str, text: str) -> None:
        self._unsaved[name] = text
        if self._game.settings[name].control not in ("text", "number", "stepper"):
            self.leave(name)

    def leave(self, name: str) -> None:
        if name in self._unsaved:
            texts = {name: self._unsaved[name]}
            campaign = self.context.change(lambda each, _: changes.with_settings(each, texts))
            del self._unsaved[name]
            self.context.toast = f"{self._game.settings[name].label}: saved for {campaign.name}."

    def close(self) -> None:
        """Back and a reload leave a field without saying so."""
        for name in list(self._unsaved):
            self.leave(name)

    def actions(self) -> Handlers:
        return {
            **super().actions(),
            Do.SET: self._use_preset,
            Do.COMMIT: self._commit,
            Do.RULING: self._go_to_ruling,
            Do.SHARE: self._share,
        }

    def _share(self, _: str) -> None:
        from app.dialogs.share_event import share_settings

        self.close()
        self.context.dialog = share_settings(self.context, self._game.events[0])

    def _step(self, name: str, by: int) -> None:
        """A step is finished at once: no leaving of the field follows it."""
        super()._step(name, by)
        self.leave(name)

    def _use_preset(self, query: str) -> None:
        texts = read_query(query)
        self.context.change(lambda campaign, _: changes.with_settings(campaign, texts))
        self._unsaved = {name: text for name, text in self._unsaved.items() if name not in texts}

    def _commit(self, name: str) -> None:
        self._unsaved.setdefault(name, self.context.campaign.settings.get(name, ""))
        self.leave(name)

    def _go_to_ruling(self, name: str) -> None:
        self.folds[_RULINGS] = True
        self.context.browser.reveal(f"ruling-{name}")

    def _setting(self, form: Form, field: Field[Any]) -> Html:
        save = button("Save", Do.COMMIT, field.name, aria_label=f"Save: {field.label}")
        return tag(
            "div.setting", field_view(form, field, labelled=False), not field.options and save
        )

    def _ruling(self, form: Form, ruling: Ruling) -> Html:
        setting = (
            self._setting(form, ruling_field(ruling)) if isinstance(ruling, Adjustable) else None
        )
        return tag(
            "section.panel.ruling",
            tag("h2", ruling.title),
            ruling_text(ruling),
            setting,
            id=f"ruling-{ruling.name}",
        )

    def view(self) -> Node:
        form, on_rulings = self._form(), self.folds[_RULINGS]
        pages = [
            chip("Tables", Do.FOLD, f"close {_RULINGS}", pressed=not on_rulings),
            chip("Our rulings", Do.FOLD, f"open {_RULINGS}", pressed=on_rulings),
        ]
        advice = (
            "These are our choices, not the game's rules. What you pick is saved for this "
            "campaign, and goes into the links that you make."
        )
        can_share = bool(self._game.remembered) and not on_rulings
        changeable_first = sorted(
            self._game.rulings, key=lambda ruling: not isinstance(ruling, Adjustable)
        )
        return tag(
            "div.stack",
            tag("h1.unseen", self.title),
            tag("div.chips.sides", pages),
            on_rulings and tag("p.help", advice),
            can_share and tag("div.links", button("Share this rule", Do.SHARE, style="quiet")),
            tag(
                "div.columns",
                [self._ruling(form, ruling) for ruling in changeable_first]
                if on_rulings
                else [
                    [reference_table(table(form.values)) for table in self._game.tables],
                    [
                        tag("section.panel", section_view(form, each))
                        for each in self._game.remembered
                    ],
                ],
                id="rulings" if on_rulings else "tables",
            ),
        )
