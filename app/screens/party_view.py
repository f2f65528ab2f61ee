"""The Party screen: the roster with no ticks, and the log."""

from collections import Counter
from enum import StrEnum, auto

from app.campaigns import members
from app.campaigns.model import Campaign, SaveFile
from app.formats.html import Html, Node, aria, tag
from app.formats.links import editor_link
from app.forms.fields import Preset, with_texts
from app.forms.kinds import AMOUNT, SIDE, SIDES, Side
from app.games import load_game
from app.games.outcomes import Severity
from app.screens.roster import row_view
from app.screens.roster.forms import PARTY, Roster
from app.screens.roster.row_view import RosterAction
from app.views import fields, log
from app.views.actions import Do
from app.views.parts import button
from app.views.shell import Bar
from app.views.unread import unread_notice
from rules.text import counted


class PartyAction(StrEnum):
    HEAL_ALL = auto()
    REST = auto()
    CLEAR_FOES = auto()


def party_view(roster: Roster, save_file: SaveFile, log_length: int) -> Html:
    campaign = roster.campaign
    return tag(
        "div.two-sides.party",
        tag("h1.unseen", f"{campaign.name}: party and foes"),
        tag("div.stack", unread_notice(save_file, campaign), id="notices"),
        tag("div.roster", [_side(roster, side) for side in SIDES], id="members"),
        log.log_view(campaign, roster.view_state, log_length),
    )


def _adders(campaign: Campaign, side: Side) -> list[Html]:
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


def _side(roster: Roster, side: Side) -> Html:
    campaign, healing = roster.campaign, roster.open_row == PARTY and side == "party"
    own = [row_view.member_row(roster, each) for each in campaign.members if each.side == side]
    add, *others = _adders(campaign, side)
    for_all: Node = button(
        "Clear", PartyAction.CLEAR_FOES, style="quiet", aria_label="Clear the foes"
    )
    if side == "party":
        for_all = [
            button("Heal all", PartyAction.HEAL_ALL, style="quiet", aria_expanded=aria(healing)),
            button("Rest all", PartyAction.REST, style="quiet"),
        ]
        if own:
            others.append(button("Hand out", Do.HAND_OUT, "party", "quiet"))
    hint = "Nobody is here yet. Add someone, or tap Apply on any result."
    return tag(
        "section.side",
        tag("div.heading", tag("h2", SIDES[side]), bool(own) and for_all, add),
        tag("div.stack", healing and _heal_all(roster), id=f"heal-{side}"),
        tag("ul.rows", own, id=f"rows-{side}"),
        not campaign.members and side == "party" and tag("p.help", hint),
        tag("div.links", others),
        id=f"side-{side}",
    )


def _heal_all(roster: Roster) -> Html:
    return tag(
        "div.by-amount.for-all",
        tag("p", "Heal everyone by"),
        row_view.amount_box(roster, PARTY),
        button("Heal", RosterAction.HEAL, PARTY, "primary"),
        fields.note(roster.amount(PARTY), AMOUNT),
    )


def bar(campaign: Campaign) -> Bar:
    conditions = [members.condition_of(campaign, each) for each in members.readable(campaign)]
    counts = Counter(
        each.ailment or ("dead" if each.verdict.severity == Severity.DEAD else "")
        for each in conditions
    )
    sides = Counter(member.side for member in campaign.members)
    headline = f"{sides['party']:,} in the party"
    if sides["foes"]:
        headline += f", {counted(sides['foes'], 'foe')}"
    said = [f"Turn {campaign.turn}"] if campaign.turn else []
    said += [f"{count} {word}" for word, count in counts.items() if word]
    has_turns = load_game(campaign.game).has_turns and bool(campaign.members)
    return Bar(headline, ", ".join(said), has_turns and row_view.next_turn_button("primary"))
