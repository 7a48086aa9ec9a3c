import re

from tests.support.paths import ROOT


def test_no_test_imports_a_test():
    files = (ROOT / "tests").rglob("*.py")
    pattern = re.compile(r"^\s*(from|import) tests\.(?!support|benchmarks)", re.MULTILINE)
    assert [file for file in files if pattern.search(file.read_text(encoding="utf-8"))] == []
