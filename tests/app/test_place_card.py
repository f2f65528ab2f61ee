"""The snippets that Share writes, and a whole place as one card."""

import pytest

from app.formats.links import read_link
from app.views.embed import event_snippet, place_snippet
from rules.text import Refusal
from tests.cards import answer, source
from tests.driver import App, Page
from tests.handouts import prepare
from tests.stair import BRANN_DIES, FALL, MARKUP

ABBEY = [f"{FALL}&title=Stair&note=Damp", "#/nyra/crush?weight=300&title=Roof"]


def place(links=ABBEY, name="The Abbey"):
    return source(place_snippet(name, [answer(each) for each in links], ""))


def test_a_snippet_has_its_sentence_and_no_members_id():
    snippet = event_snippet(answer("#/5e/fall?height=30&name=Ana&max_hp=9&id=abc1234"), "")
    assert "sentence=Fall%20of%2030%20ft%3A%203d6" in snippet
    assert "abc1234" not in snippet
    App(source(snippet)).shows("dice=3d6").sees("Ana")


def test_a_snippet_has_no_secret():
    assert "abbot" not in place([f"{FALL}&title=Stair&secret=The%20abbot"])


def test_a_title_full_of_markup_leaves_one_frame_that_a_wiki_will_not_sign():
    title = f'{MARKUP} " ~~~~ {{{{x}}}}'
    snippet = place_snippet(title, [answer(ABBEY[0])], "")
    (frame,) = Page(snippet).elements
    assert frame["title"].startswith(title)
    assert read_link(frame["src"]).values["title"] == title
    assert "~~" not in snippet and "{" not in snippet


def test_a_place_lists_its_hazards_and_the_stats_are_typed_once():
    card = App(place()).sees("The Abbey", "4d10", "3d20")
    assert card.input("con") is None
    card.tap("Stair").sees("Damp").type("con", 6).type("str", 5).type("climbing", 4)
    card.tap("Roll", "Back to The Abbey", "Roof").type("roll", "13").shows("head=13 critical")
    card.tap("Back to The Abbey", "Stair").shows(f"p_death={BRANN_DIES}; damage=")


def test_a_stat_that_is_cleared_stays_cleared():
    card = App(place()).tap("Stair").type("con", 6).tap("Back to The Abbey", "Roof")
    assert card.type("con", "").tap("Back to The Abbey", "Stair").value("con") == ""


@pytest.mark.parametrize(("typed", "kept"), [("9+d6", "9+d6"), ("14", "")])
def test_the_readers_ath_dice_go_on_to_the_next_hazard_but_a_rolled_total_does_not(typed, kept):
    card = App(place(["#/ath/fall?height=40&title=Cliff", "#/ath/collision?speed=30&title=Cart"]))
    assert (
        card.tap("Cliff").type("ath", typed).tap("Back to The Abbey", "Cart").value("ath") == kept
    )


def test_the_reader_who_fell_is_the_occupant_of_a_hazards_vehicle():
    lift = "#/lurasko/vehicle?altitude=short&weight=2000&armor=0&title=Lift"
    card = App(place(["#/lurasko/fall?altitude=short&title=Ledge", lift]))
    card.tap("Ledge").type("weight", 150).tap("Back to The Abbey", "Lift")
    card.tap("More about them")
    assert (card.value("weight"), card.value("rider_weight")) == ("2000", "150")


def test_open_leads_to_the_list_in_the_full_app_and_on_to_the_readers_character():
    address = App(place()).tap("Open in Hard Landing", "Copy").browser.asked["copy"]
    app = App()
    app.add("nyra/character?name=Brann&con=6&str=5&climbing=4")
    app.open("#" + address.partition("#")[2]).tap("Stair").sees("Brann")
    app.shows(f"p_death={BRANN_DIES}")


@pytest.mark.parametrize(
    ("link", "cause"),
    [("title=Abbey", "lists no hazards"), ("1.event=swim", "no event “swim”")],
)
def test_a_damaged_place_names_the_cause(link, cause):
    App(f"#/nyra/place?{link}&embed=yes").sees(cause)


def test_a_hazard_after_a_gap_in_the_numbers_is_named_as_left_out():
    App("#/nyra/place?1.event=fall&3.event=crush&embed=yes").sees("Left out", "3.event")


def test_a_place_past_a_links_limit_is_refused_with_advice():
    with pytest.raises(Refusal, match="Split the place"):
        place([f"{FALL}&title=Stair&note={'я' * 500}"] * 3)


def test_a_place_opened_in_the_full_app_is_added_once_however_often_it_is_opened():
    link = place().removesuffix("&embed=yes")
    app = App(link)
    assert app.campaigns == ()
    app.tap("Add to my campaign", "Add").open(link).tap("Add to my campaign", "Show mine")
    added = [(each.title, each.texts["place"]) for each in app.campaign.hazards]
    assert added == [("Stair", "The Abbey"), ("Roof", "The Abbey")]


def test_the_card_of_anywhere_adds_nothing_to_its_own_campaign():
    gm = prepare(prepare(App(), "Pit", height=10), "Well", height=30)
    card = source(gm.tap("Share", "Embed", "Copy", "Close").browser.asked["copy"])
    gm.open(card.replace("embed=yes", "").partition("#")[2]).tap("Add to my campaign", "Show mine")
    assert [each.title for each in gm.campaign.hazards] == ["Pit", "Well"]
