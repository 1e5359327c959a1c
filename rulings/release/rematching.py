"""A manager's correction of a match. After the adoption, it also mends the rulings that the wrong match moved."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rulings.content import batches, history
from rulings.files.ruling_file import Citation, RulingFile
from rulings.models import Edition, Review, Revision, RuleMatch, RuleSection, Ruling, Status
from rulings.release import reviews
from rulings.release.adoption import reason_for
from rulings.release.matching import Difference
from rulings.release.remapping import PROSE, Citing, Remapped, citing_of, remap
from rulings.text import citations
from rulings.work.report import Report


def correct(rule: RuleSection, edition: Edition, became: RuleSection | None, author: Any = None) -> Report:
    report = Report("ruling")
    with batches.undoable(f"Correction of what rule {rule} became in {edition.name}", author=author, is_news=False):
        wrong = Difference(rule.edition, edition)
        RuleMatch.objects.update_or_create(old=rule, edition=edition, defaults={"new": became})
        right = Difference(rule.edition, edition)
        subject = f"Rule {rule.number} of {rule.edition.name} became {became.number if became else 'no rule'}"
        for ruling, citing in _moved(right):
            was, due = remap(citing, wrong), remap(citing, right)
            if was and due and was != due:
                report.outcomes[_mend(ruling, was, due, edition, subject, author)].append(ruling.slug)
        mistaken = wrong.new_number(rule.number)
        for reprise in edition.game.reprises.all() if edition == edition.game.current_edition else ():
            numbers = {each.number for each in citations.mentions(reprise.introduction)}
            if mistaken != right.new_number(rule.number) and (mistaken or rule.number) in numbers:
                report.notes.append(f"Check rule {mistaken or rule.number} in the introduction of {reprise}.")
    return report


def _moved(difference: Difference) -> Iterator[tuple[Ruling, Citing]]:
    """The rulings that an adoption took across, each with how it cited the old edition then."""
    game = difference.new.game
    live = game.rulings.exclude(status=Status.SUPERSEDED).exclude(edition=difference.old)
    adoptions = Revision.objects.filter(ruling__in=live, reason=reason_for(difference.new)).order_by("number")
    last_before = {pk: number - 1 for pk, number in adoptions.values_list("ruling", "number")}
    names = [each.name for each in game.editions.all()]
    for ruling in live.filter(pk__in=adoptions.values("ruling")).in_full():
        revision = ruling.revisions.filter(number=last_before[ruling.pk]).first()
        file = RulingFile(**revision.content) if revision else None
        if file and file.edition == difference.old.name:
            own = [each for each in file.rules if isinstance(each, str)]
            pinned = {each.number for each in file.rules if isinstance(each, Citation)} - set(own)
            yield (
                ruling,
                replace(
                    citing_of(ruling, names),
                    tied=[difference.old_rules[number] for number in own if number in difference.old_rules],
                    texts={field: getattr(file, field) for field in PROSE},
                    kept={*pinned, *names},
                ),
            )


def _mend(ruling: Ruling, was: Remapped, due: Remapped, edition: Edition, subject: str, author: Any) -> str:
    """What a person, or a later adoption, has changed since is not overwritten but queued."""
    before, is_there = history.content_of(ruling), ruling.edition == edition
    needs_a_person = False
    if is_there and was.tied - due.tied <= set(ruling.rules.all()):
        ruling.rules.remove(*(was.tied - due.tied))
        ruling.rules.add(*(due.tied - was.tied))
    else:
        needs_a_person = was.tied != due.tied
    for field in (field for field in PROSE if was.texts[field] != due.texts[field]):
        if is_there and getattr(ruling, field) == was.texts[field]:
            setattr(ruling, field, due.texts[field])
        else:
            needs_a_person = True
    ruling.save(update_fields=PROSE)
    history.record(ruling, author, f"Corrected a match: {subject}", news=None, was=before)
    right = {concern[:2] for concern in due.concerns}
    for reason, about in {concern[:2] for concern in was.concerns} - right:
        ruling.reviews.filter(edition=edition, reason=reason, subject=about, closed_at=None).delete()
    for concern in due.concerns:
        if concern[:2] not in {each[:2] for each in was.concerns}:
            reviews.queue([ruling], edition, *concern)
    if needs_a_person:
        advice = f"{subject}. This ruling was renumbered by a wrong match, so check its numbers."
        reviews.queue([ruling], edition, Review.Reason.RULE_CHANGED, advice, is_relied_on=True)
    return "changed since the adoption, and queued for a check" if needs_a_person else "mended"
