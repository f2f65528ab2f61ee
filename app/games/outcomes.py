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
    """A result as the page and the log have it."""
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def result_texts(results: Results, prefix: str = "") -> dict[str, str]:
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
"""What a row says of someone, where a stage's picture or answer shows it."""


class Verdict(NamedTuple):
    """The news of one person, in parts. They are joined only to be shown, or logged."""

    says: str
    """It follows a name: "catches it", "dies in 1 turn"."""
    lead: str = ""
    """The part of the detail that comes first, such as their hit points."""
    severity: Severity = Severity.WAITING
    weight: int = 0
    """Among verdicts of one severity, the greater is the worse."""
    more: tuple[str, ...] = ()
    state: str = ""
    """What they are, where it says that they are something: "dying"."""

    @property
    def detail(self) -> str:
        return ". ".join((self.lead, *self.more))

    @property
    def without_a_name(self) -> str:
        return ". ".join(filter(None, (self.says.capitalize(), self.detail)))

    def with_state(self, state: str) -> "Verdict":
        return self._replace(says=f"is {state}", state=state)

    def _with_phrases(self, *phrases: str) -> "Verdict":
        lead, *more = [phrase for phrase in phrases if phrase] or [""]
        return Verdict(self.says, lead, self.severity, self.weight, tuple(more), self.state)

    def with_detail(self, *phrases: str) -> "Verdict":
        return self._with_phrases(self.lead, *self.more, *phrases) if any(phrases) else self

    def with_lead(self, phrase: str) -> "Verdict":
        return self._with_phrases(phrase, self.lead, *self.more) if phrase else self


class Need(NamedTuple):
    """Something to give that no roll can supply."""

    says: str
    """For a person it follows their name; for the scene it is a question."""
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
    """What some rolls would cost."""

    rolls: str
    cost: str


class Chance(NamedTuple):
    name: str
    value: Fraction
    label: str
    """It follows a percentage: "die on impact". '' keeps it off the screen."""
    grave: bool = False


def percent(chance: Fraction) -> str:
    """Whole, but near either end: only the impossible is 0%, and only the certain 100%."""
    tenths = (2000 * chance.numerator // chance.denominator + 1) // 2
    if 10 <= tenths <= 990 or chance.denominator == 1:
        return f"{(200 * chance.numerator // chance.denominator + 1) // 2}%"
    if not 0 < tenths < 1000:
        return ">99.9%" if tenths else "<0.1%"
    return f"{tenths / 10:g}%"


class Odds(NamedTuple):
    damage: Spread
    danger_from: int | None = None
    danger: str = ""
    """What damage of `danger_from` or more does."""
    chances: Sequence[Chance] = ()


class Curve(NamedTuple):
    """Danger against height."""

    heights: Sequence[str]
    series: Mapping[str, Sequence[Fraction]]
    """Lines by label, the gravest first."""
    here: float
    """Where the present height lies, counted in `heights` from 0."""
    here_label: str
    of_chances: bool = True
    note: str = ""


class LazyOdds(NamedTuple):
    """Someone's odds. Each is worked out only if it is shown, and may be TooManyDice."""

    dice: Dice
    chances: Callable[[], Sequence[Chance]]
    """The first two that have a label stand for the rest in a closed row."""
    odds: Callable[[], Odds] | None = None
    is_past: bool = False
    """Whether their dice are all in, so that these are the odds as they were before any roll."""


def once(work: Callable[[], T]) -> Callable[[], T]:
    """As `functools.cache`, which costs more to set up than most odds do to count."""
    done: list[T] = []

    def result() -> T:
        if not done:
            done.append(work())
        return done[0]

    return result


def odds_given_the_dice(
    forecast: Callable[[Values], LazyOdds], values: Values, dice: Fields, *, all_in: bool
) -> LazyOdds:
    """The odds given the dice that are in; or, once `all_in`, the odds before any of them.

    `forecast` takes as given whichever of `dice` have a value. `all_in` is whether none is still
    waited for: a check that avoids the blow leaves nothing to roll.
    """
    if all_in:
        unrolled = {field: value for field, value in values.by_field.items() if field not in dice}
        values = Values(values.units, unrolled, values.key)
    made = forecast(values)
    # The row, the results and the bar each ask for them.
    return LazyOdds(made.dice, once(made.chances), made.odds and once(made.odds), all_in)


class Picture(Protocol):
    @property
    def takes_the_stage(self) -> bool:
        """Whether it says more than the event's own picture does."""

    def small(self) -> Html: ...
    def large(self) -> Html: ...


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
    """What Apply writes on their sheet; None until the outcome is whole."""
    need: Need | None = None
    working: Iterable[Step] = ()
    pose: Pose = ""
    consequence: str = ""
    """What the blow leaves them with, where the verdict only says the answer again."""
    wounds: Sequence[str] = ()
    """The worst that they are left with, where the verdict does not say."""
    already_said: Sequence[str] = ()
    """Parts of the verdict that the answer and the upshot already say."""
    bands: Callable[[], Sequence[Band]] | None = None
    notes: Sequence[str] = ()
    picture: Picture | None = None
    """How they end up. None shows them as they are."""
    forecast: LazyOdds | None = None
    curve: Callable[[], Curve] | None = None
    decisive_ruling: Adjustable[Any] | None = None
    """A ruling that decided so much that it is offered beside the answer."""
    ruling_subject: str = ""
    """What that ruling is a reading of."""
    follow_up: FollowUp | None = None
    fields_mentioned: Sequence[Field[Any]] = ()
    """Fields of theirs that the verdict already speaks of."""
    is_spared: bool = False
    """The fall never reached them, so the GM's call on it did not either."""


Scale = Literal["person", "house", "tower", "clouds"]


class Drop(NamedTuple):
    """A fall, as its picture shows it."""

    beside: Scale
    label: str


class Scene(NamedTuple):
    """What holds for everyone in an event."""

    title: str
    instruction: str
    """What to roll, in one line, for the bar and the log."""
    headline: Headline
    """For a stage with nobody on it."""
    results: Results = NO_RESULTS
    notes: Sequence[str] = ()
    working: Steps = ()
    need: Need | None = None
    fields_mentioned: Sequence[Field[Any]] = ()
    """Fields that the title, call and notes already state, besides the event's first."""
    summary: str = ""
    """The title and call as one, where they would otherwise repeat each other."""
    ruling: Ruling | None = None
    """One without which there would be no such answer."""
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
    """Whether the verdict's lead is only a running total, with no bearing on the next blow."""
