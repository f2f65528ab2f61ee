"""Every campaign, every game, and backing up."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from app.campaigns.model import Campaign, SaveFile
from app.dialogs.open_link_view import file_button, open_link_button
from app.formats.html import Html, aria, tag
from app.forms.kinds import one_of, words
from app.games import GAMES
from app.screens.front_view import games_list
from app.views.actions import Do
from app.views.fields import Form, field_view, fields_view
from app.views.parts import button, opener
from app.views.unread import unread_notice
from rules.text import counted

NEW_NAME = words("name", "Name")
GAME = one_of(
    "game",
    "Game",
    {game_id: game.name for game_id, game in GAMES.items()},
    control="menu",
    wide=True,
)
RENAME = words("rename", "New name")
_NEW = "new"


class CampaignsAction(StrEnum):
    CREATE = "campaign_create"
    SWITCH = "campaign_switch"
    MANAGE = "campaign_manage"
    RENAME = "campaign_rename"
    DELETE = "campaign_delete"
    RESTORE = "campaign_restore"
    DESTROY = "campaign_destroy"


def _card(campaign: Campaign, form: Form, *, is_managed: bool) -> Html:
    hazards = [counted(len(campaign.hazards), "hazard")] if campaign.hazards else []
    about = [GAMES[campaign.game].name, counted(len(campaign.members), "member"), *hazards]
    words = [tag("b", campaign.name), " ", tag("small", " · ".join(about))]
    buttons = [
        button("Rename", CampaignsAction.RENAME, campaign.id),
        button("Export it", Do.EXPORT, campaign.id),
        button("Delete", CampaignsAction.DELETE, campaign.id),
    ]
    return tag(
        "li",
        button(words, CampaignsAction.SWITCH, campaign.id, "card"),
        button(
            "Change",
            CampaignsAction.MANAGE,
            campaign.id,
            "quiet",
            aria_label=f"Change {campaign.name}",
            aria_expanded=aria(is_managed),
        ),
        is_managed and tag("div.stack", field_view(form, RENAME), tag("div.buttons", buttons)),
        data_game=campaign.game,
        id=f"campaign-{campaign.id}",
    )


def _deleted(campaign: Campaign, form: Form) -> Html:
    fold = f"destroy-{campaign.id}"
    is_open = form.view_state.folds.get(fold, False)
    about = f"deleted, {counted(len(campaign.members), 'member')}"
    return tag(
        "div.deleted",
        tag("p", tag("b", campaign.name), " ", tag("span.help", about)),
        button(
            "Restore", CampaignsAction.RESTORE, campaign.id, aria_label=f"Restore {campaign.name}"
        ),
        opener("More", fold, is_open=is_open, aria_label=f"More: {campaign.name}"),
        is_open
        and button("Delete for good, with no way back", CampaignsAction.DESTROY, campaign.id),
        id=f"deleted-{campaign.id}",
    )


def _backup(set_aside: Iterable[str]) -> Html:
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


def campaigns_view(
    save_file: SaveFile,
    campaigns: Sequence[Campaign],
    form: Form,
    *,
    managed: str,
    set_aside: Iterable[str],
) -> Html:
    """`managed` is the id of the campaign whose card is open."""
    is_adding = form.view_state.folds.get(_NEW, False)
    new = is_adding and tag(
        "div.panel",
        fields_view(form, [NEW_NAME, GAME]),
        button("Create", CampaignsAction.CREATE, style="primary"),
    )
    cards = [_card(each, form, is_managed=each.id == managed) for each in campaigns]
    deleted = [_deleted(each, form) for each in save_file.campaigns if each.deleted]
    none = not campaigns and tag(
        "p.help", "None yet. The first Apply, member, hazard or setting makes one."
    )
    return tag(
        "div.narrow.stack",
        tag(
            "div.heading",
            tag("h1", "Campaigns"),
            opener("New campaign", _NEW, is_open=is_adding),
            tag("a.quiet", "Settings", href="#/settings"),
        ),
        tag("div.stack", unread_notice(save_file, None), id="notices"),
        tag("div.stack", new, id="new-campaign"),
        tag("ul.cards", cards, id="campaigns"),
        tag("div.stack", deleted, none, id="deleted"),
        _backup(set_aside),
        tag("div.stack", tag("h2", "Games"), games_list(), id="games"),
    )
