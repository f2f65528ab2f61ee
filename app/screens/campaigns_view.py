"""Draws the Campaigns screen: every campaign, the backup buttons, and the list of games."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from app.campaigns.model import Campaign
from app.formats.html import Html, aria, tag
from app.forms.kinds import words
from app.games import GAMES
from app.screens.front import games_list
from app.views.actions import Do
from app.views.fields import field_view, fields_view
from app.views.unread import unread_notice
from app.views.widgets import button, file_button, fold_button, open_link_button
from rules.text import counted

if TYPE_CHECKING:
    from app.screens.campaigns import CampaignsScreen

NEW_NAME = words("name", "Name")
RENAME = words("rename", "New name")
_NEW = "new"


def _campaign_row(screen: "CampaignsScreen", campaign: Campaign) -> Html:
    """Draw a campaign's row, with Rename, Delete and the rest if Change has opened it."""
    is_managed = screen.managed == campaign.id
    hazards = [counted(len(campaign.hazards), "hazard")] if campaign.hazards else []
    about = [GAMES[campaign.game].name, counted(len(campaign.members), "member"), *hazards]
    words = [tag("b", campaign.name), " ", tag("small", " · ".join(about))]
    buttons = [
        button("Rename", screen.rename, campaign.id),
        button("To my other device", screen.to_other_device, campaign.id),
        button("Export it", Do.EXPORT, campaign.id),
        button("Delete", screen.delete, campaign.id),
    ]
    return tag(
        "li",
        button(words, screen.switch, campaign.id, "card"),
        button(
            "Change",
            screen.manage,
            campaign.id,
            "quiet",
            aria_label=f"Change {campaign.name}",
            aria_expanded=aria(is_managed),
        ),
        is_managed
        and tag("div.stack", field_view(screen.form, RENAME), tag("div.buttons", buttons)),
        data_game=campaign.game,
        id=f"campaign-{campaign.id}",
    )


def _deleted_row(screen: "CampaignsScreen", campaign: Campaign) -> Html:
    """Draw a deleted campaign's row, with buttons to restore it or erase it for good."""
    fold = f"destroy-{campaign.id}"
    is_open = screen.folds.get(fold, False)
    about = f"deleted, {counted(len(campaign.members), 'member')}"
    return tag(
        "div.deleted",
        tag("p", tag("b", campaign.name), " ", tag("span.help", about)),
        button("Restore", screen.restore, campaign.id, aria_label=f"Restore {campaign.name}"),
        fold_button("More", fold, is_open=is_open, aria_label=f"More: {campaign.name}"),
        is_open and button("Delete for good, with no way back", screen.destroy, campaign.id),
        id=f"deleted-{campaign.id}",
    )


def _backup_section(set_aside: Iterable[str]) -> Html:
    """Draw the export and import buttons, and a download for each text that was set aside.

    `set_aside` has the storage keys of those texts.
    """
    return tag(
        "section.panel",
        tag("h2", "Back up or move"),
        tag("p.help", "Campaigns are saved in this browser only. An import deletes nothing."),
        tag(
            "div.buttons",
            button("Export", Do.EXPORT),
            file_button("Import a file"),
            open_link_button(style=""),
            [button("Download the data set aside", Do.SHOW_KEPT, key) for key in set_aside],
        ),
        id="backup",
    )


def campaigns_view(screen: "CampaignsScreen") -> Html:
    """Draw the Campaigns screen: the games, each campaign, the deleted ones, and backup."""
    form, store, campaigns = screen.form, screen.context.store, screen.context.campaigns()
    save_file, site = store.save_file, screen.context.site
    is_adding = form.view_state.folds.get(_NEW, False)
    new_form = is_adding and tag(
        "div.panel",
        fields_view(form, [NEW_NAME, screen.game_field]),
        button("Create", screen.create, style="primary"),
    )
    cards = [_campaign_row(screen, each) for each in campaigns]
    deleted = [_deleted_row(screen, each) for each in save_file.campaigns if each.deleted]
    empty_hint = not campaigns and tag(
        "p.help", "None yet. The first Apply, member, hazard or setting makes one."
    )
    return tag(
        "div.narrow.stack",
        tag("nav", not site.only_game and games_list(site), aria_label="Games", id="games"),
        tag(
            "div.heading",
            tag("h1", "Campaigns"),
            fold_button("New campaign", _NEW, is_open=is_adding),
            tag("a.quiet", "Settings", href="#/settings"),
        ),
        tag("div.stack", unread_notice(save_file, None), id="notices"),
        tag("div.stack", new_form, id="new-campaign"),
        tag("ul.cards", cards, id="campaigns"),
        tag("div.stack", deleted, empty_hint, id="deleted"),
        _backup_section(store.set_aside_texts()),
    )
