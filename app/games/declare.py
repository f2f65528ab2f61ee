"""What a game tells the app about itself."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, NamedTuple

from app.forms.fields import Field, Fields, Preset, Section, Texts, Values, by_name
from app.forms.kinds import NAME, NOTE, SIDE, TITLE, ruling_field, switch
from app.games.ground import Ground
from app.games.outcomes import (
    NO_SCENE,
    Condition,
    Need,
    Picture,
    Resolved,
    Severity,
    Verdict,
)
from rules.dice import Dice
from rules.rulings import Adjustable, Ruling
from rules.tables import Table, Tabulate
from rules.text import listed
from rules.working import Step

JOINS = switch("joins", "Apply keeps them", default=True)

Tables = tuple[Callable[[Values], Table], ...]
"""Each is drawn from a row that has a campaign's settings."""


def tables_from_rules(*tables: Tabulate) -> Tables:
    """For tables that depend only on units and rulings."""
    return tuple(partial(_in_units, table) for table in tables)


def _in_units(table: Tabulate, values: Values) -> Table:
    return table(values.units)


class SheetChange(NamedTuple):
    """Something done to one member."""

    sheet: Texts
    verdict: Verdict
    working: Iterable[Step] = ()


class CareAction(NamedTuple):
    """Something that can be done for a member as they are now."""

    about: str
    label: str
    perform: Callable[[int], SheetChange]
    """Given the roll that it takes, or else 0."""
    help: str = ""
    takes: Dice | None = None
    by_hand: bool = False
    """The GM's doing, and no rule of the game."""

    @property
    def name(self) -> str:
        return f"{self.about}:{self.label}"


def heal_fully_actions(harm: Fields, values: Values) -> list[CareAction]:
    """For a sheet whose `harm` is nothing but wounds. The unhurt are not offered it."""
    if all(values[each] == each.default for each in harm):
        return []
    healed = Verdict("is healed fully", severity=Severity.SAFE)
    change = SheetChange({each.name: "" for each in harm}, healed)
    return [CareAction("", "Heal fully", lambda _: change, by_hand=True)]


def _nothing(_: Values) -> tuple[()]:
    return ()


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Sheet:
    """A type of member. What is stored of one is the text of these fields, and a name."""

    type: str
    stats: Section
    """What any answer needs, and so is always in view."""
    asked: Fields
    """The least of it that gives an answer, as the stage asks for it."""
    invitation: str = "Would they survive it?"
    more: tuple[Section, ...]
    harm: Fields
    """What events write."""
    switches: Fields = ()
    """What they switch on and off in play, such as Rage. Two copies never differ by these."""
    ends_with_the_fight: Fields = ()
    """The switches that go off when the foes are cleared."""
    describe: Callable[[Values], str]
    features: Callable[[Values], Sequence[str]] = _nothing
    """What they have that may change an answer, and that a verdict does not say."""
    condition: Callable[[Values], Condition]
    picture: Callable[[Values], Picture]
    """Of anyone with this sheet, however little of it is filled in."""
    missing: Callable[[Values], Sequence[Field[Any]]] = _nothing
    """The blank fields that a member cannot do without."""
    care: Callable[[Values], Sequence[CareAction]] = _nothing
    hurt: Callable[[Values, int], SheetChange]
    """One blow of exactly this much. Its values include those of `asks`."""
    heal: Callable[[Values, int], SheetChange | None]
    """None if it would heal nothing. Its values include those of `asks`."""
    hurt_fields: Fields = ()
    """What Hurt and Heal take besides the amount, such as a location."""
    current: Fields = ()
    """Fields of the sheet that an open row offers to set, such as the hit points now."""
    set_to: Callable[[Values, Values], SheetChange | None] = lambda _was, _now: None
    """What follows in play from setting one of those. None where the number is all."""
    turn: Callable[[Values], CareAction | None] | None = None
    """What the passing of a turn does to them."""
    rested: Callable[[Values], Texts] | None = None
    """What a rest changes, where that is not to clear `harm`."""
    corrected: Callable[[Values, Values], Texts] = lambda _was, _now: {}
    """What follows from an edit by hand, in fields that the edit left alone."""
    noun: Callable[[Values], str] = lambda _: "Character"
    carries: Callable[[Values], bool] = lambda _: False
    """Whether others are likely to ride them."""
    can_ride: bool = False
    new_foe: Texts = field(default_factory=dict)
    """What a new foe's sheet starts with."""

    def on_taking_side(self, side: str) -> Texts:
        """What follows on a new sheet from its side."""
        return {name: text if side == "foes" else "" for name, text in self.new_foe.items()}

    @cached_property
    def fields(self) -> Mapping[str, Field[Any]]:
        sections = (self.stats, *self.more)
        return by_name((NAME, *(field for section in sections for field in section.fields)))

    @cached_property
    def name_and_stats(self) -> Fields:
        """Their name and numbers: all but their wounds and their switches."""
        in_play = (*self.harm, *self.switches)
        return tuple(field for field in self.fields.values() if field not in in_play)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Role:
    """What people are in an event, and what it asks of each beyond their sheet."""

    noun: str = "Someone"
    """What one who has no name is called."""
    sheet: Sheet
    dice: Fields = ()
    """The boxes in their row, in the order in which they depend on each other."""
    shown: Fields = ()
    """In view when their row is open. A field of their sheet may be among these."""
    folded: tuple[Section, ...] = ()
    link_prefix: str = ""
    """In a link, what their fields' names start with."""
    offers: Callable[[Values], tuple[Section, ...]] | None = None
    """Their sheet's sections, where some of its choices change nothing in this event."""
    is_in_hazard: bool = False
    """Whether a hazard holds the first of them, as it does a vehicle."""
    calls_for: Callable[[Values], Fields] = _nothing
    """Folded fields of their sheet that come into view when the event tests them."""
    asked: Fields = ()
    """In place of their sheet's, on the stage."""
    own_dice: tuple[Field[Any], Field[Any]] | None = None
    """Where each has dice of their own: the field on their sheet, and the box for one blow."""

    def sections(self, values: Values) -> tuple[Section, ...]:
        """Their sheet as this event asks for it. The first is always in view."""
        return self.offers(values) if self.offers else (self.sheet.stats, *self.sheet.more)

    def fields_on_stage(self, values: Values) -> Fields:
        """The boxes that the stage has in view."""
        called_for = (field for field in self.calls_for(values) if field.control != "switch")
        return (*(self.asked or self.sheet.asked), *called_for)

    @cached_property
    def own_fields(self) -> Fields:
        """Their fields that are not on their sheet."""
        folded = (field for section in self.folded for field in section.fields)
        every = (SIDE, JOINS, *self.shown, *folded, *self.dice)
        return tuple(field for field in every if field not in self.sheet.fields.values())

    @cached_property
    def lasting_fields(self) -> Mapping[str, Field[Any]]:
        """The fields that say who someone is. All others are for one blow."""
        return {**self.sheet.fields, SIDE.name: SIDE, JOINS.name: JOINS}

    @cached_property
    def fields(self) -> Mapping[str, Field[Any]]:
        return {**self.sheet.fields, **by_name(self.own_fields)}

    def prefix(self, index: int) -> str:
        return f"{index + 1}.{self.link_prefix}" if index else self.link_prefix


