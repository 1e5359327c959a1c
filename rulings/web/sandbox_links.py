"""A link to the sandbox carries its example itself, so nothing is stored."""

import zlib

from django.urls import reverse
from django.utils.http import urlencode, urlsafe_base64_decode, urlsafe_base64_encode

from engine import limits


def sandbox_url(text: str, edition: str = "") -> str:
    packed = {"e": urlsafe_base64_encode(zlib.compress(text.encode())), **({"edition": edition} if edition else {})}
    return f"{reverse('sandbox')}?{urlencode(packed)}"


def unpacked(packed: str) -> str:
    # One byte past the limit is enough for the engine to refuse it.
    inflater = zlib.decompressobj()
    data = inflater.decompress(urlsafe_base64_decode(packed), 4 * limits.EXAMPLE_SIZE.most + 1)
    if not inflater.eof and not inflater.unconsumed_tail:
        raise ValueError("The link was cut short.")
    return data.decode(errors="replace")
