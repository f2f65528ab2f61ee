"""The switcher: every campaign and every game."""

from dataclasses import replace
from typing import Any

from app.campaigns.model import Campaign, SaveFile, free_name
from app.formats.html import Node
from app.screens.campaigns_view import GAME, NEW_NAME, RENAME, campaigns_view
from app.screens.takes_files import TakesFiles
from app.ui.context import Context
from app.views.shell import party_link
from rules.text import Refusal


class CampaignsScreen(TakesFiles):
    title = "Campaigns"
    route = "/campaigns"
    in_game = False
    fields = (NEW_NAME, GAME, RENAME)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.typed[GAME.name] = context.game_id
        self.managed = ""

    def _find_campaign(self, campaign_id: str) -> Campaign:
        if not (campaign := self.context.store.save_file.find(campaign_id)):
            raise Refusal("That campaign is no longer here.")
        return campaign

    def switch(self, campaign_id: str) -> None:
        campaign = self._find_campaign(campaign_id)
        self.context.use(campaign)
        self.context.browser.go(party_link(campaign.game))

    def to_other_device(self, campaign_id: str) -> None:
        from app.dialogs.hand_out import hand_out

        self.context.use(self._find_campaign(campaign_id))
        self.context.dialog = hand_out(self.context, "campaign")

    def create(self, _: str) -> None:
        context = self.context
        form = self.form
        game_id = form.value(GAME)
        name = form.value(NEW_NAME)
        context.change_save_file(
            lambda save_file: save_file.upsert(context.blank_campaign(game_id, name))
        )
        self.switch(context.store.save_file.campaigns[-1].id)

    def manage(self, campaign_id: str) -> None:
        self.managed = "" if self.managed == campaign_id else campaign_id
        self.typed[RENAME.name] = self._find_campaign(campaign_id).name

    def _update_campaign(self, campaign_id: str, **changed: Any) -> Campaign:
        """Change a campaign's own details. No two that are in use share a name."""

        def put(save_file: SaveFile) -> SaveFile:
            campaign = replace(self._find_campaign(campaign_id), **changed)
            others = [
                each.name
                for each in save_file.campaigns
                if each.id != campaign_id and not each.deleted
            ]
            return save_file.upsert(replace(campaign, name=free_name(campaign.name, others)))

        self.context.change_save_file(put)
        self.managed = ""
        return self._find_campaign(campaign_id)

    def rename(self, campaign_id: str) -> None:
        if not (name := self.form.value(RENAME)):
            raise Refusal("Type a name for the campaign.")
        self.context.toast = f"Renamed to {self._update_campaign(campaign_id, name=name).name}."

    def delete(self, campaign_id: str) -> None:
        deleted = self._update_campaign(campaign_id, deleted=True)
        self.context.toast = f"Deleted {deleted.name}. Restore brings it back."
        self.context.browser.reveal(f"deleted-{campaign_id}")

    def restore(self, campaign_id: str) -> None:
        self.context.toast = f"Restored {self._update_campaign(campaign_id, deleted=False).name}."

    def destroy(self, campaign_id: str) -> None:
        def destroy(save_file: SaveFile) -> SaveFile:
            if not self._find_campaign(campaign_id).deleted:
                raise Refusal("Another tab has just restored it.")
            remaining = tuple(each for each in save_file.campaigns if each.id != campaign_id)
            return replace(
                save_file, campaigns=remaining, retired=f"{save_file.retired} {campaign_id}".strip()
            )

        name = self._find_campaign(campaign_id).name
        self.context.change_save_file(destroy)
        self.context.toast = f"{name} is gone for good."

    def view(self) -> Node:
        return campaigns_view(self)
