PYTHON ?= python3
VENV := .venv/bin

.PHONY: run site test test-quick test-engines test-wikis lint bench docs screenshots wheel

# These describe the project as it is shipped, whatever a fork's site.toml says.
test test-engines bench screenshots: export SITE_FILE = /dev/null

run: site
	@$(VENV)/python -m hard_landing --site dist $(if $(PORT),--port $(PORT))

site: .venv/site.installed
	@$(VENV)/python -m hard_landing.build

test: site .venv/dev.installed
	$(VENV)/python -m e2e.chromium
	$(VENV)/pytest -n 2 --dist loadfile --ignore e2e/engines --ignore e2e/wikis

test-quick: .venv/dev.installed
	$(VENV)/pytest -n 2 --quiet -m "not slow" tests rules docs --ignore tests/hard_landing/test_shipped_python.py

test-engines: site .venv/dev.installed
	sh e2e/engines/install.sh
	$(VENV)/pytest e2e/engines

test-wikis: .venv/dev.installed
	sh e2e/wikis/install.sh
	$(VENV)/pytest e2e/wikis

lint: .venv/dev.installed
	$(VENV)/ruff check
	$(VENV)/ruff format --check
	$(VENV)/mypy

bench: site .venv/dev.installed
	$(VENV)/python -m e2e.chromium
	$(VENV)/python -m bench $(ONLY)

docs: .venv/site.installed
	$(VENV)/python -m hard_landing.build.docs

screenshots: site .venv/dev.installed
	$(VENV)/python -m e2e.screenshots

wheel: .venv/site.installed
	$(VENV)/pip wheel --quiet --no-deps --wheel-dir wheels .

$(VENV)/python:
	$(PYTHON) -m venv .venv

.venv/dev.installed: .venv/site.installed

.venv/%.installed: requirements/%.txt | $(VENV)/python
	$(VENV)/pip install --quiet --disable-pip-version-check -r $<
	@touch $@
