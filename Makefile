PYTHON ?= python3
BIN := .venv/bin
NODE_MODULES := frontend/node_modules/.package-lock.json
NPM := npm --prefix frontend
WIRE := frontend/src/generated/wire.ts

# These measure planted times, and so run alone.
TIMING_TESTS := tests/gpu tests/attribute/critical/test_planted_costs.py \
	$(patsubst %,tests/attribute/test_%.py,attribution_real functions places ranges recompute) \
	$(patsubst %,tests/views/test_%.py,diff findings ranks tree_selection)
# These groups run two at a time, the longest first. The short ones even out the end.
BROWSER_TESTS := tests/frontend
RECORDING_TESTS := tests/record
COMMAND_TESTS := tests/cli tests/samples
SERVER_TESTS := tests/server
STORE_TESTS := tests/store
TRACE_TESTS := tests/trace
OTHER_TESTS := $(addprefix --ignore=,\
	$(TIMING_TESTS) $(BROWSER_TESTS) $(RECORDING_TESTS) $(COMMAND_TESTS) \
	$(SERVER_TESTS) $(STORE_TESTS) $(TRACE_TESTS))
GROUPS := BROWSER RECORDING COMMAND OTHER STORE TRACE SERVER

# The quick tests run in two halves, side by side.
CORE_TESTS := tests/attribute tests/model tests/trace tests/views
FAST_PYTEST := OMP_NUM_THREADS=1 $(BIN)/pytest --quiet -m "not slow and not browser"

.PHONY: demo install test test-fast test-fast-core test-fast-rest
.PHONY: test-gpu bench lint format bundle check-bundle

install: .venv/installed-dev $(NODE_MODULES)

demo: .venv/installed
	$(BIN)/modtime demo

test: .venv/installed-dev $(NODE_MODULES)
	$(NPM) test
	$(BIN)/pytest --quiet $(TIMING_TESTS)
	$(MAKE) --jobs=2 --keep-going $(GROUPS:%=test-group-%)

test-group-%:
	OMP_NUM_THREADS=1 $(BIN)/pytest --quiet $($*_TESTS)

test-fast: .venv/installed-dev
	$(MAKE) --jobs=2 test-fast-core test-fast-rest

test-fast-core:
	$(FAST_PYTEST) $(CORE_TESTS)

test-fast-rest:
	$(FAST_PYTEST) $(addprefix --ignore=,$(CORE_TESTS))

# Installs nothing, and loads neither tests/conftest.py nor any plugin that $(PYTHON) happens to have.
test-gpu:
	MODTIME_TEST_DEVICE=cuda PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 \
	PYTHONPATH="$(CURDIR)$${PYTHONPATH:+:$$PYTHONPATH}" \
	$(PYTHON) -m pytest tests/gpu --confcutdir=tests/gpu --basetemp=gpu-recordings --tb=short; \
	status=$$?; \
	if [ -n "$$OUT" ] && [ -d gpu-recordings ]; then \
		mkdir -p "$$OUT" && tar -czf "$$OUT/gpu-recordings.tar.gz" gpu-recordings || exit; \
	fi; \
	exit $$status

bench: .venv/installed-dev
	$(BIN)/python benchmarks/run.py

lint: .venv/installed-dev $(NODE_MODULES)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NPM) run check

format: .venv/installed-dev $(NODE_MODULES)
	$(BIN)/ruff format .
	$(NPM) run format

bundle: .venv/installed $(NODE_MODULES)
	$(BIN)/python frontend/generate_wire.py > $(WIRE)
	$(NPM) run format
	$(NPM) run build

check-bundle: bundle
	git diff --exit-code --stat -- $(WIRE) tb_modtime/static || (echo "The generated types or the bundle are stale: run make bundle and commit them" && false)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml setup.py | $(BIN)/pip
	$(BIN)/pip install --quiet torch==2.13.0 --editable .
	touch $@

.venv/installed-dev: pyproject.toml setup.py | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed

$(NODE_MODULES): frontend/package-lock.json
	$(NPM) ci --no-audit --no-fund
