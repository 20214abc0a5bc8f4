"""The category heads against their equations, their registry, and categories as users name them."""

import pytest
import torch
from transformers import AutoModel, AutoTokenizer, pipeline

import dimasqp
from dimasqp.cli import main
from dimasqp.model.heads_category import CATEGORY_HEADS
from dimasqp.model.package_hooks import HOOKS, Hooks
from dimasqp.model.text_categories import collate_names, describe_categories
from modeling_dimasqp import CategoryHead, DimASQPModel, pool_spans, register_category_head
from tests.tiny import CATEGORIES, LABELLED, batch_of, records

SPANS = torch.tensor([[[2, 4, 6, 6], [1, 1, 3, 4]]])
SOUP = "The soup was cold."


@pytest.fixture
def states():
    torch.manual_seed(0)
    return torch.randn(1, 8, 16)


@pytest.fixture
def analyse(names_model):
    return pipeline("dimasqp", model=str(names_model))


def terms(states):
    return [(states[0, 2:5].mean(0), states[0, 6]), (states[0, 1], states[0, 3:5].mean(0))]


def categories(quads):
    return [quad["category"] for quad in quads]


def test_a_fixed_logit_is_the_sum_of_its_labels_its_entitys_and_its_attributes(states):
    head = CATEGORY_HEADS["fixed"](16, ["FOOD#PRICE", "FOOD#TASTE", "WINE#PRICE"]).eval()
    for logits, (aspect, opinion) in zip(head(states, SPANS)[0], terms(states), strict=True):
        first, food, price, second, taste, third, wine = head.layers(torch.cat([aspect, opinion, aspect * opinion]))
        expected = [first + food + price, second + food + taste, third + wine + price]
        torch.testing.assert_close(logits, torch.stack(expected))


@pytest.mark.parametrize("trained", [False, True])
def test_a_names_logit_is_a_scaled_cosine_and_the_last_is_a_constant(states, trained):
    head, names = CATEGORY_HEADS["names"](16, []).eval(), torch.randn(3, 16)
    for parameter in head.parameters() if trained else []:
        torch.nn.init.normal_(parameter, std=0.3)
    for logits, (aspect, opinion) in zip(head(states, SPANS, names)[0], terms(states), strict=True):
        pair = (aspect + opinion) / 2 + trained * head.pair(torch.cat([aspect, opinion]))
        cosines = [torch.cosine_similarity(pair, name + trained * head.name(name), dim=0) for name in names]
        torch.testing.assert_close(logits, 20 * torch.stack([*cosines, head.other[0]]), rtol=1e-4, atol=1e-4)


def test_the_points_head_reads_the_terms_the_clause_and_the_text_but_no_padding():
    states = torch.randn(1, 20, 16)
    spans = torch.tensor([[[2, 3, 12, 12], [4, 4, 1, 1]]])  # the second is a bare item
    padded = torch.cat([states, torch.zeros(1, 5, 16)], dim=1)
    judged, bare = CATEGORY_HEADS["points"](16, []).read_parts(padded, spans)[0]
    for parts, ranges in ((judged, [(2, 4), (12, 13), (6, 19), (2, 20)]), (bare, [(4, 5), (1, 2), (2, 11), (2, 20)])):
        torch.testing.assert_close(parts, torch.stack([states[0, start:end].mean(0) for start, end in ranges]))


def test_a_head_of_ones_own_is_built_saved_and_widened(encoders, tmp_path):
    @register_category_head("by_aspect")
    class AspectHead(CategoryHead):
        def __init__(self, hidden_size, categories):
            super().__init__(hidden_size, categories)
            self.linear = torch.nn.Linear(hidden_size, len(categories))

        def forward(self, hidden_states, quad_spans, name_vectors=None):
            return self.linear(pool_spans(hidden_states, quad_spans[..., :2]))

    model = DimASQPModel.from_encoder(encoders("bert"), categories=CATEGORIES, category_head="by_aspect")
    model(**batch_of(records(), AutoTokenizer.from_pretrained(encoders("bert")), model.config)).loss.backward()
    weights = model.extractor.category.linear.weight
    assert weights.grad.any()
    model.add_categories(["new"])
    model.save_pretrained(tmp_path)
    assert torch.equal(AutoModel.from_pretrained(tmp_path).extractor.category.linear.weight[:-1], weights)
    del CATEGORY_HEADS["by_aspect"]
    with pytest.raises(ValueError, match=r"@register_category_head\('by_aspect'\)"):
        AutoModel.from_pretrained(tmp_path)


def test_a_name_cannot_be_taken_twice():
    with pytest.raises(ValueError, match="taken by NamesHead"):
        register_category_head("names")(type("Impostor", (CategoryHead,), {}))


def test_a_category_follows_its_name_not_its_place(analyse):
    expected = [categories(quads) for quads in LABELLED.values()]
    assert list(map(categories, analyse(list(LABELLED)))) == expected
    assert list(map(categories, analyse(list(LABELLED), categories=CATEGORIES[::-1]))) == expected
    assert categories(analyse(SOUP, categories=["service", "Food_quality"])) == ["Food_quality"]


