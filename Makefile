# Each target sets up what it needs, inside this folder.
PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := node_modules/.bin
# A worker for each core. Each takes a run of neighbouring tests, which share their fixtures.
PARALLEL := --numprocesses logical --maxprocesses 4 --dist worksteal
NODE_TEST := node --test --test-concurrency=4 --test-reporter=spec \
	$(sort $(shell find tests/page -name '*.test.js'))

.PHONY: play engine test test-long test-engine test-firefox test-webkit test-install test-lowest \
	check bench

play: .venv/.game
	$(BIN)/golf $(ARGS)

# Builds the page's engine from the kernels. Commit the result. Without a fixed hash seed, Numba
# orders its code differently each time.
engine: .venv/engine/.tools
	PYTHONHASHSEED=0 PYTHONPATH=src .venv/engine/bin/python -m tools.build_engine

test: .venv/.tools node_modules/.tools
	$(NODE_TEST)
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/pytest $(PARALLEL) -m 'not long'

# Fuzzers, random players, a full browser's export, offline installs, and first compilations.
test-long: .venv/.tools node_modules/.tools
	GOLF_LONG=1 $(NODE_TEST)
	$(BIN)/python -m tests.browser.chromium
	GOLF_LONG=1 $(BIN)/pytest $(PARALLEL) -m 'long or sampled'

# The tests, quick and long, that check the built engine.
test-engine: .venv/.tools
	$(BIN)/pytest tests/tools tests/browser/test_engine_answers.py

# Needs Firefox on PATH, or its path in GOLF_FIREFOX.
test-firefox: .venv/.tools
	$(BIN)/pytest tests/firefox

# Needs Debian's webkit2gtk-driver, xvfb and xauth.
test-webkit: .venv/.tools
	xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24' $(BIN)/pytest tests/webkit

# Installs a wheel and the last commit outside the checkout, so it downloads the dependencies.
test-install: .venv/.tools
	$(BIN)/pytest tests/install/test_install.py

# Runs each command on the lowest versions that pyproject.toml allows, which it downloads.
test-lowest: .venv/.tools
	$(BIN)/pytest tests/install/test_lowest_versions.py

check: .venv/.tools node_modules/.tools
	$(BIN)/ruff format --check
	$(BIN)/ruff check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/biome ci --error-on-warnings
	$(NODE_BIN)/tsc
	$(NODE_BIN)/tsc -p tsconfig.worker.json

# PEER is the path of black-hole-solver's multi-board binary, to measure beside. COMMIT is what
# the working tree is compared with: HEAD, unless given.
bench: .venv/.tools
	$(BIN)/python -m benchmarks.solver $(if $(PEER),--peer "$(PEER)")
	$(BIN)/python -m benchmarks.caddie_speed
	$(BIN)/python -m benchmarks.caddie_accuracy
	$(BIN)/python -m benchmarks.exact
	$(BIN)/python -m benchmarks.perfect_play
	$(BIN)/python -m benchmarks.startup
	$(BIN)/python -m benchmarks.page_engine
	$(BIN)/python -m benchmarks.page_coach
	$(BIN)/python -m benchmarks.load
	$(BIN)/python -m benchmarks.page_record
	$(BIN)/python -m benchmarks.page
	$(BIN)/python -m benchmarks.compare $(COMMIT)

.venv/.game: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Golf needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.tools: .venv/.game
	$(BIN)/pip install --quiet --disable-pip-version-check 'pip>=25.1'
	$(BIN)/pip install --quiet --disable-pip-version-check --group dev
	@touch $@

.venv/engine/.tools: tools/requirements.txt
	$(PYTHON) -m venv .venv/engine
	.venv/engine/bin/pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@

node_modules/.tools: package-lock.json
	npm ci
	@touch $@
