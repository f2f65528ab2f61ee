"""The hit-point kit, used by a small game whose characters go below 0 and whose foes are alike.

Its rules: a fall is 1d6 per 10 ft. Below 0 they are dying, and at −10 dead. Each turn the dying
roll a d10: on a 1 they are stable, and otherwise they lose 1 hit point. Healing also stabilises.
"""

import sys
from fractions import Fraction
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from app.forms.fields import Section
from app.forms.kinds import roll, switch
from app.games import GAMES, GameInfo
from app.games.declare import Event, Game, Role, Rules, ask_for
from app.games.hit_points.care import member_sheet
from app.games.hit_points.fall_dice import FallDiceFields
from app.games.hit_points.odds import Risk
from app.games.hit_points.outcome import Blow, outcome
from app.games.hit_points.pool import PoolFields, text_of
from app.games.hit_points.sheet import Dying, HitPointSheet
from app.games.outcomes import Scene, dice_headline
from rules.dice import d
from rules.hit_points import FallDice, Pool
from rules.odds import spread
from tests.driver import App

DEAD_AT = -10


class Life(NamedTuple):
    pool: Pool
    stable: bool

    @property
    def state(self):
        if self.pool.hp >= 0:
            return "up"
        return "dead" if self.pool.hp == DEAD_AT else "stable" if self.stable else "dying"

    @property
    def death_unaided(self):
        if self.state in ("up", "stable"):
            return Fraction(0)
        return Fraction(9, 10) ** (self.pool.hp - DEAD_AT)

    def hurt(self, damage):
        return Life(self.pool.hurt(damage), False) if damage else self

    def healed(self, amount):
        pool = self.pool.healed(amount)
        return Life(pool, pool.hp < 0)

    def stabilised(self):
        return Life(self.pool, True)


STABLE = switch("stable", "Stable")
HIT_POINTS = HitPointSheet(
    points=PoolFields(DEAD_AT),
    more=(Section("State", (STABLE,)),),
    make=lambda values, pool: Life(pool, values[STABLE]),
    describe=lambda _: [],
    harm=(STABLE,),
    write=lambda _, life: {STABLE.name: text_of(life.stable)},
    dying=Dying(
        "Bleed",
        d(10),
        lambda life, face: life.stabilised() if face == 1 else life.hurt(1),
        lambda _, face: f"Rolled {face}",
        Life.stabilised,
    ),
)
DICE = FallDiceFields(FallDice())
ROLL = roll("roll", "", DICE.dice)


def resolve(cast):
    dice = DICE.dice(cast.scene)
    if not dice:
        return ask_for("How far?", DICE.height)

    def risk(values):
        return Risk(dice, lambda: spread(dice, [(1, int)], values[ROLL]))

    headline = dice_headline(str(dice))
    outcomes = {
        values.key: outcome(
            HIT_POINTS, values, Blow(values[ROLL], "falls", headline, risk, (ROLL,))
        )
        for values in cast.people
    }
    return Scene("Fall", str(dice), headline), outcomes


FALLER = Role(sheet=member_sheet(HIT_POINTS), dice=(ROLL,))
FALL = Event(
    id="fall",
    title="Fall",
    picture="fall",
    shown=(DICE.height,),
    folded=(),
    role=FALLER,
    rules=Rules("Falling", lambda _: ()),
    resolve=resolve,
    tables=(),
)
GAME = Game(credit="", links={}, events=(FALL,), rulings=(), tables=())


@pytest.fixture(autouse=True)
def the_game_is_listed(monkeypatch):
    monkeypatch.setitem(GAMES, "below", GameInfo("below", "Below", "Below", ("#fff", "#000"), ""))
    monkeypatch.setitem(sys.modules, "app.games.below", SimpleNamespace(GAME=GAME))


def party(sheet):
    app = App()
    app.add(f"below/character?name=Ada&{sheet}")
    return app


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("roll=5&max_hp=5", "hp=0; state=up"),
        ("roll=9&max_hp=5&temp_hp=1", "hp=-3; state=dying; prone="),
        ("roll=18&max_hp=5", "hp=-10; state=dead"),
        ("roll=3&hp=-2/5&stable=yes", "hp=-5; state=dying"),
    ],
)
def test_a_fall_goes_below_0(query, shown):
    App(f"#/below/fall?height=30&{query}").shows(shown)


def test_the_odds_are_the_games_own():
    # From −6, a 4 or more kills; 1, 2 and 3 leave three, two and one turns to survive.
    unaided = (3 + sum(Fraction(9, 10) ** turns for turns in (1, 2, 3))) / 6
    App("#/below/fall?height=10&max_hp=5&hp=-6").shows(f"p_death=1/2; p_death_untreated={unaided}")
    App("#/below/fall?height=10&max_hp=4").shows("p_down=1/3; p_death=0")


def test_the_sheet_stops_at_the_games_floor():
    assert list(App("#/below/fall?height=10&max_hp=5&hp=-11").refused) == ["hp"]


def test_apply_stores_it_and_the_bar_is_empty():
    app = App("#/below/fall?height=30&roll=8&max_hp=5&name=Ada")
    assert "Hit points: 5 − 8 = −3." in app.working
    app = app.tap("Apply").open("#/below/party").reloaded().shows("hp=-3; state=dying")
    assert app.sees("−3/5 HP").members[0].sheet == {"name": "Ada", "max_hp": "5", "hp": "-3"}
    assert [e["width"] for e in app.page.elements if e.get("class") == "hp-left"] == ["0"]


def test_hurt_heal_and_corrections_cross_0():
    app = party("max_hp=5").open_row("Ada")
    app.type("amount", 9).tap("Hurt").shows("hp=-4; state=dying")
    app.sees("53% to die unaided")  # 0.9⁶
    app.type("amount", 3).tap("Heal").shows("hp=-1; state=stable").sees("Ada heals 3")
    app.type("amount", 99).tap("Heal").shows("hp=5; state=up").sees("Ada heals 6")
    app.type("care.hp", -2).leave("care.hp").shows("hp=-2; state=dying")
    app.tap("Rest all").shows("hp=5; state=up")
    app.type("amount", 99).tap("Hurt").shows("hp=-10; state=dead")
    app.tap("Heal fully").shows("hp=5; state=up")


def test_the_dying_roll_the_games_own_die():
    app = party("max_hp=5&hp=-8")
    box = f"turn.{app.members[0].id}"
    assert box in app.type(box, 11).refused
    app.type(box, 10).tap("Next turn").shows("hp=-9; state=dying")
    app.type(box, 2).tap("Next turn").shows("hp=-10; state=dead")


def test_a_foe_is_no_monster():
    app = App("#/party/below/character").type("side", "foes")
    app.type("max_hp", 5).type("hp", -1).tap("Save").shows("state=dying")
    assert app.members[0].sheet == {"name": "Foe 1", "max_hp": "5", "hp": "-1"}
