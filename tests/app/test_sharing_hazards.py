"""A hazard as a link, a card or a block of text."""

import pytest
import qrcodegen

from tests.driver import App, Page
from tests.examples import BODY
from tests.stair import (
    BRANN,
    BRANN_DIES,
    FALL,
    ROOTS,
    SAME_LOCATION,
    STAIR,
    elements,
    fired,
    fragment,
    pressed,
    save,
    shared,
    snippet,
    stair,
    titles,
    with_brann,
)


def test_a_link_opens_on_the_readers_own_character_with_their_odds():
    gm = App()
    gm.add("nyra/character?name=Okke&con=9&str=9")
    link = fragment(shared(stair(gm).tap("Okke")))
    reader = with_brann().open(link).shows(f"p_death={BRANN_DIES}").sees(STAIR, ROOTS, "Brann")
    assert "Okke" not in link + reader.text


def test_a_link_opened_again_finds_a_character_added_meanwhile():
    app = App(link := f"{FALL}&title=Pit")
    app.add(BRANN)
    app.open(link).shows(f"p_death={BRANN_DIES}")


def test_typing_keeps_a_links_default_ruling_at_a_table_with_another():
    app = with_brann().open(f"#/nyra/fall?height=10&{SAME_LOCATION}=once").tap("Save for the table")
    app.open(f"#/nyra/fall?height=10&title=Pit&{BODY}&roll=7&locations=3,3").type("height", 15)
    app.shows("left_arm=14 serious")


def test_a_reader_with_no_character_types_their_stats():
    reader = App(fragment(shared(stair()))).type("con", 6).type("str", 5).type("climbing", 4)
    reader.shows(f"p_death={BRANN_DIES}").sees(STAIR)


def test_a_link_offers_to_be_saved_and_saves_nothing_unasked():
    link = fragment(shared(stair()))
    assert App(link).tap("Roll").reloaded().campaigns == ()
    reader = fired(with_brann().open(link)).tap("Apply")
    assert titles(reader) == []
    reader.open(link).tap("Save it", "Save")
    assert (titles(reader), pressed(reader), reader.offers("Save it")) == ([STAIR], [STAIR], [])


def test_a_link_never_changes_the_readers_hazard_of_the_same_title():
    reader = save(App("#/nyra/fall?height=20"), STAIR).open(fragment(shared(stair())))
    reader.shows("dice=4d10").tap("Save it").sees("This replaces").tap("Close", "Hazards")
    assert "4d10" not in reader.sees("2d10").text


def test_a_rolled_hazard_is_shared_as_its_result_or_alone():
    app = fired(stair(with_brann()).tap("Brann"))
    App(fragment(shared(app))).shows("damage=9").sees("Brann")
    assert shared(app, "The hazard alone") == shared(stair())
    assert snippet(app) == snippet(stair())


def test_the_list_shares_the_same_link_and_the_qr_code_holds_it(monkeypatch):
    encoded, encode = [], qrcodegen.QrCode.encode_text
    monkeypatch.setattr(
        qrcodegen.QrCode, "encode_text", lambda text, ecc: encoded.append(text) or encode(text, ecc)
    )
    app = stair(with_brann())
    link = shared(app)
    assert shared(app.tap("Hazards"), button=f"Share {STAIR}") == link
    app.tap(f"Share {STAIR}", "QR code")
    assert set(encoded) == {link}


def test_the_share_sheet_is_offered_where_there_is_one():
    app = stair()
    link = shared(app)
    assert not app.tap("Share").offers("Share…")
    app.browser.has_share_sheet = True
    assert app.tap("Close", "Share", "Share…").browser.asked["share"] == link


def test_a_hazard_follows_the_tables_rulings():
    app = stair().open("#/nyra/rulings").type(SAME_LOCATION, "once").tap("Hazards", STAIR)
    assert (pressed(app), f"{SAME_LOCATION}=once" in shared(app)) == ([STAIR], True)
    assert "Both d6 agree: Hit once" in shared(app, "Markdown")


def test_a_hazard_keeps_a_ruling_of_its_own_and_is_still_itself_once_the_table_takes_it_up():
    app = save(with_brann().open(f"{FALL}&{SAME_LOCATION}=once"), STAIR).tap("Clear", STAIR)
    assert pressed(app.tap("Save for the table")) == [STAIR]
    assert "Not as your table has it" not in app.tap("Clear", STAIR).text
    assert f"Changed {STAIR}" not in app.tap("Save", "Save").log


def test_a_saved_link_keeps_its_default_ruling_at_a_table_with_another():
    reader = with_brann().open("#/nyra/rulings").type(SAME_LOCATION, "once")
    reader.open(fragment(shared(stair()))).tap("Save it", "Save", "Hazards", STAIR)
    assert pressed(reader.shows(f"p_death={BRANN_DIES}")) == [STAIR]


def test_a_first_hazard_keeps_its_own_dice_and_leaves_the_tables_alone():
    app = App("#/5e/fall?height=40&title=Chute&per=3d6").tap("Save it", "Save")
    app.tap("Clear", "30 ft").shows("dice=3d6").tap("Chute").shows("dice=12d6")
    fired = App("#/5e/fall?height=10&title=Chute&per=3d6&max_hp=20&roll=3").tap("Apply")
    assert app.campaign.settings == fired.campaign.settings == {}


def test_a_metric_hazard_is_the_same_height_for_a_reader_in_feet():
    gm = with_brann().open("#/settings").type("units", "metric").open("#/nyra/fall")
    save(gm.type("height", "12"), "Pit")
    assert "12 m" in shared(gm, "Markdown")
    App(fragment(shared(gm))).shows("dice=4d10")


