"""Setting up any event from its game's declarations alone, and playing it with every roll."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import prod

from app.calculator.evaluate import evaluate, read_without_resolving
from app.calculator.link_values import read_setup
from app.campaigns.model import Campaign
from app.forms.reading import BLANK, read_text, same_value
from app.games import load_game
from rules import Units

# Small, so that there are few rolls to try and any blow is a danger.
TYPED = ("1d4+1", "3", "12", "+2", "-2", "0", "1/2/3", "10,60")
BACKWARDS = "right_leg,left_leg,right_arm,left_arm,chest,head"
TYPED_SAMPLES = 2


@cache
def samples(field):
    """Texts that take a field off its default: each choice, or a few that it can read."""
    offered = [option.value for option in field.options]
    is_typed = field.control not in ("switch", "choice", "menu", "many")
    if field.control == "switch":
        offered = ["yes", "no"]
    elif is_typed:
        # The later chips of a height or a weapon are too many dice.
        offered = [text for text in offered if not text[:1].isdigit() or text == offered[0]]

    def changes(text):
        value = read_text(field, text, Units()).value
        return value is not None and not same_value(value, field.default)

    typed = list(filter(changes, (*TYPED, BACKWARDS)))[:TYPED_SAMPLES] if is_typed else []
    found = [*filter(changes, offered), *typed]
    assert found, f"add something that {field.name} can read to TYPED"
    return found


class Table:
    """One event. What is set up is given as a link's values."""

    def __init__(self, game_id, event_id):
        game = load_game(game_id)
        self.event = event = game.event(event_id)
        self.campaign = Campaign("c", game_id)
        people = {r.link_prefix + name: f for r in event.roles for name, f in r.fields.items()}
        self.fields = {**event.fields, **game.settings, **people}
        self.settable = {name: f for name, f in self.fields.items() if not f.roll}

    def answer(self, texts, how=evaluate):
        return how(self.event, read_setup(self.event, texts, self.campaign)[0], self.campaign)

    def completed(self, texts):
        """With one person in each role, and with whatever the event asks for besides dice."""
        texts = {**{f"{role.link_prefix}name": "A" for role in self.event.roles}, **texts}
        while not (answer := self.answer(texts)).refusals and answer.prompts:
            name = answer.prompts[0].name
            assert name not in texts, f"{name} is asked for twice in {texts}"
            texts[name] = samples(self.fields[name])[0]
        return None if answer.refusals else texts

    def where_it_applies(self, name, text):
        """The plainest setup in which this field, with this text, is heeded, if there is one."""
        others = [(n, t) for n, f in self.settable.items() if n != name for t in samples(f)]
        zeroes = [(n, "0") for n in self.settable if n != name]
        for size in range(3):
            for more in combinations([*others, *zeroes], size):
                texts = self.completed({**dict(more), name: text})
                if (
                    texts
                    and not self.answer(texts, read_without_resolving)
                    .states.get(name, BLANK)
                    .hidden
                ):
                    return texts
        return None

    def blank_dice(self, answer):
        """Each with its name in a link, and the values that it is rolled by."""
        owners = [("", self.event.dice, answer.shared)]
        owners += [(each.prefix, each.role.dice, each.own) for each in answer.people]
        return [
            (prefix + field.name, field, reading)
            for prefix, fields, reading in owners
            for field in fields
            if field.roll and not (state := reading.states[field.name]).hidden and not state.text
        ]

    def throws(self, texts):
        """At most how many ways there are to throw its dice."""
        blank = self.blank_dice(self.answer(texts))
        dice = (reading.states[field.name].dice for _, field, reading in blank)
        return prod(group.sides**group.number for each in dice for group in each.groups)

    def played(self, texts, chance=Fraction(1)):
        """The answer for each way that Roll can fill the dice, with its chance."""
        answer = self.answer(texts)
        assert not answer.refusals, texts
        blank = self.blank_dice(answer)
        if not blank:
            yield answer, chance
            return
        name, field, reading = blank[0]
        for text, share in _results_of(field, reading).items():
            yield from self.played({**texts, name: text}, chance * share)


class _Script:
    """Stands in for `Random`. It follows a list of picks, and notes the size of each choice."""

    def __init__(self, picks):
        self.picks = iter(picks)
        self.sizes = []

    def choice(self, items):
        self.sizes.append(len(items))
        return items[next(self.picks, 0)]

    def choices(self, items, k):
        return [self.choice(items) for _ in range(k)]


def _results_of(field, reading):
    """The chance of each result that the app can roll for a box, by one text that gives it."""
    dice, values = reading.states[field.name].dice, reading.values
    field.roll.make(dice, values, first := _Script([]))
    every = product(*map(range, first.sizes))
    made = Counter(field.roll.make(dice, values, _Script(picks)) for picks in every)
    by_value, chances = {}, Counter()
    for text, count in made.items():
        same = by_value.setdefault(field.roll.read(text, dice, values), text)
        chances[same] += Fraction(count, made.total())
    return chances
