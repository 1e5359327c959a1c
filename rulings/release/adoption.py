"""Adopting an edition: remap every citation, replay everything, and queue what a person should read again."""

from functools import cache
from typing import Any

from rulings import citations, history, journal, replaying
from rulings.importers.report import Report
from rulings.models import CardVersion, Edition, Review, Ruling, Status, Verdict
from rulings.progress import Progress, silent, tracked
from rulings.prose import pinned_numbers
from rulings.release import reviews
from rulings.release.matching import EDITED, MOVED, REMOVED, Difference, Pair

Reason = Review.Reason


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
            keep = {*pinned_numbers(ruling), *(each.name for each in self.game.editions.all())}
            ruling.answer, ruling.explanation = (
                citations.renumber(text, difference.new_number, old_edition.name, keep)
                for text in (ruling.answer, ruling.explanation)
            )
            # A removed rule stays cited in the edition that had it: its number may now be another rule's.
            ruling.rules.remove(*(pair.old for pair in pairs if pair.old and pair.new))
            ruling.rules.add(*(pair.new for pair in pairs if pair.new))
        ruling.edition = self.edition
        ruling.save(update_fields=["edition", "answer", "explanation"])
        history.record(ruling, self.author, f"Adopted edition {self.edition.name}", news=None)
        self.report.outcomes[f"moved to {self.edition.name}"].append(ruling.slug)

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
            earlier = list(version.card.versions.all())
            before = earlier[earlier.index(version) - 1]
            field = "official_text" if version.previous_text or version.official_text else "script"
            old, new = version.previous_text or getattr(before, field), getattr(version, field)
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
