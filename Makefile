# make run [PROFILE=smoke]   set everything up and run the recipe
# make ui  [PROFILE=smoke]   open Prefect and MLflow
# make test                  set everything up and run every check
# make test-all              the same, with the tests that take minutes each
# make quick                 only the tests that start no server and are not slow
# make benchmark NAME=world  measure, and write reports/benchmarks/NAME.json

PROFILE ?= default
WORKSPACE := $(if $(filter default,$(PROFILE)),.,workspaces/$(PROFILE))
NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for name in python3.11 python3 python3.12 python3.13; do \
	$$name -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$name && break; done)
BIN := "$(CURDIR)/.venv/bin"
# Two files at a time, on a core each.
PYTEST := OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder

.PHONY: run ui test test-all quick lint benchmark

run: $(WORKSPACE)/params.yaml .venv/installed
	cd $(WORKSPACE) && $(BIN)/phonebuddy setup && $(BIN)/dvc repro

ui: $(WORKSPACE)/params.yaml .venv/installed
	cd $(WORKSPACE) && $(BIN)/phonebuddy ui

test: lint
	$(PYTEST) -m "not long"

test-all: lint
	$(PYTEST)

quick: lint
	$(PYTEST) -m "not servers and not slow and not long"

benchmark: .venv/installed
	@test -f "benchmarks/$(NAME).py" || { \
		echo "Give NAME=, one of: $(basename $(notdir $(wildcard benchmarks/*.py)))"; exit 2; }
	HF_HUB_DISABLE_TELEMETRY=1 $(BIN)/python benchmarks/$(NAME).py

lint: .venv/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

workspaces/%/params.yaml: | .venv/installed
	$(BIN)/phonebuddy init workspaces/$* --profile $*

.venv/installed: requirements.lock pyproject.toml
	@test -n "$(PYTHON)" || { echo "Python 3.11 or newer is needed. Run:" \
		"brew install python@3.11, or sudo apt-get install python3.11-venv"; exit 2; }
	@test -x .venv/bin/pip || $(PYTHON) -m venv .venv || { \
		echo "Run: sudo apt-get install python3-venv"; exit 2; }
	@echo "Installing the Python packages in .venv, which takes a few minutes"
	@$(BIN)/pip install --quiet --no-compile --use-pep517 --requirement requirements.lock
	@$(BIN)/pip install --quiet --no-deps --no-build-isolation --editable .
	@# Bytecode halves a stage's start-up. pip would compile on one core, and some files never do.
	@$(BIN)/python -m compileall -qq -j 0 .venv/lib || true
	@touch $@
