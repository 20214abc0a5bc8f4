"""Run the README's fine-tuning example as it stands, all but its push, on a DimABSA corpus.

    python benchmarks/readme_example.py [--corpus eng_restaurant] [--runs runs/readme]

It prints the test cF1 that the trainer logs, and what `dimasqp score` gives the saved model's predictions.
"""

import argparse
import json
import re
import shutil
from contextlib import chdir
from pathlib import Path
from typing import Any

from common import dimasqp, official_file

README = Path(__file__).resolve().parents[1] / "README.md"
ENDINGS = {"train": "train_alltasks", "dev": "dev_task3", "test": "test_task3"}


def example() -> str:
    snippets = re.findall(r"```python\n(.*?)```", README.read_text(encoding="utf-8"), re.DOTALL)
    (code,) = [snippet for snippet in snippets if "DimASQPTrainer" in snippet]
    return code.replace("trainer.push_to_hub()", "trainer.save_model()")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--corpus", default="eng_restaurant")
    parser.add_argument("--runs", type=Path, default=Path("runs/readme"))
    args = parser.parse_args()
    args.runs.mkdir(parents=True)
    for split, ending in ENDINGS.items():
        shutil.copy(official_file(args.corpus).with_name(f"{args.corpus}_{ending}.jsonl"), args.runs / f"{split}.jsonl")
    names: dict[str, Any] = {}
    with chdir(args.runs):
        exec(example(), names)
        print(f"logged test cF1   {names['scores']['test_cf1']:.6f}", flush=True)
        dimasqp("predict", "runs/mine", "test.jsonl", "--precision", "fp32", "--submission", "-o", "predictions.jsonl")
        printed, _ = dimasqp("score", "test.jsonl", "predictions.jsonl", "--json")
    print(f"dimasqp score     {json.loads(printed)['cf1']:.6f}")


if __name__ == "__main__":
    main()
