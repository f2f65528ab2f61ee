"""One person on a card: their stats, their dice, their chances and what became of them."""

from collections.abc import Iterator
from typing import NamedTuple

from app.events import reader, sending
from app.events.answer import Answer, PersonAnswer
from app.events.parameters import ON
from app.formats.html import Html, Node, tag
from app.forms.fields import Section
from app.forms.kinds import NAME
from app.games.outcomes import Chance, Verdict, percent
from app.views import dice, fields, odds
from app.views.fields import Form, ViewState
from app.views.parts import figures_view


class CardRow(NamedTuple):
    head: Html
    """Their verdict, dice and chances."""
    details: Html
    """What can wait until the reader scrolls."""


def fold_of(each: PersonAnswer) -> str:
    return f"more-{each.person.key}"


def name_prompt(each: PersonAnswer) -> str:
    """Among the folds, this says that Send has asked for their name."""
    return f"name-{each.person.key}"


def is_asked_their_name(answer: Answer, view_state: ViewState, each: PersonAnswer) -> bool:
    return sending.can_send(answer) and view_state.folds.get(name_prompt(each), False)


def _form(answer: Answer, view_state: ViewState, each: PersonAnswer) -> Form:
    return Form(view_state, each.own.values, answer.states, each.prefix, each.person.key)


def stats(answer: Answer, view_state: ViewState, each: PersonAnswer) -> Html:
    return fields.fields_view(_form(answer, view_state, each), reader.stats(each))


def possible_stats(blank: Answer) -> Html:
    """Every box that a link to this event could ask for."""
    each = reader.of(blank)
    states = {name: state for name, state in blank.states.items() if not state.hidden}
    form = _form(blank, ViewState(metric=False), each)._replace(states=states)
    return fields.fields_view(form, reader.possible_stats(each.role))


def name_box(answer: Answer, view_state: ViewState, each: PersonAnswer) -> Html:
    form = _form(answer, view_state, each)
    label = "Your name" if each is reader.of(answer) else f"{each.label}'s name"
    box = fields.text_input(form, NAME, form.text(NAME), aria_label=label, placeholder=label)
    return tag("div.card-name", box, id=f"field-{form.ids(NAME).id}")


def row(answer: Answer, view_state: ViewState, each: PersonAnswer, *, has_odds: bool) -> CardRow:
    form, outcome = _form(answer, view_state, each), each.outcome
    forecast = outcome.forecast if outcome and has_odds else None
    chances = odds.chances_of(forecast) if forecast else ()
    verdict = outcome.verdict if outcome else Verdict("")
    own_dice = tuple(field for field in each.role.dice if field not in reader.stats(each))
    shared = Form(view_state, answer.shared.values, answer.states)
    shared_dice = answer.event.dice if each is reader.of(answer) else ()
    whose = each.label if len(answer.people) > 1 else ""
    at_stake = [] if each.is_complete else [c for c in chances or () if c.label and c.value]
    head = tag(
        "div.card-row",
        tag(
            "p.card-verdict",
            [tag("b", each.label), " ", tag("em", verdict.says)] if verdict.says or whose else None,
            verdict.detail and tag("small", verdict.detail),
            classes=f"severity-{verdict.severity:d}",
        ),
        tag(
            "div.card-dice",
            dice.boxes(shared, None, shared_dice, ""),
            dice.boxes(form, None, own_dice, whose),
        ),
        tag(
            "div.card-odds",
            dice.notes(shared, shared_dice),
            dice.notes(form, own_dice),
            chances is None and tag("p.help", odds.TOO_LARGE),
            [_chance(chance) for chance in at_stake],
        ),
        id=f"card-row-{each.person.key}",
    )
    details = tag(
        "div.stack",
        tag("div.stack", dice.faces(shared, shared_dice), dice.faces(form, own_dice)),
        _more(form, each, has_name=not is_asked_their_name(answer, view_state, each)),
        tag("div.stack", _aftermath(each)),
        id=f"card-details-{each.person.key}",
    )
    return CardRow(head, details)


def _chance(chance: Chance) -> Html:
    return tag(
        "p.card-chance",
        tag("b", percent(chance.value)),
        f" {chance.label}",
        classes="bad" if chance.grave else "",
    )


def _aftermath(each: PersonAnswer) -> Node:
    if not (outcome := each.outcome):
        return None
    return [
        figures_view(outcome.figures),
        outcome.picture.large() if outcome.picture and each.is_complete else None,
        bool(outcome.notes) and tag("p.help", " ".join(outcome.notes)),
    ]


def _more(form: Form, each: PersonAnswer, *, has_name: bool) -> Html:
    role, in_view = each.role, reader.stats(each)
    seat = (ON,) if ON.name in each.person.texts else ()
    first = Section("", (*role.sheet.stats.fields, *role.shown, NAME, *seat))
    others = (*role.folded, *role.sheet.more)
    folded = dict.fromkeys(field for section in (first, *others) for field in section.fields)

    def content() -> Iterator[Html]:
        yield fields.section_view(form, first, in_view if has_name else (*in_view, NAME))
        for section in others:
            yield fields.section_view(form, section, (*in_view, *first.fields))

    name = each.sheet.values[NAME] or "them"
    summary = fields.what_is_set(form, [field for field in folded if field not in (*in_view, NAME)])
    return fields.fold(form.view_state, fold_of(each), f"More about {name}", summary, content())
