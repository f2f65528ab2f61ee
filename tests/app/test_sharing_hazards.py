"""What Share gives for an event, a hazard, a place and the tables."""

from urllib.parse import unquote

import pytest

from app.dialogs import link as link_dialog
from app.dialogs.share_event import share_hazard, share_place, share_rules
from app.formats.links import read_link
from tests.driver import App, Page
from tests.games import EVERY_GAME
from tests.sharing import MARKUPS, copied, everything_in, hazard, offered, page, table
from tests.stair import (
    BRANN,
    BRANN_DIES,
    FALL,
    ROOTS,
    SAME_LOCATION,
    STAIR,
    elements,
    fragment,
    shared,
    with_brann,
)

THE_STAIR = hazard(STAIR, height="40", climbable="yes", note=ROOTS)


def sharing(saved=THE_STAIR, game="nyra", settings=None):
    return share_hazard(table(game, saved, settings=settings), saved)


def test_a_link_opens_on_the_readers_own_character_with_their_odds():
    reader = with_brann().open(fragment(copied(sharing())))
    reader.shows(f"p_death={BRANN_DIES}").sees(STAIR, ROOTS, "Brann")


def test_a_link_opened_again_finds_a_character_added_meanwhile():
    app = App(link := f"{FALL}&title=Pit")
    app.add(BRANN)
    app.open(link).shows(f"p_death={BRANN_DIES}")


def test_a_reader_with_no_character_types_their_stats():
    reader = App(fragment(copied(sharing()))).type("con", 6).type("str", 5).type("climbing", 4)
    reader.shows(f"p_death={BRANN_DIES}").sees(STAIR)


@pytest.mark.parametrize(
    ("alone", "people", "result"),
    [
        ("#/5e/fall?height=30&title=Pit", "name=Korg&max_hp=40&roll=9", "damage=9"),
        # Pathfinder deals half the distance, with no dice.
        ("#/pf2e/fall?height=30&title=Pit", "name=Korg&max_hp=40", "damage=15"),
        ("#/pf2e/fall?height=30&title=Pit", "name=Korg", "damage=15"),
    ],
)
def test_a_result_is_shared_as_itself_with_the_hazard_one_tap_away(alone, people, result):
    app = App(f"{alone}&{people}")
    App(fragment(shared(app))).shows(result).sees("Korg")
    assert read_link(fragment(shared(app, "The hazard alone")))[:2] == read_link(alone)[:2]


def test_a_members_result_with_no_dice_is_shared_as_itself():
    app = App()
    korg = app.add("pf2e/character?name=Korg&max_hp=40")
    app.open(f"#/pf2e/fall?height=30&title=Pit&id={korg}")
    App(fragment(shared(app))).shows("damage=15").sees("Korg")


@pytest.mark.parametrize(
    ("event", "sheet"),
    [
        ("5e/fall?height=30", "max_hp=40"),
        ("pf2e/fall?height=30&edge_dc=20", "max_hp=40&edge=5"),
        ("house/fall?height=30", "max_hp=40"),
        ("nyra/fall?height=40", "con=6&str=5"),
        ("ath/fall?height=40", ""),
        ("lurasko/fall?altitude=short", "dex=10"),
    ],
)
def test_a_hazard_that_waits_for_its_dice_is_shared_without_its_people(event, sheet):
    app = App(f"#/{event}&title=Pit&name=Korg&{sheet}")
    assert read_link(fragment(shared(app)))[:2] == read_link(f"#/{event}&title=Pit")[:2]
    assert "Korg" in shared(app, "With these people")


@pytest.mark.parametrize("tab", ["Embed", *MARKUPS])
def test_a_wiki_gets_the_hazard_and_not_who_fell_into_it(tab):
    alone = "#/5e/fall?height=30&title=Pit"
    assert shared(App(f"{alone}&name=Korg&max_hp=40&roll=9"), tab) == shared(App(alone), tab)


def test_the_qr_code_holds_the_link(monkeypatch):
    monkeypatch.setattr(link_dialog, "qr_code", lambda address: f"[{address}]")
    assert f"[{copied(sharing())}]" in page(sharing()).text


def test_the_share_sheet_is_offered_where_there_is_one():
    dialog = sharing()
    assert "Share…" not in page(dialog).text
    dialog.context.browser.has_share_sheet = True
    assert "Share…" in page(dialog).text
    dialog.share_sheet("")
    assert dialog.context.browser.asked["share"] == copied(dialog)


