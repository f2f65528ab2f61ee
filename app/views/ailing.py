"""Those who cannot wait, such as the bleeding and the dying, with the way to help each."""

from app.campaigns import changes, members, turn_dice
from app.campaigns.model import Campaign, Member, Part
from app.formats.html import Node, tag
from app.views import dice, rows
from app.views.actions import Do
from app.views.fields import Form, ViewState
from app.views.parts import button
from rules.dice import Dice

MOST_IN_A_STRIP = 4


def _ailing(campaign: Campaign) -> list[Member]:
    return [m for m in members.readable(campaign) if members.condition_of(campaign, m).ailment]


def turn_is_due(campaign: Campaign) -> bool:
    return any(changes.turn_of(campaign, member) for member in _ailing(campaign))


def help_for(campaign: Campaign, member: Member, view_state: ViewState) -> tuple[Node, Node]:
    """Beside someone who cannot wait: Treat, and a box for any die that their turn takes."""
    treat = button("Treat", Do.CARE, member.id, "treat", aria_label=f"Treat {member.name}")
    turn = changes.turn_of(campaign, member)
    if not turn or not isinstance(turn.takes, Dice):
        return treat, None
    field = turn_dice.field_for(member.id, turn.takes)
    form = Form(view_state, *turn_dice.read(field, view_state.turn_dice))
    box = dice.boxes(form, None, (field,), f"{member.name}, {turn.label.lower()}")
    return [box, treat], tag("div.row-notes", dice.notes(form, None, (field,)))


def treatment_strip(campaign: Campaign) -> Node:
    """Above an event, in one line: a tap to treat each of the worst off."""
    parts = {
        member.id: Part.of(
            member.name, members.condition_of(campaign, member).verdict, side=member.side
        )
        for member in _ailing(campaign)
    }
    worst = sorted(parts.items(), key=lambda each: each[1].rank, reverse=True)[:MOST_IN_A_STRIP]
    chips = [
        button([f"Treat {part.name}", " ", tag("small", part.says)], Do.CARE, member_id, "chip")
        for member_id, part in worst
    ]
    return bool(chips) and tag("div.chips.ailing", chips)


def ailing_view(campaign: Campaign, view_state: ViewState, *, offer_turn: bool) -> Node:
    """On an event's screen: those who cannot wait, as they are now."""
    each = []
    for member in _ailing(campaign):
        verdict, (beside, beneath) = (
            members.condition_of(campaign, member).verdict,
            help_for(campaign, member, view_state),
        )
        picture = members.sheet_of(campaign, member).picture(members.values_of(campaign, member))
        each.append(
            rows.row(
                member.name,
                verdict,
                picture,
                fold=f"ailing-{member.id}",
                is_open=None,
                beside=beside,
                beneath=beneath,
            )
        )
    next_turn = offer_turn and turn_is_due(campaign) and button("Next turn", Do.NEXT_TURN)
    heading = tag("div.heading", tag("h2", "In need of help"), next_turn)
    return bool(each) and tag("section.side", heading, tag("ul.rows", each))
