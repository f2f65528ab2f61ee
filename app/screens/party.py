"""The Party screen, which shows a campaign's members, its turns and its log."""

from app.campaigns import care, changes, history, members
from app.dialogs.text import copy
from app.formats.html import Node
from app.forms.fields import Texts
from app.games import load_game
from app.games.outcomes import result_texts
from app.screens import party_view
from app.screens.roster.forms import PARTY
from app.screens.roster.screen import RosterScreen
from app.ui.context import Context
from app.views import exports, log
from app.views.shell import Bar

LOG_PAGE = 12
"""How many log entries are shown at first."""


class PartyScreen(RosterScreen):
    title = "Party"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.route = f"/{context.game_id}/party"
        self.log_length = LOG_PAGE
        self.opened = context.own_character

    def rest(self, _: str) -> None:
        """Rest every living member of the party, and restart the count of turns."""
        self.context.make_change(care.rest)

    def clear_foes(self, _: str) -> None:
        """Remove every foe from the campaign."""
        self.context.make_change(changes.clear_foes)

    def heal_all(self, _: str) -> None:
        """Show or hide the form that heals the whole party by one amount."""
        self.open_row("" if self.open_row_id == PARTY else PARTY)
        self.context.browser.reveal("field-care-amount")

    def copy_entry(self, entry_id: str) -> None:
        """Copy a log entry to the clipboard, as text."""
        context = self.context
        entry = history.changes_from(context.campaign, entry_id)[0].entry
        copy(context, exports.result_text(entry.title, entry.parts, load_game(context.game_id)))

    def more_log(self, _: str) -> None:
        """Show more of the log's older entries."""
        self.log_length += 4 * LOG_PAGE

    def view(self) -> Node:
        """Draw a row for each party member and foe, each side's buttons, and the log."""
        return party_view.party_view(self)

    def results(self) -> Texts:
        """Return each readable member's present values by name, for scripts that read the page.

        A name's prefix is the member's position in the whole campaign, such as "2.". The first
        member has no prefix.
        """
        campaign = self.context.campaign
        found: dict[str, str] = {}
        for at, member in enumerate(campaign.members):
            if not members.why_unreadable(campaign, member):
                member_results = members.condition_of(campaign, member).results
                found |= result_texts(member_results, f"{at + 1}." if at else "")
        return found

    def bar(self) -> Bar:
        """Return a bottom bar with the change just made, or else head counts, and any Next turn."""
        campaign, report = self.context.campaign, self.report
        bar = party_view.bar(self.roster)
        return log.news_of(report, campaign)._replace(buttons=bar.buttons) if report else bar