@pytest.mark.parametrize(
    "link",
    [
        "ath/fall?height=40",
        "ath/collision?speed=30",
        "ath/crash?speed=30",
        "lurasko/fall?altitude=short",
        "lurasko/vehicle?altitude=long",
        "nyra/crush?weight=900",
        "5e/fall?height=40",
        "5e/crush?dice=4d10",
        "pf2e/fall?height=40",
        "pf2e/crush?taken=20",
        "house/fall?height=40",
    ],
)
def test_any_event_can_be_saved_and_opened_again(link):
    app = save(App(f"#/{link}"), "Trap")
    again = app.other_tab("#/party").tap("Hazards", "Trap")
    assert (again.link, pressed(again)) == (f"#/{link}&title=Trap", ["Trap"])


def test_a_ready_made_hazard_can_be_changed_and_saved_as_ones_own():
    app = App("#/5e/fall").tap("Ready-made hazards…")
    app.press(next(each for each in app.controls() if each.get("data-do") == "use_hazard"))
    assert app.campaigns == ()
    app.type("height", "70").tap("Save it", "Save", "Hazards").sees("70 ft", "7d6")
    assert len(titles(app)) == 1


def test_the_snippet_loads_lazily_and_allows_the_clipboard():
    frame = snippet(stair())
    wanted = {"tag": "iframe", "loading": "lazy", "allow": "clipboard-write", "height": "400"}
    assert frame.items() >= wanted.items()
    assert App(fragment(snippet(stair(), "Dark")["src"])).browser.asked["theme"] == "dark"


def test_the_card_has_the_title_a_sentence_the_stats_both_chances_and_the_verdict():
    card = App(fragment(snippet(stair())["src"])).sees("40 ft", "4d10", ROOTS)
    assert [each["text"] for each in elements(card.page, "h1")] == [STAIR]
    assert card.input("height") is None
    card.type("con", 6).type("str", 5).type("climbing", 4).shows(f"p_death={BRANN_DIES}")
    card.sees("die on impact", "without a medic")
    assert [bool(card.offers(each)) for each in ("Roll", "Apply", "Save")] == [True, False, False]
    card.type("grab_roll", "9").type("roll", "16").type("locations", "1,2").shows("dead=yes")


def test_the_cards_form_is_behind_change():
    App(fragment(snippet(stair())["src"])).tap("Change").type("height", "20").shows("dice=2d10")


def test_a_card_reads_and_writes_no_campaign():
    reader = with_brann()
    stored = dict(reader.browser.storage.texts)
    card = reader.other_tab(fragment(snippet(stair())["src"])).type("con", 6).type("str", 5)
    assert "Brann" not in card.tap("Roll").text
    assert reader.browser.storage.texts == stored


def test_a_card_that_cannot_open_a_tab_shows_the_link_to_copy():
    card = App(fragment(snippet(stair())["src"])).tap("Open in Hard Landing", "Copy")
    assert card.browser.asked["copy"] == shared(stair())


@pytest.mark.parametrize(
    ("link", "own", "others"),
    [
        (FALL, ("40 ft", "4d10"), "3d10"),
        ("#/nyra/crush?weight=900", ("900 lb", "5d20+20"), "5d20+40"),
        ("#/nyra/strike?dice=2d6&flat=2&type=slashing", ("2d6+2 slashing",), "piercing"),
        ("#/ath/fall?height=40", ("40 ft", "need 14"), "30 ft"),
        ("#/5e/fall?height=30", ("30 ft", "3d6"), "4d6"),
        ("#/pf2e/fall?height=30", ("30 ft", "15 damage"), "40 ft"),
    ],
)
def test_a_block_has_the_hazards_own_numbers_and_its_link(link, own, others):
    app = save(App(link), "Trap", ROOTS)
    markdown, html = shared(app, "Markdown"), Page(shared(app, "HTML"))
    for text in (markdown, html.text):
        assert [each for each in ("Trap", ROOTS, *own) if each not in text] == []
        assert others not in text
    assert markdown.endswith(f"]({shared(app)})")
    assert [each["href"] for each in elements(html, "a")] == [shared(app)]


def test_a_block_says_whose_figure_it_gives_where_a_sheet_would_change_it():
    # Delay drops by 1 for each size that the target has over the attacker: medium over small.
    app = save(App("#/nyra/strike?dice=1d6&delay=3&attacker_size=small"), "Bite")
    assert "An ordinary person faces 1d6: Delay 2." in shared(app, "Markdown")


@pytest.mark.parametrize(
    ("link", "stat"),
    [
        ("house/fall?height=30&dc=12", "check"),
        ("pf2e/fall?height=60&edge_dc=20", "edge"),
        ("5e/fall?height=60&landing=water", "check"),
    ],
)
def test_a_card_asks_for_the_stat_that_its_hazard_tests(link, stat):
    assert App(f"#/{link}&title=Pit&embed=yes").input(stat)
    assert not App(f"#/{link.partition('&')[0]}&title=Pit&embed=yes").input(stat)


def test_a_card_leads_nowhere_else_and_a_crashs_takes_an_occupant():
    assert App("#/pf2e/fall?height=40").offers("They land on someone")
    assert not App("#/pf2e/fall?height=40&embed=yes").offers("They land on someone")
    assert App("#/ath/crash?speed=30&embed=yes").tap("+ Occupant").input("protection")


def test_a_tables_rule_is_shared_from_where_it_is_built():
    link = shared(App("#/house/rules").type("per", "2d8"), button="Share this rule")
    App(fragment(link)).tap("20 ft").shows("dice=4d8").sees("Save for the table")


def test_the_usual_rule_is_shared_as_itself_to_a_table_that_has_another():
    link = fragment(shared(App("#/house/rules"), button="Share this rule"))
    App("#/house/rules").type("per", "2d8").open(link).tap("20 ft").shows("dice=2d6")
