"""The dialog that previews a handout and adds it to a campaign. Nothing changes until Add."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.calculator.member import Member
from app.campaigns import members
from app.campaigns.model import Campaign, IdAndTime, SaveFile
from app.dialogs import open_handout_view as views
from app.dialogs.text import copy
from app.formats.html import Node
from app.forms.fields import Field, Fields, Texts
from app.forms.kinds import MAX_NAME, one_of
from app.forms.wording import day_and_hour
from app.games import GAMES, NotDownloaded, load_game
from app.handouts import member_merging, merging, packing
from app.handouts.model import Handout, link_after_adding
from app.handouts.plan import SOMEONE_NEW, Choices, Line, Plan, Question, Status, UnmatchedMember
from app.ui.context import Context
from app.ui.controller import Dialog
from app.views.copies import id_of, read_pick
from app.views.fields import field_view
from rules.text import Refusal

_FROM, _INTO, _SAME = "from", "into", "same."
_NEW = "new campaign"  # No campaign's id has a space.


class Export(NamedTuple):
    """What an exported file has, besides the handout that is made from each of its campaigns."""

    import_whole: Callable[[], None]
    """Imports all of the file's campaigns beside the existing ones, without merging."""
    left_out: Sequence[Sequence[Line]]
    """For each handout, what adding it would leave behind in the file."""
    campaigns: Sequence[Campaign]
    """For each handout, the campaign that it is made from, with its log."""


def _same_person_field(unmatched: UnmatchedMember) -> Field[str]:
    """Return a menu that asks which member, if any, someone in the handout is the same as."""
    labels = {SOMEONE_NEW: "Someone new"} | {m.id: f"Your {m.name}" for m in unmatched.candidates}
    return one_of(
        _SAME + unmatched.theirs.id, f"{unmatched.theirs.name} is", labels, control="menu"
    )