class EventValues(NamedTuple):
    """An event's values: those that everyone shares, and each person's on top of them."""

    scene: Values
    people: Sequence[Values]
    riders: Mapping[str, Sequence[Values]]
    """By their carrier's key."""


def ask_for(question: str, field: Field[Any]) -> Resolved:
    return NO_SCENE._replace(need=Need(question, field)), {}


def need_for(fields: Sequence[Field[Any]]) -> Need:
    """Return what to ask of someone whose sheet needs these fields filled in."""
    labels = (f.label if f.label[:2].isupper() else f.label.lower() for f in fields)
    return Need(f"needs {listed(labels)}", fields[0])


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Event:
    id: str
    title: str
    picture: str
    """The name of its picture: see `views/scenery.py`."""
    shown: Fields
    """The first is the one that matters most."""
    folded: tuple[Section, ...]
    unusual: tuple[Section, ...] = ()
    """Settings that it offers only where a link has brought its own."""
    over_a_roster: Fields = ()
    """Folded fields that a GM needs in view, though a stranger does not."""
    role: Role
    resolve: Callable[[EventValues], Resolved]
    tables: Tables
    ground: Ground | None = None
    """For a fall, what they land on."""
    carried: Role | None = None
    dice: Fields = ()
    """Rolled once for everyone."""
    needs_someone: bool = True
    one_at_a_time: bool = False
    """Picking a member replaces the last."""
    weapon_damage: Callable[[Values], str] | None = None
    """Makes its hazards weapons, which stay chips. This is what a chip says under its name."""
    ready_made: Callable[[Values], Iterable[Texts]] = _nothing
    """The game's own hazards, each as its fields' text with a title, and any secret."""

    @cached_property
    def fields(self) -> Mapping[str, Field[Any]]:
        folded = (field for section in self.sections for field in section.fields)
        return by_name((TITLE, NOTE, *self.shown, *folded, *self.dice))

    @cached_property
    def sections(self) -> tuple[Section, ...]:
        """All that is folded away."""
        return (*(self.ground.sections if self.ground else ()), *self.folded, *self.unusual)

    @cached_property
    def aim(self) -> Fields:
        """With one target, the choices that are about the blow and not about them."""
        choices = (f for f in self.role.shown if f.control in ("switch", "choice", "menu"))
        return tuple(choices) if self.one_at_a_time else ()

    @property
    def roles(self) -> tuple[Role, ...]:
        return (self.role, self.carried) if self.carried else (self.role,)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Game:
    credit: str
    links: Mapping[str, str]
    """Addresses of the game's own pages, by title."""
    events: tuple[Event, ...]
    rulings: tuple[Ruling, ...]
    tables: Tables
    additions: tuple[tuple[Sheet, Preset], ...] = ()
    """Kinds of member to offer besides the usual one."""
    remembered: tuple[Section, ...] = ()
    """Fields that a campaign keeps as it keeps its rulings."""

    @cached_property
    def sheets(self) -> Mapping[str, Sheet]:
        return {role.sheet.type: role.sheet for event in self.events for role in event.roles}

    @cached_property
    def adjustable(self) -> Mapping[str, Adjustable[Any]]:
        """The rulings that a table can change, by their field's name."""
        return {ruling_field(r).name: r for r in self.rulings if isinstance(r, Adjustable)}

    @cached_property
    def settings(self) -> Mapping[str, Field[Any]]:
        """The fields that a campaign remembers, and writes into its links."""
        own = (field for section in self.remembered for field in section.fields)
        return by_name((*own, *map(ruling_field, self.adjustable.values())))

    @property
    def has_turns(self) -> bool:
        return any(sheet.turn for sheet in self.sheets.values())

    def event(self, event_id: str) -> Event | None:
        return next((event for event in self.events if event.id == event_id), None)
