import base64
import gzip
import re

import phonenumbers
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dimasqp.report.contacts import REGIONS, column_masker, mask

CONTACTS = [
    *("ann.o'neil+x@mail.example.co.uk", "JOSÉ@ejemplo.es", "ann (at) example (dot) org", "ann @ example.com"),
    *("+1 415 555 2671", "+44 (0)20 7946 0958", "0044 20 7946 0958", "(415) 555-2671", "415.555.2671", "4155552671"),
    *("1-800-555-0199", "555-123-4567", "555-0100", "07700 900123", "06.12.34.56.78", "030/12345678", "612 345 678"),
    *("０９０-１２３４-５６７８", "415\u2011555\u20112671", "447400123456", "1-800-433-7000", "020 7946 0000"),
    *("4111 1111 1111 1111", "4111111111111111", "5500-0000-0000-0004", "3782 822463 10005", "1234 5678 9012 3456"),
    *("ann @example.com", "ann@ example.co.uk", "анна@пример.рф", "Ann@Example.Com", "4155550000", "07911123456"),
]
OTHERS = [
    *("2024-03-05", "05.03.2024", "5/3/24", "20240305", "2024-03-05 10:30:00", "12.03.2024-15.03.2024", "2019-2023"),
    *("$1,250,000", "€ 612 345 678", "2.500.000", "25 000 000", "1299.99", "23456789 ₫", "1200-1500", "500-1000"),
    *("room 2104", "rooms 2104-2105", "rooms 601 602 603", "rooms 204, 305, 406", "9.00-17.00", "0900-1700"),
    *("4 5 3 4 5 5 4 3", "3.14159265", "order 112-1234567-1234567", "2@3.50", "@hotel", "10 - 12 - 2024"),
    *("05.03.2024-07.03.2024", "03/05/2024-03/07/2024", "05 03 2024", "0900-1730", "799-1299 dollars", "25000000"),
    *("10/10 10/10 10/10", "fun@Seaview.Great stay", "9f3c4155552671ab"),
]


@pytest.mark.parametrize("contact", CONTACTS)
@pytest.mark.parametrize("text", ["Call {}.", "Room 12, 2024-03-05 {} (all day)", "连系{}谢谢", "({}) or {}"])
def test_a_contact_is_masked_and_nothing_else(contact, text):
    masked = mask(text.replace("{}", contact))
    assert re.sub("[()]", "•", masked) == re.sub("[()]", "•", text.replace("{}", "•" * len(contact)))


@pytest.mark.parametrize("number", ["+44 7911 123456", "0207 946 0958", "415 555 2671", "4111 1111 1111 1111"])
@pytest.mark.parametrize("text", ["{} £50 back", "{} $ 250", "{} € due", "$20 {}", "20 € {}", "Mob{}", "Line 2:{}"])
def test_what_stands_beside_a_number_does_not_unmask_it(number, text):
    assert mask(text.format(number)) == text.format("•" * len(number))


def test_a_number_in_a_link_is_masked():
    assert mask("wa.me/447911123456") == "wa.me/" + "•" * 12


def test_plain_numbers_are_judged_by_their_column():
    phones = ["4155552601", "447911123450", "4155552611.0", "2125550142", "9999999999"]
    assert list(map(column_masker([*phones, "17"]), [*phones, "17"])) == [*("•" * len(each) for each in phones), "17"]
    orders = ["4155552601", "10000001", "20240305", "R10000003"]
    assert list(map(column_masker(orders), orders)) == orders


def test_no_output_holds_the_phone_numbers_that_key_a_survey(report, review, tmp_path):
    opinion = ("lift", "facilities", "broken", "2#6")
    rows = [review("The lift is broken.", opinion, id=f"41555526{n}1", Phone=f"44791112345{n}") for n in range(6)]
    assert report(rows, "--by", "Phone") == 0
    assert re.findall("41555526|4479111", all_output(tmp_path)) == []


def test_numbers_side_by_side_are_told_apart():
    assert mask("Room 12 415-555-2671 415-555-2672 24 hours") == f"Room 12 {'•' * 12} {'•' * 12} 24 hours"


@pytest.mark.parametrize("other", OTHERS)
def test_dates_prices_and_rooms_stay(other):
    assert mask(f"It was {other}, sadly.") == f"It was {other}, sadly."


@pytest.mark.parametrize("region", REGIONS)
def test_the_librarys_example_numbers_are_masked(region):
    for kind in (phonenumbers.PhoneNumberType.MOBILE, phonenumbers.PhoneNumberType.FIXED_LINE):
        number = phonenumbers.example_number_for_type(region, kind)
        for style in ("NATIONAL", "INTERNATIONAL", "E164"):
            written = phonenumbers.format_number(number, getattr(phonenumbers.PhoneNumberFormat, style))
            assert mask(f"Ring {written} now") == f"Ring {'•' * len(written)} now"


@given(st.text("0123456789 +-.()@a$٣", max_size=60))
def test_masking_moves_no_character(text):
    assert all(new in (old, "•") for old, new in zip(text, mask(text), strict=True))


@pytest.fixture
def rows(review):
    text = "Mail ann@example.org or ring 415-555-2671 today, since the lift is broken."
    opinions = [("ann@example", "staff", "ring 415-555", "2#6"), ("lift", "facilities", "broken", "2#6")]
    rows = [review(text, *opinions, id=f"guest{n}@example.org", Agent=f"agent{n % 2}@example.org") for n in range(12)]
    for quad in rows[0]["Quadruplet"]:
        del quad["AspectSpan"], quad["OpinionSpan"]
    without_text = review("", ("bob@example.org", "staff", "rude", "2#6"), id="+14155552671", Agent="4155550000")
    return [*rows, without_text, {"ID": "eve@example.org", "Error": "too long"}]


def all_output(folder):
    page = (folder / "report.html").read_text(encoding="utf-8")
    packed = re.findall(r'type="application/gzip">([^<]*)<', page)
    unpacked = [gzip.decompress(base64.b64decode(each)).decode() for each in packed]
    return "".join([page, *unpacked, *((folder / name).read_text("utf-8") for name in ("table.csv", "figures.json"))])


def test_no_output_holds_a_contact_unless_asked(report, rows, tmp_path):
    flags = ["--by", "Agent", "--ignore", "Write to zoe@example.org"]
    assert report(rows, *flags) == 0
    assert re.findall(r"\w*@example|415-555|14155552671", all_output(tmp_path)) == []
    assert report(rows, *flags, "--show-contacts") == 0
    assert all(each in all_output(tmp_path) for each in ("ann@example.org", "415-555-2671", "agent1@", "guest3@"))


def test_highlights_stay_in_place_and_groups_apart(open_report, rows):
    page = open_report(rows, "--by", "Agent")
    groups = page.locator("optgroup option").all_text_contents()
    assert groups == ["•" * 10 + " (3)", "•" * 18 + " (1)", "•" * 18 + " (2)"]
    page.locator("#totals .figure").first.click()
    page.wait_for_selector("article")
    for card in page.locator("article").all()[:2]:
        assert card.locator("mark").all_text_contents() == ["•" * 11, "ring " + "•" * 7, "lift", "broken"]
