"""Scenes at the table, each within its taps from the game's screen, on what a phone shows."""

import pytest
from playwright.sync_api import expect

from e2e.player import UNCOVERED
from e2e.tables import FIGHTERS, WEAPONS, fight
from tests.examples import BODY

pytestmark = pytest.mark.usefixtures("same_dice")


def at_the_game(player, game):
    player.go(f"#/{game}").taps = 0
    return player


def typed(player, *names):
    return (int(player.field(name).input_value()) for name in names)


def test_four_fall_from_a_bridge(visit):
    player = visit().add(
        *(f"ath/character?body={body}" for body in ("", "large", "brittle", "tiny"))
    )
    at_the_game(player, "ath").tap("40 ft").tick("Party")
    player.has_in_view(
        "Roll ATH, need 14", "1 round", "11/14/17/20", "17/20/23/26", "23/26/29/32", "5/7/8/10"
    )
    assert player.taps == 2


def test_a_big_pickup_hits_someone(visit):
    player = at_the_game(visit(), "ath").tap("Collision", "35 mph").choose(size="Big pickup +4")
    assert player.has_in_view("Need 15", "10/13/16/19", "1 s").taps == 4
    player.tap("1 s").has_in_view("Need 11", "8/11/14/17")


def test_a_flying_mount_is_shot_down_with_its_rider(visit):
    player = visit().add("lurasko/character?name=Griffin&kind=mount&wgt=20&con=8&dex=9")
    player.go("#/party/lurasko/character?name=Sela&wgt=7&con=5&dex=3").tap("Griffin", "Save")
    at_the_game(player.sees("Rides Griffin"), "lurasko").tick("Griffin")
    player.tap("Medium", "Someone else", "Roll")
    die, dex_roll = typed(player, "die", "dex_roll")
    cons = 4 if dex_roll <= 9 else 2
    mount, rider = (die + 4) * 20 - cons * 8, (die + 4) * 7 - cons * 5
    player.has_in_view("waits for the next movement phase", f"{mount} damage", f"{rider} damage")
    player.shows(f"degrees={mount // 32}; rider_degrees={rider // 7}")
    assert (player.page.locator(".dice input").count(), player.taps) == (2, 4)


def test_a_vehicle_goes_off_a_cliff_with_three_aboard(visit):
    player = (
        visit().go("#/party/lurasko/vehicle?name=Bess").tap("Conveyance", "Save").sees("Added Bess")
    )
    for wgt in (5, 6, 7):
        player.go(f"#/party/lurasko/character?wgt={wgt}&con=5").tap("Bess", "Save").sees("Rest all")
    at_the_game(player, "lurasko").tap("Vehicle", "Long", "Roll")
    die, overturn = typed(player, "die", "overturn_die")
    player.has_in_view(
        f"takes {((die + 8) * 26 - 60) // 13} Structural Failures",
        "Overturned" if overturn == 1 else "Does not overturn",
        *(f"{(die + 8) * wgt - 10} damage" for wgt in (5, 6, 7)),
    )
    assert player.taps == 3


def test_a_boulder_lands_on_someone(visit):
    player = visit().add(f"nyra/character?name=Brann&{BODY}", f"nyra/character?name=Okke&{BODY}")
    at_the_game(player, "nyra").tap("Crush").tick("Brann").tap("300 lb")
    player.has_in_view("94% die on impact")
    player.tap("Roll").has_in_view("to every location")
    # The roll nearly always kills, so real dice stand in for it, to see the bleeding.
    assert player.type(roll=11).tap("Apply").has_in_view("Brann dies in 3 turns").taps == 5
    player.tap("Next turn").has_in_view("Brann dies in 2 turns", "Head 12/15")
    player.tap("Next turn").has_in_view("Brann dies in 1 turn")
    player.tap("Next turn").has_in_view("Brann bleeds to death")


def test_the_next_blow_of_a_fight(visit):
    player = visit().add(
        f"nyra/character?name=Brann&{BODY}", f"nyra/character?name=Orc&side=foes&{BODY}"
    )
    player.go("#/nyra/strike").tap("2d6", "Critical").choose(location="Chest")
    expect(player.tick_box("Brann")).to_be_checked()  # The whole of the party.
    player.open_row("Brann").type(armor=4, roll=5).tap("Apply").open_row("Brann")
    player.taps = 0
    player.tap("1d6").tick("Orc").tap("Roll", "Apply").sees("Applied: Strike of 1d6")
    damage = player.field("roll").get_attribute("placeholder")
    assert player.shows(f"damage={damage}; 2.damage=").taps == 4


def test_a_blow_with_a_saved_weapon(visit):
    player = visit().add(
        f"nyra/character?name=Brann&{BODY}", f"nyra/character?name=Orc&side=foes&{BODY}"
    )
    player.save("#/nyra/strike?dice=1d8&flat=2&type=cleaving", "Axe")
    player.tap("More", "2d6").tick("Brann").tap("Roll", "Apply").taps = 0
    player.tap("Axe").tick("Orc").tap("Roll", "Apply").sees("Applied: Axe")
    die = int(player.field("roll").get_attribute("placeholder"))
    assert player.shows(f"damage={die + 2}").taps == 4


