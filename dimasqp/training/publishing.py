"""What a model records of its training for its card, and `--push_to_hub`."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from huggingface_hub import get_token
from huggingface_hub.errors import HfHubHTTPError, RepositoryNotFoundError
from huggingface_hub.utils import validate_repo_id
from transformers.utils.hub import hf_api

from ..data.corpora import CORPORA, origins_of
from ..inference.languages import count_unread
from ..model.card_metadata import LANGUAGE
from ..model.card_publishing import PublicRepositoryError, refuse_public
from ..model.settings import Provenance, split_names
from ..system.errors import InputError
from .arguments import RunArguments
from .splits import RunData
from .tasks.base import Task

logger = logging.getLogger(__name__)

TEXTS_OF_A_LANGUAGE = 20
OWN_TERMS = "It was trained on its author's own files, whose terms are not recorded here."


def describe_data(data: RunData, language: str | None, earlier: Provenance) -> Provenance:
    """The terms and languages of whatever a checkpoint was trained on `earlier` still hold."""
    taught = origins_of(data.labelled)
    tuned = origins_of(data.held.validation) if data.has_own_validation else []
    names = list(dict.fromkeys(origin.corpus for origin in (*taught, *tuned) if origin.corpus))
    terms = [*earlier.get("terms", []), *(origin.terms or OWN_TERMS for origin in taught)]
    terms += [origin.terms for origin in tuned if origin.terms]
    languages = split_names(language) or [CORPORA[name].language for name in names]
    languages = [*split_names(earlier.get("language")), *languages]
    if not language and not all(origin.split for origin in taught):
        languages += _further_languages([record.text for record in data.held.train], languages)
    origins = {"train": taught, "validation": tuned, "test": origins_of(data.test)}
    corpora = {origin.corpus for origin in taught}
    is_corpus = all(each.split == split and each.corpus in corpora for split, own in origins.items() for each in own)
    return {
        "dataset": ",".join(names) if is_corpus else None,
        "language": ",".join(dict.fromkeys(languages)) or None,
        "terms": list(dict.fromkeys(terms)),
    }


def _further_languages(texts: Sequence[str], stated: list[str]) -> list[str]:
    """Those that training has taught, whose reviews a report would otherwise leave out."""
    enough = min(TEXTS_OF_A_LANGUAGE, len(texts) / 5)
    return [code for code, count in count_unread(texts, stated).most_common() if count >= enough]


def check_language(listed: str | None) -> None:
    for tag in split_names(listed):
        if not LANGUAGE.fullmatch(tag):
            raise InputError(f"--language takes ISO 639 codes, such as en, pt-BR or de,fr, not {tag!r}")


def repo_name(args: RunArguments) -> str:
    return args.hub_model_id or Path(str(args.output_dir)).resolve().name


def check_push(args: RunArguments) -> None:
    """Find before training what is sure to stop the push after it."""
    if not (args.hub_token or get_token()):
        raise InputError("--push_to_hub needs a token: run `hf auth login`, or set HF_TOKEN")
    try:
        validate_repo_id(repo_name(args))
    except ValueError as error:
        raise InputError(f"--hub_model_id: {error}") from None
    try:
        _ask_hub(args)
    except PublicRepositoryError as error:
        raise InputError(f"--hub_private_repo: {error}") from None
    except RepositoryNotFoundError:
        pass  # the push creates it
    except Exception as error:  # the HTTP client's errors share no base with the Hub's
        if isinstance(error, HfHubHTTPError) and error.response.status_code == 401:
            raise InputError("the Hub does not accept this token: run `hf auth login`, or set HF_TOKEN") from None
        logger.warning("The Hub could not be asked now (%s). The push will try again after training.", error)


def _ask_hub(args: RunArguments) -> None:
    """Raises if the token is bad, or if a repository that is to be private is public. Creates nothing."""
    user = hf_api().whoami(args.hub_token)["name"]
    if args.hub_private_repo:
        name = repo_name(args)
        refuse_public(name if "/" in name else f"{user}/{name}", args.hub_token)


def push(task: Task, args: RunArguments, blocking: bool = True, **given: Any) -> Any:
    """Publish a model that has been saved in the output folder. `given` are options of its `push_to_hub`."""
    if not blocking:
        return hf_api().run_as_future(push, task, args, **given)
    task.model.name_or_path, task.model.loaded_with = str(args.output_dir), {}  # whose card may have been edited
    options = {"token": args.hub_token, "private": args.hub_private_repo, "revision": args.hub_revision}
    options |= {name: value for name, value in given.items() if value is not None}
    try:
        commit = task.model.push_to_hub(repo_name(args), tokenizer=task.tokenizer, **options)
    except (OSError, PublicRepositoryError) as error:
        raise InputError(
            f"{error} The model is whole in {args.output_dir}; load it and call its push_to_hub."
        ) from None
    logger.info("Published at %s", commit.repo_url)
    return commit
