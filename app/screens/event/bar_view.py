"""Builds an event's bottom bar: what to roll or the worst news, and Roll and Apply."""

from collections.abc import Sequence

from app.calculator import rolling
from app.calculator.answer import PersonAnswer
from app.calculator.budget import keys_within_budget
from app.calculator.member import Member
from app.campaigns import changes
from app.campaigns.model import EntryPart, LoggedChange, worst_first
from app.events import recorded, sending
from app.events.campaign_answer import CampaignAnswer
from app.events.phases import Applied, Phase
from app.formats.html import Node
from app.forms.kinds import NAME, TITLE
from app.games.declare import JOINS
from app.games.outcomes import Chance, Severity
from app.screens.event.page import EventPage, people_shown
from app.views import log, odds
from app.views.shell import Bar
from app.views.widgets import button, unready_button
from rules.text import listed


def is_a_lone_player(answer: CampaignAnswer) -> bool:
    """Return whether the event has one person and the campaign has no foes, as for a player.

    Send is a player's next tap, so it is then pinned in the bottom bar.
    """
    return len(answer.people) == 1 and all(m.side == "party" for m in answer.campaign.members)


def _is_from_elsewhere(phase: Phase, answer: CampaignAnswer) -> bool:
    """Return whether the result was sent by a player, or is applied but not in this log."""
    return phase.is_players_result or (isinstance(phase, Applied) and not answer.entry)


def can_send(page: EventPage) -> bool:
    """Return whether the result on screen was made here and is ready to send to the GM."""
    phase, answer = page.phase, page.answer
    is_ours = not _is_from_elsewhere(phase, answer)
    return sending.can_send(answer) and bool(people_shown(answer)) and is_ours


def sends_from_share(page: EventPage) -> bool:
    """Return whether "Send to the GM" belongs in the Share dialog, and not on the page.

    It does when the roster is shown on a device whose user plays no character.
    """
    campaign = page.roster.campaign
    has_roster = bool(campaign.members) and not page.is_solo
    return has_roster and not page.screen.context.played_in(campaign)


def send_button(page: EventPage) -> Node:
    """Draw "Send to the GM", unless the result cannot be sent or the button is in Share."""
    is_offered = can_send(page) and not sends_from_share(page)
    return is_offered and button("Send to the GM", page.screen.send_result, style="send")


def bar(page: EventPage, report: LoggedChange | None) -> Bar:
    """Return an event's bottom bar: the latest news, and buttons such as Roll and Apply.

    The buttons keep their places, and the news says why one is disabled. If there is a `report` of
    a change just made from a member's row, that is the news.
    """
    phase, answer, event = page.phase, page.answer, page.answer.event
    has_dice = any(field.roll for field in (*event.dice, *event.role.dice))
    rolls = rolling.has_dice(answer) if page.is_solo and not page.is_applied else has_dice
    apply = button("Apply", page.screen.apply, style="primary", id="apply", aria_describedby="news")
    if phase.why_not_applicable(answer):
        prompts = answer.prompts if people_shown(answer) or answer.scene.need else ()
        apply = unready_button("Apply", prompts[0].name if prompts else "", id="apply")
    buttons = [
        is_a_lone_player(answer) and send_button(page),
        has_dice
        and rolls
        and not _is_from_elsewhere(phase, answer)
        and page.screen.roll_button(rolls_again=page.is_solo),
        page.is_solo
        and not (answer.people or answer.campaign.members)
        and button(f"+ {event.role.noun}", page.screen.add_person),
        apply,
    ]
    news = log.news_of(report, answer.campaign) if report else _news(page)
    return news._replace(buttons=buttons)


def _news(page: EventPage) -> Bar:
    """Return the bottom bar's text, without buttons: what is needed next, or the result."""
    phase, answer = page.phase, page.answer
    if isinstance(phase, Applied):
        return _news_once_applied(answer)
    prompts = answer.prompts
    if answer.is_held_up:
        return Bar(
            "No answer yet", prompts[0].text, severity=Severity.GRAVE, leads_to=prompts[0].name
        )
    if answer.scene.need and not answer.scene.instruction:
        return Bar(prompts[0].text, leads_to=prompts[0].name)
    if not people_shown(answer):
        who = "Tick the target" if answer.event.one_at_a_time else "Tick who is in it"
        nobody = f"Add {answer.event.role.noun.lower()}s to hurt them"
        said = answer.scene.title if page.is_solo else _what_to_roll(answer)
        return Bar(said, who if answer.campaign.members else nobody)
    if answer.held_up_by:
        return Bar(answer.held_up_by.rstrip("."))
    news = _news_of_the_dice(answer)
    if page.is_solo and not (phase.is_players_result or answer.refusals):
        news = _news_under_a_stage(page, news)
    if page.same_roll_in_log:
        return news._replace(below="In your log already", leads_to="")
    if phase.is_players_result and not news.leads_to:
        return news._replace(below=phase.why_not_applicable(answer) or "Not yet in your log")
    return news


