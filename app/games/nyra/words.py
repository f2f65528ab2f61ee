"""Describes a Nyra character's wounds, in a GM's words and as named results.

Each body location has bands of damage: Slight, Serious and Critical. Its limit is the top of
Critical. Past that, the head or chest kills, and a limb is maimed: mangled, or lost for good.
"""

from collections.abc import Mapping, Sequence

from app.games.outcomes import NO_HARM, UNHURT, Results, Severity, Verdict
from rules.nyra import LOCATIONS, Character, wounds
from rules.nyra.body import MANGLED, Body, Place, State, spoken
from rules.nyra.wounds import Wounds
from rules.text import counted, listed

_MAIMED_WORDS: Mapping[State, str] = {"unsalvageable": "lost", "restorable": "mangled"}


def body_results(body: Body, body_wounds: Wounds) -> Results:
    """Return a body's state as named results: each wound, bleeding, death and turns left."""
    states, countdowns = wounds.states(body, body_wounds), wounds.countdowns(body, body_wounds)
    limb_at_risk = countdowns[0] if countdowns and countdowns[0].becomes != "dead" else None
    return {
        **{
            place: f"{wound.damage} {state}"
            for place, wound, state in zip(LOCATIONS, body_wounds, states, strict=True)
        },
        "bleed": wounds.total_bleed(body_wounds),
        "dead": "dead" in states,
        "turns_to_death": next((each.turns for each in countdowns if each.becomes == "dead"), None),
        "turns_to_limb": limb_at_risk.turns if limb_at_risk else None,
    }


def locations_in_words(locations: Sequence[Place], pair_format: str = "both {}s") -> str:
    """Write body locations as a phrase, such as "head and both arms" or "every location".

    `pair_format` words a matching pair of limbs, with "arm" or "leg" in place of its braces.
    """
    if len(locations) == len(LOCATIONS):
        return "every location"
    names = [spoken(place) for place in locations]
    for limb in ("arm", "leg"):
        if f"left {limb}" in names and f"right {limb}" in names:
            names = [name for name in names if not name.endswith(limb)] + [pair_format.format(limb)]
    return listed(names)


def armour_in_words(person: Character) -> str:
    """Describe a character's armour, such as "Armour 2 on head and chest", or return "" for none.

    Locations that have the same armour are named together.
    """
    covered: dict[str, list[Place]] = {}
    for place, by_type in zip(LOCATIONS, person.armor, strict=True):
        if any(by_type):
            numbers = [str(abs(number)) for number in by_type]
            amount_text = numbers[0] if len(set(numbers)) == 1 else "/".join(numbers)
            covered.setdefault(amount_text, []).append(place)
    listing = "; ".join(
        f"{amount_text} on {locations_in_words(locations)}"
        for amount_text, locations in covered.items()
    )
    return f"Armour {listing}" if listing else ""


def _newly_in_state(state: State, body: Body, before: Wounds, after: Wounds) -> list[Place]:
    """List the body locations that are in `state` after a change of wounds, but not before."""
    state_changes = zip(
        LOCATIONS, wounds.states(body, before), wounds.states(body, after), strict=True
    )
    return [place for place, was, now in state_changes if now == state and was != state]


def _bad_news(body: Body, before: Wounds, after: Wounds) -> list[Verdict]:
    """List a verdict for each bad thing about a living body, worst first.

    They are a coming death, lost limbs, mangled limbs and bleeding. A limb counts only if it has
    become lost or mangled since `before`.
    """
    news = [
        Verdict(f"dies in {counted(each.turns, 'turn')}", "", Severity.DYING, -each.turns)
        for each in wounds.countdowns(body, after)
        if each.becomes == "dead"
    ]
    if lost := _newly_in_state("unsalvageable", body, before, after):
        news.append(Verdict(f"loses {locations_in_words(lost)}", severity=Severity.GRAVE))
    if mangled := _newly_in_state("restorable", body, before, after):
        news.append(Verdict(f"mangles {locations_in_words(mangled)}", severity=Severity.GRAVE))
    if bleed := wounds.total_bleed(after):
        news.append(Verdict(f"bleeds {bleed} a turn", "", Severity.SERIOUS, bleed))
    return news


def verdict_after_harm(
    body: Body,
    before: Wounds,
    after: Wounds,
    detail: str,
    *,
    dies: str = "dies",
) -> Verdict:
    """Return the verdict on a character whose wounds have just gone from `before` to `after`.

    It says the worst news, such as "dies in 2 turns" or "is bruised", and then `detail`. `dies` is
    the wording to use if this harm kills them.
    """
    if wounds.is_dead(body, after):
        if wounds.is_dead(body, before):
            return Verdict("is dead already", detail, Severity.DEAD, weight=-1)
        return Verdict(dies, detail, Severity.DEAD)
    changed_states = [
        location.state(now.damage)
        for location, was, now in zip(body, before, after, strict=True)
        if was != now
    ]
    mildest = Verdict(NO_HARM, severity=Severity.SAFE)
    if changed_states:
        state = "bruised" if set(changed_states) == {"slight"} else "hurt"
        taken = sum(now.damage - was.damage for was, now in zip(before, after, strict=True))
        mildest = Verdict("", "", Severity.HURT, taken).with_state(state)
    worst, *others = _bad_news(body, before, after) or [mildest]
    verdict = worst._replace(lead=detail)
    for each in others:
        if each.severity == Severity.GRAVE:
            verdict = verdict.with_detail(each.says.capitalize())
    return verdict


