"""What differs between Linux, Windows and macOS. Where it can be, another system is imitated."""

import asyncio
import os
import plistlib
import shutil
import socket
import subprocess
import sys
import threading
from ipaddress import IPv4Address
from pathlib import Path

import psutil
import pytest

from cardhall.ai.programs.channel import Channel, ProgramFailed
from cardhall.ai.programs.command import Command
from cardhall.engine import BadInput
from cardhall.tournaments.export.files import export_folder
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.storage import shell
from cardhall.tournaments.storage.writing import write_atomically
from cardhall.tui.friends.room.stored import Address
from cardhall.tui.friends.server.listening import Listeners, _preference_order
from cardhall.tui.text.own_language import own_language
from tests.support.apps import app_on
from tests.support.loops import in_a_loop
from tests.support.paths import SAMPLES
from tests.support.systems import ON_WINDOWS, needs_posix, needs_windows

HANGS = """\
import os, subprocess, sys, time
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
open({note!r}, "a").write(f"{{os.getpid()}} {{child.pid}} ")
time.sleep(600)"""
NO_SUBREAPER = "import ctypes\nctypes.CDLL.prctl = lambda *_: 0\n"


async def are_gone(pids):
    def runs(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    async with asyncio.timeout(60):
        while any(map(runs, pids)):
            await asyncio.sleep(0.1)
    return True


@pytest.mark.parametrize("trusted", [True, False])
def test_a_bot_whose_process_dies_forfeits_and_its_prints_are_kept(
    cardhall, own_bot, tmp_path, trusted
):
    own_bot("dies", "print('last words', flush=True); import os; os._exit(7)", trusted=trusted)
    cardhall("duel primo dies greedy --deals 1 --workers 1 --out", tmp_path / "out")
    log = (tmp_path / "out" / "games.jsonl").read_text()
    assert (log.count("ended with status 7"), log.count("last words")) == (2, 2)


@pytest.mark.slow
@in_a_loop
async def test_a_bot_that_hangs_is_ended_with_all_that_it_started(cardhall, own_bot, tmp_path):
    own_bot("hangs", HANGS.format(note=str(note := tmp_path / "pids")), trusted=True)
    shown = cardhall("duel primo hangs greedy --deals 1 --workers 1 --move-seconds 3")
    assert "forfeit" in shown.output
    assert len(pids := list(map(int, note.read_text().split()))) == 4
    assert await are_gone(pids)


@pytest.mark.slow
@in_a_loop
async def test_a_hung_bot_ends_with_a_killed_cardhall_even_without_a_subreaper(own_bot, tmp_path):
    own_bot("hangs", HANGS.format(note=str(note := tmp_path / "pids")), trusted=True)
    (tmp_path / "sitecustomize.py").write_text(NO_SUBREAPER if sys.platform == "linux" else "")
    path = os.pathsep.join([str(tmp_path), *filter(None, [os.environ.get("PYTHONPATH")])])
    command = [sys.executable, "-c", "from cardhall.tui.cli import main; main()"]
    command += ["duel", "primo", "hangs", "greedy", "--deals", "1", "--workers", "1"]
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": path}) as run:
        async with asyncio.timeout(120):
            while not (note.exists() and note.read_text()):
                await asyncio.sleep(0.1)
        run.kill()
    assert await are_gone(list(map(int, note.read_text().split())))


@needs_windows
def test_a_file_is_replaced_once_a_scanner_has_let_go(tmp_path):
    write_atomically(path := tmp_path / "save.json", "old")
    threading.Timer(0.2, path.open().close).start()
    write_atomically(path, "new")
    assert [each.read_text() for each in tmp_path.glob("*.*")] == ["new"]


@needs_windows
def test_no_export_is_replaced_while_a_spreadsheet_has_one_open(tmp_path):
    folder = Folder(shutil.copytree(SAMPLES / "tournament-3", tmp_path / "league"))
    paths = export_folder(folder, tmp_path / "out")
    before = [path.read_bytes() for path in paths]
    with paths[0].open(), pytest.raises(BadInput, match=paths[0].name):
        export_folder(folder, tmp_path / "out", decimal_comma=True)
    assert [path.read_bytes() for path in paths] == before
    assert sorted((tmp_path / "out").iterdir()) == sorted(paths)


def test_a_command_for_windows_has_double_quotes(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    words = ["cardhall", r"C:\runs\one", "C:\\My Games\\", "a,b", "x&y"]
    assert shell.join(words) == r'cardhall C:\runs\one "C:\My Games\\" "a,b" "x&y"'


def test_a_port_in_use_is_named_in_words():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(BadInput) as refusal:
        Listeners.bind(Address(port=taken.getsockname()[1]))
    assert not any(words in str(refusal.value) for words in ("Unknown", "while attempting"))


def test_the_link_does_not_name_the_adapter_of_a_virtual_machine():
    found = map(IPv4Address, ["192.168.56.1", "172.20.0.1", "10.0.0.23", "127.0.0.1"])
    assert str(min(found, key=_preference_order)) == "10.0.0.23"


@pytest.mark.parametrize(("chosen", "language"), [("", "de"), ("en", "en")])
def test_a_mac_has_the_language_of_its_settings(monkeypatch, tmp_path, chosen, language):
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    settings = plistlib.dumps({"AppleLanguages": ["fr-FR", "de-DE"]}, fmt=plistlib.FMT_BINARY)
    (folder / ".GlobalPreferences.plist").write_bytes(settings)
    for name, value in {"LANGUAGE": chosen, "LC_ALL": "", "LC_MESSAGES": "", "LANG": "C"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert own_language() == language


@needs_windows
def test_a_german_windows_starts_in_german(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("ctypes.windll.kernel32.GetUserDefaultUILanguage", lambda: 0x0407)
    assert own_language() == "de"


@needs_posix
@in_a_loop
async def test_apples_terminal_gets_lines_and_copies_with_pbcopy(monkeypatch, tmp_path):
    (tmp_path / "pbcopy").write_text(f"#!/bin/sh\ncat > {tmp_path}/clipboard\n")
    (tmp_path / "pbcopy").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    assert not app_on().appearance.lines
    monkeypatch.setenv("TERM_PROGRAM", "Apple_Terminal")
    assert not app_on(style="pixels").appearance.lines
    async with (app := app_on()).run_test():
        app.copy_to_clipboard("★ link")
    assert (app.appearance.lines, (tmp_path / "clipboard").read_text()) == (True, "★ link")


def test_a_program_starts_beside_its_config_and_may_end_before_it_is_written_to(tmp_path):
    if ON_WINDOWS:
        shutil.copy(os.environ["COMSPEC"], tmp_path / "program.exe")
    else:
        shutil.copy(shutil.which("sh"), tmp_path / "program")
    channel = Channel(Command(("./program", "/c" if ON_WINDOWS else "-c", "exit 3"), str(tmp_path)))
    channel._process.wait()
    channel.send({"too": "late"})
    with pytest.raises(ProgramFailed, match="status 3"):
        channel.receive()
