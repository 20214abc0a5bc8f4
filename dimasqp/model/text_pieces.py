"""Words as the tokenizer's pieces, and the positions at which the heads read them.

A term may end at any word, and each Chinese or Japanese character is one, but a piece may hold several. So the heads
have a position for each word in each piece.
"""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence
from itertools import accumulate
from typing import Any, NamedTuple, Protocol

from .text_plain import Span

ALONE, FIRST, INNER, LAST = range(4)  # a position's place in its piece
STRAIGHT_QUOTES = str.maketrans("‘’´“”", "'''\"\"")

Run = tuple[str, ...]  # words that are tokenised together


class Tokenizer(Protocol):
    """All that the way from text to windows asks of one of transformers' tokenizers."""

    backend_tokenizer: Any  # a `tokenizers.Tokenizer`
    cls_token_id: int
    sep_token_id: int
    pad_token_id: int
    unk_token_id: int | None
    all_special_ids: list[int]


class Position(NamedTuple):
    piece_id: int
    place: int
    word_id: int  # where a piece is shared, the token that this word would be by itself
    starts_word: int  # which of the run's words starts here, or -1
    ends_word: int


def tokenize_apart(words: Collection[str], tokenizer: Tokenizer, lowercase: bool) -> dict[Run, list[Position]]:
    """Each word as a run of its own, with a space before it. An invisible character may have no position."""
    token_ids = _tokenize_alone([_spell(word, lowercase) for word in words], tokenizer)
    return {(word,): _whole_pieces([ids]) for word, ids in zip(words, token_ids, strict=True)}


def tokenize_together(runs: Collection[Run], tokenizer: Tokenizer, lowercase: bool) -> dict[Run, list[Position]]:
    """Each run of words with no space between them, in the pieces that the encoder was pretrained on."""
    if not runs:
        return {}
    spelling = {word: _spell(word, lowercase).translate(STRAIGHT_QUOTES) for run in runs for word in run}
    alone = dict(zip(spelling, _tokenize_alone(list(spelling.values()), tokenizer), strict=True))
    # An emoji that the tokenizer lacks is read by its name, such as "thumbs down sign".
    emoji = [word for word, ids in alone.items() if tokenizer.unk_token_id in ids and _is_symbol(word)]
    names = [unicodedata.name(word[0]).lower() for word in emoji]
    alone.update(zip(emoji, _tokenize_alone(names, tokenizer), strict=True))

    spelt = [" " + "".join(spelling[word] for word in run) for run in runs]
    special, marker = set(tokenizer.all_special_ids), tokenizer.backend_tokenizer.token_to_id("▁")
    positions = {}
    for run, pieces in zip(runs, split_into_pieces(spelt, tokenizer), strict=True):
        ids, offsets, word_ids = pieces.ids, pieces.offsets, [alone[word] for word in run]
        if not special.isdisjoint(ids) or not all(word_ids):  # one unknown character must not hide its neighbours
            positions[run] = _whole_pieces(word_ids)
        else:
            spans = [(0, 0) if piece == marker else span for piece, span in zip(ids, offsets, strict=True)]
            positions[run] = _shared_pieces(ids, spans, [len(spelling[word]) for word in run], word_ids)
    return positions


def split_into_pieces(texts: list[str], tokenizer: Tokenizer) -> list[Any]:
    """A `tokenizers.Encoding` of each text, whole and bare. A written "[SEP]" is only text."""
    backend = tokenizer.backend_tokenizer
    if backend.truncation or backend.padding or not backend.encode_special_tokens:
        backend.no_truncation()
        backend.no_padding()
        backend.encode_special_tokens = True
    return backend.encode_batch(texts, add_special_tokens=False)


def _spell(word: str, lowercase: bool) -> str:
    return unicodedata.normalize("NFC", word.lower() if lowercase else word)


def _is_symbol(word: str) -> bool:
    return unicodedata.category(word[0]) == "So"


def _tokenize_alone(words: Sequence[str], tokenizer: Tokenizer) -> list[list[int]]:
    encoded = [pieces.ids for pieces in split_into_pieces([f" {word}" for word in words], tokenizer)]
    # SentencePiece puts a bare word marker before most single characters, which would double Chinese text.
    marker = tokenizer.backend_tokenizer.token_to_id("▁")
    return [
        ids[1:] if len(word) == 1 and ids[:1] == [marker] else ids for word, ids in zip(words, encoded, strict=True)
    ]


def _whole_pieces(word_ids: Sequence[list[int]]) -> list[Position]:
    return [
        Position(piece, ALONE, 0, word if index == 0 else -1, word if index == len(ids) - 1 else -1)
        for word, ids in enumerate(word_ids)
        for index, piece in enumerate(ids)
    ]


def _shared_pieces(
    ids: Sequence[int], spans: Sequence[Span], word_lengths: Sequence[int], word_ids: Sequence[list[int]]
) -> list[Position]:
    """`spans` count the space before the run. A piece that holds only that space belongs to no word."""
    edges = list(accumulate(word_lengths, initial=1))
    held = [range(max(bisect_right(edges, start) - 1, 0), bisect_left(edges, end)) for start, end in spans]
    last_piece = {word: index for index, words in enumerate(held) for word in words}
    first_piece = {word: index for index, words in reversed(list(enumerate(held))) for word in words}
    positions = []
    for index, (piece, words) in enumerate(zip(ids, held, strict=True)):
        if not words:
            positions.append(Position(piece, ALONE, 0, -1, -1))
        for word in words:
            place = ALONE if len(words) == 1 else FIRST if word == words[0] else LAST if word == words[-1] else INNER
            starts, ends = (word if edge[word] == index else -1 for edge in (first_piece, last_piece))
            positions.append(Position(piece, place, 0 if place == ALONE else word_ids[word][-1], starts, ends))
    return positions
