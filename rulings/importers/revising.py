"""What a card's printings, from a list or typed by a manager, change in a version of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.library import UNSCRIPTED
from rulings.files import card_facts
from rulings.files.printings import Printing
from rulings.importers import official_text
from rulings.importers.card_versions import last_scripted
from rulings.importers.recompiling import SiteCompiler
from rulings.models import CardVersion, Engine, Origin


@dataclass
class Revising:
    """Worked out without changing anything; `apply` does that."""

    old_text: str
    text: str
    printed: list[card_facts.Facts]
    is_pools: bool  # The pool's script still stands for the card.
    has_new_text: bool
    is_reworded: bool  # It had a text, even if the site was never given it, and this is another.
    is_restated: bool  # Likewise for its stats and types.
    adds_something: bool
    in_force: CardVersion | None  # The version whose script applies so far.

    @classmethod
    def of(
        cls,
        versions: Sequence[CardVersion],
        printings: Sequence[Printing],
        colours: Sequence[str],
        believes_blanks: bool = False,
    ) -> "Revising":
        """`versions` are the card's so far, oldest first."""
        old = last_described(versions) or CardVersion()
        in_force = last_scripted(versions)
        has_text = old.official_text or (old.wordings and any("text" not in each for each in old.printed))
        # An empty cell says that a card has no text, but is never believed against text that it is known to have.
        if has_text and not believes_blanks:
            printings = [replace(each, text=each.text or None) for each in printings]
        worded = [each for each in printings if each.text]
        is_known = all(card_facts.is_among(each, old.wordings) for each in worded)
        differs = official_text.differs(worded, old.official_text)
        has_new_text = (differs and not is_known) or bool(has_text and any(each.text == "" for each in printings))
        had_any = bool(has_text or any("text" in each for each in old.printed) or _is_plain(in_force))
        text = old.official_text
        if has_new_text:
            text = official_text.merged(worded, text, colours)
        elif differs and (not text or any(each.variant for each in worded)):
            text = official_text.merged(card_facts.by_variant(worded), text, colours)
        printed = card_facts.merged(old.printed, printings, has_new_text and had_any)
        is_restated = bool(old.printed) and card_facts.differ_in_play(old.printed, printed)
        return cls(
            old.official_text,
            text,
            printed,
            is_pools=bool(old.wordings) and not (has_new_text or is_restated),
            has_new_text=has_new_text,
            is_reworded=has_new_text and had_any,
            is_restated=is_restated,
            adds_something=(text, printed) != (old.official_text, old.printed),
            in_force=in_force,
        )

    @property
    def is_under_written_script(self) -> bool:
        return bool(self.in_force and self.in_force.origin == Origin.WRITTEN)

    @property
    def outdates_written_script(self) -> bool:
        return self.is_under_written_script and (self.is_reworded or self.is_restated)

    @property
    def _has_all_its_text(self) -> bool:
        return bool(self.text) and not any(
            card_facts.WITHHELD in each.get("facts", {}).values() for each in self.printed
        )

    def apply(self, version: CardVersion, compiler: SiteCompiler) -> None:
        """A written script is never touched."""
        version.official_text, version.printed = self.text, self.printed
        if self.is_reworded:
            version.previous_text = self.old_text
        if not self.is_pools:
            version.wordings = []
        if self.is_under_written_script:
            version.script_outdated |= self.outdates_written_script
        elif not self.is_pools:
            if self.in_force and self.is_reworded:
                version.take_compiled("")
                version.script = UNSCRIPTED  # Unless enough is known to compile the new text.
            compiler.recompile(version)
        elif self.in_force is version and version.engine == Engine.NONE and self._has_all_its_text:
            # For the whole of each unread clause. The pool may know more than this list, so no card starts to play.
            compiled = compiler.compile(version.card.name, self.printed, self.text)
            if compiled and compiled.unread and version.origin == Origin.COMPILED:
                version.take_compiled(compiled.script)


def last_described(versions: Sequence[CardVersion]) -> CardVersion | None:
    """The last that says anything of the printed card."""
    return next((each for each in reversed(versions) if each.official_text or each.type_line or each.printed), None)


def _is_plain(version: CardVersion | None) -> bool:
    """Release 0.1 kept no facts, but made a script only for a card whose text it knew."""
    return bool(version and version.origin == Origin.COMPILED and not version.printed)
