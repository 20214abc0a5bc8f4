"""Which column, or JSON key, holds the reviews and their IDs. `docs/formats.md` states the rules."""

import logging
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from ..system.errors import InputError
from .boxes import side_asked_for
from .files import Input
from .record import Record
from .values import as_label, as_text, is_blank, is_figure, shown

logger = logging.getLogger(__name__)

TEXT_WORDS = {"text", "review", "comment", "comments", "sentence", "feedback", "body", "content", "message"}
# What is written in sentences too, but is no review. Only its name can tell.
OTHER_PROSE = re.compile(
    r"(^|_)(repl(y|ies)|responses?|answers?|internal|admin|moderator|agent|owner|manager|management|host|seller|staff"
    r"|business|company|developer|merchant|vendor|support|translated|title|headline|subject|summary|description|address"
    r"|name|antwort|antwoord|réponse|respuesta|resposta|risposta|ответ|titel|titre|t[ií]tulo|titolo|beschreibung"
    r"|descri[pzç]\w+|adresse)(_|$)|回复|返信|标题|タイトル"
)
OTHER_BOX = re.compile(r"(\d|other)_text$|please_specify")  # beside a survey's list of choices
# Scripts without spaces: Chinese and Japanese; then Thai, Lao, Burmese and Khmer, whose words take more characters.
IDEOGRAPHS = re.compile("[\u3040-\u30ff\u3400-\u9fff]")
UNSPACED_LETTERS = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")
FULL_STOP = re.compile(r"[^\W\d]{2}[.!?。！？]+$")
LINK = re.compile(r"\S*(://|www\.|\w@\w)\S*")
IDEOGRAPHS_A_WORD, UNSPACED_LETTERS_A_WORD = 5, 15  # that weigh as much as one small word
CELL_START = 200  # the characters by which a cell is judged
RIVAL_SHARE = 0.1  # with fewer different sentences than this share of the reviews, a column holds only remarks
LONG_NAME = 5  # words; such a name is a question, whatever it mentions
SAMPLE = 1000  # the first rows, which show what each column holds
BETWEEN_COLUMNS = "\n\n"


