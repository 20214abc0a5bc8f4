"""Exports as their sources lay them out: the reviews' column is found, or the reader stops and names the flag."""

import csv
import io
import json
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from dimasqp.data import read_records
from dimasqp.system.errors import InputError

EXPORTS = Path(__file__).with_name("exports")
SIX = ["The soup was cold.", "Lovely staff, café was clean.", "Waited an hour.", "Great food.", "Too pricey."]
SIX += ["Nice terrace."]
# Six cells of each kind.
CELLS = {
    "review": SIX,
    "terse": ["Great", "Awful", "ok", "Tasty", "Slow", "Meh"],
    "german": ["Die Suppe war kalt", "Nettes Personal.", "zu teuer", "Gerne wieder", "Es war laut", "Lecker"],
    "chinese": ["汤是凉的，很失望", "服务员态度很好", "等了一个小时才上菜", "好吃", "价格太贵了", "露台很漂亮"],
    "japanese": [
        "スープが冷めていた",
        "店員さんが親切でした",
        "一時間待った",
        "美味しい",
        "値段が高すぎる",
        "また来ます",
    ],
    "thai": ["อาหารอร่อยมากแต่รอนาน", "พนักงานบริการดีมากเลย", "ราคาแพงเกินไปสำหรับเรา", "ดี", "ห้องสะอาดและเงียบมาก", "แย่"],
    "arabic": [
        "كان الحساء باردا جدا",
        "الموظفون لطفاء والمكان نظيف",
        "انتظرنا ساعة كاملة",
        "ممتاز",
        "السعر مرتفع جدا",
        "جيد",
    ],
    "title": ["Never again", "A lovely stay", "Slow", "Worth the trip", "Not for us", "Fine"],
    "reply": [f"Dear {name}, thank you for telling us, and we hope to see you again soon." for name in "ABCDEF"],
    "blurb": ["A cosy café in the old town, with a terrace."] * 3 + ["A bright room by the river."] * 3,
    "blurbs": [
        f"A sturdy {thing} that is made to last for years." for thing in ["pan", "pot", "mug", "jug", "lid", "tin"]
    ],
    "product": [f"Acme {thing} Set with Glass Lid, Black" for thing in ["Pan", "Pot", "Mug", "Jug", "Wok", "Tin"]],
    "name": ["Ann Lee", "Bo K.", "Cy van Dam", "Di Ross", "Ed Poe", "Flo Ng"],
    "hanzi_name": ["王小明", "李华", "张伟", "山田太郎", "陈静", "刘洋"],
    "arabic_name": ["محمد علي", "سارة حسن", "عمر خالد", "ليلى سعيد", "نور أحمد", "يوسف كريم"],
    "address": [f"{number} rue de la Paix, Paris" for number in range(6)],
    "hanzi_address": [f"北京市朝阳区建国路{number}号" for number in range(6)],
    "url": [f"https://example.com/reviews/the-soup-{number}" for number in range(6)],
    "date": [f"2026-03-0{day}" for day in range(1, 7)],
    "long_date": [f"Reviewed in the United States on March {day}, 2026" for day in range(1, 7)],
    "stars": list("152534"),
    "id": [f"R_{number}x" for number in range(6)],
    "side": ["Negative", "Positive"] * 3,
    "likert": ["Very satisfied", "Not at all satisfied"] * 3,
    "seldom": ["No comments", "The lift was slow", "No comments", "No comments", "No comments", "It was loud"],
    "box": ["", "near the airport", "", "", "", ""],
    "blank": [""] * 6,
}


def export(layout, format):
    """`layout` is "Heading=kind of cell|...". Returns the file's content, and its columns."""
    columns = {name: CELLS[kind] for name, kind in (part.split("=") for part in layout.split("|"))}
    rows = list(zip(*columns.values(), strict=True))
    if format == "json":
        return json.dumps([dict(zip(columns, row, strict=True)) for row in rows]), columns
    csv.writer(stream := io.StringIO()).writerows([columns, *rows])
    return stream.getvalue(), columns


def texts(records):
    return [record.text for record in records]


