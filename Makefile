# Each target sets up .venv by itself. `make demo ARGS="--language fr"` passes options on.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo run test test-postgres bench lint pins

demo: .venv/.demo
	@$(BIN)/estoc demo $(ARGS)

run: .venv/.run
	@$(BIN)/estoc run

test: .venv/.dev
	$(BIN)/pytest -n auto $(ARGS)

# Needs a server in ESTOC_TEST_POSTGRES, which `.ci/with-postgres make test-postgres` provides.
ON_POSTGRES := store faults frozen test_scenarios.py services/admin services/log services/library services/rolls/test_macros.py \
	services/custom services/prose services/sheets/test_review.py services/fights/test_duels.py services/fights/test_write_back.py
test-postgres: .venv/.dev
	@test -n "$$ESTOC_TEST_POSTGRES" || { echo "ESTOC_TEST_POSTGRES is not set."; exit 1; }
	$(BIN)/pytest -n auto $(addprefix tests/,$(ON_POSTGRES)) $(ARGS)

bench: .venv/.dev
	@$(BIN)/python -m benchmarks

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs uv. `make pins ARGS=--upgrade` moves to newer versions.
COMPILE := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(COMPILE) --extra demo --extra dev -o requirements-dev.txt $(ARGS)
	$(COMPILE) --extra demo -c requirements-dev.txt -o requirements-demo.txt
	$(COMPILE) --extra postgres -c requirements-dev.txt -o requirements.txt

# pip comes last in a new environment, so one that was left half made is made again.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Estoc needs Python 3.11 or newer. Name one like this: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.run: requirements.txt
.venv/.demo: requirements-demo.txt
.venv/.dev: requirements-dev.txt
.venv/.run .venv/.demo .venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r $(filter %.txt,$^) -e .
	@touch $@
