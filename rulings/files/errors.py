class FileError(Exception):
    """A file cannot be read or written as it is. The message says where and why."""


class FieldError(Exception):
    """One field of a ruling cannot be read or stored."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(f"{field}: {message}")
        self.field = field
        self.message = message
