"""Two tabs on one storage, used at random: whatever the page offers, Back, reloads and links."""

from itertools import takewhile
from random import Random

from app.games import load_game
from app.screens.roster.screen import RosterScreen
from tests.driver import App, Page
from tests.games import SAMPLES

SECRET = "Hushed"
ORDINARY = ["1", "2", "3", "5", "6", "9", "14", "30", "2,5", "2d6+1"]
AWKWARD = ["", " ", "0", "-1", "10000", "0.001", "1/3", "12 m", "pass", "d6-d8", "<b>&", "45/52"]
# These need a browser.
AVOIDED = ("download", "update_app")
URGENT = ("Apply", "Roll", "Hurt", "Send to the GM", "Correct this", "Next turn", "Add")


class Walk:
    def __init__(self, game_id, seed):
        self.random = Random(seed)
        self.game_id = game_id
        first = App(f"#/{game_id}", seed=seed)
        sheet, event = SAMPLES[game_id]
        if seed % 2:
            for who in ("name=Ada", "name=Bo", "side=foes"):
                first.add(f"{game_id}/character?{sheet}&{who}")
            first.tap("Hazards", "New place").type("title", "Pit").type("secret", SECRET)
            first.type(*event.partition("?")[2].partition("&")[0].split("=")).tap("Save", "Pit")
        self.tabs = [first, App(f"#/{game_id}/party", first.browser.storage, seed=seed + 1000)]
        self.visits = [[], []]
        self.turn = 0
        self.links = [
            *(f"#/{game_id}/{each.id}" for each in load_game(game_id).events),
            f"#/{game_id}/{event}&{sheet}&title=Well",
            f"#/{game_id}/{event}&{sheet}&title=Well&name=ada&applied=sent1&sent=yes",
            f"#/{game_id}/{event}&{sheet}&title=Well&name=Cy&applied=sent2&sent=yes",
            f"#/{game_id}/{event}&{sheet}&name=Di&applied=far&ruling.rounding=up",
            f"#/{game_id}/{event.partition('&')[0]}&title=Shaft&ruling.rounding=up",
        ]
        self.trail = []

    @property
    def app(self):
        return self.tabs[self.turn]

    def change_tabs(self):
        """Now and then. A tab in the background is not always told of a change in time."""
        if self.random.random() < 0.06:
            self.turn = 1 - self.turn
            self.trail.append(f"tab {self.turn}")
            if self.random.random() < 0.8:
                self.trail.append("hears")
                self.app.hears()

    def step(self):
        """Returns the control that was tapped, or else the name of the move."""
        app, chance = self.app, self.random.random()
        visit, screen = app.visit, app.session.screen
        app.browser.asked.clear()
        urgent = [each for label in URGENT for each in app.offers(label)[:1]]
        if app.session.context.dialog or app.offers("Cancel"):
            urgent += [*app.offers("Save")[:1], *app.offers("Copy")[:1]]
        is_astray = not isinstance(screen, RosterScreen) and not app.session.context.dialog
        if is_astray and self.random.random() < 0.25:
            move = self._navigate()
        elif urgent and chance < 0.22:
            move = self._tap(urgent)
        elif chance < 0.45:
            move = self._type()
        elif chance < 0.88:
            move = self._tap(app.controls())
        else:
            move = self._navigate()
        if self.app.session.screen is not screen:
            self.visits[self.turn].append(visit)
        copied = app.browser.asked.get("copy", "")
        if copied.startswith(app.browser.address):
            self.links.append(copied.removeprefix(app.browser.address))
        return move

    def _tap(self, controls):
        """Each kind of control is as likely as any other, however many chips there are."""
        kinds = {}
        for each in controls:
            kind = each.get("data-do", "link")
            if kind not in AVOIDED:
                kinds.setdefault(kind, []).append(each)
        weights = [4 if kind in ("fold", "open_row", "pick", "link") else 1 for kind in kinds]
        control = self.random.choice(self.random.choices(list(kinds.values()), weights)[0])
        self.trail.append(f"tap {control.get('data-do')} {control.get('value', control['text'])}")
        self.app.press(control)
        return control

    def _type(self):
        app, random = self.app, self.random
        page = Page(app.session.draw().dialog) if app.session.context.dialog else app.page
        fields = [e for e in page.elements if e["tag"] in ("input", "select") and "name" in e]
        if not fields:
            return "type"
        wanting = [
            e for e in fields if "aria-invalid" in e or (e.get("type") == "text" and not e["value"])
        ]
        field = random.choice(wanting if wanting and random.random() < 0.6 else fields)
        name = field["name"]
        if field["tag"] == "select":
            after = page.elements[page.elements.index(field) + 1 :]
            text = random.choice(list(takewhile(lambda e: e["tag"] == "option", after)))["value"]
        elif field["type"] == "text":
            text = random.choice(ORDINARY if random.random() < 0.85 else AWKWARD)
        else:
            text = "no" if "data-switch" in field and "checked" in field else field["value"]
        self.trail.append(f"type {name} {text!r}")
        app.type(name, text)
        if name in app.refused and random.random() < 0.8:
            self.trail.append("blank it")
            app.type(name, "")
        if random.random() < 0.9:
            app.leave(name)
        return "type"

    def _navigate(self):
        app, visits, chance = self.app, self.visits[self.turn], self.random.random()
        if chance < 0.2:
            self.trail.append("reload")
            self.tabs[self.turn] = app.reloaded(self.random.random())
            return "reload"
        visit = self.random.choice(visits[-4:]) if visits and chance < 0.5 else None
        link, memo = visit or (self.random.choice(self.links), "")
        self.trail.append(f"{'back to' if visit else 'open'} {link}")
        app.open(link, memo)
        return "open"
