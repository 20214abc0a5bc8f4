"""What a model card says, and that the Hub accepts it."""

import json

import pytest
from huggingface_hub import HfApi, ModelCard
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoConfig, AutoModel, AutoModelForTokenClassification

from dimasqp.data import Record
from dimasqp.data.corpora import DIMABSA_TERMS
from dimasqp.data.splits import Splits
from dimasqp.model.card_text import quad_card
from dimasqp.training.publishing import describe_data
from dimasqp.training.splits import arrange
from tests.hub.mock_hub import card_errors


def saved_card(folder):
    card = ModelCard.load(folder / "README.md")
    assert not card_errors(card.content)
    return card


def scores_of(card):
    return {(r.dataset_type, r.dataset_split, r.metric_type): r.metric_value for r in card.data.eval_results}


def results_in(path):
    return json.loads(path.read_text(encoding="utf-8"))


def rows_under(heading, card):
    section = card.text.split(f"## {heading}\n")[1].split("\n## ")[0]
    return [line.strip("| ").split(" | ") for line in section.splitlines() if line.startswith("|")][2:]


@pytest.mark.parametrize(
    "line",
    [
        "language: pt-BR",
        "language: [en, EN]",
        "language: no",  # which YAML reads as false
        "base_model: /home/me/encoder",
        "datasets: ['a,b']",
        "model-index: [{name: m, results: [{task: {type: t}, dataset: {type: 'a,b', name: n}, metrics: []}]}]",
    ],
)
def test_the_mock_refuses_what_the_hub_does(hub, line):
    api, card = HfApi(), f"---\n{line}\n---\n".encode()
    name = api.create_repo("invalid", exist_ok=True).repo_id
    with pytest.raises(ValueError, match="fails to match"):
        api.upload_file(path_or_fileobj=card, path_in_repo="README.md", repo_id=name)


def test_the_metadata_is_valid_whatever_an_older_run_recorded(overfitted):
    config = AutoConfig.from_pretrained(overfitted())
    printable = st.text(st.characters(categories=["L", "N", "P", "S", "Zs"]))
    names = printable | st.sampled_from(["pt-BR", "EN", "zh_Hans", "no", "English", "a b", "a/b/c", "../x", "日本語"])
    listed = st.lists(names, max_size=3).map(",".join)

    @given(listed, listed, names)
    def check(language, dataset, encoder):
        config.provenance |= {"language": language, "dataset": dataset}
        config.encoder_config.name_or_path = encoder
        assert not card_errors(quad_card(config, "a/b"))

    check()


def test_a_single_model(overfitted):
    card = saved_card(overfitted())
    assert scores_of(card)["custom", "test", "cf1"] == results_in(overfitted() / "test_results.json")["test_cf1"]
    assert all(words in card.text for words in ("- FOOD#QUALITY", "opinion_guided", "the training data itself"))
    assert not any(words in card.text for words in ("profile", "ensemble", "categories="))


def test_a_model_of_two_corpora(two_corpora):
    folder, _ = two_corpora
    card, results = saved_card(folder), results_in(folder / "eval_results.json")
    assert (card.data.language, card.data.datasets) == (["en", "ja"], ["eng_laptop", "jpn_hotel"])
    scores = scores_of(card)
    assert scores["eng_laptop-jpn_hotel", "validation", "cf1"] == results["eval_cf1"]
    assert all(scores[name, "validation", "cf1"] == results[f"eval_{name}_cf1"] for name in card.data.datasets)

    config = AutoConfig.from_pretrained(folder)
    config.profiles["jpn_hotel"] |= {"categories": ["service"], "threshold": 0.123}
    assert rows_under("Profiles", ModelCard(quad_card(config, "a/b")))[1][:3] == ["jpn_hotel", "1", "0.123"]


def test_a_model_that_reads_names(reads_names):
    text = saved_card(reads_names).text
    assert "categories=[" in text and "no score here is for your own categories" in text
    assert "| category_head | names |" in text and "- FOOD#QUALITY" in text


def test_an_ensemble_names_its_members_and_claims_no_head_of_its_own(ensemble):
    card = saved_card(ensemble)
    heads = ["span_ranker", "fixed", "opinion_guided"]
    assert rows_under("Members", card) == [
        ["a bert model", *heads, "eng_laptop,jpn_hotel", "42"],
        ["a roberta model", *heads, "not recorded", "7"],
    ]
    assert [row[0] for row in rows_under("Settings", card)] == ["threshold", "implicit_aspects", "implicit_opinions"]
    assert [row[0] for row in rows_under("Profiles", card)] == ["eng_laptop", "jpn_hotel"]
    assert DIMABSA_TERMS in card.text and "its author's own files" in card.text
    assert (
        scores_of(card)["eng_laptop-jpn_hotel", "validation", "cf1"]
        == (results_in(ensemble / "eval_results.json")["eval_cf1"])
    )


def test_an_ensemble_needs_what_any_member_needs(ensemble):
    config = AutoConfig.from_pretrained(ensemble)
    assert "It needs only" in quad_card(config, "a/b")
    config.members[1]["va_head"] = "mine"
    for member, encoder in zip(config.members, ("one/encoder", "another/encoder"), strict=True):
        member["encoder_config"]["_name_or_path"] = encoder
    card = ModelCard(quad_card(config, "a/b"))
    assert "It needs only" not in card.text and "Its VA head is its author's own" in card.text
    assert card.data.base_model == ["one/encoder", "another/encoder"]


def test_a_tagger(tagger):
    card = ModelCard(AutoModelForTokenClassification.from_pretrained(tagger("learnt")).model_card("a/b"))
    assert not card_errors(card.content)
    assert {result.metric_type for result in card.data.eval_results} == {"f1", "precision", "recall"}


def test_the_card_keeps_text_as_text_and_claims_no_stale_score(overfitted):
    model = AutoModel.from_pretrained(overfitted(), threshold=0.123)
    model.add_categories(["<b>x</b>\n# [a](b)"])
    model.config.encoder_config.name_or_path = "someone/encoder"
    card = ModelCard(model.model_card("a/b"))
    assert "- &#60;b&#62;x&#60;/b&#62;&#10;# &#91;a&#93;&#40;b&#41;\n" in card.text
    assert card.data.base_model == "someone/encoder"
    assert card.data.eval_results is None and "not chosen on validation data" in card.text


def test_research_only_terms_outlive_further_training():
    def trained_on(file):
        labelled = [Record("1", "Good", [], source=f"{file}, line 1")]
        return arrange(Splits(train=labelled), set(), 3, refits=False)

    first = describe_data(trained_on("jpn_hotel_train_alltasks.jsonl"), None, {})
    assert first == {"dataset": "jpn_hotel", "language": "ja", "terms": [DIMABSA_TERMS]}
    assert DIMABSA_TERMS in describe_data(trained_on("mine.csv"), None, first)["terms"]
