"""Draws a member as they are now: their row, and what it offers when it is open."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from app.calculator.link_values import ID
from app.calculator.member import Member
from app.campaigns import care, members
from app.formats.html import Html, Node, tag
from app.formats.links import BACK, editor_link
from app.forms.fields import Field, with_texts
from app.forms.kinds import AMOUNT
from app.games import load_game
from app.games.declare import CareAction
from app.games.outcomes import Condition, Verdict
from app.screens.roster.forms import CARE, Roster
from app.views import dice, fields, rows
from app.views.actions import Action, Do
from app.views.form import Form
from app.views.widgets import button


def with_posture(verdict: Verdict, now: Condition) -> Verdict:
    """Add a member's posture, such as "Prone", to a verdict that does not yet mention it."""
    is_said = not now.posture or now.posture.lower() in f"{verdict.says} {verdict.detail}".lower()
    if is_said:
        return verdict
    return verdict.with_detail(now.posture) if verdict.severity else verdict.with_lead(now.posture)


def verdict_now(roster: Roster, member: Member) -> Verdict:
    """Return what a member's row says: what the turn just taken did, or else how they are."""
    campaign = roster.campaign
    if part := roster.report.get(member.id):
        now = members.condition_of(campaign, member)
        return with_posture(part.verdict._replace(severity=now.verdict.severity), now)
    carrier = campaign.by_id.get(member.rides)
    verdict = members.condition_of(campaign, member).verdict
    if member.acted and members.turn_action_of(campaign, member):
        verdict = verdict.with_lead("Has had this turn")
    return verdict.with_detail(f"Rides {carrier.name}" if carrier else "")


def with_turn_box(roster: Roster, member: Member, verdict: Verdict) -> tuple[Verdict, Node]:
    """Return the verdict and a box for typing the member's turn die, such as a death save.

    The verdict gains any note about that die. The box is None unless they have an ailment and a die
    to roll.
    """
    is_ailing = members.condition_of(roster.campaign, member).ailment
    die = roster.turn_die(member) if is_ailing else None
    if not die:
        return verdict, None
    form = roster.read(member.id, die)
    with_notes = dice.verdict_with_notes(verdict, form, (die,))
    return with_notes, dice.row_boxes_view(form, None, (die,), member.name)


def member_row(roster: Roster, member: Member, *, event_id: str = "", tick: Node = None) -> Html:
    """Draw a member's row as they are now, with its panel if the row is open.

    `event_id` is the id of the event to which their editor returns, and `tick` is their checkbox.
    """
    campaign, is_open = roster.campaign, roster.open_row == member.id
    if fault := members.why_unreadable(campaign, member):
        return rows.row(
            member.id,
            member.name,
            Verdict("cannot be read", fault),
            None,
            is_open=is_open,
            member_id=member.id,
            tick=tick,
            body=is_open
            and tag(
                "div.links", _edit_link(roster, member, event_id), _remove_button(roster, member)
            ),
        )
    sheet, values = members.sheet_of(campaign, member), members.values_of(campaign, member)
    verdict, box = with_turn_box(roster, member, verdict_now(roster, member))
    body = is_open and member_body(roster, member, event_id)
    return rows.row(
        member.id,
        member.name,
        verdict,
        sheet.picture(values),
        is_open=is_open,
        member_id=member.id,
        tick=tick,
        beside=[box, treat_button(roster, member)],
        beneath=not event_id and _printed_state(roster, member),
        body=body,
    )


def _printed_state(roster: Roster, member: Member) -> Html:
    """Draw a member's full state and stats, which appear only when the page is printed.

    The row on the screen may tell only of the last turn.
    """
    sheet = members.sheet_of(roster.campaign, member)
    values = members.values_of(roster.campaign, member)
    lines = (members.condition(sheet, values).verdict.without_a_name, sheet.describe(values))
    return tag("div.printed", [tag("p", line) for line in lines])


def treat_button(roster: Roster, member: Member) -> Node:
    """Draw the Treat button if the member has an ailment, such as bleeding."""
    return bool(members.condition_of(roster.campaign, member).ailment) and button(
        "Treat", roster.screen.treat, member.id, "treat", aria_label=f"Treat {member.name}"
    )


def care_view(roster: Roster, member: Member) -> list[Html]:
    """Draw a member's Hurt and Heal controls and their treatments.

    The treatments come first if the row was opened with Treat.
    """
    both = [hurt_and_heal_view(roster, member), treatments(roster, member)]
    return both[::-1] if roster.is_treating else both


def member_body(roster: Roster, member: Member, event_id: str) -> Node:
    """Draw the inside of a member's open row: care, switches, picture and buttons."""
    sheet = members.sheet_of(roster.campaign, member)
    return [
        care_view(roster, member),
        bool(sheet.switches) and fields.fields_view(roster.current(member), sheet.switches),
        sheet.picture(members.values_of(roster.campaign, member)).large(),
        member_buttons(roster, member, event_id),
    ]


