# Each target sets up what it needs, inside this folder.
PYTHON ?= python3
BIN := .venv/bin
ENGINE_BIN := .venv/engine/bin
NODE_BIN := node_modules/.bin
# A worker for each core. Each takes a run of neighbouring tests, which share their fixtures.
PARALLEL := --numprocesses logical --maxprocesses 4 --dist worksteal
NODE_TEST := node --test --test-concurrency=4 --test-reporter=spec \
	$(sort $(shell find tests/page -name '*.test.js'))
# Runs a command while Node's tests fill the time that it leaves idle, and fails if either does.
# Node's report comes last: the totals, or all of it after a failure.
BESIDE_NODE = log=$$(mktemp); nice $(NODE_TEST) >"$$log" 2>&1 & node=$$!; \
	$(1); status=$$?; echo "Node's tests of the page:"; \
	if wait $$node; then tail -n 8 "$$log"; else status=1; cat "$$log"; fi; \
	rm "$$log"; exit $$status

.PHONY: play engine test test-long test-kernels test-engine test-firefox test-webkit test-install \
	test-lowest check bench

play: .venv/.game
	$(BIN)/golf $(ARGS)

# Builds the engine from the kernels. Commit the result. Without a fixed hash seed, Numba orders
# its code differently each time.
engine: .venv/.tools .venv/engine/.tools
	PYTHONHASHSEED=0 $(ENGINE_BIN)/python -m tools.engine.kernel_ir
	$(ENGINE_BIN)/python -m tools.engine.bitcode
	$(BIN)/python -m tools.engine.wasm
	$(BIN)/python -m tools.page_constants

# The tests start Python many times, and without bytecode each start compiles the package again.
test test-long: export PYTHONDONTWRITEBYTECODE =

test: .venv/.tools node_modules/.tools
	$(BIN)/python -m tests.browser.chromium
	@$(call BESIDE_NODE,$(BIN)/pytest $(PARALLEL) -m 'not long')

# Sweeps and endurance runs: fuzzers, random players, every screen at every size, odd settings,
# faults, killed browsers, earlier releases, offline installs, other systems and memory limits.
test-long: .venv/.tools node_modules/.tools
	GOLF_LONG=1 $(NODE_TEST)
	$(BIN)/python -m tests.browser.chromium
	GOLF_LONG=1 $(BIN)/pytest $(PARALLEL) -m 'long or sampled'

# The kernels' source, as Numba compiles it with bounds checks on, against their slow twins.
test-kernels: .venv/engine/.tools
	$(ENGINE_BIN)/python -m pytest -p tests.kernels.in_numba -m 'not long and not built' \
		tests/kernels tests/analysis

# The tests, quick and long, that check the built engine.
test-engine: .venv/.tools
	$(BIN)/pytest $(PARALLEL) tests/tools tests/engine tests/browser/test_engine_answers.py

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
# the working tree is compared with: HEAD, unless given. All run, even after one has failed.
bench: .venv/.tools
	@failed=; run() { echo "== $$1"; $(BIN)/python -m "benchmarks.$$@" || failed="$$failed $$1"; }; \
	run solver $(if $(PEER),--peer "$(PEER)"); \
	for name in caddie_speed caddie_accuracy exact perfect_play startup page_engine page_coach \
		page_rivals load page_record page; do run $$name; done; \
	run compare $(COMMIT); run page_work $(COMMIT); \
	[ -z "$$failed" ] || { echo "Failed:$$failed"; exit 1; }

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

.venv/engine/.tools: tools/engine/requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info >= (3, 14) and \
		"The Numba that builds the engine needs Python 3.11 to 3.13: make PYTHON=python3.13")'
	$(PYTHON) -m venv .venv/engine
	$(ENGINE_BIN)/pip install --quiet --disable-pip-version-check 'pip>=25.1'
	$(ENGINE_BIN)/pip install --quiet --disable-pip-version-check --requirement $< \
		--group tests --editable .
	@touch $@

node_modules/.tools: package-lock.json
	npm ci
	@touch $@
