"""What a wiki page says of a hazard, a place or a game's rules, before any markup is chosen."""

from collections.abc import Iterable

from app.calculator.answer import Answer
from app.campaigns.model import EntryPart
from app.forms.kinds import NOTE, TITLE
from app.forms.wording import in_words
from app.games import GAMES, load_game
from app.games.rule_book import chapters, step_in_words
from app.views.markup.block import Block, Bold, Heading, Link, Numbered, Piece
from app.views.sentence import sentence
from rules.tables import Table


def hazard_block(answer: Answer, address: str) -> Block:
    """Describe a hazard for a wiki page, ending with a link to roll it at `address`.

    `answer` is for the hazard with nobody in it.
    """
    values = answer.shared.values
    return [
        Bold(values[TITLE] or answer.scene.title or answer.event.title),
        answer.scene.title and sentence(answer),
        *answer.scene.notes,
        *_ordinary_outcomes(answer),
        *_changed_rulings(answer),
        *values[NOTE].splitlines(),
        Link("Roll it in Hard Landing", address),
    ]


def _ordinary_outcomes(answer: Answer) -> list[str]:
    """List sentences that say what the hazard would do to someone with a blank sheet."""
    return [
        f"{EntryPart.of('An ordinary person', each.outcome.verdict).sentence}."
        for each in answer.people
        if each.outcome and each.outcome.verdict.detail
    ]


def _changed_rulings(answer: Answer) -> list[str]:
    """List a sentence for each ruling that the table has changed from its default."""
    rulings = answer.shared.values.rulings
    return [f"Our ruling, {each.title}: {each.label(rulings[each])}." for each in rulings.changed]


def rules_block(blank: Answer, address: str) -> Block:
    """Return a whole page of a game's rules: the steps, the tables and the table's own rulings.

    `blank` is any of the game's events with nothing set, and `address` leads back to the app.
    """
    game, texts = load_game(blank.campaign.game), blank.campaign.settings
    page: list[Piece] = []
    for chapter in chapters(game, blank.shared.values):
        steps = Numbered([step_in_words(step) for step in chapter.steps])
        page += [Heading(chapter.title), steps, *tables_block(chapter.tables)]
    own = [
        f"{field.label}: {in_words(field, texts[name])}."
        for name, field in game.settings.items()
        if texts.get(name)
    ]
    return [
        *page,
        Heading("This table's rulings"),
        "A ruling is a choice made where the game's text has a gap, and is no rule of the game's.",
        "This table has made these choices of its own:"
        if own
        else "This table uses the usual ones.",
        *own,
        Link("Work it out in Hard Landing", address),
    ]


def credit_block(game_id: str) -> Block:
    """Return the credit that ends everything we write for a wiki, with the game's own links."""
    game = load_game(game_id)
    said = f"{GAMES[game_id].name}, as worked out by Hard Landing, which is unofficial."
    return [f"{said} {game.credit}", *(Link(*each) for each in game.links.items())]


def tables_block(tables: Iterable[Table]) -> Block:
    """Return a wiki block in which each table is followed by its note."""
    return [piece for table in tables for piece in (table, table_note(table))]


def table_note(table: Table) -> str:
    """Return a table's note, followed by the titles of any rulings that shaped the table."""
    titles = "; ".join(ruling.title for ruling in table.rulings)
    return f"{table.note} Shaped by our rulings: {titles}.".strip() if titles else table.note
