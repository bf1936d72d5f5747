PYTHON ?= python3
BIN := .venv/bin
BIOME := npx --yes @biomejs/biome@2.6.9
TSC := npx --yes --package typescript@7.1.2 tsc
API_TYPES := npx --yes openapi-typescript@7.13.0
# Three, since many tests wait for a server or a browser.
PYTEST := $(BIN)/python -m pytest --numprocesses 3 --dist worksteal
# The tests start hundreds of processes, which should not each compile the package again.
unexport PYTHONDONTWRITEBYTECODE
KERNELS := $(shell find src -name '*.pxd')

.PHONY: play setup serve site test quick lint wheel bench oldest lock clean

ifeq ($(wildcard .venv/.installed),)
# The first game does not wait for the compiler.
play: .venv/.playable
	@$(BIN)/python scripts/set_up.py play
else
play: .venv/.installed
	@$(BIN)/letterduel play
endif

setup: .venv/.installed

serve: .venv/.installed
	@$(BIN)/letterduel serve

# Needs npm and micromamba, with which it fetches its pinned tools.
site: .venv/.installed
	@$(BIN)/python scripts/build_site.py

test: .venv/.dev
	node --test tests/pages/*.test.js
	$(PYTEST)

quick: .venv/.dev
	$(PYTEST) -m "not slow"

# Needs Node.js, for the JavaScript.
lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	$(BIOME) check --error-on-warnings
	$(BIN)/python scripts/describe_api.py build/openapi.json
	$(API_TYPES) build/openapi.json --output build/generated-api.d.ts \
		--root-types --root-types-no-schema-prefix --default-non-nullable=false
	$(TSC) --project tsconfig.json
	$(TSC) --project tsconfig.workers.json

# Built, installed with nothing but its own dependencies, and tried outside the checkout.
wheel: .venv/.dev
	rm -rf dist build/wheel-venv build/lib.*/letterduel/web/static
	find build -path 'build/lib.*' -name '*.py' -delete
	$(BIN)/python -m pip wheel --quiet --no-deps --no-build-isolation --wheel-dir dist .
	$(BIN)/python -m venv --without-pip build/wheel-venv
	$(BIN)/python -m pip --python build/wheel-venv install --quiet --no-compile \
		--constraint requirements.lock dist/*.whl
	build/wheel-venv/bin/python scripts/try_installed.py

bench: .venv/.dev
	$(BIN)/python -m benchmarks

# These two need uv.
oldest: .venv/.dev
	uv venv --quiet --clear --python $(BIN)/python build/oldest
	$(BIN)/python scripts/oldest_versions.py > build/oldest.txt
	uv pip install --quiet --python build/oldest --constraint build/oldest.txt \
		--requirement pyproject.toml --all-extras pip
	uv pip install --quiet --python build/oldest --no-deps --no-build-isolation .
	build/oldest/bin/python -m pytest --installed --numprocesses 3 --dist worksteal -k "not site and not schemathesis"

lock:
	uv pip compile --quiet --universal --all-extras --python-version 3.11 --no-annotate \
		--custom-compile-command 'make lock' pyproject.toml --output-file requirements.lock

clean:
	rm -rf .venv build dist src/*.egg-info
	find src -name '*.so' -delete

.venv/.playable: pyproject.toml requirements.lock
	@$(PYTHON) scripts/set_up.py playable

.venv/.installed: pyproject.toml setup.py requirements.lock $(KERNELS) $(KERNELS:.pxd=.py)
	@$(PYTHON) scripts/set_up.py installed

# The tests recompile edited kernels themselves.
.venv/.dev: pyproject.toml requirements.lock | .venv/.installed
	@$(PYTHON) scripts/set_up.py dev
