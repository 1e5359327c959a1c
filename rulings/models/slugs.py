from collections.abc import Callable

from engine.names import fold


def slug_of(text: str, length: int = 80) -> str:
    return fold(text)[:length].strip().replace(" ", "-")


def free_slug(text: str, is_taken: Callable[[str], bool], length: int = 80) -> str:
    """A slug for `text`, numbered if it is in use."""
    base = slug = slug_of(text, length) or "untitled"
    number = 1
    while is_taken(slug):
        number += 1
        slug = f"{base}-{number}"
    return slug
