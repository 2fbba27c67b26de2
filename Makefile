# `make run` and `make test` set up .venv by themselves. To choose its Python: make run PYTHON=python3.12

BIN := .venv/bin
PYTHON ?= python3 python3.13 python3.12 python3.11 python3.14
TESTS ?= -n auto --dist worksteal

# Modules are compiled when they are first used, which saves most of the install's time. Let Python keep them.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run install test lint pins

run: .venv/has-run
	@exec $(BIN)/vocab-owl

# For a service, which may not be allowed to write here.
install: .venv/has-run
	-@$(BIN)/python -m compileall -qq -j0 .venv vocab_owl

test: .venv/has-test
	$(BIN)/python -m pytest $(TESTS)

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

# Needs uv. It keeps the versions that still fit; delete constraints.txt first to take the newest.
pins:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --no-annotate --quiet \
		--custom-compile-command "make pins" --output-file constraints.txt

# ONNX Runtime has no wheel for Python 3.15, nor for 3.14 on an Intel Mac or macOS 13.
HAS_WHEELS := import platform, sys; mac, _, chip = platform.mac_ver(); \
	old_mac = mac and (chip != "arm64" or int(mac.split(".")[0]) < 14); \
	sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13 if old_mac else 14))

# Each step leaves its mark last, so an interrupted one is done again.
.venv/created:
	@for python in $(PYTHON); do \
		if $$python -c '$(HAS_WHEELS)' 2>/dev/null; then \
			exec $$python -m venv .venv; \
		fi; \
	done; \
	echo "Vocab Owl needs Python 3.11 to 3.14, and at most 3.13 on an Intel Mac or macOS 13;" \
		"found $$($(firstword $(PYTHON)) -V 2>&1)." \
		"Install one, or name it: make run PYTHON=/path/to/python3.13" >&2; \
	exit 1
	@touch $@

EXTRAS_run := voice,postgres
EXTRAS_test := voice,postgres,test
EXTRAS_lint := voice,postgres,lint

.venv/has-run .venv/has-test .venv/has-lint: .venv/has-%: .venv/created constraints.txt pyproject.toml
	@echo "Installing into .venv. The first time takes a minute or so." >&2
	@# pip would take a package that it was stopped in the middle of for a whole one.
	@for package in .venv/lib/*/site-packages/*.dist-info; do \
		[ -s "$$package/INSTALLER" ] && [ -s "$$package/RECORD" ] || rm -rf "$$package"; \
	done
	@if command -v uv >/dev/null; then install="uv pip install --python $(BIN)/python"; \
	else install="$(BIN)/python -m pip install --disable-pip-version-check --no-compile"; fi; \
	$$install --quiet --constraint constraints.txt --editable '.[$(EXTRAS_$*)]' </dev/null >&2
	@touch $@
