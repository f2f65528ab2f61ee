"""The table's settings: its units, rulings, edition and house rule. Changes are logged."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from app.campaigns import model
from app.campaigns.history import record
from app.campaigns.model import Campaign, IdAndTime
from app.forms.fields import Field, Texts, with_texts
from app.forms.kinds import one_of
from app.forms.reading import plain_setting, read_text
from app.forms.wording import in_words
from app.games import load_game
from rules.text import Refusal
from rules.units import Units

UNITS = one_of(model.UNITS, "Units", {"imperial": "Feet and pounds", "metric": "Metric"})


def fields_of(campaign: Campaign) -> Mapping[str, Field[Any]]:
    """Return the field for each of a campaign's settings, by name: its game's, and the units."""
    return {**load_game(campaign.game).settings, UNITS.name: UNITS}


def with_units(link: str, campaign: Campaign) -> str:
    """Return the link with `units=metric` added if the campaign is metric.

    This is for links that are shared, whose reader may not have chosen any units.
    """
    return f"{link}{'&' if '?' in link else '?'}{UNITS.name}=metric" if campaign.metric else link


def change(campaign: Campaign, stamp: IdAndTime, texts: Texts) -> Campaign:
    """Return the campaign with these settings changed, as one logged change.

    If any text is invalid, it refuses them all. If none differs, nothing is logged.
    """
    fields, old = fields_of(campaign), campaign.settings
    for name, text in texts.items():
        if (state := read_text(fields[name], text, Units())).refused:
            raise Refusal(f"Not saved. {fields[name].label}: {state.note}")
    plain = {name: plain_setting(fields[name], text) for name, text in texts.items()}
    changed = {n: t for n, t in plain.items() if t != plain_setting(fields[n], old.get(n, ""))}
    if not changed:
        return campaign
    phrases = [
        f"{fields[name].label}: {in_words(fields[name], old.get(name, ''))} → "
        f"{in_words(fields[name], text)}"
        for name, text in changed.items()
    ]
    entry = stamp.entry("; ".join(phrases))
    return record(campaign, replace(campaign, settings=with_texts(old, changed)), entry)
