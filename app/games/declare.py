"""The types with which a game declares its sheets, its events and itself to the app."""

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
    Danger,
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
"""Whether Apply saves someone who was typed into an event as a member of the campaign."""

Tables = tuple[Callable[[Values], Table], ...]
"""Functions that each build a reference table from values that hold a campaign's settings."""


def tables_from_rules(*tables: Tabulate) -> Tables:
    """Wrap table builders from `rules/` as `Tables`.

    This suits tables that depend only on the units and the rulings.
    """
    return tuple(partial(_in_units, table) for table in tables)


def _in_units(table: Tabulate, values: Values) -> Table:
    """Build a table with the units and rulings that `values` holds."""
    return table(values.units)


class SheetChange(NamedTuple):
    """A change to one member: the texts to write on their sheet, with its verdict and working."""

    sheet: Texts
    verdict: Verdict
    working: Iterable[Step] = ()


class CareAction(NamedTuple):
    """Something that can be done for a member as they are now, such as "Stabilise"."""

    about: str
    """What the action deals with, such as "Pinned". It is blank for a general one."""
    label: str
    perform: Callable[[int], SheetChange]
    """Return the change, given the roll of `takes`, or 0 if nothing is rolled."""
    help: str = ""
    takes: Dice | None = None
    """The dice that must be rolled for it, if any."""
    by_hand: bool = False
    """Whether this is the GM's own decision rather than a rule of the game."""

    @property
    def name(self) -> str:
        """Return `about` and `label` joined as the action's id, such as "Pinned:Get free"."""
        return f"{self.about}:{self.label}"


def heal_fully_actions(harm: Fields, values: Values) -> list[CareAction]:
    """List a "Heal fully" action that clears the `harm` fields, or nothing if they are unhurt.

    Use it only for a sheet whose `harm` holds nothing but wounds.
    """
    if all(values[each] == each.default for each in harm):
        return []
    healed = Verdict("is healed fully", severity=Severity.SAFE)
    change = SheetChange({each.name: "" for each in harm}, healed)
    return [CareAction("", "Heal fully", lambda _: change, by_hand=True)]


