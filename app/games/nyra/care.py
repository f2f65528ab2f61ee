"""A Nyra character between events: bleeding, treatment, getting free, and the GM's own changes."""

from functools import partial

from app.forms.fields import Texts, Values
from app.forms.kinds import choice, labels_from_terms
from app.games.declare import CareAction, Sheet, SheetChange, heal_fully_actions
from app.games.nyra import sheet, words
from app.games.nyra.picture import BodyPicture, PlainBody
from app.games.outcomes import Condition, Danger, Picture, Severity, Verdict, chance_of
from rules.checked import Amount
from rules.nyra import LOCATIONS, Character, Wound, crush, treatment, wounds
from rules.nyra.body import Body, spoken
from rules.nyra.checks import CHECK_DIE
from rules.nyra.wounds import Wounds
from rules.text import Refusal
from rules.units import WEIGHT
from rules.working import Steps, Working

WHERE = choice(
    "location", "Where", labels_from_terms(LOCATIONS), None, "Each wound", control="menu"
)


def _body_and_wounds(values: Values) -> tuple[Body, Wounds]:
    """Return the body and wounds of a member, whose sheet must have all the required stats."""
    person = sheet.character(values)
    assert person.body, "a member has every field that a body needs"
    return person.body, person.wounds


def _picture(values: Values) -> Picture:
    """Return the picture of a character's wounds, or a plain figure if their stats are unknown."""
    person = sheet.character(values)
    return BodyPicture(person.body, person.wounds) if person.body else PlainBody()


def _describe(values: Values) -> str:
    """Summarise a character's species, stats and armour in one line, such as "CON 6 · STR 5"."""
    stats = {
        "CON": values[sheet.CON],
        "STR": values[sheet.STR],
        "Climbing": values[sheet.CLIMBING] or None,
    }
    given = [f"{name} {value}" for name, value in stats.items() if value is not None]
    species = "" if values[sheet.RACE] == "human" else values[sheet.RACE].title()
    return " · ".join(
        filter(None, (species, *given, words.armour_in_words(sheet.character(values))))
    )


def _condition(values: Values) -> Condition:
    """Return how a member stands between events: their wounds, bleeding and any pinning."""
    body, body_wounds = _body_and_wounds(values)
    weight = values[sheet.PINNED_BY]
    verdict = words.verdict_between_events(body, body_wounds)
    results = {**words.body_results(body, body_wounds), "pinned": bool(weight)}
    ailment = "bleeding" if wounds.total_bleed(body_wounds) else ""
    others = "" if results["dead"] else words.other_wounds(body, body_wounds)
    if not weight:
        return Condition(verdict.with_detail(others), results, ailment=ailment)
    under = f"under {values.units.show(weight.amount, WEIGHT)}"
    person = sheet.character(values)
    is_stuck = crush.is_too_heavy(person, weight.amount) and not results["dead"]
    if verdict.says:
        verdict = verdict.with_lead(f"Pinned {under}{', and cannot lift it' if is_stuck else ''}")
    else:
        severity = max(verdict.severity, Severity.SERIOUS)
        pinned = verdict.with_state(f"pinned {under}")._replace(severity=severity)
        verdict = pinned.with_lead("Cannot lift it" if is_stuck else "")
    lift = values.units.show(person.lift or 0, WEIGHT)
    notes = [f"They can lift {lift}, so someone else must lift it off."] if is_stuck else []
    ailment = ailment or ("" if results["dead"] else "pinned")
    return Condition(verdict.with_detail(others), results, notes, ailment, "Pinned")


def _bleed_one_turn(values: Values, _: int) -> SheetChange:
    """Return the change that one turn of bleeding makes to a member's wounds."""
    body, body_wounds = _body_and_wounds(values)
    after, working = wounds.next_turn(body, body_wounds)
    detail = ". ".join(words.gravest_wounds(body, after, body_wounds))
    verdict = words.verdict_after_harm(body, body_wounds, after, detail, dies="bleeds to death")
    return SheetChange(sheet.changed_wounds(body, body_wounds, after), verdict, working)


