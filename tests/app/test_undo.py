"""Undoing an old entry takes just what was built on it."""

from dataclasses import replace
from itertools import count

import pytest

from app.campaigns import history
from app.campaigns.model import Campaign, Entry, Hazard, Member, Part
from app.dialogs.undo_view import undo_view
from app.formats.html import tag
from rules.text import Refusal


class Table:
    """A campaign whose entries have their titles for ids, and its members their names."""

    def __init__(self, *names):
        self.campaign = Campaign("c", "5e", members=tuple(map(member, names)))

    def do(self, title, parts=(), link="", **changed):
        entry = Entry(title, "", title, link, tuple(parts))
        self.campaign = history.record(self.campaign, replace(self.campaign, **changed), entry)

    def edit(self, title, who, parts=(), link="", **changed):
        members = (replace(m, **changed) if m.id == who else m for m in self.campaign.members)
        self.do(title, parts, link, members=tuple(members))

    def fall(self, title, who, *unhurt):
        parts = [Part(name, member=name) for name in (who, *unhurt)]
        self.edit(title, who, parts, "#/5e/fall", sheet={"name": who, "hurt": title})

    def add(self, title, *members):
        self.do(title, members=(*self.campaign.members, *members))

    def remove(self, title, who):
        self.do(title, members=tuple(m for m in self.campaign.members if m.id != who))

    def save(self, step, hazard_id, event="fall", **texts):
        by_id = {each.id: each for each in self.campaign.hazards}
        by_id[hazard_id] = Hazard(hazard_id, event, texts)
        self.do(step, hazards=tuple(by_id.values()))

    def takes(self, title):
        return [step.entry.id for step in history.built_on(self.campaign, title)]

    def undo(self, title):
        self.campaign = history.undo(self.campaign, title)
        return self.campaign


def member(name):
    return Member(name, "character", {"name": name})


def test_other_peoples_steps_stay_and_redo_brings_each_back_in_order():
    table = Table("Ann", "Bo")
    table.fall("Ann falls", "Ann")
    table.fall("Bo falls", "Bo")
    table.add("Add Cy", member("Cy"))
    table.fall("Ann falls again", "Ann")
    members = table.campaign.members
    assert table.takes("Ann falls") == ["Ann falls", "Ann falls again"]
    undone = table.undo("Ann falls")
    assert [each.sheet.get("hurt") for each in undone.members] == [None, "Bo falls", None]
    once = history.redo(undone)
    assert once.members[0].sheet["hurt"] == "Ann falls"
    assert history.redo(once).members == members


def test_the_dialog_lists_what_goes_too():
    entries = [Entry(title, "", title) for title in ("Suture", "Turn 1", "Turn 2")]
    page = tag("div", undo_view(entries))
    assert "<li>Turn 1.</li><li>Turn 2.</li>" in page
    assert "Undo all 3 steps" in page


def test_what_was_built_on_a_step_that_goes_goes_too():
    table = Table("Ann", "Bo", "Cy")
    table.fall("first", "Ann")
    table.fall("Bo lands beside Ann", "Bo", "Ann")
    table.fall("Cy", "Cy")
    table.fall("Bo", "Bo")
    assert table.takes("first") == ["first", "Bo lands beside Ann", "Bo"]


def test_nothing_is_built_on_being_left_unhurt():
    table = Table("Ann", "Bo")
    table.fall("first", "Ann", "Bo")
    table.fall("Bo", "Bo")
    assert table.takes("first") == ["first"]


def test_an_entry_names_someone_by_id_or_else_by_name():
    table = Table("Ann")
    table.fall("first", "Ann")
    table.do("released", [Part("Ann", "is unhurt")])
    table.do("namesake", [Part("Ann", "is unhurt", member="another")])
    assert table.takes("first") == ["first", "released"]


def test_a_turn_is_built_on_everyone_and_on_nothing_else():
    table = Table("Ann", "Bo")
    table.do("metric", settings={"units": "metric"})
    table.save("pit", "h", title="Pit")
    table.fall("Suture", "Ann")
    table.do("Turn 1", turn=1)
    table.fall("Bo falls", "Bo")
    table.do("Turn 2", turn=2)
    table.do("Rest", turn=0)
    assert table.takes("Suture") == ["Suture", "Turn 1", "Turn 2", "Rest"]
    assert table.takes("Turn 1") == ["Turn 1", "Turn 2", "Rest"]
    assert table.takes("metric") == ["metric"]
    assert table.takes("pit") == ["pit"]


