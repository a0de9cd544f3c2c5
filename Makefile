PYTHON ?= python3
BIN := .venv/bin
NODE_MODULES := frontend/node_modules/.package-lock.json
NPM := npm --prefix frontend
TORCH := torch==2.13.0
PIP_INSTALL_DEV := $(BIN)/pip install --quiet --editable '.[dev]'
WIRE := frontend/src/generated/wire.ts
PYTEST := $(BIN)/pytest --quiet
# tests/conftest.py says which tests stay together, and in which order they begin.
PARALLEL_PYTEST := OMP_NUM_THREADS=1 $(PYTEST) --numprocesses=auto --maxprocesses=4 \
	--dist=loadfile --no-loadscope-reorder
# Collecting the other files would take ten seconds.
FILES_WITH_TIMED_TESTS = $(sort $(shell grep -rlF --include='test_*.py' mark.timed tests))

# Without cached bytecode, each of the tests' hundreds of processes would compile its modules anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo install test test-python test-frontend test-fast test-gpu bench
.PHONY: lint lint-python lint-frontend format bundle check-bundle

install: .venv/installed-dev $(NODE_MODULES)

demo: .venv/installed
	$(BIN)/modtime demo

test: test-frontend test-python

test-frontend: $(NODE_MODULES)
	$(NPM) test

test-python: .venv/installed-dev $(NODE_MODULES)
	$(PARALLEL_PYTEST) -m "not timed"
	$(PYTEST) -m timed $(FILES_WITH_TIMED_TESTS)

test-fast: .venv/installed-dev
	$(PARALLEL_PYTEST) -m "not slow and not browser"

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

lint: lint-python lint-frontend

lint-python: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-frontend: $(NODE_MODULES)
	$(NPM) run check

format: .venv/installed-dev $(NODE_MODULES)
	$(BIN)/ruff format .
	$(NPM) run format

bundle: .venv/installed $(NODE_MODULES)
	$(BIN)/python frontend/generate_wire.py > $(WIRE)
	$(BIN)/python -m docs.generator
	$(NPM) run format
	$(NPM) run build

check-bundle: bundle
	git diff --exit-code --stat -- $(WIRE) tb_modtime/static || (echo "The generated types or the bundle are stale: run make bundle and commit them" && false)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml setup.py | $(BIN)/pip
	$(BIN)/pip install --quiet $(TORCH) --editable .
	touch $@

# pip takes over a minute to choose the versions, and uv seconds. uv does not read pip's settings,
# so pip still fetches torch, whose CPU build they may offer, and takes over if uv fails.
.venv/installed-dev: pyproject.toml setup.py | $(BIN)/pip
ifdef WITH_UV
	$(BIN)/pip install --quiet --no-compile --no-deps uv==0.14.0 $(TORCH)
	$(BIN)/uv pip install --quiet --python $(BIN)/python --editable '.[dev]' || $(PIP_INSTALL_DEV)
else
	$(PIP_INSTALL_DEV)
endif
	touch $@ .venv/installed

$(NODE_MODULES): frontend/package-lock.json
	$(NPM) ci --no-audit --no-fund