def _turn_action(values: Values) -> CareAction | None:
    """Return the action that makes a member bleed for a turn, or None if nothing bleeds."""
    _, body_wounds = _body_and_wounds(values)
    if not wounds.total_bleed(body_wounds):
        return None
    return CareAction("Their turn alone", "Bleed once", partial(_bleed_one_turn, values))


def _change_after_care(
    values: Values, after: Wounds, says: str, working: Steps = (), detail: str = ""
) -> SheetChange:
    """Return the change that sets a member's wounds to `after`, following treatment or healing.

    Its verdict gives `says` and `detail`, and then how the member now stands.
    """
    body, body_wounds = _body_and_wounds(values)
    now = words.verdict_between_events(body, after)
    verdict = Verdict(says, detail, Severity.SAFE).with_detail(now.without_a_name)
    return SheetChange(sheet.changed_wounds(body, body_wounds, after), verdict, working)


def _treat(values: Values, location_index: int, treatment_name: str, _: int) -> SheetChange:
    """Return the change that the named treatment makes to the wound on one body location."""
    body, body_wounds = _body_and_wounds(values)
    wound, working = treatment.treat(
        treatment_name, body[location_index], body_wounds[location_index]
    )
    after = (*body_wounds[:location_index], wound, *body_wounds[location_index + 1 :])
    return _change_after_care(
        values, after, f"has their {spoken(LOCATIONS[location_index])} treated", working
    )


def _hurt(values: Values, amount: int) -> SheetChange:
    """Return the change that deals `amount` damage to the picked body location.

    It raises `Refusal` if no location is picked.
    """
    place = values[WHERE]
    if not place:
        raise Refusal("Pick where they are hurt.")
    body, body_wounds = _body_and_wounds(values)
    working = Working()
    after = wounds.take(
        body, body_wounds, [amount if each == place else 0 for each in LOCATIONS], working
    )
    verdict = words.verdict_after_harm(body, body_wounds, after, f"{amount:,} to {spoken(place)}")
    verdict = verdict.with_detail(words.limb_countdown(body, after))
    return SheetChange(sheet.changed_wounds(body, body_wounds, after), verdict, working)


def _heal(values: Values, amount: int) -> SheetChange | None:
    """Return the change that heals up to `amount` on the picked location, or else on each wound.

    It returns None if there is nothing to heal. The dead do not heal, and nor does a limb that is
    lost for good: asking for either raises `Refusal`.
    """
    body, body_wounds = _body_and_wounds(values)
    states = dict(zip(LOCATIONS, wounds.states(body, body_wounds), strict=True))
    picked = values[WHERE]
    if wounds.is_dead(body, body_wounds):
        raise Refusal("The dead do not heal. If it was a mistake, undo it or edit their wounds.")
    if picked and states[picked] == "unsalvageable":
        raise Refusal(f"Their {spoken(picked)} is lost for good. If it is not, edit their wounds.")
    places = [picked] if picked else [p for p in LOCATIONS if states[p] != "unsalvageable"]
    after = tuple(
        treatment.healed(location, wound, amount) if place in places and wound.damage else wound
        for place, location, wound in zip(LOCATIONS, body, body_wounds, strict=True)
    )
    healed = {
        place: was.damage - now.damage
        for place, was, now in zip(LOCATIONS, body_wounds, after, strict=True)
        if was.damage != now.damage
    }
    if not healed:
        return None
    listing = ", ".join(f"{number:,} on {spoken(place)}" for place, number in healed.items())
    if len(healed) == 1:
        return _change_after_care(values, after, f"heals {listing}")
    return _change_after_care(values, after, f"heals {sum(healed.values()):,}", detail=listing)


