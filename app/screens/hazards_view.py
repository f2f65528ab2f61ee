"""Draws the Hazards screen: saved hazards grouped by place, and the game's ready-made ones."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from app.campaigns import hazards
from app.campaigns.model import Hazard
from app.events.hazards import all_ready_made, answer_for
from app.formats.html import Html, Node, tag
from app.formats.links import write_link
from app.forms.kinds import NOTE
from app.games import load_game
from app.views.actions import Action, Do
from app.views.sentence import sentence
from app.views.widgets import button, fold_button, open_link_button, print_button
from rules.text import Refusal

if TYPE_CHECKING:
    from app.screens.hazards import HazardsScreen

READY_MADE = "ready-made"


def row_id(hazard: Hazard) -> str:
    """Return the HTML id of this hazard's row."""
    return f"row-of-{hazard.id}"


def _quiet_button(label: str, action: Action, value: str, subject: str) -> Html:
    """Draw a low-key button, which screen readers name by its label and then `subject`."""
    return button(label, action, value, "quiet", aria_label=f"{label} {subject}")


def _hazard_row(screen: "HazardsScreen", hazard: Hazard, buttons: Node) -> Html:
    """Draw a hazard's title, description, notes and `buttons`.

    If the hazard cannot be worked out, the row gives the reason and offers only Remove.
    """
    campaign = screen.context.campaign
    try:
        says = sentence(answer_for(hazard, campaign))
    except Refusal as refusal:
        remove = _quiet_button("Remove", screen.remove, hazard.id, hazard.title)
        return tag("li", tag("div", tag("b", hazard.title), tag("p.help", str(refusal))), remove)
    link = write_link(f"/{campaign.game}/{hazard.event}", {"hazard": hazard.id})
    note = hazard.texts.get(NOTE.name, "")
    secret = hazards.secret_of(hazard)
    words = tag(
        "div",
        tag("a", hazard.title, href=link),
        tag("p.help", hazards.is_hidden(hazard) and [tag("b", "Hidden."), " "], says),
        note and tag("p", note),
        secret and tag("p.secret", f"Secret: {secret}"),
    )
    return tag("li", words, buttons, id=row_id(hazard))


def _place_section(screen: "HazardsScreen", place: str, in_place: Sequence[Hazard]) -> Html:
    """Draw a place's heading and buttons, and a row for each hazard in it."""
    name = place or hazards.NO_PLACE
    rows = [
        _hazard_row(
            screen,
            hazard,
            _quiet_button("Edit", screen.edit_hazard, hazard.id, hazard.title),
        )
        for hazard in in_place
    ]
    buttons = [
        _quiet_button("Hand out", Do.HAND_OUT, f"place {place}", name),
        _quiet_button("Share", screen.share_place, place, name),
        _quiet_button("Rename", screen.rename_place, place, name),
        button("+ New", screen.new, place, "quiet", aria_label=f"New hazard in {name}"),
    ]
    heading = tag("div.heading", tag("h2", name), tag("div.links", buttons))
    left_out = hazards.hidden_note(in_place)
    note = left_out and tag("p.help.left-out", f"Hand out and Share: {left_out}")
    return tag("section.place", heading, tag("ul.hazard-list", rows), note)


def _ready_made_section(screen: "HazardsScreen", ready_made: Sequence[Hazard]) -> Html:
    """Draw the list of the game's ready-made hazards, each with Share and Save."""
    rows = [
        _hazard_row(
            screen,
            hazard,
            [
                _quiet_button("Share", screen.share, hazard.id, hazard.title),
                _quiet_button("Save", screen.save_ready_made, hazard.id, hazard.title),
            ],
        )
        for hazard in ready_made
    ]
    return tag("section.place", tag("h2.unseen", "Ready-made"), tag("ul.hazard-list", rows))


def _how_to_start(screen: "HazardsScreen") -> Html:
    """Draw the advice that is shown while the campaign has no hazards."""
    has_weapons = any(event.weapon_damage for event in load_game(screen.context.game_id).events)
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
        tag("div.buttons", button("New hazard", screen.new, style="primary")),
    )


def hazards_view(screen: "HazardsScreen") -> Html:
    """Draw the Hazards screen: the saved hazards by place, and the game's ready-made ones."""
    campaign, shows_ready_made = screen.context.campaign, screen.folds.get(READY_MADE, False)
    places = [
        _place_section(screen, place, each)
        for place, each in hazards.by_place(campaign.hazards).items()
    ]
    ready = all_ready_made(campaign)
    listed = (*campaign.hazards, *(ready if shows_ready_made else ()))
    has_secrets = any(hazards.secret_of(each) or hazards.is_hidden(each) for each in listed)
    return tag(
        "div.stack.hazards-tab",
        tag("h1.unseen", f"{campaign.name}: hazards"),
        has_secrets
        and tag("p.printed", "The GM's sheet. It has secrets: do not show the players."),
        tag("div.places-list", places or _how_to_start(screen), id="places"),
        tag(
            "div.links",
            button("+ New place", screen.new_place, style="quiet", aria_label="New place"),
            bool(ready) and fold_button("Ready-made", READY_MADE, is_open=shows_ready_made),
            open_link_button(),
            bool(places) and print_button(),
            id="hazards-more",
        ),
        shows_ready_made and _ready_made_section(screen, ready),
    )
