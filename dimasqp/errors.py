"""The one exception that stands for a user's mistake."""


class InputError(ValueError):
    """A file, flag or model that cannot be used. The message names it, the row if there is one, and the cause."""