def test_a_prepared_trap_is_fired(visit):
    player = visit().add(*(f"nyra/character?name={name}&{BODY}" for name in ("Brann", "Okke")))
    player.save("#/nyra/fall?height=40", "The Widow's Stair")
    player.tap("Leave The Widow's Stair", "10 ft")
    at_the_game(player.go("#/nyra/party"), "nyra").tap("The Widow's Stair").tick("Party")
    player.tap("Roll")
    player.has_in_view("Brann", "Okke").tap("Apply").sees("Applied: The Widow's Stair")
    assert player.shows("dice=4d10; 2.dice=4d10").taps == 4


def test_a_hazards_link_opens_on_the_readers_own_character(visit):
    visit().add(f"nyra/character?name=Brann&{BODY}")
    player = visit("#/nyra/fall?height=30&title=The Well")
    player.has_in_view("The Well", "Brann", "die on impact").shows("p_death=481/2400")


def test_a_5e_party_falls_into_a_pit_and_the_dying_roll_their_saves(visit):
    player = visit().add(*(f"5e/character?name={name}&max_hp=20" for name in ("Mira", "Tam")))
    at_the_game(player, "5e").tap("60 ft").tick("Party").type(**{"roll": 25, "2.roll": 19})
    assert player.tap("Apply").has_in_view("Mira is dying").shows("2.hp=1").taps == 3
    player.page.locator('[name^="turn."]').fill("20")
    player.tap("Next turn").to_party().shows("hp=1; state=up")


def test_a_fight_of_seven_with_five_weapons(visit):
    player = fight(visit())
    watched = [*(player.row(name) for name in FIGHTERS), *map(player.control, WEAPONS)]
    for weapon, target in (("Knife", "Bandit 2"), ("Maul", "Isolde"), ("Bow", "Bandit 3")):
        player.taps = 0
        player.tap(weapon).tick(target).tap("Roll", "Apply").has_in_view(f"Applied: {weapon}")
        assert player.taps == 4
        assert player.tap("Next turn").taps == 5
        expect(player.row(target)).not_to_contain_text("Unhurt")
        assert [each.evaluate(UNCOVERED) for each in watched] == [True] * (7 + 5)
        assert player.page.evaluate("scrollY") == 0
    expect(player.page.locator(".row", has_text="Unhurt")).to_have_count(4)


def test_a_sword_cuts_someone_while_a_fall_is_half_set_up(visit):
    player = visit().add(*(f"5e/character?name={name}&max_hp=55" for name in ("Korg", "Mei")))
    at_the_game(player, "5e").tap("60 ft").tick("Mei").type(roll=21).taps = 0
    player.open_row("Korg").type(amount=9).tap("Hurt")
    assert player.has_in_view("Korg takes 9", "46/55 HP").taps == 2
    assert tuple(typed(player, "height", "roll", "care.hp")) == (60, 21, 46)
    player.tap("Close Korg").has_in_view("Mei takes 21")
    expect(player.tick_box("Korg")).not_to_be_checked()
    player.tap("Apply").to_party().shows("hp=46; 2.hp=34")


def test_everyone_heals_3_from_each_wound(visit):
    player = visit().add(
        f"nyra/character?name=Brann&{BODY}&head_before=5&chest_before=10",
        f"nyra/character?name=Okke&{BODY}&left_leg_before=2&right_arm_before=9",
        f"nyra/character?name=Orc&side=foes&{BODY}&chest_before=10",
    )
    at_the_game(player, "nyra").to_party().tap("Heal all").type(amount=3).tap("Heal")
    assert player.has_in_view("Head 2", "Chest 7", "Right arm 6").taps == 3
    player.shows("head=2 slight; chest=7 slight; 2.right_arm=6 slight; 3.chest=10 slight")
    expect(player.row("Okke")).not_to_contain_text("Left leg")


def test_a_player_rolls_a_hazard_and_the_gm_takes_the_result(visit, visit_elsewhere):
    sheets = [f"5e/character?name={name}&max_hp=40" for name in ("Korg", "Wren")]
    gm = visit().add(*sheets)
    visit_elsewhere().add(sheets[1])
    player = visit_elsewhere("#/5e/fall?height=30&title=The Goat Path")
    player.has_in_view("The Goat Path", "Wren").tap("Roll")
    (damage,) = typed(player, "roll")
    assert player.has_in_view("Send to the GM").tap("Send to the GM").taps == 2
    link = player.page.get_by_role("textbox", name="Link").input_value()

    gm.page.goto(link)
    gm.settled().has_in_view("The Goat Path", f"Wren takes {damage}", "Not yet in your log")
    assert gm.tap("Apply").has_in_view("Applied: The Goat Path").taps == 1
    gm.to_party().page.goto(link)
    expect(gm.sees("Applied: The Goat Path").control("Apply")).to_be_disabled()
    gm.to_party().shows(f"hp=40; 2.hp={40 - damage}")
    assert gm.log() == ["Added Korg", "Added Wren", "The Goat Path: Fall of 30 ft"]