def _news_under_a_stage(page: EventPage, news: Bar) -> Bar:
    """Adapt the bottom bar's text to a one-person screen, so that it does not repeat the stage.

    The stage already says what to roll and asks for their numbers. Once the result is ready, the
    bar says what Apply will do.
    """
    answer, each = page.answer, page.answer.people[0]
    if page.phase.why_not_applicable(answer):
        is_lacking = news.leads_to and (each.is_saved or answer.scene.need)
        # What is at stake is said here too, since a keyboard may hide the stage.
        below = news.below if is_lacking or not news.leads_to else ""
        title = answer.shared.values[TITLE] or answer.scene.title
        return Bar(title, below, leads_to=news.leads_to if is_lacking else "")
    is_hurt = news.severity > Severity.SAFE
    keeps = "Apply keeps these wounds" if is_hurt else "Apply logs it"
    if not each.is_saved:
        keeps = "Apply keeps their wounds" if is_hurt else "Apply keeps their numbers"
        keeps = keeps if each.own.values[JOINS] else "Apply only logs it"
    if each.outcome and not each.sheet.values[NAME]:
        news = news._replace(headline=each.outcome.verdict.says.capitalize())
    return news._replace(below=keeps)


def _news_once_applied(answer: CampaignAnswer) -> Bar:
    """Return the bottom bar's text for a result that has been applied, here or elsewhere."""
    news, title = _news_of_the_dice(answer), answer.shared.values[TITLE] or answer.title
    if not answer.entry:
        return Bar(news.headline, "Applied elsewhere. Not in your log", severity=news.severity)
    since = recorded.changed_since(answer.campaign, answer.entry)
    if any(each.person.id in since for each in answer.people):
        return Bar("An earlier result", f"Applied: {title}")  # Its news would contradict the rows.
    return Bar(news.headline, f"Applied: {title}", severity=news.severity)


def _what_to_roll(answer: CampaignAnswer) -> str:
    """Return the headline for before the roll: the hazard's title, or else what to roll.

    A hazard's summary already says what to roll. A weapon has none, so its title is not used.
    """
    title = "" if answer.event.weapon_damage else answer.shared.values[TITLE]
    return title or answer.scene.instruction


def _news_of_the_dice(answer: CampaignAnswer) -> Bar:
    """Return the bottom bar's text for the rolls so far: the worst verdict, or what to roll."""
    people, prompt = answer.people, next(iter(answer.prompts), None)
    verdicts = worst_first(
        EntryPart.of(each.label, each.outcome.verdict, side=each.member.side)
        for each in people
        if each.outcome and each.outcome.verdict.severity
    )
    if not verdicts or (len(verdicts) < len(people) and verdicts[0].gravity == Severity.SAFE):
        stake = "" if answer.refusals else _worst_odds_text(people)
        if prompt and not stake:
            return Bar(_what_to_roll(answer), prompt.text, leads_to=prompt.name)
        return Bar(_what_to_roll(answer), stake)
    worst, *others = verdicts
    news = Bar(
        worst.headline, _next_worst_text(others) if others else worst.detail, severity=worst.gravity
    )
    if prompt:
        return news._replace(below=prompt.text, leads_to=prompt.name)
    waiting = [each.label for each in people if not each.is_complete]
    if waiting and len(people) > 1:
        one = f"{waiting[0]} has yet to roll"
        return news._replace(below=f"{len(waiting):,} have yet to roll" if waiting[1:] else one)
    return news


def _next_worst_text(others: Sequence[EntryPart]) -> str:
    """Say what happened to the first of these people, and to how many more of them."""
    first, *rest = others
    alike = sum(each.says == first.says for each in rest)
    return f"{first.headline}, and {alike:,} more too" if alike else first.headline


def _worst_odds_text(people: Sequence[PersonAnswer]) -> str:
    """Describe the odds of whoever is in most danger and has yet to roll, or return ""."""
    afforded = keys_within_budget(people, ())
    chances: dict[str, Sequence[Chance]] = {
        each.label: odds.with_death_first(odds.chances_of(each.outcome.forecast) or ())
        for each in people
        if each.person.key in afforded and each.outcome and each.outcome.forecast
        if not each.is_complete
    }
    # They are compared in the order in which they are said, so that the figure shown is the worst.
    danger = {name: [c.value for c in each if c.grave] for name, each in chances.items()}
    if not danger or not any(danger[worst := max(danger, key=danger.__getitem__)]):
        return ""
    if len(people) == 1:
        return odds.chances_text(chances[worst])
    stake = odds.chances_text(chances[worst], 1)
    as_bad = (name for name, each in danger.items() if each == danger[worst] and name != worst)
    alike = sum(odds.chances_text(chances[name], 1) == stake for name in as_bad)
    return f"{worst} and {alike:,} more: {stake}" if alike else f"{worst}: {stake}"


def toast_after_applying(phase: Phase, shown: CampaignAnswer, joined: Sequence[Member]) -> str:
    """Return a message about what Apply did that the rows do not show, or "" if nothing.

    It says who joined the campaign, and whether the GM's sheet differed from a player's.
    """
    phrases = []
    if joined:
        sides = listed(f"the {side}" for side in dict.fromkeys(each.side for each in joined))
        phrases.append(f"{changes.brief_list([each.name for each in joined])} joined {sides}.")
    if phase.is_players_result and any(sending.differences(phase, shown)):
        phrases.append("Your sheet differed from the link's, and was used.")
    return " ".join(["Applied.", *phrases]) if phrases else ""
