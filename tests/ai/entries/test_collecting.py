"""Which files belong to a bot."""

import pytest

from cardhall.ai.entries import files
from cardhall.ai.entries.collecting import plug_in_entry, program_entry
from cardhall.ai.entries.entry import Scope
from cardhall.engine import BadInput

AROUND = [
    *("weights.npy", "net_primo.bin", "net_pharao.bin", "my.npz", "notes.txt", ".env"),
    *("data/a.txt", "data/deep/b.txt", "other.py", "other.js", "helper.js", "lib/x.js"),
    *("rival/bot.py", "rival/w.txt", "run/tournament.json", "run/games.csv", "saves/s.json"),
]


@pytest.fixture
def folder(tmp_path):
    for name in AROUND:
        (file := tmp_path / "bots" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text("1")
    (tmp_path / "outside.txt").write_text("1")
    (tmp_path / "bots" / "link.txt").symlink_to(tmp_path / "outside.txt")
    (tmp_path / "bots" / "plan.txt").symlink_to("run/tournament.json")
    (tmp_path / "bots" / "latest.npy").symlink_to("weights.npy")
    return tmp_path / "bots"


def names(entry):
    return {name for name, _ in entry.checksums()}


def of_plug_in(folder, source, **scope):
    (main := folder / "my.py").write_text(source)
    private = frozenset([folder / "saves"])
    return names(plug_in_entry(main, {main: source}, Scope(private=private, **scope))) - {"my.py"}


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("Path(__file__).with_name('weights.npy')", {"weights.npy"}),
        ("open('./weights.npy')", {"weights.npy"}),
        ("f'net_{game}.bin'", {"net_primo.bin", "net_pharao.bin"}),
        ("'net_%s.bin' % game", {"net_primo.bin", "net_pharao.bin"}),
        ("Path(__file__).with_suffix('.npz')", {"my.npz"}),
        ("HERE / 'data' / name", {"data/a.txt", "data/deep/b.txt"}),
        ("'data/a.txt'", {"data/a.txt"}),
        ("# notes.txt", set()),
    ],
)
def test_a_loose_plug_in_has_the_files_that_it_names(folder, source, found):
    assert of_plug_in(folder, source) == found


@pytest.mark.parametrize(
    "name",
    [
        *("other.py", "*.js", "rival", "rival/w.txt", "run", "run/games.csv", "saves/s.json"),
        *(
            ".env",
            "link.txt",
            "plan.txt",
            "../outside.txt",
            "data/../../outside.txt",
            "*",
            "*/*",
            ".",
        ),
    ],
)
def test_no_name_leads_to_what_is_not_its_own(folder, name):
    assert of_plug_in(folder, repr(name)) == set()
    assert of_plug_in(folder, repr(str(folder / name))) == set()


def test_a_bot_with_a_folder_of_its_own_has_all_of_it(folder):
    hidden = {".env", "run/tournament.json", "run/games.csv", "saves/s.json"}
    assert of_plug_in(folder, "", owns_folder=True) == {*AROUND, "latest.npy"} - hidden


@pytest.mark.parametrize(
    ("submitted", "found"),
    [(False, {"helper.js", "../outside.txt"}), (True, set())],
)
def test_a_program_has_what_its_files_mention(folder, submitted, found):
    (folder / "my.js").write_text("require('./helper'); require('./lib/x.js') // and notes")
    (folder / "lib" / "x.js").write_text('load("weights.npy")')
    entry = program_entry(
        ["node", "my.js", "../outside.txt"], folder, Scope(is_submitted=submitted)
    )
    assert names(entry) == {"my.js", "lib/x.js", "weights.npy", *found}


def test_an_entry_past_the_limit_is_refused_unless_it_is_trusted(folder, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILES", 2)
    with pytest.raises(BadInput, match=r"more than 2 files.*--trusted"):
        of_plug_in(folder, "'data'")
    assert len(of_plug_in(folder, "'data'", trusted=True)) == 2
