"""The screen for creating, switching, renaming and deleting campaigns."""

from dataclasses import replace
from typing import Any

from app.campaigns.model import Campaign, SaveFile, free_name
from app.formats.html import Node
from app.forms.fields import Fields
from app.forms.kinds import one_of
from app.games import GAMES
from app.screens.campaigns_view import NEW_NAME, RENAME, campaigns_view
from app.screens.takes_files import ImportingScreen
from app.ui.context import Context
from app.views.shell import party_link
from rules.text import Refusal


class CampaignsScreen(ImportingScreen):
    title = "Campaigns"
    route = "/campaigns"
    in_game = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        names = {game_id: GAMES[game_id].name for game_id in context.site.games}
        self.game_field = one_of("game", "Game", names, control="menu", wide=True)
        self.typed[self.game_field.name] = context.game_id if context.game_id in names else ""
        self.managed = ""
        """The id of the campaign whose Change controls are open, or "" for none."""

    @property
    def fields(self) -> Fields:
        return NEW_NAME, self.game_field, RENAME

    def _find_campaign(self, campaign_id: str) -> Campaign:
        """Return the saved campaign with this id, or raise Refusal if it is gone."""
        if not (campaign := self.context.store.save_file.find(campaign_id)):
            raise Refusal("That campaign is no longer here.")
        return campaign

    def switch(self, campaign_id: str) -> None:
        """Make this the current campaign, and go to its Party screen."""
        campaign = self._find_campaign(campaign_id)
        self.context.use(campaign)
        self.context.browser.go(party_link(campaign.game))

    def to_other_device(self, campaign_id: str) -> None:
        """Switch to this campaign, and open the dialog that hands all of it to another device."""
        from app.dialogs.hand_out import hand_out

        self.context.use(self._find_campaign(campaign_id))
        self.context.dialog = hand_out(self.context, "campaign")

    def create(self, _: str) -> None:
        """Create a campaign with the name and game in the form, and switch to it."""
        context = self.context
        form = self.form
        game_id = form.value(self.game_field)
        name = form.value(NEW_NAME)
        context.change_save_file(
            lambda save_file: save_file.upsert(context.blank_campaign(game_id, name))
        )
        self.switch(context.store.save_file.campaigns[-1].id)

    def manage(self, campaign_id: str) -> None:
        """Show or hide the controls that rename, export and delete this campaign."""
        self.managed = "" if self.managed == campaign_id else campaign_id
        self.typed[RENAME.name] = self._find_campaign(campaign_id).name

    def _update_campaign(self, campaign_id: str, **changed: Any) -> Campaign:
        """Save new values for a campaign's attributes, such as its name, and return it.

        If another campaign in use has the same name, this one's name gets a number.
        """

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
        """Give the campaign the name that is typed in the form. Refuse a blank name."""
        if not (name := self.form.value(RENAME)):
            raise Refusal("Type a name for the campaign.")
        self.context.toast = f"Renamed to {self._update_campaign(campaign_id, name=name).name}."

    def delete(self, campaign_id: str) -> None:
        """Mark the campaign as deleted. It stays stored, so it can be restored."""
        deleted = self._update_campaign(campaign_id, deleted=True)
        self.context.toast = f"Deleted {deleted.name}. Restore brings it back."
        self.context.browser.reveal(f"deleted-{campaign_id}")

    def restore(self, campaign_id: str) -> None:
        """Bring back a campaign that is marked as deleted."""
        self.context.toast = f"Restored {self._update_campaign(campaign_id, deleted=False).name}."

    def destroy(self, campaign_id: str) -> None:
        """Erase a deleted campaign for good, and retire its id so that it is never used again.

        It refuses if another tab has just restored the campaign.
        """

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
        """Draw the games, each campaign, the deleted campaigns, and the backup controls."""
        return campaigns_view(self)
