"""A Nyra body's state, as a GM would say it and as results."""

from collections.abc import Mapping, Sequence

from app.games.outcomes import NO_HARM, UNHURT, Results, Severity, Verdict
from rules.nyra import LOCATIONS, Character, wounds
from rules.nyra.body import MANGLED, Body, Place, State, spoken
from rules.nyra.wounds import Wounds
from rules.text import counted, listed

_MAIMED: Mapping[State, str] = {"unsalvageable": "lost", "restorable": "mangled"}


def results(body: Body, hurt: Wounds) -> Results:
    states, countdowns = wounds.states(body, hurt), wounds.countdowns(body, hurt)
    limb = countdowns[0] if countdowns and countdowns[0].becomes != "dead" else None
    return {
        **{p: f"{w.damage} {state}" for p, w, state in zip(LOCATIONS, hurt, states, strict=True)},
        "bleed": wounds.total_bleed(hurt),
        "dead": "dead" in states,
        "turns_to_death": next((each.turns for each in countdowns if each.becomes == "dead"), None),
        "turns_to_limb": limb.turns if limb else None,
    }


def locations_in_words(each: Sequence[Place], pair: str = "both {}s") -> str:
    if len(each) == len(LOCATIONS):
        return "every location"
    names = [spoken(place) for place in each]
    for limb in ("arm", "leg"):
        if f"left {limb}" in names and f"right {limb}" in names:
            names = [name for name in names if not name.endswith(limb)] + [pair.format(limb)]
    return listed(names)


def armour_in_words(person: Character) -> str:
    """Their armour, with the locations that have the same said together."""
    covered: dict[str, list[Place]] = {}
    for place, by_type in zip(LOCATIONS, person.armor, strict=True):
        if any(by_type):
            numbers = [str(abs(number)) for number in by_type]
            said = numbers[0] if len(set(numbers)) == 1 else "/".join(numbers)
            covered.setdefault(said, []).append(place)
    each = "; ".join(f"{said} on {locations_in_words(where)}" for said, where in covered.items())
    return f"Armour {each}" if each else ""


def _newly(state: State, body: Body, before: Wounds, after: Wounds) -> list[Place]:
    each = zip(LOCATIONS, wounds.states(body, before), wounds.states(body, after), strict=True)
    return [place for place, was, now in each if now == state != was]


def _news(body: Body, before: Wounds, after: Wounds) -> list[Verdict]:
    """All that is bad about a living body, worst first. A limb counts if it is newly so."""
    news = [
        Verdict(f"dies in {counted(each.turns, 'turn')}", "", Severity.DYING, -each.turns)
        for each in wounds.countdowns(body, after)
        if each.becomes == "dead"
    ]
    if lost := _newly("unsalvageable", body, before, after):
        news.append(Verdict(f"loses {locations_in_words(lost)}", severity=Severity.GRAVE))
    if mangled := _newly("restorable", body, before, after):
        news.append(Verdict(f"mangles {locations_in_words(mangled)}", severity=Severity.GRAVE))
    if bleed := wounds.total_bleed(after):
        news.append(Verdict(f"bleeds {bleed} a turn", "", Severity.SERIOUS, bleed))
    return news


def after_harm(
    body: Body,
    before: Wounds,
    after: Wounds,
    detail: str,
    *,
    dies: str = "dies",
) -> Verdict:
    if wounds.is_dead(body, after):
        if wounds.is_dead(body, before):
            return Verdict("is dead already", detail, Severity.DEAD, weight=-1)
        return Verdict(dies, detail, Severity.DEAD)
    changed = [
        b.state(now.damage) for b, was, now in zip(body, before, after, strict=True) if was != now
    ]
    mildest = Verdict(NO_HARM, severity=Severity.SAFE)
    if changed:
        state = "bruised" if set(changed) == {"slight"} else "hurt"
        taken = sum(now.damage - was.damage for was, now in zip(before, after, strict=True))
        mildest = Verdict("", "", Severity.HURT, taken).with_state(state)
    worst, *others = _news(body, before, after) or [mildest]
    verdict = worst._replace(lead=detail)
    for each in others:
        if each.severity == Severity.GRAVE:
            verdict = verdict.with_detail(each.says.capitalize())
    return verdict


def _worst(body: Body, hurt: Wounds) -> int:
    """The wound that will kill them, since that is the one to treat; or else the gravest."""
    for _, place, becomes in wounds.countdowns(body, hurt):
        if becomes == "dead" and not wounds.is_dead(body, hurt):
            return LOCATIONS.index(place)
    return max(range(len(body)), key=lambda at: wounds.gravity(body[at], hurt[at]))


