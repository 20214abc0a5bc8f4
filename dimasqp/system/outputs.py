"""Keeping two commands off one output, and replacing an output in one step.

A claimed output NAME has a lock file, `.dimasqp-NAME.lock`, and a scratch folder, `.dimasqp-NAME.work`. The system
releases the lock of a killed command, which is how the next one tells leftovers from work in progress. A name proves
nothing, so a folder is removed only if it holds our mark.
"""

import shutil
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from .errors import InputError

PREFIX = ".dimasqp-"
ENDING = ".work"
MARK = ".made-by-dimasqp"
PATIENCE = 0.5  # seconds; a command that is clearing leftovers holds their lock for a moment

_holders: dict[Path, int] = {}  # the scratch folders that this process has claimed, each with its thread


def claim_file(path: str | Path) -> AbstractContextManager[Path]:
    """Refuse other commands this file while the block runs. Gives a scratch folder beside it. Claims may nest."""
    target = Path(path).resolve()
    return _claim(target.with_name(f"{PREFIX}{target.name}{ENDING}"), path)


def claim_folder(path: str | Path, wait: bool = False) -> AbstractContextManager[Path]:
    """As `claim_file`, for a folder. The scratch folder is inside it, since its parent may not be writable."""
    return _claim(Path(path).resolve() / f"{PREFIX}folder{ENDING}", path, -1 if wait else PATIENCE)


@contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """Give a scratch path that replaces `path` when the block succeeds, so that a failure leaves `path` whole."""
    target = Path(path).resolve()
    if target.exists() and not target.is_file():
        raise InputError(f"{path}: not a regular file")
    with claim_file(path) as folder:
        yield folder / target.name
        if target.exists():
            shutil.copymode(target, folder / target.name)
        _put_in_place(folder / target.name, target)


@contextmanager
def replacing_files(folder: Path, last: str) -> Iterator[Path]:
    """As `replacing`, for all files in a scratch folder. The one named `last`, which vouches for them, goes last."""
    with claim_folder(folder) as scratch:
        staging = scratch / "staging"
        staging.mkdir()
        yield staging
        files = [path.relative_to(staging) for path in staging.rglob("*") if path.is_file()]
        for file in sorted(files, key=lambda file: file == Path(last)):
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            _put_in_place(staging / file, folder / file)


def _put_in_place(scratch: Path, target: Path) -> None:
    try:
        scratch.replace(target)
    except PermissionError as error:  # Windows does not replace a file that is open
        raise InputError(f"{target}: {error.strerror}; is it open in another program?") from error


@contextmanager
def _claim(scratch: Path, output: str | Path, patience: float = PATIENCE) -> Iterator[Path]:
    if _holders.get(scratch) == threading.get_ident():
        yield scratch
        return
    with ExitStack() as stack:
        stack.enter_context(_made(scratch.parent))
        try:
            stack.enter_context(_locked(scratch, patience))
        except Timeout:
            raise InputError(f"{output}: another dimasqp command is writing here; wait, or choose another") from None
        _holders[scratch] = threading.get_ident()
        stack.callback(_holders.pop, scratch)
        _clear_leftovers(scratch.parent)
        _remove_if_ours(scratch)
        # Not with `tempfile`: on Windows, what is moved out of its folders stays private.
        scratch.mkdir(exist_ok=True)
        if any(scratch.iterdir()):
            raise InputError(f"{output}: the folder {scratch} is in the way; move it, or choose another output")
        (scratch / MARK).touch()
        yield scratch


def _clear_leftovers(folder: Path) -> None:
    for leftover in list(folder.glob(f"{PREFIX}*{ENDING}")):
        with suppress(Timeout, OSError):  # it is in use, or another user's
            if (leftover / MARK).is_file():
                with _locked(leftover, 0):
                    pass


def _remove_if_ours(scratch: Path) -> None:
    if (scratch / MARK).is_file():
        shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def _locked(scratch: Path, timeout: float) -> Iterator[None]:
    """Hold a scratch folder's lock, and remove the folder and the lock at the end."""
    lock = scratch.with_suffix(".lock")
    with FileLock(lock, timeout):
        try:
            yield
        finally:
            _remove_if_ours(scratch)
            with suppress(OSError):  # on Windows it is filelock that removes the file
                lock.unlink()


@contextmanager
def _made(folder: Path) -> Iterator[None]:
    """Make a folder, and take it away again if nothing was put in it."""
    missing = [path for path in (folder, *folder.parents) if not path.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    try:
        yield
    finally:
        with suppress(OSError):
            for path in missing:
                path.rmdir()
