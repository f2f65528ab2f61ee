"""A GM's laptop and phone and a player's phone pass handouts and results, twice and stale.

The oracle knows nothing of versions. Every change gives its part a value that no other has had,
and each device keeps the set of changes that it has been shown.
"""

from itertools import count
from random import Random

import pytest

from tests.driver import App
from tests.handouts import ABBEY, SECRET, abbey, edit, link_to, type_in, with_members

pytestmark = pytest.mark.slow

PLACE = f"place {ABBEY}"


def parts(app):
    """The value of each part, by its owner's id and its name."""
    found = {}
    for each in app.members:
        found[each.id, "sheet"] = each.name
        found[each.id, "wounds"] = each.sheet.get("hp", "")
    for each in app.campaign.hazards:
        found[each.id, "hazard"] = each.texts.get("note", "")
        found[each.id, "secret"] = each.texts.get("secret", "")
    return found


class Table:
    def __init__(self, seed):
        self.random, self.numbers = Random(seed), count(1)
        sheets = (f"5e/character?name={name}&max_hp=9000" for name in ("Ilsa", "Brak"))
        self.laptop = edit(with_members(*sheets, app=abbey()), "Crypt pit", hidden="yes")
        self.phone = App(link_to(self.laptop, "campaign")).tap("Add")
        self.player = App(link_to(self.laptop, "party")).tap("Ilsa")
        self.player.open(link_to(self.laptop, PLACE)).tap("Add")
        self.devices = [self.laptop, self.phone, self.player]
        self.ids = [each.id for each in self.laptop.members]
        self.seen = {app: set(parts(self.laptop).items()) for app in self.devices}
        self.post = []
        """Each link, with whom it may reach, and the changes that its sender had seen."""
        self.landed = set()

    def change(self, app):
        number, member = next(self.numbers), self.random.choice(app.members)
        hazard = self.random.choice(app.campaign.hazards)
        match self.random.randrange(3 if app is self.player else 4):
            case 0:
                app.open(f"#/party/5e/character?id={member.id}")
                app.type("name", f"Hero {number}").tap("Save")
            case 1:
                app.open("#/party").open_row(member.name).enter("care.hp", 9000 - 50 * number)
            case 2:
                edit(app, hazard.title, note=f"Note {number}")
            case 3:
                edit(app, hazard.title, secret=f"{SECRET} {number}")

    def hand_out(self, app):
        what = self.random.choice(["party", PLACE, f"member {self.ids[0]}", "campaign"])
        if what == "campaign" and app is self.player:
            return
        readers = self.devices[:2] if what == "campaign" else self.devices
        self.post.append((link_to(app, what), readers, set(self.seen[app])))

    def send(self, _):
        type_in(self.player.open("#/5e/fall?height=10&title=Pit"), roll=self.random.randint(1, 6))
        link = self.player.sent_link()
        self.post.append((link, self.devices[:2], self.seen[self.player].copy()))

    def receive(self, _):
        if not self.post:
            return
        link, readers, known = self.random.choice(self.post[-6:])
        app = self.random.choice(readers)
        before = parts(app)
        app.open(link)
        picked = self.random.random() < 0.3 and app.offers(self.random.choice(["Mine", "Theirs"]))
        if picked:
            app.press(picked[0])
        if "sent=yes" in link:
            self.land(app, link, bool(picked), known)
        else:
            own = [e for e in app.controls() if e.get("value") == self.ids[0]]
            own = own if app is self.player else []
            app.press((own or app.offers("Add") or app.offers("Show mine"))[0])
            lost = {(key, was) for key, was in before.items() if parts(app)[key] != was}
            assert picked or {each for each in lost if each[1]} <= known
        self.seen[app] |= known

    def land(self, app, link, picked, known):
        key = self.ids[0], "wounds"
        was, roll = parts(app)[key], int(link.partition("roll=")[2][0])
        if app.offers("Apply"):
            result = app.session.screen.phase.entry_id
            assert result not in app.members[0].results
            now = int(parts(app.tap("Apply"))[key])
            assert picked or now == int(was or 9000) - roll or not was or (key, was) in known
            assert not app.open(link).offers("Apply")
            self.landed.add(result)

    def step(self):
        act = self.random.choice([self.change, self.hand_out, self.send, *[self.receive] * 3])
        act(self.random.choice(self.devices))
        for app in self.devices:
            self.seen[app] |= set(parts(app).items())


@pytest.mark.parametrize("seed", range(8))
def test_nothing_is_lost_doubled_overwritten_or_leaked(seed):
    table = Table(seed)
    for _ in range(120):
        table.step()
        for app in table.devices:
            assert (len(app.campaigns), [each.id for each in app.members]) == (1, table.ids)
            assert len(app.campaign.hazards) == (1 if app is table.player else 2)
        stored = table.player.browser.storage.get("hard-landing.party")
        assert SECRET not in stored and "Crypt" not in stored
    assert table.landed
