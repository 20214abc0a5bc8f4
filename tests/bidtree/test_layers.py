"""The tree layers against a recursive version, and the CRF against enumeration."""

from itertools import pairwise, product

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.nn.utils.rnn import pad_sequence

from dimasqp.data import read_records
from dimasqp.model.layers_crf import CRF
from dimasqp.model.layers_tree_lstm import Forest, TreeLSTM
from tests.bidtree.recursive_tree import recursive_states

# The paper's "Speaking of the browser , it too has problems ."
EXAMPLE = [7, 3, 3, 0, 7, 7, 7, -1, 7, 7], [0, 1, 2, 3, 4, 5, 6, 7, 8, 4]
KINDS = list(product([False, True], repeat=2))


def pad(rows, value, dtype):
    return pad_sequence([torch.tensor(row, dtype=dtype) for row in rows], batch_first=True, padding_value=value)


def make_layer(shared, bottom_up):
    torch.manual_seed(0)
    layer = TreeLSTM(5, 4, 40, shared, bottom_up).double()
    for parameter in layer.parameters():
        torch.nn.init.normal_(parameter, std=0.5)
    return layer


def make_forest(trees):
    heads, relations = zip(*trees, strict=True)
    mask = pad([[True] * len(row) for row in heads], False, torch.bool)
    return Forest(pad(heads, 99, torch.long), pad(relations, 0, torch.long), mask), mask


def assert_equals_recursion(layer, trees):
    forest, mask = make_forest(trees)
    words = torch.randn(*mask.shape, 5, dtype=torch.double, requires_grad=True)
    states = layer(words, forest)
    expected = torch.cat([recursive_states(layer, row, *tree) for row, tree in zip(words, trees, strict=True)])
    torch.testing.assert_close(states[mask], expected)
    assert not states[~mask].any()
    inputs, weights = [words, *layer.parameters()], torch.randn_like(expected)
    gradients = (
        torch.autograd.grad(side, inputs, weights, materialize_grads=True) for side in (states[mask], expected)
    )
    torch.testing.assert_close(*gradients)


@st.composite
def forests(draw):
    order = draw(st.permutations(range(draw(st.integers(1, 12)))))
    heads = {word: draw(st.sampled_from([-1, *order[:place]])) for place, word in enumerate(order)}
    return [heads[word] for word in sorted(heads)], [draw(st.integers(0, 4)) for _ in order]


@given(st.lists(forests(), min_size=1, max_size=4), st.sampled_from(KINDS))
def test_any_forest_equals_the_recursion(trees, kind):
    assert_equals_recursion(make_layer(*kind), trees)


@pytest.mark.parametrize("kind", KINDS)
def test_the_papers_example_and_a_long_chain_equal_the_recursion(kind):
    assert_equals_recursion(make_layer(*kind), [EXAMPLE, (list(range(-1, 63)), [1] * 64)])


@pytest.mark.parametrize("kind", KINDS)
def test_real_parses_equal_the_recursion(kind, laptop14_dir):
    records = list(read_records(laptop14_dir / "laptops_2014_test.conllu"))
    labels = sorted({label for record in records for label in record.relations})
    several_roots = [record for record in records if record.heads.count(-1) > 1]
    assert len(several_roots) == 10
    trees = [(record.heads, list(map(labels.index, record.relations))) for record in several_roots + records[::20]]
    assert_equals_recursion(make_layer(*kind), trees)


@pytest.mark.parametrize(
    ("bottom_up", "word", "read"), [(True, 0, {0, 1, 2, 3}), (True, 5, {5}), (False, 2, {2, 3, 0, 7})]
)
def test_a_word_reads_its_subtree_or_its_ancestors(bottom_up, word, read):
    words = torch.randn(1, 10, 5, dtype=torch.double, requires_grad=True)
    make_layer(False, bottom_up)(words, make_forest([EXAMPLE])[0])[0, word].sum().backward()
    assert set(words.grad[0].any(-1).nonzero().flatten().tolist()) == read


@pytest.mark.parametrize(
    ("heads", "cause"), [([1, 2, 0], "cycle"), ([-1, 1], "cycle"), ([-1, 2], "out of range"), ([-2], "out of range")]
)
def test_what_is_no_forest_is_refused(heads, cause):
    with pytest.raises(ValueError, match=f"row 1 .*{cause}"):
        make_forest([EXAMPLE, (heads, [0] * len(heads))])


@given(st.lists(st.integers(1, 5), min_size=1, max_size=3), st.integers(0, 1000))
@torch.no_grad()
def test_the_crf_equals_enumeration(lengths, seed):
    torch.manual_seed(seed)
    crf = CRF(3).double()
    crf.transitions.normal_()
    mask = pad([[True] * length for length in lengths], False, torch.bool)
    emissions, tags = torch.randn(*mask.shape, 3, dtype=torch.double), torch.randint(3, mask.shape)
    losses, best, marginals = (
        crf.loss(emissions, tags, mask),
        crf.decode(emissions, mask),
        crf.marginals(emissions, mask),
    )
    for row, length in enumerate(lengths):
        paths, emitted, moved = (
            list(product(range(3), repeat=length)),
            emissions[row].tolist(),
            crf.transitions.tolist(),
        )
        scores = [
            sum(emitted[word][tag] for word, tag in enumerate(path)) + sum(moved[a][b] for a, b in pairwise(path))
            for path in paths
        ]
        chances = dict(zip(paths, torch.tensor(scores, dtype=torch.double).softmax(0).tolist(), strict=True))
        assert (-losses[row]).exp().item() == pytest.approx(chances[tuple(tags[row, :length].tolist())])
        assert tuple(best[row, :length].tolist()) == max(chances, key=chances.get)
        for word, tag in product(range(length), range(3)):
            expected = sum(chance for path, chance in chances.items() if path[word] == tag)
            assert marginals[row, word, tag].item() == pytest.approx(expected)
