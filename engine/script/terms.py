"""Where the words of the card language are registered: the shared ones, and each game's own."""

from collections.abc import Callable
from typing import Any, Self, TypeVar

from engine.script.nodes import Node, Reference, Relation

N = TypeVar("N", bound=type[Node])
Script = list[dict[str, Any]]


class Said(str):
    """The line in the reference for an event, a flag, a tag, a timing or a duration, and how a card `says` it."""

    says: str

    def __new__(cls, doc: str, says: str = "") -> Self:
        meaning = super().__new__(cls, doc)
        meaning.says = says
        return meaning


class Terms:
    """Registers words of the card language. A word's docstring is its entry in the reference."""

    def __init__(self) -> None:
        self.nodes: dict[str, dict[str, type[Node]]] = {
            family: {} for family in ("ability", "verb", "selector", "filter", "value", "condition")
        }
        self.references: dict[str, Reference] = {}
        self.relations: dict[str, Relation] = {}
        self.reference_wordings: dict[str, str] = {}
        self.relation_wordings: dict[str, str] = {}

    def word(self, family: str, key: str) -> Callable[[N], N]:
        """`@terms.word("verb", "deal")` on a `Node` class."""

        def register(node: N) -> N:
            self.nodes[family][key] = node
            return node

        return register

    def reference(self, key: str, says: str = "") -> Callable[[Reference], Reference]:
        """A bare word that points at cards, such as `this`."""
        self.reference_wordings[key] = says
        return lambda function: self.references.setdefault(key, function)

    def relation(self, key: str, says: str = "") -> Callable[[Relation], Relation]:
        """A word after a dot, as in `target.controller`. `says` is a noun, or has `{}` for the card."""
        self.relation_wordings[key] = says
        return lambda function: self.relations.setdefault(key, function)


shared = Terms()
