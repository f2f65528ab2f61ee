"""The results that users' scripts read from the page, by the names in docs/links.md."""

from collections.abc import Container, Mapping

from app.calculator.answer import Answer
from app.calculator.budget import keys_within_budget
from app.formats.html import Html, escaped_attribute
from app.games.outcomes import result_texts
from app.views import odds


def answer_results(answer: Answer, opened: Container[str]) -> dict[str, str]:
    """Return the scene's and each person's results and chances as text, by their public names.

    The first person, and those whose keys are in `opened`, also get their spread of damage.
    """
    results, afforded = (
        result_texts(answer.scene.results),
        keys_within_budget(answer.people, opened),
    )
    for each in answer.people:
        prefix, key, outcome = each.prefix, each.person.key, each.outcome
        if prefix and answer.event.needs_someone:
            results |= result_texts(answer.scene.results, prefix)
        if not outcome:
            continue
        results |= result_texts(outcome.results, prefix)
        if not outcome.forecast or key not in afforded:
            continue
        chances = odds.chances_of(outcome.forecast) or ()
        if (key in opened or each is answer.people[0]) and (
            full_odds := odds.odds_of(outcome.forecast)
        ):
            least, most, mean, _ = full_odds.damage
            results |= result_texts({"least": least, "average": str(mean), "most": most}, prefix)
            chances = (*chances, *full_odds.chances)
        results |= {prefix + chance.name: str(chance.value) for chance in chances}
    return results


def results_view(results: Mapping[str, str]) -> Html:
    """Draw the results as empty elements with `data-result` and `data-value`, for scripts.

    They share one parent, since PyScript looks over each node that is added to the page.
    """
    elements = [
        f'<i data-result="{escaped_attribute(name)}" data-value="{escaped_attribute(value)}"></i>'
        for name, value in results.items()
    ]
    return Html(f"<div>{''.join(elements)}</div>" if elements else "")
