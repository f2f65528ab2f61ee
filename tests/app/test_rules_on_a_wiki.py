"""The Rules tab, the page that it gives for a wiki, and calculator cards."""

import pytest

from app.dialogs.share import MARKUPS
from app.formats.links import read_link
from tests.cards import source
from tests.driver import App, Page
from tests.games import EVERY_GAME


def copied(app, *labels):
    return app.tap(*labels, "Copy").browser.asked["copy"]


@pytest.mark.parametrize("game_id", EVERY_GAME)
def test_the_page_has_every_step_and_table_of_the_rules_tab(game_id):
    app = App(f"#/{game_id}/rules")
    on_screen = [each for each in app.page.elements if each["tag"] in ("li", "td")]
    page = Page(copied(app, "Put this on a wiki", "HTML"))
    pasted = [each["text"] for each in page.elements if each["tag"] in ("li", "td")]
    assert len(app.texts_of("chapter")) >= len(EVERY_GAME[game_id].events)
    assert sum(each["tag"] == "li" for each in on_screen) >= 2 * len(app.texts_of("chapter"))
    for shown, text in zip(on_screen, pasted, strict=True):
        assert text.partition(" (Our ruling")[0] == shown["text"].partition(" Ruling: ")[0]
        assert ("(Our ruling" in text) == ("Ruling: " in shown["text"])


@pytest.mark.parametrize("markup", MARKUPS)
@pytest.mark.parametrize(
    "taps",
    [
        ("Rules", "Put this on a wiki"),
        ("Rules", "Put this on a wiki", "The game's tables"),
        ("Share", "Wiki text"),
        ("Share", "Wiki text", "The game's tables"),
        ("Save", "Save", "Hazards", "Share", "Wiki text"),
    ],
)
def test_every_block_carries_the_notice_that_5e_requires(taps, markup):
    text = copied(App("#/5e/fall?height=30&title=Pit"), *taps, markup)
    assert text.count("which is unofficial") == 1
    assert "Wizards of the Coast" in text and "Creative Commons Attribution 4.0" in text


def test_the_page_gives_the_tables_own_rulings_and_a_link_that_has_them():
    app = App("#/nyra/rulings").enter("ruling.nyra.same_location", "once")
    text = copied(app, "Put this on a wiki")
    assert "Both d6 agree: Hit once." in text
    assert "ruling.nyra.same_location=once" in text.partition("[Work it out in Hard Landing]")[2]


@pytest.mark.parametrize(
    ("game_id", "titles"),
    [("ath", ["Fall", "Collision"]), ("lurasko", ["Fall", "Vehicle"]), ("nyra", ["Fall", "Crush"])],
)
def test_each_fall_collision_and_crush_has_a_calculator_that_stays_one(game_id, titles):
    app = App(f"#/{game_id}/rules").tap("Put this on a wiki", "Embed")
    assert app.texts_of("share-options") == [" ".join(titles)]
    for title in titles:
        snippet = copied(app, title)
        link = "#" + source(snippet).partition("#")[2]
        assert 'height="480"' in snippet and read_link(link).is_intact
        card = App(link)
        first = card.session.screen.event.shown[0]
        card = card.type(first.name, first.options[2].value).reloaded()
        assert card.answer and card.input(first.name) and not card.offers("Change")
        assert "calculator" not in card.offers("Open in Hard Landing")[0]["href"]
