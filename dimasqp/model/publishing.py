"""Uploading a saved model to the Hub."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from huggingface_hub.errors import RemoteEntryNotFoundError
from transformers.utils.hub import hf_api

from .card_edits import CARD_NAME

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


def published_card(repo_id: str, revision: str | None, token: str | bool | None) -> str:
    """Not from the cache, which would stand in with an older card if the Hub did not answer."""
    with TemporaryDirectory() as cache:
        try:
            path = hf_api().hf_hub_download(repo_id, CARD_NAME, revision=revision, token=token, cache_dir=cache)
        except RemoteEntryNotFoundError:
            return ""
        return Path(path).read_text(encoding="utf-8-sig")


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
        card = write_card(repo_id, published_card(repo_id, branch, token))
        (folder / CARD_NAME).write_text(card, encoding="utf-8")
        return hub.upload_folder(
            repo_id=repo_id, folder_path=folder, token=token, delete_patterns=deleted, **commit_options
        )
    except PublicRepositoryError:
        raise
    except Exception as error:  # the HTTP client's errors share no base with the Hub's
        cause = " ".join(str(error).split()).rstrip(".")
        raise OSError(f"Could not push {repo_id} to {hub.endpoint}: {cause}.") from error
