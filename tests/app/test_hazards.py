"""Named hazards: saved, fired, changed, and shared as a link, a card or a block of text."""

from fractions import Fraction

import pytest
import qrcodegen

from app.events import hazards
from tests.driver import App, Page
from tests.examples import BODY, BOULDER

STAIR, ROOTS = "The Widow's Stair", "Roots line the shaft."
FALL = "#/nyra/fall?height=40&climbable=yes"
BRANN = f"nyra/character?name=Brann&{BODY}&climbing=4"
SAME_LOCATION = "ruling.nyra.same_location"
MARKUP = "<img src=x onerror=alert(1)> **b** [a](b) & @all"

# Climbing 4 grabs on 2 or under. Of 10,000 throws of 4d10, 9,965 kill if both d6 are the head (8
# or more), 8,655 if one is (16; 10 pairs of 36), 8,240 if both are the chest (17), and 330 if one
# is and neither is the head (33; 8 pairs).
BRANN_DIES = Fraction(8, 10) * Fraction(9965 + 10 * 8655 + 8240 + 8 * 330, 36 * 10_000)


def save(app, title, note=None):
    app.tap("Save").type("title", title)
    return (app if note is None else app.type("note", note)).tap("Save")


def stair(app=None):
    return save((app or App()).open(FALL), STAIR, ROOTS)


def with_brann():
    app = App()
    app.add(BRANN)
    return app


def create(app, name):
    app.open("#/campaigns").tap("New campaign").type("name", name)
    return app.type("game", "nyra").tap("Create")


def titles(app):
    return [hazard.title for hazard in app.campaign.hazards]


def pressed(app):
    chips = [each for each in app.controls() if each.get("data-do") == "use_hazard"]
    return [each["text"] for each in chips if each["aria-pressed"] == "true"]


def shared(app, *ways, button="Share"):
    return app.tap(button, *ways, "Copy", "Close").browser.asked["copy"]


def fragment(address):
    return "#" + address.partition("#")[2]


def elements(page, name):
    return [each for each in page.elements if each["tag"] == name]


def snippet(app, *theme):
    (frame,) = Page(shared(app, "Embed", *theme)).elements
    return frame


def test_a_hazard_is_saved_with_its_title_and_note_and_listed():
    app = stair()
    assert (app.toast, app.log, pressed(app)) == (f"Saved {STAIR}.", [f"Saved {STAIR}"], [STAIR])
    app.tap("Hazards").sees(STAIR, "40 ft", "4d10", ROOTS)
    assert app.tap(STAIR).shows("dice=4d10").sees(ROOTS).value("height") == "40"
    assert (pressed(app), app.offers("Save it")) == ([STAIR], [])


def test_it_is_saved_without_people_or_dice():
    app = save(App(BOULDER), "Boulder").shows("damage=11")
    assert [each.texts for each in app.campaign.hazards] == [{"weight": "300", "title": "Boulder"}]
    assert app.members == ()


@pytest.mark.parametrize(
    ("title", "note", "said"),
    [
        ("", "", "Give it a title"),
        ("  ", "", "Give it a title"),
        ("x" * 81, "", "80"),
        ("Pit", "x" * 501, "500"),
    ],
    ids=["no title", "blank title", "long title", "long note"],
)
def test_a_bad_title_or_note_is_refused_and_can_be_mended(title, note, said):
    app = save(App(FALL), title, note)
    assert (said in app.toast, app.campaigns) == (True, ())
    assert titles(app.type("title", "Pit").type("note", "").tap("Save")) == ["Pit"]


@pytest.mark.parametrize(("height", "said"), [("", "How far"), ("deep", "Height")])
def test_an_event_that_is_not_set_up_is_not_saved(height, said):
    app = App(f"{FALL}&title=Pit").type("height", height).tap("Save it")
    assert (said in app.toast, app.input("title")) == (True, None)


def test_closing_the_dialog_saves_and_titles_nothing():
    app = App(FALL).tap("Save").type("title", STAIR).tap("Close")
    assert (app.campaigns, app.link) == ((), FALL)


def test_a_chip_is_on_its_own_event_and_keeps_who_is_picked():
    app = stair(with_brann()).open("#/nyra/fall?height=10").tap("Brann")
    assert pressed(app) == []
    app.tap(STAIR).shows(f"dice=4d10; p_death={BRANN_DIES}").sees(ROOTS)
    assert not app.tap("Crush").offers(STAIR)


def test_one_hazard_leaves_nothing_behind_in_the_next():
    app = save(stair().open("#/nyra/fall?height=20"), "Pit").tap(STAIR, "Pit").shows("dice=2d10")
    assert (app.link, pressed(app)) == ("#/nyra/fall?height=20&title=Pit", ["Pit"])


