"""Reads everyday YAML with libyaml, many times faster than in Python. Anything unusual is left to `plain_yaml`."""

import re
from collections.abc import Callable
from typing import Any

import yaml

from engine import limits

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# libyaml reads YAML 1.1, which differs over tabs, odd line breaks, blank lines, directives and escapes of code points.
_UNUSUAL_TEXT = re.compile(r"[\t\r\x85\u2028\u2029\ufeff]|\\[0xuU]|^(?:%|---|\.\.\.| +$)|[|>][-+\d]*#", re.MULTILINE)
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_UNUSUAL_WORD = re.compile(r"[-+]?(?:0[box][0-9a-fA-F_]+|[0-9_]+)|~|=|<<|")
_WORDS = {
    spelling: value
    for word, value in {"true": True, "false": False, "null": None}.items()
    for spelling in (word, word.title(), word.upper())
}


class Unusual(Exception):
    """The text may be wrong, or only rare."""


def load(text: str) -> Any:
    if _UNUSUAL_TEXT.search(text):
        raise Unusual
    try:
        next_event = _Parser(text).get_event
        _, document = next_event(), next_event()
        if not isinstance(document, yaml.DocumentStartEvent):
            raise Unusual
        value = _value(next_event(), next_event, 0)
        _, end = next_event(), next_event()
    except (yaml.YAMLError, UnicodeError):
        raise Unusual from None
    if not isinstance(end, yaml.StreamEndEvent) or not isinstance(value, dict | list):
        raise Unusual
    return value


def _value(event: Any, next_event: Callable[[], Any], depth: int) -> Any:
    if event.anchor or event.tag or depth > limits.SCRIPT_DEPTH.most:
        raise Unusual
    if isinstance(event, yaml.ScalarEvent):
        return event.value if event.style else _unquoted(event.value)
    parts = []
    while not isinstance(part := next_event(), yaml.CollectionEndEvent):
        parts.append(_value(part, next_event, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return parts
    keys = parts[::2]
    if not all(isinstance(key, str) for key in keys) or len(set(keys)) < len(keys):
        raise Unusual
    return dict(zip(keys, parts[1::2], strict=True))


def _unquoted(word: str) -> Any:
    if _INTEGER.fullmatch(word):
        return int(word)
    if _UNUSUAL_WORD.fullmatch(word):
        raise Unusual
    return _WORDS.get(word, word)
