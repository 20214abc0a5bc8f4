import math

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from transformers import AutoConfig, AutoModel, AutoTokenizer, T5Config

from configuration_dimasqp import DimASQPConfig
from dimasqp.data import Record
from dimasqp.training.features import LABEL_NAMES
from modeling_dimasqp import DimASQPModel
from tests.tiny import CATEGORIES, FAMILIES, batch_of, records

EXTRACTORS = ["span_ranker", "one_asqp"]
HEADS = ["position", "span_pair", "span_pair_prior", "opinion_guided"]
VARIANTS = [(family, extractor, "opinion_guided") for family in FAMILIES for extractor in EXTRACTORS]
VARIANTS += [("bert", extractor, head) for extractor in EXTRACTORS for head in HEADS[:3]]
every_variant = pytest.mark.parametrize(("family", "extractor", "va_head"), VARIANTS)


@pytest.fixture
def build(encoders):
    def build(family="bert", data=None, **settings):
        torch.manual_seed(0)
        model = DimASQPModel.from_encoder(encoders(family), **{"categories": CATEGORIES} | settings)
        tokenizer = AutoTokenizer.from_pretrained(encoders(family))
        return model, batch_of(data or records(), tokenizer, model.config)

    return build


def unlabelled(batch):
    return {name: tensor for name, tensor in batch.items() if name not in LABEL_NAMES}


def proposals(output, row):
    mask = output.quad_mask[row]
    columns = (output[name][row][mask].tolist() for name in ("quad_spans", "categories", "scores", "va"))
    return {(*spans, category): [score, *va] for spans, category, score, va in zip(*columns, strict=True)}


@every_variant
def test_every_parameter_gets_a_gradient(build, family, extractor, va_head):
    model, batch = build(family, extractor=extractor, va_head=va_head)
    torch.nn.init.normal_(model.splitter.word[-1].weight, std=0.01)  # at zero, it hides the layers before it
    output = model(**batch)
    assert next(iter(output)) == "loss"
    output.loss.backward()
    assert all(parameter.grad.isfinite().all() for parameter in model.parameters())
    idle = {name for name, parameter in model.named_parameters() if not parameter.grad.any()}
    # The splitter is for pieces that hold several words, which only this SentencePiece vocabulary has.
    expected = {name for name, _ in model.splitter.named_parameters("splitter")}
    assert idle == (set() if FAMILIES[family] == "sentencepiece" else expected)


@every_variant
def test_saving_and_loading_is_exact(build, family, extractor, va_head, tmp_path):
    model, batch = build(family, extractor=extractor, va_head=va_head, threshold=0.1)
    with torch.no_grad():
        for parameter in model.parameters():  # the gate too
            parameter += 0.01 * torch.randn_like(parameter)
    model.eval().save_pretrained(tmp_path)
    loaded, info = AutoModel.from_pretrained(tmp_path, output_loading_info=True)
    assert type(loaded) is DimASQPModel and type(AutoConfig.from_pretrained(tmp_path)) is DimASQPConfig
    assert not any(info.values())
    torch.testing.assert_close(loaded.state_dict(), model.state_dict(), rtol=0, atol=0)
    torch.testing.assert_close(dict(loaded(**unlabelled(batch))), dict(model(**unlabelled(batch))), rtol=0, atol=0)


@pytest.mark.parametrize(
    ("family", "extractor"),
    [
        *(("bert", extractor) for extractor in EXTRACTORS),
        *(pytest.param(family, "span_ranker", marks=pytest.mark.slow) for family in FAMILIES if family != "bert"),
    ],
)
def test_padding_changes_nothing(overfitted, family, extractor):
    folder = overfitted(family, extractor)
    model, tokenizer = AutoModel.from_pretrained(folder), AutoTokenizer.from_pretrained(folder)
    together = model(**unlabelled(batch_of(records(), tokenizer, model.config)), threshold=0.01)
    for row, record in enumerate(records()):
        alone = model(**unlabelled(batch_of([record], tokenizer, model.config)), threshold=0.01)
        torch.testing.assert_close(proposals(together, row), proposals(alone, 0), rtol=1e-3, atol=1e-4)


