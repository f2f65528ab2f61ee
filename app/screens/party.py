"""A campaign's members, its turns and its log."""

from collections.abc import Callable

from app.campaigns import changes, history, members
from app.campaigns.model import Campaign, Stamp
from app.dialogs.text import copy
from app.events.address import ID
from app.formats.html import Node, tag
from app.formats.links import SENT, editor_link
from app.forms.kinds import SIDE, SIDES
from app.games import load_game
from app.screens.backup import BackupScreen
from app.session.context import Context
from app.views import exports, log, party
from app.views.actions import Do, Handlers
from app.views.shell import Bar
from app.views.unread import unread_notice

LOG_PAGE = 12


class PartyScreen(BackupScreen):
    title = "Party"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.route = f"/{context.game_id}/party"
        self._log_length = LOG_PAGE

    def actions(self) -> Handlers:
        return {
            **super().actions(),
            Do.REST: lambda _: self._change(changes.rest),
            Do.CLEAR_FOES: lambda _: self._change(changes.clear_foes),
            Do.DUPLICATE: self._duplicate,
            Do.REMOVE: lambda member_id: self._change(
                lambda c, stamp: changes.remove(c, stamp, member_id)
            ),
            Do.SEND: self._send,
            Do.COPY_ENTRY: self._copy_entry,
            Do.MORE_LOG: self._more_log,
        }

    def _change(self, change: Callable[[Campaign, Stamp], Campaign]) -> None:
        self.context.toast = log.summary(self.context.change(change).done[-1].entry)

    def _duplicate(self, member_id: str) -> None:
        ids = [self.context.new_id()]
        self._change(
            lambda each, stamp: changes.add(each, stamp, members.find(each, member_id), ids)
        )

    def _send(self, member_id: str) -> None:
        from app.dialogs.share import ShareDialog, link_option, link_tabs

        campaign = self.context.campaign
        member = members.find(campaign, member_id)
        known = members.sheet_of(campaign, member).fields
        sheet = {name: text for name, text in member.sheet.items() if name in known}
        if member.side != SIDE.default:
            sheet[SIDE.name] = member.side
        link = editor_link(campaign.game, member.type, {ID: member.id, **sheet, SENT: "yes"})
        advice = f"Whoever opens this can save {member.name} to their own campaign."
        self.context.dialog = ShareDialog(
            self.context, f"Send {member.name}", link_tabs(link_option(self.context, link, advice))
        )

    def _copy_entry(self, entry_id: str) -> None:
        entry = history.since(self.context.campaign, entry_id)[0].entry
        copy(
            self.context,
            exports.result_text(entry.title, entry.parts, load_game(self.context.game_id)),
        )

    def _more_log(self, _: str) -> None:
        self._log_length += 4 * LOG_PAGE

    def view(self) -> Node:
        campaign, view_state = self.context.campaign, self.view_state
        turn = next((step for step in campaign.done[-1:] if step.turns > 0), None)
        return tag(
            "div.party",
            tag("h1.unseen", f"{campaign.name}: party and foes"),
            tag(
                "div.stack",
                tag("div.stack", log.report_view(turn.entry) if turn else None, id="report"),
                tag(
                    "div.stack",
                    unread_notice(self.context.store.save_file, campaign),
                    id="notices",
                ),
                [party.side_view(campaign, side, view_state) for side in SIDES],
                id="members",
            ),
            tag(
                "div.stack",
                log.log_view(campaign, view_state, self._log_length),
                self.backup_view(campaign),
            ),
        )

    def bar(self) -> Bar:
        return party.bar(self.context.campaign)
