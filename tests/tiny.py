"""Tiny random encoders, each with a tokenizer of its own family, and a few sentences to overfit."""

import string
from dataclasses import replace
from pathlib import Path

import pytest
import torch
import transformers
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors, trainers
from transformers import AutoConfig, AutoModel, PreTrainedTokenizerFast

from dimasqp import DimASQPCollator, encode_dataset
from dimasqp.data import Record

FAMILIES = {
    "bert": "wordpiece",
    "roberta": "bpe",
    "xlm-roberta": "sentencepiece",
    "modernbert": "bpe",
    "deberta-v2": "sentencepiece",
}
SPECIAL = {"cls_token": "[CLS]", "pad_token": "[PAD]", "sep_token": "[SEP]", "unk_token": "[UNK]"}


def quad(aspect, category, opinion, valence, arousal):
    return {"aspect": aspect, "category": category, "opinion": opinion, "valence": valence, "arousal": arousal}


LABELLED = {
    "The soup was cold.": [quad("soup", "FOOD#QUALITY", "cold", 3.0, 6.0)],
    "Crisp screen, mushy keys, weak speaker.": [
        quad("screen", "DISPLAY#QUALITY", "Crisp", 7.5, 7.0),
        quad("keys", "PARTS#QUALITY", "mushy", 3.5, 5.0),
        quad("speaker", "PARTS#QUALITY", "weak", 3.0, 5.5),
    ],
    "The fan is quiet but the spare fan is noisy.": [quad("fan", "PARTS#QUALITY", "noisy", 2.5, 7.0)],
    "Very  sturdy hinge": [quad("hinge", "PARTS#QUALITY", "Very  sturdy", 8.0, 7.0)],
    "  Café's  Wi-Fi 😡 isn't stable": [quad("Wi-Fi", "PARTS#QUALITY", "isn't stable", 2.0, 8.0)],
    "汤很咸 服务很慢": [quad("汤", "FOOD#QUALITY", "很咸", 3.5, 6.0), quad("服务", "service", "很慢", 3.0, 6.5)],
    "Never again!": [quad(None, "service", "Never again", 1.5, 8.0)],
    "The waiter vanished.": [quad("waiter", "service", None, 3.0, 6.0)],
    "We parked outside.": [],
}
CATEGORIES = sorted({quad["category"] for quads in LABELLED.values() for quad in quads})


def tree(words, heads, relations):
    return {"words": words.split(), "heads": heads, "relations": relations.split()}


# Each text's tree and aspect terms.
TAGGED = {
    "The soup was cold.": (tree("The soup was cold .", [1, 3, 3, -1, 3], "det nsubj cop root punct"), ["soup"]),
    "The spare fan was noisy": (
        tree("The spare fan was noisy", [2, 2, 4, 4, -1], "det amod nsubj cop root"),
        ["spare fan"],
    ),
    "cold soup, noisy fan": (
        tree("cold soup , noisy fan", [1, -1, 1, 4, -1], "amod root punct amod root"),
        ["soup", "fan"],
    ),
    "We parked.": (tree("We parked .", [1, -1, 1], "nsubj root punct"), []),
}


def tagged_conllu():
    lines = []
    for text, (parse, terms) in TAGGED.items():
        tags = {word: "I-ASP" if place else "B-ASP" for term in terms for place, word in enumerate(term.split())}
        lines.append(f"# text = {text}")
        for number, (word, head, relation) in enumerate(zip(*parse.values(), strict=True), 1):
            lines.append(f"{number}\t{word}\t_\t_\t_\t_\t{head + 1}\t{relation}\t_\tTag={tags.get(word, 'O')}")
        lines.append("")
    return "\n".join(lines)


def records():
    return [
        Record(str(index), text, [dict(quad) for quad in quads]) for index, (text, quads) in enumerate(LABELLED.items())
    ]


def lengthened(labelled, ending="We parked outside."):
    """As good as known to a model that was trained on these records, and yet other texts."""
    return [replace(record, text=f"{record.text}\n{ending}") for record in labelled]


def close_to(quads):
    """Equal to these quads but for their last digits, which another batch may change."""
    return [{key: pytest.approx(x, abs=0.011) if isinstance(x, float) else x for key, x in q.items()} for q in quads]


def batch_of(labelled, tokenizer, config):
    return DimASQPCollator(tokenizer, config)(list(encode_dataset(labelled, tokenizer, config)))


def make_tokenizer(kind):
    words = sorted({word for text in LABELLED for word, _ in pre_tokenizers.Whitespace().pre_tokenize_str(text)})
    whole = [word for word in words if word.isascii() and len(word) < 6]  # longer words take several tokens
    letters = sorted(set("".join(LABELLED) + string.ascii_letters + string.digits + string.punctuation) - {" "})
    special = list(SPECIAL.values())
    if kind == "wordpiece":
        vocabulary = dict.fromkeys([*special, *letters, *(f"##{letter}" for letter in letters), *whole])
        tokenizer = Tokenizer(models.WordPiece({token: i for i, token in enumerate(vocabulary)}, unk_token="[UNK]"))
        tokenizer.normalizer = normalizers.BertNormalizer(lowercase=False)
        tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    elif kind == "sentencepiece":
        pieces = [*special, "▁", *letters, *(f"▁{word}" for word in whole), "▁汤很"]
        tokenizer = Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces], unk_id=special.index("[UNK]")))
        tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    else:
        tokenizer = Tokenizer(models.BPE())
        tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
        alphabet = pre_tokenizers.ByteLevel.alphabet()
        trainer = trainers.BpeTrainer(special_tokens=special, initial_alphabet=alphabet, show_progress=False)
        tokenizer.train_from_iterator([f" {word}" for word in whole], trainer)
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 0))
    return PreTrainedTokenizerFast(tokenizer_object=tokenizer, **SPECIAL)


def save_encoder(family, folder, hidden_size=32):
    tokenizer = make_tokenizer(FAMILIES.get(family, "wordpiece"))
    config = AutoConfig.for_model(
        family,
        vocab_size=len(tokenizer),
        hidden_size=hidden_size,
        intermediate_size=2 * hidden_size,
        num_hidden_layers=2,
        num_attention_heads=2,
        max_position_embeddings=160,
        pad_token_id=1,
        bos_token_id=0,
        eos_token_id=2,
        **({"cls_token_id": 0, "sep_token_id": 2} if family == "modernbert" else {}),
    )
    torch.manual_seed(0)
    transformers.logging.disable_progress_bar()
    AutoModel.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def training_flags(encoder, data_file, output_dir, *flags):
    """The arguments of `dimasqp train` that overfit `data_file`, unless `flags` say otherwise."""
    settings = """--max_steps 150 --learning_rate 5e-3 --head_learning_rate 3e-3 --freeze_embeddings false --bf16 false
        --eval_strategy no --save_strategy no --logging_strategy no --disable_tqdm"""
    paths = ["--model_name_or_path", encoder, "--output_dir", output_dir]
    paths += ["--train_file", data_file] if data_file else []
    return ["train", *settings.split(), *map(str, [*paths, *flags])]


def tagger_flags(start, data_file, output_dir, *flags):
    """Likewise for BiDTree. `start` is an encoder's folder, a file of word vectors, or "learnt"."""
    settings = ["--preset", "bidtree", "--tree_size", 16, "--max_steps", 50, "--head_learning_rate", 2e-2, *flags]
    arguments = training_flags(start, data_file, output_dir, *settings)
    if not Path(start).is_dir():
        arguments[arguments.index("--model_name_or_path")] = "--word_vectors"
    return arguments
