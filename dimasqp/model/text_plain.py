"""A text as its writer meant it, without HTML, styled letters or wrapping, and the way back to its own offsets."""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

Span = tuple[int, int]
Edit = tuple[int, int, str]  # the start and end of what is replaced, and its replacement

_ENTITY = re.compile(r"&(?:amp;){0,3}(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z][a-zA-Z\d]{1,30});")
_MARKUP = re.compile(
    r"(?P<block></?(?:br|p|div|li|ul|ol)\s?/?>)|</?(?:b|i|u|em|strong|span)>|\xad",  # and the soft hyphen
    re.IGNORECASE,
)
# The blocks that hold bold, italic, circled and full-width forms of ordinary letters.
_STYLED = re.compile("[\u2102-\u2134\u24b6-\u24e9\uff21-\uff3a\uff41-\uff5a\U0001d400-\U0001d7ff\U0001f130-\U0001f149]")
_WRITTEN_BREAK = re.compile(r"(?P<path>(?:\b[A-Za-z]:\\|(?<!\S)\\\\)\S*)|(?:\\r)?\\n")
# Google puts its translation of a review either before the original or after it.
TRANSLATION = re.compile(r"\(Translated by Google\)(.*?)(?:(\(Original\))|$)", re.DOTALL)
_PARAGRAPH = re.compile(r"\S[^\n]*(?:\n[^\S\n]*\S[^\n]*)*")
_LINE = re.compile(r"\S(?:[^\n]*\S)?")
_LIST_ITEM = re.compile(r"[-+*•·–]\s|[•+]|\d{1,2}[.)]\s|[A-Z][\w ]{0,20}:")
_LAST_STOP = re.compile(r"[.!?。！？][\"'”’)]*")
_UNFINISHED = re.compile(r"\b(?:the|an|and|but|or|of|was|were|not|no|very|\w+n['’]t)$", re.IGNORECASE)
_WIDE = re.compile(r"[\u3001-\u30ff\u3400-\u9fff\uff01-\uff60]")  # two columns each, and a line may break after any
_FIRST_WORD = re.compile(rf"{_WIDE.pattern}|\S+")
_UNSPACED_BREAK = re.compile(r"\w-.|.?[\u3001-\u30ff\u3400-\u9fff\uff01-\uff9f]{2}")  # a hyphen; Chinese or Japanese
NARROWEST_WRAP = 30  # columns; shorter lines are a list, unless they read as one sentence


class PlainText(NamedTuple):
    """Character `i` of `text` was written at `[starts[i], ends[i])`."""

    text: str
    starts: Sequence[int]
    ends: Sequence[int]

    def written_at(self, span: Span) -> Span:
        return self.starts[span[0]], self.ends[span[1] - 1]


def as_written(text: str) -> PlainText:
    return PlainText(text, range(len(text)), range(1, len(text) + 1))


def read_plainly(text: str) -> PlainText:
    plain = as_written(text)
    for find_edits in (_entities, _markup, _styled_letters, _written_breaks, _untranslated, _wraps):
        if edits := list(find_edits(plain.text)):
            plain = _apply(plain, edits)
    return plain


def _apply(plain: PlainText, edits: Iterable[Edit]) -> PlainText:
    parts: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    done = 0
    for start, end, replacement in edits:
        parts += [plain.text[done:start], replacement]
        starts += [*plain.starts[done:start], *[plain.starts[start]] * len(replacement)]
        ends += [*plain.ends[done:start], *[plain.ends[end - 1]] * len(replacement)]
        done = end
    return PlainText("".join(parts) + plain.text[done:], [*starts, *plain.starts[done:]], [*ends, *plain.ends[done:]])


def _entities(text: str) -> Iterator[Edit]:
    """Some exports escape a text twice, as in `&amp;#39;`."""
    for match in _ENTITY.finditer(text):
        entity = re.sub("^&(?:amp;)+(?=.)", "&", match[0])
        if len(decoded := html.unescape(entity)) <= 2:
            yield *match.span(), decoded
        elif entity != match[0]:  # only the `&` was escaped, as in `fish&amp;chips;`
            yield match.start(), match.end() - len(entity) + 1, "&"


def _markup(text: str) -> Iterator[Edit]:
    for match in _MARKUP.finditer(text):
        yield *match.span(), "\n\n" if match["block"] else ""


def _styled_letters(text: str) -> Iterator[Edit]:
    for match in _STYLED.finditer(text):
        if len(letter := unicodedata.normalize("NFKC", match[0])) == 1 and letter != match[0]:
            yield *match.span(), letter


def _written_breaks(text: str) -> Iterator[Edit]:
    """A backslash and an `n`, as in JSON that was pasted into a sheet, unless they are in a Windows path."""
    if "\\n" in text:
        yield from ((*match.span(), "\n") for match in _WRITTEN_BREAK.finditer(text) if not match["path"])


def _untranslated(text: str) -> Iterator[Edit]:
    """A review that comes with a translation is read once, in that."""
    match = TRANSLATION.search(text)
    if match and match[1].strip():
        original_follows = match[2] is not None
        yield match.start() if original_follows else 0, match.start(1), "\n\n"
        if original_follows:
            yield match.start(2), len(text), ""


def _wraps(text: str) -> Iterator[Edit]:
    """The line breaks that a writer did not mean."""
    if "\n" not in text:
        return
    for paragraph in _PARAGRAPH.finditer(text):
        places = list(_LINE.finditer(text, *paragraph.span()))
        lines = [place[0] for place in places]
        width = max(map(_columns, lines))
        is_prose = _is_prose(lines, width)
        for line, following in pairwise(places):
            if _is_wrapped(line[0], following[0], width, is_prose):
                had_no_space = _UNSPACED_BREAK.fullmatch(line[0][-2:] + following[0][0])
                yield line.end(), following.start(), "" if had_no_space else " "


def _columns(line: str) -> int:
    return len(line) + len(_WIDE.findall(line))


def _with_next_word(line: str, following: str) -> int:
    """How wide the line would be if it had not been broken."""
    return _columns(line) + 1 + _columns(_FIRST_WORD.findall(following[:100])[0])


def _is_prose(lines: Sequence[str], width: int) -> bool:
    """Many lines start in lower case, or the paragraph reads as sentences and no short line breaks off unpunctuated."""
    if sum(line[0].islower() for line in lines) > len(lines) / 3 and width > NARROWEST_WRAP:
        return True
    has_item = any(
        _with_next_word(line, following) <= width and line[-1].isalnum() and not following[0].islower()
        for line, following in pairwise(lines)
    )
    return not has_item and not lines[0][0].islower() and bool(_LAST_STOP.search(lines[-1][-4:]))


def _is_wrapped(line: str, following: str, width: int, is_prose: bool) -> bool:
    if _LIST_ITEM.match(following):
        return False
    unbroken = _with_next_word(line, following)
    is_full, goes_on = unbroken > width, following[0].islower()
    if unbroken > NARROWEST_WRAP:
        return goes_on or (is_full and (is_prose or bool(_UNFINISHED.search(line[-20:]))))
    return goes_on and is_full and is_prose and len(line.split()) > 2
