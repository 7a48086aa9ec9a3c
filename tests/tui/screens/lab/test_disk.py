"""The lab and the tournaments never write on the event loop, where a slow disk would stall all."""

import os
import threading

import pytest

from cardhall.tournaments.config.merged import Config
from tests.support.apps import app_on
from tests.support.loops import in_a_loop
from tests.support.pilot import press, settle, text_of, until


@pytest.fixture
def writers(monkeypatch):
    """The threads that have made a folder or flushed a file."""
    threads = set()

    def watch(name):
        call = getattr(os, name)

        def noted(*args, **kwargs):
            threads.add(threading.current_thread())
            return call(*args, **kwargs)

        monkeypatch.setattr(os, name, noted)

    watch("mkdir")
    watch("fsync")
    return threads


@pytest.mark.parametrize(
    ("keys", "file"),
    [
        (["b", "l", "f2"], "tournaments/*/tournament.json"),
        (["b", "l", "f6"], "sweeps/*/tournament.json"),
        (["b", "l", "f3"], "tunings/*/tuning.json"),
        (["b", "t", "s"], "tournaments/*/tournament.json"),
    ],
)
@in_a_loop
async def test_a_run_writes_in_a_thread(home, writers, keys, file):
    async with app_on().run_test() as pilot:
        for key in keys:
            await settle(pilot)
            await pilot.press(key)
        await until(pilot, lambda: any(home.glob(file)) and pilot.app.screen.query("#stop"))
        pilot.app.screen.action_stop()
        await settle(pilot)
    assert writers and threading.current_thread() not in writers


@in_a_loop
async def test_a_bot_is_saved_in_a_thread_and_only_once(writers):
    async with app_on().run_test() as pilot:
        await press(pilot, "b l")
        pilot.app.screen.action_save()
        pilot.app.screen.action_save()
        await settle(pilot)
        assert "Saved as lookahead-lab" in text_of(pilot)
        assert not pilot.app._notifications
    assert [name for name in Config().bots if "lab" in name] == ["lookahead-lab"]
    assert writers and threading.current_thread() not in writers