def amount_box(roster: Roster, member_id: str) -> Html:
    """Draw the box for how much to hurt or heal this member."""
    form = roster.amount(member_id)
    box = fields.text_input(
        form, AMOUNT, form.text(AMOUNT), placeholder="amount", aria_label="Amount"
    )
    return tag("div.amount", box, id=f"field-{form.ids(AMOUNT).id}")


def _current_value_box(form: Form, field: Field[Any]) -> Html:
    """Draw the box and label for a running value, such as hit points.

    Its note is drawn elsewhere, so that the box does not move while it is typed in.
    """
    own_id = form.ids(field).id
    label = tag("label", field.label, for_=f"input-{own_id}")
    box = fields.text_input(form, field, form.text(field), placeholder=None)
    return tag("div.current", box, label, id=f"field-{own_id}")


def hurt_and_heal_view(roster: Roster, member: Member) -> Html:
    """Draw the amount box, the Hurt and Heal buttons, and the member's hit points now."""
    sheet, asked = members.sheet_of(roster.campaign, member), roster.asked(member)
    current = roster.current(member)
    return tag(
        "div.by-amount",
        amount_box(roster, member.id),
        [
            fields.field_view(asked, f, labelled=False)
            for f in sheet.hurt_fields
            if f.control == "menu"
        ],
        button("Hurt", roster.screen.hurt, member.id, "hurt"),
        button("Heal", roster.screen.heal, member.id),
        tag("div.currents", [_current_value_box(current, field) for field in sheet.current]),
        [fields.field_view(asked, field) for field in sheet.hurt_fields if field.control != "menu"],
        tag("p.help", "Hurt's amount is final: no defences apply."),
        fields.note(roster.amount(member.id), AMOUNT),
        [fields.note(current, field) for field in sheet.current],
        id=f"amount-{member.id}",
    )


def treatments(roster: Roster, member: Member) -> Html:
    """Draw a member's treatment buttons in groups: the game's own, then the GM's overrides."""
    actions = care.actions_for(roster.campaign, member)
    in_order = sorted(actions, key=lambda action: not action.about)
    groups = groupby(in_order, lambda each: each.about or "By the GM's hand")
    return tag(
        "div.stack",
        [
            tag(
                "div.care", tag("p.section-title", about), _care_buttons(roster, member, list(each))
            )
            for about, each in groups
        ],
        id=f"treatments-{member.id}",
    )


def _care_buttons(roster: Roster, member: Member, actions: Sequence[CareAction]) -> Html:
    """Draw a button for each treatment, and a box for a die if any of them needs one."""
    own_dice = [die for die in roster.care_dice(member) if any(each.takes for each in actions)]
    forms = [(roster.read(member.id, die, CARE), (die,)) for die in own_dice]
    return tag(
        "div.offers",
        [
            button([a.label, " ", a.help and tag("small", a.help)], roster.screen.give_care, a.name)
            for a in actions
        ],
        [[dice.boxes(form, None, die, "Your own"), dice.notes(form, die)] for form, die in forms],
    )


def _edit_link(roster: Roster, member: Member, event_id: str) -> Node:
    """Draw the link to a member's editor, unless the game does not know their kind of sheet."""
    game_id = roster.campaign.game
    link = editor_link(game_id, member.type, with_texts({ID: member.id}, {BACK: event_id}))
    known = member.type in load_game(game_id).sheets
    return known and tag("a.quiet", "Edit", href=link, aria_label=f"Edit {member.name}")


def _member_button(label: str, do: Action, value: str, member: Member) -> Html:
    """Draw a low-key button, which screen readers name by its label and the member's name."""
    return button(label, do, value, "quiet", aria_label=f"{label} {member.name}")


def _remove_button(roster: Roster, member: Member) -> Html:
    return _member_button("Remove", roster.screen.remove_member, member.id, member)


def member_buttons(roster: Roster, member: Member, event_id: str) -> Html:
    """Draw the foot of an open row: the member's stats, Edit, Duplicate, Hand out and Remove."""
    sheet = members.sheet_of(roster.campaign, member)
    values = members.values_of(roster.campaign, member)
    notes = members.condition(sheet, values).notes
    return tag(
        "div.row-foot",
        tag("p.help", sheet.describe(values), [f". {note}" for note in notes]),
        tag(
            "div.links",
            _edit_link(roster, member, event_id),
            _member_button("Duplicate", roster.screen.duplicate, member.id, member),
            _member_button("Hand out", Do.HAND_OUT, f"member {member.id}", member),
            _remove_button(roster, member),
        ),
    )
