"""Importing a card list. It adds cards and official text; it never deletes a card or overwrites a written script."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from engine.library import UNSCRIPTED
from engine.names import fold
from rulings import history, journal
from rulings.files.card_lists import Printing, read_printings
from rulings.importers import plain_scripts
from rulings.importers.report import Report, TextChange
from rulings.models import Card, CardVersion, Edition, Game, Review
from rulings.progress import Progress, silent, tracked
from rulings.release import reviews
from rulings.slugs import free_slug


def import_cards(
    game: Game,
    data: bytes,
    edition: Edition | None = None,
    dry_run: bool = False,
    author: Any = None,
    progress: Progress = silent,
) -> Report:
    """With `edition`, a changed text becomes a new version from that edition; otherwise it corrects the current one."""
    listed: defaultdict[str, list[Printing]] = defaultdict(list)
    for printing in read_printings(data):
        listed[fold(printing.name)[:400]].append(printing)
    report = Report("card", dry_run)
    with journal.editing(dry_run) as pending:
        known = {card.folded: card for card in game.cards.prefetch_related("versions__since")}
        slugs, new = {card.slug for card in known.values()}, []
        for folded, printings in tracked(list(listed.items()), "Reading cards", progress):
            if folded in known:
                report.outcomes[_update(known[folded], printings, edition, report, author)].append(known[folded].name)
                continue
            name = printings[0].name
            card = Card(game=game, name=name, folded=folded, slug=free_slug(name, slugs.__contains__, 110))
            slugs.add(card.slug)
            details = {"official_text": _official_text(printings), "type_line": printings[0].type_line[:300]}
            new.append(CardVersion(card=card, script=_plain_script(game, printings), **details))
            report.outcomes["added, playable at once" if new[-1].script else "added, needing a script"].append(name)
        report.notes += _unread_stats(listed.values())
        Card.objects.bulk_create([version.card for version in new], 500)
        CardVersion.objects.bulk_create(new, 500)
        if new:
            pending.changed = True
            pending.card_names[game.pk].update(version.card.folded for version in new)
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
    return list(odd.values())[:30]


def _update(card: Card, printings: list[Printing], edition: Edition | None, report: Report, author: Any) -> str:
    as_of = edition or card.game.current_edition
    versions = [v for v in card.versions.all() if not v.since or (as_of and v.since.position <= as_of.position)]
    version = versions[-1] if versions else CardVersion(card=card)
    old = next((each for each in reversed(versions) if each.official_text or each.type_line), None)
    old_text, text = old.official_text if old else "", _official_text(printings)
    says_something = any(printing.text is not None for printing in printings)
    # A list that only lacks some of a card's printings has not changed the card.
    is_changed = bool(old) and says_something and not (_wordings(text) or {""}) <= (_wordings(old_text) or {""})
    script = next((each.script for each in reversed(versions) if each.script), "")
    script = "" if script == UNSCRIPTED else script
    wanted = {
        "official_text": text if is_changed or not old else old_text,
        "type_line": (old and old.type_line) or printings[0].type_line[:300],
        "script": script,
    }
    if (
        says_something
        and (not script or plain_scripts.is_untouched(script))
        and (is_changed or _covers(printings, version))
    ):
        wanted["script"] = _plain_script(card.game, printings)
    if wanted == {"official_text": old_text, "type_line": old.type_line if old else "", "script": script}:
        return "unchanged"

    history.record(card, reason="As it was before this import")
    if old and edition and version.since != edition:
        version = CardVersion(card=card, since=edition)
    version.official_text, version.type_line = wanted["official_text"], wanted["type_line"]
    if wanted["script"] != script:
        version.script = wanted["script"] or UNSCRIPTED
    if is_changed:
        version.previous_text = old_text
        report.changes.append(TextChange(card.name, old_text, text))
        if not (edition and edition.staged):
            reviews.queue(reviews.about_card(card), as_of, Review.Reason.CARD_CHANGED, card.name, old_text, text)
    version.save()
    history.record(card, author, "Imported from a card list")
    return "with changed text" if is_changed else "updated"


def _covers(printings: Sequence[Printing], version: CardVersion) -> bool:
    """Whether the list has every colour that the card's script has, and the stats to remake it from."""
    loaded = version.loaded
    return not loaded or (
        loaded.variants.keys() <= {each.variant for each in printings} and any(e.stats for e in printings)
    )


def _plain_script(game: Game, printings: Sequence[Printing]) -> str:
    return (game.ruleset and plain_scripts.plain_script(printings, game.ruleset)) or ""


def _official_text(printings: Sequence[Printing]) -> str:
    """Each different wording once, as its own paragraph, under its colour if it has one."""
    wordings: dict[str, Printing] = {}
    for printing in printings:
        if printing.text:
            wordings.setdefault(_essence(printing.text), printing)
    labelled = len(wordings) > 1
    return "\n\n".join(
        f"{each.variant.title()}: " * bool(labelled and each.variant) + (each.text or "") for each in wordings.values()
    )


def _wordings(text: str) -> set[str]:
    return {_essence(re.sub(r"^(Red|Yellow|Blue): ", "", paragraph)) for paragraph in text.split("\n\n") if paragraph}


def _essence(text: str) -> str:
    """Without reminder text, spacing or typography, in which printings differ to no effect."""
    return re.sub(r"[\s'’‘\"“”]", "", re.sub(r"\([^()]{12,}\)", "", text)).lower()
