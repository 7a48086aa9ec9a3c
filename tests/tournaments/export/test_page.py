import re
from html.parser import HTMLParser

import pytest

from tests.support.results import made_up_folder, plan_for

NAMES = ["<script>alert(1)</script>", '"><img src=x>', "{{ 7 * 7 }}", "a&amp;b", "</svg><i>"]


class Page(HTMLParser):
    def __init__(self, folder):
        super().__init__()
        self.tags, self.texts, self.source = [], [], (folder / "report.html").read_text("utf-8")
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append(data.strip())

    def count(self, wanted):
        return sum(tag == wanted for tag, _ in self.tags)


@pytest.mark.parametrize("games", [0, 3, 21, None])
def test_names_stay_text_and_nothing_is_fetched_however_far_it_is(cardhall, tmp_path, games):
    made_up_folder(tmp_path, plan_for(NAMES, kind="knockout", advance=3), games)
    cardhall("export --html --title <u>Contest", tmp_path)
    page = Page(tmp_path)
    assert {*NAMES, "<u>Contest", "Bracket", "Settings"} <= set(page.texts)
    assert page.count("script") == page.count("img") == page.count("u") == page.count("link") == 0
    targets = {attributes.get("id") for _, attributes in page.tags}
    links = [attributes["href"] for _, attributes in page.tags if "href" in attributes]
    assert all(link.removeprefix("#") in targets for link in links)
    assert "url(" not in page.source
    assert ("not final" in page.source) == (games is not None)


def test_it_has_every_part_and_the_figures_of_the_json(cardhall, tmp_path):
    made_up_folder(tmp_path, plan_for(6, kind="knockout", advance=3, deals=4))
    cardhall("export --html", tmp_path)
    page, result = Page(tmp_path), cardhall("results --json", tmp_path)
    parts = ["Standings", "Bracket", "Cross-table", "Seat edges", "Timings", "The bots", "Bye"]
    assert set(parts) <= set(page.texts)
    assert page.count("article") == 6 + 3  # the bots, the group and two ties
    assert all(f"{each['win_share']:.1%}" in page.texts for each in result["standings"])
    assert "It forfeited 10 games by thinking too long." in page.source
    # The champion's line runs from its group through a tie or a bye and the final to the end.
    assert sum(attributes.get("class") == "bot champion" for _, attributes in page.tags) == 3


def test_the_bracket_tells_long_names_apart(cardhall, tmp_path):
    names = [f"the_blue_team_of_class_9b_{who}_final_version" for who in ("anna", "bert")]
    made_up_folder(tmp_path, plan_for(names, kind="knockout"))
    cardhall("export --html", tmp_path)
    labels = {text for text in Page(tmp_path).texts if "…" in text}
    assert sorted(re.findall("anna|bert", " ".join(labels))) == ["anna", "bert"]


def test_no_export_shows_a_path_or_a_line_of_source(cardhall, own_bot, plug_in, home, tmp_path):
    own_bot("crash", "raise ValueError(__file__)  # my secret")
    own_bot("broken", "(")
    plug_in("faulty", "Faulty", how=f"{home}/notes.txt")
    command = "tournament primo --deals 1 --skip-broken --bots crash,faulty,broken --out"
    cardhall(command, tmp_path / "run")
    cardhall("export --html --out", tmp_path / "out", tmp_path / "run")
    assert "my secret" in (tmp_path / "run" / "games.jsonl").read_text()
    text = "".join(each.read_text("utf-8") for each in (tmp_path / "out").iterdir())
    assert [each for each in (str(tmp_path), "my secret", ".py", "Traceback") if each in text] == []
    assert "<dt>Could not be loaded</dt><dd>broken</dd>" in text
