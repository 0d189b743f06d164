PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)

BIN := .venv/bin
UV_INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python
UV_LOCK := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header
# Where Python may not cache bytecode as it imports, every start would compile anew.
COMPILE := $(if $(PYTHONDONTWRITEBYTECODE),--compile-bytecode)
WITH_TOOLS := $(BIN)/python -m infra.local.toolchain

.PHONY: dev demo test lint install lock

dev: install
	@exec $(BIN)/partyline dev $(ARGS)

demo: install
	@$(BIN)/partyline demo $(ARGS)

test: lint
	$(BIN)/pytest $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(WITH_TOOLS) oxlint --deny-warnings .

install: .venv/installed
	@$(WITH_TOOLS) true

# Rewrites the pinned versions from pyproject.toml. ARGS=--upgrade also moves them forward.
lock: $(BIN)/uv
	$(UV_LOCK) $(ARGS) --extra dev pyproject.toml -o requirements/dev.txt
	$(UV_LOCK) $(ARGS) requirements/installer.in -o requirements/installer.txt

.venv/installed: $(BIN)/uv requirements/dev.txt pyproject.toml
	@echo "Installing the Python packages"
	@$(UV_INSTALL) $(COMPILE) --require-hashes -r requirements/dev.txt
	@$(UV_INSTALL) --no-deps --no-build-isolation --editable .
	@touch $@

$(BIN)/uv: requirements/installer.txt
	@test -n "$(PYTHON)" || { echo "Partyline needs Python 3.11 or newer on PATH" >&2; exit 1; }
	@echo "Creating .venv"
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --disable-pip-version-check --require-hashes -r $<
	@touch $@
