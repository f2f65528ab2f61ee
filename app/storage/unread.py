"""Listing, exporting and deleting stored data that this version keeps but cannot read.

Each function covers the file as a whole and the inside of at most one campaign, since reading a
campaign needs its game's code.
"""

from collections.abc import Iterator
from dataclasses import replace

from app.calculator.member import Member
from app.campaigns import history
from app.campaigns.model import UNITS, Campaign, Hazard, IdAndTime, SaveFile
from app.formats import schema
from app.formats.schema import Unreadable
from app.forms.reading import read_text
from app.games import GAMES, load_game
from app.storage import format
from rules.units import Units


def names(save_file: SaveFile, campaign: Campaign | None) -> list[str]:
    """List a phrase that describes each unreadable thing in the save file and in this campaign."""
    return [
        *(
            f"the campaign “{c.name[:40]}”, of the game “{c.game[:40]}”"
            for c in _of_unknown_games(save_file)
        ),
        *(each.what for each in _unread_pieces(save_file, campaign)),
    ]


def export(save_file: SaveFile, campaign: Campaign | None) -> str:
    """Return, as an export's JSON, only what cannot be read in the save file and this campaign.

    A version that knows the campaigns' games can import it.
    """
    pieces = tuple(_unread_pieces(save_file, campaign))
    return format.dump(replace(format.EMPTY, campaigns=_of_unknown_games(save_file), apart=pieces))


def without_unreadable(
    save_file: SaveFile, campaign: Campaign | None, stamp: IdAndTime
) -> SaveFile:
    """Return the save file with what cannot be read deleted from it and from this campaign."""
    if campaign:
        save_file = save_file.upsert(_without_unread(campaign, stamp))
    known = tuple(each for each in save_file.campaigns if each.game in GAMES)
    return replace(save_file, campaigns=known, apart=(), unknown={})


def _of_unknown_games(save_file: SaveFile) -> tuple[Campaign, ...]:
    """Return the campaigns whose game this version does not have."""
    return tuple(each for each in save_file.campaigns if each.game not in GAMES)


def _unread_pieces(save_file: SaveFile, campaign: Campaign | None) -> Iterator[Unreadable]:
    """Yield all that cannot be read in the save file and this campaign, but for unknown games."""
    for owner in (save_file, campaign) if campaign else (save_file,):
        yield from owner.apart
        for name, data in owner.unknown.items():
            yield Unreadable(f"the field “{name[:40]}”", {name: data})
    if not campaign:
        return
    for name, text in _unread_settings(campaign).items():
        yield Unreadable(f"the setting “{name[:40]}”", {name: text})
    for member in campaign.members:
        for name, data in {**member.unknown, **_unread_fields(campaign, member)}.items():
            yield Unreadable(f"{member.name}'s “{name[:40]}”", {name: data})
    for hazard in _unread_hazards(campaign):
        what = f"the hazard “{hazard.title}”, of the event “{hazard.event[:40]}”"
        yield Unreadable(what, schema.as_dict(hazard))


def _unread_settings(campaign: Campaign) -> dict[str, str]:
    """Return the campaign's settings whose name its game does not know or whose text it refuses."""
    fields = load_game(campaign.game).settings
    return {
        name: text
        for name, text in campaign.settings.items()
        if name != UNITS and (name not in fields or read_text(fields[name], text, Units()).refused)
    }


def _unread_fields(campaign: Campaign, member: Member) -> dict[str, str]:
    """Return the texts on a member's sheet for which their type of sheet has no field.

    A member of an unknown type has none: their own row says so, and they can be removed.
    """
    sheet = load_game(campaign.game).sheets.get(member.type)
    return {name: text for name, text in member.sheet.items() if sheet and name not in sheet.fields}


def _unread_hazards(campaign: Campaign) -> list[Hazard]:
    """List the campaign's hazards whose event its game does not have."""
    return [each for each in campaign.hazards if not load_game(campaign.game).event(each.event)]


def _without_unread(campaign: Campaign, stamp: IdAndTime) -> Campaign:
    """Return the campaign without what cannot be read, logging any change so it can be undone.

    The campaign's own `apart` and `unknown` data are dropped without being logged.
    """

    def cleaned(member: Member) -> Member:
        unread = _unread_fields(campaign, member)
        sheet = {name: text for name, text in member.sheet.items() if name not in unread}
        return replace(member, sheet=sheet, unknown={})

    campaign = replace(campaign, apart=(), unknown={})
    settings = _unread_settings(campaign)
    hazards = _unread_hazards(campaign)
    changed = replace(
        campaign,
        settings={name: text for name, text in campaign.settings.items() if name not in settings},
        members=tuple(map(cleaned, campaign.members)),
        hazards=tuple(each for each in campaign.hazards if each not in hazards),
    )
    if changed == campaign:
        return campaign
    return history.record(campaign, changed, stamp.entry("Deleted what could not be read"))
