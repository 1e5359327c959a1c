"""Bytes to text, within the limit on a file's size."""

from pathlib import Path

from bs4 import UnicodeDammit
from django.conf import settings

from rulings.files.errors import FileError

# What editors and spreadsheets save, tried in this order unless a byte-order mark says otherwise.
_ENCODINGS = ["utf-8", "windows-1252"]


def read_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(settings.MAX_UPLOAD_BYTES + 1)
    if len(data) > settings.MAX_UPLOAD_BYTES:
        raise FileError(f"{path.name} is past the limit of {settings.MAX_UPLOAD_BYTES // 2**20} MB for a file.")
    return data


def decode(data: bytes) -> str:
    read = UnicodeDammit(data, user_encodings=_ENCODINGS)
    text = read.unicode_markup or ""
    is_a_guess = not (read.original_encoding or "utf").startswith(("utf", "windows-1252"))
    if is_a_guess or read.contains_replacement_characters or "\x00" in text:
        raise FileError("This is not a text file. Save it as UTF-8 text and try again.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    return decode(read_bytes(path))
