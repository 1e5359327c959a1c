"""Importing a card list. It adds cards and official text, and compiles them. It deletes nothing that was written."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from engine.names import counted
from rulings.content import batches, history
from rulings.files.card_lists import Printing, read_card_list
from rulings.importers import card_names, errata, official_text
from rulings.importers.card_versions import last_scripted, up_to
from rulings.importers.recompiling import SiteCompiler, store_versions
from rulings.importers.revising import Revising, last_described
from rulings.models import Card, CardVersion, Edition, Engine, Game, Review
from rulings.models.cards import versions_prefetch
from rulings.release import reviews
from rulings.work.progress import Progress, silent, tracked
from rulings.work.report import Report, TextChange

_MOST_NOTES = 30  # Of each kind.


def import_cards(
    game: Game,
    data: bytes,
    edition: Edition | None = None,
    dry_run: bool = False,
    author: Any = None,
    progress: Progress = silent,
) -> Report:
    """With `edition`, a changed text becomes a new version from that edition; otherwise it corrects the current one."""
    card_list, report = read_card_list(data), Report("card", dry_run)
    with batches.undoable(f"Import of {game} cards", dry_run, author, card_games=[game.pk]):
        known = {card.folded: card for card in game.cards.prefetch_related(versions_prefetch())}
        listed = card_names.by_card(card_list.printings, known)
        run = _Import(game, edition, author, report, SiteCompiler(game, card_list.printings))
        for folded, printings in tracked(list(listed.items()), "Reading cards", progress):
            if folded in known:
                report.outcomes[run.update(known[folded], printings)].append(known[folded].name)
            else:
                report.outcomes[run.add(printings)].append(printings[0].name)
        run.store()
        report.notes += [*_unread_stats(listed.values()), *run.notes(), *card_list.notes]
        imported = (card for card in known.values() if any(v.official_text or v.type_line for v in card.versions.all()))
        report.outcomes["missing from this file, and kept"] = [
            card.name for card in imported if card.folded not in listed
        ]
    return report


def _unread_stats(cards: Iterable[list[Printing]]) -> list[str]:
    odd = {
        printing.name: f'{printing.name} has the {stat} "{value[:20]}", which is no whole number: it needs a script.'
        for printings in cards
        for printing in printings
        for stat, value in printing.stats.items()
        if not value.isdecimal() and printing.text == ""
    }
    return list(odd.values())[:_MOST_NOTES]


class _Import:
    """What only adds to a card is stored in bulk. What replaces something is kept in the card's history."""

    def __init__(self, game: Game, edition: Edition | None, author: Any, report: Report, compiler: SiteCompiler):
        self._game, self._edition, self._author, self._report, self._compiler = game, edition, author, report, compiler
        self._as_of = edition or game.current_edition
        self._staged = edition if edition and edition.staged else None
        self._slugs = Card.objects.filter(game=game).addresses()
        self._new_cards: list[Card] = []
        self._in_bulk: list[CardVersion] = []
        self._standing: Counter[str] = Counter()
        self._unread: list[CardVersion] = []

    def add(self, printings: list[Printing]) -> str:
        card = card_names.new_card(self._game, printings[0].name, self._slugs)
        card.colours = official_text.colours_among(each.variant for each in printings)
        version = CardVersion(card=card, since=self._staged, type_line=printings[0].type_line[:300])
        Revising.of([], printings, card.colours).apply(version, self._compiler)
        self._new_cards.append(card)
        self._in_bulk.append(version)
        self._count([version], is_news=True)
        return "added, needing a script" if version.engine == Engine.NONE else "added, playable at once"

    def update(self, card: Card, printings: list[Printing]) -> str:
        versions = up_to(card.versions.all(), self._as_of)
        _note_colours(card, printings)
        if printings := self._since_the_last_erratum(versions, printings):
            outcome = self._revise(card, versions, printings)
        else:
            outcome = "with text from before an erratum, which stays in force"
        self._count(versions, is_news=outcome == "with changed text")
        return outcome

    def _since_the_last_erratum(self, versions: list[CardVersion], printings: list[Printing]) -> list[Printing]:
        """The others give their text to the earlier versions that lack it."""
        printings = [each for each in printings if not errata.is_undated(each, versions)]
        is_for_a_new_version = bool(self._edition and versions and self._edition != versions[-1].since)
        outdated = errata.outdated(printings, versions, is_for_a_new_version)
        for version, older in outdated.items():
            if not version.official_text:
                version.official_text = official_text.merged(older)
                version.type_line = version.type_line or older[0].type_line[:300]
                self._in_bulk.append(version)
        return [each for each in printings if not any(each in older for older in outdated.values())]

    def _revise(self, card: Card, versions: list[CardVersion], printings: list[Printing]) -> str:
        """Any version that it makes joins `versions`."""
        old, revising = last_described(versions), Revising.of(versions, printings, card.colours)
        if not revising.adds_something:
            return "unchanged"
        version = versions[-1] if versions else CardVersion(card=card)
        is_from_the_edition = self._edition and (old or self._staged) and not revising.is_pools
        if is_from_the_edition and version.since != self._edition:
            version = CardVersion(card=card, since=self._edition)
        elif old and revising.is_pools:
            version = old
        version.type_line = (old and old.type_line) or printings[0].type_line[:300]
        revising.apply(version, self._compiler)
        if not version.pk:
            versions.append(version)
        if not (revising.is_reworded or revising.is_restated):
            self._in_bulk.append(version)
            return "updated"

        was = history.content_of(card)
        version.save()
        history.record(card, self._author, "Imported from a card list", was=was)
        if revising.outdates_written_script:
            self._report.outcomes["changed under a written script, which is queued for review"].append(card.name)
        if not revising.is_reworded:
            return "with changed stats or types"
        change = TextChange(card.name, revising.old_text, revising.text)
        self._report.changes.append(change)
        if not self._staged:
            reviews.queue(reviews.about_card(card), self._as_of, Review.Reason.CARD_CHANGED, *change)
        return "with changed text"

    def _count(self, versions: list[CardVersion], is_news: bool) -> None:
        in_force = last_scripted(versions)
        self._standing[in_force.engine if in_force else Engine.NONE] += 1
        if is_news and in_force and in_force.engine == Engine.NONE:
            self._unread.append(in_force)

    def store(self) -> None:
        card_names.store_new(self._new_cards)
        store_versions(self._in_bulk)
        if self._game.ruleset:
            self._report.engine = {each.value: self._standing[each] for each in Engine}

    def notes(self) -> list[str]:
        if not self._game.ruleset:
            return []
        complete, partial, none = (self._standing[each] for each in Engine)
        counts = f"{complete:,} will play fully, {partial:,} in part and {none:,} not yet"
        unread = (f"{each.card.name} cannot be read: {' '.join(each.unread)}" for each in self._unread[:_MOST_NOTES])
        return [f"Of the {counted(self._standing.total(), 'card')} in this list, {counts}.", *unread]


def _note_colours(card: Card, printings: Sequence[Printing]) -> None:
    listed = [*card.colours, *(each.variant for each in printings)]
    if not card.colours and any(listed):  # Release 0.1 kept them only in scripts.
        listed += [colour for each in card.versions.all() if each.loaded for colour in each.loaded.variants]
    if (colours := official_text.colours_among(listed)) != card.colours:
        card.colours = colours
        Card.objects.filter(pk=card.pk).update(colours=colours)
