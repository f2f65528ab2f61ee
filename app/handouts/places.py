"""Merging a handout's hazards into a campaign's."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from app.campaigns import hazards
from app.campaigns.hazard_names import full_name
from app.campaigns.model import Campaign, Hazard, free_name
from app.forms.fields import tidied
from app.forms.kinds import SECRET, TITLE
from app.forms.reading import read_text
from app.forms.wording import Difference, differences, in_words
from app.games import load_game
from app.handouts.plan import Line
from rules.text import Refusal
from rules.units import Units


def merge(campaign: Campaign, incoming: Sequence[Hazard]) -> tuple[Campaign, list[Line]]:
    """Each updates the hazard with its id, or else with its event, place and title."""
    ids = {each.id for each in incoming}
    by_id = {each.id: each for each in campaign.hazards}
    by_name = {full_name(each): each for each in campaign.hazards if each.id not in ids}
    merged = {}
    left_out = []
    for theirs in incoming:
        ours = by_id.get(theirs.id) or by_name.pop(full_name(theirs), None)
        try:
            merged[(ours or theirs).id] = _merged(campaign, ours, theirs)
        except Refusal as refusal:
            left_out.append(Line("left out", theirs.title, about=str(refusal)))
    staying = [each for each in campaign.hazards if each.id not in merged]
    arriving = _with_free_titles(list(merged.values()), staying)
    lines = [_line(campaign, by_id.get(each.id), each) for each in arriving]
    by_id |= {each.id: each for each in arriving}
    return replace(campaign, hazards=tuple(by_id.values())), lines + left_out


def _merged(campaign: Campaign, ours: Hazard | None, theirs: Hazard) -> Hazard:
    fields = hazards.fields_of(load_game(campaign.game), hazards.event_of(campaign, theirs))
    texts = {n: tidied(fields[n], text) for n, text in theirs.texts.items() if n in fields}
    for name, text in texts.items():
        if (state := read_text(fields[name], text, Units())).refused:
            raise Refusal(f"{fields[name].label}: {state.note}")
    if ours and hazards.secret_of(ours) and not hazards.secret_of(theirs):
        texts[SECRET.name] = hazards.secret_of(ours)
    return replace(ours or theirs, event=theirs.event, texts=texts)


def _with_free_titles(arriving: Sequence[Hazard], staying: Sequence[Hazard]) -> list[Hazard]:
    """One that was renamed may have taken the title of another that is only here."""
    titles = defaultdict[tuple[str, str], list[str]](list)
    for each in staying:
        titles[full_name(each)[:2]].append(each.title)
    titled = []
    for each in arriving:
        taken = titles[full_name(each)[:2]]
        taken.append(free_name(each.title, taken))
        titled.append(replace(each, texts={**each.texts, TITLE.name: taken[-1]}))
    return titled


def _line(campaign: Campaign, old: Hazard | None, new: Hazard) -> Line:
    if not old:
        return Line("new", new.title)
    game = load_game(campaign.game)
    event = hazards.event_of(campaign, new)
    old_event = game.event(old.event) or event
    fields = {**hazards.fields_of(game, old_event), **hazards.fields_of(game, event)}
    own = [field for name, field in fields.items() if name not in game.settings]
    found = [Difference("Event", old_event.title, event.title)] if old.event != new.event else []
    found += differences(own, old.texts, new.texts)
    for name, field in game.settings.items():
        was, now = (
            in_words(field, each.texts[name]) if name in each.texts else "the table's"
            for each in (old, new)
        )
        if was != now:
            found.append(Difference(field.label, was, now))
    return Line("changed" if found else "same", old.title, tuple(found))
