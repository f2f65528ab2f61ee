"""Someone who is typed in is an unsaved member. Only the campaign keeps wounds."""

from tests.driver import App

GUARD = "#/5e/fall?height=20&roll=7&name=Guard&max_hp=30&joins=no"
WITH_COOK = f"{GUARD}&2.name=Cook&2.max_hp=20&2.roll=4"


def test_one_who_does_not_join_is_logged_and_keeps_no_wounds():
    app = App(GUARD).tap("Apply").shows("hp=23")
    guard = app.campaign.done[-1].entry.parts[1]
    assert (guard.name, guard.results["damage"], app.members) == ("Guard", "7", ())
    app.type("height", 10).type("roll", 1).shows("hp=29")


def test_one_who_is_unticked_outlasts_apply_and_undo():
    app = App(f"{WITH_COOK}&2.joins=no").tick("Guard").tap("Apply", "Undo")
    app.tick("Guard").type("2.roll", 3).shows("hp=16; 2.hp=27")


def test_apply_and_undo_keep_the_order_of_one_who_stays_out_and_one_who_joins():
    app = App(WITH_COOK)
    before = app.ticked
    assert [app.tap(each).ticked for each in ("Apply", "Undo")] == [before, before]


def test_no_link_or_member_has_a_provisional_id_or_a_choice_on_their_sheet():
    app = App(f"{WITH_COOK}&2.side=foes&2.joins=yes")
    assert "id=" not in app.link
    (cook,) = app.tap("Apply").members
    assert (cook.id.isalnum(), cook.side) == (True, "foes")
    assert cook.sheet.keys().isdisjoint({"side", "joins"})


def test_one_with_nothing_typed_can_be_unticked_and_ticked():
    app = App()
    app.add("5e/character?name=Ada&max_hp=9&count=2")
    app.open("#/5e/fall?height=30").tap("+ Someone").tick("Someone")
    assert (app.ticked, app.tick("Someone").ticked) == ([], ["Someone"])


def test_a_rider_is_seated_again_when_their_mount_is_ticked_again():
    app = App("#/lurasko/fall?altitude=medium&name=Horse&wgt=30&con=8&rider_wgt=6&rider_con=5")
    assert "On Horse" in app.tick("Horse", "Horse").text


def test_nobody_is_added_to_a_players_result_or_taken_from_it():
    app = App("#/ath/crash?speed=30&title=Well&pick=2&name=Zed&applied=s1&sent=yes")
    assert not app.tap("More about them").offers("Remove") + app.offers("+ Someone")