def test_what_fits_no_name_is_other_in_the_users_spelling(analyse):
    analyse.model.extractor.category.other.data.fill_(2)  # above any cosine
    assert categories(analyse(SOUP, categories=["service"])) == ["other"]
    assert categories(analyse(SOUP, categories=["Other", "service"])) == ["Other"]
    assert categories(analyse(SOUP, categories=["None of the above", "service"])) == ["None of the above"]
    assert categories(analyse(SOUP, categories=["Misc", "other", "service"])) == ["other"]
    assert categories(analyse(SOUP, categories=["other guests", "service"])) == ["other"]


def test_names_are_encoded_once_for_a_job(names_model, monkeypatch):
    monkeypatch.setattr("dimasqp.model.text_batches.CHUNK_CHARACTERS", 1)
    analyse, rows = dimasqp.load_pipeline(names_model, categories=(f"topic {number}" for number in range(20))), []
    with analyse.model.encoder.register_forward_hook(lambda _, __, output: rows.append(len(output[0]))):
        analyse([SOUP] * 3)
        analyse(SOUP)
    assert sum(rows) == 20 + 4


def test_training_and_prediction_read_names_alike(analyse):
    """The first description takes several windows."""
    described = {"food": "soup, " * 100, "service": "the waiter", "other": ""}
    model, tokenizer = analyse.model, analyse.tokenizer
    batch = {name: x for name, x in batch_of(records()[:1], tokenizer, model.config).items() if "label" not in name}
    output = model(**batch | {"names": collate_names(described, tokenizer, model.config)})
    quad = max(analyse(SOUP, categories=described, threshold=0), key=lambda quad: quad["score"])
    assert quad["score"] == pytest.approx(output.scores.max().item(), abs=2e-4)
    assert quad["category"] == list(described)[output.categories[0, 0]]


def test_names_are_read_in_reduced_precision(names_model):
    for analyse in (
        pipeline("dimasqp", model=str(names_model), dtype="bfloat16"),
        dimasqp.load_pipeline(names_model, precision="bf16"),
    ):
        assert categories(analyse(SOUP)) == ["FOOD#QUALITY"]


def test_the_command_takes_names_or_a_file(names_model, tmp_path, capsys):
    (tmp_path / "topics.yaml").write_text("food quality:\nservice:\n  examples: [slow waiter]\n")
    for given in ("service, food quality", tmp_path / "topics.yaml"):
        assert main(["predict", str(names_model), "--text", SOUP, "--categories", str(given)]) == 0
        assert '"Category": "food quality"' in capsys.readouterr().out


def test_descriptions_and_examples_become_one_text():
    given = {"a": None, "b": "noise", "c": ["hum", "buzz"], "d": {"description": "dirt", "examples": ["dust"]}}
    assert describe_categories(given) == {"a": "", "b": "noise", "c": "hum; buzz", "d": "dirt; dust"}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (b"food", "must be a list"),
        ([], "from 1 to 1000"),
        (["food", " Food"], "given twice"),
        (["--"], "letter or digit"),
        (["<b>"], "letter or digit"),
        ([7], "must be text"),
        ({"food": {"exemples": []}}, "list of examples"),
        ({"food": "x" * 3000}, "over 2000"),
        (["other"], "besides other"),
    ],
)
def test_bad_names_are_refused(analyse, given, message):
    with pytest.raises((TypeError, ValueError), match=message):
        analyse(SOUP, categories=given)


def test_a_fixed_head_takes_no_names(overfitted, capsys):
    assert main(["predict", str(overfitted()), "--text", SOUP, "--categories", "a,b"]) == 2
    assert "only the categories that it was trained on" in capsys.readouterr().err


def test_categories_are_read_from_a_file_or_a_string_as_by_the_command(analyse, tmp_path):
    (path := tmp_path / "names.txt").write_text("food: soup and bread\nkeyboard\n", encoding="utf-8")
    texts = list(LABELLED)
    expected = analyse(texts, categories={"food": "soup and bread", "keyboard": None})
    assert analyse(texts, categories=str(path)) == analyse(texts, categories=path) == expected != analyse(texts)
    assert analyse(texts, categories="food, keyboard") == analyse(texts, categories=["food", "keyboard"])
    for absent in ("absent.txt", tmp_path / "absent"):
        with pytest.raises(FileNotFoundError, match="absent"):
            analyse(texts, categories=absent)
    with pytest.raises(TypeError, match="list of labels"):
        analyse.model.add_categories("names.txt")


def test_a_checkpoints_own_code_says_that_a_file_needs_the_package(analyse, monkeypatch):
    monkeypatch.setattr(HOOKS, "read_categories", Hooks().read_categories)
    with pytest.raises(ValueError, match=r"'names\.txt' needs the dimasqp package"):
        analyse("Fine.", categories="names.txt")
