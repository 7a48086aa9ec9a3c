"""The manual's examples run, and its links lead somewhere."""

import doctest
import json
import re
import shutil

import pytest

from cardhall.ai.toolkit import load_bot, play_game
from cardhall.engine import Record, from_position
from cardhall.tournaments.config.merged import Config
from tests.support.paths import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.S)


def test_the_engines_examples():
    result = doctest.testfile(str(ROOT / "docs" / "engine.md"), module_relative=False)
    assert (result.failed, result.attempted > 0) == (0, True)
    *positions, record = map(json.loads, blocks("docs/engine.md", "json"))
    assert [from_position(each).game for each in positions] == ["primo", "pharao"]
    assert Record.from_json(record).replay().outcome is None


@pytest.mark.parametrize("page", ["toolkit.md", "rl.md"])
def test_the_examples_for_bot_authors(page):
    result = doctest.testfile(str(ROOT / "docs" / page), module_relative=False)
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_manuals_program(tmp_path):
    (tmp_path / "bot.js").write_text(blocks("docs/programs.md", "js")[0])
    bot = load_bot("program", command=["node", "bot.js"], folder=str(tmp_path), whim=0.01)
    assert play_game("primo", [bot, "random"], 1).outcome.winners == (0,)


def test_the_configs_example(home):
    (home / "config.toml").write_text(blocks("docs/config.md", "toml")[0])
    assert Config().bot("careful").values("primo")["depth"] == 2


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_has_its_file_and_heading(page):
    for target in re.findall(r"\]\(([^)]+)\)", page.read_text(encoding="utf-8")):
        file, _, anchor = target.partition("#")
        text = (page.parent / file if file else page).read_text("utf-8", errors="replace")
        headings = [each.lower().replace(" ", "-") for each in re.findall("^#+ (.*)", text, re.M)]
        assert not anchor or anchor in headings, target