def against_its_limit(body: Body, hurt: Wounds, where: int) -> str:
    """The limit is the top of Critical."""
    place, limit = spoken(LOCATIONS[where]).capitalize(), body[where].bands.critical
    return f"{place} {hurt[where].damage:,}/{limit:,}"


def _next_limb(body: Body, hurt: Wounds) -> tuple[Place | None, str]:
    """The limb that bleeding will maim next, if it comes before death, and what becomes of it."""
    for turns, place, becomes in wounds.countdowns(body, hurt)[:1]:
        if becomes != "dead":
            fate = "mangled" if becomes == "mangled" else "lost"
            return place, f"{fate} in {counted(turns, 'turn')}"
    return None, ""


def limb_countdown(body: Body, hurt: Wounds) -> str:
    place, fate = _next_limb(body, hurt)
    return f"{spoken(place).capitalize()} {fate}" if place else ""


def _with_its_state(body: Body, hurt: Wounds, where: int) -> str:
    """A wound that bleeds is leaving its band, and a slight one is far from its limit."""
    wound = hurt[where]
    state = body[where].state(wound.damage)
    said = against_its_limit(body, hurt, where)
    if state in _MAIMED:
        can_mend = state == "restorable" and not wound.bleed
        return f"{said}, {_MAIMED[state]}{', can be restored' if can_mend else ''}"
    if wound.bleed or state == "dead":
        return said
    if state == "slight":
        return f"{spoken(LOCATIONS[where]).capitalize()} {wound.damage:,}, {state}"
    return f"{said}, {state}"


def gravest_wounds(body: Body, hurt: Wounds, before: Wounds | None = None) -> list[str]:
    """The worst wound, maimed limbs, and the next limb to go, naming each location once.

    What has been maimed since `before` is left for the verdict to tell.
    """
    where = _worst(body, hurt)
    if not hurt[where].damage:
        return [UNHURT]
    if wounds.is_dead(body, hurt):
        return [against_its_limit(body, hurt, where)]
    worst = LOCATIONS[where]
    told = [p for state in _MAIMED for p in _newly(state, body, before, hurt)] if before else []
    say = against_its_limit if worst in told else _with_its_state
    said: dict[tuple[Place, ...], str] = {(worst,): say(body, hurt, where)}
    states = dict(zip(LOCATIONS, wounds.states(body, hurt), strict=True))
    for state, word in _MAIMED.items():
        if found := [p for p in LOCATIONS if states[p] == state and p not in (worst, *told)]:
            said[tuple(found)] = f"{locations_in_words(found).capitalize()} {word}"
    limb, fate = _next_limb(body, hurt)
    if limb and (limb,) in said:
        said[limb,] += f", {fate}"
    elif limb:
        said[limb,] = limb_countdown(body, hurt)
    return list(said.values())


def other_wounds(body: Body, hurt: Wounds) -> str:
    """Those that `gravest` leaves out, the largest first, and equal ones together."""
    worst = _worst(body, hurt)
    by_damage: dict[int, list[Place]] = {}
    for where, place in enumerate(LOCATIONS):
        damage = hurt[where].damage
        if damage and where != worst and body[where].state(damage) not in MANGLED:
            by_damage.setdefault(damage, []).append(place)
    said = (
        f"{locations_in_words(by_damage[each])} {each:,}"
        for each in sorted(by_damage, reverse=True)
    )
    return ", ".join(said).capitalize()


def verdict_between_events(body: Body, hurt: Wounds) -> Verdict:
    """A body between events: its worst wound, its bleeding and how long it has."""
    wound, *limbs = gravest_wounds(body, hurt)
    if wounds.is_dead(body, hurt):
        return Verdict("", wound, Severity.DEAD).with_state("dead")
    is_hurt = any(each.damage for each in hurt)
    calm = Verdict("", severity=Severity.HURT if is_hurt else Severity.SAFE)
    worst, *others = _news(body, hurt, hurt) or [calm]
    verdict = worst._replace(lead=wound)
    for each in others:
        verdict = verdict.with_detail(each.says.capitalize())
    if any(state in MANGLED for state in wounds.states(body, hurt)):
        verdict = verdict._replace(severity=max(verdict.severity, Severity.GRAVE))
    return verdict.with_detail(*limbs)
