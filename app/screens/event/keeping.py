"""Between an event and its campaign: the table's settings, and saved hazards."""

from dataclasses import replace

from app.campaigns import changes
from app.campaigns.model import Hazard
from app.dialogs.ruling import RulingDialog
from app.events import editing, hazards
from app.events.address import settings_in
from app.events.setup import Setup
from app.events.states import Applied
from app.forms.kinds import TITLE
from app.screens.event.holder import Holder
from app.screens.event.setup_view import READY_MADE
from app.views.actions import Do, Handlers
from rules.text import Refusal


class KeepingActions:
    def __init__(self, screen: Holder) -> None:
        self._screen, self._context = screen, screen.context

    def actions(self) -> Handlers:
        return {
            Do.RULING: self._explain_ruling,
            Do.TABLE_SETTINGS: self._use_the_tables,
            Do.SAVE_SETTINGS: self._save_settings,
            Do.USE_HAZARD: self._use_hazard,
            Do.UNTITLE: lambda _: self._screen.change(Setup.untitled),
            Do.NAME_HAZARD: self._name_hazard,
        }

    def _explain_ruling(self, name: str) -> None:
        self._context.dialog = RulingDialog(self._context, name, self._screen)

    def _unlike_the_table(self, only: str) -> dict[str, str]:
        unlike = settings_in(self._screen.form.setup.texts, self._context.campaign)
        return {name: text for name, text in unlike.items() if only in ("", name)}

    def _use_the_tables(self, only: str) -> None:
        unlike = self._unlike_the_table(only)
        self._screen.change(
            lambda setup: replace(
                setup, texts={n: t for n, t in setup.texts.items() if n not in unlike}
            )
        )

    def _save_settings(self, only: str) -> None:
        unlike = self._unlike_the_table(only)
        self._context.change(lambda campaign, _: changes.with_settings(campaign, unlike))
        if not isinstance(self._screen.state, Applied):
            self._use_the_tables(only)
        self._context.toast = "Saved for the table."

    def _use_hazard(self, hazard_id: str) -> None:
        screen, campaign = self._screen, self._context.campaign
        before = screen.form.setup
        texts = hazards.strip_defaults(
            hazards.find(campaign, hazard_id, before.texts).texts, campaign
        )
        if texts != before.texts or isinstance(screen.state, Applied):
            # What the app rolled was for another hazard. Real dice may have been typed ahead.
            screen.change(lambda setup: replace(editing.without_rolled(setup), texts=texts))
            if TITLE.name not in before.texts:
                screen.offer_options_back(
                    before, f"{texts.get(TITLE.name, 'It')} has its own options."
                )
        screen.folds[READY_MADE] = False

    def _name_hazard(self, _: str) -> None:
        from app.dialogs.hazard import HazardDialog

        screen, answer = self._screen, self._screen.state.answer
        if not answer.scene.title:
            raise Refusal(answer.prompts[0].text)

        def take_its_title(hazard: Hazard) -> None:
            if not isinstance(screen.state, Applied):
                texts = {**screen.form.setup.untitled().texts, **hazard.texts}
                own = hazards.strip_defaults(texts, self._context.campaign)
                screen.change(lambda setup: replace(setup, texts=own))

        self._context.dialog = HazardDialog(self._context, hazards.of(answer), take_its_title)
