"""Time one epoch on the tuned path and one in fp32 with random batches. Run it on an idle machine.

python benchmarks/training_speed.py [--encoder FacebookAI/roberta-base] [--dataset_name eng_restaurant]
"""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from common import dimasqp

# Nothing else differs: both have dynamic padding, the fused optimiser and frozen word embeddings.
PATHS = {"tuned": [], "fp32, random batches": ["--bf16", "false", "--train_sampling_strategy", "random"]}
ONE_BARE_EPOCH = ["--num_train_epochs", "1", "--eval_strategy", "no", "--save_strategy", "no", "--do_predict", "false"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encoder", default="FacebookAI/roberta-base")
    parser.add_argument("--dataset_name", default="eng_restaurant")
    args = parser.parse_args()
    shared = ["--preset", "accurate", "--model_name_or_path", args.encoder, "--dataset_name", args.dataset_name]
    seconds = []
    for name, flags in PATHS.items():
        with TemporaryDirectory() as folder:
            _, memory = dimasqp("train", *shared, *ONE_BARE_EPOCH, *flags, "--output_dir", folder)
            seconds.append(json.loads(Path(folder, "eval_results.json").read_text())["train_runtime"])
        print(f"{name}: {seconds[-1]:.0f} s, peak memory {memory:.1f} GB", flush=True)
    print(f"ratio: {seconds[1] / seconds[0]:.1f}")


if __name__ == "__main__":
    main()
