"""A campaign's members, a row each."""

from collections import Counter

from app.campaigns import changes, members
from app.campaigns.model import Campaign, Member
from app.events.address import ID
from app.formats.html import Html, Node, tag
from app.formats.links import editor_link
from app.forms.fields import Preset, Texts
from app.forms.kinds import SIDE, SIDES, Side
from app.games import load_game
from app.games.declare import Sheet
from app.games.outcomes import Severity, Verdict
from app.views import rows
from app.views.actions import Do
from app.views.ailing import help_for
from app.views.fields import ViewState
from app.views.parts import Exposed, button
from app.views.shell import Bar
from rules.text import counted


def _named(label: str, do: Do, member: Member) -> Html:
    return button(label, do, member.id, "quiet", aria_label=f"{label} {member.name}")


def _edit(campaign: Campaign, member: Member) -> Node:
    link = editor_link(campaign.game, member.type, {ID: member.id})
    known = member.type in load_game(campaign.game).sheets
    return known and tag("a.quiet", "Edit", href=link, aria_label=f"Edit {member.name}")


def _member_row(campaign: Campaign, member: Member, prefix: str, view_state: ViewState) -> Html:
    fold = f"member-{member.id}"
    if fault := members.fault_of(campaign, member):
        ways_out = [_edit(campaign, member), _named("Remove", Do.REMOVE, member)]
        return rows.row(
            member.name,
            Verdict("cannot be read", fault),
            None,
            fold=fold,
            is_open=None,
            beside=ways_out,
        )
    sheet, values = members.sheet_of(campaign, member), members.values_of(campaign, member)
    condition, picture = members.condition(sheet, values), sheet.picture(values)
    exposed, is_open = Exposed(prefix, condition.results), view_state.folds.get(fold, False)
    carrier = campaign.by_id.get(member.rides)
    needs_help = (
        bool(condition.ailment) or Severity.GRAVE <= condition.verdict.severity < Severity.DEAD
    )
    can_be_helped = (needs_help or is_open) and bool(changes.care_for(campaign, member))
    beside, notes = (
        help_for(campaign, member, view_state) if needs_help and can_be_helped else (None, None)
    )
    body = is_open and tag(
        "div.row-body",
        tag("p.help", sheet.describe(values), [f". {note}" for note in condition.notes]),
        picture.large(exposed.take),
        tag(
            "div.links",
            can_be_helped and not needs_help and _named("Heal", Do.CARE, member),
            _edit(campaign, member),
            _named("Duplicate", Do.DUPLICATE, member),
            _named("Send", Do.SEND, member),
            _named("Remove", Do.REMOVE, member),
        ),
    )
    return rows.row(
        member.name,
        condition.verdict.adding(f"Rides {carrier.name}" if carrier else ""),
        picture,
        fold=fold,
        is_open=is_open,
        beside=beside,
        beneath=[notes, body, exposed.rest()],
    )


def side_view(campaign: Campaign, side: Side, view_state: ViewState) -> Html:
    game, title = load_game(campaign.game), SIDES[side]
    # A result's prefix is its member's place in the whole campaign.
    own = [
        (f"{at + 1}." if at else "", each)
        for at, each in enumerate(campaign.members)
        if each.side == side
    ]
    usual = (next(iter(game.sheets.values())), Preset("Add", {}))

    def texts(sheet: Sheet, preset: Preset) -> Texts:
        return {**preset.values, **({SIDE.name: side, **sheet.new_foe} if side == "foes" else {})}

    adders = [
        tag(
            "a.quiet",
            f"+ {preset.label}",
            href=editor_link(campaign.game, sheet.type, texts(sheet, preset)),
            aria_label=f"+ {preset.label}: {title.lower()}",
        )
        for sheet, preset in (usual, *game.additions)
    ]
    for_all = (
        button("Rest all", Do.REST, style="quiet")
        if side == "party"
        else button("Clear", Do.CLEAR_FOES, style="quiet", aria_label="Clear the foes")
    )
    hint = "Nobody is here yet. Add someone, or tap Apply on any result."
    return tag(
        "section.side",
        tag("div.heading", tag("h2", title), bool(own) and for_all, adders),
        tag(
            "ul.rows", [_member_row(campaign, member, prefix, view_state) for prefix, member in own]
        ),
        not campaign.members and side == "party" and tag("p.help", hint),
        id=f"side-{side}",
    )


def undo_button(campaign: Campaign) -> Html:
    last = campaign.done[-1].entry if campaign.done else None
    return button(
        "Undo",
        Do.UNDO,
        last.id if last else "",
        disabled=not last,
        title=last.title if last else None,
    )


def bar(campaign: Campaign) -> Bar:
    conditions = [members.condition_of(campaign, each) for each in members.readable(campaign)]
    counts = Counter(
        each.ailment or ("dead" if each.verdict.severity == Severity.DEAD else "")
        for each in conditions
    )
    said = ", ".join(f"{count} {word}" for word, count in counts.items() if word)
    last, undo = campaign.done[-1].entry if campaign.done else None, undo_button(campaign)
    if not load_game(campaign.game).has_turns:
        return Bar(
            counted(len(campaign.members), "member"), f"Last: {last.title}" if last else "", undo
        )
    next_turn = button("Next turn", Do.NEXT_TURN, style="primary", disabled=not campaign.members)
    headline = (
        f"Turn {campaign.turn}" if campaign.turn else counted(len(campaign.members), "member")
    )
    return Bar(headline, said, [undo, next_turn])
