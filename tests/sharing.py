"""Share's dialogs on a campaign's saved hazards, with no screen round them."""

from dataclasses import replace
from random import Random

from app.campaigns.model import Hazard
from app.formats.html import html
from app.ui.context import Context
from hard_landing.build.headless import HeadlessBrowser
from tests.driver import Page

MARKUPS = ("Markdown", "HTML", "MediaWiki", "DokuWiki")


def hazard(title, event="fall", **texts):
    return Hazard("", event, {"title": title, **texts})


def table(game, *hazards, settings=None):
    """The context of a GM whose campaign has these hazards and settings."""
    context = Context(HeadlessBrowser(), Random(0))
    context.enter_game(game)
    saved = tuple(replace(each, id=f"h{number}") for number, each in enumerate(hazards))
    context.change(lambda campaign, _: replace(campaign, hazards=saved, settings=settings or {}))
    return context


def page(dialog):
    return Page(html(dialog.view()))


def offered(dialog, action):
    return [each["value"] for each in page(dialog).elements if each.get("data-do") == action]


def pick(dialog, *labels):
    for label in labels:
        if label in MARKUPS and "Wiki text" in offered(dialog, "pick_tab"):
            dialog.pick_tab("Wiki text")
        (button,) = (each for each in page(dialog).elements if each.get("value") == label)
        getattr(dialog, button["data-do"])(label)
    return dialog


def copied(dialog, *labels):
    pick(dialog, *labels).copy("")
    return dialog.context.browser.asked.pop("copy")


def everything_in(dialog):
    """What each option of each tab shows and copies, by tab."""
    found = {}
    for tab in (*(each for each in offered(dialog, "pick_tab") if each != "Wiki text"), *MARKUPS):
        options = offered(pick(dialog, tab), "pick_option")
        each = [copied(dialog, label) + html(dialog.view()) for label in options]
        found[tab] = "\n".join([dialog.title, copied(dialog), html(dialog.view()), *each])
    return found
