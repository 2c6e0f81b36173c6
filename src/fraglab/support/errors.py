"""The error that a user's input can cause."""


class InputError(ValueError):
    """A file, setting or argument cannot be used. The message says where, why and what to do."""
