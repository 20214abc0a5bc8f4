"""The shipped models themselves. Each test skips until its model has been used once, since tests download nothing."""

import json
from functools import cache

import pytest
import regex
from huggingface_hub import try_to_load_from_cache

from dimasqp import load_pipeline
from dimasqp.cli import main
from dimasqp.data.general_corpus import load_domains
from dimasqp.loading.shipped import ENCODER, SHIPPED, shipped_languages
from dimasqp.onnx.shipped import load_scales

KINDS = {
    "There were bed bugs.": {"complaint"},
    "No warm water.": {"complaint"},
    "I found a hair in my food.": {"complaint"},
    "Service could be much better.": {"complaint"},
    "The tub needs some care.": {"complaint"},
    "The waiter was not rude.": {"praise"},
    "I can't recommend the lamb.": {"complaint"},
    "Never setting foot there again!": {"complaint"},
    "No complaints about the service.": {"praise"},
    "The room was quiet.": {"praise"},
    "The beer is always cold.": {"praise"},
    "I ordered the lasagne. It was cold.": {"complaint"},
    "We parked outside.": set(),
    "We had requested a quiet room.": set(),
    "Cons: price, lines at check-in": {"complaint"},
    "Food: 1/5": {"complaint"},
    "The pizza 👎": {"complaint"},
    "Where do I get the activation code?": {"complaint"},
    "Kindly stop sending me promo texts.": {"complaint"},
    "Loved waiting fifty minutes for a salad.": {"complaint"},
    "The mattress was 𝗮𝘄𝗳𝘂𝗹.": {"complaint"},
}
DIRTY_ROOM = {
    "Das Zimmer war schmutzig.": "Zimmer",
    "La habitación estaba sucia.": "habitación",
    "La chambre était sale.": "chambre",
    "O quarto estava sujo.": "quarto",
    "La camera era sporca.": "camera",
    "Pokój był bardzo brudny.": "Pokój",
}


# One stay each, in English and in Spanish.
STAYS = {
    "The location was perfect.": "La ubicación era perfecta.",
    "Great location, close to the station.": "Muy buena ubicación, cerca de la estación.",
    "We loved the neighbourhood.": "Nos encantó el barrio.",
    "The bathroom was dirty.": "El baño estaba sucio.",
    "The receptionist was very rude.": "La recepcionista fue muy maleducada.",
}
GERMAN_COMPLAINTS = [
    "Die Suppe war leider kalt und das Personal war sehr unfreundlich zu uns.",
    "Das Zimmer war schmutzig und wir mussten eine Stunde auf das Essen warten.",
    "Nie wieder, der Kaffee schmeckte furchtbar und war viel zu teuer.",
]


def require(name):
    source = json.loads((SHIPPED[name] / ENCODER).read_bytes())
    if not isinstance(try_to_load_from_cache(source["name"], "model.safetensors", revision=source["revision"]), str):
        pytest.skip(f"use {name} once to run this test")


@cache
def shipped(name):
    require(name)
    return load_pipeline(name, backend="torch", precision="fp32")


def side(quad):
    return "complaint" if quad["valence"] < 4.5 else "praise" if quad["valence"] > 5.5 else "neutral"


@pytest.mark.parametrize("name", SHIPPED)
def test_it_takes_at_most_25_mb(name):
    assert 1e6 < sum(path.stat().st_size for path in SHIPPED[name].iterdir()) <= 25e6


@pytest.mark.parametrize("name", SHIPPED)
def test_its_graph_belongs_to_its_weights(name):
    layers = json.loads((SHIPPED[name] / "config.json").read_bytes())["encoder_config"]["num_hidden_layers"]
    assert len(load_scales(SHIPPED[name])) == 6 * layers  # it refuses those of other weights


@pytest.mark.parametrize("name", SHIPPED)
def test_its_graph_computes_what_todays_code_does_whatever_the_batch(name):
    def scores(answers):
        return [max((quad["score"] for quad in quads), default=0) for quads in answers]

    texts = [*KINDS, " ".join(STAYS)]
    expected, small = scores(shipped(name)(texts, threshold=0.05)), load_pipeline(name, device="cpu", threshold=0.05)
    assert small.precision == "int8"
    assert scores(small(texts)) == pytest.approx(expected, abs=0.1)
    assert scores(small(texts)) == pytest.approx(scores(map(small, texts)), abs=1.1e-4)


def words(text):
    """Its words and emoji, with a space on both sides of each."""
    return " ".join(["", *regex.findall(r"\w+|\p{Emoji_Presentation}", text.casefold()), ""])


def test_no_text_of_the_corpus_holds_one_of_these():
    domains = load_domains(shipped_languages("general-multilingual"))
    corpus = "\n".join(words(review.text) for domain in domains for review in domain.all_reviews)
    assert words("We asked for a quiet room.") in corpus  # which only opens hotel.en-117
    assert [text for text in [*KINDS, *DIRTY_ROOM] if words(text) in corpus] == []


@pytest.mark.parametrize("text", KINDS)
def test_each_kind_of_remark_is_on_its_side(text):
    assert set(map(side, shipped("general")(text))) == KINDS[text]


@pytest.mark.parametrize("box", ["complaint", "praise"])
def test_a_bare_item_takes_its_boxs_side_and_a_non_answer_none(box):
    items, *non_answers = shipped("general")(["Salary / promotion", "N/A", "Nothing"], box=box)
    assert [(quad["aspect"], side(quad)) for quad in items] == [("Salary", box), ("promotion", box)]
    assert not any(non_answers)


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("box", [None, "complaint"])
def test_no_model_takes_a_non_answer_for_a_complaint(name, box):
    found = shipped(name)(["N/A", "n/a", "NA", "Nothing", "nothing.", "None"], box=box)
    assert "complaint" not in [side(quad) for quads in found for quad in quads]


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


def analysed(rows, folder, *flags):
    """The figures of `analyse` with no model named."""
    require("general-multilingual")
    (folder / "in.tsv").write_text("\n".join(rows), encoding="utf-8")
    outputs = ["-o", str(folder / "page.html"), "--json", str(folder / "page.json")]
    assert main(["analyse", str(folder / "in.tsv"), *outputs, *flags]) == 0
    return json.loads((folder / "page.json").read_bytes())


def test_german_complaints_are_found_with_no_flag(tmp_path):
    hungarian = "A szoba piszkos volt, a személyzet pedig udvariatlan."
    figures = analysed(["Review", *GERMAN_COMPLAINTS, hungarian], tmp_path)
    shares = {entry["side"]: entry["share"] for entry in figures["sides"]}
    assert (figures["reviews"], shares["complaint"], figures["left_out"]["language"]) == (3, 1, 1)


def test_a_later_half_that_is_a_fifth_spanish_is_no_trend(tmp_path):
    earlier, later = [*STAYS] * 10, [*STAYS] * 8 + [*STAYS.values()] * 2
    rows = ["Date\tReview", *(f"2026-01-15\t{text}" for text in earlier), *(f"2026-07-15\t{text}" for text in later)]
    figures = analysed(rows, tmp_path, "--date", "Date", "--categories", "location,cleanliness,staff")
    assert (figures["reviews"], figures["left_out"]["language"], len(figures["topics"])) == (100, 0, 3)
    assert {entry["trend"]["change"] for entry in figures["topics"] + figures["sides"]} == {0}
