import pytest
from hypothesis import given
from hypothesis import strategies as st

from dimasqp import InputError
from dimasqp.data import read_records
from dimasqp.data.categories import read_codebook
from dimasqp.data.codebook import Category, Codebook, Theme, parse_codebook
from dimasqp.data.codes import CODES, read_codes

BOOK = """\
baggage:
  description: checked bags
  themes:
    long wait:
      examples: [waited an hour, bags took forever]
    lost luggage:
      side: complaint
health rules:
  keywords: [VeriFLY]
thanks:
  examples: [thank you]
  hidden: true
"""
TEXTS = st.text("ab:#-'\"é😀 [*&!%@|>0", min_size=1, max_size=12).map(lambda text: f"{text}x".strip())


def read(tmp_path, text):
    (tmp_path / "book.yaml").write_text(text, encoding="utf-8")
    return read_codebook(str(tmp_path / "book.yaml"))


def test_each_part_is_read(tmp_path):
    themes = [Theme("long wait", None, ["waited an hour", "bags took forever"]), Theme("lost luggage", "complaint")]
    assert read(tmp_path, BOOK).categories == [
        Category("baggage", "checked bags", themes=themes),
        Category("health rules", keywords=["VeriFLY"]),
        Category("thanks", examples=["thank you"], hidden=True),
    ]


@given(TEXTS, TEXTS, st.lists(TEXTS | st.sampled_from(["no", "null", "1.0"]), max_size=3), st.booleans())
def test_what_is_written_is_read(tmp_path_factory, category, theme, examples, hidden):
    themes = [Theme(theme, side, examples, examples, hidden) for side in ("complaint", "praise")]
    codebook = Codebook([Category(category, theme, themes=themes), Category("empty")])
    assert read(tmp_path_factory.getbasetemp(), codebook.to_yaml()) == codebook


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("      examples: [waited", "      exampels: [waited", "line 5: 'long wait' takes side, .* not 'exampels'"),
        ("      examples: [waited", "    examples: [waited", "line 5: 'examples' stands where a theme's name should"),
        ("lost luggage", "Long Wait", "line 6: the theme 'Long Wait' is given twice"),
        ("lost luggage", "long wait", "line 6: 'long wait' is given twice"),
        ("side: complaint", "side: bad", "line 7: side of 'lost luggage' must be complaint or praise"),
        ("[VeriFLY]", "[VeriFLY", "line 10: malformed YAML"),
        ("[thank you]", "[note: thank you]", "line 11: the examples of 'thanks' must be texts"),
        ("hidden: true", "hidden: perhaps", "line 12: hidden of 'thanks' must be true or false"),
        ("thanks:", "Baggage:", "line 10: the category 'Baggage' is given twice"),
    ],
)
def test_a_mistake_gets_its_line(tmp_path, right, wrong, message):
    with pytest.raises(InputError, match=f"book.yaml, {message}"):
        read(tmp_path, BOOK.replace(right, wrong))


def codes(tmp_path, table):
    (tmp_path / "coded.csv").write_text(table, encoding="utf-8")
    codebook = parse_codebook({"bags, boxes": {"themes": ["lost"]}, "crew": None})
    records = list(read_records(tmp_path / "coded.csv", unique_ids=False, codes=CODES))
    coded = read_codes(records, codebook, "coded.csv", exported=["Label"])
    return {text: record.quads for text, record in coded.items()}


@pytest.mark.parametrize(
    "table",
    [
        "Review,Codes\nBag gone and rude crew,lost; crew\nNot yet coded,\n",
        'text,Topics\nBag gone and rude crew,"lost, crew"\n',
        "Review,Label,Codes\nBag gone and rude crew,Takeaway,lost; crew; n/a\nNot yet coded,Delivery,\n",
        "Review,Code 1,Code 2\nBag gone and rude crew,lost,crew\n",
        "Review,Theme,Category\nBag gone and rude crew,lost,\nBag gone  and rude crew,,crew\n",
        "Review,lost,crew\nBag gone and rude crew,1,X\nNot yet coded,0,\n",
    ],
)
def test_the_usual_layouts_of_codes_agree(tmp_path, table):
    assert codes(tmp_path, table) == {"Bag gone and rude crew": [{"theme": "lost"}, {"category": "crew"}]}


@pytest.mark.parametrize("heading,cell", [("Codes", "none"), ("Codes", "-"), ("complaint: lost", "0")])
def test_a_review_may_be_coded_as_holding_nothing(tmp_path, heading, cell):
    assert codes(tmp_path, f"Review,{heading}\nWe parked outside,{cell}\n") == {"We parked outside": []}


def test_sides_come_from_a_column_or_from_the_workbooks_headings(tmp_path):
    table = 'Review,Category,Sentiment\nBag is gone,"bags, boxes",Complaint\n'
    assert codes(tmp_path, table) == {"Bag is gone": [{"category": "bags, boxes", "polarity": "negative"}]}
    table = 'text,complaint: lost,"complaint category: bags, boxes",praise category: crew\nBag is gone,1,1,1\n'
    expected = [{"theme": "lost", "polarity": "negative"}, {"category": "crew", "polarity": "positive"}]
    assert codes(tmp_path, table) == {"Bag is gone": expected}


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("Review,Stars\nBag is gone,1\n", "coded.csv: no review has a code"),
        ("Review,Code,Side\nBag is gone,crew,awful\n", "row 2: the side 'awful' is none of"),
        ("Review,Theme\nBag is gone,new\n", "row 2: a theme cannot be named 'new'"),
        ("Review,crew\nBag is gone,2\n", "row 2: the column 'crew' takes 1 or 0"),
    ],
)
def test_bad_codes_are_named(tmp_path, table, message):
    with pytest.raises(InputError, match=message):
        codes(tmp_path, table)
