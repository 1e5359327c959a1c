"""Bytes to text, within the limit on a file's size."""

from pathlib import Path

from charset_normalizer import from_bytes
from django.conf import settings

from rulings.files.ruling_file import FileError

# What editors and spreadsheets save. Left to guess among all code pages, a short file is often misread.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(settings.MAX_UPLOAD_BYTES + 1)
    if len(data) > settings.MAX_UPLOAD_BYTES:
        raise FileError(f"{path.name} is past the limit of {settings.MAX_UPLOAD_BYTES // 2**20} MB for a file.")
    return data


def decode(data: bytes) -> str:
    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False).best()
    if text is None or "\x00" in str(text):
        raise FileError("This is not a text file. Save it as UTF-8 text and try again.")
    return str(text).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    return decode(read_bytes(path))
