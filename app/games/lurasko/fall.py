"""The form for a fall in Lur-Asko."""

from app.answers import Answer, Card, Figure, asking, flag
from app.forms.fields import Field, Form, Option, Role, Row, Section
from app.forms.kinds import ID, SUM, choice, rolled, switch
from app.forms.reading import Reading
from app.games.declare import Event
from app.games.lurasko import impact, sheet
from app.games.lurasko.impact import ALTITUDE, DIE
from rules.dice import Dice, d, read_roll
from rules.lurasko import fall, tables
from rules.lurasko.impact import DEX_SIDES, Body, Impact
from rules.text import Refusal, keyword
from rules.working import Step

_VERDICTS = dict.fromkeys(("pass", "passed", "success", "yes"), True) | dict.fromkeys(
    ("fail", "failed", "failure", "no"), False
)


def _read_dex_roll(text: str, dice: Dice, _: Row) -> int | bool:
    if keyword(text) in _VERDICTS:
        return _VERDICTS[keyword(text)]
    try:
        return read_roll(text, dice)
    except Refusal as refusal:
        raise Refusal(f"{refusal} Or type pass or fail.") from None


CAUSE = choice(
    "cause",
    "Caused by",
    map(Option, fall.CAUSES, ("Own movement", "Own action", "Someone else")),
    "movement",
)
COMBAT = switch("combat", "In combat", default=True)
DELIBERATE: Field[bool] = switch(
    "deliberate",
    "Deliberate",
    note=lambda row: "Not if someone else caused it." * (row[DELIBERATE] and row[CAUSE] == "other"),
)
ABLE = switch("able", "Able to act", default=True)
DEX_ROLL: Field[int | bool | None] = rolled(
    "dex_roll",
    "DEX",
    SUM._replace(dice=lambda _: d(DEX_SIDES), read=_read_dex_roll),
    control="text",
    when=lambda row: row[ABLE] and impact.damage_sides(row) > 0,
)
FALLERS = Role(
    "Faller", "character", (sheet.STATS, Section((ABLE, ID)), sheet.RECORD), (DIE, DEX_ROLL)
)
RIDERS = impact.carried_role("Rider")


def _answer(reading: Reading) -> Answer:
    shared = reading.shared
    if not shared[ALTITUDE]:
        return asking("From what altitude?")
    situation = fall.Fall(shared[ALTITUDE], shared[COMBAT], shared[CAUSE], shared[DELIBERATE])
    if fall.keeps_stealth(situation):
        stealth = Figure("stealth", "kept", "", "Stealth kept", "good")
    else:
        stealth = Figure("stealth", "low", "", "Low Stealth")
    why = Step("Stealth is kept only on a deliberate fall from below long range.")
    scene = Card([stealth], lines=fall.timing(situation), working=[why])
    answer = Answer(f"Fall from {situation.altitude} range", scene)
    for row in reading.people[FALLERS]:
        answer.cards |= _cards(situation, row, impact.carried_by(row, reading, RIDERS))
    return answer


def _cards(situation: fall.Fall, row: Row, riders: dict[Row, Body | None]) -> dict[str, Card]:
    cards = {each.prefix: Card(needs="Give their WGT and CON.") for each in (row, *riders)}
    body, dex, verdict = sheet.body(row), row[sheet.DEX], row[DEX_ROLL]
    if body is None:
        return cards | {each.prefix: Card() for each, known in riders.items() if known}
    ask_for_dex = "Give their DEX, or type pass or fail for the roll."
    if body.kind == "automount" and riders and dex is not None:
        riders_dex = next(iter(riders))[sheet.DEX]
        dex = None if riders_dex is None else fall.automount_dex(dex, riders_dex)
        ask_for_dex = "Give its rider's DEX: an automount uses the lower of the two."
        if dex is not None:
            row.working.add(f"An automount's DEX is the lower of its own and its rider's: {dex}.")
    known = {each: carried for each, carried in riders.items() if carried}
    faller = fall.Faller(body, dex, row[ABLE], tuple(known.values()))
    outcome = fall.resolve(situation, faller, row[DIE], verdict, row.rulings)
    passing = fall.passing_faces(faller, row.rulings)
    if passing is None and (isinstance(verdict, bool) or not impact.damage_sides(row)):
        passing = DEX_SIDES if verdict else 0
    landed = zip({row: body, **known}.items(), (outcome.faller, *outcome.riders), strict=True)
    for (each, own), result in landed:
        cards[each.prefix] = _card(situation, each, own, result, passing)
    if passing is None and cards[row.prefix].needs:
        cards[row.prefix].needs = ask_for_dex
    return cards


def _card(situation: fall.Fall, row: Row, body: Body, result: Impact, passing: int | None) -> Card:
    card = impact.card(row, body, result, passing)
    down = fall.knocked_down(situation, result.degrees)
    if down is not None:
        card.figures.append(flag("knocked_down", down, "Knocked down"))
    card.lines += fall.aftermath(situation, result.degrees)
    if situation.combat and card.chances:
        # In combat any injury knocks them down, so the two chances are one.
        injury = card.chances[0]._replace(label="Injury and knockdown")
        card.chances = [injury, injury._replace(name="p_knockdown", text="")]
    elif card.chances:
        card.chances.append(Figure("p_knockdown", "0", "Knockdown", ""))
    return card


EVENT = Event(
    "Fall",
    Form((Section((ALTITUDE, CAUSE, COMBAT, DELIBERATE)),), (FALLERS, RIDERS)),
    _answer,
    (tables.FALLS,),
)
