"""A run's output folder: what may be written there, where to resume, and putting the results in place."""

import hashlib
import json
import logging
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from transformers import PreTrainedTokenizerBase

from ..data import Record
from ..errors import InputError
from ..model.modeling_base import ReviewModel
from ..outputs import claim_folder

logger = logging.getLogger(__name__)

RUN = "run.json"
UNFINISHED = "_unfinished_run.json"
MODEL_CODE = Path(__file__).parents[1] / "model"
PREDICTIONS = "_predictions/test.jsonl"
# What an earlier run may have left that this one might not write again.
RESULTS = ("eval_results.json", "test_results.json", PREDICTIONS)


def fingerprint(records: Sequence[Record]) -> str:
    content = json.dumps(
        [(record.text, record.quads, *filter(None, (record.heads, record.relations))) for record in records],
        sort_keys=True,
    )
    return hashlib.sha256(content.encode()).hexdigest()


def write_json(path: Path, content: Any) -> None:
    path.write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")


def write_model(folder: Path, model: ReviewModel, tokenizer: PreTrainedTokenizerBase, name: str) -> None:
    """With its card. An ensemble needs a `tokenizer` too, since a pipeline loads one from the top folder."""
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    (folder / "README.md").write_text(model.model_card(name), encoding="utf-8")


def refuse_finished(folder: Path) -> None:
    if (folder / "config.json").exists():
        raise InputError(f"{folder} already holds a model. Choose another --output_dir, or add --overwrite_output_dir.")
    ours = {"README.md", RUN, *(path.name for path in MODEL_CODE.glob("[!_]*.py"))}
    if (clashes := [name for name in sorted(ours) if (folder / name).exists()]) and not (folder / UNFINISHED).exists():
        raise InputError(f"training would replace {folder / clashes[0]}. Choose another --output_dir.")


def checkpoints(folder: Path) -> list[Path]:
    """Oldest first."""
    numbered = [path for path in folder.glob("checkpoint-*") if path.name.removeprefix("checkpoint-").isdigit()]
    return sorted(numbered, key=lambda path: int(path.name.removeprefix("checkpoint-")))


def _read_json(path: Path) -> Any:
    """The content, or `None` if a killed run never finished writing it."""
    try:
        return json.loads(path.read_text(encoding="utf-8"))
    except (FileNotFoundError, ValueError):
        return None


def find_resume_point(folder: Path, run: dict[str, Any], asked: str | None, overwrite: bool) -> str | None:
    """The checkpoint `asked` for, or else the last whole one of this very run. Another run's are not lost unasked."""
    if asked and asked.lower() not in ("true", "false"):
        if not _read_json(Path(asked, "trainer_state.json")):
            raise InputError(f"--resume_from_checkpoint: {asked} is not a whole checkpoint folder")
        return asked
    whole = [path for path in checkpoints(folder) if _read_json(path / "trainer_state.json")]  # written last
    if whole and _read_json(folder / UNFINISHED) == run:
        logger.info("Resuming from %s", whole[-1])
        return str(whole[-1])
    if whole and not overwrite:
        raise InputError(
            f"{folder} holds an unfinished run with other data or settings. Repeat its command to resume it, "
            "choose another --output_dir, or add --overwrite_output_dir."
        )
    return None


def begin(folder: Path, run: dict[str, Any], resuming: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if not resuming:
        remove_checkpoints(folder)
    write_json(folder / UNFINISHED, run)


def remove_checkpoints(folder: Path) -> None:
    for path in checkpoints(folder):
        shutil.rmtree(path)


@contextmanager
def finishing(folder: Path, keep_checkpoints: bool) -> Iterator[Path]:
    """Give a scratch folder whose files replace the output folder's once all of them are written."""
    with claim_folder(folder) as scratch:
        staging = scratch / "staging"
        staging.mkdir()
        yield staging
        for name in RESULTS:
            (folder / name).unlink(missing_ok=True)
        files = [path for path in staging.rglob("*") if path.is_file()]
        for path in sorted(files, key=lambda path: path.name == "config.json"):  # last, as it marks the folder finished
            target = folder / path.relative_to(staging)
            target.parent.mkdir(parents=True, exist_ok=True)
            path.replace(target)
    if not keep_checkpoints:
        remove_checkpoints(folder)
    (folder / UNFINISHED).unlink(missing_ok=True)
