"""The corpora that can be asked for by name, where their files are, and their checked download."""

import logging
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import NamedTuple

from ..system.checksums import checksum, file_checksum
from ..system.errors import InputError
from .record import Record

logger = logging.getLogger(__name__)

COMMIT = "bdc93be1224106ae7d3eb95739c02a76ed4ae8a1"
BASE_URL = f"https://raw.githubusercontent.com/DimABSA/DimABSA2026/{COMMIT}/task-dataset"
CHECKSUMS = Path(__file__).with_name("dimabsa_checksums.txt")  # the name and SHA-256 of each file
TEXT_CHECKSUMS = Path(__file__).with_name("dimabsa_text_checksums.txt")  # likewise, by `texts_checksum`
NAMED_DATA_SET = "the data set "  # how the source of a record from the Hub begins


FILE_NAMES = {"train": "train", "validation": "dev", "test": "test"}
STARTER = Path(__file__).with_name("starter")
DIMABSA_TERMS = (
    "DimABSA is the work of the SemEval-2026 Task 3 organisers (Lee et al., 2026, "
    "https://github.com/DimABSA/DimABSA2026). It is for research use only, and may not be redistributed."
)
STARTER_TERMS = "The starter corpus ships with dimasqp under the MIT licence. It is model-written and model-labelled."


@dataclass(frozen=True)
class Corpus:
    """A corpus's ISO 639-1 `language`, its credit and `terms` of use, and the `subtasks` that it has labels for."""

    language: str
    terms: str
    subtasks: tuple[int, ...] = (1, 2, 3)


CORPORA = {
    "starter": Corpus("en", STARTER_TERMS),
    "eng_restaurant": Corpus("en", DIMABSA_TERMS),
    "eng_laptop": Corpus("en", DIMABSA_TERMS),
    "jpn_hotel": Corpus("ja", DIMABSA_TERMS),
    "rus_restaurant": Corpus("ru", DIMABSA_TERMS),
    "tat_restaurant": Corpus("tt", DIMABSA_TERMS),
    "ukr_restaurant": Corpus("uk", DIMABSA_TERMS),
    "zho_laptop": Corpus("zh", DIMABSA_TERMS),
    "zho_restaurant": Corpus("zh", DIMABSA_TERMS),
    "jpn_finance": Corpus("ja", DIMABSA_TERMS, (1,)),
    "zho_finance": Corpus("zh", DIMABSA_TERMS, (1,)),
}


def corpus_names(listed: str | None) -> list[str]:
    """The distinct corpora in `a,b`."""
    names = [] if listed is None else list(dict.fromkeys(name.strip() for name in listed.strip(", ").split(",")))
    for name in names:
        if name not in CORPORA:
            raise InputError(f"no corpus {name!r}; choose from {', '.join(CORPORA)}, or give a file with --train_file")
    return names


def corpus_subtask(name: str, subtask: int | None) -> int:
    """The subtask if the corpus has it. By default, its fullest."""
    offered = CORPORA[name].subtasks
    if subtask not in (None, *offered):
        listed = ", ".join(map(str, offered))
        raise InputError(f"{name} has no subtask {subtask}, only {listed}; give --subtask {offered[-1]}")
    return subtask or offered[-1]


def official_path(name: str, split: str, subtask: int) -> str:
    """Where there is a subtask 3, its training file serves all three."""
    ending = f"{FILE_NAMES[split]}_task{subtask}"
    if split == "train" and 3 in CORPORA[name].subtasks:
        subtask, ending = 3, "train_alltasks"
    return f"track_a/subtask_{subtask}/{name[:3]}/{name}_{ending}.jsonl"


def official_name(path: str | Path) -> str | None:
    """The name of the DimABSA file of which this is an exact copy."""
    if not os.path.isfile(path):  # noqa: PTH113 (`Path` raises for too long a name)
        return None
    names = {digest: name for name, digest in map(str.split, CHECKSUMS.read_text(encoding="ascii").splitlines())}
    return names.get(file_checksum(path))


def texts_checksum(texts: Iterable[str]) -> str:
    return checksum(sorted(texts))[:16]


