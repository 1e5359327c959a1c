"""Importing a rulebook: it stages a new edition, or gives an existing one its official text."""

from collections.abc import Collection
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Q

from rulings.content import batches
from rulings.files.errors import FileError
from rulings.files.reading import decode
from rulings.files.rulebook_text import parse_rulebook
from rulings.models import Edition, Game, RuleMatch, RuleSection, Ruling
from rulings.models.games import sort_key
from rulings.release import reviews
from rulings.release.matching import essence
from rulings.release.remapping import citing_of
from rulings.work.progress import Progress, silent, tracked
from rulings.work.report import Report, TextChange


def import_rules(
    game: Game, name: str, data: bytes, dry_run: bool = False, progress: Progress = silent, author: Any = None
) -> Report:
    book, report = parse_rulebook(decode(data)), Report("rule", dry_run)
    with batches.undoable(f"Import of the {game} {name} rulebook", dry_run, author) as pending:
        edition = game.editions.filter(name=name).first() or _stage(game, name, report)
        known = {section.number: section for section in edition.sections.all()}
        missing = [section for number, section in known.items() if number not in book.rules]
        replaces = edition.staged and len(book.rules) * 2 >= sum(bool(each.text) for each in known.values())
        # A file with nothing new may be an excerpt, whose order says nothing about the rest.
        reorders = replaces or any(number not in known or known[number].position is None for number in book.rules)
        new, changed, was = [], [], {}
        for position, (number, text) in enumerate(tracked(list(book.rules.items()), "Reading rules", progress)):
            section = known.get(number)
            if not section:
                new.append(
                    RuleSection(edition=edition, number=number, text=text, position=position, sort_key=sort_key(number))
                )
                report.outcomes["added"].append(number)
                continue
            if section.text and essence(section.text) != essence(text):
                report.changes.append(TextChange(f"Rule {number}", section.text, text))
                was[section] = section.text
            outcome = "unchanged" if section.text == text else "edited" if section.text else "given official text"
            report.outcomes[outcome].append(number)
            if section.text != text or (reorders and section.position != position):
                section.text, section.position = text, position if reorders else section.position
                changed.append(section)
        RuleSection.objects.bulk_create(new, 500)
        RuleSection.objects.bulk_update(changed, ["text", "position"], 200)
        if new or changed:
            pending.searchable.add(f"rules:{game.pk}")
        dropped = [section for section in missing if section.text and replaces]
        report.outcomes["missing from this file, and kept"] = [each.number for each in missing if each not in dropped]
        report.outcomes["missing from this file, and dropped from the staged edition"] = [e.number for e in dropped]
        if edition.staged and not replaces:
            report.notes.append(
                "This file has under half as many rules as the staged edition, so it counts as an excerpt."
            )
        for section in dropped:
            was[section], section.text, section.position = section.text, "", None
        _queue(edition, was)
        _note_matches(was, report)
        for section in dropped:
            if section.summary or section.rulings.exists():
                section.save()
            else:
                section.delete()
    for first, last, start in book.unparsed:
        where = f"Line {first} is" if first == last else f"Lines {first} to {last} are"
        report.notes.append(f'{where} part of no rule, and left out: "{start}"')
    if book.page_footers:
        report.notes.append(f"{book.page_footers} page footers are left out.")
    return report


def _queue(edition: Edition, was: dict[RuleSection, str]) -> None:
    """`was` has the former text of each rule that is changed or dropped."""
    if not was:
        return
    by_number, names = {rule.number: rule for rule in was}, [each.name for each in edition.game.editions.all()]
    citers = Ruling.objects.filter(Q(edition=edition) | Q(rules__edition=edition)).distinct()
    for ruling in citers.in_full().iterator(200):
        named = citing_of(ruling, names).named(by_number) if ruling.edition == edition else []
        tied = ruling.rules.all()
        for rule in (rule for rule in was if rule in named or rule in tied):
            subject = f"Rule {rule.number}" + ("" if rule.text else ": removed")
            concern = reviews.change_of_rule(subject, was[rule], rule.text, rule in named or len(tied) == 1)
            reviews.queue([ruling], edition, *concern)


def _note_matches(changed: Collection[RuleSection], report: Report) -> None:
    for match in RuleMatch.objects.select_related("old", "new"):
        if match.new and match.new in changed:
            report.notes.append(
                f"A manager matched rule {match.old} to {match.new.number}, which this file changes or drops. "
                "Check that match again."
            )


def _stage(game: Game, name: str, report: Report) -> Edition:
    edition = Edition(game=game, name=name)
    try:
        edition.full_clean()
    except ValidationError as error:
        raise FileError(f'"{name[:40]}" cannot name an edition. {error.messages[0]}') from None
    edition.save()
    report.notes.append(f"{edition} is new, so it is staged: no ruling changes until it is adopted.")
    return edition
