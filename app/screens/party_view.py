"""Draws the Party screen: the members, without the checkboxes of an event, and the log."""

from collections import Counter
from typing import TYPE_CHECKING

from app.campaigns import members
from app.campaigns.model import Campaign
from app.formats.html import Html, Node, aria, tag
from app.formats.links import editor_link
from app.forms.fields import Preset, with_texts
from app.forms.kinds import AMOUNT, SIDE, SIDES, Side
from app.games import load_game
from app.games.outcomes import Severity
from app.screens.log_view import log_view
from app.screens.roster import row_view
from app.screens.roster.forms import PARTY, Roster, next_turn_button
from app.views import fields
from app.views.actions import Do
from app.views.shell import Bar
from app.views.unread import unread_notice
from app.views.widgets import button, print_button
from rules.text import counted

if TYPE_CHECKING:
    from app.screens.party import PartyScreen


def party_view(screen: "PartyScreen") -> Html:
    """Draw the Party screen: a row for each member, what can be done to all, and the log."""
    campaign, save_file = screen.context.campaign, screen.context.store.save_file
    has_foes = any(member.side == "foes" for member in campaign.members)
    return tag(
        "div.two-sides.party",
        tag("h1.unseen", f"{campaign.name}: party and foes"),
        tag("p.printed", has_foes and "The GM's sheet. It has the foes: do not show the players."),
        tag("div.stack", unread_notice(save_file, campaign), id="notices"),
        tag("div.roster", [_side_section(screen, side) for side in SIDES], id="members"),
        log_view(screen),
        classes="with-panel" * screen.has_panel,
    )


def _add_links(campaign: Campaign, side: Side) -> list[Html]:
    """Draw a link to the member editor for each kind of member that this side can add."""
    game = load_game(campaign.game)
    usual = (next(iter(game.sheets.values())), Preset("Add", {}))
    own_side = {SIDE.name: "" if side == SIDE.default else side}
    return [
        tag(
            "a.quiet",
            f"+ {preset.label}",
            href=editor_link(
                campaign.game,
                sheet.type,
                with_texts(preset.values, {**own_side, **sheet.on_taking_side(side)}),
            ),
            aria_label=f"+ {preset.label}: {SIDES[side].lower()}",
        )
        for sheet, preset in (usual, *game.additions)
    ]


def _side_section(screen: "PartyScreen", side: Side) -> Html:
    """Draw the party or the foes: a heading, a row for each member, and the side's buttons."""
    roster = screen.roster
    campaign, healing = roster.campaign, roster.open_row == PARTY and side == "party"
    rows = [row_view.member_row(roster, each) for each in campaign.members if each.side == side]
    add, *others = _add_links(campaign, side)
    for_all: Node = button("Clear", screen.clear_foes, style="quiet", aria_label="Clear the foes")
    if side == "party":
        for_all = [
            button("Heal all", screen.heal_all, style="quiet", aria_expanded=aria(healing)),
            button("Rest all", screen.rest, style="quiet"),
        ]
        others += [button("Hand out", Do.HAND_OUT, "party", "quiet")] if len(rows) > 1 else []
        others += [print_button()] if rows else []
    hint = "Nobody is here yet. Add someone, or tap Apply on any result."
    return tag(
        "section.side",
        tag("div.heading", tag("h2", SIDES[side]), bool(rows) and for_all, add),
        tag("div.stack", healing and _heal_all_form(roster), id=f"heal-{side}"),
        tag("ul.rows", rows, id=f"rows-{side}"),
        not campaign.members and side == "party" and tag("p.help", hint),
        side == "party" and len(rows) == 1 and _hand_out_choices(campaign),
        tag("div.links", others),
        id=f"side-{side}",
    )


def _hand_out_choices(campaign: Campaign) -> Html:
    """Draw two Hand out buttons for a party of one: for the member, and for the party.

    A party of one is usually a player's, and then the GM wants only the member. The campaign must
    have a party member.
    """
    member = next(each for each in campaign.members if each.side == "party")
    offers = (
        (member.name, f"member {member.id}", "For your GM, to add to their party."),
        ("the party", "party", "For a player, to join this campaign."),
    )
    lines = [
        tag("div", button(f"Hand out {name}", Do.HAND_OUT, what, "quiet"), tag("p.help", purpose))
        for name, what, purpose in offers
    ]
    return tag("div.hand-outs", lines)


def _heal_all_form(roster: Roster) -> Html:
    """Draw the amount box and the button that heal the whole party."""
    return tag(
        "div.by-amount.for-all",
        tag("p", "Heal everyone by"),
        row_view.amount_box(roster, PARTY),
        button("Heal", roster.screen.heal, PARTY, "primary"),
        fields.note(roster.amount(PARTY), AMOUNT),
    )


def bar(roster: Roster) -> Bar:
    """Return the Party screen's bottom bar: head counts, the turn, ailments, and Next turn."""
    campaign = roster.campaign
    conditions = [
        members.condition_of(campaign, each) for each in members.readable_members(campaign)
    ]
    counts = Counter(
        each.ailment or ("dead" if each.verdict.severity == Severity.DEAD else "")
        for each in conditions
    )
    sides = Counter(member.side for member in campaign.members)
    headline = f"{sides['party']:,} in the party"
    if sides["foes"]:
        headline += f", {counted(sides['foes'], 'foe')}"
    phrases = [f"Turn {campaign.turn}"] if campaign.turn else []
    phrases += [f"{count} {word}" for word, count in counts.items() if word]
    has_turns = load_game(campaign.game).has_turns and bool(campaign.members)
    return Bar(headline, ", ".join(phrases), has_turns and next_turn_button(roster, "primary"))
