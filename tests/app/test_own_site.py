"""The app on a site whose owner has chosen its games and settings."""

from app.games.site import Site
from tests.driver import App
from tests.examples import BODY

ONCE = {"units": "metric", "ruling.nyra.same_location": "once"}
ASHFALL = Site("The Ashfall table", ("nyra",), {"nyra": ONCE, "5e": {"edition": "2014"}})
TWO_GAMES = Site("Two", ("5e", "ath"), {"5e": {"edition": "2014"}})


def test_the_front_door_lists_the_sites_games_in_order_under_its_title():
    app = App(site=TWO_GAMES).sees("Two")
    assert [card.split()[0] for card in app.texts_of("card")] == ["5E", "ATH"]


def test_with_one_game_there_is_no_front_door_and_the_blank_form_keeps_a_bare_address():
    for link in ("", "#/games"):
        assert App(link, site=ASHFALL).sees("The Ashfall table", "9 m").link == "#/nyra/fall"


def test_a_stranger_and_their_first_campaign_start_with_the_sites_settings():
    app = App(site=ASHFALL).tap("6 m").type("con", 6).type("str", 5).type("roll", 9)
    app.type("locations", 3).type("locations:2", 3).shows("left_arm=9 slight")
    assert app.tap("Apply").campaign.settings == ONCE
    app.open("#/campaigns").tap("New campaign").type("name", "Second").tap("Create")
    assert (app.campaign.name, app.campaign.settings) == ("Second", ONCE)


def test_a_campaign_from_before_keeps_its_own():
    before = App()
    before.add(f"nyra/character?{BODY}")
    assert App("#/nyra/fall", before.browser.storage, site=ASHFALL).campaign.settings == {}


def test_a_link_or_a_card_means_the_same_on_every_site():
    link = f"#/nyra/fall?height=20&{BODY}&roll=9&locations=3,3"
    for display in ("", "&embed=yes"):
        App(link + display, site=ASHFALL).shows("left_arm=18 serious")
    assert App(f"{link}&embed=yes", site=ASHFALL).sees("Fall of 20 ft")


def test_a_game_that_is_not_listed_opens_from_a_link():
    App("#/pf2e/fall?height=30", site=ASHFALL).shows("damage=15")


def test_a_place_that_makes_a_new_campaign_keeps_its_edition():
    place = "#/5e/place?title=Keep&1.event=fall&1.title=Moat&1.height=20&1.landing=water"
    for edition, expected in (("&1.edition=2014", {"edition": "2014"}), ("", {})):
        app = App(place + edition, site=TWO_GAMES).tap("Add").tap("Add")
        assert app.campaign.settings == expected
        assert "edition" not in app.campaign.hazards[0].texts
