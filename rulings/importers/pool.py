"""Loading a game's bundled pool in bulk. It gives way to a written script, and to a text that it does not know."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from pathlib import Path

from engine import pool
from engine.library import UNSCRIPTED
from engine.names import face_names, name_key
from rulings.files import card_facts
from rulings.files.card_facts import PoolVersion
from rulings.files.printings import TITLED
from rulings.importers import card_names, official_text
from rulings.importers.card_versions import up_to
from rulings.importers.recompiling import SiteCompiler, is_under_written_script, store_versions
from rulings.models import Card, CardVersion, Edition, Game
from rulings.models.cards import versions_prefetch


@dataclass
class PoolCard:
    name: str
    versions: list[PoolVersion]
    scripts: Mapping[str, str]

    @property
    def source(self) -> list[object]:
        return [[vars(each) for each in self.versions], self.scripts]

    @property
    def is_titled(self) -> bool:
        return ", " in self.name and not TITLED.isdisjoint(self.versions[0].printed[0].get("types", [])[:1])

    def knows(self, text: str) -> bool:
        """Whether the card has had each wording of this official text."""
        return _has(text, {digest for each in self.versions for digest in (*each.wordings, *each.outdated)})


def read_pool(folder: Path) -> list[PoolCard]:
    scripts, versions = pool.read_scripts(folder), defaultdict(list)
    for version in card_facts.read_facts(folder):
        versions[version.name].append(version)
    return [PoolCard(name, versions[name], scripts[name]) for name in versions]


class PoolLoader:
    """Give it each card that is new or changed, then `store`."""

    def __init__(self, game: Game, cards: list[PoolCard]) -> None:
        self._game = game
        self._pooled = {name_key(each.name) for each in cards}
        self._new_cards: list[Card] = []
        self._recoloured: list[Card] = []
        self._versions: list[CardVersion] = []
        self._with_own_text: list[CardVersion] = []

    @cached_property
    def _known(self) -> dict[str, Card]:
        return {card.folded: card for card in self._game.cards.prefetch_related(versions_prefetch())}

    @cached_property
    def _slugs(self) -> set[str]:
        return Card.objects.filter(game=self._game).addresses()

    @cached_property
    def _editions(self) -> dict[str, Edition]:
        return {each.name: each for each in self._game.editions.all()}

    def find(self, pooled: PoolCard) -> Card | None:
        """An import may have named it by its front, with its reverse side, or without what tells it from a namesake."""
        if card := self._known.get(name_key(pooled.name)):
            return card
        facts = pooled.versions[0].printed[0]
        names = [*face_names(pooled.name)[:1], f"{pooled.name} {facts.get('back', '')}", facts.get("shared_name", "")]
        for key in (key for key in map(name_key, names) if key in self._known and key not in self._pooled):
            card = self._known[key]
            if "shared_name" not in facts or (card.official_text and pooled.knows(card.official_text)):
                return self._known.pop(key)
        return None

    def add(self, pooled: PoolCard) -> None:
        card = card_names.new_card(self._game, pooled.name, self._slugs)
        card.colours = _colours(card, pooled)
        self._new_cards.append(card)
        self._take(card, pooled, [])

    def update(self, card: Card, pooled: PoolCard) -> None:
        if (colours := _colours(card, pooled)) != card.colours:
            card.colours = colours
            self._recoloured.append(card)
        self._take(card, pooled, list(card.versions.all()))

    def _take(self, card: Card, pooled: PoolCard, versions: list[CardVersion]) -> None:
        taken = []
        for source in pooled.versions:
            since = self._editions.get(source.since)
            if source.since and not since:
                continue
            earlier = up_to(versions, since)
            version = earlier[-1] if earlier and earlier[-1].since == since else CardVersion(card=card, since=since)
            if earlier and _is_the_sites_own(earlier[-1], source, pooled):
                break
            version.printed = source.printed
            version.wordings, version.outdated_wordings = source.wordings, source.outdated
            is_switched_off = version.script == UNSCRIPTED and version.compiled_digest
            if not (is_switched_off or is_under_written_script(version, earlier)):
                version.take_compiled(_renamed(pooled.scripts[source.since], pooled.name, card.name))
            taken.append(version)
        _sort_texts(taken)
        self._versions += taken
        self._take_imported(pooled, versions)

    def _take_imported(self, pooled: PoolCard, versions: list[CardVersion]) -> None:
        """Release 0.1 kept no facts of an imported card. The pool's let its text be compiled."""
        for version in versions:
            if version.official_text and not version.printed:
                version.printed = card_facts.merged(
                    pooled.versions[-1].printed, official_text.as_printings(pooled.name, version.official_text), True
                )
                self._versions.append(version)
                if is_under_written_script(version, versions):
                    continue
                if _has(version.official_text, pooled.versions[-1].wordings):
                    version.wordings = pooled.versions[-1].wordings
                    version.take_compiled("")  # The pool's script goes on applying.
                else:
                    self._with_own_text.append(version)

    def store(self) -> None:
        card_names.store_new(self._new_cards)
        Card.objects.bulk_update(self._recoloured, ["colours"], 500)
        store_versions(self._versions)
        compiler = SiteCompiler(self._game)
        for version in self._with_own_text:
            compiler.recompile(version)
        store_versions(self._with_own_text)


def _has(text: str, digests: Collection[str]) -> bool:
    return all(card_facts.is_among(each, digests) for each in official_text.as_printings("", text))


def _sort_texts(versions: list[CardVersion]) -> None:
    """Release 0.1 gave an imported text to the newest version, whichever side of an erratum it was from."""
    for version, other in permutations(versions, 2):
        text = version.official_text
        if text and not other.official_text and not _has(text, version.wordings) and _has(text, other.wordings):
            version.official_text, other.official_text = "", text


def _colours(card: Card, pooled: PoolCard) -> list[str]:
    listed = (facts.get("variant", "") for facts in pooled.versions[-1].printed)
    return official_text.colours_among([*card.colours, *listed])


def _is_the_sites_own(version: CardVersion, source: PoolVersion, pooled: PoolCard) -> bool:
    """Whether an import or a manager has given it a text or a stat that the pool does not have."""
    if version.wordings:
        return False
    stats = {each.get("variant"): each.get("stats", {}) for each in source.printed}
    agrees = all(
        each.get("stats", {}).items() <= stats.get(each.get("variant"), {}).items() for each in version.printed
    )
    return not (agrees and pooled.knows(version.official_text))


def _renamed(script: str, old: str, new: str) -> str:
    if name_key(old) == name_key(new):
        return script
    return re.sub(r"^name: .*", lambda _: f"name: {json.dumps(new, ensure_ascii=False)}", script, count=1)
