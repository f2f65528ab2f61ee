from html.parser import HTMLParser
from random import Random

import pytest

from app.dialogs.share_event import share_hazard, share_place, share_rules
from app.formats.links import read_link
from app.games import GAMES, load_game
from app.views.markup.block import Bold, Heading, Numbered, write
from app.views.markup.dokuwiki import DOKUWIKI
from app.views.markup.markdown import MARKDOWN
from app.views.markup.mediawiki import MEDIAWIKI
from e2e.wikis.programs import MediaWiki, render_dokuwiki, render_markdown
from rules.tables import Table
from tests.driver import App
from tests.sharing import copied, hazard, table

WRITERS = {"MediaWiki": MEDIAWIKI, "DokuWiki": DOKUWIKI, "Markdown": MARKDOWN}
ROLL_IT = "Roll it in Hard Landing"

MARKUP = r"""
'''b''' ''i'' ' [[Page]] [[Page_(x)|]] [[Category:X]] [[File:X.png]] [ ] {{Template}} {{{1}}}
{{subst:PAGENAME}} {{#if:1|x}} {{ }} ~~~ ~~~~ ~~~~~ __TOC__ __NOTOC__ #REDIRECT -{x}- {| |} |- |+
| || ! !! ^ ::: = == ====== ---- * ** # ## : ; > - + 1. 1) // __ \\ \ ` ``` _ ~~ ~ $
<nowiki> </nowiki> </NOWIKI> <nowiki/> </nowiki </ < <!-- --> <pre> <b> <br> <ref> <html> <php>
<code> <del> <includeonly> <script>alert(1)</script> &amp; &lt; &#39; &#x41; &copy; &nbsp; &
%% % %%% ((note)) (( )) ~~NOTOC~~ ~~NOCACHE~~ {{wiki:x.png}} [[wp>X]] [a](b) ![a](b) [a]:
:-) 8-) ;-) :?: :!: =) ^_^ m( LOL FIXME DELETEME HTML CamelCase -> <- => <=> -- --- ... << >>
(c) (tm) (r) 640x480 "quoted" it's http://example.org https://example.org/a_b www.example.org
//example.org mailto:a@example.org news:a <a@example.org> a@example.org \\host\share @all
ISBN 0306406152 RFC 2616 PMID 1 Pit 2d6+3 1,000 50% 1/2 +1 ft. so: Яма 井戸 🕳
""".split()  # noqa: SIM905


def names():
    """Each piece of markup alone, then all in order, then in seeded mixtures."""
    random = Random(1)
    mixed = [random.choice(("", " ")).join(random.choices(MARKUP, k=4)) for _ in range(300)]
    return [*MARKUP, " ".join(MARKUP), *mixed]


class Outline(HTMLParser):
    """What a reader sees: each heading, paragraph and cell, with the tags that are inside it."""

    _HOLDERS = ("h2", "p", "li", "caption", "th", "td")
    _LAYOUT = ("ol", "div", "span", "table", "thead", "tbody", "tr")

    def __init__(self, source):
        super().__init__()
        self.lines = []
        self.addresses = []
        self._text = ""
        self._tags = []
        self.feed(source)
        assert (self._tags, self._text.strip()) == ([], "")

    def handle_starttag(self, tag, attributes):
        if tag == "a":
            self.addresses.append(dict(attributes)["href"])
        if tag not in self._LAYOUT:
            self._tags.append({"strong": "b"}.get(tag, tag))

    def handle_data(self, data):
        self._text += data

    def handle_endtag(self, tag):
        if tag in self._HOLDERS:
            # Markdown keeps text from being markup by setting it as code.
            tags = " ".join(each for each in self._tags if each != "code")
            is_title = tags == "caption"
            self.lines.append(("p b" if is_title else tags, " ".join(self._text.split())))
            self._text = ""
            self._tags = []


@pytest.fixture(scope="module")
def renderers(tmp_path_factory):
    mediawiki = MediaWiki(tmp_path_factory.mktemp("mediawiki"))
    return {"MediaWiki": mediawiki.render, "DokuWiki": render_dokuwiki, "Markdown": render_markdown}


@pytest.fixture(params=WRITERS)
def wiki(request):
    return request.param


