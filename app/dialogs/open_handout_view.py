"""What a handout would change, and the button that adds it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from app.campaigns import members
from app.campaigns.model import Campaign, Member
from app.formats.html import Html, Node, tag
from app.handouts.plan import Differing, Line, Plan, Status
from app.views.copies import WHY, two_copies
from app.views.parts import button, notice

if TYPE_CHECKING:
    from app.dialogs.open_handout import OpenHandoutDialog

_HEADINGS: Mapping[Status, str] = {
    "new": "New",
    "same": "The same",
    "left out": "Left out",
}


def _lines(lines: Sequence[Line]) -> Html:
    rows = []
    for status, heading in _HEADINGS.items():
        if own := [line for line in lines if line.status == status]:
            by_name = status == "same" or (status == "new" and len(own) > 1)
            in_full = [tag("div", tag("b", e.name), e.about and f": {e.about}") for e in own]
            content = ", ".join(line.name for line in own) if by_name else in_full
            rows += [tag("dt", heading, data_status=status), tag("dd", content)]
    return tag("dl.changes", rows)


def _differing(dialog: "OpenHandoutDialog", part: Differing) -> Html:
    mine = [tag("small", f"{each.label}: {each.ours}") for each in part.differences]
    theirs = [tag("small", f"{each.label}: {each.theirs}") for each in part.differences]
    why = WHY[part.changed] + ("" if part.taken else " Yours stays unless you pick.")
    return two_copies(part.name, why, (mine, theirs), dialog.pick, part.key, part.taken)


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
    makes_campaign: bool,
    own_id: str,
    menus: Node,
    characters: Sequence[Member],
    is_export: bool,
    offers_link: bool,
) -> Node:
    """With `characters`, a tap on one's name is what adds it."""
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
    elif plan.has_news or makes_campaign:
        # Undo takes back Add, but not an export that is imported whole.
        outlook = plan.has_news and not is_export and "Undo takes it back."
        add = button("Add", dialog.add, style="primary")
        ending = tag("div.dialog-foot", tag("p.help", outlook), add)
    else:
        show = button("Show mine", dialog.add)
        said = "Yours stay as they are." if plan.differing else "Nothing here is new."
        ending = tag("div.dialog-foot", tag("p.help", said), show)
    return [
        home_screen,
        tag("div.into", menus, id="handout-into"),
        tag("div.stack", [_differing(dialog, p) for p in plan.differing], id="handout-choices"),
        tag("div", _lines(plan.lines), id="handout-lines"),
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
