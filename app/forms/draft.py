"""The text in a form, by person. It is what a link carries."""

import re
from collections.abc import Iterator, Mapping

from app.forms.fields import Form, Role
from app.forms.kinds import MAX_PEOPLE, NAME, ON

Texts = dict[str, str]
_NAME = re.compile(r"(?:([1-9][0-9]{0,8})\.)?(.*)", re.DOTALL)


class Draft:
    def __init__(self, form: Form, values: Mapping[str, str]) -> None:
        self.form = form
        self.shared: Texts = {}
        self.people: dict[Role, list[Texts]] = {
            role: [{} for _ in range(role.least)] for role in form.roles
        }
        self.unknown = [name for name, text in values.items() if not self.put(name, text)]

    def _find(self, name: str) -> tuple[Texts, str] | None:
        if name in self.form.fields:
            return self.shared, name
        parts = _NAME.fullmatch(name)
        assert parts
        number = int(parts[1] or 1)
        for role, people in self.people.items():
            own = parts[2].removeprefix(role.stem)
            if parts[2].startswith(role.stem) and own in role.fields and number <= MAX_PEOPLE:
                people.extend({} for _ in range(number - len(people)))
                return people[number - 1], own
        return None

    def put(self, name: str, text: str) -> bool:
        """Set a field's text, adding its person if need be. False if there is no such field."""
        found = self._find(name)
        if found and text:
            found[0][found[1]] = text
        elif found:
            found[0].pop(found[1], None)
        return found is not None

    def everyone(self) -> Iterator[tuple[Role, int, Texts]]:
        for role, people in self.people.items():
            for index, texts in enumerate(people):
                yield role, index, texts

    def values(self) -> Texts:
        values = dict(self.shared)
        for role, index, texts in self.everyone():
            prefix = role.prefix(index)
            values |= {prefix + name: text for name, text in texts.items()}
            if not texts and index >= role.least:
                values[prefix + NAME.name] = ""  # So that a person with nothing typed yet is kept.
        return values

    def riders(self) -> list[Texts]:
        return self.people[self.form.roles[1]] if len(self.form.roles) > 1 else []

    def remove(self, role: Role, index: int) -> None:
        """Remove a person, with anyone whom they carry. Each rider's `on` must be filled in."""
        del self.people[role][index]
        if role is self.form.roles[0]:
            riders = self.riders()
            riders[:] = [rider for rider in riders if int(rider[ON.name]) != index + 1]
            for rider in riders:
                if int(rider[ON.name]) > index + 1:
                    rider[ON.name] = str(int(rider[ON.name]) - 1)
        self.people[role].extend({} for _ in range(role.least - len(self.people[role])))
