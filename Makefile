# Every target sets up what it needs in .venv. docs/deployment.md has the same commands for Windows.
# ARGS goes to the target's command, as in: make run ARGS="--port 8000"

PYTHON ?= python3
BIN := .venv/bin
APP := .venv/app.installed
NOTEBOOKS := .venv/notebooks.installed
DEV := .venv/dev.installed
TRAIN := .venv/train.installed

.PHONY: run install index lint test test-llm eval bench train space deploy clean

run: $(APP)
	$(BIN)/cookgraph serve $(ARGS)

install:
	$(PYTHON) scripts/install.py
	@touch $(APP)

index: $(NOTEBOOKS)
	$(BIN)/python scripts/run_notebook.py notebooks/01_build_indexes.ipynb

lint: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The workers fill the cores already, and numpy's threads would spin while they wait for one.
test: $(DEV)
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses auto --dist loadfile $(ARGS)

test-llm: $(DEV)
	$(BIN)/python scripts/llama_server.py $(BIN)/python -m pytest tests_llm $(ARGS)

eval: $(DEV)
	$(BIN)/python eval/run.py $(ARGS)

bench: $(DEV)
	$(BIN)/python bench/run.py $(ARGS)

train: $(TRAIN)
	$(BIN)/python -m training.train $(ARGS)
	$(BIN)/python -m training.cards
	$(BIN)/python -m training.orders.train
	$(BIN)/python -m training.strays.train

space: $(APP)
	$(BIN)/python scripts/space.py $(ARGS)

deploy: $(if $(SPACE),$(APP))
	$(if $(SPACE),,$(error Name the Space: make deploy SPACE=owner/name))
	$(BIN)/python scripts/space.py --upload "$(SPACE)" $(ARGS)

# Only what can be made again. artifacts/user, the downloads and .venv stay.
clean:
	rm -rf artifacts/build artifacts/vectors artifacts/notebook dist/space
	rm -rf .hypothesis .import_linter_cache .mypy_cache .pytest_cache .ruff_cache
	find . \( -path ./.git -o -path ./.venv -o -path ./artifacts \) -prune \
		-o -name __pycache__ -prune -exec rm -rf {} +

$(APP): pyproject.toml
	$(PYTHON) scripts/install.py
	@touch $@

$(NOTEBOOKS): pyproject.toml
	$(PYTHON) scripts/install.py notebooks
	@touch $@ $(APP)

$(DEV): pyproject.toml
	$(PYTHON) scripts/install.py dev notebooks ocr postgres
	@touch $@ $(NOTEBOOKS) $(APP)

$(TRAIN): pyproject.toml
	$(PYTHON) scripts/install.py train
	@touch $@ $(APP)
