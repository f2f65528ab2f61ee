"""The stage: one person's event, as a picture, the answer, the dice and what it does to them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from app.calculator import rolling
from app.calculator.answer import Answer, PersonAnswer
from app.formats.cards import ANSWER, SCENE, SENTENCE
from app.formats.html import Html, Node, tag
from app.forms.reading import BLANK
from app.games.ground import ADJUST
from app.games.outcomes import (
    GOES_WITHOUT_SAYING,
    NO_DAMAGE,
    NO_HEADLINE,
    NO_OUTCOME,
    Chance,
    Headline,
    Mark,
    Outcome,
    Severity,
    percent,
)
from app.views import charts, odds
from app.views.actions import Do
from app.views.scenery import scenery
from app.views.sentence import sentence
from app.views.widgets import button
from rules.notation import read_faces
from rules.text import listed, signed

MAX_FACES = 8
_HINT = "You get the roll, the wounds and the odds."


class Limits(NamedTuple):
    """What the stage says of how far someone can fall, while no height is given."""

    lead: str
    """What comes before the headline: "They stay conscious"."""
    headline: Headline
    lines: Node = None
    bands: Sequence[tuple[str, str]] = ()
    """The picture's stripes from the ground up, each as its style and the value where it starts."""
    outcome: Outcome = NO_OUTCOME
    """Their outcome where the danger starts, for the rulings that decided it."""


def _blank_dice_labels(answer: Answer, each: PersonAnswer) -> list[str]:
    """List the labels of the dice that this person still waits on. The damage dice's is blank."""
    return list(dict.fromkeys(f.label for _, f in rolling.blank_dice(answer, {each.person.key})))


def headline_for(answer: Answer, each: PersonAnswer | None) -> Headline:
    """Return the large answer to show: this person's own, or the scene's if they have none.

    It is "No damage" if no roll that is still to come could hurt them.
    """
    if not each or not (outcome := each.outcome) or outcome.headline == NO_HEADLINE:
        return answer.scene.headline
    is_unrolled = outcome.forecast and outcome.results.get("damage") is None
    unrolled_odds = odds.odds_of(outcome.forecast) if outcome.forecast and is_unrolled else None
    return NO_DAMAGE if unrolled_odds and not unrolled_odds.damage.most else outcome.headline


def _scenery_name(answer: Answer, outcome: Outcome) -> str:
    """Return the name by which `scenery` draws this outcome, such as `fall-tower-water-hit`."""
    event, drop = answer.event, answer.scene.drop
    ground = (
        (drop.beside, event.ground.picture(answer.shared.values)) if drop and event.ground else ()
    )
    return "-".join(filter(None, (event.picture, *ground, outcome.pose)))


def _unbroken(text: str) -> str:
    """Replace each space with a no-break space.

    static/stage.js takes the first plain space as the end of the large words.
    """
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def words_for_a_link(answer: Answer, each: PersonAnswer | None) -> dict[str, str]:
    """Return the link parameters that let a stage be shown before Python has loaded.

    They are the event's one-line description, its headline and the name of its picture.
    """
    outcome = (each and each.outcome) or NO_OUTCOME
    text, label, _ = headline_for(answer, each)
    said = f"{_unbroken(text)} {label}".strip()
    words = {SENTENCE: sentence(answer), ANSWER: said, SCENE: _scenery_name(answer, outcome)}
    return {name: text for name, text in words.items() if text}


