"""YAML as people mean it: `no` is a word, `1.10` is not 1.1, and a repeated key is an error."""

from collections.abc import Sequence
from contextlib import suppress
from io import StringIO
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.composer import Composer
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.events import AliasEvent
from ruamel.yaml.nodes import MappingNode, ScalarNode, SequenceNode
from ruamel.yaml.representer import SafeRepresenter

from engine import limits, quick_yaml
from engine.errors import ScriptError


class _Constructor(SafeConstructor):
    """Keeps decimals and dates as typed: they are editions and rule numbers, never quantities."""


for _tag in ("float", "timestamp"):
    _Constructor.add_constructor(f"tag:yaml.org,2002:{_tag}", SafeConstructor.construct_yaml_str)


class _Composer(Composer):
    """Refuses the aliases and deep nesting that make a short text expensive."""

    nesting = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        event = self.parser.peek_event()
        if isinstance(event, AliasEvent):
            raise ScriptError("Aliases (*name) are not allowed: write the value out.", event.start_mark.line + 1)
        limits.SCRIPT_DEPTH.check(self.nesting, event.start_mark.line + 1)
        self.nesting += 1
        node = super().compose_node(parent, index)
        self.nesting -= 1
        if isinstance(node, ScalarNode):
            node.value = _storable(node.value, event.start_mark.line + 1)
        return node


def _storable(text: str, line: int) -> str:
    """Escapes can spell a NUL or half a character, which no database or page takes. Two halves make a whole."""
    with suppress(UnicodeDecodeError):
        if "\x00" not in text:
            return text.encode("utf-16", "surrogatepass").decode("utf-16")
    raise ScriptError("An escape here stands for a NUL, or for half a character. Type the character itself.", line)


def _yaml() -> YAML:
    yaml = YAML(typ="safe", pure=True)
    yaml.Constructor, yaml.Composer = _Constructor, _Composer
    return yaml


def load(text: str) -> Any:
    with suppress(quick_yaml.Unusual):
        return quick_yaml.load(text)
    return load_slowly(text)


def load_slowly(text: str) -> Any:
    """Reads all of YAML 1.2, and explains a fault."""
    try:
        return _yaml().load(text)
    except (YAMLError, ValueError, TypeError, AssertionError, KeyError, OverflowError) as error:
        raise _explained(error) from None


class _Representer(SafeRepresenter):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def dump(value: Any) -> str:
    """In the order given, with the innermost lists and mappings on one line."""
    yaml, text = _yaml(), StringIO()
    yaml.Representer, yaml.sort_base_mapping_type_on_output, yaml.width = _Representer, False, 120  # type: ignore[assignment]
    yaml.dump(value, text)
    return text.getvalue()


def _explained(error: Exception) -> ScriptError:
    if isinstance(error, MarkedYAMLError) and error.problem_mark:
        return ScriptError(f"This is not valid YAML: {error.problem}.", error.problem_mark.line + 1)
    return ScriptError(f"This is not valid YAML: {error}.", 1)


def line_of(text: str, path: Sequence[str | int]) -> int:
    """The line of the value at `path`, or of the nearest thing around it."""
    node = _yaml().compose(text)
    line = 0
    for part in path:
        if isinstance(node, SequenceNode) and isinstance(part, int) and part < len(node.value):
            node = node.value[part]
            line = node.start_mark.line
        elif isinstance(node, MappingNode):
            for key, value in node.value:
                if key.value == part:
                    node, line = value, key.start_mark.line
                    break
    return line + 1
