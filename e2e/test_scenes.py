"""Five scenes at the table, each within its taps from the game's screen."""

import re


def at_the_game(player, game):
    player.go(f"#/{game}").taps = 0
    return player


def test_four_fall_from_a_bridge(visit):
    player = visit().add(
        *(f"ath/character?body={body}" for body in ("", "large", "brittle", "tiny"))
    )
    at_the_game(player, "ath").tap("Fall", "40 ft", "Everyone").sees("1 round")
    player.shows("difficulty=14; rating=11/14/17/20; 2.rating=17/20/23/26; 4.rating=5/7/8/10")
    player.has_in_view("difficulty", "rating", "2.rating", "3.rating", "4.rating")
    assert player.taps <= 3


def test_a_big_pickup_hits_someone(visit):
    player = at_the_game(visit(), "ath").tap("Collision", "35 mph", "Big pickup")
    player.shows("difficulty=15; rating=10/13/16/19").has_in_view("difficulty", "rating")
    assert player.taps <= 3
    player.tap("1 s").shows("difficulty=11; rating=8/11/14/17")


def test_a_flying_mount_is_shot_down_with_its_rider(visit):
    player = visit().add("lurasko/character?name=Griffin&kind=mount&wgt=20&con=8&dex=9")
    player.go("#/party/lurasko/character?name=Sela&wgt=7&con=5&dex=3").tap("Griffin", "Save")
    player.sees("carried by Griffin")
    at_the_game(player, "lurasko").tap("Fall", "Griffin", "Medium", "Someone else", "Roll")
    die, dex_roll = (int(player.field(name).input_value()) for name in ("die", "dex_roll"))
    cons = 4 if dex_roll <= 9 else 2
    mount, rider = (die + 4) * 20 - cons * 8, (die + 4) * 7 - cons * 5
    player.shows(
        f"damage={mount}; degrees={mount // 32}; rider_damage={rider}; rider_degrees={rider // 7}"
    )
    player.sees("waits for the next movement phase").has_in_view("damage", "rider_degrees")
    assert player.page.locator(".tray input").count() == 2
    assert player.taps <= 6


def test_a_vehicle_goes_off_a_cliff_with_three_aboard(visit):
    player = visit().go("#/party/lurasko/vehicle").tap("Conveyance", "Save").sees("armour 30")
    for wgt in (5, 6, 7):
        player.go(f"#/party/lurasko/character?wgt={wgt}&con=5").tap("Conveyance", "Save")
        player.sees(f"WGT {wgt}")
    at_the_game(player, "lurasko").tap("Vehicle", "Conveyance", "Long", "Roll")
    die, overturn = (int(player.field(name).input_value()) for name in ("die", "overturn_die"))
    player.shows(
        f"degrees={((die + 8) * 26 - 60) // 13}; overturned={'yes' if overturn == 1 else 'no'}"
    )
    for prefix, wgt in (("", 5), ("2.", 6), ("3.", 7)):
        player.shows(f"{prefix}rider_damage={(die + 8) * wgt - 10}")
    player.has_in_view("degrees", "overturned")
    assert player.taps <= 5


def test_a_boulder_lands_on_someone(visit):
    player = visit().add("nyra/character?name=Brann&con=6&str=5&con_mod=3")
    at_the_game(player, "nyra").tap("Crush", "Brann", "300 lb")
    player.shows("p_death=1509/1600").has_in_view("p_death").tap("Roll")
    assert re.fullmatch(r"\d+ \w+", player.value("head"))
    # The roll nearly always kills, so real dice stand in for it, to see the bleeding.
    player.type(roll=11).tap("Apply").shows("head=11 serious; bleed=1; turns_to_death=3")
    assert player.taps <= 5
    player.tap("Next turn").shows("head=12 serious; turns_to_death=2")
    player.has_in_view("head", "bleed", "turns_to_death")
