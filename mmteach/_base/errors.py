"""The mistakes a user can make. Each message names the cause and the fix."""


class InputError(ValueError):
    """Something that was typed, pasted or passed cannot be used."""

    def _render_traceback_(self) -> list[str]:
        """In a notebook, show the message alone: the cause is not inside the library."""
        return [f"{type(self).__name__}: {self}"]


class UnreadableError(InputError):
    """The input makes no sense in any reading."""


class AmbiguousError(InputError):
    """The input has more than one reading."""


class RulesError(InputError):
    """The input is readable, but the rules of the game do not allow it."""


class ContradictionError(InputError):
    """No code fits the feedback."""


class TooLargeError(InputError):
    """The answer would take too much time or memory."""
