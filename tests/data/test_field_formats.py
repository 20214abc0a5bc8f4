import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dimasqp.data import load_splits, read_records
from dimasqp.system.errors import InputError

TEA = {"aspect": "green tea", "aspect_span": [4, 13]}
WEAK = {"opinion": "weak", "opinion_span": [18, 22], "polarity": "negative"}
DRINKS = {"category": "DRINKS#QUALITY"}
TEXT = "The green tea was weak"


def conllu(heads, tags=None):
    rows = zip(TEXT.split(), heads, tags or "_____", strict=True)
    return "".join(f"{n}\t{word}\t_\t_\t_\t_\t{head}\tdep\t_\t{tag}\n" for n, (word, head, tag) in enumerate(rows, 1))


def xml(labels):
    return f'<?xml version="1.0"?>\n<sentences><sentence id="1"><text>{TEXT}</text>{labels}</sentence></sentences>'


SAMPLES = {
    "text": (f"{TEXT}\n", None),
    "acos": (
        f"{TEXT}\t1,3 DRINKS#QUALITY 0 4,5\t-1,-1 DRINKS#QUALITY 0 4,5\n",
        [TEA | DRINKS | WEAK, {"aspect": None, "aspect_span": None} | DRINKS | WEAK],
    ),
    "asqp": (
        f"{TEXT}####[['NULL', 'drinks style_options', 'negative', 'weak']]\n",
        [{"aspect": None, "category": "DRINKS#STYLE_OPTIONS", "polarity": "negative", "opinion": "weak"}],
    ),
    "aste": (f"{TEXT}####[([1, 2], [4], 'NEG')]\n", [TEA | WEAK]),
    "xml": (
        xml(
            '<aspectTerms><aspectTerm term="green tea" polarity="conflict" from="4" to="13"/></aspectTerms>'
            '<aspectCategories><aspectCategory category="food"/></aspectCategories>'
            '<Opinions><Opinion target="NULL" category="DRINKS#QUALITY" from="0" to="0"/></Opinions>'
        ),
        [TEA | {"polarity": "conflict"}, {"category": "food"}, {"aspect": None, "aspect_span": None} | DRINKS],
    ),
    "bio": ("-DOCSTART-\n\nThe DT O\ngreen JJ B_AP\ntea NN I_AP\nwas VB O\nweak JJ O\n", [TEA]),
    "conllu": ("# sent_id = 1\n" + conllu("33550", ["_", "Tag=B-ASP", "X=y|Tag=I-ASP", "_", "_"]), [TEA]),
}


@pytest.mark.parametrize("format", SAMPLES)
def test_each_format_is_told_by_its_content(read, format):
    content, quads = SAMPLES[format]
    for records in (read("a.txt", content), read("a.dat", "\ufeff" + content.replace("\n", "\r\n"), format=format)):
        assert [(record.id, record.text, record.quads) for record in records] == [("1", TEXT, quads)]


@pytest.mark.parametrize(
    "text", ["Good food, nice review", "[update] Slow lift", "I give it a B", "<3 the tea", "{sic}"]
)
def test_a_review_is_not_mistaken_for_a_format(read, text):
    assert [record.text for record in read("a.txt", f"{text}\n\nOk.\n")] == [text, "Ok."]


@pytest.mark.parametrize("format", SAMPLES)
@given(st.data())
def test_a_damaged_file_is_refused_or_read_with_true_spans(tmp_path_factory, format, data):
    content = SAMPLES[format][0]
    start = data.draw(st.integers(0, len(content)))
    patch = data.draw(st.text("019-,\t\n #[]('<>\"_BI\0", max_size=3))
    path = tmp_path_factory.mktemp("damaged") / "a.txt"
    path.write_text(content[:start] + patch + content[start + data.draw(st.integers(0, 4)) :])
    with suppress(InputError):
        for record in read_records(path, format=format):
            for quad in record.quads or []:
                if quad.get("aspect_span"):
                    assert record.text[slice(*quad["aspect_span"])] == quad["aspect"]


@pytest.mark.parametrize(
    ("tags", "terms"),
    [
        ("B B O", ["pizza", "salad"]),
        ("O I I", ["salad fine"]),
        ("I-ASP O I-ASP", ["pizza", "fine"]),
        ("B-POS I-NEG E-NEG", ["pizza", "salad fine"]),
    ],
)
def test_adjacent_and_stray_tags(read, tags, terms):
    [record] = read("a.txt", "pizza {}\nsalad {}\nfine {}\n".format(*tags.split()))
    assert [quad["aspect"] for quad in record.quads] == terms