@pytest.mark.parametrize("tab", MARKUPS)
def test_a_block_names_the_tables_ruling_and_its_link_carries_it(tab):
    text = copied(sharing(settings={SAME_LOCATION: "once"}), tab)
    assert "Both d6 agree: Hit once" in text
    assert f"{SAME_LOCATION}=once" in text


def test_the_snippet_loads_lazily_and_allows_the_clipboard():
    (frame,) = Page(copied(sharing(), "Embed", "Dark")).elements
    wanted = {"tag": "iframe", "loading": "lazy", "allow": "clipboard-write", "height": "400"}
    assert frame.items() >= wanted.items()
    assert App(fragment(frame["src"])).browser.asked["theme"] == "dark"


@pytest.mark.parametrize(
    ("game", "event", "texts", "own", "others"),
    [
        ("nyra", "fall", {"height": "40"}, ("40 ft", "4d10"), "3d10"),
        ("nyra", "crush", {"weight": "900"}, ("900 lb", "5d20+20"), "5d20+40"),
        ("nyra", "strike", {"dice": "2d6+2", "type": "slashing"}, ("2d6+2 slashing",), "piercing"),
        ("ath", "fall", {"height": "40"}, ("40 ft", "need 14"), "30 ft"),
        ("5e", "fall", {"height": "30"}, ("30 ft", "3d6"), "4d6"),
        ("pf2e", "fall", {"height": "30"}, ("30 ft", "15 damage"), "40 ft"),
    ],
)
def test_a_block_has_the_hazards_own_numbers_and_its_link(game, event, texts, own, others):
    dialog = sharing(hazard("Trap", event, note=ROOTS, **texts), game)
    link = copied(dialog)
    for text in (copied(dialog, tab).replace("&amp;", "&") for tab in MARKUPS):
        assert [each for each in ("Trap", ROOTS, link, *own) if each not in text] == []
        assert others not in text


def test_a_block_says_whose_figure_it_gives_where_a_sheet_would_change_it():
    # Delay drops by 1 for each size that the target has over the attacker: medium over small.
    bite = hazard("Bite", "strike", dice="1d6", delay="3", attacker_size="small")
    lines = copied(sharing(bite), "Markdown").splitlines()
    assert any(line.startswith("An ordinary person") and "Delay 2" in line for line in lines)


ABBEY = (
    hazard("Rope bridge", height="60", place="The Abbey", secret="The abbot cut it"),
    hazard("The ledge", height="120", place="Goat Pass"),
    hazard("Nave roof", "crush", dice="4d10", place="the  abbey", note="It sags.", secret="abbot"),
    hazard("Stray pit", height="10"),
)


@pytest.mark.parametrize("tab", ["Embed", *MARKUPS])
def test_a_place_has_its_own_hazards_in_order(tab):
    text = unquote(copied(share_place(table("5e", *ABBEY), "The Abbey"), tab))
    found = [text.index(each) for each in ("The Abbey", "Rope bridge", "Nave roof", "It sags.")]
    assert found == sorted(found)
    assert [each for each in ("6d6", "4d10", "ledge", "Stray") if each in text] == ["6d6", "4d10"]


def test_hazards_with_no_place_are_shared_together():
    shown = Page(copied(share_place(table("5e", *ABBEY), ""), "HTML"))
    assert [each["text"] for each in elements(shown, "strong")] == ["Stray pit"]


def test_a_secret_is_in_no_tab():
    context = table("5e", *ABBEY)
    of_hazard = everything_in(share_hazard(context, context.campaign.hazards[0]))
    of_place = everything_in(share_place(context, "The Abbey"))
    assert list(of_hazard) == ["Link", "Embed", *MARKUPS]
    assert list(of_place) == ["Embed", *MARKUPS]
    for text in (*of_hazard.values(), *of_place.values()):
        assert "Rope bridge" in unquote(text)
        assert "abbot" not in unquote(text)
        assert "secret" not in unquote(text).lower()


@pytest.mark.parametrize("game", EVERY_GAME)
def test_every_games_tables_are_offered_in_each_markup(game):
    dialog = share_rules(table(game))
    assert offered(dialog, "pick_markup") == list(MARKUPS)
    on_screen = [each["text"] for each in elements(App(f"#/{game}/tables").page, "td")]
    assert on_screen
    assert [each["text"] for each in elements(Page(copied(dialog, "HTML")), "td")] == on_screen


@pytest.mark.parametrize("game", ["house", "5e"])
def test_the_tables_follow_a_house_rule(game):
    text = copied(share_rules(table(game, settings={"per": "2d8"})), "Markdown")
    assert "| 20 ft | 4d8 |" in text
    assert "2d8 per full 10 ft" in text
