"""Campaigns that several tests play in."""

from tests.examples import BODY
from tests.games import SAMPLES

PARTY = ("Brann", "Isolde", "Tarek", "Wren")
FIGHTERS = (*PARTY, "Bandit 1", "Bandit 2", "Bandit 3")
WEAPONS = {
    "Axe": "dice=2d6&flat=3&type=cleaving",
    "Maul": "dice=2d8&flat=5&type=bludgeoning",
    "Bow": "dice=1d10&type=piercing",
    "Knife": "dice=1d6&type=piercing",
    "Sword": "dice=2d6&type=slashing",
}
SHEETS = {
    **{game: sample.sheet.replace("max_hp=12", "max_hp=20") for game, sample in SAMPLES.items()},
    "lurasko": "wgt=7&con=5&dex=9",
    "nyra": BODY,
}


def party_of_four(player, game):
    player.add(*(f"{game}/character?name={name}&{SHEETS[game]}" for name in PARTY))
    return player.go(f"#/{game}")


def fight(player):
    """Four against three in Nyra, with five saved weapons, on the Strike tab."""
    party_of_four(player, "nyra").add(f"nyra/character?name=Bandit&{BODY}&side=foes&count=3")
    for title, weapon in WEAPONS.items():
        player.save(f"#/nyra/strike?{weapon}", title)
    player.to_party().tap("Strike").taps = 0
    return player
