"""Why an example or a card script cannot be run."""


class EngineError(Exception):
    """A fault in the input, told to its author. `line` is 1-based, when known."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.line = line

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}" if self.line else self.message


class ExampleError(EngineError):
    """The example is mistyped, or asks for something that makes no sense."""


class ScriptError(EngineError):
    """A card script is not valid."""


class LimitError(EngineError):
    """The input or the game that it describes is past a stated limit."""


class Mismatch(EngineError):
    """The game ran, and an outcome is not the one that the example states."""


class NotModelled(ExampleError):
    """The rules may well allow it, but the engine lacks the move or the term. It is never grounds for `cannot`."""

    def __init__(self, what: str, line: int | None = None) -> None:
        super().__init__(f"{what[:1].upper()}{what[1:]} is not modelled.", line)


class Illegal(ExampleError):
    """An action is never legal. `attempt` is set when only the choices made while taking it are at fault."""

    reason = ""
    rule: str | None = None
    attempt: tuple[int, ...] | None = None
