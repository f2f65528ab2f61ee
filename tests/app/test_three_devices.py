"""A GM's laptop and phone and a player's phone pass handouts and results, twice and stale.

Every change gives a value that no other has had, so any that moves can be traced to a pick.
"""

from itertools import count
from random import Random

import pytest

from tests.driver import App
from tests.handouts import ABBEY, SECRET, abbey, edit, link_to, type_in, with_members

pytestmark = pytest.mark.slow
PLACE = f"place {ABBEY}"
FULL = 9000


def values(app):
    """What the device holds, by the key of the question that could change it."""
    found = {}
    for each in app.members:
        found[f"sheet {each.id}"] = each.name
        found[f"wounds {each.id}"] = int(each.sheet.get("hp", FULL)), each.sheet.get("lying")
    for each in app.campaign.hazards:
        found[f"hazard {each.id}"] = dict(each.texts)
    return found


class Table:
    def __init__(self, seed):
        self.random, self.numbers = Random(seed), count(1)
        sheets = (f"5e/character?name={name}&max_hp={FULL}" for name in ("Ilsa", "Brak"))
        self.laptop = edit(with_members(*sheets, app=abbey()), "Crypt pit", hidden="yes")
        self.phone = App(link_to(self.laptop, "campaign")).tap("Add")
        self.player = App(link_to(self.laptop, "party")).tap("Ilsa")
        self.player.open(link_to(self.laptop, PLACE)).tap("Add")
        self.devices = [self.laptop, self.phone, self.player]
        self.ids = [each.id for each in self.laptop.members]
        self.post = []
        """Each link, with whom it may reach, and what its sender held before making it."""
        self.landed = set()

    def change(self, app):
        number, member = next(self.numbers), self.random.choice(app.members)
        hazard = self.random.choice(app.campaign.hazards)
        match self.random.randrange(3 if app is self.player else 4):
            case 0:
                app.open(f"#/party/5e/character?id={member.id}")
                app.type("name", f"Hero {number}").tap("Save")
            case 1:
                app.open("#/party").open_row(member.name).enter("care.hp", FULL - 50 * number)
            case 2:
                edit(app, hazard.title, note=f"Note {number}")
            case 3:
                edit(app, hazard.title, secret=f"{SECRET} {number}")

    def hand_out(self, app):
        what = self.random.choice(["party", PLACE, f"member {self.ids[0]}", "campaign"])
        if what == "campaign" and app is self.player:
            return
        readers = self.devices[:2] if what == "campaign" else self.devices
        self.post.append((link_to(app, what), readers, values(app)))

    def send(self, _):
        before = values(self.player)
        type_in(self.player.open("#/5e/fall?height=10&title=Pit"), roll=self.random.randint(1, 6))
        self.post.append((self.player.sent_link(), self.devices[:2], before))

    def receive(self, _):
        if not self.post:
            return
        link, readers, theirs = self.random.choice(self.post[-6:])
        app = self.random.choice(readers)
        before, choices = values(app), {}
        for each in app.open(link).controls():
            if each.get("data-do") in ("pick", "pick_copy") and each["tag"] == "button":
                assert each["aria-pressed"] == "false"
                choices.setdefault(each["value"].partition(" ")[2], []).append(each)
        assert values(app) == before
        picks = {key: self.random.choice(each) for key, each in choices.items()}
        words = {key: each["value"].partition(" ")[0] for key, each in picks.items()}
        for each in picks.values():
            app.press(each)
        if "sent=yes" in link:
            self.land(app, link, next(iter(words.values()), ""), before, theirs)
            return
        own = [e for e in app.controls() if e.get("value") == self.ids[0] and app is self.player]
        app.press((own or app.offers("Add") or app.offers("Show mine"))[0])
        for key, value in values(app).items():
            if words.get(key) != "theirs":
                assert value == before[key]
            elif not key.startswith("hazard"):
                assert value == theirs[key]

    def land(self, app, link, pick, before, theirs):
        key, roll = f"wounds {self.ids[0]}", int(link.partition("roll=")[2][0])
        if pick or app.offers("Apply"):
            assert (app, link) not in self.landed
            assert pick or before[key] == theirs[key]
            self.landed.add((app, link))
            start = (theirs if pick == "theirs" else before)[key][0]
            after = before[key] if pick == "counted" else (start - roll, "yes")
            before = {**before, key: after}
            if not pick:
                app.tap("Apply")
        assert values(app) == before


@pytest.mark.parametrize("seed", range(8))
def test_nothing_is_lost_doubled_changed_unasked_or_leaked(seed):
    table = Table(seed)
    acts = [table.change, table.hand_out, table.send, *[table.receive] * 3]
    for _ in range(120):
        table.random.choice(acts)(table.random.choice(table.devices))
        for app in table.devices:
            assert (len(app.campaigns), [each.id for each in app.members]) == (1, table.ids)
            assert len(app.campaign.hazards) == (1 if app is table.player else 2)
        stored = table.player.browser.storage.get("hard-landing.party")
        assert SECRET not in stored and "Crypt" not in stored
    assert table.landed