def _headline_view(headline: Headline, *, is_first: bool = True) -> Html:
    """Draw a headline in large type, with its label in small type.

    `is_first` marks it as the page's main answer.
    """
    text = tag("b", _unbroken(headline.text))
    return tag(
        "p.stage-answer",
        text,
        tag("small", headline.label and f" {headline.label}"),
        data_answer=is_first,
        data_size=min(len(headline.text) // 4, 3),
    )


def _stage_layout(id_suffix: str, picture: Node, words: Node, foot: Node, style: str = "") -> Html:
    """Lay out a stage: the picture, then the words with `foot` beneath them."""
    return tag(
        "section.stage",
        tag("div.stage-picture", picture, id=f"stage-picture{id_suffix}"),
        tag(
            "div.stage-words",
            tag("div.stage-said", words, id=f"said{id_suffix}"),
            tag("div.stage-foot", foot, id=f"stage-foot{id_suffix}"),
        ),
        classes=style,
        id=f"stage{id_suffix}",
    )


def stage_before_python() -> Html:
    """Draw the empty stage that static/stage.js fills in from the link until Python loads."""
    return _stage_layout(
        "", None, [_headline_view(NO_HEADLINE), tag("p", data_says=SENTENCE)], None
    )


def stage(
    answer: Answer,
    each: PersonAnswer | None,
    boxes: Node = None,
    *,
    name: str = "",
    terms: str = "",
    also: str = "",
    has_odds: bool = True,
    key: str = "",
    limits: Limits | None = None,
) -> Html:
    """Draw the large view of one person's event: a picture, the answer, and the odds or wounds.

    With `each` as None it shows the scene alone. `boxes` are the dice boxes at its foot. `terms`
    replaces the headline's own line on what to know before rolling, and `also` says what is set for
    this person out of sight.

    Any stage but a page's first needs its person's `key`, to keep its element ids apart.
    """
    scene, outcome = answer.scene, (each and each.outcome) or NO_OUTCOME
    shows_body = outcome.picture and outcome.picture.takes_the_stage
    picture = [
        outcome.picture.small()
        if outcome.picture and shows_body
        else scenery(_scenery_name(answer, outcome)),
        tag("b", scene.drop.label if scene.drop and not shows_body else "", aria_hidden="true"),
    ]
    words: Node
    marks = list(_ruling_buttons(answer, outcome))
    if limits:
        bands = [tag("b", start, classes=style) for style, start in reversed(limits.bands)]
        picture = [tag("div.limit-bands", bands, aria_hidden="true"), picture[0]]
        words = [tag("p.limit-lead", limits.lead), _headline_view(limits.headline), limits.lines]
        marks = [_gms_call_button(answer), *map(mark_button, limits.outcome.marks)]
    elif not scene.title:
        prompt = answer.prompts[0].text
        said = ("No answer yet", prompt) if answer.is_held_up else (prompt, _HINT)
        words = [tag("p.stage-asks", said[0]), tag("p", said[1])]
    else:
        is_waiting, headline = outcome.results.get("damage") is None, headline_for(answer, each)
        words = [
            name and tag("p.stage-name", name),
            _headline_view(headline, is_first=not key),
            _face_tiles(_faces_rolled(answer, each)),
            tag("p", (terms or headline.terms) if is_waiting and headline != NO_DAMAGE else ""),
            _verdict_view(
                outcome,
                also,
                asks_for_numbers=bool(each and each.role.sheet.missing(each.sheet.values)),
            ),
            is_waiting and tag("p", _still_to_roll(answer, each)),
            is_waiting and has_odds and _odds_view(each, outcome),
        ]
    foot = [tag("div.marks", marks), boxes]
    style = f"severity-{outcome.verdict.severity:d}{' hit' if outcome.pose == 'hit' else ''}"
    return _stage_layout(key, picture, words, foot, style)


def _faces_rolled(answer: Answer, each: PersonAnswer | None) -> list[str]:
    """List each die's face, for the shared rolls and this person's that are sums of dice.

    The box of such a roll may show only the total.
    """
    boxes = [(field, field.name) for field in answer.event.dice]
    boxes += [(field, each.prefix + field.name) for field in each.role.dice] if each else []
    sums = (
        answer.states.get(name, BLANK) for field, name in boxes if field.roll and field.roll.is_sum
    )
    return [
        str(face)
        for state in sums
        if state.dice and state.dice.number > 1 and state.value is not None and not state.hidden
        for face in read_faces(state.text, state.dice) or ()
    ]


def _face_tiles(faces: list[str]) -> Node:
    """Draw the first `MAX_FACES` faces as small tiles, with an ellipsis if there are more."""
    tiles = [[tag("i", face), " "] for face in faces[:MAX_FACES]]
    return bool(faces) and tag("p.stage-faces", tiles, len(faces) > MAX_FACES and "…")


def all_the_faces(answer: Answer, each: PersonAnswer | None) -> Node:
    """Draw a line that lists every die's face, if there are too many to fit on the stage."""
    faces = _faces_rolled(answer, each)
    return len(faces) > MAX_FACES and tag("p.note.faces", f"All the dice: {', '.join(faces)}")


def _verdict_view(outcome: Outcome, also: str, *, asks_for_numbers: bool) -> Node:
    """Draw what the event does to someone, leaving out what the stage already shows.

    `also` is added at the end. With `asks_for_numbers`, the page is asking for their numbers
    beneath the stage, so the verdict does not say that those are missing.
    """
    verdict, need = outcome.verdict, outcome.need
    unsaid = (
        *outcome.already_said,
        *GOES_WITHOUT_SAYING,
        need.says if need and asks_for_numbers else "",
        "",
    )
    says = "" if verdict.says in unsaid else verdict.state or verdict.says
    says = says[:1].upper() + says[1:]
    phrases = [
        each for each in (verdict.lead, *verdict.more, *outcome.wounds, also) if each not in unsaid
    ]
    if verdict.severity == Severity.WAITING:
        return tag("p", _sentences(phrase for phrase in (says, *phrases) if phrase))
    picture = outcome.picture
    return [
        tag("p.stage-wound", says or outcome.consequence),
        None if not picture or picture.takes_the_stage else tag("div.stage-bar", picture.small()),
        tag("p", _sentences(phrases)),
    ]


def _sentences(phrases: Iterable[str]) -> str:
    """Join phrases into sentences, each of which ends with one full stop and a space."""
    return "".join(f"{phrase.rstrip('.')}. " for phrase in phrases)


def _still_to_roll(answer: Answer, each: PersonAnswer | None) -> str:
    """Return a sentence that names this person's blank dice, once some dice are in, or else ''.

    Without it, the dice that are in would look as if they had been ignored.
    """
    if not each or not (answer.setup.dice or each.person.dice):
        return ""
    named = [f"“{label}”" if label else "the damage" for label in _blank_dice_labels(answer, each)]
    return f"Still to roll: {listed(named)}." if named else ""


def _chance_view(chance: Chance | None) -> Html:
    """Draw a chance as a percentage and a label, or a hidden element of that shape for None."""
    share, label = (percent(chance.value), f" {chance.label} ") if chance else ("", "")
    style = "bad" if chance and chance.grave else ""
    return tag("span", tag("b", share), tag("span", label), classes=style, hidden=not chance)


def _main_chances(chances: Sequence[Chance]) -> Sequence[Chance | None]:
    """Pick two chances to show: the first two, but that of dying at once is never left out."""
    possible = [chance for chance in chances if chance.label and chance.value]
    death = [chance for chance in possible[2:] if chance.name == "p_death"]
    return (*possible[:1], *death, *possible[1:], None, None)[:2]


def _good_news(each: PersonAnswer | None, outcome: Outcome) -> tuple[str, str]:
    """Say that the game's first danger has no chance, and what the worst roll does, if so."""
    if not (each and outcome.forecast and odds.chances_of(outcome.forecast)):
        return "", ""
    danger, spread = each.role.sheet.danger, odds.odds_of(outcome.forecast)
    if danger.chance(outcome.forecast) != 0:
        return "", ""
    worst = spread and spread.damage.most and (spread.at_worst or f"{spread.damage.most:,} damage")
    return f"{danger.safe}.", f"At worst {worst}." if worst else ""


def _odds_view(each: PersonAnswer | None, outcome: Outcome) -> Node:
    """Draw what is at stake, then a table of what each roll would cost or a damage chart."""
    forecast = outcome.forecast
    chances = (forecast and odds.chances_of(forecast)) or ()
    safe, worst = _good_news(each, outcome)
    # The number of elements never varies, so that redrawing after an input changes only text.
    said = [
        tag("p.stage-wound.good", safe),
        tag("p", worst),
        tag("p.stage-chances", map(_chance_view, _main_chances(chances))),
    ]
    if outcome.bands:
        rows = ([tag("dt", rolls), tag("dd", cost)] for rolls, cost in outcome.bands())
        return [said, tag("dl.stage-bands", rows)]
    spread, chart = odds.odds_of(forecast) if forecast else None, []
    if spread and spread.damage.ways and spread.damage.least < spread.damage.most:
        chart = [charts.damage_chart(spread), odds.axis(spread)]
    return [said, tag("div.stage-chart", tag("div", chart))]


def mark_button(mark: Mark) -> Html:
    """Draw the small button that names a ruling on an answer, and opens its explanation."""
    return button(mark.label, Do.RULING, mark.ruling.name, "mark")


def _gms_call_button(answer: Answer) -> Node:
    """Draw a button that names the GM's call and leads to it, if one has been made."""
    adjust = answer.shared.values[ADJUST]
    adjustment = signed(adjust) if isinstance(adjust, int) else adjust
    return bool(adjust) and button(f"GM's call: {adjustment}", Do.LEAD_TO, ADJUST.name, "mark")


def _ruling_buttons(answer: Answer, outcome: Outcome) -> Iterator[Node]:
    """Yield a button for the GM's call and for each ruling that decided this answer.

    None of these is a rule of the game's. A tap on one lets the user change it.
    """
    if answer.scene.title:
        yield _gms_call_button(answer)
        yield from map(mark_button, outcome.marks)
        if basis := answer.scene.ruling:
            yield button("By our ruling", Do.RULING, basis.name, "mark")