def test_saving_twice_makes_one_hazard_and_one_step():
    app = stair().tap("Save", "Save")
    assert (titles(app), app.log) == ([STAIR], [f"Saved {STAIR}"])


def test_saving_under_the_same_title_warns_changes_it_and_can_be_undone():
    app = stair().type("height", "50").tap("Save").sees(f"This replaces the saved {STAIR}")
    app.tap("Save", "Hazards").sees("50 ft", "5d10", ROOTS)
    assert (titles(app), app.log[-1]) == ([STAIR], f"Changed {STAIR}")
    assert "50 ft" not in app.tap("Undo").sees("40 ft", "4d10").text


def test_changing_it_by_a_height_chip_keeps_its_note():
    app = stair().tap("60 ft", "Save").type("title", STAIR)
    assert app.value("note") == ROOTS
    app.tap("Save", "Hazards").sees("6d10", ROOTS)


def test_a_title_that_only_begins_as_another_does_not_take_its_note():
    app = stair().tap("60 ft", "Save").type("title", STAIR).type("title", f"{STAIR} II")
    assert app.value("note") == ""


def test_a_note_can_be_taken_off():
    assert ROOTS not in save(stair(), STAIR, "").tap("Hazards").sees(STAIR).text


def test_a_new_title_makes_a_second_hazard():
    app = save(stair().type("height", "20"), "The Short Stair")
    assert titles(app) == [STAIR, "The Short Stair"]
    app.tap(STAIR).shows("dice=4d10").tap("The Short Stair").shows("dice=2d10")


def test_a_title_is_the_same_in_any_case_but_only_within_its_event():
    app = save(save(App(FALL), "Pit").open("#/nyra/fall?height=20"), " PIT ")
    assert titles(save(app.open(BOULDER), "Pit")) == ["PIT", "Pit"]


def test_a_stray_space_does_not_make_it_another_hazard():
    app = save(App(FALL).type("height", "40 "), "Pit")
    assert pressed(app) == ["Pit"]
    assert pressed(app.other_tab("#/nyra/hazards").tap("Pit")) == ["Pit"]


def test_rename_and_remove_keep_the_order_and_can_be_undone():
    app = save(stair().open(BOULDER), "Boulder").tap("Hazards", f"Rename {STAIR}")
    app.type("title", "The Drop").tap("Save").sees("4d10", ROOTS)
    assert titles(app) == ["The Drop", "Boulder"]
    assert titles(app.tap("Remove The Drop")) == ["Boulder"]
    assert titles(app.reloaded().tap("Undo")) == ["The Drop", "Boulder"]
    assert titles(app.hears().tap("Undo")) == [STAIR, "Boulder"]


def test_a_rename_never_replaces_another_hazard():
    app = save(stair().type("height", "20"), "Pit").tap("Hazards", "Rename Pit")
    app.type("title", STAIR).tap("Save")
    assert (app.toast, titles(app)) == (f"Another hazard is called {STAIR}.", [STAIR, "Pit"])


def test_a_rename_keeps_what_another_tab_changed_meanwhile():
    app = stair().tap("Hazards", f"Rename {STAIR}").type("title", "The Drop")
    app.other_tab("#/nyra/hazards").tap(STAIR).type("height", "50").tap("Save", "Save")
    app.hears().tap("Save").sees("The Drop", "5d10")


def test_a_rename_does_not_bring_back_what_another_tab_removed():
    app = stair().tap("Hazards", f"Rename {STAIR}").type("title", "The Drop")
    app.other_tab("#/nyra/hazards").tap(f"Remove {STAIR}")
    assert (app.tap("Save").toast, titles(app)) == ("That hazard is no longer saved.", [])


def test_going_back_to_a_removed_hazard_offers_it_and_does_not_save_it():
    app = stair()
    link = app.link
    app.tap("Hazards", f"Remove {STAIR}").open(link).shows("dice=4d10")
    assert (titles(app), bool(app.offers("Save it"))) == ([], True)


def test_a_full_campaign_refuses_another_and_still_changes_one(monkeypatch):
    monkeypatch.setattr(hazards, "MAX_HAZARDS", 1)
    app = save(stair().type("height", "50"), "Pit")
    assert ("at most" in app.toast, titles(app)) == (True, [STAIR])
    app.type("title", STAIR).tap("Save", "Hazards").sees("5d10")


def test_each_campaign_has_its_own_hazards():
    app = create(stair(), "Ashfall").open("#/nyra/fall?height=20")
    assert not app.offers(STAIR)
    save(app, STAIR).tap("Hazards").sees("2d10").tap(f"Remove {STAIR}")
    app.open("#/campaigns").tap("Nyra Nyra: The Dark Age", "Hazards").sees(STAIR, "4d10")


