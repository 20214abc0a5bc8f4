"""A program written against the first release: every name, documented argument and flag. Add to it; never edit it."""

import json
import shutil
from pathlib import Path

import pytest
import torch
from transformers import (
    AutoConfig,
    AutoModel,
    AutoModelForTokenClassification,
    AutoTokenizer,
    Trainer,
    TrainingArguments,
    pipeline,
)

import dimasqp
import modeling_dimasqp as modeling
from configuration_dimasqp import BiDTreeConfig, DimASQPConfig
from dimasqp.data import write_records
from run_dimasqp import main
from tests.tiny import lengthened, records

CHECKPOINTS = Path(__file__).parent / "checkpoints"
MODEL, TAGGER = CHECKPOINTS / "v1-span_ranker", CHECKPOINTS / "v1-bidtree-encoder"
TEXT = "The soup was cold."
TREE = {"words": ["The", "soup", "was", "cold", "."], "heads": [1, 3, 3, -1, 3]}
TREE["relations"] = ["det", "nsubj", "cop", "root", "punct"]
QUAD = {"aspect": "soup", "category": "FOOD#QUALITY", "opinion": "cold", "valence": 3.0, "arousal": 6.0}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run a command line in an empty folder, and return what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        capsys.readouterr()
        assert main([*line.split(), *map(str, more)]) == 0
        return capsys.readouterr().out

    return run


def test_data_goes_through_the_stock_trainer(encoders, labelled_file, held_out_file, tmp_path):
    assert len(dimasqp.load_dataset("starter", data_dir=None, splits=["test"])["test"]) == 120
    write_records(lengthened(records(), "Ok."), test_file := tmp_path / "test.jsonl")
    data = dimasqp.load_dataset(train_file=labelled_file, validation_file=held_out_file, test_file=test_file)
    row = data["train"][0]
    assert (row["id"], row["text"]) == ("0", TEXT) and set(row["quads"][0]["labelled"]) == QUAD.keys()
    model = modeling.DimASQPModel.from_encoder(encoders("bert"), categories=["FOOD#QUALITY"], va_head="span_pair")
    model.add_categories(["service"])
    assert model.config.categories == ["FOOD#QUALITY", "service"]
    tokenizer = AutoTokenizer.from_pretrained(encoders("bert"))
    trainer = Trainer(
        model,
        TrainingArguments(str(tmp_path), max_steps=2, use_cpu=True),
        data_collator=dimasqp.DimASQPCollator(tokenizer),
        train_dataset=dimasqp.encode_dataset(data["train"], tokenizer, model.config),
    )
    assert trainer.train().training_loss > 0


def test_forward_takes_plain_windows_and_returns_quads_or_a_loss(encoders):
    settings = {"categories": ["a", "b"], "extractor": "span_ranker", "prior_weight": 0.1, "max_tokens": 64}
    settings |= {"threshold": 0.4, "implicit_aspects": False, "implicit_opinions": False, "va_shift": [0.5, 0]}
    settings |= {"null_token_id": None, "lowercase": True, "unlabelled": [], "provenance": {}}
    model = modeling.DimASQPModel.from_encoder(encoders("bert"), **settings).eval()
    assert {name: getattr(model.config, name) for name in settings} == settings
    ids = torch.tensor([[0, 2, 9, 10, 11, 2]])
    text = torch.tensor([[False, False, True, True, True, False]])
    output = model(ids, torch.ones_like(ids), text, text, threshold=0.0)
    assert isinstance(output, modeling.DimASQPOutput)
    assert list(output)[:5] == ["quad_spans", "quad_mask", "categories", "scores", "va"]
    assert output.categories.shape == output.scores.shape == output.quad_mask.shape == output.va.shape[:2]
    labels = torch.tensor([[[2, 2, 4, 4]]]), torch.tensor([[1]]), torch.tensor([[[3.0, 6.0]]])
    assert model(ids, None, None, None, *labels).loss > 0
    config = DimASQPConfig(encoder_config=model.config.encoder_config, categories=["a"])
    assert isinstance(AutoModel.from_config(config), modeling.DimASQPModel)


def test_va_heads_stand_alone_and_can_be_added(encoders):
    states, spans, mask = torch.randn(1, 6, 8), torch.tensor([[[2, 3, 4, 4]]]), torch.tensor([[True]])
    for head in (modeling.PositionHead, modeling.SpanPairHead, modeling.SpanPairPriorHead, modeling.OpinionGuidedHead):
        output = head(8, null_slot=0, first_text_index=1)(states, spans, mask, torch.ones(1, 1, 2), null_slot=0)
        assert isinstance(output, modeling.VAHeadOutput) and output.va.shape == (1, 1, 2) and output.loss > 0
    pooled = modeling.pool_spans(states, spans[..., :2], null_slot=1, first_text_index=2)
    torch.testing.assert_close(pooled[0, 0], states[0, 2:4].mean(0))
    assert modeling.pair_features(pooled, pooled).shape == (1, 1, 24)

    @modeling.register_va_head("constant")
    class ConstantHead(modeling.VAHead):
        def predict(self, hidden_states, aspect_spans, opinion_spans):
            return torch.full((*aspect_spans.shape[:2], 2), 7.0), None

    model = modeling.DimASQPModel.from_encoder(encoders("bert"), va_head="constant").eval()
    analyse = pipeline("dimasqp", model=model, tokenizer=AutoTokenizer.from_pretrained(encoders("bert")))
    assert {quad["valence"] for quad in analyse(TEXT, threshold=0)} == {7.0}


