"""The one kind of error that is shown to people rather than logged."""


class BadInput(ValueError):
    """Something that a person gave cannot be used. The message is one line that names the cause."""
