"""What a game has to say about a scene or a person, before it is HTML or text."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from fractions import Fraction
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from app.formats.html import Html
from app.forms.fields import Field, Fields, Texts, Values
from rules.dice import Dice
from rules.odds import Spread
from rules.rulings import Adjustable, Ruling
from rules.working import Step, Steps

T = TypeVar("T")
Results = Mapping[str, str | int | bool | Dice | None]
"""Values by their public name: see docs/links.md. None is one that is not known yet."""
NO_RESULTS: Results = MappingProxyType({})


def result_text(value: object) -> str:
    """Return a result as the page and the log write it. A bool becomes "yes" or "no"."""
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def result_texts(results: Results, prefix: str = "") -> dict[str, str]:
    """Return the results that are known as text, with `prefix` before each name."""
    return {
        prefix + name: result_text(value) for name, value in results.items() if value is not None
    }


class Severity(IntEnum):
    """How bad the news is. The numbers are stored in the log."""

    WAITING = 0
    SAFE = 1
    HURT = 2
    SERIOUS = 3
    GRAVE = 4
    DYING = 5
    DEAD = 6


UNHURT = "Unhurt"
FALLS, IS_HIT, IS_CRUSHED = "falls", "is hit", "is crushed"
UNHARMED, NO_HARM = "is unharmed", "takes no harm"
GOES_WITHOUT_SAYING = (FALLS, IS_HIT, IS_CRUSHED, UNHARMED, NO_HARM)
"""Verdicts that a row shows but a stage leaves out, since its picture or answer shows them."""


class Verdict(NamedTuple):
    """The news of one person, as separate phrases that are joined only to be shown or logged."""

    says: str
    """The main phrase, which follows a name: "catches it", "dies in 1 turn"."""
    lead: str = ""
    """The first phrase of the detail, such as their hit points."""
    severity: Severity = Severity.WAITING
    weight: int = 0
    """Among verdicts of one severity, the greater is the worse."""
    more: tuple[str, ...] = ()
    """The phrases of the detail that follow `lead`."""
    state: str = ""
    """The state alone, where `says` names one: "dying" for "is dying"."""

    @property
    def detail(self) -> str:
        """Return every phrase but `says`, joined as sentences."""
        return ". ".join((self.lead, *self.more))

    @property
    def without_a_name(self) -> str:
        """Return the whole verdict as text that stands without a name: "Is dying. 0/20 HP"."""
        return ". ".join(filter(None, (self.says.capitalize(), self.detail)))

    def with_state(self, state: str) -> "Verdict":
        """Return a copy that says they are in this state, such as "is prone"."""
        return self._replace(says=f"is {state}", state=state)

    def _with_phrases(self, *phrases: str) -> "Verdict":
        """Return a copy whose detail is these phrases, leaving out blank ones."""
        lead, *more = [phrase for phrase in phrases if phrase] or [""]
        return Verdict(self.says, lead, self.severity, self.weight, tuple(more), self.state)

    def with_detail(self, *phrases: str) -> "Verdict":
        """Return a copy with these phrases at the end of its detail. Blank ones are skipped."""
        return self._with_phrases(self.lead, *self.more, *phrases) if any(phrases) else self

    def with_lead(self, *phrases: str) -> "Verdict":
        """Return a copy whose detail starts with these phrases, moving any that it already has."""
        rest = (each for each in (self.lead, *self.more) if each not in phrases)
        return self._with_phrases(*phrases, *rest) if any(phrases) else self


class Need(NamedTuple):
    """A field that the user must fill in, because no roll can supply it."""

    says: str
    """For a person, a phrase that follows their name. For the scene, a question."""
    field: Field[Any]


class Headline(NamedTuple):
    """The answer in large type: what to roll, or what was dealt."""

    text: str
    label: str = ""
    """The smaller words that follow it, such as "damage"."""
    terms: str = ""
    """What more there is to know before rolling, such as a save."""


NO_DAMAGE = Headline("No", "damage")
NO_HEADLINE = Headline("")
"""For a scene or a person with nothing to say yet."""


def damage_headline(damage: int, label: str = "damage") -> Headline:
    """Return the headline for a known amount of damage, which is "No damage" for 0."""
    return Headline(f"{damage:,}", label) if damage else NO_DAMAGE


def dice_headline(dice: str, label: str = "damage", terms: str = "") -> Headline:
    """Return the headline for dice that are still to roll. Blank `dice` cannot hurt."""
    return Headline(dice, label, terms) if dice else NO_DAMAGE._replace(terms=terms)


def range_headline(damage: Spread, terms: str = "") -> Headline:
    """Return the headline for damage that now depends only on a check, a save or a location."""
    if damage.least == damage.most:
        return damage_headline(damage.most)
    return Headline(f"{damage.least:,} to {damage.most:,}", "damage", terms)


Pose = Literal["", "caught", "landed", "hit"]
"""How the picture shows someone: untouched, hanging from the edge, on their feet, or lying.