def test_a_forest_is_read_and_is_not_labelled(read):
    [record] = read("a.conllu", conllu("33050"))
    assert (record.heads, record.relations, record.quads) == ([2, 2, -1, 4, -1], ["dep"] * 5, None)
    assert [record.text[start:end] for start, end in record.words] == TEXT.split()


def test_in_a_tagged_treebank_a_sentence_without_tags_has_no_term(read):
    records = read("a.conllu", conllu("33550") + "\n" + SAMPLES["conllu"][0].replace("= 1", "= b"))
    assert [(record.id, record.quads) for record in records] == [("1", []), ("b", [TEA])]


ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.conllu", conllu("23150"), f"line 1, sentence '{TEXT}': the heads form a cycle"),
        ("a.conllu", conllu("13550"), "cycle through word 1"),
        ("a.conllu", conllu("33560"), f"'{TEXT}': word 4 has head '6'"),
        ("a.txt", "tea B\nwas X\nweak O\n", "line 2: expected a word and a tag"),
        ("a.tsv", "tea\t0,2 A#B 0 -1,-1\n", "line 1: the aspect at words 0 to 2 lies outside"),
        ("a.txt", "a b c####[([0, 2], [1], 'NEG')]\n", "line 1: the aspect must list"),
        ("a.txt", "tea####[print('run')]\n", "line 1: expected a text, ####"),
        ("a.txt", "tea####[" + "-" * 50_000 + "1]\n", "line 1: expected a text, ####"),
        ("a.xml", f'<!DOCTYPE s [<!ENTITY e0 "ha">{ENTITIES}]><s>&e12;</s>', "entities"),
        ("a.xml", "<sentence>" * 2 + "</sentence>" * 2, "none inside another"),
        ("a.xml", "<sentences>\n<sentence></sentences>", "malformed XML.*line 2"),
        ("a.xml", '<Review><sentence/><Opinions><Opinion category="A#B"/></Opinions></Review>', "whole reviews"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_names_its_place(read, name, content, message):
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        read(name, content)


@pytest.mark.parametrize(
    ("folder", "name", "label"),
    [
        ("formats_dir", "acos_rest16_train.tsv", r"\t-?\d+,"),
        ("formats_dir", "asqp_rest15_train.txt", r"'(positive|negative|neutral)', "),
        ("formats_dir", "aste_14res_dev.txt", r"'(POS|NEG|NEU)'\)"),
        ("formats_dir", "semeval14_laptop_train.xml", "<aspectTerm "),
        ("formats_dir", "semeval16_rest_test.xml.gold", "<Opinion "),
        ("laptop14_dir", "laptops_2014_train.txt", " B_AP"),
        ("laptop14_dir", "laptops_2014_trial.txt", " B_AP"),
        ("laptop14_dir", "laptops_2014_test.gold.txt", " B_AP"),
    ],
)
def test_a_real_file_loses_no_label(request, folder, name, label):
    path = request.getfixturevalue(folder) / name
    quads = [quad for record in read_records(path) for quad in record.quads or []]
    assert len(quads) == len(re.findall(label, path.read_text("utf-8")))


def test_the_real_parses(laptop14_dir):
    records = list(read_records(laptop14_dir / "laptops_2014_test.conllu"))
    assert len(records) == 800
    assert sum(record.heads.count(-1) > 1 for record in records) == 10


def test_a_multiword_token_keeps_its_text_and_is_one_word(read):
    words = [
        ("1", "Plat", 0, "B"),
        ("2-3", "du", "_", "_"),
        ("2", "de", 4, "I"),
        ("3", "le", 4, "I"),
        ("4", "jour", 1, "I"),
    ]
    lines = "".join(f"{key}\t{form}\t_\t_\t_\t_\t{head}\tdep\t_\t{tag}\n" for key, form, head, tag in words)
    [record] = read("a.conllu", f"# text = Plat  du jour\n{lines}")
    assert (record.text, record.words, record.heads) == ("Plat  du jour", [[0, 4], [6, 8], [9, 13]], [-1, 2, 0])
    assert record.quads == [{"aspect": "Plat  du jour", "aspect_span": [0, 13]}]


def test_a_sentence_that_is_out_of_scope_is_not_labelled(save):
    content = xml('<Opinion target="green tea" category="A#B"/>').replace(
        "</sentences>", '<sentence id="2" OutOfScope="TRUE"><text>We took a taxi.</text></sentence></sentences>'
    )
    path = save("a.xml", content)
    assert [record.quads is None for record in read_records(path)] == [False, True]
    assert [record.id for record in load_splits(train_file=path)["train"]] == ["1"]
