"""Draws what a handout would change, and the button that adds it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from app.calculator.member import Member
from app.campaigns import members
from app.campaigns.changes import brief_list
from app.campaigns.copies import Pick
from app.campaigns.model import Campaign
from app.formats.html import Html, Node, tag
from app.handouts.plan import Line, Plan, Question, Status
from app.views.actions import Do
from app.views.copies import choices_view, last_change_caption
from app.views.widgets import button, notice

if TYPE_CHECKING:
    from app.dialogs.open_handout import OpenHandoutDialog

_HEADINGS: Mapping[Status, str] = {
    "new": "New",
    "same": "The same",
    "left out": "Left out",
}


def _lines_view(lines: Sequence[Line]) -> Html:
    """Draw what needs no choice in a handout, grouped as New, The same and Left out."""
    rows = []
    for status, heading in _HEADINGS.items():
        if group := [line for line in lines if line.status == status]:
            by_name = status == "same" or (status == "new" and len(group) > 1)
            in_full = [tag("div", tag("b", e.name), e.about and f": {e.about}") for e in group]
            content = ", ".join(line.name for line in group) if by_name else in_full
            rows += [tag("dt", heading, data_status=status), tag("dd", content)]
    return tag("dl.changes", rows)


def _question_view(dialog: "OpenHandoutDialog", question: Question, when_made: str) -> Html:
    """Draw one conflict as a choice between my values and the handout's.

    `when_made` says when the handout was made. Keeping both is offered if only a name matches.
    """

    def values(side: str) -> Node:
        each = ((found, getattr(found, side)) for found in question.differences)
        return [[tag("small" if d.label else "span", d.labelled(value)), " "] for d, value in each]

    choices: dict[Pick, Node] = {
        "mine": [values("ours"), last_change_caption(question.last_change)],
        "theirs": [values("theirs"), when_made and tag("small.when", when_made)],
    }
    if question.is_a_namesake:
        choices["both"] = tag("small", "They only share a name")
    return choices_view(question.name, choices, dialog.pick, question.id, question.pick)


def _pick_all_buttons(dialog: "OpenHandoutDialog", plan: Plan) -> Node:
    """Draw the All mine and All theirs buttons, if there are several questions.

    It draws nothing if they would answer none of them.
    """
    if len(plan.questions) < 2 or not any(map(dialog.is_answered_by_pick_all, plan.questions)):
        return None
    buttons = [button(f"All {each}", dialog.pick_the_rest, each) for each in ("mine", "theirs")]
    return tag("div.buttons.for-the-rest", buttons)


def _add_button(
    dialog: "OpenHandoutDialog", plan: Plan, label: Node, value: str, style: str
) -> Html:
    """Draw a button that adds the handout. `value` is the id of the user's character, or "".

    Until every question is answered, a tap on it scrolls to the first that is not.
    """
    if waiting := plan.unanswered:
        return button(label, Do.LEAD_TO, waiting[0].id, style, aria_disabled="true")
    return button(label, dialog.add, value, style)


def _character_button(
    dialog: "OpenHandoutDialog", plan: Plan, member: Member, own_character_id: str
) -> Html:
    """Draw a member's picture and name, as a button that adds the handout and plays as them."""
    campaign = plan.campaign
    sheet = members.sheet_of(campaign, member)
    values = members.values_of(campaign, member)
    name = tag("b", member.name, member.id == own_character_id and " (you)")
    words = tag("span", name, " ", tag("small", sheet.describe(values)))
    picture = tag("span.portrait", sheet.picture(values).small(), aria_hidden="true")
    return tag("li", _add_button(dialog, plan, [picture, words], member.id, ""))


def handout_view(
    dialog: "OpenHandoutDialog",
    plan: Plan,
    *,
    makes_campaign: bool,
    when_made: str,
    own_character_id: str,
    menus: Node,
    characters: Sequence[Member],
    is_export: bool,
    offers_link: bool,
) -> Node:
    """Draw a handout's preview: its menus, its questions, what is new, and how to add it.

    If there are `characters`, a tap on one's name adds the handout, in place of an Add button.
    """
    home_screen = offers_link and notice(
        "Do you use Hard Landing from your Home Screen? Copy the link, and tap Open a link there.",
        button("Copy link", dialog.copy_link),
    )
    whole = is_export and button("Import it whole, beside yours", dialog.import_whole)
    to_pick = (
        plan.unanswered and f"Pick first: {brief_list([each.name for each in plan.unanswered])}."
    )
    ending: Node
    if characters:
        ending = [
            tag("p.note", to_pick or ""),
            tag(
                "ul.characters",
                [_character_button(dialog, plan, each, own_character_id) for each in characters],
            ),
            tag("p.help", "A tap on your name adds this. Hazards then open on your character."),
            tag("div.links", _add_button(dialog, plan, "Add, as none of them", "", "quiet")),
        ]
    elif plan.questions or makes_campaign or any(line.status == "new" for line in plan.lines):
        # Undo takes back Add, but not an export that is imported whole.
        outlook = to_pick or ("" if is_export or makes_campaign else "Undo takes it back.")
        add = _add_button(dialog, plan, "Add", "", "primary")
        ending = tag("div.dialog-foot", tag("p.help", outlook), add)
    else:
        show = button("Show mine", dialog.add)
        ending = tag("div.dialog-foot", tag("p.help", "Nothing here is new."), show)
    return [
        home_screen,
        tag("div.into", menus, id="handout-into"),
        tag("p.help", when_made and f"{when_made}."),
        tag(
            "div.stack",
            _pick_all_buttons(dialog, plan),
            [_question_view(dialog, each, when_made) for each in plan.questions],
            id="handout-choices",
        ),
        tag("div", _lines_view(plan.lines), id="handout-lines"),
        whole,
        ending,
    ]


def waiting_view(dialog: "OpenHandoutDialog", game_name: str, *, has_failed: bool) -> Node:
    """Draw a message that the game is loading, or a Retry button if its download failed."""
    if not has_failed:
        return tag("p", f"Loading {game_name}…", aria_busy="true")
    retry = button("Retry", dialog.load_game)
    return notice(f"{game_name} did not download. Check your connection.", retry)


def new_campaign_view(campaign: Campaign) -> Html:
    """Draw the line that says that the handout goes into a new campaign of this name."""
    return tag("p", "Into a new campaign, ", tag("b", campaign.name), ".")
