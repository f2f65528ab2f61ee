"""Merging a handout's hazards into a campaign's."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from app.campaigns import hazards, versions
from app.campaigns.hazard_names import full_name
from app.campaigns.model import Campaign, Hazard, free_name
from app.campaigns.versions import HAZARD, ITS_SECRET, who_changed
from app.forms.fields import tidied
from app.forms.kinds import SECRET, TITLE
from app.forms.reading import read_text
from app.forms.wording import Difference, differences, in_words
from app.games import load_game
from app.handouts.plan import Judge, Line
from rules.text import Refusal
from rules.units import Units


def merge(campaign: Campaign, incoming: Sequence[Hazard], judge: Judge) -> Campaign:
    """Each meets the hazard that it is known as, or else its namesake in that event and place."""
    known = versions.known(campaign.hazards, incoming)
    taken = {each.id for each in known.values()}
    by_id = {each.id: each for each in campaign.hazards}
    by_name = {full_name(each): each for each in campaign.hazards if each.id not in taken}
    merged = []
    for theirs in incoming:
        ours = known.get(theirs.id) or by_name.pop(full_name(theirs), None)
        try:
            given = _checked(campaign, theirs)
        except Refusal as refusal:
            judge.lines.append(Line("left out", theirs.title, str(refusal)))
            continue
        merged.append(_merged(campaign, ours, given, judge, theirs.id in known) if ours else given)
    moved = {e.id: e for e in merged if e.id not in by_id or full_name(by_id[e.id]) != full_name(e)}
    staying = [each for each in campaign.hazards if each.id not in moved]
    titled = _with_free_titles(list(moved.values()), staying)
    judge.lines += [Line("new", each.title) for each in titled if each.id not in by_id]
    by_id |= {each.id: each for each in (*merged, *titled)}
    return replace(campaign, hazards=tuple(by_id.values()))


def _checked(campaign: Campaign, theirs: Hazard) -> Hazard:
    fields = hazards.fields_of(load_game(campaign.game), hazards.event_of(campaign, theirs))
    texts = {n: tidied(fields[n], text) for n, text in theirs.texts.items() if n in fields}
    for name, text in texts.items():
        if (state := read_text(fields[name], text, Units())).refused:
            raise Refusal(f"{fields[name].label}: {state.note}")
    return replace(theirs, texts=texts, unknown={})


def _merged(
    campaign: Campaign, ours: Hazard, theirs: Hazard, judge: Judge, is_known: bool
) -> Hazard:
    count = len(judge.differing)
    pairs = {
        p: (ours.versions.get(p, {}), theirs.versions.get(p, {})) for p in (HAZARD, ITS_SECRET)
    }
    (titled,) = _with_free_titles([theirs], [each for each in campaign.hazards if each is not ours])
    theirs = titled if titled.title == ours.title else theirs
    is_taken, version = judge.settle(
        f"{HAZARD} {ours.id}",
        ours.title,
        _differences(campaign, ours, theirs),
        pairs[HAZARD],
        who_changed(*pairs[HAZARD], is_known=is_known),
        is_its_purpose=True,
    )
    mine, their = hazards.secret_of(ours), hazards.secret_of(theirs)
    # A handout without secrets says nothing of them, so there is nothing to compare.
    is_told = their or pairs[ITS_SECRET][1]
    takes_secret, of_secret = judge.settle(
        f"{ITS_SECRET} {ours.id}",
        f"The secret of {ours.title}",
        differences([SECRET] if is_told else [], ours.texts, theirs.texts),
        pairs[ITS_SECRET],
        who_changed(*pairs[ITS_SECRET], has_mine=bool(mine), is_known=is_known),
    )
    if len(judge.differing) == count:
        judge.lines.append(Line("same", ours.title))
    source, secret = theirs if is_taken else ours, their if takes_secret else mine
    texts = {
        n: t for n, t in {**source.texts, SECRET.name: secret}.items() if t or n != SECRET.name
    }
    merged = replace(
        ours, event=source.event, texts=texts, versions={HAZARD: version, ITS_SECRET: of_secret}
    )
    return versions.matched(merged, theirs, campaign.hazards)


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


def _differences(campaign: Campaign, old: Hazard, new: Hazard) -> list[Difference]:
    game = load_game(campaign.game)
    event = hazards.event_of(campaign, new)
    old_event = game.event(old.event) or event
    fields = {**hazards.fields_of(game, old_event), **hazards.fields_of(game, event)}
    own = [field for name, field in fields.items() if name not in (*game.settings, SECRET.name)]
    found = [Difference("Event", old_event.title, event.title)] if old.event != new.event else []
    found += differences(own, old.texts, new.texts)
    for name, field in game.settings.items():
        was, now = (
            in_words(field, each.texts[name]) if name in each.texts else "the table's"
            for each in (old, new)
        )
        if was != now:
            found.append(Difference(field.label, was, now))
    return found
