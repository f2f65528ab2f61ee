"""An event's screen: its fields, who is in it, their rows, and the bar beneath."""

from collections.abc import Iterator, Sequence
from itertools import islice

from app.actions import Do
from app.campaigns import changes, members
from app.campaigns.model import Member
from app.events import applying, casting, editing
from app.events.answer import Answer
from app.events.budget import within_budget
from app.events.states import Applied, State, form_of
from app.forms.kinds import SIDES
from app.games import load_game
from app.html import Html, Node, html, tag
from app.outcomes import Gravity
from app.views import dice, fields, log, odds, person
from app.views.fields import Form, Look
from app.views.parts import Exposed, button, chip, opener, ruling_mark
from app.views.person import Shown
from app.views.shell import Bar
from rules.text import counted

OPTIONS, PICKING, MATHS = "options", "picking", "maths"
MAX_SEATS_OFFERED = 3


def people_shown(state: State, look: Look) -> list[Shown]:
    answer, form = state.answer, form_of(state)
    opened = {each.person.key for each in answer.people if person.is_open(look, answer, each)}
    afforded = within_budget(answer.people, opened)
    joining = {each.person.key: name for each, name in applying.joining(form)}
    shown: list[Shown] = []
    for each, editable in zip(answer.people, form.people, strict=True):
        key, forecast = each.person.key, each.outcome and each.outcome.forecast
        own = Form(look, editable.own.row, form.states, each.prefix, key)
        shown.append(
            Shown(
                answer,
                each,
                editable,
                own,
                own._replace(row=each.own.row, states=answer.states)
                if answer is not form
                else None,
                key in opened,
                odds.chances_of(forecast) if forecast and key in afforded else None,
                waits=bool(forecast) and key not in afforded,
                has_focus=not shown and key in afforded,
                joins_as=joining.get(key, ""),
            )
        )
    return shown


def setup_view(state: State, look: Look) -> Html:
    answer = form_of(state)
    event, form = answer.event, Form(look, answer.shared.row, answer.states)
    game, is_open = load_game(answer.campaign.game), look.folds.get(OPTIONS, False)
    first, *others = event.shown
    seats = (
        [] if isinstance(state, Applied) else list(islice(_likely_seats(answer), MAX_SEATS_OFFERED))
    )
    folded = [field for section in event.folded for field in section.fields]
    summary = not is_open and fields.what_is_set(form, folded)
    return tag(
        "div.setup",
        fields.field_view(form, first, opener("Options", OPTIONS, is_open=is_open)),
        tag("div.stack", bool(others) and fields.fields_view(form, others), id="others"),
        tag(
            "div.stack",
            summary and tag("p.help", summary),
            is_open
            and tag(
                "div.panel",
                [fields.section_view(form, section) for section in event.folded],
                tag("p.section-title", "Our rulings, which a table can change"),
                tag(
                    "div.marks",
                    [
                        ruling_mark(r, r.label(form.row.rulings[r]))
                        for r in game.adjustable.values()
                    ],
                ),
            ),
            id=OPTIONS,
        ),
        tag(
            "div.stack",
            _picker(answer, look),
            bool(seats) and tag("div.buttons", seats),
            id="picker",
        ),
        id="setup",
    )


