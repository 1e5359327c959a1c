"""Adopting an edition: remap every citation, replay everything, and queue what a person should read again."""

import re
from functools import cache
from typing import Any

from rulings.content import batches, copies, history, journal, store
from rulings.models import CardVersion, Edition, Reprise, Review, Ruling, Status, Verdict
from rulings.models.games import sort_key
from rulings.release import reviews
from rulings.release.endings import Endings
from rulings.release.matching import Difference
from rulings.release.remapping import PROSE, citing_of, remap, renumbered
from rulings.release.reviews import Concern
from rulings.verdicts import replaying
from rulings.work.progress import Progress, silent, tracked
from rulings.work.report import Report

Reason = Review.Reason


def adopt(edition: Edition, dry_run: bool = False, author: Any = None, progress: Progress = silent) -> Report:
    report = Report("ruling", dry_run)
    with batches.undoable(f"Adoption of {edition}", dry_run, author, is_news=False):
        _Adoption(Edition.objects.get(pk=edition.pk), report, author).run(progress)
    return report


def reason_for(edition: Edition) -> str:
    """In a ruling's history, by which a corrected match finds what the adoption changed."""
    return f"Adopted edition {edition.name}"


def warning(edition: Edition) -> str:
    """An edition that was imported late stands last, so its date and its name tell too."""
    current = edition.game.current_edition
    if not current:
        return ""
    is_older = edition.position < current.position
    if edition.released and current.released:
        is_older = edition.released < current.released
    elif all(re.fullmatch(r"[\d.-]+", each.name) for each in (edition, current)):
        is_older = is_older or sort_key(edition.name) < sort_key(current.name)
    said = (
        f"{edition.name} is older than {current.name}, the current edition. Adopting it takes every ruling back to it."
    )
    return said if is_older else ""


class _Adoption:
    def __init__(self, edition: Edition, report: Report, author: Any) -> None:
        self.edition, self.game, self.report, self.author = edition, edition.game, report, author
        self.live = self.game.rulings.exclude(status=Status.SUPERSEDED)
        self.difference = cache(lambda old: Difference(old, edition))
        self.edition_names = [each.name for each in self.game.editions.all()]
        self.queued: list[Review] = []

    def run(self, progress: Progress) -> None:
        edition, previous = self.edition, self.game.current_edition
        self.report.notes += filter(None, [warning(edition)])
        replaying.replay_due(progress=progress)
        endings = Endings(self.live)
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
        broken = set()
        for ruling in self.live.exclude(verdict=Verdict.HOLDS).prefetch_related("examples"):
            if ruling.pk in holding:
                broken.add(ruling)
                faults = (r["message"] for example in ruling.examples.all() for r in example.results if r["message"])
                self._queue(ruling, Concern(Reason.FAILS, next(faults, "")))
        for ruling, concern in endings.changed_since(previous) if previous else ():
            if ruling not in broken:
                self._queue(ruling, concern)
        self._summarise()

    def _queue(self, ruling: Ruling, concern: Concern) -> None:
        self.queued += reviews.queue([ruling], self.edition, *concern)

    def _remap(self, ruling: Ruling) -> None:
        before = copies.of_file(store.as_file(ruling))
        if ruling.edition:
            citing = citing_of(ruling, self.edition_names)
            remapped = remap(citing, self.difference(ruling.edition))
            if not remapped:
                self._leave_behind(ruling, ruling.edition)
                return
            for concern in remapped.concerns:
                self._queue(ruling, concern)
            for field, text in remapped.texts.items():
                setattr(ruling, field, text)
            ruling.rules.remove(*(set(citing.tied) - remapped.tied))
            ruling.rules.add(*remapped.tied)
        ruling.edition = self.edition
        ruling.save(update_fields=["edition", *PROSE])
        history.record(ruling, self.author, reason_for(self.edition), news=None, was=before)
        self.report.outcomes[f"moved to {self.edition.name}"].append(ruling.slug)

    def _remap_reprises(self, previous: Edition) -> None:
        """An introduction's numbers are always those of the current edition."""
        field = Reprise._meta.get_field("introduction")
        for reprise in self.game.reprises.all():
            text = renumbered(reprise.introduction, field, self.difference(previous), self.edition_names)
            if text is None:
                self.report.notes.append(f"The introduction of {reprise} has no room for the new rule numbers.")
            reprise.introduction = text or reprise.introduction
            reprise.save(update_fields=["introduction"])

    def _leave_behind(self, ruling: Ruling, old: Edition) -> None:
        note = f"Import the rulebooks of both {old.name} and {self.edition.name}, then adopt again."
        self._queue(ruling, Concern(Reason.RULE_CHANGED, f"Its rules cannot be compared. {note}"))
        self.report.outcomes[f"still citing {old.name}, for want of rule text to compare"].append(ruling.slug)
        if note not in self.report.notes:
            self.report.notes.append(note)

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
            old_script = next((each.script for each in earlier if each.script), "")
            has_new_script = bool(old_script) and version.script not in ("", old_script)
            if not (old and new) or old == new:  # A card's first official text is no change, but a new script is one.
                old, new = old_script, version.script if has_new_script else old_script
            for ruling in reviews.about_card(version.card) if old != new else ():
                self._queue(ruling, Concern(Reason.CARD_CHANGED, version.card.name, old, new, has_new_script))

    def _summarise(self) -> None:
        gravest: dict[str, int] = {}
        for review in sorted(self.queued, key=lambda each: Reason.values.index(each.reason)):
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
