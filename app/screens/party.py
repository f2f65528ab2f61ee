"""A campaign's members, its turns and its log."""

from app.campaigns import care, changes, history, members
from app.dialogs.text import copy
from app.formats.html import Node
from app.forms.fields import Texts
from app.games import load_game
from app.games.outcomes import all_written
from app.panels.context import Context
from app.screens import party_view
from app.screens.party_view import PartyAction
from app.screens.roster.forms import PARTY
from app.screens.roster.screen import RosterScreen
from app.views import exports, log
from app.views.actions import Handlers
from app.views.log import LogAction
from app.views.shell import Bar

LOG_PAGE = 12


class PartyScreen(RosterScreen):
    title = "Party"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.route = f"/{context.game_id}/party"
        self._log_length = LOG_PAGE
        self.opened = context.own_character

    def actions(self) -> Handlers:
        return {
            **super().actions(),
            PartyAction.HEAL_ALL: self._ask_how_much,
            PartyAction.REST: lambda _: self.say_step(care.rest),
            PartyAction.CLEAR_FOES: lambda _: self.say_step(changes.clear_foes),
            LogAction.COPY_ENTRY: self._copy_entry,
            LogAction.MORE_LOG: self._more_log,
        }

    def _ask_how_much(self, _: str) -> None:
        self._open("" if self.open_row == PARTY else PARTY)
        self.context.browser.reveal("field-care-amount")

    def _copy_entry(self, entry_id: str) -> None:
        context = self.context
        entry = history.since(context.campaign, entry_id)[0].entry
        copy(context, exports.result_text(entry.title, entry.parts, load_game(context.game_id)))

    def _more_log(self, _: str) -> None:
        self._log_length += 4 * LOG_PAGE

    def view(self) -> Node:
        return party_view.party_view(self.roster, self.context.store.save_file, self._log_length)

    def results(self) -> Texts:
        """A result's prefix is its member's place in the whole campaign."""
        campaign = self.context.campaign
        found: dict[str, str] = {}
        for at, member in enumerate(campaign.members):
            if not members.fault_of(campaign, member):
                own = members.condition_of(campaign, member).results
                found |= all_written(own, f"{at + 1}." if at else "")
        return found

    def bar(self) -> Bar:
        campaign, report = self.context.campaign, self.report
        bar = party_view.bar(campaign)
        return log.news_of(report, campaign)._replace(buttons=bar.buttons) if report else bar
