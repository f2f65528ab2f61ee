"""Opening a handout. Nothing changes until Add."""

from collections.abc import Callable, Sequence

from app.campaigns import members
from app.campaigns.model import Campaign, Member, SaveFile, Stamp
from app.dialogs import open_handout_view as views
from app.dialogs.text import copy
from app.formats.html import Node
from app.forms.fields import Field, Fields, Texts, by_name
from app.forms.kinds import MAX_NAME, one_of, switch
from app.games import GAMES, NotDownloaded, load_game
from app.handouts import merging, packing, people
from app.handouts.model import Handout, home_of
from app.handouts.plan import Choices, Namesake, Plan
from app.panels.context import Context
from app.panels.panel import Dialog
from app.views.fields import field_view

_FROM, _INTO, _SAME = "from", "into", "same."
_NEW = "new campaign"  # No campaign's id has a space.
_WOUNDS = switch("wounds", "Take the handout's wounds")
_RULES = switch("rules", "Take the handout's rules")


def _same_person(namesake: Namesake) -> Field[bool]:
    return switch(_SAME + namesake.theirs.id, f"The same person as your {namesake.ours.name}")


class OpenHandoutDialog(Dialog):
    def __init__(
        self,
        context: Context,
        *handouts: Handout,
        is_address: bool = False,
        import_whole: Callable[[], None] | None = None,
    ) -> None:
        """An export gives a handout for each of its campaigns, and a way to import it whole."""
        super().__init__(context)
        self._handouts = handouts
        self._is_address = is_address
        self._import_whole = import_whole
        self._choose(0)

    def _choose(self, number: int) -> None:
        self._number = number
        self._handout = handout = self._handouts[number]
        best = merging.campaign_for(self.context.campaigns(), handout)
        self._go_into(best.id if best else _NEW)
        name = handout.campaign[:MAX_NAME] or GAMES[handout.game].short_name
        asks = handout.kind == "party"
        self.title = f"{name}: who are you?" if asks else handout.title[:MAX_NAME] or "A handout"
        self.load_game("")

    def _go_into(self, campaign_id: str) -> None:
        self._into = campaign_id
        takes_rules = self._handout.kind in ("party", "rules") or campaign_id == _NEW
        self._choices = Choices(takes_rules=takes_rules)

    def load_game(self, _: str) -> None:
        """A pasted handout has no address to open again once its game has arrived."""
        self._has_game: bool | None = True
        try:
            load_game(self._handout.game)
        except NotDownloaded:
            self._has_game = None
            self.context.browser.load_game(self._handout.game, self._loaded)

    def _loaded(self, success: bool) -> None:
        self._has_game = success

    def _campaigns(self) -> list[Campaign]:
        return [each for each in self.context.campaigns() if each.game == self._handout.game]

    def _target(self) -> Campaign:
        found = next((each for each in self._campaigns() if each.id == self._into), None)
        name = " ".join(self._handout.campaign.split())[:MAX_NAME]
        return found or self.context.blank_campaign(self._handout.game, name)

    def _plan(self) -> Plan:
        return merging.plan(self._target(), self._handout, self._choices)

    @property
    def fields(self) -> Fields:
        sources = {str(number): each.title for number, each in enumerate(self._handouts)}
        targets = {each.id: each.name for each in self._campaigns()} | {_NEW: "A new campaign"}
        return (
            one_of(_FROM, "From", sources, control="menu"),
            one_of(_INTO, "Into", targets, control="menu"),
            *map(_same_person, self._namesakes()),
            _WOUNDS,
            _RULES,
        )

    @property
    def texts(self) -> Texts:
        switches = {_SAME + each.theirs.id: each.is_same for each in self._namesakes()}
        switches[_WOUNDS.name] = self._choices.takes_wounds
        switches[_RULES.name] = self._choices.takes_rules
        texts = {name: "yes" if is_on else "no" for name, is_on in switches.items()}
        is_there = any(each.id == self._into for each in self._campaigns())
        return texts | {_FROM: str(self._number), _INTO: self._into if is_there else _NEW}

    def _namesakes(self) -> list[Namesake]:
        return people.offered(self._target(), self._handout.members, self._choices)

    def edit(self, name: str, text: str) -> None:
        choices = self._choices
        if name == _FROM:
            self._choose(int(text))
        elif name == _INTO:
            self._go_into(text)
        elif name == _WOUNDS.name:
            self._choices = choices._replace(takes_wounds=text == "yes")
        elif name == _RULES.name:
            self._choices = choices._replace(takes_rules=text == "yes")
        else:
            answers = {**choices.same_person, name.removeprefix(_SAME): text == "yes"}
            self._choices = choices._replace(same_person=answers)

    def copy_link(self, _: str) -> None:
        copy(self.context, self.context.browser.address + packing.to_link(self._handout))

    def import_whole(self, _: str) -> None:
        assert self._import_whole
        self._import_whole()

    def close(self, _: str = "") -> None:
        super().close()
        if self._is_address:
            self.context.browser.go(home_of(self._handout))  # Back opens the handout again.

    def add(self, own_id: str) -> None:
        context = self.context
        stamp = Stamp(context.new_id(), context.browser.now())
        added = self._target()

        def merge(save_file: SaveFile) -> SaveFile:
            nonlocal added
            added = merging.add(self._target(), stamp, self._handout, self._plan())
            return save_file.upsert(added)

        context.change_save_file(merge)
        context.use(added)
        context.dialog = None
        was = added.by_id.get(context.own_character)
        if self._handout.kind == "party":
            context.own_character = own_id
        if own_id in added.by_id:
            context.toast = f"You are {added.by_id[own_id].name}, in {added.name}."
        elif added.done and added.done[-1].entry.id == stamp.id:
            context.toast = f"Added to {added.name}."
        else:
            context.toast = f"Nothing was new to {added.name}."
        if was and not context.own_character:
            context.toast += f" You are no longer {was.name}."
        context.browser.go(home_of(self._handout), replace=self._is_address)

    def _characters(self, plan: Plan) -> Sequence[Member]:
        """Those of the party whom a player might be, which is no wagon or horse."""
        if self._handout.kind != "party":
            return ()
        campaign = plan.campaign
        people = [
            member
            for member in plan.members
            if not members.sheet_of(campaign, member).carries(members.values_of(campaign, member))
        ]
        return people or plan.members

    def view(self) -> Node:
        context = self.context
        handout = self._handout
        choices = self._choices
        if not self._has_game:
            return views.waiting_view(
                self, GAMES[handout.game].name, has_failed=self._has_game is False
            )
        plan = self._plan()
        form, fields = self.form, by_name(self.fields)
        offers = [views.choice_view(form, fields[_SAME + e.theirs.id]) for e in plan.namesakes]
        if plan.wounds:
            at_stake = not choices.takes_wounds and views.wounds_at_stake(plan)
            offers.append(views.choice_view(form, _WOUNDS, at_stake))
        if plan.rules and handout.kind != "rules" and self._into != _NEW:
            at_stake = not choices.takes_rules and views.rules_at_stake(plan)
            offers.append(views.choice_view(form, _RULES, at_stake))
        is_open = context.campaign.id == plan.campaign.id
        return views.handout_view(
            self,
            plan,
            is_rules=handout.kind == "rules",
            makes_campaign=all(each.id != self._into for each in self._campaigns()),
            own_id=context.own_character if is_open else "",
            menus=[
                len(self._handouts) > 1 and field_view(form, fields[_FROM]),
                field_view(form, fields[_INTO])
                if self._campaigns()
                else views.new_campaign_view(plan.campaign),
            ],
            choices=offers,
            characters=self._characters(plan),
            is_export=bool(self._import_whole),
            offers_link=context.browser.in_iphone_tab and not context.campaigns(),
        )
