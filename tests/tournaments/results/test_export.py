import csv

from markdown_it import MarkdownIt

NAMES = ["=1+1", "[bold]x", "<b>a|*b*"]


def test_names_stay_text_in_the_terminal_and_in_both_formats(cardhall, home, tmp_path):
    (home / "config.toml").write_text(
        "".join(f'[bots."{n}"]\nstrategy = "greedy"\n' for n in NAMES)
    )
    printed = cardhall(
        f"tournament primo --bots {','.join(NAMES)} --deals 1 --out", tmp_path
    ).stdout
    assert all(name in printed for name in NAMES)
    cardhall("export", tmp_path)

    def rows(name):
        return list(csv.DictReader((tmp_path / name).read_text(encoding="utf-8-sig").splitlines()))

    assert {row["bot"] for row in rows("standings.csv")} == {"'=1+1", *NAMES[1:]}
    games = rows("games.csv")
    assert len(games) == 6
    # A minus sign is no formula.
    assert min(int(game["score_0"]) + int(game["score_1"]) for game in games) < 0

    for name in ("standings.md", "games.md"):
        tokens = MarkdownIt().enable("table").parse((tmp_path / name).read_text(encoding="utf-8"))
        cells = [token.children for token in tokens if token.type == "inline" and token.children]
        assert {child.type for cell in cells for child in cell} == {"text"}
        assert set(NAMES) <= {cell[0].content for cell in cells}