@lru_cache(maxsize=1024)
def normal(name: str) -> str:
    """Spell a name in one way: "Review Text", "reviewText" and " REVIEW-TEXT" are all "review_text"."""
    return re.sub(r"[\s_-]+", "_", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", "_", name).casefold()).strip("_\ufeff")


def name_words(name: str) -> list[str]:
    """Without punctuation, and without a remark such as "(optional)" at the end."""
    return re.findall(r"[^\W_]+", normal(re.sub(r"(?<=\S) \([^()]*\)$", "", name))) or [""]


def is_usual(name: str) -> bool:
    """Whether this is a text column's name and nothing more, which few titles and reviews are."""
    return normal(name) in TEXT_WORDS or normal(name) == "review_text"


def names_a_text(name: str) -> bool:
    """True of "Guest comment". False of "Date of review", and of "No comment", which is an answer."""
    *before, last = name_words(name)
    if last == "reviews":  # "Total reviews" is a count
        return not before
    return last in TEXT_WORDS and {"of", "to", "has", "no", "question"}.isdisjoint(before)


def names_other_prose(name: str) -> bool:
    return bool(OTHER_PROSE.search("_".join(name_words(name))))


def is_sentence(cell: str) -> bool:
    """Whether small words outweigh the capitals and digits that names, addresses and dates are made of."""
    start = LINK.sub("", cell[:CELL_START])
    first, *words = start.split() or [""]
    initials = [word[0] for word in words if word[0].isalpha()]
    capitals, small = sum(map(str.isupper, initials)), sum(map(str.islower, initials))
    caseless = len(initials) - capitals - small  # in such a script, two words may well be a name
    unspaced = len(IDEOGRAPHS.findall(start)) / IDEOGRAPHS_A_WORD
    unspaced += len(UNSPACED_LETTERS.findall(start)) / UNSPACED_LETTERS_A_WORD
    weight = small + caseless / 2 + unspaced + bool(FULL_STOP.search(start))
    numbers = sum(any(map(str.isdigit, word)) for word in (first, *words))
    outweighs_numbers = weight >= 1 + 3 * numbers  # "12 rue de Rivoli" has small words too
    return outweighs_numbers and weight >= capitals / 2


class Candidate:
    """What a column's name and its first cells say of it."""

    def __init__(self, name: str, cells: Iterable[Any]) -> None:
        self.name = name
        self.filled = [
            as_text(cell).strip() for cell in cells if not is_blank(cell) and not isinstance(cell, list | dict)
        ]
        counts = Counter(self.filled)
        sentences = list(filter(is_sentence, counts))
        self.variety = len(counts)  # different cells
        self.sentences = len(sentences)  # different ones
        self.size = sum(map(len, sentences))  # characters in different sentences
        self.has_words = any(character.isalpha() for cell in counts for character in LINK.sub("", cell[:CELL_START]))
        self.is_varied = self.has_words and self.variety > len(self.filled) / 2
        # A survey's choices are a few single words, each given three times or more on average.
        is_few = 1 < self.variety <= len(self.filled) / 3
        self.is_choice = is_few and not sentences and all(map(str.isalpha, counts))

        # In prose, a third of the cells are sentences, and most of those differ.
        in_sentences = sum(counts[cell] for cell in sentences)
        self.is_prose = in_sentences >= len(self.filled) / 3 and len(sentences) > in_sentences / 2
        # Enough to be a rival, as where most guests wrote "Nothing".
        unique = sum(counts[cell] == 1 for cell in sentences)
        self.has_prose = self.is_prose or unique >= max(2, self.variety / 5)

        is_open_question = self.has_prose and name.rstrip(" *").endswith(("?", "？"))
        self.is_other = names_other_prose(name) and not is_open_question and len(name.split()) < LONG_NAME
        self.is_named = is_open_question or (names_a_text(name) and not self.is_other)


def find_text_column(cells: Mapping[str, list[Any]]) -> str:
    """Choose among the columns, of which `cells` has the first rows, or say why none can be chosen."""
    columns = [Candidate(name, column) for name, column in cells.items()]
    rows = max((len(column.filled) for column in columns), default=0)
    boxes = [column for column in columns if OTHER_BOX.search(normal(column.name)) and len(column.filled) <= rows / 2]
    found = plausible([column for column in columns if column not in boxes]) or plausible(columns)
    if not found:
        raise InputError("no column is plainly the text")
    if len(found) > 1:
        raise InputError(f"the text could be in {' or '.join(shown(column.name) for column in found)}")
    if doubt := why_doubtful(found[0]):
        raise InputError(f"the text could be in {shown(found[0].name)}, but {doubt}")
    return found[0].name


def plausible(columns: list[Candidate]) -> list[Candidate]:
    """The columns that may hold the reviews."""
    exact = [column for column in columns if name_words(column.name) == ["text"]]
    named = exact or [column for column in columns if column.is_named]
    if not named:  # content alone must leave no doubt, so a few sentences make a rival
        rivals = [column for column in columns if column.has_prose or (column.is_varied and names_a_text(column.name))]
        return rivals if any(column.is_prose for column in rivals) else []
    if any(column.is_prose for column in named):
        named = [column for column in named if column.has_prose or column.is_varied]
    else:
        named = [column for column in named if column.has_words] or named
    return named + [column for column in columns if column not in named and is_rival(column, named[0])]


def is_rival(column: Candidate, named: Candidate) -> bool:
    """Whether a column casts doubt on one whose name fits. Replies and titles are usual beside varied reviews."""
    if column.is_other:
        return column.has_prose and not named.is_varied and column.variety > 2 * named.variety
    return column.has_prose and column.sentences >= RIVAL_SHARE * named.variety


def why_doubtful(column: Candidate) -> str | None:
    if column.is_other:
        return "its name suggests something else"
    if name_words(column.name) == ["text"]:
        return None
    if column.is_choice:
        return "it holds a few repeated words"
    if not column.has_words and any(character.isalnum() for cell in column.filled for character in cell):
        return "it holds numbers, dates or links"
    return None


def named(names: Collection[str], wanted: str) -> list[str]:
    """Return the names that are `wanted`: as typed if it is there, else in any case and spacing."""
    return [wanted] if wanted in names else [name for name in names if normal(name) == normal(wanted)]


def key_in(row: Mapping[str, Any], name: str) -> str:
    """The name as this row spells it."""
    return name if name in row else next(iter(named(row, name)), name)


def text_columns(names: Collection[str], file: Input) -> list[str]:
    """Return the names that were asked for, or else those that sound like the text's."""
    if file.text_columns:
        return [name for asked in file.text_columns for name in named(names, asked)]
    return [name for name in names if name_words(name) == ["text"]] or list(filter(names_a_text, names))


def by_column(names: Collection[str], rows: Sequence[Mapping[str, Any]]) -> dict[str, list[Any]]:
    """The cells of rows that may each lack some names, or spell them in another case."""
    cells: dict[str, list[Any]] = {name: [] for name in names if name}
    spellings = {normal(name): name for name in cells}
    for row in rows:
        for key, cell in row.items():
            if name := key if key in cells else spellings.get(normal(key)):
                cells[name].append(cell)
    return cells


class Columns:
    """The choice of a file's ID and text columns. Either may be missing, unless the caller asked for it.

    Args:
        sample: The first rows. Labelled rows give none, since their text is known by its name.
        within: What the names of both start with, where the reviews are nested in other rows.
    """

    def __init__(
        self, names: Collection[str], file: Input, sample: Sequence[Mapping[str, Any]] = (), within: str = ""
    ) -> None:
        def advised(problem: object, role: str) -> InputError:
            columns = ", ".join([shown(name) for name in names if name][:100]) or "none"
            several = ", or several by repeating it" if role == "text" and " or " in str(problem) else ""
            return InputError(f"{problem}; name one with --{role}-column{several}. The columns are: {columns}")

        def only(role: str, asked: str) -> str:
            if len(found := named(names, asked)) == 1:
                return found[0]
            rivals = " or ".join(map(shown, found))
            raise advised(f"the {role} could be in {rivals}" if found else f"no column {asked!r}", role)

        self.texts = list(dict.fromkeys(only("text", asked) for asked in file.text_columns))
        if not self.texts and (file.require_text or text_columns(names, file)):
            possible = [name for name in names if name.startswith(within)]
            possible = [name for name in possible if not (file.codes and file.codes.fullmatch(normal(name)))]
            try:
                self.texts = [find_text_column(by_column(possible, sample))]
            except InputError as error:
                raise advised(error, "text") from None
        stated = {only("text", asked): side for asked, side in file.boxes.items()}
        sides = {name: stated.get(name) or side_asked_for(name_words(name)) for name in self.texts}
        self.boxes = {name: side for name, side in sides.items() if side}
        id_name = file.id_column or (f"{within.rstrip('.')}.id" if within else "id")
        self.id = only("id", id_name) if file.id_column or named(names, id_name) else None
        self.file, self.wordless = file, set(self.texts)

    def __str__(self) -> str:
        return f"text from {' and '.join(map(shown, self.texts)) or 'no column'}"

    def record(self, row: dict[str, Any], source: str) -> Record:
        """Take the ID and the text out of a row, and carry the rest. An ID that is not given is empty."""
        record = Record("", "", fields=row, source=source, boxes=self.boxes)
        id_key = self.id and key_in(row, self.id)
        if not is_blank(given := row.get(id_key) if id_key else None):
            record.id = as_label(given, "ID")
        for name in self.texts:
            text = as_label(row.pop(key_in(row, name), ""), "text")
            if name in self.wordless and not is_blank(text) and not is_figure(text):
                self.wordless.remove(name)
            if len(self.texts) == 1:
                record.text, record.text_column = text, name
            elif not is_blank(text):
                record.text += (BETWEEN_COLUMNS if record.text else "") + text
                record.columns[name] = [len(record.text) - len(text), len(record.text)]
        if id_key:
            row.pop(id_key, None)
        return record

    def warn_of_wordless(self) -> None:
        """Call this after the last row."""
        for name in sorted(self.wordless) if self.file.require_text else ():
            message = "%s: the column %s is blank, or holds no word, in every row; --text-column names another"
            logger.warning(message, self.file.name, shown(name))
