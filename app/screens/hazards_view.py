"""Hazards by place, and the game's ready-made ones."""

from collections.abc import Sequence
from enum import StrEnum

from app.campaigns import hazards
from app.campaigns.model import Campaign, Hazard
from app.dialogs.open_link_view import open_link_button
from app.events.hazards import all_ready_made, answer_for
from app.formats.html import Html, Node, tag
from app.formats.links import write_link
from app.forms.kinds import NOTE
from app.games import load_game
from app.views.parts import button, opener
from app.views.sentence import sentence
from rules.text import Refusal

READY_MADE = "ready-made"


class HazardsAction(StrEnum):
    NEW = "hazards_new"
    """Its value is the place."""
    NEW_PLACE = "hazards_new_place"
    EDIT = "hazards_edit"
    REMOVE = "hazards_remove"
    SAVE_READY_MADE = "hazards_save_ready_made"
    SHARE = "hazards_share"
    SHARE_PLACE = "hazards_share_place"
    HAND_OUT_PLACE = "hazards_hand_out_place"
    RENAME_PLACE = "hazards_rename_place"


def row_id(hazard: Hazard) -> str:
    return f"row-of-{hazard.id}"


def _action(label: str, action: HazardsAction, value: str, whose: str) -> Html:
    return button(label, action, value, "quiet", aria_label=f"{label} {whose}")


def _row(campaign: Campaign, hazard: Hazard, buttons: Node, *, shows_secrets: bool) -> Html:
    try:
        says = sentence(answer_for(hazard, campaign))
    except Refusal as refusal:
        remove = _action("Remove", HazardsAction.REMOVE, hazard.id, hazard.title)
        return tag("li", tag("div", tag("b", hazard.title), tag("p.help", str(refusal))), remove)
    link = write_link(f"/{campaign.game}/{hazard.event}", {"hazard": hazard.id})
    note = hazard.texts.get(NOTE.name, "")
    secret = shows_secrets and hazards.secret_of(hazard)
    words = tag(
        "div",
        tag("a", hazard.title, href=link),
        tag("p.help", says),
        note and tag("p", note),
        secret and tag("p.secret", f"Secret: {secret}"),
    )
    return tag("li", words, buttons, id=row_id(hazard))


def _place(campaign: Campaign, place: str, each: Sequence[Hazard], *, shows_secrets: bool) -> Html:
    name = place or hazards.NO_PLACE
    rows = [
        _row(
            campaign,
            hazard,
            _action("Edit", HazardsAction.EDIT, hazard.id, hazard.title),
            shows_secrets=shows_secrets,
        )
        for hazard in each
    ]
    buttons = [
        _action("Hand out", HazardsAction.HAND_OUT_PLACE, place, name),
        _action("Share", HazardsAction.SHARE_PLACE, place, name),
        _action("Rename", HazardsAction.RENAME_PLACE, place, name),
        button("+ New", HazardsAction.NEW, place, "quiet", aria_label=f"New hazard in {name}"),
    ]
    heading = tag("div.heading", tag("h2", name), tag("div.links", buttons))
    return tag("section.place", heading, tag("ul.hazard-list", rows))


def _ready_made(campaign: Campaign, each: Sequence[Hazard], *, shows_secrets: bool) -> Html:
    rows = [
        _row(
            campaign,
            hazard,
            [
                _action("Share", HazardsAction.SHARE, hazard.id, hazard.title),
                _action("Save", HazardsAction.SAVE_READY_MADE, hazard.id, hazard.title),
            ],
            shows_secrets=shows_secrets,
        )
        for hazard in each
    ]
    return tag("section.place", tag("h2.unseen", "Ready-made"), tag("ul.hazard-list", rows))


def _how_to_start(campaign: Campaign) -> Html:
    has_weapons = any(event.weapon_damage for event in load_game(campaign.game).events)
    what = "a pit, a cliff or a weapon" if has_weapons else "a pit or a cliff"
    return tag(
        "section.panel",
        tag("h2", "No hazards yet"),
        tag("p", f"Prepare {what} now, and fire it at the table with one tap."),
        tag(
            "p.help",
            "Hazards in one place, such as a dungeon, are handed out together. "
            "To bring some from another device, scan their code or open their link.",
        ),
        tag("div.buttons", button("New hazard", HazardsAction.NEW, style="primary")),
    )


def hazards_view(campaign: Campaign, *, shows_ready_made: bool, shows_secrets: bool) -> Html:
    places = [
        _place(campaign, place, each, shows_secrets=shows_secrets)
        for place, each in hazards.by_place(campaign.hazards).items()
    ]
    ready = all_ready_made(campaign)
    return tag(
        "div.stack.hazards-tab",
        tag("h1.unseen", "Hazards"),
        tag("div.places-list", places or _how_to_start(campaign), id="places"),
        tag(
            "div.links",
            button("+ New place", HazardsAction.NEW_PLACE, style="quiet", aria_label="New place"),
            bool(ready) and opener("Ready-made", READY_MADE, is_open=shows_ready_made),
            open_link_button(),
            id="hazards-more",
        ),
        shows_ready_made and _ready_made(campaign, ready, shows_secrets=shows_secrets),
    )
