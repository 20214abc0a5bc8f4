"""The general corpus is well formed, large enough and balanced. Its files are read as plain JSON, with no repair."""

import json
from collections import Counter
from fnmatch import fnmatchcase
from pathlib import Path
from statistics import mean

import pytest
import yaml

from dimasqp.data.general_corpus import HELD_OUT
from dimasqp.model.text_words import overlap, split_sentences

FOLDER = Path(__file__).parents[2] / "dimasqp/data/general"
LANGUAGES = ["en", "de", "es", "fr", "it", "pt", "nl", "ru", "pl", "tr", "zh", "ja"]


def rows_of(pattern):
    return [json.loads(line) for path in sorted(FOLDER.glob(pattern)) for line in path.read_bytes().splitlines()]


def domain_of(row):
    return row["ID"].split(".")[0]


def categories_of(domain):
    return {f"{thing}#{quality}" for thing in domain["things"] for quality in domain["qualities"]}


@pytest.fixture(scope="module")
def domains():
    return {path.stem: yaml.safe_load(path.read_bytes()) for path in FOLDER.glob("*.yaml")}


@pytest.fixture(scope="module")
def labels():
    """Each label of both labellings, with its row."""
    labels = [(row, quad) for row in rows_of("**/*.jsonl") for quad in row["Quadruplet"]]
    assert labels
    return labels


def test_every_span_equals_its_term(labels):
    for row, quad in labels:
        assert quad["Opinion"] != "NULL" or ("Box" in row and quad["Aspect"] != "NULL"), row["ID"]
        for term in ("Aspect", "Opinion"):
            if quad[term] == "NULL":
                assert f"{term}Span" not in quad, row["ID"]
            else:
                start, end = quad[f"{term}Span"]
                assert 0 <= start < end <= len(row["Text"]), row["ID"]
                assert row["Text"][start:end] == quad[term], row["ID"]


def test_categories_are_in_the_domains_file(labels, domains):
    categories = {name: categories_of(domain) for name, domain in domains.items()}
    for row, quad in labels:
        assert quad["Category"] in categories[domain_of(row)], row["ID"]


def test_every_label_has_a_point_and_a_theme_is_on_its_side(domains):
    for row in rows_of("*.jsonl"):
        for quad in row["Quadruplet"]:
            assert quad["Point"], row["ID"]
            if "Theme" in quad:
                is_complaint = domains[domain_of(row)]["themes"][quad["Theme"]]["side"] == "complaint"
                assert is_complaint == (float(quad["VA"].split("#")[0]) < 5), row["ID"]


def test_topics_cover_categories_that_exist(domains):
    for name, domain in domains.items():
        patterns = [pattern for topic in domain["topics"].values() for pattern in topic["covers"]]
        assert patterns, name
        for pattern in patterns:
            assert any(fnmatchcase(category, pattern) for category in categories_of(domain)), (name, pattern)


def test_valence_and_arousal_are_in_range(labels):
    for row, quad in labels:
        valence, arousal = map(float, quad["VA"].split("#"))
        assert 1 <= valence <= 9 and 1 <= arousal <= 9, row["ID"]


def test_ids_name_their_file():
    for path in FOLDER.glob("*.jsonl"):
        assert {row["ID"].rpartition("-")[0] for row in rows_of(path.name)} == {path.stem}


def test_the_second_labelling_has_the_corpus_texts():
    texts = {row["ID"]: row["Text"] for row in rows_of("*.jsonl")}
    sample = {row["ID"]: row["Text"] for row in rows_of("second/labels.jsonl")}
    assert sample
    assert [key for key, text in sample.items() if texts.get(key) != text] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", ["ID", "Text"])
def test_nothing_is_repeated_within_a_language(language, key):
    """But for the boxes' answers of a few words, such as "n/a", which people do give in every domain."""
    rows = rows_of(f"*.{language}.jsonl")
    rows = [row for row in rows if key == "ID" or "Box" not in row or len(row["Text"].split()) > 4]
    counts = Counter(row[key].casefold() for row in rows)
    assert [value for value, count in counts.items() if count > 1] == []


def test_unlabelled_reviews_are_of_no_held_out_domain(domains):
    """Or a student's scores on those domains would flatter it."""
    names = {path.stem for path in FOLDER.glob("unlabelled/*.txt")}
    assert names and names <= domains.keys() - set(HELD_OUT)


def test_english_has_many_domains():
    assert len({domain_of(row) for row in rows_of("*.en.jsonl")}) >= 25


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_enough_sentences(language):
    sentences = sum(len(split_sentences(row["Text"])) for row in rows_of(f"*.{language}.jsonl"))
    assert sentences >= (6000 if language == "en" else 300)


@pytest.mark.parametrize("language", LANGUAGES)
def test_about_half_of_the_labels_are_complaints(language):
    quads = [quad for row in rows_of(f"*.{language}.jsonl") for quad in row["Quadruplet"]]
    assert mean(float(quad["VA"].split("#")[0]) <= 4.2 for quad in quads) == pytest.approx(1 / 2, abs=0.1)


@pytest.mark.parametrize("language", LANGUAGES)
def test_at_least_a_sixth_of_the_sentences_hold_no_opinion(language):
    without_opinion = [
        not any(overlap(sentence, quad.get("OpinionSpan") or quad["AspectSpan"]) for quad in row["Quadruplet"])
        for row in rows_of(f"*.{language}.jsonl")
        for sentence in split_sentences(row["Text"])
    ]
    assert 1 / 6 <= mean(without_opinion) <= 0.45