def _nothing(_: Values) -> tuple[()]:
    """Return an empty tuple. This is the default for hooks that a game may leave out."""
    return ()


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Sheet:
    """A type of member, such as a character or a vehicle: its fields, and the rules for them.

    What is stored of a member is the text of these fields, and a name.
    """

    type: str
    stats: Section
    """The fields that any answer needs. They are always in view."""
    asked: Fields
    """The fewest fields that give an answer. The stage asks for these."""
    invitation: str = "Would they survive it?"
    """The heading over those fields on the stage, while they are blank."""
    more: tuple[Section, ...]
    """The sheet's other sections, which are folded away."""
    unused: Callable[[Values], Fields] = _nothing
    """List the fields that have no use under the table's rulings. Forms leave them out."""
    harm: Fields
    """The fields that events write to, such as wounds."""
    switches: Fields = ()
    """What a member switches on and off in play, such as Rage.

    These are ignored when two copies of a member are compared.
    """
    ends_with_the_fight: Fields = ()
    """The switches that go off when the foes are cleared."""
    describe: Callable[[Values], str]
    """Return a one-line summary of a member's numbers."""
    features: Callable[[Values], Sequence[str]] = _nothing
    """List what a member has that may change an answer, and that a verdict does not mention."""
    condition: Callable[[Values], Condition]
    """Return how a member stands between events."""
    danger: Danger
    picture: Callable[[Values], Picture]
    """Return a member's picture. It must work however little of the sheet is filled in."""
    missing: Callable[[Values], Sequence[Field[Any]]] = _nothing
    """List the required fields that are still blank."""
    care: Callable[[Values], Sequence[CareAction]] = _nothing
    """List what can be done for a member as they are now."""
    hurt: Callable[[Values, int], SheetChange]
    """Return the change from taking exactly this much damage. The values include `hurt_fields`."""
    heal: Callable[[Values, int], SheetChange | None]
    """Return the change from healing this much, or None if it would heal nothing.

    The values include `hurt_fields`.
    """
    hurt_fields: Fields = ()
    """What Hurt and Heal ask for besides the amount, such as a location."""
    current: Fields = ()
    """Fields of the sheet that an open row offers to set, such as the hit points now."""
    set_to: Callable[[Values, Values], SheetChange | None] = lambda _was, _now: None
    """Return what follows in play from setting a `current` field, given the old and new values.

    It returns None if only the number changes.
    """
    turn: Callable[[Values], CareAction | None] | None = None
    """Return what the passing of a turn does to a member. None in a game that has no turns."""
    rested: Callable[[Values], Texts] | None = None
    """Return the texts that a rest writes. If this is None, a rest clears `harm`."""
    corrected: Callable[[Values, Values], Texts] = lambda _was, _now: {}
    """Return the texts that an edit by hand implies for the fields that it left alone.

    It is given the values before and after the edit.
    """
    noun: Callable[[Values], str] = lambda _: "Character"
    """Return the word for this kind of member."""
    carries: Callable[[Values], bool] = lambda _: False
    """Return whether others are likely to ride this member."""
    can_ride: bool = False
    new_foe: Texts = field(default_factory=dict)
    """The texts that a new foe's sheet starts with."""

    def on_taking_side(self, side: str) -> Texts:
        """Return the texts to write on a new sheet when its side is chosen.

        A foe gets the `new_foe` texts. For any other side, those fields are cleared.
        """
        return {name: text if side == "foes" else "" for name, text in self.new_foe.items()}

    @cached_property
    def fields(self) -> Mapping[str, Field[Any]]:
        """Return all of the sheet's fields by name, including the member's name."""
        sections = (self.stats, *self.more)
        return by_name((NAME, *(field for section in sections for field in section.fields)))

    @cached_property
    def name_and_stats(self) -> Fields:
        """Return all of the sheet's fields except its wounds and its switches."""
        in_play = (*self.harm, *self.switches)
        return tuple(field for field in self.fields.values() if field not in in_play)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Role:
    """What someone is in an event, such as a rider, and what it asks of them beyond a sheet."""

    noun: str = "Someone"
    """What someone in this role is called if they have no name."""
    sheet: Sheet
    dice: Fields = ()
    """The boxes for rolls in their row. A box comes after those that it depends on."""
    shown: Fields = ()
    """The fields in view when their row is open. A field of their sheet may be among these."""
    folded: tuple[Section, ...] = ()
    link_prefix: str = ""
    """What their fields' names start with in a link, such as `rider_`."""
    sheet_sections: Callable[[Values], tuple[Section, ...]] | None = None
    """Return their sheet's sections, without the choices that change nothing in this event."""
    is_in_hazard: bool = False
    """Whether the first person in this role is saved with a hazard, as a vehicle is."""
    calls_for: Callable[[Values], Fields] = _nothing
    """List the folded fields of their sheet that come into view because the event uses them."""
    unused: Callable[[Values], Fields] = _nothing
    """List the fields of their sheet that cannot change this event. More leaves them out."""
    asked: Fields = ()
    """The fields that the stage asks for in place of the sheet's `asked`."""
    own_dice: tuple[Field[Any], Field[Any]] | None = None
    """Where each person has their own dice: the field on their sheet, and the box for one blow."""

    def sections(self, values: Values) -> tuple[Section, ...]:
        """Return the sheet's sections as this event asks for them. The first is always in view."""
        return (
            self.sheet_sections(values)
            if self.sheet_sections
            else (self.sheet.stats, *self.sheet.more)
        )

    def fields_left_out(self, values: Values) -> set[Field[Any]]:
        """Return the fields that this event has no use for, as it is set."""
        return {*self.sheet.unused(values), *self.unused(values)} - {*self.calls_for(values)}

    def fields_on_stage(self, values: Values) -> Fields:
        """Return the fields that the stage keeps in view for someone in this role."""
        called_for = (field for field in self.calls_for(values) if field.control != "switch")
        return (*(self.asked or self.sheet.asked), *called_for)

    @cached_property
    def own_fields(self) -> Fields:
        """Return the role's fields that are not on its sheet."""
        folded = (field for section in self.folded for field in section.fields)
        every = (SIDE, JOINS, *self.shown, *folded, *self.dice)
        return tuple(field for field in every if field not in self.sheet.fields.values())

    @cached_property
    def lasting_fields(self) -> Mapping[str, Field[Any]]:
        """Return, by name, the fields that say who someone is. All others last for one blow."""
        return {**self.sheet.fields, SIDE.name: SIDE, JOINS.name: JOINS}

    @cached_property
    def fields(self) -> Mapping[str, Field[Any]]:
        """Return the sheet's fields and the role's own, by name."""
        return {**self.sheet.fields, **by_name(self.own_fields)}

    def prefix(self, index: int) -> str:
        """Return what field names start with in a link, for the person at this index in the role.

        The first person has only `link_prefix`. The second has `2.` before it, and so on.
        """
        return f"{index + 1}.{self.link_prefix}" if index else self.link_prefix


class EventValues(NamedTuple):
    """An event's values: those that everyone shares, and each person's on top of them."""

    scene: Values
    people: Sequence[Values]
    riders: Mapping[str, Sequence[Values]]
    """Each carrier's riders, by the carrier's `Person.key`."""


def ask_for(question: str, field: Field[Any]) -> Resolved:
    """Return a result with no outcomes, which asks the user to fill in `field` first."""
    return NO_SCENE._replace(need=Need(question, field)), {}


def need_for(fields: Sequence[Field[Any]]) -> Need:
    """Return what to ask of someone whose sheet needs these fields filled in.

    `fields` must not be empty, since the request leads to the first.
    """
    labels = (f.label if f.label[:2].isupper() else f.label.lower() for f in fields)
    return Need(f"needs {listed(labels)}", fields[0])


