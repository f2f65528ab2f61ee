"""Each game's page of rules, in plain HTML, and what a chat shows for a link to the site."""

from app.campaigns.model import Hazard
from app.events.campaign_answer import CampaignAnswer
from app.events.hazards import answer_for
from app.formats.html import Html, Node, html, tag
from app.forms.kinds import ruling_field
from app.forms.wording import in_words
from app.games import GAMES, load_game
from app.games.rule_book import chapters
from app.games.site import Site
from app.views.embed import CALCULATOR_HEIGHT, card_address
from app.views.rule_book import steps_view
from app.views.shell import LOGO, PITCH
from app.views.widgets import reference_table, ruling_text
from hard_landing.build.prerender import strangers_campaign
from hard_landing.files import Files
from rules.rulings import Adjustable, Ruling
from rules.text import listed

PICTURE = "preview.png"
_POLICY = (
    "default-src 'none'; style-src 'self'; font-src 'self'; img-src 'self'; frame-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)


def preview_tags(title: str, description: str, url: str, path: str = "") -> Html:
    """Return a page's title and description, with the tags from which a chat draws its preview.

    `url` is the site's address and `path` the page's within it. Most chats show the picture only
    if the address is known.
    """
    preview = {
        "type": "website",
        "title": title,
        "description": description,
        "url": url and url + path,
        "image": (url or "../" * path.count("/")) + PICTURE,
        "image:width": "1200",
        "image:height": "630",
    }
    return html(
        tag("title", title),
        tag("meta", name="description", content=description),
        [
            tag("meta", property=f"og:{name}", content=text)
            for name, text in preview.items()
            if text
        ],
        tag("meta", name="twitter:card", content="summary_large_image"),
    )


def app_preview_tags(site: Site, url: str) -> Html:
    names = listed(GAMES[game_id].short_name for game_id in site.games if game_id != "house")
    return preview_tags(site.title, f"{PITCH} For {names}." if names else PITCH, url)


def links_to_pages(site: Site) -> Html:
    """Draw a link to each game's page, for a reader who has JavaScript turned off."""
    links = (tag("a.quiet", GAMES[each].name, href=f"{each}/") for each in site.games)
    return tag("div.links", links)


def _mark(ruling: Ruling) -> Html:
    return tag("a.mark", f"Our ruling: {ruling.title}", href=f"#ruling-{ruling.name}")


def _calculator(blank: CampaignAnswer) -> Html:
    return tag(
        "iframe",
        src=f"../{card_address(blank)}",
        title=f"{blank.event.title} calculator",
        height=CALCULATOR_HEIGHT,
        loading="lazy",
        allow="clipboard-write",
    )


def _ruling(ruling: Ruling, blank: CampaignAnswer) -> Html:
    """Draw what a ruling settles, and for one with choices, which of them this site uses."""
    choice: Node = None
    if isinstance(ruling, Adjustable):
        field = ruling_field(ruling)
        said = in_words(field, blank.campaign.settings.get(field.name, ""))
        choice = tag("p", tag("b", "Here: "), said)
    content = [tag("h3", ruling.title), ruling_text(ruling), choice]
    return tag("section.panel.ruling", content, id=f"ruling-{ruling.name}")


def _page(site: Site, url: str, game_id: str, styles: str) -> str:
    """Write one game's page: its steps, calculators and tables, our rulings, and its credit."""
    game, name, campaign = (
        load_game(game_id),
        GAMES[game_id].name,
        strangers_campaign(site, game_id),
    )
    blanks = {event: answer_for(Hazard("", event.id, {}), campaign) for event in game.events}
    first = blanks[game.events[0]]
    book = chapters(game, first.shared.values)
    title = f"Falling in {name}" if game_id != "house" else "Falling, by your own rule"
    subjects = listed(chapter.title.lower() for chapter in book)
    description = f"The rules step by step, with tables and a calculator. It covers {subjects}."
    head = [
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", name="theme-color", content="#16181d"),
        preview_tags(f"{title} · {site.title}", description, url, f"{game_id}/"),
        tag("link", rel="icon", href="../icons/icon.svg", type="image/svg+xml"),
        tag("link", rel="stylesheet", href=f"../{styles}"),
    ]
    hero = tag(
        "header.hero",
        tag("a.site", LOGO, site.title, href="../"),
        tag("h1", title),
        tag("a.button.primary.way-in", "Open the app", href=f"../#/{game_id}"),
    )
    rules = [
        [
            steps_view(chapter, _mark),
            _calculator(blanks[chapter.event])
            if chapter.event and chapter.event.question
            else None,
            [reference_table(table, _mark) for table in chapter.tables],
        ]
        for chapter in book
    ]
    links = [tag("a", text, href=to, rel="noreferrer") for text, to in game.links.items()]
    main = tag(
        "main.game-page",
        rules,
        tag("h2", "Our rulings"),
        tag(
            "p",
            "These are our choices where the game's text has a gap, and not the game's rules. This "
            "page follows the site's own settings, and a campaign in the app may have others.",
        ),
        [_ruling(ruling, first) for ruling in game.rulings],
        tag("div.credit", tag("p", "Hard Landing is unofficial. ", game.credit, links)),
    )
    page = tag("html", tag("head", head), tag("body", hero, main), lang="en", data_game=game_id)
    return f"<!doctype html>\n{page}\n"


def pages(site: Site, url: str, styles: str) -> Files:
    """Return a page for each listed game. `styles` is the stylesheet's path within the site."""
    return {f"{each}/index.html": _page(site, url, each, styles).encode() for each in site.games}