@pytest.mark.parametrize("format", ["csv", "json"])
@pytest.mark.parametrize(
    ("layout", "expected"),
    [
        ("Id=id|ProfileName=name|Score=stars|Summary=title|Text=review", "Text"),
        ("asin=id|description=blurbs|summary=title|reviewText=review|overall=stars", "reviewText"),
        ("product_title=product|review_headline=title|review_body=review|review_date=long_date", "review_body"),
        ("reviewId=id|userName=name|content=review|score=stars|replyContent=reply", "content"),
        ("Review=url|Hotel address=address|Review text=review|Management response=reply", "Review text"),
        ("Review=stars|Comment=review", "Comment"),
        ("Feedback=side|Comment=review|Date of review=date", "Comment"),
        ("Reviews=terse|Reply Text=reply", "Reviews"),
        ("Ticket=id|Subject=title|Description=blurbs|Satisfaction comment=review", "Satisfaction comment"),
        ("#=id|What is your name?=name|How was it?=likert|What did you think of our staff?=review", 3),
        ("Submitted=date|Your address?=address|Comments (optional)=review", 2),
        ("Score=stars|Comments=blank|Why did you give that score?=review", 2),
        ("Score=stars|Tell us about your visit=review", 1),
        ("Q1=stars|Q1_4_TEXT=box|Q3=review", "Q3"),
        ("Q1=stars|Q2_1_TEXT=box", "Q2_1_TEXT"),
        ("Produkt=product|Datum=long_date|Gast=name|Ort=address|Link=url|Kommentar=german", "Kommentar"),
        ("Lieu=blurb|Note=stars|Avis=review", "Avis"),
        ("用户=hanzi_name|地址=hanzi_address|评分=stars|评论=chinese", "评论"),
        ("氏名=hanzi_name|日付=date|感想=japanese", "感想"),
        ("คะแนน=stars|ความเห็น=thai", "ความเห็น"),
        ("الاسم=arabic_name|التقييم=stars|التعليق=arabic", "التعليق"),
    ],
)
def test_the_reviews_are_found(read, format, layout, expected):
    content, columns = export(layout, format)
    name = list(columns)[expected] if isinstance(expected, int) else expected
    assert texts(read(f"a.{format}", content)) == columns[name]


@pytest.mark.parametrize("format", ["csv", "json"])
@pytest.mark.parametrize(
    "layout",
    [
        "Stars=stars|Review=review|Message=reply",
        "What did you like?=review|What could we improve=german",
        "What did you like?=review|What could our staff improve=german",
        "How did you hear about us?=title|Tell us about your visit=review",
        "Describe your stay=review|Any other comments?=seldom",
        "Positive review=review|Negative=seldom",
        "Pros=review|Cons=german|Comments=reply",
        "Avis=review|Message=reply",
        "Guest opinion=review|Hotel comment=reply",
        "review=review|text=reply",
        "Question Text=title|Answer=review",
        "Stars=stars|Positive review=review|Negative review=seldom",
        "Sterne=stars|Gut=review|Schlecht=seldom",
        "Stars=stars|Review=terse|Message=reply",
        "Stars=stars|What did you like?=review|Comments=title",
        "Stars=stars|Comments=box|Tell us more=review",
        "Stars=stars|Content=blurb|Details=reply",
        "Stars=stars|text=blurb|review=reply",
        "Stars=stars|text=blurb|review=review",
        "Stars=stars|Feedback=likert|Description=review",
        "Stars=stars|Feedback=side|Details=terse",
        "Stars=stars|Review=blank|Owner reply=reply",
        "Stars=stars|Review=url|Place=address",
        "Stars=stars|Comment=date",
        "Stars=stars|Title=title",
        "Stars=stars|Product description=blurbs",
        "Sterne=stars|Titel=title|Kommentar=german",
        "Sterne=stars|Kommentar=terse|Antwort=reply",
        "Arvio=stars|Kommentti=review|Vastaus=reply",
        "Stars=stars|Guest=name|Place=address|Item=product",
    ],
)
def test_a_doubt_stops_the_reader(read, format, layout):
    content, columns = export(layout, format)
    with pytest.raises(InputError, match="--text-column"):
        read(f"a.{format}", content)
    last = list(columns)[-1]
    assert texts(read(f"a.{format}", content, text_column=last)) == columns[last]


@pytest.mark.parametrize(
    "content",
    [
        "Cold soup\nRude staff, never again\nNice view",
        "5,Great\n1,Cold soup\n2,Rude staff",
        "Ann,Too loud\nBo,Cold soup",
    ],
)
def test_the_first_review_is_not_lost_where_there_is_no_header(read, content):
    with pytest.raises(InputError, match="looks like a review"):
        read("a.csv", content)


@pytest.mark.parametrize(
    ("name", "column"),
    [
        *((name, None) for name in ("forms.csv", "play.csv", "trustpilot.csv", "totals.csv", "gbp.json")),
        *((name, None) for name in ("qualtrics.csv", "qualtrics2.xlsx", "qualtrics_other.csv", "appstore.json")),
        *((name, column) for name in ("qualtrics.csv", "qualtrics2.xlsx") for column in ("Q3", "Any comments?")),
        ("appstore.json", "attributes.body"),
        ("ebay.csv", "Details"),
    ],
)
def test_an_export_gives_its_six_reviews(name, column):
    assert texts(read_records(EXPORTS / name, text_column=column)) == SIX