def official_texts(texts: Iterable[str]) -> str | None:
    """The name of the DimABSA file that has just these texts, in whatever form they were loaded or saved."""
    lines = TEXT_CHECKSUMS.read_text(encoding="ascii").splitlines()
    return {digest: name for name, digest in map(str.split, lines)}.get(texts_checksum(texts))


def _by_file(records: Iterable[Record]) -> dict[str, list[str]]:
    texts: dict[str, list[str]] = {}
    for record in records:
        texts.setdefault(record.source.rpartition(", ")[0], []).append(record.text)
    return texts


def is_published(records: Sequence[Record]) -> bool:
    """Whether these are whole official files."""
    return bool(records) and all(map(official_texts, _by_file(records).values()))


class Origin(NamedTuple):
    """What is known of a file that records were read from."""

    corpus: str | None = None
    split: str | None = None  # of that corpus, if the file is one of its own
    terms: str | None = None


def origins_of(records: Iterable[Record]) -> list[Origin]:
    """One for each file, as its name or its content shows."""
    return [_origin(file, texts) for file, texts in _by_file(records).items()]


def _origin(file: str, texts: Sequence[str]) -> Origin:
    if Path(file).parent == STARTER:
        return Origin("starter", Path(file).stem, STARTER_TERMS)
    file_name = official_name(file) or official_texts(texts) or Path(file).name
    for (name, corpus), (split, word) in product(CORPORA.items(), FILE_NAMES.items()):
        if file_name.startswith(f"{name}_{word}_"):
            is_own = any(Path(official_path(name, split, subtask)).name == file_name for subtask in corpus.subtasks)
            return Origin(name, split if is_own else None, corpus.terms)
    if file.startswith(NAMED_DATA_SET):
        return Origin(terms=f"It was trained on {file}, whose own terms of use hold.")
    return Origin()


def terms_of(records: Iterable[Record]) -> list[str]:
    """Those of the corpora that these records were read from."""
    return list(dict.fromkeys(origin.terms for origin in origins_of(records) if origin.terms))


def corpus_files(
    name: str, splits: list[str], data_dir: str | Path | None, subtask: int | None = None
) -> dict[str, Path]:
    """Return the file of each split, downloading it if there is no `data_dir`."""
    subtask = corpus_subtask(name, subtask)
    if name == "starter":
        return {split: STARTER / f"{split}.jsonl" for split in splits}
    paths = {split: official_path(name, split, subtask) for split in splits}
    if data_dir := data_dir or os.environ.get("DIMABSA_DIR"):
        return local_files(Path(data_dir).expanduser(), paths)
    if paths:
        logger.info("%s", DIMABSA_TERMS)
    return {split: download(path) for split, path in paths.items()}


def local_files(folder: Path, paths: dict[str, str]) -> dict[str, Path]:
    root = folder / "task-dataset" if (folder / "task-dataset").is_dir() else folder
    files = {split: root / path for split, path in paths.items()}
    for split, file in list(files.items()):
        if file.is_file():
            continue
        if split != "test" or not file.parent.is_dir():
            raise InputError(
                f"{file} does not exist; --data_dir (or DIMABSA_DIR) must be a checkout of the DimABSA repository "
                "or its task-dataset folder"
            )
        logger.warning("%s does not exist, so there is no test split", files.pop(split))
    return files


def download(path: str) -> Path:
    """Return the cached copy of an official file, fetching it first if it is missing or damaged."""
    import pooch
    from huggingface_hub import constants

    url, name = f"{BASE_URL}/{path}", Path(path).name
    cache = pooch.create(Path(constants.HF_ASSETS_CACHE, "dimasqp", COMMIT), BASE_URL, urls={name: url})
    cache.load_registry(CHECKSUMS)
    try:
        return Path(cache.fetch(name, downloader=refuse if constants.HF_HUB_OFFLINE else None))
    except (OSError, ValueError) as error:  # the second is a wrong checksum
        advice = "clone https://github.com/DimABSA/DimABSA2026 and give its folder with --data_dir"
        raise InputError(f"could not download {url} ({error}); {advice}") from error


def refuse(*_: object) -> None:
    raise OSError("HF_HUB_OFFLINE is set")
