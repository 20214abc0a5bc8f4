"""Time both tree layers, batched and recursive, on real parses in batches of 20. Run it on an idle machine.

python benchmarks/tree_speed.py $LAPTOP14_DIR/laptops_2014_test.conllu
"""

import argparse
import time
from collections.abc import Callable, Sequence
from itertools import product

import torch
from recursive_tree import recursive_states
from torch import Tensor

from dimasqp.data import read_records
from dimasqp.model.batching import pad
from dimasqp.model.layers_tree_lstm import ROOT, Forest, TreeLSTM

BATCH, BATCHES, SIZE = 20, 5, 300
Trees = Sequence[tuple[list[int], list[int]]]  # heads and relations


def batched(layers: Sequence[TreeLSTM], words: Tensor, trees: Trees) -> Tensor:
    heads, relations = (
        pad([tree[0] for tree in trees], ROOT, torch.long),
        pad([tree[1] for tree in trees], 0, torch.long),
    )
    forest = Forest(heads, relations, pad([[True] * len(tree[0]) for tree in trees], False, torch.bool))
    return torch.stack([layer(words, forest).sum() for layer in layers]).sum()


def recursive(layers: Sequence[TreeLSTM], words: Tensor, trees: Trees) -> Tensor:
    pairs = product(layers, zip(words, trees, strict=True))
    return torch.stack([recursive_states(layer, row, *tree).sum() for layer, (row, tree) in pairs]).sum()


def seconds(way: Callable[..., Tensor], layers: Sequence[TreeLSTM], batches: Sequence[Trees], backward: bool) -> float:
    """For one batch, after one to warm up."""
    times = []
    for trees in [batches[0], *batches]:
        words = torch.randn(len(trees), max(len(heads) for heads, _ in trees), SIZE)
        start = time.perf_counter()
        with torch.set_grad_enabled(backward):
            total = way(layers, words, trees)
        if backward:
            total.backward()
        times.append(time.perf_counter() - start)
    return sum(times[1:]) / len(batches)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("conllu")
    records = list(read_records(parser.parse_args().conllu))
    labels = sorted({label for record in records for label in record.relations or []})
    trees = [(record.heads or [], list(map(labels.index, record.relations or []))) for record in records]
    batches = [trees[first : first + BATCH] for first in range(0, BATCH * BATCHES, BATCH)]
    print("| Matrices | Pass | Recursive, ms | Batched, ms | Ratio |\n|---|---|---|---|---|")
    for shared, backward in product([False, True], repeat=2):
        layers = [TreeLSTM(SIZE, SIZE, len(labels), shared, bottom_up) for bottom_up in (True, False)]
        slow, fast = (1000 * seconds(way, layers, batches, backward) for way in (recursive, batched))
        names = "shared" if shared else "one for each relation", "forward and backward" if backward else "forward"
        print(f"| {' | '.join(names)} | {slow:.0f} | {fast:.0f} | {slow / fast:.1f} |", flush=True)


if __name__ == "__main__":
    main()