Shared links hold these words.
"""


class Band(NamedTuple):
    """A range of rolls, and what rolling within it would cost."""

    rolls: str
    cost: str


class Chance(NamedTuple):
    """The probability of one result, such as death."""

    name: str
    """Its public name among the results, such as `p_death`."""
    value: Fraction
    label: str
    """The words that follow the percentage: "die on impact". '' keeps it off the screen."""
    grave: bool = False


def percent(chance: Fraction) -> str:
    """Format a chance as a whole percentage, or to a tenth if it is within 1% of either end.

    Only the impossible is 0%, and only the certain is 100%.
    """
    tenths = (2000 * chance.numerator // chance.denominator + 1) // 2
    if 10 <= tenths <= 990 or chance.denominator == 1:
        return f"{(200 * chance.numerator // chance.denominator + 1) // 2}%"
    if not 0 < tenths < 1000:
        return ">99.9%" if tenths else "<0.1%"
    return f"{tenths / 10:g}%"


class Odds(NamedTuple):
    """How likely each amount of damage is, and the amount at which it becomes dangerous."""

    damage: Spread
    danger_from: int | None = None
    danger: str = ""
    """What damage of `danger_from` or more does."""
    chances: Sequence[Chance] = ()
    at_worst: str = ""
    """What the most damage leaves them with, such as "6 of 24 left", where that says more."""


class LazyOdds(NamedTuple):
    """Someone's odds, as functions that run only if they are shown. Each may raise TooManyDice."""

    dice: Dice
    chances: Callable[[], Sequence[Chance]]
    """List the chances. A closed row shows only the first two that have a label."""
    odds: Callable[[], Odds] | None = None
    is_past: bool = False
    """Whether their dice are all in, so that these are the odds as they were before any roll."""


class Danger(NamedTuple):
    """The first thing that a game's characters have to fear, such as dropping to 0 HP."""

    chance: Callable[[LazyOdds], Fraction | None]
    """Return its chance from someone's odds, or None if their numbers do not give one."""
    safe: str
    """What to say when it has no chance at all: "They stay conscious"."""
    risk: str
    """What follows "they can": "drop to 0 HP"."""


def chance_of(*names: str) -> Callable[[LazyOdds], Fraction | None]:
    """Return a function that adds up the chances with these names, or gives None if none is."""

    def total(odds: LazyOdds) -> Fraction | None:
        found = [each.value for each in odds.chances() if each.name in names]
        return sum(found[1:], found[0]) if found else None

    return total


def once(work: Callable[[], T]) -> Callable[[], T]:
    """Wrap a function so that it runs on the first call only, and its result is reused.

    `functools.cache` would do, but it costs more to set up than most odds cost to count.
    """
    done: list[T] = []

    def result() -> T:
        if not done:
            done.append(work())
        return done[0]

    return result


def odds_given_the_dice(
    forecast: Callable[[Values], LazyOdds], values: Values, dice: Fields, *, all_in: bool
) -> LazyOdds:
    """Return the odds given the dice rolled so far, or, once `all_in`, the odds before any roll.

    `forecast` takes as given whichever of `dice` have a value. `all_in` says that no roll is still
    awaited, which may be so with blank dice: a check that avoids the blow leaves nothing to roll.
    """
    if all_in:
        unrolled = {field: value for field, value in values.by_field.items() if field not in dice}
        values = Values(values.units, unrolled, values.key)
    made = forecast(values)
    # The row, the results and the bar each ask for the odds, so they are counted only once.
    return LazyOdds(made.dice, once(made.chances), made.odds and once(made.odds), all_in)