class OpenHandoutDialog(Dialog):
    """Shows what a handout would change in a campaign, asks about conflicts, and adds it."""

    def __init__(
        self, context: Context, *handouts: Handout, back: str = "", export: Export | None = None
    ) -> None:
        """Open on the first of `handouts`. An export has one for each of its campaigns.

        `back` is the link that Close leads to, for a handout that was opened by its address.
        """
        super().__init__(context)
        self._handouts, self._back, self._export = handouts, back, export
        self._choose_handout(0)

    def _choose_handout(self, number: int) -> None:
        """Switch to the handout with this index, forget all choices, and load its game."""
        self._index = number
        self._handout = handout = self._handouts[number]
        self._choose_campaign("")
        name = handout.campaign[:MAX_NAME] or GAMES[handout.game].short_name
        asks_who = handout.kind == "party"
        self.title = (
            f"{name}: who are you?" if asks_who else handout.title[:MAX_NAME] or "A handout"
        )
        self.load_game("")

    def _choose_campaign(self, campaign_id: str) -> None:
        """Set the campaign that the handout goes into, and forget the choices made so far.

        With a blank id it goes where it best belongs, which another tab may yet change.
        """
        self._into, self._choices = campaign_id, Choices()

    def campaign_changed(self) -> None:
        """Forget the picks between mine and theirs, since they were made on other numbers."""
        self._choices = self._choices._replace(picks={})

    def load_game(self, _: str) -> None:
        """Load the handout's game, downloading it in the background if it is missing.

        The dialog does this itself, since a pasted handout has no address to open again once its
        game has arrived.
        """
        self._has_game: bool | None = True
        try:
            load_game(self._handout.game)
        except NotDownloaded:
            self._has_game = None
            self.context.browser.load_game(self._handout.game, self._on_game_loaded)

    def _on_game_loaded(self, success: bool) -> None:
        self._has_game = success

    def _campaigns_of_game(self) -> list[Campaign]:
        """List the user's campaigns in the handout's game, the one used last first."""
        return [each for each in self.context.campaigns() if each.game == self._handout.game]

    def _existing_campaign(self) -> Campaign | None:
        """Return the saved campaign that the handout would go into, or None for a new one."""
        if self._into:
            return next((each for each in self._campaigns_of_game() if each.id == self._into), None)
        return merging.campaign_for(
            self._campaigns_of_game(), self._handout, lambda each: bool(self.context.own_in(each))
        )

    def _target_campaign(self) -> Campaign:
        """Return the campaign that the handout would go into: a saved one, or else a new one."""
        name = " ".join(self._handout.campaign.split())[:MAX_NAME]
        return self._existing_campaign() or merging.new_campaign(
            self.context.blank_campaign(self._handout.game, name), self._handout
        )

    def _unmatched_members(self) -> list[UnmatchedMember]:
        """List the handout's people whom no id matches, but who may be members here already."""
        return member_merging.unmatched_members(
            self._target_campaign(), self._handout.members, self._choices
        )

    @property
    def fields(self) -> Fields:
        """Return the menus: which handout, which campaign, and who each unmatched member is."""
        sources = {str(number): each.title for number, each in enumerate(self._handouts)}
        targets = {each.id: each.name for each in self._campaigns_of_game()} | {
            _NEW: "A new campaign"
        }
        return (
            one_of(_FROM, "From", sources, control="menu"),
            one_of(_INTO, "Into", targets, control="menu"),
            *map(_same_person_field, self._unmatched_members()),
        )

    @property
    def texts(self) -> Texts:
        """Return what is chosen in each menu, by the menu's name."""
        chosen = {_SAME + each.theirs.id: each.chosen for each in self._unmatched_members()}
        into = self._existing_campaign()
        return chosen | {_FROM: str(self._index), _INTO: into.id if into else _NEW}

    def edit(self, name: str, text: str) -> None:
        """Take a choice from a menu: the handout, the campaign, or who an unmatched member is."""
        if name == _FROM:
            self._choose_handout(int(text))
        elif name == _INTO:
            self._choose_campaign(text)
        else:
            answers = {**self._choices.same_person, name.removeprefix(_SAME): text}
            self._choices = self._choices._replace(same_person=answers)

    def _plan(self) -> Plan:
        """Return what adding the handout would do, given the choices made so far."""
        return merging.plan(self._target_campaign(), self._handout, self._choices)

    def pick(self, value: str) -> None:
        """Record one answer: mine, theirs or both. `value` is that word and the question's id."""
        pick, question_id = read_pick(value)
        self._choices = self._choices.with_pick(question_id, pick)

    def is_answered_by_pick_all(self, question: Question) -> bool:
        """Return whether the All mine and All theirs buttons answer this question.

        They skip those that deserve a look: a match by name alone, and the user's own sheet.
        """
        own_sheet = f"{member_merging.SHEET} {self.context.played_in(self._target_campaign())}"
        return not question.is_a_namesake and question.id != own_sheet

    def pick_the_rest(self, word: str) -> None:
        """Answer the unanswered questions with `word`, which is "mine" or "theirs".

        If none is left, it changes their answers instead. Either way, it skips questions that
        `goes_with_the_rest` rules out.
        """
        questions = list(filter(self.is_answered_by_pick_all, self._plan().questions))
        # With none left to pick, the tap is a change of mind about them all.
        for question in [each for each in questions if not each.pick] or questions:
            self.pick(f"{word} {question.id}")

    def lead_to(self, question_id: str) -> None:
        """Scroll to the question with this id."""
        self.context.browser.reveal(id_of(question_id))

    def copy_link(self, _: str) -> None:
        """Copy a link to this handout to the clipboard."""
        copy(self.context, self.context.browser.address + packing.to_link(self._handout))

    def import_whole(self, _: str) -> None:
        """Import the export's campaigns beside the existing ones, instead of merging one.

        The dialog must have been opened on an export.
        """
        assert self._export
        self._export.import_whole()

    def close(self, _: str = "") -> None:
        """Close the dialog, and leave the handout's address if it was opened by one."""
        super().close()
        if self._back:
            self.context.browser.go(self._back)  # Back opens the handout again.

    def add(self, own_character_id: str) -> None:
        """Merge the handout into its campaign, or make a new one, and go to what was added.

        For a party, `own_character_id` is the member whom this device's user plays, or "" for none.
        It raises a Refusal if another tab has just changed the campaign.
        """
        context, handout = self.context, self._handout
        stamp = IdAndTime(context.new_id(), context.browser.now())
        added = seen = self._target_campaign()
        own_before, is_new = context.own_in(seen), not self._existing_campaign()
        own_after = own_character_id if handout.kind == "party" else own_before

        def merge(save_file: SaveFile) -> SaveFile:
            nonlocal added
            if self._export and not self._existing_campaign():
                save_file = save_file.with_copy(self._export.campaigns[self._index])
                added = save_file.campaigns[-1]
                return save_file
            if (target := self._target_campaign()) != seen:
                raise Refusal("Another tab has just changed this campaign. Look again.")
            target = target.with_a_table_id(context.new_id)
            planned = merging.plan(target, handout, self._choices)
            own_change = (own_before, own_after) if own_before != own_after else ()
            added = merging.add(target, stamp, handout, planned, own_change)
            return save_file.upsert(added)

        context.change_save_file(merge)
        context.use(added)
        context.dialog, context.own_character = None, own_after
        if own_character_id in added.by_id:
            context.toast = f"You are {added.by_id[own_character_id].name}, in {added.name}."
        elif is_new or added.done[-1:] != seen.done[-1:]:
            context.toast = f"Added to {added.name}."
        else:
            context.toast = f"Nothing has changed in {added.name}."
        if own_before and not own_after:
            context.toast += f" You are no longer {added.by_id[own_before].name}."
        context.browser.go(link_after_adding(handout), replace=bool(self._back))

    def _characters(self, plan: Plan) -> Sequence[Member]:
        """List the members of a party handout whom the user can choose to play.

        Carriers, such as a wagon or a horse, are left out unless there is nobody else. The list is
        empty for any other kind of handout.
        """
        if self._handout.kind != "party":
            return ()
        campaign = plan.campaign
        playable = [
            member
            for member in plan.members
            if not members.sheet_of(campaign, member).carries(members.values_of(campaign, member))
        ]
        return playable or plan.members

    def _log_and_unread_lines(self, export: Export) -> list[Line]:
        """List what becomes of an export's log and unread data. Only a new campaign takes them."""
        campaign = export.campaigns[self._index]
        status: Status = "left out" if self._existing_campaign() else "new"
        entries = f"{len(campaign.done):,} {'entry' if len(campaign.done) == 1 else 'entries'}"
        log = [Line(status, f"Its log of {entries}")] if campaign.done else []
        return [*log, *(Line(status, each.what) for each in campaign.apart)]

    def view(self) -> Node:
        """Draw what the handout would add, with its questions and the buttons that add it.

        Until its game has downloaded, it draws a waiting or failure message instead.
        """
        context, handout = self.context, self._handout
        if not self._has_game:
            return views.waiting_view(
                self, GAMES[handout.game].name, has_failed=self._has_game is False
            )
        plan, made = self._plan(), " ".join(day_and_hour(handout.made)).strip()
        if self._export:
            about = (*self._log_and_unread_lines(self._export), *self._export.left_out[self._index])
            plan = plan.with_lines(*about)
        form, (source, into, *same_person_fields) = self.form, self.fields
        return views.handout_view(
            self,
            plan,
            makes_campaign=not self._existing_campaign(),
            when_made=made and f"Made {made}",
            own_character_id=context.own_in(plan.campaign),
            menus=[
                len(self._handouts) > 1 and field_view(form, source),
                field_view(form, into)
                if self._campaigns_of_game()
                else views.new_campaign_view(plan.campaign),
                [field_view(form, each) for each in same_person_fields],
            ],
            characters=self._characters(plan),
            is_export=bool(self._export),
            offers_link=context.browser.in_iphone_tab and not context.campaigns(),
        )
