"""Undo against a replay: the campaign must be as if the undone steps had never been played.

The replay plays each move again from the start, on plain dicts, and never reads a stored step.
"""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from random import Random
from zlib import crc32

import pytest

from app.campaigns import dependencies, history
from app.campaigns.model import Campaign, Entry, Hazard, Member, Part

MOST_MEMBERS, MOST_HAZARDS = 5, 3
NAMES = ["Ann", "ANN", "Bo", "Cy", "Di", "Ed", "Flo"]


class Impossible(Exception):
    pass


@dataclass
class World:
    people: dict = field(default_factory=dict)
    hazards: dict = field(default_factory=dict)
    settings: dict = field(default_factory=dict)
    turn: int = 0

    def check(self):
        names = [each["name"].lower() for each in self.people.values()]
        titles = [(each["place"], each["title"]) for each in self.hazards.values()]
        if len(names) > min(MOST_MEMBERS, len(set(names))):
            raise Impossible
        if len(titles) > min(MOST_HAZARDS, len(set(titles))):
            raise Impossible
        for who in self.people:
            for _ in names:
                who = who and self.people[who]["rides"]
            if who:
                raise Impossible  # They carry themselves.

    def riders(self, who):
        return sorted(each for each, person in self.people.items() if person["rides"] == who)


def mixed(*things):
    """A wound that differs if anything that led to it does."""
    return str(crc32(repr(things).encode()))


def join(world, who, name):
    world.people[who] = {"name": name, "rides": "", "wound": "", "acted": False}


def leave(world, who):
    for rider in world.riders(who):
        world.people[rider]["rides"] = ""
    del world.people[who]


def edit(world, who, key, value):
    world.people[who][key] = value


def fall(world, who, beside):
    person, other = world.people[who], world.people[beside]
    person["wound"] = mixed(person["wound"], other["wound"], world.riders(who))


def turn(world):
    world.turn += 1
    for person in world.people.values():
        if person["wound"] and not person["acted"]:
            person["wound"] = mixed(person["wound"])
        person["acted"] = False


def restart(world):
    world.turn = 0


def rule(world, name, text):
    world.settings[name] = text


def save(world, which, title, place):
    world.hazards[which] = {"title": title, "place": place, "height": "10"}


def revise(world, which, key, text):
    world.hazards[which][key] = text


def discard(world, which):
    del world.hazards[which]


def played(world, move):
    world = deepcopy(world)
    try:
        for action, *details in move:
            action(world, *details)
        world.check()
    except KeyError:
        raise Impossible from None
    return world


def some_action(random, world, new_id):
    who, other = (random.choice([*world.people] or ["nobody"]) for _ in range(2))
    which, pick = random.choice([*world.hazards] or ["none"]), random.choice
    return pick(
        [
            *[(join, new_id, pick(NAMES)), (fall, who, pick([who, who, other]))] * 3,
            *[(edit, who, "rides", pick([other, other, ""])), (leave, who)] * 2,
            (edit, who, "name", pick(NAMES)),
            (edit, who, "acted", True),
            pick([(turn,), (turn,), (restart,)]),
            *[(rule, pick("xy"), pick("123")), (save, new_id, pick("AB"), pick("PQ"))] * 2,
            (revise, which, "title", pick("AB")),
            (revise, which, "place", pick("PQ")),
            (revise, which, "height", pick("123")),
            (discard, which),
        ]
    )


def some_move(random, world, new_id):
    """Mostly one action. Now and then a handout, which changes several kinds of thing at once."""
    while True:
        move = [some_action(random, world, new_id) for _ in range(random.choice([1] * 9 + [3]))]
        if len(move) > 1 and any(each[0] in (turn, restart, fall, leave) for each in move):
            continue
        kinds = [{revise: save, discard: save, edit: join}.get(e[0], e[0]) for e in move]
        try:
            alone = [played(world, [each]) for each in move]
            if world not in alone and len(set(kinds)) == len(kinds) and played(world, move):
                return move
        except Impossible:
            pass


def as_campaign(world, campaign):
    members = [
        Member(who, "pc", {"name": p["name"], "wound": p["wound"]}, "party", p["rides"], p["acted"])
        for who, p in world.people.items()
    ]
    hazards = tuple(Hazard(which, "fall", texts) for which, texts in world.hazards.items())
    return replace(
        campaign, members=tuple(members), hazards=hazards, settings=world.settings, turn=world.turn
    )


def entry_for(entry_id, move, world, *, by_id):
    action, *details = move[0]
    if action is not fall:
        return Entry(entry_id, "", "")
    parts = [Part(world.people[who]["name"], member=who if by_id else "") for who in details]
    return Entry(entry_id, "", "", "#/fall", tuple(parts))


def replayed(moves):
    world = World()
    for move in moves:
        world = played(world, move)
    return world


def in_order_of_making(world):
    def ordered(items):
        return dict(sorted(items.items(), key=lambda pair: int(pair[0])))

    return replace(world, people=ordered(world.people), hazards=ordered(world.hazards))


@pytest.mark.parametrize("seed", range(150))
def test_after_any_undo_or_redo_the_campaign_is_what_its_log_would_replay_to(seed, monkeypatch):
    monkeypatch.setattr(dependencies, "MAX_MEMBERS", MOST_MEMBERS)
    monkeypatch.setattr(dependencies, "MAX_HAZARDS", MOST_HAZARDS)
    random, moves, world, campaign = Random(seed), {}, World(), Campaign("c", "5e")
    for entry_id in map(str, range(30)):
        move = moves[entry_id] = some_move(random, world, entry_id)
        entry = entry_for(entry_id, move, world, by_id=seed % 2)
        world = played(world, move)
        campaign = history.record(campaign, as_campaign(world, campaign), entry)

    def holds(campaign):
        logged = {step.entry.id for step in campaign.done}
        world = replayed(move for entry_id, move in moves.items() if entry_id in logged)
        assert campaign == as_campaign(in_order_of_making(world), campaign)

    for chosen in random.sample(list(moves), 3):
        going = [step.entry.id for step in history.built_on(campaign, chosen)]
        if moves[chosen][0][0] is rule and len(moves[chosen]) == 1:
            assert going == [chosen]
        undone = redone = history.undo(campaign, chosen)
        assert [step.entry.id for step in undone.done] == [e for e in moves if e not in going]
        holds(undone)
        for entry_id in going:
            redone = history.redo(redone)
            assert redone.done[-1].entry.id == entry_id
            holds(redone)
    while redone.done:
        redone = history.undo(redone, redone.done[-1].entry.id)
        holds(redone)
