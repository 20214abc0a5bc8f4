import pytest
import torch

from dimasqp.model.heads_va import VA_HEADS, build_va_head
from modeling_dimasqp import OpinionGuidedHead, VAHead, pair_features, pool_spans, register_va_head

NAMES = ["position", "span_pair", "span_pair_prior", "opinion_guided"]
# Overlapping aspects, an implicit aspect, an implicit opinion, and padding that holds nonsense.
SPANS = torch.tensor([[[2, 4, 6, 6], [4, 5, 7, 8], [0, 0, 3, 4]], [[3, 3, 1, 1], [99, -5, 7, 2], [-1, -1, -1, -1]]])
MASK = torch.tensor([[True, True, True], [True, False, False]])
REAL = MASK.nonzero().tolist()


@pytest.fixture
def states():
    torch.manual_seed(0)
    return torch.randn(2, 9, 16)


@pytest.fixture
def gold():
    return torch.where(MASK[..., None], 1 + 8 * torch.rand(2, 3, 2), torch.nan)


def to_range(logits):
    return 8 / (1 + torch.exp(-logits)) + 1


def by_the_paper(name, head, states, spans):
    """One quad's VA and prior, from the equations."""
    aspect, opinion = (states[1] if start < 2 else states[start : end + 1].mean(0) for start, end in spans.view(2, 2))
    if name == "position":
        return to_range(head.token(states[max(spans[0], 1)])), None
    logits = head.pair(torch.cat([aspect, opinion, aspect * opinion]))
    prior = None if name == "span_pair" else to_range(head.prior(opinion))
    if name == "opinion_guided":
        return (prior + torch.sigmoid(head.gate) * 4 * torch.tanh(logits)).clamp(1, 9), prior
    return to_range(logits), prior


@pytest.mark.parametrize(
    ("name", "count"),
    [("position", 197_378), ("span_pair", 623_234), ("span_pair_prior", 820_612), ("opinion_guided", 820_614)],
)
def test_parameter_counts_are_the_papers(name, count):
    assert sum(parameter.numel() for parameter in VA_HEADS[name](768).parameters()) == count


@pytest.mark.parametrize("name", NAMES)
def test_outputs_follow_the_equations(name, states):
    head = VA_HEADS[name](16).eval()
    output = head(states, SPANS, MASK)
    assert output.loss is None
    assert not output.va[~MASK].any()
    for row, quad in REAL:
        va, prior = by_the_paper(name, head, states[row], SPANS[row, quad])
        torch.testing.assert_close(output.va[row, quad], va)
        torch.testing.assert_close(None if prior is None else output.va_prior[row, quad], prior)


@pytest.mark.parametrize("name", NAMES[1:])
def test_the_loss_is_the_mean_squared_distance_plus_the_weighted_priors(name, states, gold):
    head = VA_HEADS[name](16, prior_weight=0.7).eval()
    expected = 0
    for row, quad in REAL:
        va, prior = by_the_paper(name, head, states[row], SPANS[row, quad])
        expected += va.dist(gold[row, quad]) ** 2 + (0 if prior is None else 0.7 * prior.dist(gold[row, quad]) ** 2)
    torch.testing.assert_close(head(states, SPANS, MASK, gold).loss, expected / len(REAL))


def test_the_position_loss_is_over_aspect_tokens_and_the_later_quad_wins(states, gold):
    head = VA_HEADS["position"](16).eval()
    quad_of_token = {(0, 2): 0, (0, 3): 0, (0, 4): 1, (0, 5): 1, (0, 1): 2, (1, 3): 0}
    errors = [
        to_range(head.token(states[token])).dist(gold[token[0], quad]) ** 2 for token, quad in quad_of_token.items()
    ]
    torch.testing.assert_close(head(states, SPANS, MASK, gold).loss, sum(errors) / 6)


@pytest.mark.parametrize("name", NAMES)
def test_extreme_states_stay_in_range_and_no_quads_cost_nothing(name, states, gold):
    head = VA_HEADS[name](16)
    va = head(1000 * states, SPANS, MASK).va[MASK]
    assert va.min() >= 1 and va.max() <= 9
    assert head(states, SPANS, torch.zeros_like(MASK), gold).loss == 0


def test_the_gate_starts_at_a_half_and_bounds_the_residual(states):
    head = OpinionGuidedHead(16).eval()
    assert head.gate.tolist() == [0.5, 0.5]
    with torch.no_grad():
        head.pair[-1].bias.fill_(50)
        head.gate[1] = -50
    output = head(states, SPANS, MASK)
    residual = (output.va - output.va_prior)[MASK]
    torch.testing.assert_close(residual, torch.tensor([4 * 0.62245933, 0]).expand(4, 2))


@pytest.mark.parametrize("name", NAMES)
def test_another_input_layout(name, states):
    """The text comes first and the null slot last."""
    layout = {"null_slot": 7, "first_text_index": 0}
    head, other = VA_HEADS[name](16).eval(), VA_HEADS[name](16, **layout).eval()
    other.load_state_dict(head.state_dict())
    moved, expected = states[:, [*range(2, 9), 1]], head(states, SPANS, MASK).va
    torch.testing.assert_close(head(moved, SPANS - 2, MASK, **layout).va, expected)
    torch.testing.assert_close(other(moved, SPANS - 2, MASK).va, expected)


def test_public_helpers():
    states = torch.arange(5.0).view(1, 5, 1)
    assert pool_spans(states, torch.tensor([[[2, 3], [0, 4]]])).flatten().tolist() == [2.5, 1]
    assert pair_features(torch.tensor([2]), torch.tensor([3])).tolist() == [2, 3, 6]


def test_a_name_cannot_be_taken_twice():
    with pytest.raises(ValueError, match="taken by PositionHead"):
        register_va_head("position")(type("Impostor", (VAHead,), {}))


def test_state_that_loading_would_lose_is_refused(monkeypatch):
    class Forgetful(VAHead):
        def __init__(self, hidden_size):
            super().__init__(hidden_size)
            self.register_buffer("centre", torch.tensor(5.0), persistent=False)

    monkeypatch.setitem(VA_HEADS, "forgetful", Forgetful)
    with pytest.raises(ValueError, match="'centre'"):
        build_va_head("forgetful", 16, 0.3)