def test_the_quad_pipeline(tmp_path):
    assert isinstance(AutoConfig.from_pretrained(MODEL), DimASQPConfig)
    analyse = pipeline("dimasqp", model=str(MODEL))
    (quad,) = analyse(TEXT, threshold=0.2, implicit_aspects=True, implicit_opinions=False, batch_size=1)
    assert list(quad) == [*QUAD, "score", "aspect_span", "opinion_span"]
    assert analyse([TEXT, "", None]) == list(analyse(iter([TEXT, "", None]))) == [[quad], [], []]
    assert [rating["aspect_span"] for rating in analyse(TEXT, aspects=["soup", "bread"])] == [[4, 8], None]
    assert "soup" in dimasqp.highlight(TEXT, [quad])._repr_html_()
    assert dimasqp.load_metric().compute(predictions=[[quad]], references=[[QUAD]])["cf1"] > 0.9

    analyse.model.config.threshold = 1.0
    analyse.model.save_pretrained(tmp_path)
    analyse.tokenizer.save_pretrained(tmp_path)
    assert analyse(TEXT) == dimasqp.load_pipeline(tmp_path)(TEXT) == []
    loaded = dimasqp.load_pipeline(tmp_path, backend="torch", precision="fp32", device="cpu", threshold=0.2)
    assert (loaded.backend, loaded.precision, loaded(TEXT)) == ("torch", "fp32", [quad])
    with pytest.raises(dimasqp.InputError) as refusal:
        dimasqp.load_pipeline(tmp_path, backend="tpu")
    assert isinstance(refusal.value, ValueError)


def test_the_tagger(encoders):
    assert pipeline("aspect-terms", model=str(TAGGER))(TEXT, trees=TREE)[0]["aspect_span"] == [4, 8]
    assert isinstance(AutoModelForTokenClassification.from_pretrained(TAGGER).config, BiDTreeConfig)
    settings = {"tree_size": 8, "tree_directions": "top_down", "shared_matrices": True, "parser": None}
    model = modeling.BiDTreeForTokenClassification.from_encoder(encoders("bert"), relations=["det"], **settings)
    model.add_relations(["nsubj"])
    inputs = {"heads": torch.tensor([[1, -1]]), "relations": torch.tensor([[1, 2]])}
    output = model(torch.tensor([[0, 2, 9, 10, 2]]), **inputs)
    assert isinstance(output, modeling.BiDTreeOutput) and output.tags.shape == (1, 2)


def test_train_and_compare(run, encoders, labelled_file, held_out_file):
    flags = """train --preset fast --extractor span_ranker --va_head position --prior_weight 0 --max_tokens 64
        --text_column Text --id_column ID --encoding utf-8 --format jsonl --language en --learning_rate 1e-3
        --head_learning_rate 1e-3 --layer_decay 1 --fgm_epsilon 0 --freeze_embeddings --frozen_share 0.5
        --match_validation --early_stopping_patience 1 --max_steps 1 --overwrite_output_dir --keep_checkpoints"""
    write_records(lengthened(records(), "Ok."), "validation.jsonl")
    files = [f"--train_file={labelled_file}", "--validation_file=validation.jsonl", f"--test_file={held_out_file}"]
    run(flags, *files, "--model_name_or_path", encoders("bert"), "--output_dir", "a")
    run(flags, *files, "--model_name_or_path", "a", "--train_on_validation", "--output_dir", "b")
    assert {"eval_cf1", "threshold"} <= json.loads(Path("a/eval_results.json").read_text()).keys()
    assert {"test_cf1", "world_size"} <= json.loads(Path("a/test_results.json").read_text()).keys()
    assert len(json.loads(run("compare --json", held_out_file, "a", "b"))["groups"]) == 2


def test_train_a_tagger(run, tagged_file):
    flags = "--model_type bidtree --word_vectors learnt --tree_directions both --shared_matrices --tree_size 8"
    Path("new.conllu").write_text(tagged_file.read_text().split("\n\n")[0].replace("cold", "noisy"))
    flags += " --max_steps 1 --output_dir terms --validation_file new.conllu"
    assert "F1" in run(f"train {flags} --train_file", tagged_file)


def test_predict_score_report_and_convert(run, labelled_file):
    Path("in.csv").write_text(f"key,Comment,Shop\n0,{TEXT},North\n")
    reading = "--text-column Comment --id-column key --encoding utf-8 --format csv"
    run(f"predict {reading} -o out.jsonl --resume --threshold 0.2 --backend torch --precision fp32", MODEL, "in.csv")
    row = json.loads(Path("out.jsonl").read_text())
    assert (row["ID"], row["Fields"], row["Quadruplet"][0]["Aspect"]) == ("0", {"Shop": "North"}, "soup")
    assert "soup" in run("predict --table --text", TEXT, MODEL)
    assert "Aspect_VA" in run("predict --subtask 1 --aspect soup --submission --text", TEXT, MODEL)
    assert json.loads(run("score --subtask 2 --details --json", labelled_file, "out.jsonl"))["cprecision"] > 0.9
    cutoffs = "--complaint-below 4.5 --praise-above 5.5 --min-score 0 --top 5"
    run(f"report out.jsonl -o page.html --by Shop --csv table.csv {cutoffs} --encoding utf-8")
    assert "North" in Path("page.html").read_text(encoding="utf-8") and "soup" in Path("table.csv").read_text("utf-8")
    run("convert out.jsonl -o out.xlsx")
    assert "Triplet" in run("convert out.xlsx --subtask 2 --submission")


def test_export(run, labelled_file):
    shutil.copytree(CHECKPOINTS / "v1-one_asqp", "model", ignore=shutil.ignore_patterns("onnx"))
    Path("head.py").write_text("")
    run("export model --va-head-file head.py --sample", labelled_file)
    assert "soup" in run("predict model --backend onnx --precision int8 --va-head-file head.py --text", TEXT)