@pytest.fixture
def rendered(renderers, wiki):
    return lambda source: Outline(renderers[wiki](source))


def as_shown(text, wiki):
    """Markdown's code cannot hold a backtick, and a chat must not take an @ for a mention."""
    return text.replace("`", "'").replace("@", "@\u200b") if wiki == "Markdown" else text


@pytest.mark.parametrize(("piece", "tags"), [(str, "p"), (Bold, "p b"), (Heading, "h2")])
def test_text_stays_text(wiki, rendered, piece, tags):
    page = rendered(write([piece(name) for name in names()], WRITERS[wiki]))
    assert page.lines == [(tags, as_shown(name, wiki)) for name in names()]


def test_text_stays_in_its_step(wiki, rendered):
    page = rendered(write([Numbered(names())], WRITERS[wiki]))
    assert page.lines == [("li", as_shown(name, wiki)) for name in names()]


def test_text_stays_in_its_cell(wiki, rendered):
    block = [Table(name, (name, "Empty", name), ((name, "", name),)) for name in names()]
    wanted = []
    for name in (as_shown(each, wiki) for each in names()):
        wanted += [("p b", name), ("th", name), ("th", "Empty"), ("th", name)]
        wanted += [("td", name), ("td", ""), ("td", name)]
    assert rendered(write(block, WRITERS[wiki])).lines == wanted


TITLE = "'''Pit''' ~~~~ __TOC__ {{subst:PAGENAME}} [[a|b]] ]] %% </nowiki> **x** :-)"
NOTE = "* See http://example.org, ISBN 0306406152 &amp; <b>LOL</b> -> ((1)) //2// ----"


def test_a_hazard_shows_its_words_and_a_link_that_opens_it(wiki, rendered):
    pit = hazard(TITLE, height="30", note=NOTE)
    page = rendered(copied(share_hazard(table("5e", pit), pit), wiki))
    assert [tags for tags, _ in page.lines] == ["p b", "p", "p", "p a", "p"]
    title, sentence, note, link, credit, *_ = (text for _, text in page.lines)
    assert "Creative Commons Attribution 4.0" in credit
    assert (title, note, link) == (TITLE, NOTE, ROLL_IT)
    assert sentence.startswith("Fall of 30 ft: 3d6")
    address, *_ = page.addresses
    fragment = address.removeprefix("https://example.org/hard-landing/")
    assert read_link(fragment).values == pit.texts
    App(fragment).shows("dice=3d6").sees(TITLE)


def test_a_place_is_a_heading_and_its_hazards(wiki, rendered):
    place = "== The [[Abbey]] </nowiki> ~~~~ #"
    context = table(
        "5e",
        hazard(TITLE, height="30", place=place),
        hazard("Nave roof", "crush", dice="4d10", note=NOTE, place=place),
    )
    page = rendered(copied(share_place(context, place), wiki))
    assert [line for line in page.lines if line[0] != "p"][:5] == [
        ("h2", place),
        ("p b", TITLE),
        ("p a", ROLL_IT),
        ("p b", "Nave roof"),
        ("p a", ROLL_IT),
    ]
    links = [read_link(address.partition("#")[2]) for address in page.addresses[:2]]
    assert [(link.route, link.values["title"]) for link in links] == [
        ("/5e/fall", TITLE),
        ("/5e/crush", "Nave roof"),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_the_whole_page_has_the_steps_and_cells_of_the_rules_tab(wiki, rendered, game):
    on_screen = App(f"#/{game}/tables").page.elements
    cells = [(each["tag"], each["text"]) for each in on_screen if each["tag"] in ("th", "td")]
    page = rendered(copied(share_rules(table(game)), wiki))
    assert cells
    assert [line for line in page.lines if line[0] in ("th", "td")] == cells
    steps = [each["text"].partition(" Ruling: ")[0] for each in on_screen if each["tag"] == "li"]
    items = [text.partition(" (Our ruling")[0] for tags, text in page.lines if tags == "li"]
    assert steps and items == steps
    assert any(" ".join(load_game(game).credit.split()) in text for _, text in page.lines)
    assert {tags for tags, _ in page.lines} <= {"h2", "li", "p", "p a", "p b", "th", "td"}
