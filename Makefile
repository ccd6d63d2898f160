PYTHON ?= python3
BIN := .venv/bin
LINKS := .venv/links
TEST_SITE := .venv/test-site
PACKAGE := app.py launch.py pages hosts screens classroom lessons widgets predictions teaching metrics
PYTEST := $(BIN)/python -m pytest -n logical --maxprocesses 4 --dist worksteal
ON_THE_SITE_TOO := shift lessons hands_on walk controls progress drag exam code builder look_up your_data webkit several_parts

# Some containers set this, and then each of the tests' many processes compiles the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run fetch site test walk lint bench

run: .venv/app-installed
	$(BIN)/python launch.py $(ARGS)

fetch: .venv/app-installed
	$(BIN)/python launch.py fetch

site: .venv/app-installed
	$(BIN)/python launch.py site $(or $(OUT),dist/site)

test: .venv/tools-installed
	$(PYTEST) -m "not walk" $(ARGS)

walk: .venv/tools-installed node_modules/.package-lock.json
	rm -rf $(TEST_SITE)
	$(PYTEST) --site-folder=$(TEST_SITE) -m walk $(ARGS)
	$(PYTEST) --site-folder=$(TEST_SITE) --site $(addprefix tests/browser/test_,$(ON_THE_SITE_TOO:=.py))

# The linters need a folder that is named as the package is.
lint: .venv/tools-installed node_modules/.package-lock.json
	rm -rf $(LINKS) && mkdir -p $(LINKS)/threshold_lab && touch $(LINKS)/threshold_lab/__init__.py
	ln -s $(abspath $(PACKAGE)) $(LINKS)/threshold_lab
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	MYPYPATH=$(LINKS) $(BIN)/mypy
	cd $(LINKS) && ../bin/lint-imports ../../pyproject.toml
	npx tsc
	npx biome ci --error-on-warnings
	node scripts/compat.mjs

bench: .venv/tools-installed
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/app-installed: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

.venv/tools-installed: requirements.txt requirements-dev.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
