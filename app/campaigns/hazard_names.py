"""What tells one saved hazard from another."""

from app.campaigns.model import Hazard
from app.forms.kinds import MAX_NAME, PLACE


def place_of(hazard: Hazard) -> str:
    """Return the name of the place that a hazard is grouped under, or "" if it has none."""
    return " ".join(hazard.texts.get(PLACE.name, "").split())[:MAX_NAME]


def full_name(hazard: Hazard) -> tuple[str, str, str]:
    """Return a hazard's event, place and title, in lower case.

    No two saved hazards may have all three the same.
    """
    return hazard.event, place_of(hazard).casefold(), hazard.title.casefold()
