"""One person in an event: their row, and what a tap on it opens."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from app.campaigns import changes, members
from app.events.address import ID, ON, settings_in
from app.events.answer import Answer, PersonAnswer
from app.events.seating import riders_can_lead
from app.formats.html import Html, Node, tag
from app.formats.links import BACK, editor_link, write_link
from app.forms.fields import Field, Section
from app.forms.kinds import NAME, SIDE
from app.games import load_game
from app.games.outcomes import Chance, Severity, Verdict
from app.views import dice, fields, odds, rows
from app.views.actions import Do
from app.views.fields import Form, ViewState
from app.views.parts import Exposed, button, chip, opener, steps


class PersonRow(NamedTuple):
    """A person as their row shows them."""

    answer: Answer
    result: PersonAnswer
    """What the verdict is about. On an applied screen, it is as they were."""
    editable: PersonAnswer
    form: Form
    past: Form | None
    """On an applied screen, the entry's own dice."""
    is_open: bool
    chances: Sequence[Chance] | None
    """None if the dice are too large, or if they wait for the row to be opened."""
    waits: bool
    has_focus: bool
    """Their fuller odds are in the page even while their row is closed."""
    joins_as: str
    embedded: bool
    since: str
    """On an applied screen, how they are now, if that has changed."""


def row_fold(each: PersonAnswer) -> str:
    return f"row-{each.person.key}"


def more_fold(each: PersonAnswer) -> str:
    return f"more-{each.person.key}"


def is_open(view_state: ViewState, answer: Answer, each: PersonAnswer) -> bool:
    """One person alone is open. So at first is the only one whose numbers are still to type."""
    if len(answer.people) == 1:
        return True
    strangers = (other for other in answer.people if not other.person.id)
    return view_state.folds.get(
        row_fold(each), not each.person.id and sum(1 for _ in strangers) == 1
    )


def in_view(each: PersonAnswer) -> list[Field[Any]]:
    """The fields of an open row, outside its fold. A member's sheet is in their editor."""
    role = each.role
    if each.person.is_member:
        return [field for field in role.shown if field in role.own]
    return [*role.sheet.stats.fields, *role.calls_for(each.own.values), *role.shown]


def _folded(each: PersonAnswer) -> tuple[Section, ...]:
    if each.person.is_member:
        return each.role.folded
    return (Section("", (NAME, SIDE)), *each.role.folded, *each.role.sheet.more)


def _verdict(shown: PersonRow) -> Verdict:
    each, campaign = shown.result, shown.answer.campaign
    if each.is_gone:
        return Verdict("is not in this campaign", "Remove them to go on")
    if shown.answer.is_held_up or each.own.refused:
        return Verdict("")
    if not each.outcome:
        whole = each.member and not members.fault_of(campaign, each.member)
        return (
            members.condition_of(campaign, each.member).verdict
            if each.member and whole
            else Verdict("")
        )
    verdict = each.outcome.verdict
    if verdict.severity == Severity.WAITING and not shown.is_open:
        verdict = verdict.adding("Tap for the odds" if shown.waits else odds.stake(shown.chances))
    if shown.is_open and not shown.past:
        return verdict
    own = [
        field
        for field in each.role.own
        if field not in (SIDE, *each.role.dice) and field.label not in verdict.detail
    ]
    return verdict.adding(fields.what_is_set(shown.past or shown.form, own))


def row_view(shown: PersonRow) -> Html:
    each, outcome, role = shown.result, shown.result.outcome, shown.result.role
    echoed = shown.answer.scene.results if each.prefix and shown.answer.event.needs_someone else {}
    exposed = Exposed(each.prefix, {**echoed, **(outcome.results if outcome else {})})
    odds.hold_chances(shown.chances, exposed)
    if shown.has_focus and not shown.is_open and outcome and outcome.forecast:
        odds.hold_odds(outcome.forecast, exposed)
    crowd = len(shown.answer.people) > 1
    beside = dice.boxes(shown.form, shown.past, role.dice, each.label if crowd else "")
    if each.is_gone:
        beside = button(
            "Remove", Do.DROP_PERSON, each.person.key, aria_label=f"Remove {each.label}"
        )
    picture = (outcome and outcome.picture) or role.sheet.picture(each.sheet.values)
    beneath = [
        tag("div.row-notes", dice.notes(shown.form, shown.past, role.dice), _prompt(shown)),
        shown.since and tag("p.since", shown.since),
        shown.is_open and not each.is_gone and tag("div.row-body", _body(shown, exposed, crowd)),
    ]
    return rows.row(
        each.label,
        _verdict(shown),
        picture,
        fold=row_fold(each),
        is_open=shown.is_open if crowd else None,
        beside=beside,
        beneath=[beneath, exposed.rest()],
        style=f"{'carried' if each.person.rides else ''} {'outdated' if shown.since else ''}",
    )


def _prompt(shown: PersonRow) -> Node:
    each = shown.result
    need = each.outcome and each.outcome.need
    if not need or need.field in each.role.dice or (shown.is_open and need.field in in_view(each)):
        return None
    said = f"{each.label} {need.says}"
    is_the_verdict = each.outcome is not None and each.outcome.verdict.says == need.says
    label = "Fill it in" if is_the_verdict else said
    return button(
        label,
        Do.LEAD_TO,
        each.prefix + need.field.name,
        "quiet prompt",
        aria_label=f"Fill it in: {said}" if is_the_verdict else None,
    )


