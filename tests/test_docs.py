"""The manual's examples run, and every link or path that leads into it has its target."""

import doctest
import json
import re
import shutil

import pytest
from markdown_it import MarkdownIt

from cardhall.ai.toolkit import load_bot, play_game
from cardhall.engine import Record, from_position
from cardhall.tournaments.config.merged import Config
from cardhall.tui.career.rivals import read_rivals
from tests.support.paths import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
MARKDOWN = MarkdownIt("commonmark").enable("table")

SOURCE_FOLDERS = ("engine", "ai", "tournaments", "tui", "examples", "tests")
SOURCE_SUFFIXES = (".py", ".toml", ".po", ".tcss", ".js", ".html", ".c")
PATH_INTO_DOCS = re.compile(r"\bdocs/[\w/*-]*(?:\.(?:md|svg))?(?:#[\w-]+)?")


def name_of(path):
    return path.relative_to(ROOT).as_posix()


def parse(page):
    return MARKDOWN.parse(page.read_text(encoding="utf-8"))


def blocks(page, language):
    """Returns the code blocks in one language of a page under docs."""
    fences = (token for token in parse(DOCS / page) if token.type == "fence")
    return [fence.content for fence in fences if fence.info == language]


def links_in(page):
    """Returns the targets of a page's links and images."""
    inline = (child for token in parse(page) for child in token.children or ())
    targets = (child.attrGet("href") or child.attrGet("src") for child in inline)
    return [target for target in targets if target]


def anchors_in(page):
    """Returns the anchors that GitHub gives to a page's headings."""
    tokens = parse(page)
    headings = [tokens[n + 1] for n, token in enumerate(tokens) if token.type == "heading_open"]
    return [re.sub(r"[^\w -]", "", text.content.lower()).replace(" ", "-") for text in headings]


def resolve(link, page):
    """Returns the file that a link on `page` leads to, and its anchor."""
    file, _, anchor = link.partition("#")
    return (page.parent / file).resolve() if file else page, anchor


def exists(file, anchor):
    return file.exists() and (not anchor or anchor in anchors_in(file))


def source_files():
    """Returns the files that may mention a page. The samples are left out, as they never change."""
    files = [ROOT / name for name in ("config.toml", "pyproject.toml", "Makefile", ".ci/run")]
    for folder in SOURCE_FOLDERS:
        files += (path for path in (ROOT / folder).rglob("*") if path.suffix in SOURCE_SUFFIXES)
    return [file for file in files if not file.is_relative_to(ROOT / "tests" / "samples")]


@pytest.mark.parametrize("page", ["reference/engine.md", "bots/toolkit.md", "bots/rl.md"])
def test_the_python_examples(page):
    result = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


def test_the_analysis_with_pandas(cardhall, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for command in blocks(page := "tournaments/analysis.md", "sh")[0].splitlines():
        cardhall(command.removeprefix("cardhall "))
    result = doctest.testfile(
        str(DOCS / page), False, encoding="utf-8", optionflags=doctest.NORMALIZE_WHITESPACE
    )
    assert (result.attempted > 0, result.failed) == (True, 0)


def test_the_engines_positions_and_record():
    *positions, record = map(json.loads, blocks("reference/engine.md", "json"))
    assert [from_position(position).game for position in positions] == ["primo", "pharao"]
    assert Record.from_json(record).replay().outcome is None


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_manuals_program(tmp_path):
    (tmp_path / "bot.js").write_text(blocks("bots/programs.md", "js")[0])
    bot = load_bot("program", command=["node", "bot.js"], folder=str(tmp_path), whim=0.01)
    assert play_game("primo", [bot, "random"], 1).outcome.winners == (0,)


def test_the_configs_example(home):
    (home / "config.toml").write_text(blocks("reference/config.md", "toml")[0])
    assert Config().bot("careful").values("primo")["depth"] == 2


def test_the_manuals_rival(home):
    (home / "config.toml").write_text(blocks("bots/rivals.md", "toml")[0])
    config = Config()
    assert read_rivals(config)["Pip"].portrait == "penguin"
    assert config.bot("Pip").values("pharao")["thefts"] == 0.2


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_has_its_file_and_heading(page):
    assert [link for link in links_in(page) if not exists(*resolve(link, page))] == []


def test_links_lead_from_the_readme_to_every_page():
    reached, waiting = set(), [ROOT / "README.md"]
    while waiting:
        page = waiting.pop()
        if page in PAGES and page not in reached:
            reached.add(page)
            waiting += (resolve(link, page)[0] for link in links_in(page))
    assert [name_of(page) for page in PAGES if page not in reached] == []


def test_every_path_into_the_manual_exists():
    """A path may be a pattern, in which `*` or `GAME` stands for any name."""
    mentions = [
        (name_of(file), path)
        for file in [*source_files(), *PAGES]
        for path in PATH_INTO_DOCS.findall(file.read_text(encoding="utf-8"))
    ]
    assert "tui/cli/starter_bot.py" in dict(mentions)

    def has_target(path):
        pattern, _, anchor = path.replace("GAME", "*").partition("#")
        return any(exists(file, anchor) for file in ROOT.glob(pattern))

    assert [f"{file}: {path}" for file, path in mentions if not has_target(path)] == []
