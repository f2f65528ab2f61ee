"""The ladder as a table: a row for each rung, and a column for each person."""

from fractions import Fraction

from app.calculator.answer import PersonAnswer
from app.calculator.ladder import DEADLY, Cell, Ladder
from app.formats.html import Html, Node, tag
from app.forms.fields import Option
from app.games.ground import ADJUST
from app.games.outcomes import NO_DAMAGE, UNHURT, Condition, Severity, percent
from app.views import fields, odds
from app.views.form import Form
from app.views.limits import limits_for_all
from app.views.widgets import ruling_mark
from rules import adjustment
from rules.rulings import Ruling

_ROOMY_COLUMNS = 5


def _short_percent(chance: Fraction) -> str:
    """Write a chance in four letters at most. Only the impossible is 0%, and the certain 100%."""
    said = percent(chance)
    return said if "." not in said else "<1%" if 2 * chance < 1 else ">99%"


def _cell_without_chances(cell: Cell) -> Html:
    """Draw what is known without someone's numbers: the roll needed, or the range of damage."""
    outcome = cell.outcome
    spread = odds.odds_of(outcome.forecast) if outcome.forecast else None
    if not spread:
        rating, headline = outcome.results.get("rating"), outcome.headline.text or "?"
        label = "damage" if outcome.headline == NO_DAMAGE else ""
        said, below = (str(rating), headline.lower()) if rating else (headline, label)
    else:
        ends = dict.fromkeys(f"{each:,}" for each in (spread.damage.least, spread.damage.most))
        said, below = "–".join(ends), "damage"
    return tag("td", tag("b", said), " ", tag("small", below))


def _cell(ladder: Ladder, rung: Option, key: str) -> Html:
    """Draw one person's chance of the first danger, with that of dying at once beneath it."""
    if ladder.conditions[key] and not ladder.is_alive(key):
        return tag("td", tag("small", "Dead"))
    danger, death, _ = cell = ladder.cell(rung.value, key)
    if danger is None:
        return _cell_without_chances(cell)
    heat = "deadly" if (death or 0) >= DEADLY else "likely" if 2 * danger >= 1 else "risky"
    dies = tag("small", f"{_short_percent(death)} die") if death else None
    said = "Down" if ladder.is_down(key) else _short_percent(danger)
    return tag("td", tag("b", said), " ", dies, classes=heat if danger else "safe")


def _heading(each: PersonAnswer, now: Condition | None) -> Html:
    """Draw a person's name, with how they stand now."""
    said = ""
    if now and not now.is_a_tally:
        said = now.verdict.state if now.verdict.severity >= Severity.DYING else ""
        said = said or now.verdict.lead
    return tag(
        "th", tag("b", each.label), " ", tag("small", "" if said == UNHURT else said), scope="col"
    )


def ladder_view(ladder: Ladder, form: Form) -> Node:
    """Draw the limits, the table and the rulings behind it. `form` is the event's own."""
    field, people = ladder.field, list(ladder.people.values())
    metric, keys = form.is_metric(field), list(ladder.people)
    counted = ladder.counted(keys)
    rows, rulings = [], dict[Ruling, None]()
    rungs = tuple(ladder.rungs(metric))
    for rung, chip in zip(rungs, fields.chips_for(form, field, rungs), strict=True):
        ladder.work_out(rung.value, keys)
        outcomes = [ladder.cell(rung.value, key).outcome for key in keys]
        rulings |= {mark.ruling: None for outcome in outcomes for mark in outcome.marks}
        cells = [_cell(ladder, rung, key) for key in keys]
        rows.append(tag("tr", tag("th", chip, scope="row"), cells))
    risks = dict.fromkeys(ladder.people[k].role.sheet.danger.risk for k in counted)
    can_die = any(ladder.cell(rung.value, key).death for rung in rungs for key in counted)
    and_death = ", and to die outright" if can_die else ""
    caption = f"The chance to {', or to '.join(risks)}{and_death}:"
    if not risks:
        lacking = "own dice" if people[0].role.own_dice and ladder.is_alive(keys[0]) else "numbers"
        caption = f"For the chances, give their {lacking} under More, or on their sheet."
    if adjust := form.values[ADJUST]:
        caption = f"{adjustment.in_words(adjust)}. {caption}"
    headings = map(_heading, people, ladder.conditions.values())
    head = tag("tr", tag("th", tag("span.unseen", field.label), scope="col"), headings)
    table = tag(
        "table.ladder",
        tag("caption", caption),
        tag("thead", head),
        tag("tbody", rows),
        classes="narrow-columns" if len(people) > _ROOMY_COLUMNS else "",
        data_ladder=True,
    )
    return [
        tag("div.stack.limits", limits_for_all(ladder, metric=metric)),
        tag("div.wide-table", table, tabindex="0", role="group", aria_label=ladder.question.full),
        bool(rulings) and tag("div.marks", map(ruling_mark, rulings)),
    ]