def test_mounting_needs_the_mount_and_changes_what_it_carries():
    table = Table("Ann")
    table.add("add", member("Horse"))
    table.edit("mount", "Ann", rides="Horse")
    assert table.takes("add") == ["add", "mount"]
    table.edit("get off", "Ann", rides="")
    table.fall("Horse falls alone", "Horse")
    assert table.takes("get off") == ["get off", "Horse falls alone"]


def test_nobody_is_left_riding_someone_who_has_gone():
    table = Table("Ann", "Horse")
    table.edit("mount", "Ann", rides="Horse")
    table.edit("get off", "Ann", rides="")
    table.remove("remove", "Horse")
    assert table.takes("get off") == ["get off", "remove"]


def test_nobody_is_left_carrying_themselves():
    table = Table(*"ABCD")
    for rider, mount in ("AB", "BC", "CD"):
        table.edit(rider + mount, rider, rides=mount)
    table.edit("B gets off", "B", rides="")
    table.edit("D mounts A", "D", rides="A")
    assert table.takes("B gets off") == ["B gets off", "D mounts A"]


def test_a_mounts_wound_is_not_its_riders():
    table = Table("Ann", "Horse")
    table.fall("Horse falls", "Horse")
    table.edit("mount", "Ann", rides="Horse")
    assert table.takes("Horse falls") == ["Horse falls"]


def test_an_old_setting_goes_without_touching_what_was_set_since():
    table = Table()
    table.do("both", settings={"edition": "2014", "units": "metric"})
    table.do("edition", settings={"edition": "2024", "units": "metric"})
    undone = table.undo("both")
    assert undone.settings == {"edition": "2024"}
    assert history.redo(undone).settings == {"edition": "2024", "units": "metric"}
    assert table.undo("edition").settings == {}


def test_an_old_edit_of_a_hazard_goes_without_touching_what_was_edited_since():
    table = Table()
    table.save("save", "h", title="Pit", height="10")
    table.save("deepen", "h", title="Pit", height="20")
    table.save("rename", "h", title="Well", height="20")
    assert table.takes("save") == ["save", "deepen", "rename"]
    assert table.undo("deepen").hazards[0].texts == {"title": "Well", "height": "10"}
    assert table.undo("rename").hazards[0].texts == {"title": "Pit", "height": "10"}


def test_a_title_that_was_taken_since_is_given_up_only_in_its_event_and_place():
    table = Table()
    table.save("save", "h", title="Pit", place="Crypt")
    table.do("remove", hazards=())
    table.save("elsewhere", "i", title="Pit", place="Tower")
    table.save("another event", "j", "crush", title="Pit", place="Crypt")
    table.save("twin", "k", title="PIT", place="crypt")
    assert table.takes("remove") == ["remove", "twin"]


def test_a_name_that_was_taken_since_is_given_up():
    table = Table("Ann")
    table.remove("remove", "Ann")
    table.add("Bo", member("Bo"))
    table.add("namesake", member("ANN"))
    assert table.takes("remove") == ["remove", "namesake"]


def test_only_those_who_joined_past_the_limit_make_room():
    names = map(str, count())
    table = Table(*(next(names) for _ in range(400)))
    table.do("clear", members=())
    table.add("100", *(member(next(names)) for _ in range(100)))
    table.add("101", member(next(names)))
    assert table.takes("clear") == ["clear", "101"]
    assert len(table.undo("clear").members) == 500


def test_the_limit_of_hazards_holds():
    table = Table()
    table.do("200", hazards=tuple(Hazard(str(n), "fall", {"title": str(n)}) for n in range(200)))
    with pytest.raises(Refusal, match="at most 200 hazards"):
        table.save("one more", "h", title="Pit")
    table.do("remove", hazards=table.campaign.hazards[1:])
    table.save("one more", "h", title="Pit")
    assert table.takes("remove") == ["remove", "one more"]