def test_a_verdict_is_not_taken_for_the_review():
    with pytest.raises(InputError, match="'Feedback' or 'Details'"):
        list(read_records(EXPORTS / "ebay.csv"))


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.txt", "Bad, text\nSlow lift\nNice lamp", ["Bad, text", "Slow lift", "Nice lamp"]),
        ("a.txt", "Bad, text\nSlow, dim\nNice lamp", ["Bad, text", "Slow, dim", "Nice lamp"]),
        ("a.txt", "Fine;review\nSlow lift", ["Fine;review", "Slow lift"]),
        ("a.csv", "id,text,\n,Cold soup,see manager", ["Cold soup"]),
        ("a.csv", "id,text,\n,Cold soup,see manager\n2,Fine,call back", ["Cold soup", "Fine"]),
        ("a.csv", "Stars,Review\nn/a,Why so cold?\n2,Rude staff\n5,Fine", ["Why so cold?", "Rude staff", "Fine"]),
    ],
)
def test_a_first_review_is_no_header(read, name, content, expected):
    assert texts(read(name, content)) == expected


def test_nested_objects_are_columns(tmp_path):
    assert next(read_records(EXPORTS / "gbp.json")).fields["reviewer.displayName"] == "A"
    assert next(read_records(EXPORTS / "appstore.json")).fields["attributes.rating"] == 1
    pq.write_table(pa.Table.from_pylist([{"review": {"body": "Cold soup", "stars": 1}}]), tmp_path / "a.parquet")
    (record,) = read_records(tmp_path / "a.parquet")
    assert (record.text, record.fields) == ("Cold soup", {"review.stars": 1})


def test_flattening_overwrites_nothing(read):
    (record,) = read("a.jsonl", '{"text": "Ok", "a": {"b": 1}, "a.b": 2, "c": {}}')
    assert record.fields == {"a": {"b": 1}, "a.b": 2, "c": {}}


@pytest.mark.parametrize("column", [None, "reviews.text"])
def test_the_reviews_inside_places_are_the_rows(column):
    records = list(read_records(EXPORTS / "nested_reviews.json", text_column=column))
    assert texts(records) == SIX[::2] + SIX[1::2] and [record.id for record in records] == list("123456")
    assert records[3].fields == {"name": "South", "text": "A cosy café in town.", "reviews.stars": 5}


@pytest.mark.parametrize(
    "document",
    [
        {"id": 7, "text": "A cosy café in town.", "reviews": [{"text": text} for text in SIX]},
        [{"id": 7, "name": "North", "avis": [{"texte": text} for text in SIX]}, {"id": 8, "avis": []}],
        [{"description": "A cosy café in town.", "reviews": SIX}],
        {"data": {"shop": {"reviews": {"edges": [{"node": {"body": text}} for text in SIX]}}}},
        {"records": [{"id": f"r{n}", "fields": {"Comment": text}} for n, text in enumerate(SIX)], "errors": []},
        {"Datum": dict(enumerate(CELLS["date"])), "Kommentar": dict(enumerate(SIX))},
        [{"text": text, "tags": ["good for kids"], "replies": [{"text": CELLS["reply"][0]}]} for text in SIX],
        [
            {"text": text, "previous_reviews": [{"text": "It was fine last year."}][: n % 2]}
            for n, text in enumerate(SIX)
        ],
        [
            {"text": text, "item": {"description": CELLS["reply"][n], "top_reviews": [{"text": "The best pan I own."}]}}
            for n, text in enumerate(SIX)
        ],
        [{"text": text, "related_reviews": ["r1", "r2"]} for text in SIX],
        [{"review": text, "author": {"other_reviews": ["r17"]}} for text in SIX],
        [{"about": blurb, "reviews": [{"text": text}]} for blurb, text in zip(CELLS["blurbs"], SIX, strict=True)],
    ],
)
def test_reviews_are_found_at_any_depth(read, document):
    records = read("a.json", json.dumps(document))
    assert texts(records) == SIX and len({record.id for record in records}) == 6


@pytest.mark.parametrize("key", ["reviews", "similar_reviews"])
def test_varied_texts_beside_as_many_reviews_need_the_flag(read, key):
    rows = [{"text": own, key: [{"text": text}]} for own, text in zip(CELLS["blurbs"], SIX, strict=True)]
    with pytest.raises(InputError, match=f"'text' or '{key}.text'"):
        read("a.json", json.dumps(rows))


def test_a_reply_in_the_list_is_carried_by_its_review(read):
    reply = {"developerComment": {"text": "Thank you for writing."}}
    rows = [{"comments": [{"userComment": {"text": text}}, reply][: 1 + n % 2]} for n, text in enumerate(SIX)]
    records = read("a.json", json.dumps({"reviews": rows}))
    assert texts(records) == SIX and records[1].fields == {"comments.developerComment.text": "Thank you for writing."}


def test_a_text_beside_a_list_of_more_text_needs_the_flag(read):
    content = json.dumps([{"text": "A cosy café in town.", "comments": [{"text": text} for text in SIX]}])
    with pytest.raises(InputError, match=r"'text' or 'comments.text'.*--text-column"):
        read("a.json", content)
    assert texts(read("a.json", content, text_column="comments.text")) == SIX
    assert texts(read("a.json", content, text_column="text")) == ["A cosy café in town."]
