"""The switcher: every campaign and every game."""

from dataclasses import replace
from typing import Any

from app.campaigns.model import Campaign, SaveFile, free_name
from app.formats.html import Html, Node, aria, tag
from app.forms.fields import Values, by_name
from app.forms.kinds import one_of, words
from app.forms.reading import read_fields
from app.games import GAMES
from app.screens.backup import BackupScreen
from app.screens.front import games_list
from app.session.context import Context
from app.views import fields
from app.views.actions import Do, Handlers
from app.views.fields import BoundField, Form
from app.views.parts import button, opener
from app.views.shell import party_link
from app.views.unread import unread_notice
from rules.text import Refusal, counted
from rules.units import Units

NEW_NAME = words("name", "Name")
GAME = one_of(
    "game",
    "Game",
    {game_id: game.name for game_id, game in GAMES.items()},
    control="menu",
    wide=True,
)
RENAME = words("rename", "New name")
_FIELDS = by_name((NEW_NAME, GAME, RENAME))
_NEW = "new"


class CampaignsScreen(BackupScreen):
    title = "Campaigns"
    route = "/campaigns"
    in_game = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._texts = {GAME.name: context.game_id}
        self._managing = ""

    def _form(self) -> Form:
        return Form(
            self.view_state, *read_fields(tuple(_FIELDS.values()), self._texts, Values(Units(), {}))
        )

    def find(self, name: str) -> BoundField | None:
        return self._form().found(_FIELDS.get(name)) or super().find(name)

    def edit(self, name: str, text: str) -> None:
        if name in _FIELDS:
            self._texts[name] = text
        else:
            super().edit(name, text)

    def actions(self) -> Handlers:
        return {
            **super().actions(),
            Do.CREATE: self._create,
            Do.SWITCH: lambda campaign_id: self._open(self._stored(campaign_id)),
            Do.MANAGE: self._manage,
            Do.COMMIT: self._rename,
            Do.DELETE: self._delete,
            Do.RESTORE: self._restore,
            Do.DESTROY: self._destroy,
        }

    def _stored(self, campaign_id: str) -> Campaign:
        if not (campaign := self.context.store.save_file.find(campaign_id)):
            raise Refusal("That campaign is no longer here.")
        return campaign

    def _open(self, campaign: Campaign) -> None:
        self.context.use(campaign)
        self.context.browser.go(party_link(campaign))

    def _create(self, _: str) -> None:
        context, form = self.context, self._form()
        game_id, name = form.value(GAME), form.value(NEW_NAME)
        context.change_save_file(
            lambda save_file: save_file.upsert(context.blank_campaign(game_id, name))
        )
        self._open(context.store.save_file.campaigns[-1])

    def _manage(self, campaign_id: str) -> None:
        self._managing = "" if self._managing == campaign_id else campaign_id
        self._texts[RENAME.name] = self._stored(campaign_id).name

    def _put(self, campaign_id: str, **changed: Any) -> Campaign:
        """Change a campaign's own details. No two that are in use share a name."""

        def put(save_file: SaveFile) -> SaveFile:
            campaign = replace(self._stored(campaign_id), **changed)
            others = [
                each.name
                for each in save_file.campaigns
                if each.id != campaign_id and not each.deleted
            ]
            return save_file.upsert(replace(campaign, name=free_name(campaign.name, others)))

        self.context.change_save_file(put)
        self._managing = ""
        return self._stored(campaign_id)

    def _rename(self, campaign_id: str) -> None:
        if not (name := self._form().value(RENAME)):
            raise Refusal("Type a name for the campaign.")
        self.context.toast = f"Renamed to {self._put(campaign_id, name=name).name}."

    def _delete(self, campaign_id: str) -> None:
        self.context.toast = (
            f"Deleted {self._put(campaign_id, deleted=True).name}. Restore brings it back."
        )
        self.context.browser.reveal(f"deleted-{campaign_id}")

    def _restore(self, campaign_id: str) -> None:
        self.context.toast = f"Restored {self._put(campaign_id, deleted=False).name}."

    def _destroy(self, campaign_id: str) -> None:
        def destroy(save_file: SaveFile) -> SaveFile:
            left = tuple(
                each
                for each in save_file.campaigns
                if not (each.id == campaign_id and each.deleted)
            )
            return replace(save_file, campaigns=left)

        name = self._stored(campaign_id).name
        self.context.change_save_file(destroy)
        self.context.toast = f"{name} is gone for good."

    def _card(self, campaign: Campaign, form: Form) -> Html:
        about = f"{GAMES[campaign.game].name} · {counted(len(campaign.members), 'member')}"
        managing = self._managing == campaign.id
        return tag(
            "li",
            button(
                [tag("b", campaign.name), " ", tag("small", about)], Do.SWITCH, campaign.id, "card"
            ),
            button(
                "Change",
                Do.MANAGE,
                campaign.id,
                "quiet",
                aria_label=f"Change {campaign.name}",
                aria_expanded=aria(managing),
            ),
            managing
            and tag(
                "div.stack",
                fields.field_view(form, RENAME),
                tag(
                    "div.buttons",
                    button("Rename", Do.COMMIT, campaign.id),
                    button("Export it", Do.EXPORT, campaign.id),
                    button("Delete", Do.DELETE, campaign.id),
                ),
            ),
            data_game=campaign.game,
            id=f"campaign-{campaign.id}",
        )

    def _deleted(self, campaign: Campaign) -> Html:
        fold = f"destroy-{campaign.id}"
        sure = self.folds.get(fold, False)
        return tag(
            "div.deleted",
            tag(
                "p",
                tag("b", campaign.name),
                " ",
                tag("span.help", f"deleted, {counted(len(campaign.members), 'member')}"),
            ),
            button("Restore", Do.RESTORE, campaign.id, aria_label=f"Restore {campaign.name}"),
            opener("More", fold, is_open=sure, aria_label=f"More: {campaign.name}"),
            sure and button("Delete for good, with no way back", Do.DESTROY, campaign.id),
            id=f"deleted-{campaign.id}",
        )

    def view(self) -> Node:
        context, form = self.context, self._form()
        campaigns, adding = context.campaigns(), self.folds.get(_NEW, False)
        new = tag(
            "div.panel",
            fields.fields_view(form, [NEW_NAME, GAME]),
            button("Create", Do.CREATE, style="primary"),
        )
        return tag(
            "div.narrow.stack",
            tag(
                "div.heading",
                tag("h1", self.title),
                opener("New campaign", _NEW, is_open=adding),
                tag("a.quiet", "Settings", href="#/settings"),
            ),
            tag("div.stack", unread_notice(self.context.store.save_file, None), id="notices"),
            tag("div.stack", adding and new, id="new-campaign"),
            tag("ul.cards", [self._card(each, form) for each in campaigns], id="campaigns"),
            tag(
                "div.stack",
                [self._deleted(each) for each in context.store.save_file.campaigns if each.deleted],
                id="deleted",
            ),
            tag(
                "div.stack",
                not campaigns
                and tag("p.help", "None yet. The first Apply or saved member makes one."),
                tag("h2", "Games"),
                games_list(),
                id="games",
            ),
            self.backup_view(),
        )
