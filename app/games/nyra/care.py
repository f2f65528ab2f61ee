"""A Nyra character between events: bleeding, treatment and getting free."""

from collections.abc import Collection
from functools import partial

from app.forms.fields import Row, Texts
from app.games.declare import Change, Offer, Sheet
from app.games.nyra import sheet, words
from app.games.nyra.picture import BlankPicture, BodyPicture
from app.games.outcomes import Condition, Gravity, Picture, Verdict
from rules.checked import Amount
from rules.nyra import LOCATIONS, Character, Wound, crush, treatment, wounds
from rules.nyra.body import Body, spoken
from rules.nyra.checks import CHECK_DIE
from rules.nyra.wounds import Wounds
from rules.units import WEIGHT
from rules.working import Steps


def _whole(row: Row) -> tuple[Body, Wounds]:
    person = sheet.character(row)
    assert person.body, "a member has every field that a body needs"
    return person.body, person.wounds


def _picture(row: Row) -> Picture:
    person = sheet.character(row)
    return BodyPicture(person.body, person.wounds) if person.body else BlankPicture()


def _describe(row: Row) -> str:
    stats = {"CON": row[sheet.CON], "STR": row[sheet.STR], "Climbing": row[sheet.CLIMBING] or None}
    given = [f"{name} {value}" for name, value in stats.items() if value is not None]
    return " · ".join(given if row[sheet.RACE] == "human" else [row[sheet.RACE].title(), *given])


def _condition(row: Row) -> Condition:
    (body, hurt), weight = _whole(row), row[sheet.PINNED_BY]
    verdict, results = (
        words.standing(body, hurt),
        {**words.results(body, hurt), "pinned": bool(weight)},
    )
    ailment = "bleeding" if wounds.total_bleed(hurt) else ""
    if not weight:
        return Condition(verdict, results, ailment=ailment)
    under = f"under {row.units.show(weight.amount, WEIGHT)}"
    if verdict.says:
        verdict = verdict.adding(f"Pinned {under}")
    else:
        verdict = Verdict(
            f"is pinned {under}", verdict.detail, max(verdict.gravity, Gravity.SERIOUS)
        )
    too_heavy = not crush.can_lift(sheet.character(row), weight.amount)
    notes = ["It is too heavy for them to push off."] if too_heavy else []
    return Condition(verdict, results, notes, ailment or ("" if results["dead"] else "pinned"))


def _bleed(row: Row, _: int) -> Change:
    body, hurt = _whole(row)
    after, working = wounds.next_turn(body, hurt)
    verdict = words.after_harm(
        body, hurt, after, words.worst_wound(body, after), dies="bleeds to death"
    )
    return Change(
        sheet.written(body, hurt, after), verdict.adding(words.limb_countdown(body, after)), working
    )


def _turn(row: Row) -> Offer | None:
    if not wounds.total_bleed(_whole(row)[1]):
        return None
    return Offer("Their turn alone", "Bleed once", partial(_bleed, row))


def _tended(row: Row, after: Wounds, says: str, working: Steps = ()) -> Change:
    body, hurt = _whole(row)
    now = words.standing(body, after)
    return Change(
        sheet.written(body, hurt, after),
        now._replace(says=says, detail=now.without_a_name),
        working,
    )


def _treat(row: Row, where: int, name: str, _: int) -> Change:
    body, hurt = _whole(row)
    wound, working = treatment.treat(name, body[where], hurt[where])
    after = (*hurt[:where], wound, *hurt[where + 1 :])
    return _tended(row, after, f"has their {spoken(LOCATIONS[where])} treated", working)


def _heal(row: Row, places: Collection[int], amount: int) -> Change:
    body, hurt = _whole(row)
    after = tuple(
        treatment.healed(body[where], wound, amount) if where in places else wound
        for where, wound in enumerate(hurt)
    )
    return _tended(
        row, after, f"heals {amount:,} on {words.places([LOCATIONS[p] for p in places])}"
    )


def _stop_bleeding(row: Row, _: int) -> Change:
    return _tended(row, tuple(Wound(wound.damage) for wound in _whole(row)[1]), "stops bleeding")


def _get_free(person: Character, pounds: Amount, roll: int) -> Change:
    freed, working = crush.get_free(person, pounds, roll)
    check = f"d10 {roll} against STR {person.strength}"
    if freed:
        return Change(
            {sheet.PINNED_BY.name: ""}, Verdict("gets free", check, Gravity.SAFE), working
        )
    return Change({}, Verdict("is still pinned", check, Gravity.SERIOUS), working)


def _offers(row: Row) -> list[Offer]:
    (body, hurt), person, weight = _whole(row), sheet.character(row), row[sheet.PINNED_BY]
    offers = []
    if not wounds.is_dead(body, hurt):
        offers = _treatments(row) + _healing(row)
        if weight and crush.can_try_to_get_free(person, weight.amount):
            check = partial(_get_free, person, weight.amount)
            offers.insert(0, Offer("Pinned", "Get free", check, "A STR check", CHECK_DIE))
    if weight:
        lifted = Change({sheet.PINNED_BY.name: ""}, Verdict("is freed", gravity=Gravity.SAFE))
        offers.append(Offer("", "Lift it off", lambda _: lifted, by_hand=True))
    return offers


def _treatments(row: Row) -> list[Offer]:
    body, hurt = _whole(row)

    def about(where: int) -> str:
        wound, bleed = words.against_its_limit(body, hurt, where), hurt[where].bleed
        return f"{wound}, bleeds {bleed} a turn" if bleed else wound

    return [
        Offer(
            about(where),
            name,
            partial(_treat, row, where, name),
            treatment.TREATMENTS[name].needs,
        )
        for where in range(len(hurt))
        for name in treatment.offered(body[where], hurt[where])
    ]


def _healing(row: Row) -> list[Offer]:
    hurt = _whole(row)[1]
    wounded = [where for where, wound in enumerate(hurt) if wound.damage]
    choices = {spoken(LOCATIONS[where]): [where] for where in wounded}
    if len(wounded) > 1:
        choices["each wound"] = wounded
    offers = [
        Offer("", f"Heal {name}", partial(_heal, row, places), takes="amount", by_hand=True)
        for name, places in choices.items()
    ]
    if wounds.total_bleed(hurt):
        offers.append(Offer("", "Stop the bleeding", partial(_stop_bleeding, row), by_hand=True))
    return offers


def _rested(row: Row) -> Texts:
    """A rest does not bring back a limb that is lost for good."""
    body, hurt = _whole(row)
    each = zip(hurt, wounds.states(body, hurt), strict=True)
    after = tuple(Wound(wound.damage if state == "unsalvageable" else 0) for wound, state in each)
    return {**sheet.written(body, hurt, after), sheet.PINNED_BY.name: ""}


SHEET = Sheet(
    "character",
    sheet.STATS,
    sheet.MORE,
    sheet.HARM,
    _describe,
    _condition,
    _picture,
    sheet.missing,
    _offers,
    _turn,
    _rested,
    sheet.corrected,
)