def _worst_wound_index(body: Body, body_wounds: Wounds) -> int:
    """Return the location index of the wound that will bleed them to death, or else the gravest.

    A wound that will kill comes first because it is the one to treat.
    """
    for _, place, becomes in wounds.countdowns(body, body_wounds):
        if becomes == "dead" and not wounds.is_dead(body, body_wounds):
            return LOCATIONS.index(place)
    return max(range(len(body)), key=lambda index: wounds.gravity(body[index], body_wounds[index]))


def damage_over_limit_text(body: Body, body_wounds: Wounds, location_index: int) -> str:
    """Write one location's damage over its limit, the top of its Critical band: "Head 9/15"."""
    place, limit = (
        spoken(LOCATIONS[location_index]).capitalize(),
        body[location_index].bands.critical,
    )
    return f"{place} {body_wounds[location_index].damage:,}/{limit:,}"


def _next_limb_at_risk(body: Body, body_wounds: Wounds) -> tuple[Place | None, str]:
    """Return the limb that bleeding will maim next, and its fate, such as "lost in 2 turns".

    The result is `(None, "")` if no limb is at risk, or if death comes first.
    """
    for turns, place, becomes in wounds.countdowns(body, body_wounds)[:1]:
        if becomes != "dead":
            fate = "mangled" if becomes == "mangled" else "lost"
            return place, f"{fate} in {counted(turns, 'turn')}"
    return None, ""


def limb_countdown(body: Body, body_wounds: Wounds) -> str:
    """Say which limb bleeding will maim next, as in "Left arm lost in 2 turns", or return ""."""
    place, fate = _next_limb_at_risk(body, body_wounds)
    return f"{spoken(place).capitalize()} {fate}" if place else ""


def _wound_with_state(body: Body, body_wounds: Wounds, location_index: int) -> str:
    """Describe one location's wound with its state, such as "Head 9/15, serious".

    A bleeding wound is about to leave its band, so the band is not named. A slight wound is far
    from its limit, so the limit is left out.
    """
    wound = body_wounds[location_index]
    state = body[location_index].state(wound.damage)
    text = damage_over_limit_text(body, body_wounds, location_index)
    if state in _MAIMED_WORDS:
        can_mend = state == "restorable" and not wound.bleed
        return f"{text}, {_MAIMED_WORDS[state]}{', can be restored' if can_mend else ''}"
    if wound.bleed or state == "dead":
        return text
    if state == "slight":
        return f"{spoken(LOCATIONS[location_index]).capitalize()} {wound.damage:,}, {state}"
    return f"{text}, {state}"


def gravest_wounds(body: Body, body_wounds: Wounds, before: Wounds | None = None) -> list[str]:
    """List phrases for the worst wound, any maimed limbs, and the next limb to be maimed.

    A countdown is added to its limb's phrase: "Left arm 16/23, mangled in 6 turns". The verdict
    reports limbs maimed since `before`, so such a limb gets only "Left arm lost in 1 turn".
    """
    location_index = _worst_wound_index(body, body_wounds)
    if not body_wounds[location_index].damage:
        return [UNHURT]
    if wounds.is_dead(body, body_wounds):
        return [damage_over_limit_text(body, body_wounds, location_index)]
    worst = LOCATIONS[location_index]
    newly_maimed = (
        [
            place
            for state in _MAIMED_WORDS
            for place in _newly_in_state(state, body, before, body_wounds)
        ]
        if before
        else []
    )
    describe = damage_over_limit_text if worst in newly_maimed else _wound_with_state
    phrases: dict[tuple[Place, ...], str] = {(worst,): describe(body, body_wounds, location_index)}
    states = dict(zip(LOCATIONS, wounds.states(body, body_wounds), strict=True))
    for state, word in _MAIMED_WORDS.items():
        if found := [
            place
            for place in LOCATIONS
            if states[place] == state and place not in (worst, *newly_maimed)
        ]:
            phrases[tuple(found)] = f"{locations_in_words(found).capitalize()} {word}"
    limb, fate = _next_limb_at_risk(body, body_wounds)
    if limb and (limb,) in phrases and limb not in newly_maimed:
        phrases[limb,] += f", {fate}"
    elif limb:
        phrases[limb,] = limb_countdown(body, body_wounds)
    return list(phrases.values())


def other_wounds(body: Body, body_wounds: Wounds) -> str:
    """Describe the lesser wounds that `gravest_wounds` leaves out, as in "Chest 5, both arms 2".

    The largest come first, and equal ones are named together.
    """
    worst = _worst_wound_index(body, body_wounds)
    by_damage: dict[int, list[Place]] = {}
    for location_index, place in enumerate(LOCATIONS):
        damage = body_wounds[location_index].damage
        if damage and location_index != worst and body[location_index].state(damage) not in MANGLED:
            by_damage.setdefault(damage, []).append(place)
    phrases = (
        f"{locations_in_words(by_damage[amount])} {amount:,}"
        for amount in sorted(by_damage, reverse=True)
    )
    return ", ".join(phrases).capitalize()


def verdict_between_events(body: Body, body_wounds: Wounds) -> Verdict:
    """Return the verdict on a character as they stand: worst wound, bleeding and time left."""
    wound, *limbs = gravest_wounds(body, body_wounds)
    if wounds.is_dead(body, body_wounds):
        return Verdict("", wound, Severity.DEAD).with_state("dead")
    is_hurt = any(each.damage for each in body_wounds)
    calm = Verdict("", severity=Severity.HURT if is_hurt else Severity.SAFE)
    worst, *others = _bad_news(body, body_wounds, body_wounds) or [calm]
    verdict = worst._replace(lead=wound)
    for each in others:
        verdict = verdict.with_detail(each.says.capitalize())
    if any(state in MANGLED for state in wounds.states(body, body_wounds)):
        verdict = verdict._replace(severity=max(verdict.severity, Severity.GRAVE))
    return verdict.with_detail(*limbs)
