"""Draws the questions about a player's result: whom it is for, and whose numbers to use."""

from collections.abc import Iterable, Mapping

from app.calculator.answer import PersonAnswer
from app.calculator.member import Member
from app.campaigns import changes, members
from app.campaigns.copies import Pick, last_change
from app.campaigns.model import Campaign
from app.events import participants, sending
from app.events.campaign_answer import evaluate_in_campaign
from app.events.comparing import WOUNDS, Comparison
from app.events.phases import Received
from app.formats.html import Html, Node, tag
from app.forms.fields import Field
from app.forms.kinds import NAME, one_of
from app.forms.reading import FieldState
from app.screens.event.folds import RECIPIENT
from app.screens.event.page import EventPage
from app.views.copies import choices_view, last_change_caption
from app.views.fields import field_view
from app.views.form import BoundField, Form
from app.views.widgets import notice


def _sender_name(page: EventPage, each: PersonAnswer) -> str:
    """Return this person's name as the player's link gave it, or else their label here."""
    sender = page.phase.member_in_the_link(each.person.key)
    return sender.name if sender and NAME.name in sender.sheet else each.label


def _recipient_menu(page: EventPage, each: PersonAnswer) -> tuple[Form, Field[str]]:
    """Return the form and the menu field that choose which member takes this person's result."""
    answer, name = page.answer, _sender_name(page, each)
    others = participants.possible_recipients(each.numbered, answer.setup, answer.campaign)
    labels = {"": "Pick…"} if Received.needs_a_recipient(each, answer) else {}
    labels |= {member.id: member.name for member in others}
    labels[sending.NEWCOMER] = "Someone new"
    label = "Apply it to" if len(answer.people) == 1 else f"{name} is"
    field = one_of(RECIPIENT + each.person.key, label, labels, control="menu")
    if_unmatched = "" if "" in labels else sending.NEWCOMER
    chosen = each.person.id if each.is_saved else if_unmatched
    form = page.shared_form._replace(states={field.name: FieldState(chosen, chosen or None)})
    return form, field


def recipient_field(page: EventPage, key: str) -> BoundField | None:
    """Return the menu that chooses who takes the result of the person with this key, or None."""
    each = next((each for each in page.answer.people if each.person.key == key), None)
    if not each:
        return None
    form, field = _recipient_menu(page, each)
    return form.bind(field)


def sent_result_view(page: EventPage) -> Html:
    """Draw the line that says who sent this result."""
    people = sending.senders(page.answer) or page.answer.people
    return tag(
        "p.sender",
        f"{changes.brief_list([_sender_name(page, each) for each in people])} sent this result.",
    )


def applies_on_a_pick(page: EventPage) -> bool:
    """Return whether a player's result raises just one question, so answering it applies it."""
    phase = page.phase
    return isinstance(phase, Received) and len(phase.questions(page.roster.campaign)) == 1


def questions(page: EventPage) -> Node:
    """Draw a question for each way in which a player's numbers differ from the GM's copy.

    Any other differences are said first, since a pick may apply the result.
    """
    phase = page.phase
    asked = phase.questions(page.roster.campaign) if isinstance(phase, Received) else []
    return [
        _differences_from_the_link(page),
        [_question(page, each, what) for each, what in asked],
        applies_on_a_pick(page) and tag("p.help", "Your pick applies it, and Undo takes it back."),
    ]


def _differences_from_the_link(page: EventPage) -> Node:
    """Draw notices of how a player's link differs from the GM's sheets and saved hazard."""
    said = ". ".join(sending.differences(page.phase, page.answer))
    return [
        said and notice(f"Your sheet counts, not the link's. {said}."),
        [
            notice(f"The link's hazard is not as yours is. {each}.")
            for each in sending.differences_from_saved_hazard(page.answer)
        ],
    ]


def recipients(page: EventPage) -> Node:
    """Draw a menu for each person in a player's result, to choose which member takes it."""
    people = page.answer.people if isinstance(page.phase, Received) else ()
    return [tag("div.aim", field_view(*_recipient_menu(page, each))) for each in people]


def _question(page: EventPage, each: Comparison, what: str) -> Html:
    """Draw the choice between the GM's and the player's copy of a member's wounds or sheet.

    `what` is `WOUNDS` or `SHEET`. For wounds, a third choice says the damage is already counted.
    Each choice lists the fields that differ, since its summary names only the worst wound.
    """
    campaign, name = page.roster.campaign, each.mine.name
    sheet = members.sheet_of(campaign, each.mine)
    fields = sheet.harm if what == WOUNDS else sheet.name_and_stats
    found = members.differing_fields(campaign, fields, each.mine, each.theirs)

    def choice(pick: Pick, values: Iterable[str]) -> Node:
        picks = {**each.picks, what: pick}
        picks |= {other: pick for other, picked in picks.items() if not picked}
        differing = " · ".join(values)
        return [
            differing and tag("small", differing),
            " ",
            _before_and_after(page, each, picks),
            " ",
        ]

    last = last_change_caption(last_change(campaign, each.mine, fields))
    choices: dict[Pick, Node] = {
        "mine": [choice("mine", (d.labelled(d.ours) for d in found)), last],
        "theirs": choice("theirs", (d.labelled(d.theirs) for d in found)),
    }
    if what == WOUNDS:
        choices["counted"] = choice("counted", ())
    heading = f"What was {name} on before it?" if what == WOUNDS else f"Which is {name}'s sheet?"
    question_id = f"{what} {each.key}"
    return choices_view(heading, choices, page.screen.pick_copy, question_id, each.picks[what])


def _before_and_after(page: EventPage, each: Comparison, picks: Mapping[str, Pick]) -> Node:
    """Draw a member's state before and after the result, if the GM were to make these picks."""
    answer, campaign = page.answer, page.roster.campaign
    member = each.member(campaign, picks)
    if fault := members.why_unreadable(campaign, member):
        return tag("small", fault)
    was = _state_in_brief(campaign, member)
    if picks.get(WOUNDS) == "counted":
        return tag("span", f"Stays on {was}")
    people = evaluate_in_campaign(
        answer.event, answer.setup, changes.with_members(campaign, [member])
    ).people
    outcome = next(p.outcome for p in people if p.person.key == each.key)
    if not outcome or outcome.change is None:
        return [tag("span", was), " ", tag("small", "That calls for more dice")]
    then = _state_in_brief(campaign, changes.with_sheet(member, outcome.change))
    return [tag("span", was), " ", tag("span.then", f"→ {then}")]


def _state_in_brief(campaign: Campaign, member: Member) -> str:
    """Describe a member in a few words: their main figure, such as hit points, and their state."""
    verdict = members.condition_of(campaign, member).verdict
    state = verdict.state or verdict.says
    return ", ".join(filter(None, (verdict.lead or verdict.detail.lstrip(". "), state)))
