"""The form for an ATH fall."""

from fractions import Fraction
from functools import partial

from app.answers import Answer, Card, Curve, Figure, asking, number
from app.forms.fields import Field, Form, Role, Row, Section
from app.forms.kinds import HEIGHT, ID
from app.forms.reading import Reading
from app.games.ath import harm, sheet
from app.games.declare import Event
from rules.ath import fall, tables
from rules.ath.harm import odds
from rules.ath.rating import NO_RATING
from rules.text import counted, read_four, show

SURFACE = Field(
    "surface",
    "The surface's rating",
    lambda text, _: read_four(text, "like 2/4/6/8"),
    NO_RATING,
    placeholder="4, or 2/4/6/8",
    wide=True,
)
FALLERS = Role(
    "Faller",
    "character",
    (
        *sheet.SECTIONS,
        harm.modifiers("For parachutes, cushions, magic, resistance or weakness."),
        Section((ID,)),
    ),
    harm.TRAY,
)


def _answer(reading: Reading) -> Answer:
    height = reading.shared[HEIGHT]
    if not height:
        return asking("How far do they fall?")
    situation = fall.Fall(height.amount, reading.shared[SURFACE])
    time = fall.timing(situation)
    rounds = counted(len(time.fallen), "round")
    scene = Card(
        [
            number("difficulty", fall.difficulty(int(height.amount)), "Difficulty"),
            Figure("seconds", str(time.seconds), f"({time.seconds} seconds)", rounds),
        ],
        working=time.working,
    )
    if 1 < len(time.fallen) <= 6:
        scene.lines.append(f"Fallen by round: {' → '.join(map(show, time.fallen))} ft.")
    answer = Answer(f"Fall of {show(height.amount)} ft", scene)
    for row in reading.people[FALLERS]:
        threat = fall.threat(situation, sheet.character(row), row.rulings)
        card = answer.cards[row.prefix] = harm.card(row, threat, "Safe landing")
        card.curve = partial(_curve, row)
    return answer


def _curve(row: Row) -> Curve:
    heights, dice, person = range(5, 101, 5), harm.ath_dice(row), sheet.character(row)
    threats = [
        fall.threat(fall.Fall(Fraction(feet), row[SURFACE]), person, row.rulings)
        for feet in heights
    ]
    labels = [f"{feet} ft" for feet in heights]
    if not dice:
        ends = {"Fourth number": -1, "First number": 0}
        series = {label: [Fraction(t.rating[at]) for t in threats] for label, at in ends.items()}
        return Curve(labels, series, False, "Give their ATH dice to see chances instead.")
    bands = [odds(threat, dice, row.rulings).bands for threat in threats]
    series = {} if harm.by_thresholds(row) else {"Fourth number": [each[4] for each in bands]}
    return Curve(labels, series | {"Failed landing": [1 - each[0] for each in bands]})


EVENT = Event(
    "Fall",
    Form((Section((HEIGHT,)), Section((SURFACE,), "Spikes or another surface")), (FALLERS,)),
    _answer,
    (tables.FALLS,),
)
