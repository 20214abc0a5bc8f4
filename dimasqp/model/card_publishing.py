"""Uploading a saved model to the Hub, with what a person wrote in its earlier card.

A card ends with a comment that holds a checksum of each line and metadata value that was generated. Whatever else is
in the card is the user's.
"""

import hashlib
import json
import re
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import yaml
from transformers.dynamic_module_utils import get_relative_imports
from transformers.utils.hub import hf_api

CARD_NAME = "README.md"
_SIGNS = re.compile(r"It was made with dimasqp\.|## Training data and its terms|By it, dimasqp tells")  # of our card
RECORD = "<!-- Keep this line. By it, dimasqp tells your edits from its own words: {lines} / {values} -->"
_RECORD = re.compile(r"<!-- Keep this line\. By it, dimasqp [^:]*: ([0-9a-f ]*) / ([0-9a-f ]*) -->")
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
# In a card without that comment, these are the generated parts that go out of date.
_PERISHABLE = re.compile(
    r"^\| (?:Split|Setting|Encoder|Profile) \|.*\n(?:\|.*\n)*"  # the tables
    r"|^analyse = pipeline\(.*\n"  # the model's name
    r"|^The threshold and the .*\n"
    r"|^(?:Its categories were|Its valence and arousal (?:were|follow)|It or a forerunner) .* validation data.*\n",
    re.MULTILINE,
)


class Card(NamedTuple):
    metadata: dict[str, Any]
    lines: list[str]

    def text(self) -> str:
        front_matter = yaml.safe_dump(self.metadata, allow_unicode=True, sort_keys=False)
        return "\n".join([f"---\n{front_matter}---", "", *self.lines, ""])


class Generated(NamedTuple):
    """The checksums of what was generated in a card."""

    lines: list[str]
    values: list[str]


def read_card(folder: Path) -> str:
    """The folder's card if it is one of ours, edited or not. Any other README is no card of this model."""
    path = folder / CARD_NAME
    content = path.read_text(encoding="ascii", errors="replace") if path.is_file() else ""
    return path.read_text(encoding="utf-8-sig") if _SIGNS.search(content) else ""


def keep_edits(generated: str, earlier_cards: Sequence[str]) -> str:
    """The `generated` card, with the user's lines where they stood in the earlier ones, and the user's metadata."""
    new = _parse(generated)
    metadata, now = dict(new.metadata), _checksums(new)
    passages: list[tuple[int, str]] = []
    for text in filter(None, earlier_cards):
        old, then = _parse_earlier(text, now)
        for place, passage in _added_passages(old.lines, then.lines):
            if not any(f"\n{passage.strip()}\n" in f"\n{other}\n" for _, other in passages):
                passages.append((_new_place(place, then.lines, now.lines), passage))
        for key in old.metadata:
            if added := _added_values(old.metadata, key, then, now):
                metadata[key] = _with_values(metadata, key, added, old.metadata[key])
    # A stable sort, which puts a passage before the generated line of its number.
    lines = [line for _, line in sorted([*passages, *enumerate(new.lines)], key=lambda placed: placed[0])]
    record = RECORD.format(lines=" ".join(now.lines), values=" ".join(now.values))
    return Card(metadata, [*lines, "", record]).text()


def add_tags(text: str, tags: Sequence[str]) -> str:
    card = _parse(text)
    card.metadata["tags"] = _with_values(card.metadata, "tags", list(dict.fromkeys(tags)), [])
    return card.text()


def _checksums(card: Card) -> Generated:
    values = [_checksum([key, value]) for key in card.metadata for value in _values(card.metadata, key)]
    values += map(_figures_checksum, _values(card.metadata, "model-index"))
    return Generated(list(map(_checksum, card.lines)), values)


def _parse_earlier(text: str, now: Generated) -> tuple[Card, Generated]:
    """A card of ours without its record is taken to have been generated as one is `now`."""
    if record := _RECORD.search(text):
        return _parse(_RECORD.sub("", text)), Generated(record[1].split(), record[2].split())
    if _SIGNS.search(text):
        card = _parse(_PERISHABLE.sub("", text))
        card.metadata.pop("model-index", None)
        return card, now
    return _parse(text), Generated([], [])


def _parse(text: str) -> Card:
    match = _FRONT_MATTER.match(text)
    try:
        metadata = (match and yaml.safe_load(match[1])) or {}
    except yaml.YAMLError as error:
        raise ValueError(f"The model card's metadata is not valid YAML: {error}") from None
    if not isinstance(metadata, dict):  # rules around a paragraph
        return Card({}, text.strip("\n").split("\n"))
    return Card(metadata, text[match.end() if match else 0 :].strip("\n").split("\n"))


def _checksum(value: Any) -> str:
    """A line's is the same after an editor has padded its table."""
    value = re.sub(r"\s+|(?<=-)-+", "", value) if isinstance(value, str) else value
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:6]


def _figures_checksum(result: Any) -> str:
    return _checksum(result.get("metrics") if isinstance(result, dict) else result)


def _values(metadata: dict[str, Any], key: str) -> list[Any]:
    """What is kept or replaced one by one: a list's items, and the results of a `model-index`."""
    values = metadata.get(key, [])
    values = values if isinstance(values, list) else [values]
    if key == "model-index":
        return [result for model in values if isinstance(model, dict) for result in model.get("results") or []]
    return values


def _added_values(metadata: dict[str, Any], key: str, then: Generated, now: Generated) -> list[Any]:
    added = [value for value in _values(metadata, key) if _checksum([key, value]) not in then.values]
    if key == "model-index":  # a result whose data set the user has named still holds our figures
        outdated = set(then.values) - set(now.values)
        added = [result for result in added if _figures_checksum(result) not in outdated]
    return added


