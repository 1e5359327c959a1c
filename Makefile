PYTHON ?= python3
PORT ?= 8000
DATA ?= ../shared/data
BIN := .venv/bin
BIOME := node_modules/.bin/biome
# The newest that was tested. It is not pinned, since older Macs have wheels of older versions only.
ONNX := onnxruntime<=1.32.0

# Every file with a given ending, in any folder of the project, unless .lint-exempt lists it.
EXEMPT = $(shell grep '^[[:alnum:]]' .lint-exempt)
ALL_FILES = $(shell find * \( -name node_modules -o -name dist -o -name __pycache__ \) -prune -o -type f -print)
unexempt = $(filter-out $(EXEMPT),$(filter $(1),$(ALL_FILES)))
SCRIPTS_AND_STYLES = $(call unexempt,%.js %.mjs %.css)
TEMPLATES = $(call unexempt,%.html)
GONE = $(filter-out $(wildcard $(EXEMPT)),$(EXEMPT))

.PHONY: run test lint lint-web format bench docs pool pins

run: .venv/installed
	$(BIN)/python manage.py serve --port $(PORT)

test: .venv/installed node_modules/installed
	$(BIN)/pytest -n 2 $(ARGS)

lint: .venv/installed lint-web
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python manage.py makemigrations --check --dry-run
	$(BIN)/lint-imports

# Given no file, Biome would take the whole folder and djLint would fail.
lint-web: .venv/installed node_modules/installed
	$(if $(GONE),$(error Take these off .lint-exempt, as they no longer exist: $(GONE)))
	$(if $(SCRIPTS_AND_STYLES),$(BIOME) check --error-on-warnings $(SCRIPTS_AND_STYLES))
	$(if $(TEMPLATES),$(BIN)/djlint --lint --check $(TEMPLATES))

# djLint exits with 1 when it has changed a file.
format: .venv/installed node_modules/installed
	$(BIN)/ruff format .
	$(if $(SCRIPTS_AND_STYLES),$(BIOME) check --write --linter-enabled=false $(SCRIPTS_AND_STYLES))
	$(if $(TEMPLATES),$(BIN)/djlint --reformat --quiet --warn $(TEMPLATES))

bench: .venv/installed
	$(BIN)/python -m benchmarks

docs: .venv/installed
	$(BIN)/python -m engine.manual docs

pool: .venv/installed
	$(BIN)/python -m rulings.pool --data $(DATA) $(GAME)

pins:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --no-emit-package onnxruntime -o requirements.txt

.venv/installed: requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Reprise needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.txt
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.txt '$(ONNX)' || \
		echo "ONNX Runtime has no build for this system, so search will run on keywords alone."
	touch $@

node_modules/installed: package.json package-lock.json
	@command -v npm >/dev/null || .ci/apt-install nodejs npm
	npm ci --include=dev --no-audit --no-fund
	touch $@
