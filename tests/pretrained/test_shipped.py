"""The shipped models themselves. Each test skips until its model has been used once, since tests download nothing."""

import json
from functools import cache

import pytest
from huggingface_hub import try_to_load_from_cache

from dimasqp import load_pipeline
from dimasqp.data.general_corpus import load_domains
from dimasqp.inference.languages import shipped_languages
from dimasqp.pretrained.storage import ENCODER, SHIPPED

KINDS = {
    "There were bed bugs.": {"complaint"},
    "No hot water.": {"complaint"},
    "I found a hair in my food.": {"complaint"},
    "Service could be much better.": {"complaint"},
    "The tub needs some care.": {"complaint"},
    "The waiter was not rude.": {"praise"},
    "I can't recommend the lamb.": {"complaint"},
    "Never again!": {"complaint"},
    "No complaints about the service.": {"praise"},
    "The room was quiet.": {"praise"},
    "The beer is always cold.": {"praise"},
    "I ordered the lasagne. It was cold.": {"complaint"},
    "We parked outside.": set(),
    "We asked for a quiet room.": set(),
    "Cons: price, lines at check-in": {"complaint"},
    "Food: 1/5": {"complaint"},
    "The pizza 👎": {"complaint"},
}
DIRTY_ROOM = {
    "Das Zimmer war schmutzig.": "Zimmer",
    "La habitación estaba sucia.": "habitación",
    "La chambre était sale.": "chambre",
    "O quarto estava sujo.": "quarto",
    "La camera era sporca.": "camera",
}


@cache
def shipped(name):
    source = json.loads((SHIPPED[name] / ENCODER).read_bytes())
    if not isinstance(try_to_load_from_cache(source["name"], "model.safetensors", revision=source["revision"]), str):
        pytest.skip(f"use {name} once to run this test")
    return load_pipeline(name, backend="torch", precision="fp32")


def side(quad):
    return "complaint" if quad["valence"] < 4.5 else "praise" if quad["valence"] > 5.5 else "neutral"


@pytest.mark.parametrize("name", SHIPPED)
def test_it_takes_at_most_12_mb(name):
    assert 1e6 < sum(path.stat().st_size for path in SHIPPED[name].iterdir()) <= 12e6


def test_the_corpus_has_none_of_these_texts():
    domains = load_domains(shipped_languages("general-multilingual").split(","))
    texts = {record.text for domain in domains for records in domain.records.values() for record in records}
    assert not texts & {*KINDS, *DIRTY_ROOM}


@pytest.mark.parametrize("text", KINDS)
def test_each_kind_of_remark_is_on_its_side(text):
    assert set(map(side, shipped("general")(text))) == KINDS[text]


def test_a_pronoun_leads_to_the_sentence_before():
    assert [quad["aspect"] for quad in shipped("general")("I ordered the lasagne. It was cold.")] == ["lasagne"]


def test_a_list_is_read_line_by_line():
    found = shipped("general")("Food good\nService slow\nPrices high")
    assert {(quad["aspect"], quad["opinion"]) for quad in found} == {
        ("Food", "good"),
        ("Service", "slow"),
        ("Prices", "high"),
    }


def test_quads_are_filed_under_the_users_names():
    texts = ["The carpet was filthy.", "The receptionist was lovely.", "Traffic kept us awake.", "It was overpriced."]
    found = shipped("general")(texts, categories=["cleanliness", "staff", "noise"])
    assert [quads[0]["category"] for quads in found] == ["cleanliness", "staff", "noise", "other"]


@pytest.mark.parametrize("text", DIRTY_ROOM)
def test_other_languages_are_read_with_english_names(text):
    (quad,) = shipped("general-multilingual")(text, categories=["cleanliness", "staff", "price"])
    assert (quad["aspect"], quad["category"], side(quad)) == (DIRTY_ROOM[text], "cleanliness", "complaint")