def _picker(answer: Answer, look: Look) -> Node:
    event, campaign = answer.event, answer.campaign
    eligible = casting.eligible(event, campaign)
    present = {each.id for each in answer.setup.people if each.id}
    by_side = {side: {m.id for m in eligible if m.side == side} for side in SIDES}
    groups: dict[str, tuple[str, set[str]]] = {
        side: (SIDES[side], ids) for side, ids in by_side.items() if ids and len(eligible) > 1
    }
    has_room = not present or any(each.is_blank for each in answer.setup.people)
    is_open = not groups or event.one_at_a_time or look.folds.get(PICKING, has_room)
    if len(groups) > 1 and is_open and not event.one_at_a_time:
        groups[""] = ("Everyone", {member.id for member in eligible})
    sides = [
        chip(label, Do.PICK_SIDE, side, pressed=ids == present)
        for side, (label, ids) in groups.items()
    ]
    names = is_open and [chip(m.name, Do.PICK, m.id, pressed=m.id in present) for m in eligible]
    if event.one_at_a_time:
        lines: Node = tag("div.chips.names", names, sides)
    else:
        toggle = opener("Pick…", PICKING, is_open=is_open, style="chip")
        lines = [
            bool(sides) and tag("div.chips.sides", sides, toggle),
            is_open and tag("div.chips.names", names),
        ]
    return bool(eligible) and tag("div.picker", lines, role="group", aria_label="Who")


def answer_view(state: State, look: Look, people: Sequence[Shown], *, embedded: bool) -> Html:
    answer, form = state.answer, form_of(state)
    scene, game = answer.scene, load_game(answer.campaign.game)
    shared = Form(look, form.shared.row, form.states)
    past = shared._replace(states=answer.states) if answer is not form else None
    boxes = answer.event.dice
    parts = state.entry.parts if isinstance(state, Applied) and state.logged else None
    maths = look.folds.get(MATHS, False) and bool(scene.title)
    return tag(
        "div.answer-column",
        tag(
            "div.stack",
            bool(scene.notes) and tag("p.scene-notes", " ".join(scene.notes)),
            id="scene-notes",
        ),
        tag(
            "div.stack",
            any(not (past or shared).state(field).hidden for field in boxes)
            and tag(
                "div.shared-dice",
                tag("p.label", "One roll for everyone"),
                dice.boxes(shared, past, boxes, ""),
                dice.notes(shared, past, boxes),
            ),
            id="shared-dice",
        ),
        tag(
            "ul.rows", [person.row_view(each) for each in people], id="people", aria_label="People"
        ),
        tag("div.stack", _marks(state), id="marks"),
        tag("div.links", _links(state, look, embedded=embedded), id="links"),
        tag(
            "div.stack",
            maths and tag("div.panel", log.parts_view(parts or answer.parts, game)),
            id=MATHS,
        ),
        Exposed("", scene.results).rest(),
        id="answer",
    )


def _marks(state: State) -> Node:
    """The rulings that were changed, or that decided much."""
    answer = state.answer
    rulings, game = answer.shared.row.rulings, load_game(answer.campaign.game)
    decisive = {each.outcome.decisive for each in answer.people if each.outcome}
    marked = [r for r in game.adjustable.values() if r in decisive or r in rulings.changed]
    marks = [ruling_mark(ruling, ruling.label(rulings[ruling])) for ruling in marked]
    return bool(marks) and tag("div.marks", tag("span.help", "Our ruling"), marks)


def _likely_seats(answer: Answer) -> Iterator[Html]:
    if not answer.event.carried:
        return
    afoot = [each for each in answer.people if not each.person.rides]
    mounts = [each for each in afoot if each.role.sheet.carries(each.sheet.row)]
    for each in afoot:
        if not each.role.sheet.carries(each.sheet.row):
            for mount in mounts:
                yield button(
                    f"Seat {each.label} on {mount.label}",
                    Do.SEAT,
                    f"{each.person.key} {mount.person.key}",
                )


def _links(state: State, look: Look, *, embedded: bool) -> Node:
    answer, form = state.answer, form_of(state)
    event, has_results = answer.event, bool(answer.scene.title)
    someone = (
        "Someone" if event.needs_someone and casting.riders_can_lead(event) else event.role.noun
    )
    maths_open = look.folds.get(MATHS, False)
    return [
        editing.has_rolled(form) and button("Roll again", Do.ROLL_AGAIN, style="quiet"),
        isinstance(state, Applied)
        and _can_roll(form)
        and _turn_is_due(state)
        and button("Roll", Do.ROLL, style="quiet"),
        has_results
        and opener(
            "Hide the maths" if maths_open else "Show the maths",
            MATHS,
            is_open=maths_open,
            style="quiet",
        ),
        has_results and button("Copy", Do.COPY_RESULT, style="quiet"),
        not embedded and button("Share", Do.SHARE, style="quiet"),
        not embedded
        and [
            button(f"+ {someone}", Do.ADD_PERSON, style="quiet"),
            [
                button(f"+ {role.noun}", Do.ADD_PERSON, "carried", "quiet")
                for role in event.roles[1:]
            ],
            button("Clear", Do.CLEAR, style="quiet"),
        ],
    ]