def test_hazards_survive_a_reload_and_an_export():
    app = stair().reloaded().sees(ROOTS)
    assert pressed(app) == [STAIR]
    app.open("#/campaigns").tap("Export", "Download")
    other = App("#/campaigns").import_file(app.browser.asked["download"])
    other.open("#/nyra/hazards").tap(STAIR).shows("dice=4d10").sees(ROOTS)


def test_a_weapon_is_a_saved_strike_without_that_one_blow():
    app = with_brann().open("#/nyra/strike?dice=2d6&flat=2&type=slashing").tap("Brann")
    app.type("location", "chest").type("critical", "yes").type("roll", "5").shows("damage=12")
    save(app, "Greataxe").tap("Apply", "1d8", "Greataxe")
    app.type("location", "left_arm").type("roll", "5").shows("damage=7").tap("Apply")
    assert app.log[-2:] == ["Greataxe: Strike of 2d6+2 slashing"] * 2
    app.tap("Party").shows("chest=12 slight; left_arm=7 slight")


def fired(app):
    return app.type("grab_roll", "9").type("roll", "9").type("locations", "3,4")


def test_the_title_is_in_the_link_the_log_and_the_copied_text():
    app = fired(stair(with_brann()).tap("Brann")).tap("Copy")
    assert f"{STAIR}: Fall of 40 ft" in app.browser.asked["copy"]
    assert app.tap("Apply").log[-1] == f"{STAIR}: Fall of 40 ft"
    App(app.shared_link()).sees(STAIR).shows("left_arm=9 slight")


def test_the_next_fall_from_another_height_is_not_that_hazard():
    app = fired(stair(with_brann()).tap("Brann")).tap("Apply").type("height", "20")
    assert (pressed(app), "title=" in app.link) == ([], False)


def test_it_can_be_saved_after_it_is_applied():
    app = save(App(BOULDER).tap("Apply"), "Boulder").shows("damage=11")
    assert (titles(app), app.offers("Apply")) == (["Boulder"], [])


def test_a_title_and_a_note_stay_text_on_every_screen():
    app = save(with_brann().open(FALL).tap("Brann"), MARKUP, MARKUP)
    card = App(fragment(snippet(app)["src"]))
    pages = [card.page, app.page, app.tap("Hazards").page]
    pages += [fired(app.tap(MARKUP)).tap("Apply", "Party").page]
    for page in pages:
        assert (MARKUP in page.text, elements(page, "img")) == (True, [])


def test_a_title_and_a_note_stay_text_in_html():
    app = save(App(FALL), f'"{MARKUP}', MARKUP)
    block = Page(shared(app, "HTML"))
    assert {each["tag"] for each in block.elements} == {"p", "strong", "a"}
    assert (elements(block, "strong")[0]["text"], block.text.count(MARKUP)) == (f'"{MARKUP}', 2)
    assert snippet(app)["title"].startswith(f'"{MARKUP}')


@pytest.mark.parametrize(
    "word",
    ["<b>x</b>", "**x**", "[a](b)", "_x_", "&amp;", "https://example.org", "#", ">", "1.", "---"],
)
def test_a_title_and_a_note_stay_text_in_markdown(word):
    lines = shared(save(App(FALL), f"{word} Pit", f"{word} deep"), "Markdown").split("\n\n")
    assert (lines[0], lines[-2]) == (f"**`{word}` Pit**", f"`{word}` deep")


def test_a_title_stays_text_in_a_copied_result():
    copied = save(App(BOULDER), "**Rock** @all").tap("Copy").browser.asked["copy"]
    assert ("`**Rock**`" in copied, "@all" in copied) == (True, False)


@pytest.mark.parametrize("title", ["50% & more?", "a+b=c #1", "Pit (deep)", "Ærø 🕳", "&embed=yes"])
def test_any_title_comes_through_a_link(title):
    reader = App(fragment(shared(save(App(FALL), title))))
    assert titles(reader.tap("Save it", "Save")) == [title]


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
    assert shared(app, "Hazard's link") == shared(stair())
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


def test_a_first_hazard_founds_the_campaign_on_its_edition_as_a_first_apply_does():
    app = save(App("#/5e/fall?height=40&edition=2014"), "Pit")
    assert (app.campaign.settings, pressed(app)) == ({"edition": "2014"}, ["Pit"])
    assert "Not as your table has it" not in app.text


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
    assert "For an ordinary person: Delay 2." in shared(app, "Markdown")
