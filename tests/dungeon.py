"""A place of twelve hazards, each with an English note of at least 100 characters."""

from random import Random

from app.campaigns.model import Campaign, Hazard
from app.handouts import model

_ROOMS = """
Rope bridge: The planks are rotten in the middle, and the whole span sways whenever wind
comes howling up the gorge.

Crypt pit: A faded carpet hides this shaft. Rusty iron spikes wait below, among the bones
of two unlucky thieves.

Bell tower: Pigeons burst from the rafters as anyone reaches the top landing, where the
handrail has long since gone.

Nave roof: Slates slide underfoot after rain. Through a jagged hole you can just make out
the flooded altar beneath.

The well: Moss makes every rung slippery. Halfway down, a narrow side passage leads east
towards the wine cellars.

Choir loft: Woodworm has eaten most of the joists, so more than one armoured person brings
the gallery crashing down.

Library ladder: It runs on brass wheels along the highest shelves, and jerks free of its
rail if pushed with any force.

Cloister wall: Ivy offers an easy climb until the last few yards, where frost has loosened
the mortar around each stone.

Kitchen chute: Greasy, steep and utterly dark, it once carried scraps to the pigs.
Something large is snoring at the end.

Prior's balcony: From here the view across the marsh is splendid, but the carved
balustrade crumbles at a careless touch.

Ossuary stair: Forty uneven steps spiral between stacked skulls; the ninth tips like a
seesaw when a boot lands upon it.

Mill race: Black water thunders under a broken sluice gate. Crossing means jumping onto
the wheel while it is turning.
"""


def _hazard(number, room):
    title, note = " ".join(room.split()).split(": ")
    random = Random(number)
    texts = {"title": title, "place": "The Sunken Abbey", "note": note}
    texts |= {"height": str(10 * random.randint(1, 12)), "spikes": f"{random.randint(1, 4)}d10"}
    return Hazard("".join(random.choices("abcdefghijkmnpqrstuvwxyz23456789", k=7)), "fall", texts)


TWELVE = model.hazards_handout(
    Campaign("5e", "5e", "Tuesday"),
    "The Sunken Abbey",
    [_hazard(*each) for each in enumerate(_ROOMS.split("\n\n"))],
)
