"""Importing a rulebook: it stages a new edition, or gives an existing one its official text."""

from django.core.exceptions import ValidationError

from rulings.content import journal
from rulings.files.errors import FileError
from rulings.files.reading import decode
from rulings.files.rulebook_text import parse_rulebook
from rulings.models import Edition, Game, Review, RuleSection
from rulings.models.games import sort_key
from rulings.release import reviews
from rulings.release.matching import essence
from rulings.work.progress import Progress, silent, tracked
from rulings.work.report import Report, TextChange


def import_rules(game: Game, name: str, data: bytes, dry_run: bool = False, progress: Progress = silent) -> Report:
    book, report = parse_rulebook(decode(data)), Report("rule", dry_run)
    with journal.editing(dry_run) as pending:
        edition = game.editions.filter(name=name).first() or _stage(game, name, report)
        known = {section.number: section for section in edition.sections.all()}
        # A file with nothing new may be an excerpt, whose order says nothing about the rest.
        reorders = any(number not in known or known[number].position is None for number in book.rules)
        new, changed = [], []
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
                reviews.queue(
                    section.rulings.all(), edition, Review.Reason.RULE_CHANGED, f"Rule {number}", section.text, text
                )
            outcome = "unchanged" if section.text == text else "edited" if section.text else "given official text"
            report.outcomes[outcome].append(number)
            if section.text != text or (reorders and section.position != position):
                section.text, section.position = text, position if reorders else section.position
                changed.append(section)
        RuleSection.objects.bulk_create(new, 500)
        RuleSection.objects.bulk_update(changed, ["text", "position"], 200)
        if new or changed:
            pending.searchable.add(f"rules:{game.pk}")
        report.outcomes["missing from this file, and kept"] = [number for number in known if number not in book.rules]
    for first, last, start in book.unparsed:
        where = f"Line {first} is" if first == last else f"Lines {first} to {last} are"
        report.notes.append(f'{where} part of no rule, and left out: "{start}"')
    if book.page_footers:
        report.notes.append(f"{book.page_footers} page footers are left out.")
    return report


def _stage(game: Game, name: str, report: Report) -> Edition:
    edition = Edition(game=game, name=name)
    try:
        edition.full_clean()
    except ValidationError as error:
        raise FileError(f'"{name[:40]}" cannot name an edition. {error.messages[0]}') from None
    edition.save()
    report.notes.append(f"{edition} is new, so it is staged: no ruling changes until it is adopted.")
    return edition
