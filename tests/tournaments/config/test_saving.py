"""Adding a bot to a config."""

from dataclasses import replace

import pytest

from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.saving import save_bot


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


def test_a_file_that_cannot_take_a_table_is_left_alone(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("bots = {}")
    with pytest.raises(BadInput, match="cannot take"):
        save_bot(BotSpec("new", "greedy"), path)
    assert path.read_text() == "bots = {}"
