PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
SOURCES := setup.py $(shell find engine ai -name '*.py')

.PHONY: play compile test test-pure test-slow test-newest test-windows measure lint snapshots pictures messages puzzles clean

# If the engine is not compiled yet, that is done behind the game, for the next start.
play: $(VENV)/.play
	@if $(MAKE) --question compile >/dev/null; then exec $(BIN)/cardhall; fi; \
	CARDHALL_PURE=1 exec $(BIN)/python -m cardhall.tui.cli.first_start nice $(MAKE) compile

compile: $(VENV)/.compiled

test: $(VENV)/.dev compile
	$(BIN)/pytest -n auto -m "not slow"

test-pure: $(VENV)/.dev
	CARDHALL_PURE=1 $(BIN)/pytest -n auto -m "not slow" tests/engine tests/ai tests/test_third_game.py

test-slow: $(VENV)/.dev compile
	$(BIN)/pytest -n auto -m slow

# From Python 3.12 on, Textual runs a screen's tasks in another order.
test-newest:
	python=$$($(PYTHON) -m tests.support.pythons) && \
	$(MAKE) PYTHON="$$python" VENV=$(VENV)/newest $(VENV)/newest/.dev
	$(VENV)/newest/bin/pytest -n auto -m "not slow" tests/tui

# This needs Debian's wine64 and micromamba. See docs/contributing/tests.md.
test-windows: $(VENV)/.dev
	sh tests/windows/run.sh $(VENV)

measure: $(VENV)/.dev compile
	$(BIN)/pytest -s tests/benchmarks/interval_coverage.py tests/benchmarks/strength.py

# mypy finds the four folders as the package `cardhall` through these links.
.typing:
	mkdir -p $@/cardhall
	for name in engine ai tournaments tui; do ln -s ../../$$name $@/cardhall/$$name; done

lint: $(VENV)/.dev .typing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

snapshots: $(VENV)/.dev
	$(BIN)/pytest tests/tui/test_snapshots.py --snapshot-update

pictures: $(VENV)/.dev
	$(BIN)/python -m tests.pictures

messages: $(VENV)/.dev
	$(BIN)/python -m tests.messages

puzzles: compile
	for game in primo pharao; do $(BIN)/cardhall mine $$game --out ai/games/$$game/puzzles.json || exit; done

clean:
	rm -rf $(VENV) .typing build dist *.egg-info engine/compiled.*.json
	find engine ai -name '*.so' -delete

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Cardhall needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/pip
	CARDHALL_PURE=1 $(BIN)/pip install --quiet --editable ".[compile]"
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/pip
	CARDHALL_PURE=1 $(BIN)/pip install --quiet --editable ".[dev]"
	@touch $@ $(VENV)/.play

# Without a C compiler this succeeds too, and leaves pure Python.
$(VENV)/.compiled: $(SOURCES) | $(VENV)/.play
	@echo "Compiling the engine. This takes about half a minute, once after each change to it."
	@CARDHALL_PURE= $(BIN)/python setup.py --quiet build_ext --inplace
	@touch $@
