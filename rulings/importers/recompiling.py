"""Compiling a version from what the site has stored of it, with no need of the file that it came from."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from engine.text.compiler import Compiled
from rulings.content import journal
from rulings.files import card_facts
from rulings.files.printings import Printing
from rulings.importers import official_text
from rulings.importers.card_compiler import CardCompiler
from rulings.importers.card_versions import last_scripted
from rulings.models import Card, CardVersion, Game, Origin

_NOT_STORED_IN_BULK = {"id", "card", "since"}


class SiteCompiler:
    """Knows the names and types of the game's cards, and of those `arriving`. It reads them on first use."""

    def __init__(self, game: Game, arriving: Sequence[Printing] = ()) -> None:
        self._game, self._arriving = game, arriving

    @cached_property
    def _compiler(self) -> CardCompiler:
        assert self._game.ruleset
        rows = list(self._game.cards.values_list("name", "versions__printed"))
        stored = [card_facts.printing_of(name, facts) for name, printed in rows for facts in printed or ()]
        return CardCompiler(self._game.ruleset, [*stored, *self._arriving], (name for name, _ in rows))

    def compile(self, name: str, printed: Sequence[card_facts.Facts], text: str) -> Compiled | None:
        """None if the game has no engine, or nothing says what kind of card this is."""
        if not self._game.ruleset or not any("types" in facts for facts in printed):
            return None
        wordings, printings = official_text.as_printings(name, text), []
        for bare in (card_facts.printing_of(name, facts) for facts in printed):
            own = [each.text for each in wordings if each.variant in ("", bare.variant) and bare.text is None]
            printings += [card_facts.with_text(bare, each) for each in own] or [bare]
        return self._compiler.compile(printings)

    def recompile(self, version: CardVersion) -> None:
        if compiled := self.compile(version.card.name, version.printed, version.official_text):
            version.take_compiled(compiled.script)


def store_versions(versions: Iterable[CardVersion]) -> None:
    """Adds or updates them in bulk, and marks what that makes out of date. Their cards must be saved."""
    versions = list(versions)
    fields = [each.name for each in CardVersion._meta.fields if each.name not in _NOT_STORED_IN_BULK]
    with journal.editing() as pending:
        for version in versions:
            version.derive()
            pending.changed = True
            pending.card_names[version.card.game_id].update(version.names_answered_to)
        stored, new = [each for each in versions if each.pk], [each for each in versions if not each.pk]
        CardVersion.objects.bulk_create(new, 500)
        CardVersion.objects.bulk_create(stored, 500, update_conflicts=True, unique_fields=["id"], update_fields=fields)


def is_under_written_script(version: CardVersion, versions: Sequence[CardVersion]) -> bool:
    """`versions` are its card's, oldest first."""
    so_far = versions[: versions.index(version) + 1] if version in versions else [*versions, version]
    in_force = last_scripted(so_far)
    return bool(in_force and in_force.origin == Origin.WRITTEN)


def recompile_imports() -> int:
    """For a new release's compiler: the versions that the pool does not stand for. Gives how many changed."""
    own = CardVersion.objects.filter(origin=Origin.COMPILED, wordings=[]).exclude(printed=[])
    changed = []
    with journal.editing():
        for game in Game.objects.filter(pk__in=Card.objects.filter(versions__in=own).values("game")):
            compiler = SiteCompiler(game)
            for version in own.filter(card__game=game).select_related("card__game"):
                before = version.script
                compiler.recompile(version)
                if version.script != before:
                    changed.append(version)
        store_versions(changed)
    return len(changed)
