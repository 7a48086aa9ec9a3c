"""Adding a bot to a config."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.core.errors import NewerFormat
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.saving import save, save_bot
from cardhall.tournaments.storage.writing import write_atomically
from tests.support.paths import SAMPLES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["", "\n", "\r\n"])
def test_saving_leaves_what_a_person_wrote(tmp_path, encoding, end):
    path = tmp_path / "mine.toml"
    written = f"# Zoë's own{end or chr(10)}[bots.hasty]   # mind this{end}".encode(encoding)
    path.write_bytes(written)
    bot = Config().bot("lookahead").tuned("primo", {"gaps": 3})
    save_bot(replace(bot, name='new "one"'), path)
    assert path.read_bytes().startswith(written)
    saved = Config(path).merged["bots"]['new "one"']
    assert saved["games"] == {game: bot.values(game) for game in ("primo", "pharao")}


def test_the_saved_settings_of_a_newer_cardhall_are_left_alone(home):
    (path := home / "saved.toml").write_text("format = 2")
    with pytest.raises(NewerFormat):
        save("display", {"theme": "light"})
    with pytest.raises(NewerFormat):
        save_bot(BotSpec("new", "greedy"), path)
    assert path.read_text() == "format = 2"


def test_weights_are_saved_by_their_full_path_and_else_looked_for_only_beside_the_config(
    cardhall, home, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLES / "weights-1-primo.json", "w.json")
    save_bot(BotSpec("saved", "master").tuned("primo", {"weights": "w.json"}), home / "saved.toml")
    (home / "config.toml").write_text('[bots.typed]\nextends = "master"\nweights = "w.json"')
    assert Config().bots.problem("saved") is None
    error = cardhall("duel primo typed greedy", status=2).stderr
    assert f"{home / 'w.json'}: There is no such file. Move the weights to this path" in error


def test_a_file_that_cannot_take_a_table_is_left_alone(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("bots = {}")
    with pytest.raises(BadInput, match="cannot take"):
        save_bot(BotSpec("new", "greedy"), path)
    assert path.read_text() == "bots = {}"


def test_windows_that_write_at_once_lose_nothing(home):
    def write(number):
        save("display", {"step_seconds": number % 10})
        save_bot(BotSpec(f"bot{number}", "greedy"), home / "saved.toml")
        write_atomically(home / "plain.txt", str(number) * 1000)

    with ThreadPoolExecutor(8) as windows:
        list(windows.map(write, range(24)))
    assert {f"bot{number}" for number in range(24)} <= set(Config().bots)
    assert {path.name for path in home.iterdir()} - {"saved.lock"} == {"saved.toml", "plain.txt"}


def test_a_name_that_the_files_encoding_lacks_is_escaped(tmp_path):
    (path := tmp_path / "mine.toml").write_bytes("# für Jörg\r\n".encode("cp1252"))
    save_bot(BotSpec("Zoë 王", "greedy"), path)
    assert (path.read_bytes()[:4], "Zoë 王" in Config(path).bots) == (b"# f\xfc", True)


def test_nothing_is_saved_that_would_make_the_file_too_long_to_read(tmp_path):
    (path := tmp_path / "mine.toml").write_text(text := "#" * 499_990)
    with pytest.raises(BadInput, match="limit of 500,000"):
        save_bot(BotSpec("new", "greedy"), path)
    assert path.read_text() == text
