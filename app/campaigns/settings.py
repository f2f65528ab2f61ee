"""The table's settings: its units, rulings, edition and house rule. Changing them is a step."""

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
    return {**load_game(campaign.game).settings, UNITS.name: UNITS}


def with_units(link: str, campaign: Campaign) -> str:
    """For a link that leaves the table, whose reader may have no units of their own."""
    return f"{link}{'&' if '?' in link else '?'}{UNITS.name}=metric" if campaign.metric else link


def change(campaign: Campaign, stamp: IdAndTime, texts: Texts) -> Campaign:
    """One refused text changes nothing."""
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
