import json
from pathlib import Path

import pytest


def as_quads(row):
    (items,) = (value for value in row.values() if isinstance(value, list))
    return [
        {key.lower(): value for key, value in item.items() if key != "VA"}
        | dict(zip(("valence", "arousal"), map(float, item["VA"].split("#")), strict=True))
        for item in items
    ]


@pytest.fixture(scope="session")
def official_cases():
    """Invented inputs with the official script's results: (predictions, references, subtask, expected)."""
    cases = []
    for line in Path(__file__).with_name("official_scores.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        sides = [{row["ID"]: as_quads(row) for row in case[side]} for side in ("predictions", "gold")]
        rows = [[side.get(key, []) for key in sides[0] | sides[1]] for side in sides]
        cases.append((*rows, case["subtask"], case["expected"]))
    assert len(cases) == 50
    return cases
