"""A Nyra character between events: bleeding, treatment and getting free."""

from collections.abc import Collection
from functools import partial

from app.forms.fields import Texts, Values
from app.games.declare import CareAction, Change, Sheet
from app.games.nyra import sheet, words
from app.games.nyra.picture import BlankPicture, BodyPicture
from app.games.outcomes import Condition, Picture, Severity, Verdict
from rules.checked import Amount
from rules.nyra import LOCATIONS, Character, Wound, crush, treatment, wounds
from rules.nyra.body import Body, spoken
from rules.nyra.checks import CHECK_DIE
from rules.nyra.wounds import Wounds
from rules.units import WEIGHT
from rules.working import Steps


def _whole(values: Values) -> tuple[Body, Wounds]:
    person = sheet.character(values)
    assert person.body, "a member has every field that a body needs"
    return person.body, person.wounds


def _picture(values: Values) -> Picture:
    person = sheet.character(values)
    return BodyPicture(person.body, person.wounds) if person.body else BlankPicture()


def _describe(values: Values) -> str:
    stats = {
        "CON": values[sheet.CON],
        "STR": values[sheet.STR],
        "Climbing": values[sheet.CLIMBING] or None,
    }
    given = [f"{name} {value}" for name, value in stats.items() if value is not None]
    return " · ".join(
        given if values[sheet.RACE] == "human" else [values[sheet.RACE].title(), *given]
    )


def _condition(values: Values) -> Condition:
    (body, hurt), weight = _whole(values), values[sheet.PINNED_BY]
    verdict, results = (
        words.standing(body, hurt),
        {**words.results(body, hurt), "pinned": bool(weight)},
    )
    ailment = "bleeding" if wounds.total_bleed(hurt) else ""
    if not weight:
        return Condition(verdict, results, ailment=ailment)
    under = f"under {values.units.show(weight.amount, WEIGHT)}"
    if verdict.says:
        verdict = verdict.adding(f"Pinned {under}")
    else:
        verdict = Verdict(
            f"is pinned {under}", verdict.detail, max(verdict.severity, Severity.SERIOUS)
        )
    too_heavy = not crush.can_lift(sheet.character(values), weight.amount)
    notes = ["It is too heavy for them to push off."] if too_heavy else []
    return Condition(verdict, results, notes, ailment or ("" if results["dead"] else "pinned"))


def _bleed(values: Values, _: int) -> Change:
    body, hurt = _whole(values)
    after, working = wounds.next_turn(body, hurt)
    verdict = words.after_harm(
        body, hurt, after, words.worst_wound(body, after), dies="bleeds to death"
    )
    return Change(
        sheet.written(body, hurt, after), verdict.adding(words.limb_countdown(body, after)), working
    )


def _turn(values: Values) -> CareAction | None:
    if not wounds.total_bleed(_whole(values)[1]):
        return None
    return CareAction("Their turn alone", "Bleed once", partial(_bleed, values))


def _tended(values: Values, after: Wounds, says: str, working: Steps = ()) -> Change:
    body, hurt = _whole(values)
    now = words.standing(body, after)
    return Change(
        sheet.written(body, hurt, after),
        now._replace(says=says, detail=now.without_a_name),
        working,
    )


def _treat(values: Values, where: int, name: str, _: int) -> Change:
    body, hurt = _whole(values)
    wound, working = treatment.treat(name, body[where], hurt[where])
    after = (*hurt[:where], wound, *hurt[where + 1 :])
    return _tended(values, after, f"has their {spoken(LOCATIONS[where])} treated", working)


def _heal(values: Values, places: Collection[int], amount: int) -> Change:
    body, hurt = _whole(values)
    after = tuple(
        treatment.healed(body[where], wound, amount) if where in places else wound
        for where, wound in enumerate(hurt)
    )
    return _tended(
        values, after, f"heals {amount:,} on {words.places([LOCATIONS[p] for p in places])}"
    )


def _stop_bleeding(values: Values, _: int) -> Change:
    return _tended(
        values, tuple(Wound(wound.damage) for wound in _whole(values)[1]), "stops bleeding"
    )


def _get_free(person: Character, pounds: Amount, roll: int) -> Change:
    freed, working = crush.get_free(person, pounds, roll)
    check = f"d10 {roll} against STR {person.strength}"
    if freed:
        return Change(
            {sheet.PINNED_BY.name: ""}, Verdict("gets free", check, Severity.SAFE), working
        )
    return Change({}, Verdict("is still pinned", check, Severity.SERIOUS), working)


def _care(values: Values) -> list[CareAction]:
    (body, hurt), person, weight = _whole(values), sheet.character(values), values[sheet.PINNED_BY]
    offers = []
    if not wounds.is_dead(body, hurt):
        offers = _treatments(values) + _healing(values)
        if weight and crush.can_try_to_get_free(person, weight.amount):
            check = partial(_get_free, person, weight.amount)
            offers.insert(0, CareAction("Pinned", "Get free", check, "A STR check", CHECK_DIE))
    if weight:
        lifted = Change({sheet.PINNED_BY.name: ""}, Verdict("is freed", severity=Severity.SAFE))
        offers.append(CareAction("", "Lift it off", lambda _: lifted, by_hand=True))
    return offers


def _treatments(values: Values) -> list[CareAction]:
    body, hurt = _whole(values)

    def about(where: int) -> str:
        wound, bleed = words.against_its_limit(body, hurt, where), hurt[where].bleed
        return f"{wound}, bleeds {bleed} a turn" if bleed else wound

    return [
        CareAction(
            about(where),
            name,
            partial(_treat, values, where, name),
            treatment.TREATMENTS[name].needs,
        )
        for where in range(len(hurt))
        for name in treatment.offered(body[where], hurt[where])
    ]


def _healing(values: Values) -> list[CareAction]:
    hurt = _whole(values)[1]
    wounded = [where for where, wound in enumerate(hurt) if wound.damage]
    choices = {spoken(LOCATIONS[where]): [where] for where in wounded}
    if len(wounded) > 1:
        choices["each wound"] = wounded
    offers = [
        CareAction("", f"Heal {name}", partial(_heal, values, places), takes="amount", by_hand=True)
        for name, places in choices.items()
    ]
    if wounds.total_bleed(hurt):
        offers.append(
            CareAction("", "Stop the bleeding", partial(_stop_bleeding, values), by_hand=True)
        )
    return offers


def _rested(values: Values) -> Texts:
    """A rest does not bring back a limb that is lost for good."""
    body, hurt = _whole(values)
    each = zip(hurt, wounds.states(body, hurt), strict=True)
    after = tuple(Wound(wound.damage if state == "unsalvageable" else 0) for wound, state in each)
    return {**sheet.written(body, hurt, after), sheet.PINNED_BY.name: ""}


SHEET = Sheet(
    type="character",
    stats=sheet.STATS,
    more=sheet.MORE,
    harm=sheet.HARM,
    describe=_describe,
    condition=_condition,
    picture=_picture,
    missing=sheet.missing,
    care=_care,
    turn=_turn,
    rested=_rested,
    corrected=sheet.corrected,
)
