"""The switcher: every campaign and every game."""

from dataclasses import replace
from typing import Any

from app.campaigns.model import Campaign, SaveFile, free_name
from app.formats.html import Node
from app.forms.fields import Values, by_name
from app.forms.reading import read_fields
from app.panels.context import Context
from app.screens.campaigns_view import GAME, NEW_NAME, RENAME, CampaignsAction, campaigns_view
from app.screens.takes_files import TakesFiles
from app.views.actions import Handlers
from app.views.fields import BoundField, Form
from app.views.shell import party_link
from rules.text import Refusal
from rules.units import Units

_FIELDS = by_name((NEW_NAME, GAME, RENAME))


class CampaignsScreen(TakesFiles):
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
        return self._form().found(_FIELDS.get(name))

    def edit(self, name: str, text: str) -> None:
        self._texts[name] = text

    def actions(self) -> Handlers:
        return {
            **super().actions(),
            CampaignsAction.CREATE: self._create,
            CampaignsAction.SWITCH: lambda campaign_id: self._open(self._stored(campaign_id)),
            CampaignsAction.MANAGE: self._manage,
            CampaignsAction.RENAME: self._rename,
            CampaignsAction.DELETE: self._delete,
            CampaignsAction.RESTORE: self._restore,
            CampaignsAction.DESTROY: self._destroy,
        }

    def _stored(self, campaign_id: str) -> Campaign:
        if not (campaign := self.context.store.save_file.find(campaign_id)):
            raise Refusal("That campaign is no longer here.")
        return campaign

    def _open(self, campaign: Campaign) -> None:
        self.context.use(campaign)
        self.context.browser.go(party_link(campaign.game))

    def _create(self, _: str) -> None:
        context = self.context
        form = self._form()
        game_id = form.value(GAME)
        name = form.value(NEW_NAME)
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
            if not self._stored(campaign_id).deleted:
                raise Refusal("Another tab has just restored it.")
            left = tuple(each for each in save_file.campaigns if each.id != campaign_id)
            return replace(
                save_file, campaigns=left, retired=f"{save_file.retired} {campaign_id}".strip()
            )

        name = self._stored(campaign_id).name
        self.context.change_save_file(destroy)
        self.context.toast = f"{name} is gone for good."

    def view(self) -> Node:
        store = self.context.store
        return campaigns_view(
            store.save_file,
            self.context.campaigns(),
            self._form(),
            managed=self._managing,
            set_aside=store.set_aside_texts(),
        )
