"""What a game tells the app about itself."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from app.answers import Answer, Card
from app.forms.fields import Form, Preset, Row
from app.forms.reading import Reading
from rules.dice import Dice
from rules.rulings import Ruling
from rules.tables import Table
from rules.working import Step


class Event(NamedTuple):
    title: str
    form: Form
    answer: Callable[[Reading], Answer]
    tables: tuple[Table, ...]


class Change(NamedTuple):
    """Something done to one party member."""

    sheet: Mapping[str, str]
    summary: str
    working: Sequence[Step]


class Offer(NamedTuple):
    """Something that can be done for a party member as they are now."""

    about: str
    label: str
    help: str
    perform: Callable[[int], Change]
    """Given the roll of `dice`, or 0 if there are none."""
    dice: Dice | None = None


class Sheet(NamedTuple):
    """A type of party member. What is stored of one is the text of this form."""

    form: Form
    additions: tuple[Preset, ...]
    """The Add buttons."""
    describe: Callable[[Row], str]
    state: Callable[[Row], Card]
    missing: Callable[[Row], Sequence[str]] = lambda _: ()
    """The names of blank fields that a saved member cannot do without."""
    offers: Callable[[Row], Sequence[Offer]] = lambda _: ()
    turn: Callable[[Row], Change | None] | None = None
    can_ride: bool = False


class Game(NamedTuple):
    id: str
    name: str
    credit: str
    links: Mapping[str, str]
    """Addresses of the game's own pages, by title."""
    events: Mapping[str, Event]
    sheets: Mapping[str, Sheet]
    rulings: tuple[Ruling, ...]
    tables: tuple[Table, ...]
