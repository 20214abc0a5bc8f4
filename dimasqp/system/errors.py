"""The one exception that stands for a user's mistake."""


class InputError(ValueError):
    """A file, flag or model that cannot be used. The message names it, the row if there is one, and the cause."""


class located:
    """Put the file and row in front of a mistake found inside the block. A class, as every row enters one."""

    def __init__(self, source: str) -> None:
        self.source = source

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, InputError):
            raise InputError(f"{self.source}: {error}") from None