class Picture(Protocol):
    """A drawing of a member, in a small size and a large one."""

    @property
    def takes_the_stage(self) -> bool:
        """Return whether the stage should show this picture, as it says more than the event's."""

    def small(self) -> Html:
        """Draw it for a row or a stage."""

    def large(self) -> Html:
        """Draw it with its labels, for an open row. It is empty if it would add nothing."""


class Mark(NamedTuple):
    """A ruling that is shown on an answer, and the words for what it did there."""

    label: str
    ruling: Adjustable[Any]


class FollowUp(NamedTuple):
    """Another event that may follow from an outcome."""

    label: str
    event: str
    values: Texts


class LazySteps:
    """Steps of a working that are written only if they are read, which on most inputs is never."""

    def __init__(self, write: Callable[[], Iterable[Step]]) -> None:
        self._write = write

    def __iter__(self) -> Iterator[Step]:
        return iter(self._write())


class Outcome(NamedTuple):
    """What an event does to one person."""

    verdict: Verdict
    headline: Headline
    results: Results = NO_RESULTS
    change: Texts | None = None
    """The texts that Apply writes on their sheet. None until the outcome is complete."""
    need: Need | None = None
    working: Iterable[Step] = ()
    pose: Pose = ""
    consequence: str = ""
    """What the blow leaves them with. The stage shows it if the verdict only repeats the answer."""
    wounds: Sequence[str] = ()
    """The worst wounds that they are left with, where the verdict does not name them."""
    already_said: Sequence[str] = ()
    """Phrases of the verdict that the stage omits, since the headline or `consequence` has them."""
    bands: Callable[[], Sequence[Band]] | None = None
    notes: Sequence[str] = ()
    picture: Picture | None = None
    """A picture of how they end up. None shows them as they are now."""
    forecast: LazyOdds | None = None
    marks: Sequence[Mark] = ()
    """The rulings that decided so much that they are offered beside the answer."""
    follow_up: FollowUp | None = None
    fields_mentioned: Sequence[Field[Any]] = ()
    """Fields of theirs that the verdict already speaks of."""
    is_spared: bool = False
    """Whether they escaped the fall altogether, so that the GM's call did not affect them."""


Scale = Literal["person", "house", "tower", "clouds"]


class Drop(NamedTuple):
    """A fall, as its picture shows it."""

    beside: Scale
    """What is drawn beside the fall, for scale."""
    label: str


class Scene(NamedTuple):
    """What holds for everyone in an event."""

    title: str
    instruction: str
    """What to roll, in one line, for the bar and the log."""
    headline: Headline
    """The headline for a stage with nobody on it."""
    results: Results = NO_RESULTS
    notes: Sequence[str] = ()
    working: Steps = ()
    need: Need | None = None
    fields_mentioned: Sequence[Field[Any]] = ()
    """Fields that the title, instruction and notes already state, besides the event's first."""
    summary: str = ""
    """The title and the instruction as one line, where they would otherwise repeat each other."""
    ruling: Ruling | None = None
    """A ruling that the whole answer rests on."""
    drop: Drop | None = None


NO_SCENE = Scene("", "", NO_HEADLINE)
NO_OUTCOME = Outcome(Verdict(""), NO_HEADLINE)

Resolved = tuple[Scene, Mapping[str, Outcome]]
"""The scene, and each person's outcome by their key."""


class Condition(NamedTuple):
    """A member as they stand, between events."""

    verdict: Verdict
    results: Results = NO_RESULTS
    notes: Sequence[str] = ()
    ailment: str = ""
    """A word for what cannot wait, such as "bleeding". It puts treatment one tap away."""
    posture: str = ""
    """Such as "Prone". A row never leaves it out."""
    is_a_tally: bool = False
    """Whether the verdict's `lead` is only a running total, with no bearing on the next blow."""