@pytest.mark.parametrize("extractor", EXTRACTORS)
def test_padding_changes_no_loss(build, extractor):
    model, batch = build(extractor=extractor)
    padded = batch | {name: torch.nn.functional.pad(tensor, (0, 5)) for name, tensor in unlabelled(batch).items()}
    padded["positions"] = torch.cat([batch["positions"], torch.tensor([-1, 0, 0]).expand(len(records()), 5, 3)], 1)
    torch.testing.assert_close(model.eval()(**padded).loss, model(**batch).loss)


@pytest.mark.parametrize("extractor", EXTRACTORS)
def test_a_batch_with_no_quads_trains(build, extractor):
    model, batch = build(data=[Record("1", "a", [])], extractor=extractor)
    model(**batch).loss.backward()
    assert all(parameter.grad.isfinite().all() for parameter in model.parameters())


@pytest.mark.parametrize(
    ("missing", "untouched"),
    [(["valence", "arousal"], "va_head."), (["category"], "extractor.category.")],
)
def test_what_is_not_labelled_is_left_out_of_the_loss(build, missing, untouched):
    record = records()[0]
    record.quads = [{key: value for key, value in record.quads[0].items() if key not in missing}]
    model, batch = build(data=[record])
    model(**batch).loss.backward()
    gradients = {name: parameter.grad.abs().sum() for name, parameter in model.named_parameters()}
    assert gradients["extractor.aspect.pointer.weight"] > 0
    assert sum(value for name, value in gradients.items() if name.startswith(untouched)) == 0


def test_an_opinion_that_is_not_labelled_is_no_negative(build):
    partly = Record("1", "cold soup", [{"aspect": "soup", "category": "service"}])
    model, batch = build(data=[partly, records()[0]], extractor="one_asqp")  # some opinion must be labelled
    seen = []
    model.extractor.register_forward_hook(lambda _, __, logits: logits.register_hook(seen.append) and None)
    model(**batch).loss.backward()
    soup_row, cold_row = seen[0][0, :, 3, :5], seen[0][0, :, 2, :5]
    assert not soup_row[[0, 1, 2 + CATEGORIES.index("service")]].any() and cold_row.all()


def test_the_total_loss_is_weighted_as_in_equation_7(build):
    model, batch = build(extractor="one_asqp")
    states = model.eval().encoder(batch["input_ids"], batch["attention_mask"]).last_hidden_state
    logits, spans, categories = model.extractor(states), batch["span_labels"], batch["category_labels"]
    marked, present = set(), torch.zeros(len(states), len(CATEGORIES))
    for row, quad in (categories >= 0).nonzero().tolist():
        (a0, a1, o0, o1), category = spans[row, quad].tolist(), int(categories[row, quad])
        marked |= {(row, 0, a0, o0), (row, 1, a1, o1), (row, 2 + category, a0, o1)}
        present[row, category] = 1
    matrix = 0
    for row, length in enumerate(batch["attention_mask"].sum(1).tolist()):
        for channel, cells in enumerate(logits[row, :, :length, :length].tolist()):
            signed = [(s, (row, channel, i, j) in marked) for i, line in enumerate(cells) for j, s in enumerate(line)]
            matrix += math.log(1 + sum(math.exp(s) for s, positive in signed if not positive))
            matrix += math.log(1 + sum(math.exp(-s) for s, positive in signed if positive))
    category = torch.nn.BCELoss()(model.extractor.sentence_categories(states[:, 0]).sigmoid(), present)
    va = model.va_head(states, spans, categories >= 0, batch["va_labels"]).loss
    torch.testing.assert_close(model(**batch).loss, matrix / len(marked) + 0.5 * category + 0.5 * va)


def test_one_asqp_has_its_authors_layer_before_the_pointer(build):
    extractor, states, seen = build(extractor="one_asqp")[0].extractor, torch.randn(1, 3, 32), []
    linear, _, dropout = extractor.dense
    assert (linear.out_features, dropout.p) == (400, 0.1)
    extractor.pointer.register_forward_pre_hook(lambda _, inputs: seen.extend(inputs))
    extractor.eval()(states)
    torch.testing.assert_close(seen, [linear(states).clamp(min=0)])


