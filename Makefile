PYTHON ?= python3
BIN := .venv/bin
PYTEST := OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

.PHONY: run demo starter test test-slow floors lint

run: demo
	@$(MAKE) --no-print-directory starter

demo: .venv/base
	@$(BIN)/dimasqp analyse dimasqp/report/sample/cafes.csv dimasqp/report/sample/cafes-january.csv \
		--date Date --rating Stars --by Shop --title "Four cafés" -o runs/report.html
	@$(BIN)/dimasqp predict general --table --categories "amenities,staff,noise,breakfast" \
		--text "No towels in the room, and we could hear the lift all night." \
		--text "I tried the pancakes. They were burnt, but the waitress was a gem."

starter: runs/starter/config.json
	@$(BIN)/python -c "import json; print('Starter corpus, test cF1: %.3f' % json.load(open('runs/starter/test_results.json'))['test_cf1'])"
	@$(BIN)/dimasqp predict runs/starter --table \
		--text "The soup was cold, but our waiter was really kind." \
		--text "Lovely terrace and the cocktails are not too expensive." \
		--text "Absolutely amazing pasta! Sadly the music was way too loud."

test: .venv/dev
	$(PYTEST) -m "not slow"

test-slow: .venv/dev
	$(PYTEST) -m slow

floors:
	PYTHON=$(PYTHON) .ci/check-floors .venv/floors -m "not slow" tests/data tests/evaluation tests/model tests/cli \
		tests/serving tests/report tests/inference/test_onnx.py tests/test_released_interface.py

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

runs/starter/config.json: | .venv/base
	$(BIN)/python run_dimasqp.py --dataset_name starter --output_dir runs/starter

.venv/base: setup.py
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/dev: .venv/base
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
