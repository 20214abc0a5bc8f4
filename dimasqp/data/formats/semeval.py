"""The XML of SemEval 2014, 2015 and 2016."""

from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import Element, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError, parse

from ...system.errors import InputError, located
from ..files import Input
from ..quads import parse_quad
from ..record import Quad, Record
from ..values import MAX_DEPTH, shown

LABEL_TAGS = ("aspectterm", "aspectcategory", "opinion")  # an Opinion is a target and a category, not an opinion term


class ShallowTreeBuilder(TreeBuilder):
    depth = 0

    def start(self, tag: str, attrs: dict[str, str]) -> Element:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise RecursionError
        return super().start(tag, attrs)

    def end(self, tag: str) -> Element:
        self.depth -= 1
        return super().end(tag)


def read(stream: IO[bytes], file: Input) -> Iterator[Record]:
    try:
        root = parse(stream, DefusedXMLParser(target=ShallowTreeBuilder(), encoding=file.encoding)).getroot()
    except DefusedXmlException:
        raise InputError(f"{file.name}: XML that declares entities is refused") from None
    except RecursionError:
        raise InputError(f"{file.name}: nested deeper than the limit of {MAX_DEPTH} levels") from None
    except (ParseError, LookupError, ValueError) as error:
        advice = "" if file.encoding or "invalid token" not in str(error) else "; check the markup, or give --encoding"
        raise InputError(f"{file.name}: malformed XML ({error}){advice}") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].lower()
    sentences = list(root.iter("sentence"))
    if not sentences or any(sentence.find(".//sentence") is not None for sentence in sentences):
        raise InputError(f"{file.name}: not SemEval's XML, which has <sentence> elements, and none inside another")
    if len(labels(root)) > sum(len(labels(sentence)) for sentence in sentences):
        raise InputError(f"{file.name}: its labels belong to whole reviews; only labels of sentences can be read")
    return (parse_sentence(sentence, position, file) for position, sentence in enumerate(sentences, 1))


def labels(element: Element) -> list[Element]:
    return [label for label in element.iter() if label.tag in LABEL_TAGS]


def parse_sentence(sentence: Element, position: int, file: Input) -> Record:
    fields = dict(sentence.attrib)
    given_id = fields.pop("id", None) or str(position)
    source = f"{file.name}, sentence {position} (id {shown(given_id)})"
    with located(source):
        if (element := sentence.find("text")) is None:
            raise InputError("no <text> element")
        text = "".join(element.itertext())
        quads = [parse_label(label, text) for label in labels(sentence)]
    if fields.get("OutOfScope", "").upper() == "TRUE" and not quads:
        return Record(given_id, text, None, fields, "out of scope, so not labelled", source)
    return Record(given_id, text, quads, fields, source=source)


def parse_label(label: Element, text: str) -> Quad:
    values = {
        "aspect": label.get("term", label.get("target", "")),
        "aspect_span": [label.get("from", 0), label.get("to", 0)],
        "category": label.get("category"),
        "polarity": label.get("polarity"),
    }
    quad = parse_quad(values, text)
    if "aspect" not in quad and "category" not in quad:
        raise InputError(f"a label has no term, target or category: {shown(label.attrib)}")
    return quad