class WhatIf(NamedTuple):
    """A chip under the stage for one of an event's commonest options, such as Feather Fall."""

    label: str
    field: Field[Any]
    text: str = "yes"
    """What a tap enters in the field. If this is blank, a tap opens the field's box instead."""
    opens: Field[Any] | None = None
    """A further field that the option needs, whose box a tap then opens."""


class Rules(NamedTuple):
    """One subject of a game's rules, as a few numbered steps in our own words."""

    title: str
    steps: Callable[[Values], Iterable[Step]]
    """Write the steps for a table's units and settings. Each names the rulings that it rests on."""


class Question(NamedTuple):
    """What an event's ladder answers, by trying other values of the event's first field."""

    short: str = "How far?"
    full: str = "How far can they fall?"
    least: Callable[[Values], int | None] = lambda _: 1
    """Return the least value to try, or None if a greater value can be safer than a lesser."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Event:
    """A kind of harm that a game can work out, such as a fall: its fields, roles and rules."""

    id: str
    title: str
    picture: str
    """The name of its picture: see `views/scenery.py`."""
    shown: Fields
    """The fields that are always in view. The first is the one that matters most."""
    folded: tuple[Section, ...]
    unusual: tuple[Section, ...] = ()
    """Settings that the form offers only if a link has brought its own values for them."""
    over_a_roster: Fields = ()
    """Folded fields that come into view above a roster.

    A GM needs them, but a visitor who is working out one person's result does not.
    """
    role: Role
    rules: Rules
    resolve: Callable[[EventValues], Resolved]
    """Work out the scene and each person's outcome."""
    tables: Tables
    ground: Ground | None = None
    """For a fall, what they land on."""
    carried: Role | None = None
    """The role of those who ride the people in `role`, if anyone can."""
    dice: Fields = ()
    """The boxes for dice that are rolled once for everyone."""
    question: Question | None = None
    """Gives the event a ladder."""
    what_ifs: tuple[WhatIf, ...] = ()
    needs_someone: bool = True
    one_at_a_time: bool = False
    """Whether picking a member replaces the one who was picked before."""
    weapon_damage: Callable[[Values], str] | None = None
    """Return the damage that a weapon's chip shows under its name.

    If an event sets this, its hazards are weapons, and they are always shown as chips.
    """
    ready_made: Callable[[Values], Iterable[Texts]] = _nothing
    """List the game's own hazards, each as its fields' texts with a title and any secret."""

    @cached_property
    def fields(self) -> Mapping[str, Field[Any]]:
        """Return, by name, all of the event's fields that everyone in it shares."""
        folded = (field for section in self.sections for field in section.fields)
        return by_name((TITLE, NOTE, *self.shown, *folded, *self.dice))

    @cached_property
    def sections(self) -> tuple[Section, ...]:
        """Return all of the event's sections that are folded away."""
        return (*(self.ground.sections if self.ground else ()), *self.folded, *self.unusual)

    @cached_property
    def aim(self) -> Fields:
        """Return the target's choices that describe the blow, such as where it hits.

        There are none unless the event takes one target at a time.
        """
        choices = (f for f in self.role.shown if f.control in ("switch", "choice", "menu"))
        return tuple(choices) if self.one_at_a_time else ()

    @property
    def roles(self) -> tuple[Role, ...]:
        """Return the event's main role, then the role of those who are carried, if it has one."""
        return (self.role, self.carried) if self.carried else (self.role,)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Game:
    """All that one game declares: its events, rulings, tables and credits."""

    credit: str
    links: Mapping[str, str]
    """Addresses of the game's own pages, by title."""
    events: tuple[Event, ...]
    rulings: tuple[Ruling, ...]
    tables: Tables
    more_rules: tuple[Rules, ...] = ()
    """The rules that several events share, such as how wounds bleed."""
    additions: tuple[tuple[Sheet, Preset], ...] = ()
    """Kinds of member that the party's screen offers to add, besides the usual one."""
    remembered: tuple[Section, ...] = ()
    """Fields that a campaign keeps as it keeps its rulings."""

    @cached_property
    def sheets(self) -> Mapping[str, Sheet]:
        """Return the sheets that the game's events use, by their type."""
        return {role.sheet.type: role.sheet for event in self.events for role in event.roles}

    @cached_property
    def adjustable(self) -> Mapping[str, Adjustable[Any]]:
        """Return the rulings that a table can change, by their field's name."""
        return {ruling_field(r).name: r for r in self.rulings if isinstance(r, Adjustable)}

    @cached_property
    def settings(self) -> Mapping[str, Field[Any]]:
        """Return, by name, the fields that a campaign remembers and writes into its links."""
        own = (field for section in self.remembered for field in section.fields)
        return by_name((*own, *map(ruling_field, self.adjustable.values())))

    @property
    def has_turns(self) -> bool:
        """Return whether a turn can change anyone in this game, as bleeding does."""
        return any(sheet.turn for sheet in self.sheets.values())

    def event(self, event_id: str) -> Event | None:
        """Return the game's event that has this id, or None."""
        return next((event for event in self.events if event.id == event_id), None)
