"""A run's output folder: what may be written there, where to resume, and putting the results in place."""

import json
import logging
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from transformers import PreTrainedTokenizerBase

from ..model.card_publishing import CARD_NAME, REPLACED_FILES, Card, keep_edits, saved_code
from ..model.modeling_base import TRAINED_TEXTS, ReviewModel
from ..system.errors import InputError
from ..system.outputs import replacing_files

logger = logging.getLogger(__name__)

RUN = "run.json"
UNFINISHED = "_unfinished_run.json"
MODEL_CODE = Path(__file__).parents[1] / "model"
PREDICTIONS = "_predictions/test.jsonl"
CARD_KEYS = {"dataset_tags": "datasets", "finetuned_from": "base_model"}  # for `Trainer`'s names of them
# What an earlier run may have left that this one might not write again.
RESULTS = ("eval_results.json", "test_results.json", PREDICTIONS, RUN, TRAINED_TEXTS, "_recipe.json")


def write_json(path: Path, content: Any) -> None:
    path.write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")


def write_model(staging: Path, model: ReviewModel, tokenizer: PreTrainedTokenizerBase, name: str, folder: Path) -> None:
    """With its card, which keeps the user's edits of that in `folder`. A pipeline needs an ensemble's `tokenizer`."""
    model.save_pretrained(staging)
    tokenizer.save_pretrained(staging)
    write_card(staging, model, name, folder)


def write_card(
    target: Path, model: ReviewModel, name: str, folder: Path | None = None, metadata: Mapping[str, Any] = {}
) -> None:
    """It keeps the user's edits of the card in `folder`, by default the one that it replaces, and gains `metadata`."""
    path = (folder or target) / CARD_NAME
    added = {CARD_KEYS.get(key, key): value for key, value in metadata.items() if value is not None}
    try:
        earlier = path.read_text(encoding="utf-8-sig") if path.is_file() else ""
        card = keep_edits(model.model_card(name), [earlier, Card(added, []).text() if added else ""])
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None
    (target / CARD_NAME).write_text(card, encoding="utf-8")


def model_code() -> set[str]:
    return {path.name for path in MODEL_CODE.glob("[!_]*.py")}


def holds_our_model(folder: Path) -> bool:
    config = _read_json(folder / "config.json")
    return isinstance(config, dict) and str(config.get("model_type")).startswith(("dimasqp", "bidtree"))


def refuse_losses(folder: Path, overwrite: bool, inputs: Iterable[str] = ()) -> None:
    """Saving a model here may replace only what a run has left, never an input, and a whole model only if asked."""
    is_model = holds_our_model(folder)
    if is_model and not overwrite:
        raise InputError(f"{folder} already holds a model. Choose another --output_dir, or add --overwrite_output_dir.")
    names = [CARD_NAME, "config.json", *RESULTS, *sorted(model_code()), *REPLACED_FILES]
    replaced = [path for name in names for path in folder.glob(name)]
    if replaced and not is_model and not (folder / UNFINISHED).exists():
        raise InputError(f"the model would replace {replaced[0]}. Choose another --output_dir.")
    lost = {path.resolve() for path in (*replaced, *folder.glob("member_[0-9]*"), *checkpoints(folder))}
    for given in inputs:
        if os.path.exists(given) and lost & {Path(given).resolve(), *Path(given).resolve().parents}:  # noqa: PTH110
            raise InputError(f"{given} is an input, and would be lost. Move it, or choose another --output_dir.")


def checkpoints(folder: Path) -> list[Path]:
    """Those that a run of ours has saved, or begun to save, oldest first."""
    if not (folder / UNFINISHED).exists() and not ((folder / RUN).exists() and holds_our_model(folder)):
        return []
    ours = []
    for path in folder.glob("checkpoint-*"):
        if path.name.removeprefix("checkpoint-").isdecimal() and path.is_dir() and not path.is_symlink():
            names = {file.name for file in path.iterdir()}
            if not names or names & model_code() or all(name.startswith("rng_state") for name in names):
                ours.append(path)
    return sorted(ours, key=lambda path: int(path.name.removeprefix("checkpoint-")))


def refuse_foreign_checkpoints(folder: Path) -> None:
    """`Trainer` takes every folder of such a name for its own, and removes the oldest."""
    named = {path for path in folder.glob("checkpoint-[0-9]*") if path.is_dir()}
    if foreign := sorted(named - set(checkpoints(folder))):
        raise InputError(f"training would remove {foreign[0]}. Move it, or choose another --output_dir.")


def _read_json(path: Path) -> Any:
    """The content, or `None` if a killed run never finished writing it."""
    try:
        return json.loads(path.read_text(encoding="utf-8"))
    except (FileNotFoundError, ValueError):
        return None


def find_resume_point(folder: Path, run: dict[str, Any], asked: str | None, overwrite: bool) -> str | None:
    """The checkpoint `asked` for, or else the last whole one of this very run. Another run's are not lost unasked."""
    whole = [path for path in checkpoints(folder) if _read_json(path / "trainer_state.json")]  # written last
    if asked and asked.lower() not in ("true", "false"):
        if not _read_json(Path(asked, "trainer_state.json")):
            raise InputError(f"--resume_from_checkpoint: {asked} is not a whole checkpoint folder")
        if whole and not overwrite and Path(asked).resolve().parent != folder.resolve():
            raise InputError(f"{folder} holds other checkpoints. Choose another, or add --overwrite_output_dir.")
        return asked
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
    earlier_code = saved_code(folder)
    with replacing_files(folder, last="config.json") as staging:
        yield staging
        stale_code = [name for name in earlier_code if not (staging / name).exists()]
        for name in RESULTS:
            if not (staging / name).exists():
                (folder / name).unlink(missing_ok=True)
    for name in stale_code:  # only now, since the earlier model needed it
        (folder / name).unlink()
    end(folder, keep_checkpoints)


def end(folder: Path, keep_checkpoints: bool) -> None:
    if not keep_checkpoints:
        remove_checkpoints(folder)
    (folder / UNFINISHED).unlink(missing_ok=True)
