"""The lint that keeps Textual's and Rich's private names in tui/terminal finds each kind of use."""

import importlib.util
import sys

import pytest

from tests.support.private_names import private_uses

APP = "from textual.app import App\nclass Mine(App):\n    "


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("import rich._loop", [(1, "rich._loop")]),
        ("from textual import _context", [(1, "textual._context")]),
        ("from textual._context import active_app", [(1, "textual._context.active_app")]),
        (APP + "def _display(self): ...", [(3, "_display")]),
        (APP + "_exit = True", [(3, "_exit")]),
        (APP + "def read(self): return self._driver", [(3, "_driver")]),
        (APP + "def write(self): self._own, self._running = 1, 2", [(3, "_running")]),
        (APP + "def call(self): super()._handle_exception(None)", [(3, "_handle_exception")]),
        (APP + "def _own(self): return self._own", []),
        ("class Plain:\n    def _display(self): return self._driver", []),
    ],
)
def test_private_uses(tmp_path, monkeypatch, source, expected):
    path = tmp_path / "sample.py"
    path.write_text(source)
    spec = importlib.util.spec_from_file_location("sample", path)
    module = importlib.util.module_from_spec(spec)
    monkeypatch.setitem(sys.modules, "sample", module)
    spec.loader.exec_module(module)
    assert private_uses(module, ["textual", "rich"]) == expected
