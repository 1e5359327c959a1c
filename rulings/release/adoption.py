"""Adopting an edition: remap every citation, replay everything, and queue what a person should read again."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from rulings.content import history, journal
from rulings.models import CardVersion, Edition, Reprise, Review, Ruling, Status, Verdict
from rulings.release import reviews
from rulings.release.matching import EDITED, MOVED, REMOVED, Difference, Pair
from rulings.text import citations
from rulings.text.prose import pinned_numbers
from rulings.verdicts import replaying
from rulings.work.progress import Progress, silent, tracked
from rulings.work.report import Report

Reason = Review.Reason
_PROSE = ("question", "answer", "explanation")


def adopt(edition: Edition, dry_run: bool = False, author: Any = None, progress: Progress = silent) -> Report:
    report = Report("ruling", dry_run)
    with journal.editing(dry_run):
        _Adoption(Edition.objects.get(pk=edition.pk), report, author).run(progress)
    return report


class _Adoption:
    def __init__(self, edition: Edition, report: Report, author: Any) -> None:
        self.edition, self.game, self.report, self.author = edition, edition.game, report, author
        self.live = self.game.rulings.exclude(status=Status.SUPERSEDED)
        self.difference = cache(lambda old: Difference(old, edition))
        self.edition_names = [each.name for each in self.game.editions.all()]
        self.queued: list[Review] = []

    def run(self, progress: Progress) -> None:
        edition, previous = self.edition, self.game.current_edition
        replaying.replay_due(progress=progress)
        holding = set(self.live.filter(verdict=Verdict.HOLDS).values_list("pk", flat=True))
        # A draft that is already written for a later, staged edition stays as it is.
        behind = self.live.exclude(edition=edition).exclude(
            edition__staged=True, edition__position__gt=edition.position
        )
        for ruling in tracked(list(behind.in_full()), "Remapping", progress):
            self._remap(ruling)
        if previous != edition:
            edition.staged, self.game.current_edition = False, edition
            edition.save()
            self.game.save()
            self._queue_changed_cards(previous)
            if previous:
                self._remap_reprises(previous)
        journal.flush()
        replaying.replay_due(progress=progress)
        for ruling in self.live.exclude(verdict=Verdict.HOLDS).prefetch_related("examples"):
            if ruling.pk in holding:
                faults = (r["message"] for example in ruling.examples.all() for r in example.results if r["message"])
                self._queue(ruling, Reason.FAILS, next(faults, ""))
        self._summarise()

    def _queue(self, ruling: Ruling, reason: Reason, subject: str, old: str = "", new: str = "") -> None:
        self.queued += reviews.queue([ruling], self.edition, reason, subject, old, new)

    def _remap(self, ruling: Ruling) -> None:
        old_edition = ruling.edition
        if old_edition:
            difference = self.difference(old_edition)
            own = [rule for rule in ruling.rules.all() if rule.edition == old_edition]
            pairs = [pair for pair in map(difference.of, own) if pair]
            if len(pairs) < len(own):
                self._leave_behind(ruling, old_edition)
                return
            for pair in pairs:
                self._queue_for(ruling, pair, difference)
            for field in _PROSE:
                if not self._renumber(ruling, field, old_edition, pinned_numbers(ruling)):
                    self._queue(ruling, Reason.RULE_CHANGED, f"Its {field} has no room for the new rule numbers.")
            # A removed rule stays cited in the edition that had it: its number may now be another rule's.
            ruling.rules.remove(*(pair.old for pair in pairs if pair.old and pair.new))
            ruling.rules.add(*(pair.new for pair in pairs if pair.new))
        ruling.edition = self.edition
        ruling.save(update_fields=["edition", *_PROSE])
        history.record(ruling, self.author, f"Adopted edition {self.edition.name}", news=None)
        self.report.outcomes[f"moved to {self.edition.name}"].append(ruling.slug)

    def _renumber(self, record: Ruling | Reprise, field: str, old: Edition, pinned: Iterable[str] = ()) -> bool:
        """False, and the text is left as it is, if the new numbers would take it past its limit."""
        keep = {*pinned, *self.edition_names}
        text = citations.renumber(getattr(record, field), self.difference(old).new_number, old.name, keep)
        most = getattr(record._meta.get_field(field), "max_length", 0)
        fits = len(text) <= max(most, len(getattr(record, field)))
        if fits:
            setattr(record, field, text)
        return fits

    def _remap_reprises(self, previous: Edition) -> None:
        """An introduction's numbers are always those of the current edition."""
        for reprise in self.game.reprises.all():
            if not self._renumber(reprise, "introduction", previous):
                self.report.notes.append(f"The introduction of {reprise} has no room for the new rule numbers.")
            reprise.save(update_fields=["introduction"])

    def _leave_behind(self, ruling: Ruling, old: Edition) -> None:
        note = f"Import the rulebooks of both {old.name} and {self.edition.name}, then adopt again."
        self._queue(ruling, Reason.RULE_CHANGED, f"Its rules cannot be compared. {note}")
        self.report.outcomes[f"still citing {old.name}, for want of rule text to compare"].append(ruling.slug)
        if note not in self.report.notes:
            self.report.notes.append(note)

    def _queue_for(self, ruling: Ruling, pair: Pair, difference: Difference) -> None:
        old, new = pair.old, pair.new
        assert old
        subject = f"Rule {old.number}" + (f", now {new.number}" if new and new.number != old.number else "")
        if pair.kind in (EDITED, REMOVED):
            self._queue(ruling, Reason.RULE_CHANGED, f"{subject}: {pair.kind}", old.wording, new.wording if new else "")
        elif pair.kind == MOVED:
            self._queue(ruling, Reason.RENUMBERED, subject)
        for added in difference.added_beside(new) if new else ():
            self._queue(ruling, Reason.NEW_NEIGHBOUR, f"Rule {added.number} is new", "", added.wording)

    def _queue_changed_cards(self, previous: Edition | None) -> None:
        span = sorted((previous.position if previous else 0, self.edition.position))
        versions = CardVersion.objects.filter(
            card__game=self.game, since__position__gt=span[0], since__position__lte=span[1]
        )
        for version in versions.select_related("card", "since"):
            own = list(version.card.versions.all())
            earlier = own[: own.index(version)][::-1]
            old = version.previous_text or next((each.official_text for each in earlier if each.official_text), "")
            new = version.official_text
            if not (old and new):  # A card's first official text is no change, but a new script is one.
                old = next((each.script for each in earlier if each.script), "")
                new = version.script if old and version.script else old
            for ruling in reviews.about_card(version.card) if old != new else ():
                self._queue(ruling, Reason.CARD_CHANGED, version.card.name, old, new)

    def _summarise(self) -> None:
        gravest: dict[str, int] = {}
        for review in sorted(self.queued, key=lambda each: each.reason):
            gravest.setdefault(review.ruling.slug, review.reason)
        for reason in Reason:
            label = (
                "only renumbered, needing no review"
                if reason is Reason.RENUMBERED
                else f"queued ({reason.label.lower()})"
            )
            self.report.outcomes[label] = [slug for slug, its_reason in gravest.items() if its_reason == reason]
        ruleset = self.game.ruleset
        if ruleset and self.edition.name not in ruleset.editions:
            self.report.notes.append(
                f"The engine has not been taught {self.edition.name}: it plays by the newest rules that it has."
            )
