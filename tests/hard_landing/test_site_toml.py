"""site.toml, and the pages that the build writes for the site that it describes."""

import re
import tomllib

import pytest

from app.games import GAMES, load_game
from app.games.site import Site
from hard_landing.build.pages import app_preview_tags, pages
from hard_landing.build.site_toml import SiteError, read_site, this_site
from tests.driver import Page

ASHFALL = """
title = "Ash & <Fall>"
url = "https://example.org/falls"
games = ["nyra", "5e"]
[settings.nyra]
units = "metric"
ruling.nyra.same_location = "Once"
"ruling.nyra.climbing" = [10, 20]
[settings.5e]
edition = 2014
cumulative = true
"""


def read(text):
    return read_site(tomllib.loads(text), "https://owner.example/usual")


def test_every_key_is_optional():
    assert read("") == (Site(), "https://owner.example/usual/")


def test_settings_are_read_as_people_write_them():
    site, url = read(ASHFALL)
    assert (site.title, site.games, url) == (
        "Ash & <Fall>",
        ("nyra", "5e"),
        "https://example.org/falls/",
    )
    assert site.settings == {
        "nyra": {
            "units": "metric",
            "ruling.nyra.same_location": "once",
            "ruling.nyra.climbing": "10,20",
        },
        "5e": {"edition": "2014", "cumulative": "yes"},
    }


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('name = "x"', "no key “name”. Use one of: title, url, games, settings."),
        ('games = ["dnd"]', "no game “dnd”. Use one of: ath, lurasko, nyra"),
        ("[settings.dnd]", "no game “dnd”"),
        ('games = "nyra"', 'games = ["nyra"]'),
        ("games = []", "at least one game"),
        ("title = 7", "title in quotes"),
        ('url = "example.org"', "url in full"),
        ('settings = "metric"', "[settings.GAME]"),
        ('[settings]\nunits = "metric"', "[settings.GAME]"),
        ('[settings.nyra]\nedition = "2014"', "no nyra setting “edition”. Use one of: ruling.nyra"),
        (
            '[settings.nyra]\n"ruling.nyra.same_location" = "thrice"',
            "“thrice”. Use twice, once or reroll",
        ),
    ],
)
def test_a_mistake_is_named_with_what_is_allowed(text, said):
    with pytest.raises(SiteError, match=re.escape(said)):
        read(text)


def test_a_file_that_is_not_toml_is_named(tmp_path, monkeypatch):
    (path := tmp_path / "site.toml").write_text("title = Ashfall", encoding="utf-8-sig")
    monkeypatch.setenv("SITE_FILE", str(path))
    with pytest.raises(SiteError, match=r"site\.toml: .*line 1"):
        this_site()


def test_each_game_has_a_page_with_its_credit_and_rulings_and_no_script():
    written = pages(Site(), "", "style.css")
    assert list(written) == [f"{game_id}/index.html" for game_id in GAMES]
    for game_id, source in zip(GAMES, written.values(), strict=True):
        page, game = Page(source.decode()), load_game(game_id)
        assert " ".join(game.credit.split()) in " ".join(page.text.split())
        ids = {f"#{each['id']}" for each in page.elements if "id" in each}
        marks = {each["href"] for each in page.elements if each.get("class") == "mark"}
        assert marks <= ids == {f"#ruling-{ruling.name}" for ruling in game.rulings}
        assert not {"script", "button"} & {each["tag"] for each in page.elements}


def test_a_forks_page_has_its_title_its_settings_and_a_preview():
    site, url = read(ASHFALL)
    page = Page(pages(site, url, "style.css")["nyra/index.html"].decode())
    previews = {each["property"]: each["content"] for each in page.elements if "property" in each}
    assert previews["og:title"] == "Falling in Nyra: The Dark Age · Ash & <Fall>"
    assert previews["og:url"] == "https://example.org/falls/nyra/"
    assert previews["og:image"] == "https://example.org/falls/preview.png"
    assert "Here: Hit once" in " ".join(page.text.split()) and "3 m" in page.text
    cards = [each["src"] for each in page.elements if each["tag"] == "iframe"]
    assert len(cards) == 2 and all("same_location=once" in each for each in cards)
    assert "<title>Ash &amp; &lt;Fall&gt;</title>" in app_preview_tags(site, url)
