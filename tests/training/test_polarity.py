"""A label with only a polarity trains valence as a range."""

import json

import pytest
import torch
from transformers import AutoTokenizer, pipeline

from dimasqp.cli import main
from dimasqp.data import Record
from dimasqp.model.heads_va import VAHeadOutput, range_loss
from modeling_dimasqp import DimASQPModel
from tests.tiny import batch_of


@pytest.fixture
def va_gradient(encoders):
    """The gradient of a head's last bias for one quad, when the head answers about `valence` whatever it reads."""

    def gradient(quad, valence, va_head="span_pair", **settings):
        model = DimASQPModel.from_encoder(encoders("bert"), va_head=va_head, **settings)
        last = next(model.va_head.children())[-1]
        last.weight.data.zero_()
        last.bias.data.fill_(torch.logit(torch.tensor((valence - 1) / 8)))
        tokenizer = AutoTokenizer.from_pretrained(encoders("bert"))
        model(**batch_of([Record("1", "cold soup", [quad])], tokenizer, model.config)).loss.backward()
        return last.bias.grad.sign().tolist()

    return gradient


def test_the_loss_is_the_squared_distance_to_the_range():
    va = torch.tensor([[[2.0, 9], [5.5, 9], [5.0, 9], [9.0, 9]]])
    ranges = torch.tensor([[[1, 4], [1, 4], [6, 9], [torch.nan] * 2]])
    mask = torch.tensor([[True, True, True, False]])
    assert range_loss(VAHeadOutput(va=va), ranges, mask, 0.3) == pytest.approx((0 + 1.5**2 + 1) / 3)
    with_prior = VAHeadOutput(va=va, va_prior=torch.full_like(va, 4))
    assert range_loss(with_prior, ranges, mask, 0.3) == pytest.approx((1.5**2 + 1) / 3 + 0.3 * 2**2 / 3)


@pytest.mark.parametrize(
    ("polarity", "valence", "push"),
    [("negative", 2, 0), ("NEG", 5, 1), ("Positive", 5, -1), ("pos", 8, 0), ("neutral", 7, 1), ("conflict", 7, 0)],
)
def test_valence_is_pushed_only_from_the_wrong_side_and_arousal_never(va_gradient, polarity, valence, push):
    assert va_gradient({"aspect": "soup", "opinion": "cold", "polarity": polarity}, valence) == [push, 0]


def test_the_range_holds_after_the_models_shift(va_gradient):
    assert va_gradient({"aspect": "soup", "opinion": "cold", "polarity": "negative"}, 3.5, va_shift=[1, 0]) == [1, 0]


@pytest.mark.parametrize("label", [{"polarity": "negative"}, {"valence": 2, "arousal": 5}])
@pytest.mark.parametrize(
    ("va_head", "opinion", "push"), [("position", None, 0), ("position", "cold", 1), ("span_pair", None, 1)]
)
def test_the_position_head_has_no_target_when_both_terms_are_implicit(va_gradient, label, va_head, opinion, push):
    assert va_gradient({"aspect": None, "opinion": opinion} | label, 7, va_head)[0] == push


def test_a_model_of_polarities_gives_valence_and_no_arousal(train, tmp_path, capsys):
    texts = ["The soup was cold.", "Very sturdy hinge"]
    (tmp_path / "sides.csv").write_text(
        f"text,aspect,opinion,polarity\n{texts[0]},soup,cold,negative\n{texts[1]},hinge,sturdy,positive"
    )
    (tmp_path / "test.csv").write_text('text,aspect,opinion,polarity\n"The soup was cold.\nOk",soup,cold,negative')
    assert train("--train_file", tmp_path / "sides.csv", "--test_file", tmp_path / "test.csv", "--max_steps", 40) == 0
    (complaint,), (praise,) = pipeline("dimasqp", model=str(tmp_path / "run"))(texts)
    assert complaint["valence"] < 4.5 and praise["valence"] > 5.5 and "arousal" not in praise
    assert json.loads((tmp_path / "run/test_results.json").read_text())["test_complaint_recall"] == 1
    for flags in (["--table"], ["-o", str(tmp_path / "quads.csv")], ["--subtask", "1", "--aspect", "soup"], []):
        capsys.readouterr()
        assert main(["predict", str(tmp_path / "run"), "--text", texts[0], *flags]) == 0
        written = (tmp_path / "quads.csv").read_text() if "-o" in flags else capsys.readouterr().out
        assert str(complaint["valence"])[:2] in written