def _can_roll(answer: Answer) -> bool:
    return any(editing.to_roll(answer))


def ailing(answer: Answer) -> list[Member]:
    campaign = answer.campaign
    return [m for m in members.readable(campaign) if members.condition_of(campaign, m).ailment]


def _turn_is_due(state: State) -> bool:
    campaign = state.answer.campaign
    return any(changes.turn_of(campaign, member) for member in ailing(state.answer))


def bar(state: State, people: Sequence[Shown], *, embedded: bool) -> Bar:
    answer, form = state.answer, form_of(state)
    event = answer.event
    rolls = any(field.roll for field in (*event.dice, *event.role.dice))
    roll = rolls and button("Roll", Do.ROLL, style="primary", disabled=not _can_roll(form))
    buttons: Node = [
        roll,
        not embedded
        and button("Apply", Do.APPLY, style="primary", disabled=bool(applying.why_not(answer))),
    ]
    news = _news(answer, people)
    if isinstance(state, Applied):
        undo = state.logged and button("Undo", Do.UNDO, state.entry.id)
        turn = _turn_is_due(state) and button("Next turn", Do.NEXT_TURN, style="primary")
        buttons = [undo, turn or (_can_roll(form) and roll)]
        news = news._replace(below=f"Applied: {answer.scene.title}")
    return news._replace(buttons=html(buttons))


def _news(answer: Answer, people: Sequence[Shown]) -> Bar:
    prompts = answer.prompts
    if answer.refusals:
        return Bar(
            "No answer yet", prompts[0].text, gravity=Gravity.GRAVE, leads_to=prompts[0].name
        )
    if answer.scene.need:
        return Bar(prompts[0].text, leads_to=prompts[0].name)
    told = sorted(
        (
            (each.label, each.outcome.verdict)
            for each in answer.people
            if each.outcome and each.outcome.verdict.gravity
        ),
        key=lambda each: -each[1].gravity,
    )
    if not told:
        stake = _stake(people)
        prompt = None if stake else next(iter(prompts), None)
        return Bar(
            answer.scene.call,
            prompt.text if prompt else stake,
            leads_to=prompt.name if prompt else "",
        )
    (name, worst), *others = told
    news = Bar(f"{name} {worst.says}", gravity=worst.gravity)
    if prompts:
        return news._replace(below=prompts[0].text, leads_to=prompts[0].name)
    if waiting := sum(not each.is_whole for each in answer.people):
        return news._replace(
            below=f"{counted(waiting, 'roll')} still to come" if len(people) > 1 else worst.detail
        )
    return news._replace(below=f"{others[0][0]} {others[0][1].says}" if others else worst.detail)


def _stake(people: Sequence[Shown]) -> str:
    """The gravest chance that anyone faces, or else what the first of them stands to take."""
    grave = [
        (each.chances[0].value, at)
        for at, each in enumerate(people)
        if each.chances and each.chances[0].grave
    ]
    if grave:
        worst = people[max(grave, key=lambda each: each[0])[1]]
        stake = odds.stake(worst.chances if len(people) == 1 else (worst.chances or ())[:1])
        return stake if len(people) == 1 else f"{worst.result.label}: {stake}"
    outcome = people[0].result.outcome if len(people) == 1 else None
    return outcome.verdict.detail if outcome else ""
