"""Whether BiDTree's tree layers help the quad model, on validation data. It keeps no model, and skips finished runs.

python benchmarks/quad_trees.py [--runs runs/quad_trees]
"""

import argparse
import statistics
from bisect import bisect_right
from pathlib import Path
from typing import Any

import torch
from torch import nn
from transformers import set_seed

from dimasqp.data import Record
from dimasqp.loading.opening import quieten_transformers
from dimasqp.model.batching import pad
from dimasqp.model.layers_tree_lstm import ROOT, Forest, TreeLSTM
from dimasqp.model.text_trees import find_sentences
from dimasqp.model.text_windows import encode
from dimasqp.system.hardware import reuse_freed_memory
from dimasqp.training.calibration import Calibration
from dimasqp.training.parsing import parse_arguments
from dimasqp.training.run import read_splits
from dimasqp.training.scores import score_split
from dimasqp.training.tasks.quads import QuadTask
from dimasqp.training.trainer import build_trainer

FLAGS = "--dataset_name eng_restaurant --num_train_epochs 3 --eval_strategy no --save_strategy no --disable_tqdm"
SEEDS, TREE_SIZE = [7, 42, 66], 100


class TreeLayers(nn.Module):
    """Adds both directions' states to the encoder's. A word is its first token, and its others hang from that one."""

    def __init__(self, task: QuadTask, records: list[Record]) -> None:
        super().__init__()
        config, texts = task.model.config, [record.text for record in records]
        arcs: list[dict[int, tuple[int | None, str]]] = [{} for _ in texts]  # from a word's first character
        for sentence in find_sentences(texts, [None] * len(texts), "en_core_web_sm", needs_trees=True):
            for (start, _), head, relation in zip(sentence.spans, sentence.heads, sentence.relations, strict=True):
                arcs[sentence.text_index][start] = None if head == ROOT else sentence.spans[head][0], relation
        numbers = {"piece": 0}
        self.parses: dict[tuple[int, ...], tuple[list[int], list[int]]] = {}
        for window in encode(texts, task.tokenizer, config):
            assert len(window.input_ids) == len(window.starts), "the trees need a piece for each position"
            own, heads, relations = arcs[window.text_index], [ROOT, ROOT], [0, 0]
            words = sorted(own)
            first_tokens = {start: index for index, start in enumerate(window.starts) if start in own}
            for index, start in enumerate(window.starts[2:-1], 2):
                word = words[bisect_right(words, max(window.starts[: index + 1])) - 1]
                parent, relation = own.get(start, (word, "piece"))
                heads.append(ROOT if parent is None else first_tokens.get(parent, ROOT))
                relations.append(numbers.setdefault(relation, len(numbers)))
            self.parses[tuple(window.input_ids)] = [*heads, ROOT], [*relations, 0]
        width = config.encoder_config.hidden_size
        self.trees = nn.ModuleList(TreeLSTM(width, TREE_SIZE, len(numbers), False, up) for up in (True, False))
        self.output = nn.Sequential(nn.Dropout(0.1), nn.Linear(2 * TREE_SIZE, width))

    def forward(self, encoder: nn.Module, args: Any, inputs: dict[str, torch.Tensor], output: Any) -> None:
        mask, states = inputs["attention_mask"].bool(), output.last_hidden_state
        parses = [self.parses[tuple(ids[real].tolist())] for ids, real in zip(inputs["input_ids"], mask, strict=True)]
        heads, relations = (pad(column, 0, torch.long).to(mask.device) for column in zip(*parses, strict=True))
        forest = Forest(heads, relations, mask)
        with torch.autocast(mask.device.type, enabled=False):
            found = torch.cat([tree(states.float(), forest) for tree in self.trees], dim=-1)
            output.last_hidden_state = states + self.output(found)


def validation_cf1(folder: Path, seed: int, with_trees: bool) -> float:
    model_args, data_args, args = parse_arguments([*FLAGS.split(), f"--output_dir={folder}", f"--seed={seed}"])
    splits = read_splits(data_args, with_test=False)
    set_seed(seed)
    task = QuadTask(model_args, splits["train"])
    task.learn_labels(splits["train"])
    if with_trees:
        task.model.trees = TreeLayers(task, splits["train"] + splits["validation"])
        task.model.encoder.register_forward_hook(task.model.trees, with_kwargs=True)
    build_trainer(task, args, splits["train"], splits["validation"]).train()
    validation = splits["validation"]
    return score_split(task.calibrate(validation, Calibration()), validation, task.subtask)["cf1"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=Path, default=Path("runs/quad_trees"))
    folder = parser.parse_args().runs
    quieten_transformers()
    reuse_freed_memory()
    for name in ("trees", "plain"):
        files = {seed: folder / f"{name}-seed{seed}.txt" for seed in SEEDS}
        for seed, file in files.items():
            if not file.exists():
                file.write_text(str(validation_cf1(folder, seed, name == "trees")))
        scores = [float(file.read_text()) for file in files.values()]
        print(f"{name}: validation cF1 {statistics.fmean(scores):.4f} ± {statistics.stdev(scores):.4f}", flush=True)


if __name__ == "__main__":
    main()
