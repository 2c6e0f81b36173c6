"""The errors that a user's input can cause."""


class InputError(ValueError):
    """A file, setting or argument cannot be used. The message says where, why and what to do."""


class UnknownKeywordError(InputError, TypeError):
    """Also the error that Python would raise, by which other libraries learn what we take."""


class BadActionError(InputError):
    """An environment cannot play an action. Whoever knows which policy gave it adds that."""
