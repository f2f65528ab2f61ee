"""Converting a setup to a link's values, and back."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from app.calculator.campaign_like import CampaignLike
from app.calculator.member import ID_PATTERN
from app.calculator.setup import (
    MAX_PEOPLE,
    NOBODY,
    PROVISIONAL,
    Person,
    Setup,
    texts_of,
    unsaved_member,
)
from app.formats.links import SENT
from app.forms.fields import Field, Texts, with_texts
from app.forms.kinds import NAME, RULING_PREFIX, integer
from app.forms.reading import FieldState, plain_setting, read_text
from app.games import GAMES, load_game
from app.games.declare import Event, Role
from rules.text import Refusal
from rules.units import Units

ID = "id"
OTHER_IDS = "other_ids"
ROLLED = "rolled"
"""The parameter that lists the dice that the app rolled, as against those that were typed."""
CARRIER_NUMBER = integer("on", "Carried by number", None, 1, MAX_PEOPLE)
"""The field that gives the number of a rider's carrier, counting from 1."""

_NUMBERED_NAME = re.compile(r"(?:([1-9][0-9]{0,8})\.)?(.*)", re.DOTALL)


class PersonField(NamedTuple):
    """What a link's parameter refers to: a role, a person's index in it, and a field's name."""

    role: Role
    number: int
    name: str


def person_field(event: Event, name: str) -> PersonField | None:
    """Parse a parameter's name, such as `2.hp`, into whose field it is, or None if nobody's."""
    match = _NUMBERED_NAME.fullmatch(name)
    assert match
    for role in event.roles:
        own = match[2].removeprefix(role.link_prefix)
        known = (
            own in role.fields
            or own in (ID, ROLLED)
            or (own == CARRIER_NUMBER.name and bool(role.link_prefix))
        )
        if match[2].startswith(role.link_prefix) and known:
            return PersonField(role, int(match[1] or 1) - 1, own)
    return None


def is_member_id_parameter(name: str) -> bool:
    """Return whether a parameter with this name holds a member's id, as `id` and `2.id` do."""
    return bool(re.fullmatch(rf"(?:.*[._])?{ID}", name))


def member_ids(values: Texts) -> set[str]:
    """Return the ids of all the members that a link's values name."""
    return {text for name, text in values.items() if is_member_id_parameter(name)}


def other_ids(values: Texts) -> set[str]:
    """Return the ids that the people in a player's result have in other copies of the campaign."""
    return {e for name, text in values.items() if name.endswith(OTHER_IDS) for e in text.split(",")}


def names_sent(values: Texts) -> set[str]:
    """Return the title and people's names in a player's result, in lower case.

    For any other link's values, the set is empty.
    """
    named = (t for name, t in values.items() if re.fullmatch(r"(?:.*[._])?name|title", name))
    return {" ".join(text.split()).casefold() for text in named} if SENT in values else set()


def scene_fields(event: Event, campaign: CampaignLike) -> Mapping[str, Field[Any]]:
    """Return, by name, the fields that everyone shares: the event's own and the game's settings."""
    return {**event.fields, **load_game(campaign.game).settings}


def scene_texts(setup: Setup, campaign: CampaignLike) -> dict[str, str]:
    """Return the setup's shared texts, filled in with the campaign's readable settings."""
    settings = load_game(campaign.game).settings
    remembered = {
        name: text
        for name, text in campaign.settings.items()
        if name in settings and not read_text(settings[name], text, Units()).refused
    }
    return {**setup.texts, **{n: text for n, text in remembered.items() if n not in setup.texts}}


def settings_in(values: Texts, campaign: CampaignLike) -> dict[str, str]:
    """Return only those of the values that are settings of the campaign's game."""
    settings = load_game(campaign.game).settings
    return {name: text for name, text in values.items() if name in settings}


def with_setting(setup: Setup, campaign: CampaignLike, field: Field[Any], text: str) -> Setup:
    """Return the setup with this text for a setting, or with none if the campaign's is the same.

    A setup holds only the settings that differ, so that the rest follow the campaign.
    """
    texts = {name: own for name, own in setup.texts.items() if name != field.name}
    if plain_setting(field, text) != plain_setting(field, campaign.settings.get(field.name, "")):
        texts[field.name] = text
    return replace(setup, texts=texts)


def without_settings(setup: Setup, campaign: CampaignLike) -> Setup:
    """Return the setup without any settings of its own, so that it follows the campaign's."""
    own = settings_in(setup.texts, campaign)
    return replace(setup, texts={name: t for name, t in setup.texts.items() if name not in own})


def read_setup(event: Event, values: Texts, campaign: CampaignLike) -> tuple[Setup, list[str]]:
    """Build a setup from a link's values, and list the parameter names that it could not use.

    Everyone whose numbers are in the link has those numbers, even if the campaign has others for
    them. It refuses a link that has more than `MAX_PEOPLE` people in one role.
    """
    settings, setup, unknown = load_game(campaign.game).settings, Setup(), []
    given: dict[Role, list[dict[str, str]]] = {role: [] for role in event.roles}
    for name, text in values.items():
        if name in settings or _is_another_games(name, campaign):
            continue
        if name in event.fields:
            setup = setup.put(event.fields[name], text.strip())
        elif target := person_field(event, name):
            if target.number >= MAX_PEOPLE:
                raise Refusal(f"One event takes at most {MAX_PEOPLE} people.")
            people = given[target.role]
            people += [{} for _ in range(target.number + 1 - len(people))]
            people[target.number][target.name] = text.strip()
        else:
            unknown.append(name)
    for name, field in settings.items():
        setup = with_setting(setup, campaign, field, values.get(name, "").strip())
    rolled = values.get(ROLLED, "").split(",")
    dice = {name: replace(die, rolled=name in rolled) for name, die in setup.dice.items()}
    return _with_people(event, replace(setup, dice=dice), given, campaign), unknown


