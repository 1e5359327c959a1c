"""Bytes to text, within the limit on a file's size."""

import logging
import re
from pathlib import Path

from bs4 import UnicodeDammit
from django.conf import settings

from rulings.files.errors import FileError

# What editors and spreadsheets save, tried in this order unless a byte-order mark says otherwise.
_ENCODINGS = ["utf-8", "windows-1252"]
# Accents and typographic signs, whose bytes in UTF-8 spell nothing that anyone writes in Windows-1252.
_SIGN_OF_UTF8 = re.compile("[\xa0-\xff\u2010-\u2212\ufeff]")

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # It warns of what `decode` refuses.


def read_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(settings.MAX_UPLOAD_BYTES + 1)
    if len(data) > settings.MAX_UPLOAD_BYTES:
        raise FileError(f"{path.name} is past the limit of {settings.MAX_UPLOAD_BYTES // 2**20} MB for a file.")
    return data


def decode(data: bytes) -> str:
    if not data:
        raise FileError("The file is empty.")
    _refuse_mixed_encodings(data)
    read = UnicodeDammit(data, user_encodings=_ENCODINGS)
    text = read.unicode_markup or ""
    is_a_guess = not (read.original_encoding or "utf").startswith(("utf", "windows-1252"))
    if is_a_guess or read.contains_replacement_characters or "\x00" in text:
        raise FileError("This is not a text file. Save it as UTF-8 text and try again.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _refuse_mixed_encodings(data: bytes) -> None:
    """Read as Windows-1252 for the sake of one stray byte, UTF-8 would have every accent garbled."""
    try:
        data.decode()
    except UnicodeDecodeError as error:
        sound = data.decode(errors="ignore")
        strays, signs = len(data) - len(sound.encode()), len(sound) - len(sound.encode("ascii", "ignore"))
        if b"\x00" not in data and (signs > strays or _SIGN_OF_UTF8.search(sound)):
            line = len(data[: error.end].splitlines())
            raise FileError(
                f"The file is UTF-8, but line {line} has a character in another encoding. "
                "Type it again, and save the file as UTF-8."
            ) from None


def read_text(path: Path) -> str:
    return decode(read_bytes(path))
