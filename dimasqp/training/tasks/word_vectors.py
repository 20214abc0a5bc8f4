"""The vocabulary and starting vectors of a tagger that has no pretrained encoder."""

import logging
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

import torch
from tokenizers import Regex, Tokenizer, models, normalizers
from transformers import PreTrainedTokenizerFast

from ...data import Record
from ...data.files import Input
from ...data.record import given_tree
from ...model.configuration_bidtree import BiDTreeConfig
from ...model.modeling_bidtree import BiDTreeForTokenClassification
from ...model.text_trees import find_sentences
from ...system.checksums import file_checksum
from ...system.errors import InputError
from .base import Start

logger = logging.getLogger(__name__)

SPECIAL = {"pad_token": "[PAD]", "unk_token": "[UNK]", "cls_token": "[CLS]", "sep_token": "[SEP]"}
MOST_FREQUENT = 50_000  # words kept from the top of a file, besides those of the training data
# As in the paper, words are lower-cased and all numbers share an entry.
NORMALIZER = normalizers.Sequence(
    [normalizers.Strip(), normalizers.NFC(), normalizers.Lowercase(), normalizers.Replace(Regex(r"\A\d+\z"), "0")]
)


def start_from_word_vectors(source: str, train: Sequence[Record], fields: dict[str, Any]) -> Start:
    """`source` is a file of vectors, or `learnt`. `fields` are the config's."""
    try:
        config = BiDTreeConfig(**fields)
    except ValueError as error:
        raise InputError(str(error)) from None
    texts = [record.text for record in train]
    sentences = find_sentences(texts, list(map(given_tree, train)), config.parser, needs_trees=False)
    words = (texts[sentence.text_index][start:end] for sentence in sentences for start, end in sentence.spans)
    tokenizer, vectors = build_vocabulary(words, None if source == "learnt" else source)
    config.vocab_size = len(tokenizer)
    config.word_size = next(map(len, vectors.values()), config.word_size)
    model = BiDTreeForTokenClassification(config)
    with torch.no_grad():
        for index, vector in vectors.items():
            model.word_table.weight[index] = vector
    name = f"word vectors {file_checksum(source)[:16]}" if vectors else "learnt word vectors"
    return Start(model, tokenizer, name, was_trained=False)


def build_vocabulary(words: Iterable[str], path: str | None) -> tuple[PreTrainedTokenizerFast, dict[int, torch.Tensor]]:
    """A tokenizer of whole words, and the file's vector for each id that it has.

    A word that is seen once and has no vector stays unknown, which is how the unknown word's vector is learnt.
    """
    counts = Counter(map(NORMALIZER.normalize_str, words))
    vectors = read_vectors(path, counts) if path else {}
    known = dict.fromkeys([*SPECIAL.values(), *(word for word, count in counts.items() if count > 1), *vectors])
    ids = {word: index for index, word in enumerate(known)}
    tokenizer = Tokenizer(models.WordLevel(ids, unk_token=SPECIAL["unk_token"]))
    tokenizer.normalizer = NORMALIZER
    return PreTrainedTokenizerFast(tokenizer_object=tokenizer, **SPECIAL), {ids[w]: v for w, v in vectors.items()}


def read_vectors(path: str, wanted: Collection[str]) -> dict[str, torch.Tensor]:
    """From a word2vec or GloVe text file. Of words that differ only in letter case, the first counts."""
    vectors: dict[str, torch.Tensor] = {}
    total = 0
    for total, (source, word, numbers) in enumerate(entries(Input(path)), 1):
        word = NORMALIZER.normalize_str(word)
        if word not in vectors and (total <= MOST_FREQUENT or word in wanted):
            try:
                vectors[word] = torch.tensor(list(map(float, numbers)))
            except ValueError as error:
                raise InputError(f"{source}: {error}") from None
            if not vectors[word].isfinite().all():
                raise InputError(f"{source}: the vector is not finite")
    if not vectors:
        raise InputError(f"{path}: the file holds no word vectors")
    covered = sum(word in vectors for word in wanted)
    logger.info("Kept %d of %d vectors, for %d of the %d training words.", len(vectors), total, covered, len(wanted))
    return vectors


def entries(file: Input) -> Iterator[tuple[str, str, list[str]]]:
    """Each line's place, word and numbers. A word may hold spaces, as a few of GloVe's do."""
    size = 0
    with file.open() as stream:
        for number, line in enumerate(file.lines(stream, advice="save binary vectors as text"), 1):
            cells = re.split(r"[ \t]+", line.strip(" \t\r\n"))
            if not size and len(cells) == 2 and all(map(str.isdecimal, cells)):  # word2vec's count and size
                size = int(cells[1])
            elif cells != [""]:
                size = size or max(len(cells) - 1, 1)
                too_long = len(cells) > size + 1 and re.fullmatch(r"[-+]?\d*\.\d+(e.*)?", cells[-size - 1])
                if len(cells) <= size or too_long:
                    raise InputError(f"{file.line(number)}: expected a word and {size} numbers, not {len(cells) - 1}")
                yield file.line(number), " ".join(cells[:-size]), cells[-size:]
