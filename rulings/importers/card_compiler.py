"""Compiles a card from all the printings that a list has of it."""

from collections.abc import Iterable, Sequence

from engine import plain_yaml
from engine.ruleset import Ruleset
from engine.text.compiler import Compiled, Compiler
from rulings.files.card_facts import WITHHELD, by_variant, with_text
from rulings.files.printings import Printing, essence
from rulings.importers.compiling import printed

_MOST_WORDINGS = 5


class CardCompiler:
    """Text may speak of the names and types of `printings`, and of further `names`."""

    def __init__(
        self, ruleset: Ruleset, printings: Sequence[Printing], names: Iterable[str] = (), excerpts: bool = False
    ) -> None:
        self._game = ruleset.slug
        types = {word for printing in printings for word in printed(printing, self._game).types}
        names = {*names, *(printing.name for printing in printings)}
        self._compiler = Compiler(ruleset, sorted(names), sorted(types), excerpts)

    def compile(self, printings: Sequence[Printing]) -> Compiled:
        """Printings that are worded differently must come to the same script, since choosing one would be a guess."""
        firsts = by_variant(printings)
        compiled = self._compile(firsts)
        if compiled.unread:
            return compiled
        if withheld := [name for each in firsts for name, said in each.facts.items() if said == WITHHELD]:
            return _unread(compiled, f"No imported list gives its {withheld[0]}.")
        rivals = {(each.variant, essence(each.text)): each.text for each in printings if each.text}
        for first in firsts:
            rivals.pop((first.variant, essence(first.text or "")), None)
        reworded = (
            [with_text(each, text) if each.variant == variant else each for each in firsts]
            for (variant, _), text in rivals.items()
        )
        if len(rivals) > _MOST_WORDINGS or any(self._compile(each) != compiled for each in reworded):
            return _unread(compiled, "Its printings are worded differently.")
        return compiled

    def _compile(self, printings: Sequence[Printing]) -> Compiled:
        return self._compiler.compile([printed(each, self._game) for each in printings])


def _unread(compiled: Compiled, reason: str) -> Compiled:
    return Compiled(f"{compiled.script.rstrip()}\n{plain_yaml.dump({'unread': [reason]})}", (reason,))
