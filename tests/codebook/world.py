"""A made-up model whose vectors are known: a text means the topics of its words, and a little noise of its own."""

import re
import zlib
from random import Random

import numpy as np

from dimasqp.codebook.filing import Filer
from dimasqp.codebook.opinions import Opinion, Opinions
from dimasqp.data.codebook import parse_codebook
from dimasqp.data.sides import Cutoffs
from dimasqp.model.text_categories import labels_of
from dimasqp.model.vectors import opinion_vector, unit

WIDTH = 96
# Each problem's wordings of the thing, and of what is wrong with it.
PROBLEMS = {
    "lost bags": (["bags", "luggage", "valise"], ["lost", "missing", "perdue"]),
    "slow bags": (["bags", "luggage", "valise"], ["slow", "late", "lente"]),
    "low pay": (["pay", "salary", "salaire"], ["low", "meagre", "bas"]),
    "rude crew": (["crew", "steward"], ["rude", "impolite"]),
    "cold soup": (["soup", "broth"], ["cold", "tepid"]),
    "weak wifi": (["wifi", "internet"], ["weak", "patchy"]),
    "plain": (["overall", "everything"], ["awful", "dreadful"]),
}
TOPICS = {word: words[0] for pair in PROBLEMS.values() for words in pair for word in words}


def direction(name):
    return unit(np.random.default_rng(zlib.crc32(name.encode())).normal(size=WIDTH))


def meaning(text):
    topics = {TOPICS[word] for word in re.findall(r"\w+", text.lower()) if word in TOPICS}
    return unit(sum(map(direction, sorted(topics)), 0.4 * direction(text)))


def quad(text):
    """Of a text such as "the soup was cold"."""
    words = list(re.finditer(r"\w+", text))
    known = [word for word in words if word[0].lower() in TOPICS] or words
    found = {"valence": 8.0 if "lovely" in text else 2.0, "score": 0.9, "aspect": None, "aspect_span": None}
    for name, word in zip(("opinion", "aspect"), known[::-1], strict=False):
        found |= {name: word[0], f"{name}_span": list(word.span())}
    return found | {"vector": opinion_vector(meaning(text), meaning(text))}


class Model:
    def read_examples(self, texts):
        return [[quad(text)] for text in texts]

    def name_weights(self, described):
        names = [[*meaning(f"{name} {described[name]}"), 0] for name in labels_of(described)[:-1]]
        return 20 * np.array([*names, [0] * WIDTH + [0.3]], np.float32)


def opinions(*texts):
    return Opinions.of([Opinion(text, quad(text)) for text in texts], Cutoffs())


def filer(content):
    return Filer(parse_codebook(content), Model(), Cutoffs())


def filed(filer, *texts):
    return [filer.keys(*each) for each in zip(*filer(opinions(*texts)), strict=True)]


def remarks(problems, count, seed=0):
    """Texts, each with its problem."""
    random = Random(seed)
    drawn = random.choices(problems, k=count)
    return {
        f"the {random.choice(PROBLEMS[name][0])} was {random.choice(PROBLEMS[name][1])} on trip {seed}x{number}": name
        for number, name in enumerate(drawn)
    }
