"""The ways in which a table refuses."""

from collections.abc import Sequence

from paravent.language import InvalidInputError, ParaventError, Text


class NotFoundError(ParaventError):
    """Also the answer for what exists but may not be seen."""


class UnknownTokenError(ParaventError):
    """No seat goes with these credentials."""


class ForbiddenError(ParaventError):
    """Not for this seat to do."""


class ConflictError(ParaventError):
    """At odds with what has happened since."""


class BlockedError(ConflictError):
    """Later entries changed the same fields: they must be undone with `entry`, or before it."""

    def __init__(self, text: Text, entry: str, blocking: Sequence[str]) -> None:
        super().__init__(text)
        self.entry = entry
        self.blocking = blocking


class TooLargeError(InvalidInputError):
    """A file that was sent is past its limit."""


class StorageError(ParaventError):
    """The data folder cannot be used as it is."""


class DamagedError(StorageError):
    """A file that is not, or is no longer, one of our databases."""
