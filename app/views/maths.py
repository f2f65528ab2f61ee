"""The maths: an answer's working, with all of each person's odds."""

from app.calculator.budget import keys_within_budget
from app.events.campaign_answer import CampaignAnswer
from app.formats.html import Node, tag
from app.games import load_game
from app.games.outcomes import LazyOdds
from app.views import odds
from app.views.form import ViewState
from app.views.log import parts_view
from app.views.widgets import fold_button

_EXACT = "exact"


def maths_view(answer: CampaignAnswer, view_state: ViewState, needs_chart: bool) -> Node:
    """Draw the working for the scene and for each person, each followed by their odds.

    Without `needs_chart`, a stage beside this has the chart until the dice are rolled.
    """
    game, afforded = load_game(answer.campaign.game), keys_within_budget(answer.people, ())
    is_exact, is_alone = view_state.folds.get(_EXACT, False), len(answer.people) == 1
    forecasts = [
        each.outcome.forecast if each.outcome and each.person.key in afforded else None
        for each in answer.people
    ]

    def odds_view(forecast: LazyOdds | None) -> Node:
        if not forecast or not forecast.dice.number:
            return None
        return [
            forecast.is_past and tag("p.section-title", "The odds before the roll"),
            odds.odds_view(forecast, has_chart=is_alone and (needs_chart or forecast.is_past)),
            is_exact and odds.exact_view(forecast),
        ]

    remaining = iter(forecasts)
    has_fractions = any(each and each.dice.number and odds.chances_of(each) for each in forecasts)
    return [
        [
            [parts_view([p], game), p.name and odds_view(next(remaining, None))]
            for p in answer.parts
        ],
        has_fractions
        and tag("div.links", fold_button("Exact fractions", _EXACT, is_open=is_exact)),
    ]
