"""What a handout would change, and the button that adds it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from app.campaigns import members
from app.campaigns.model import Campaign, Member
from app.formats.html import Html, Node, tag
from app.forms.fields import Field
from app.handouts.plan import Line, Plan, Status
from app.views.fields import Form, field_view
from app.views.parts import button, differences_view, notice

if TYPE_CHECKING:
    from app.dialogs.open_handout import OpenHandoutDialog

_HEADINGS: Mapping[Status, str] = {
    "new": "New",
    "changed": "Changed",
    "same": "The same",
    "left out": "Left out",
}


def _in_full(lines: Iterable[Line]) -> Node:
    return [
        tag(
            "div",
            line.name and tag("b", line.name),
            line.about and f": {line.about}",
            differences_view(line.differences),
        )
        for line in lines
    ]


def _lines(lines: Sequence[Line]) -> Html:
    rows = []
    for status, heading in _HEADINGS.items():
        if own := [line for line in lines if line.status == status]:
            by_name = status == "same" or (status == "new" and len(own) > 1)
            content = ", ".join(line.name for line in own) if by_name else _in_full(own)
            rows += [tag("dt", heading, data_status=status), tag("dd", content)]
    return tag("dl.changes", rows)


def choice_view(form: Form, field: Field[bool], at_stake: Node = None) -> Html:
    return tag("div.choice", field_view(form, field), at_stake, id=f"choice-{field.name}")


def wounds_at_stake(plan: Plan) -> Node:
    return tag("div.help", "Yours stay unless you tick this.", _in_full(plan.wounds))


def rules_at_stake(plan: Plan) -> Node:
    return tag("div.help", "Yours stay unless you tick this.", differences_view(plan.rules))


def _character(
    dialog: "OpenHandoutDialog", campaign: Campaign, member: Member, own_id: str
) -> Html:
    sheet = members.sheet_of(campaign, member)
    values = members.values_of(campaign, member)
    name = tag("b", member.name, member.id == own_id and " (you)")
    words = tag("span", name, " ", tag("small", sheet.describe(values)))
    picture = tag("span.portrait", sheet.picture(values).small(), aria_hidden="true")
    return tag("li", button([picture, words], dialog.add, member.id))


def handout_view(
    dialog: "OpenHandoutDialog",
    plan: Plan,
    *,
    is_rules: bool,
    makes_campaign: bool,
    own_id: str,
    menus: Node,
    choices: Node,
    characters: Sequence[Member],
    is_export: bool,
    offers_link: bool,
) -> Node:
    """With `characters`, a tap on one's name is what adds it."""
    has_news = any(line.status in ("new", "changed") for line in plan.lines)
    # The dialog's title has named the rules already.
    lines = [e._replace(name="") if is_rules and e.differences else e for e in plan.lines]
    home_screen = offers_link and notice(
        "Do you use Hard Landing from your Home Screen? Copy the link, and tap Open a link there.",
        button("Copy link", dialog.copy_link),
    )
    whole = is_export and button("Import it whole, beside yours", dialog.import_whole)
    ending: Node
    if characters:
        ending = [
            tag(
                "ul.characters",
                [_character(dialog, plan.campaign, each, own_id) for each in characters],
            ),
            tag("p.help", "A tap on your name adds this. Hazards then open on your character."),
            tag("div.links", button("Add, as none of them", dialog.add, style="quiet")),
        ]
    elif has_news or makes_campaign:
        # Undo takes back Add, but not an export that is imported whole.
        outlook = (
            has_news and f"Nothing is deleted{'' if is_export else ', and Undo takes it back'}."
        )
        add = button("Add", dialog.add, style="primary")
        ending = tag("div.dialog-foot", tag("p.help", outlook), add)
    else:
        show = button("Show mine", dialog.add)
        ending = tag("div.dialog-foot", tag("p.help", "Nothing here is new."), show)
    return [
        home_screen,
        tag("div.into", menus, id="handout-into"),
        tag("div", _lines(lines), id="handout-lines"),
        tag("div.stack", choices, id="handout-choices"),
        whole,
        ending,
    ]


def waiting_view(dialog: "OpenHandoutDialog", game_name: str, *, has_failed: bool) -> Node:
    if not has_failed:
        return tag("p", f"Loading {game_name}…", aria_busy="true")
    retry = button("Retry", dialog.load_game)
    return notice(f"{game_name} did not download. Check your connection.", retry)


def new_campaign_view(campaign: Campaign) -> Html:
    return tag("p", "Into a new campaign, ", tag("b", campaign.name), ".")