def _with_values(metadata: dict[str, Any], key: str, added: list[Any], as_written: Any) -> Any:
    present = _values(metadata, key)
    values = present + [value for value in added if value not in present]
    if key == "model-index":
        return [{"name": metadata.get(key, as_written)[0].get("name"), "results": values}]
    return values if isinstance(as_written, list) or isinstance(metadata.get(key), list) else as_written


def _added_passages(lines: list[str], own_lines: list[str]) -> Iterator[tuple[int, str]]:
    """Each run of the user's lines, with the number of generated lines before it."""
    for change, _, own_end, start, end in _changes(own_lines, list(map(_checksum, lines))):
        passage = "\n".join(lines[start:end])
        if change != "equal" and passage.strip():
            yield own_end, passage if change == "insert" and own_lines else "\n" + passage.strip("\n") + "\n"


def _new_place(place: int, own_lines: list[str], new_lines: list[str]) -> int:
    for change, start, end, new_start, new_end in _changes(own_lines, new_lines):
        if start < place <= end:
            return new_start + place - start if change == "equal" else new_end
    return 0


def _changes(before: list[str], after: list[str]) -> Sequence[tuple[str, int, int, int, int]]:
    """Blank lines are everywhere, so they alone do not align two cards."""
    return SequenceMatcher(_checksum("").__eq__, before, after, autojunk=False).get_opcodes()


TOKENIZER_FILES = (
    *("tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", "added_tokens.json", "chat_template.jinja"),
    *("vocab.txt", "vocab.json", "merges.txt", "bpe.codes"),
    *("tokenizer.model", "spiece.model", "spm.model", "sentencepiece.model", "sentencepiece.bpe.model"),
)
# Left over from an earlier model, these would be loaded with the new one, or in its place. Other files are the owner's.
REPLACED_FILES = [
    *TOKENIZER_FILES,
    *(f"member_[0-9]*/{name}" for name in TOKENIZER_FILES),
    *("model.safetensors", "model-*-of-*.safetensors", "model.safetensors.index.json"),
    *("adapter_config.json", "adapter_model.safetensors"),
]
# The files that a config of any release may name. All other code files are found from their imports.
ENTRY_FILES = [
    f"{part}_{model}.py"
    for part in ("configuration", "modeling", "pipeline")
    for model in ("dimasqp", "rater", "bidtree")
]


def saved_code(folder: Path, entry_files: Sequence[str] = ENTRY_FILES) -> set[str]:
    """The names of the code files that came with a model in this folder, whichever release saved it."""
    found, pending = set(), list(entry_files)
    while pending:
        name = pending.pop()
        if name not in found and (folder / name).is_file():
            found.add(name)
            pending += [f"{module}.py" for module in get_relative_imports(folder / name) if module.isidentifier()]
    return found


class PublicRepositoryError(ValueError):
    """A push that was to be private would have been public."""


def refuse_public(repo_id: str, token: str | bool | None) -> None:
    """The Hub ignores `private` where a repository exists."""
    if not hf_api().repo_info(repo_id, token=token).private:
        raise PublicRepositoryError(
            f"{repo_id} exists and is public, so the model would be too. Make it private, or choose another name."
        )


def open_repository(repo_id: str, private: bool | None, token: str | bool | None) -> str:
    """Create it if need be, and return its name with its owner's."""
    repo_id = hf_api().create_repo(repo_id, private=private, token=token, exist_ok=True).repo_id
    if private:
        refuse_public(repo_id, token)
    return repo_id


def read_published(repo_id: str, revision: str | None, token: str | bool | None) -> tuple[str, set[str]]:
    """Its card and its `saved_code`. Not from the cache, which would stand in with older ones if the Hub is silent."""
    with TemporaryDirectory() as cache:
        wanted = [CARD_NAME, "*.py"]
        snapshot = hf_api().snapshot_download(
            repo_id, revision=revision, token=token, cache_dir=cache, allow_patterns=wanted
        )
        card = Path(snapshot, CARD_NAME)
        return card.read_text(encoding="utf-8-sig") if card.is_file() else "", saved_code(card.parent)


def publish(
    folder: Path,
    repo_id: str,
    write_card: Callable[[str, str], str],
    private: bool | None,
    token: str | bool | None,
    **commit_options: Any,
) -> Any:
    """Replace the repository's model with the one in `folder`. `write_card` is given its full name and its card."""
    hub = hf_api()
    also_deleted = commit_options.pop("delete_patterns", None) or []
    deleted = REPLACED_FILES + ([also_deleted] if isinstance(also_deleted, str) else also_deleted)
    try:
        repo_id = open_repository(repo_id, private, token)
        if (branch := commit_options.get("revision")) and not branch.startswith("refs/"):
            hub.create_branch(repo_id, branch=branch, token=token, exist_ok=True)
        earlier_card, earlier_code = read_published(repo_id, branch, token)
        card = write_card(repo_id, earlier_card)
        (folder / CARD_NAME).write_text(card, encoding="utf-8")
        return hub.upload_folder(
            repo_id=repo_id,
            folder_path=folder,
            token=token,
            delete_patterns=[*deleted, *earlier_code],
            **commit_options,
        )
    except PublicRepositoryError:
        raise
    except Exception as error:  # the HTTP client's errors share no base with the Hub's
        cause = " ".join(str(error).split()).rstrip(".")
        raise OSError(f"Could not push {repo_id} to {hub.endpoint}: {cause}.") from error