def _stop_bleeding(values: Values, _: int) -> SheetChange:
    """Return the change that ends all of a member's bleeding and leaves their damage as it is."""
    _body, body_wounds = _body_and_wounds(values)
    after = tuple(Wound(wound.damage) for wound in body_wounds)
    return _change_after_care(values, after, "stops bleeding")


def _get_free(person: Character, pounds: Amount, roll: int) -> SheetChange:
    """Return the change from a pinned character's STR check, which frees them if it passes."""
    freed, working = crush.get_free(person, pounds, roll)
    check = f"d10 {roll} against STR {person.strength}"
    if freed:
        return SheetChange(
            {sheet.PINNED_BY.name: ""}, Verdict("gets free", check, Severity.SAFE), working
        )
    return SheetChange({}, Verdict("is still pinned", check, Severity.SERIOUS), working)


def _care_actions(values: Values) -> list[CareAction]:
    """List the care that a member can have now, such as getting free, treatment or healing."""
    body, body_wounds = _body_and_wounds(values)
    person, weight = sheet.character(values), values[sheet.PINNED_BY]
    offers, is_dead = [], wounds.is_dead(body, body_wounds)
    if weight:
        if not is_dead and crush.can_try_to_get_free(person, weight.amount):
            check = partial(_get_free, person, weight.amount)
            offers.append(CareAction("Pinned", "Get free", check, "A STR check", CHECK_DIE))
        lifted = SheetChange(
            {sheet.PINNED_BY.name: ""}, Verdict("is freed", severity=Severity.SAFE)
        )
        offers.append(
            CareAction("Pinned", "Lift it off", lambda _: lifted, "By the GM's hand", by_hand=True)
        )
    if not is_dead:
        offers += _treatment_actions(values)
    if wounds.total_bleed(body_wounds):
        stop = partial(_stop_bleeding, values)
        offers.append(CareAction("", "Stop the bleeding", stop, by_hand=True))
    return [*offers, *heal_fully_actions(sheet.HARM, values)]


def _treatment_actions(values: Values) -> list[CareAction]:
    """List an action for each treatment that suits each wound, with the most urgent wound first."""
    body, body_wounds = _body_and_wounds(values)

    def wound_label(location_index: int) -> str:
        wound, bleed = (
            words.damage_over_limit_text(body, body_wounds, location_index),
            body_wounds[location_index].bleed,
        )
        return f"{wound}, bleeds {bleed} a turn" if bleed else wound

    return [
        CareAction(
            wound_label(location_index),
            name,
            partial(_treat, values, location_index, name),
            treatment.TREATMENTS[name].needs,
        )
        for location_index in wounds.by_urgency(body, body_wounds)
        for name in treatment.offered(body[location_index], body_wounds[location_index])
    ]


def _sheet_after_rest(values: Values) -> Texts:
    """Return the sheet's text after a rest, which heals the wounds and frees a pinned member.

    A rest does not bring back a limb that is lost for good.
    """
    body, body_wounds = _body_and_wounds(values)
    with_states = zip(body_wounds, wounds.states(body, body_wounds), strict=True)
    after = tuple(
        Wound(wound.damage if state == "unsalvageable" else 0) for wound, state in with_states
    )
    return {**sheet.changed_wounds(body, body_wounds, after), sheet.PINNED_BY.name: ""}


SHEET = Sheet(
    type="character",
    stats=sheet.STATS,
    asked=sheet.STATS.fields,
    more=sheet.MORE,
    harm=sheet.HARM,
    describe=_describe,
    condition=_condition,
    danger=Danger(chance_of("p_bleed", "p_death"), "No new bleeding", "start a new bleed or die"),
    picture=_picture,
    missing=sheet.missing,
    care=_care_actions,
    hurt=_hurt,
    heal=_heal,
    hurt_fields=(WHERE,),
    turn=_turn_action,
    rested=_sheet_after_rest,
    corrected=sheet.bleeds_after_edit,
)
