"""The XML of SemEval 2014, 2015 and 2016."""

from collections.abc import Iterator
from typing import BinaryIO
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError, iterparse

from ..errors import InputError
from .files import Input, located
from .quads import parse_quad
from .record import Quad, Record
from .values import MAX_DEPTH, shown

LABEL_TAGS = ("aspectterm", "aspectcategory", "opinion")  # an Opinion is a target and a category, not an opinion term


def read_semeval(stream: BinaryIO, file: Input) -> Iterator[Record]:
    position = 0
    try:
        for position, sentence in enumerate(sentence_elements(stream, file), 1):
            yield parse_sentence(sentence, position, file)
    except InputError:
        raise
    except DefusedXmlException:
        raise InputError(f"{file.name}: XML that declares entities is refused") from None
    except (ParseError, LookupError, ValueError) as error:
        advice = "" if file.encoding or "invalid token" not in str(error) else "; check the markup, or give --encoding"
        raise InputError(f"{file.name}: malformed XML ({error}){advice}") from None
    if not position:
        raise InputError(f"{file.name}: no <sentence> element, so this is not SemEval's XML")


def sentence_elements(stream: BinaryIO, file: Input) -> Iterator[Element]:
    """Yield each sentence once it is complete, and then let go of it."""
    parents: list[Element] = []
    for event, element in iterparse(stream, ("start", "end"), DefusedXMLParser(encoding=file.encoding)):
        if event == "start":
            parents.append(element)
            if len(parents) > MAX_DEPTH:
                raise InputError(f"{file.name}: nested deeper than the limit of {MAX_DEPTH} levels")
            continue
        parents.pop()
        element.tag = tag_name(element)
        if any(tag_name(parent) == "sentence" for parent in parents):
            continue
        if element.tag in LABEL_TAGS:
            raise InputError(f"{file.name}: its labels belong to whole reviews; only labels of sentences can be read")
        if element.tag == "sentence":
            yield element
        if parents:
            parents[-1].remove(element)


def tag_name(element: Element) -> str:
    return element.tag.rpartition("}")[2].lower()


def parse_sentence(sentence: Element, position: int, file: Input) -> Record:
    fields = dict(sentence.attrib)
    given_id = fields.pop("id", None) or str(position)
    source = f"{file.name}, sentence {position} (id {shown(given_id)})"
    with located(source):
        if (element := sentence.find("text")) is None:
            raise InputError("no <text> element")
        text = "".join(element.itertext())
        quads = [parse_label(label, text) for label in sentence.iter() if label.tag in LABEL_TAGS]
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
