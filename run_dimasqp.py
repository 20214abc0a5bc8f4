#!/usr/bin/env python
"""Fine-tune an encoder for DimASQP with `dimasqp.DimASQPTrainer`. The same as `dimasqp train`.

    python run_dimasqp.py --dataset_name starter --output_dir runs/starter
    python run_dimasqp.py --preset accurate --train_file reviews.jsonl --output_dir runs/mine
    python run_dimasqp.py settings.yaml --seed 7

The steps are in `train` of dimasqp/training/run.py, top to bottom. They are in the package so that a wheel has them.
"""

import sys

from dimasqp.cli import main

if __name__ == "__main__":
    sys.exit(main(["train", *sys.argv[1:]]))