def test_span_ranker_builds_nothing_of_batch_by_length_by_length_by_categories(build):
    class Largest(TorchDispatchMode):
        size = 0

        def __torch_dispatch__(self, function, types, args=(), kwargs=None):
            result = function(*args, **(kwargs or {}))
            self.size = max(self.size, result.numel() if isinstance(result, torch.Tensor) else 0)
            return result

    sizes = []
    for count in (4, 200):
        data = [Record("1", "The soup was cold" + " but" * 100, records()[0].quads)] * 4
        model, batch = build(data=data, categories=["FOOD#QUALITY", *(f"c{index}" for index in range(count))])
        with Largest() as largest:
            model(**batch).loss.backward()
        sizes.append(largest.size)
    assert sizes[1] < 2 * sizes[0] < 4 * 100 * 100 * 200 / 4


@pytest.mark.parametrize("extractor", EXTRACTORS)
def test_new_categories_leave_the_old_ones_alone(overfitted, build, extractor):
    model, batch = AutoModel.from_pretrained(overfitted("bert", extractor)), unlabelled(build()[1])
    before = model(**batch)
    model.add_categories(["food#quality", "FOOD#PRICES", "Delivery"])
    assert model.config.categories == [*CATEGORIES, "FOOD#PRICES", "Delivery"]
    after = model(**batch)
    for row in range(len(batch["input_ids"]) - 1):  # the last has no quad
        assert proposals(before, row).keys() <= proposals(after, row).keys()


def test_an_fp16_encoder_trains_in_fp32(encoders, build, tmp_path):
    AutoModel.from_pretrained(encoders("bert")).half().save_pretrained(tmp_path)
    model = DimASQPModel.from_encoder(tmp_path, categories=CATEGORIES)
    assert {parameter.dtype for parameter in model.parameters()} == {torch.float32}
    assert model(**build()[1]).loss.isfinite()


@pytest.mark.parametrize("extractor", EXTRACTORS)
def test_reduced_precision(overfitted, build, extractor):
    folder, batch = overfitted("bert", extractor), unlabelled(build()[1])
    model = AutoModel.from_pretrained(folder)
    with torch.autocast("cpu", torch.bfloat16):
        mixed = model(**batch)
    assert mixed.va.dtype == torch.float32
    for output in (mixed, AutoModel.from_pretrained(folder, dtype="bfloat16")(**batch)):
        torch.testing.assert_close(proposals(output, 1), proposals(model(**batch), 1), rtol=0, atol=0.2)


def test_the_pretrained_encoder_is_kept_and_a_config_alone_builds_a_model(encoders, build):
    model, batch = build()
    original = AutoModel.from_pretrained(encoders("bert")).state_dict()
    assert all(torch.equal(weights, original[name]) for name, weights in model.encoder.state_dict().items())
    fresh = AutoModel.from_config(model.config)
    assert fresh.va_head.gate.tolist() == [0.5, 0.5]
    assert fresh(**batch).loss < 100
    assert fresh(batch["input_ids"][:1]).scores.isfinite().all()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"va_head": "best"}, "No VA head is registered as 'best'"),
        ({"extractor": "crf"}, "span_ranker, one_asqp"),
        ({"va_haed": "position"}, "no setting va_haed"),
        ({"categories": "FOOD"}, "list of distinct labels"),
        ({"threshold": 2}, "between 0 and 1"),
        ({"category_head": "best"}, "No category head is registered as 'best'"),
        ({"category_head": "names", "extractor": "one_asqp"}, "no other category_head"),
        ({"profiles": {"shop": {"treshold": 0.5}}}, "no setting 'treshold'"),
    ],
)
def test_bad_settings_are_named(encoders, settings, message):
    with pytest.raises(ValueError, match=message):
        DimASQPModel.from_encoder(encoders("bert"), **settings)


def test_what_is_no_encoder_is_refused(tmp_path):
    T5Config().save_pretrained(tmp_path)
    with pytest.raises(ValueError, match="t5 model, not a text encoder"):
        DimASQPModel.from_encoder(tmp_path)
