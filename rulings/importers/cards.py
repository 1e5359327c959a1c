"""Importing a card list. It adds cards and official text; it never deletes a card or overwrites a written script."""

from collections.abc import Iterable, Sequence
from typing import Any

from engine.library import UNSCRIPTED
from rulings.content import batches, history
from rulings.files.card_lists import Printing, read_card_list
from rulings.importers import card_names, errata, official_text, plain_scripts
from rulings.models import Card, CardVersion, Edition, Game, Review
from rulings.models.slugs import free_slug
from rulings.release import reviews
from rulings.work.progress import Progress, silent, tracked
from rulings.work.report import Report, TextChange


def import_cards(
    game: Game,
    data: bytes,
    edition: Edition | None = None,
    dry_run: bool = False,
    author: Any = None,
    progress: Progress = silent,
) -> Report:
    """With `edition`, a changed text becomes a new version from that edition; otherwise it corrects the current one."""
    card_list = read_card_list(data)
    report, staged = Report("card", dry_run), edition if edition and edition.staged else None
    with batches.undoable(f"Import of {game} cards", dry_run, author) as pending:
        known = {card.folded: card for card in game.cards.prefetch_related("versions__since")}
        listed = card_names.by_card(card_list.printings, known)
        slugs, new = Card.objects.filter(game=game).addresses(), []
        for folded, printings in tracked(list(listed.items()), "Reading cards", progress):
            if folded in known:
                report.outcomes[_update(known[folded], printings, edition, report, author)].append(known[folded].name)
                continue
            name = printings[0].name
            card = Card(game=game, name=name, folded=folded, slug=free_slug(name, slugs.__contains__, 110))
            card.colours = official_text.colours_among(each.variant for each in printings)
            slugs.add(card.slug)
            details = {"official_text": official_text.merged(printings), "type_line": printings[0].type_line[:300]}
            new.append(CardVersion(card=card, since=staged, script=_plain_script(game, printings), **details))
            report.outcomes["added, playable at once" if new[-1].script else "added, needing a script"].append(name)
        report.notes += [*_unread_stats(listed.values()), *card_list.notes]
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
    _note_colours(card, printings)
    outdated = errata.outdated(printings, versions, is_for_a_new_version=bool(edition and edition != version.since))
    _fill_earlier_versions(card, outdated, author)
    printings = [each for each in printings if not any(each in older for older in outdated.values())]
    if not printings:
        return "with text from before an erratum, which stays in force"
    old = next((each for each in reversed(versions) if each.official_text or each.type_line), None)
    old_text = old.official_text if old else ""
    script = next((each.script for each in reversed(versions) if each.script), "")
    script = "" if script == UNSCRIPTED else script
    # An empty cell says that a card has no text, but is never believed against text that the site has.
    says_something = any(each.text if old_text else each.text is not None for each in printings)
    is_new_text = official_text.differs(printings, old_text)
    is_changed = is_new_text and bool(old_text or plain_scripts.is_untouched(script))
    text = official_text.merged(printings, old_text, card.colours) if is_new_text else old_text
    wanted = {
        "official_text": text,
        "type_line": (old and old.type_line) or printings[0].type_line[:300],
        "script": script,
    }
    if (
        says_something
        and (not script or plain_scripts.is_untouched(script))
        and (is_new_text or _covers(printings, version))
    ):
        wanted["script"] = _plain_script(card.game, printings)
    if wanted == {"official_text": old_text, "type_line": old.type_line if old else "", "script": script}:
        return "unchanged"

    history.record(card, reason="As it was before this import")
    if edition and (old or edition.staged) and version.since != edition:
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


def _note_colours(card: Card, printings: Sequence[Printing]) -> None:
    listed = [*card.colours, *(each.variant for each in printings)]
    if not card.colours and any(listed):  # Release 0.1 kept them only in scripts.
        listed += [colour for each in card.versions.all() if each.loaded for colour in each.loaded.variants]
    if (colours := official_text.colours_among(listed)) != card.colours:
        card.colours = colours
        Card.objects.filter(pk=card.pk).update(colours=colours)


def _fill_earlier_versions(card: Card, outdated: dict[CardVersion, list[Printing]], author: Any) -> None:
    for version, printings in outdated.items():
        if not version.official_text:
            history.record(card, reason="As it was before this import")
            version.official_text = official_text.merged(printings)
            version.type_line = version.type_line or printings[0].type_line[:300]
            version.save()
            history.record(card, author, "Imported from a card list")


def _covers(printings: Sequence[Printing], version: CardVersion) -> bool:
    """Whether the list has every colour that the card's script has, and the stats to remake it from."""
    loaded = version.loaded
    return not loaded or (
        loaded.variants.keys() <= {each.variant for each in printings} and any(e.stats for e in printings)
    )


def _plain_script(game: Game, printings: Sequence[Printing]) -> str:
    return (game.ruleset and plain_scripts.plain_script(printings, game.ruleset)) or ""