def _body(shown: PersonRow, exposed: Exposed, crowd: bool) -> Node:
    each, editable, form = shown.result, shown.editable, shown.form
    outcome, visible = each.outcome, in_view(editable)
    presets = () if editable.person.is_member else each.role.sheet.stats.presets
    picture = (outcome and outcome.picture) or each.role.sheet.picture(each.sheet.values)
    whole = each.is_complete
    chances = (
        outcome
        and outcome.forecast
        and odds.odds_view(outcome.forecast, shown.chances, exposed, past=whole)
    )
    after = [
        outcome and _figures(shown, exposed),
        picture.large(exposed.take),
        outcome and bool(outcome.notes) and tag("p.help", " ".join(outcome.notes)),
        _onward(shown),
    ]
    folded = _folded(editable)
    hidden = [field for section in folded for field in section.fields if field not in visible]
    # A card has little room, so its odds come before its switches.
    later = [f for f in visible if shown.embedded and f.control in ("switch", "choice")]
    first = tuple(field for field in visible if field not in later)
    title = "More for this event" if editable.person.is_member else "Name and more"
    return [
        tag(
            "div.stack",
            fields.section_view(form, Section("", first, presets)),
            id=f"stats-{each.person.key}",
        ),
        tag("div.stack", _seats(shown), id=f"seats-{each.person.key}"),
        tag(
            "div.stack",
            [after, chances] if whole else [chances, after],
            id=f"outcome-{each.person.key}",
        ),
        bool(later) and fields.fields_view(form, later),
        tag(
            "div.stack",
            crowd and steps(each.part.working, load_game(shown.answer.campaign.game)),
            id=f"maths-{each.person.key}",
        ),
        tag("div.stack", _curve(shown), id=f"heights-{each.person.key}"),
        bool(hidden)
        and fields.fold(
            form.view_state,
            more_fold(each),
            title,
            fields.what_is_set(form, hidden),
            (fields.section_view(form, section, visible) for section in folded),
        ),
        _foot(shown, crowd),
    ]


def _figures(shown: PersonRow, exposed: Exposed) -> Node:
    each = shown.result.outcome.figures if shown.result.outcome else ()
    figures = [
        tag("p.figure", tag("b", f.text), " ", tag("small", f.label), **exposed.take(f.name))
        for f in each
    ]
    return bool(figures) and tag("div.figures", figures)


def _onward(shown: PersonRow) -> Node:
    outcome, campaign = shown.result.outcome, shown.answer.campaign
    if not outcome or not outcome.onward or shown.embedded:
        return None
    label, event_id, values = outcome.onward
    link = write_link(
        f"/{campaign.game}/{event_id}", {**values, **settings_in(shown.answer.parameters, campaign)}
    )
    return tag("div.links", tag("a.quiet", label, href=link))


def _curve(shown: PersonRow) -> Node:
    outcome, fold = shown.result.outcome, f"curve-{shown.result.person.key}"
    if not outcome or not outcome.curve:
        return None
    unfolded = shown.form.view_state.folds.get(fold, False)
    head = opener(tag("span", "How far can I fall?"), fold, is_open=unfolded, style="fold-head")
    return tag("div.fold", head, unfolded and tag("div.fold-body", odds.curve_of(outcome)))


def _seats(shown: PersonRow) -> Iterator[Node]:
    """Anyone can ride any carrier in this event."""
    event, each = shown.answer.event, shown.editable
    person = each.person
    if ON.name in person.texts:
        yield fields.fields_view(shown.form, [ON])
    if not event.carried or not each.role.sheet.can_ride:
        return
    carriers = {
        o.person.key: o.label
        for o in shown.answer.people
        if not o.person.rides and o.person.key != person.key
    }
    if riders_can_lead(event) and carriers:
        carriers = {"": "Nobody", **carriers}
    if len(carriers) > 1:
        chips = [
            chip(label, Do.SEAT, f"{person.key} {key}", pressed=key == person.rides)
            for key, label in carriers.items()
        ]
        yield tag(
            "div.field",
            tag("span.label", "Rides"),
            tag("div.chips", chips),
            role="group",
            aria_label=f"{each.label} rides",
        )


def _foot(shown: PersonRow, crowd: bool) -> Html:
    each, campaign = shown.editable, shown.answer.campaign
    about: Node = None
    if each.member:
        values = {ID: each.member.id, BACK: shown.answer.event.id}
        link = editor_link(campaign.game, each.member.type, values)
        described = "" if each.sheet.refused else each.role.sheet.describe(each.sheet.values)
        about = [
            tag("p.help", described),
            tag("a.quiet", "Edit", href=link, aria_label=f"Edit {each.label}"),
        ]
    elif shown.joins_as:
        about = tag("p.help", f"On Apply, {shown.joins_as} {changes.joins(each.own.values[SIDE])}.")
    removable = crowd or not each.person.is_blank or not shown.answer.event.needs_someone
    remove = removable and button(
        "Remove", Do.DROP_PERSON, each.person.key, "quiet", aria_label=f"Remove {each.label}"
    )
    return tag("div.row-foot", about, remove, id=f"foot-{each.person.key}")
