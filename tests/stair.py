"""The Widow's Stair: the hazard that the tests save and share, and the steps that they repeat."""

from fractions import Fraction

from tests.driver import App, Page
from tests.examples import BODY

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


def fired_hazard(app):
    return app.session.screen.phase.hazard


def shared(app, *ways, button="Share"):
    return app.tap(button, *ways, "Copy", "Close").browser.asked["copy"]


def fragment(address):
    return "#" + address.partition("#")[2]


def elements(page, name):
    return [each for each in page.elements if each["tag"] == name]


def snippet(app, *theme):
    (frame,) = Page(shared(app, "Embed", *theme)).elements
    return frame


def fired(app):
    return app.type("grab_roll", "9").type("roll", "9").type("locations", "3,4")