def _is_another_games(name: str, campaign: CampaignLike) -> bool:
    """Return whether a parameter names a ruling of some game other than the campaign's."""
    game_id = name.removeprefix(RULING_PREFIX).partition(".")[0]
    return name.startswith(RULING_PREFIX) and game_id in GAMES.keys() - {campaign.game}


def _with_people(
    event: Event, setup: Setup, given: Mapping[Role, list[dict[str, str]]], campaign: CampaignLike
) -> Setup:
    """Add the people that a link gives to the setup: first the carriers, then their riders.

    If the link gives nobody and the event needs someone, add a blank placeholder.
    """
    carriers = given[event.role] or ([{}] if event.needs_someone else [])
    first_key = 1 if given[event.role] else int(NOBODY)
    for key, texts in enumerate(carriers, first_key):
        setup = _with_person(setup, event.role, Person(key=str(key)), texts, campaign)
    for number, texts in enumerate(given[event.carried] if event.carried else ()):
        assert event.carried
        seat = read_seat(texts.get(CARRIER_NUMBER.name, ""), len(carriers))
        default_carrier = number if number < len(carriers) else 0
        carrier = seat.value - 1 if seat.value else default_carrier
        rider = Person(key=str(len(setup.people) + 1), rides=setup.people[carrier].key)
        rider = rider.put(CARRIER_NUMBER, seat.text if seat.refused else "")
        setup = _with_person(setup, event.carried, rider, texts, campaign)
    return setup


def read_seat(text: str, carriers: int) -> FieldState:
    """Read the number of the carrier that someone rides, refusing one higher than `carriers`."""
    state = read_text(CARRIER_NUMBER, text, Units())
    if state.value and state.value > carriers:
        return FieldState(text, note=f"Use 1 to {carriers}.", refused=True)
    return state


def _with_person(
    setup: Setup, role: Role, person: Person, texts: Texts, campaign: CampaignLike
) -> Setup:
    """Add a person to the setup, with the fields, dice and sheet that a link's texts give them.

    They keep the link's member id if it is valid, not yet taken, and fits the role. Otherwise they
    become a new unsaved member.
    """
    rolled = texts.get(ROLLED, "").split(",")
    for field in role.own_fields:
        if field.name in texts and field.name not in role.lasting_fields:
            person = person.put(field, texts[field.name], rolled=field.name in rolled)
    lasting = {name: text for name, text in texts.items() if name in role.lasting_fields}
    member_id = texts.get(ID, "")
    has_sheet = any(
        texts.get(field.name) for field in (*role.sheet.name_and_stats, *role.sheet.harm)
    )
    switches = {f.name: texts.get(f.name, "") for f in role.sheet.switches}
    person = replace(person, linked_switches=switches if has_sheet else with_texts({}, switches))
    saved = campaign.by_id.get(member_id)
    fits_role = saved.type == role.sheet.type if saved else has_sheet
    is_taken = any(each.id == member_id for each in setup.people)
    if is_taken or not fits_role or not re.fullmatch(ID_PATTERN, member_id):
        return setup.assign_unsaved(person, role.sheet.type, lasting)
    setup = setup.upsert(replace(person, id=member_id))
    copy = unsaved_member(member_id, role.sheet.type, lasting)
    return setup.with_unsaved(copy) if has_sheet else setup


def write_setup(
    event: Event, setup: Setup, campaign: CampaignLike, states: Mapping[str, FieldState]
) -> dict[str, str]:
    """Return a setup as a link's values, with all that a reader needs to see the same answer.

    `states` says which dice still count.
    """
    settings = load_game(campaign.game).settings
    texts = scene_texts(setup, campaign)
    values = {n: text for n, text in texts.items() if n in event.fields and n not in settings}
    values |= _dice_values(setup, "", states)
    carriers = [person.key for person in setup.carriers]
    for numbered in setup.numbered_people(event):
        person = numbered.person
        lasting = with_texts(texts_of(setup.member(person, campaign)), person.linked_switches)
        own = {name: text for name, text in lasting.items() if name in numbered.role.lasting_fields}
        if person.rides and len(carriers) > 1:
            own[CARRIER_NUMBER.name] = str(carriers.index(person.rides) + 1)
        member_id = "" if person.id.startswith(PROVISIONAL) else person.id
        own |= with_texts(person.texts, {ID: member_id}) | _dice_values(
            person, numbered.prefix, states
        )
        if not own and (numbered.prefix or not event.needs_someone):
            own[NAME.name] = ""  # So that a person with nothing typed yet is kept.
        if not numbered.prefix and ROLLED in own and ROLLED in values:
            own[ROLLED] = f"{values[ROLLED]},{own[ROLLED]}"
        values |= {numbered.prefix + name: text for name, text in own.items()}
    changed = {name: plain_setting(field, texts.get(name, "")) for name, field in settings.items()}
    return values | with_texts({}, changed)


def _dice_values(
    owner: Setup | Person, prefix: str, states: Mapping[str, FieldState]
) -> dict[str, str]:
    """Return a link's values for the rolls that still count, noting which the app rolled."""
    counting = {
        name: replace(die, text=state.text, rolled=state.rolled) if state else die
        for name, die in owner.dice.items()
        if (state := states.get(prefix + name)) is None or state.text
    }
    rolled = ",".join(name for name, die in counting.items() if die.rolled and not die.typed)
    return with_texts({name: die.text for name, die in counting.items()}, {ROLLED: rolled})
