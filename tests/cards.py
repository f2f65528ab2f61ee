"""Snippets of hazards, as Share writes them."""

import html
import re

from app.calculator.link_values import read_setup
from app.campaigns.model import Campaign
from app.events.campaign_answer import CampaignAnswer, evaluate_in_campaign
from app.formats.links import read_link
from app.games import load_game


def answer(link: str) -> CampaignAnswer:
    route, values, *_ = read_link(link)
    _, game_id, event_id = route.split("/")
    campaign = Campaign(game_id, game_id)
    event = load_game(game_id).event(event_id)
    assert event
    return evaluate_in_campaign(event, read_setup(event, values, campaign)[0], campaign)


def source(snippet: str) -> str:
    return html.unescape(re.findall(r' src="([^"]*)"', snippet)[0])
