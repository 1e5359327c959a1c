"""What only rules managers see: history, the review queue, and what players could not find or reported."""

from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone

from rulings.models.cards import Card
from rulings.models.games import Edition, Game, RuleSection, Topic
from rulings.models.reprises import Reprise
from rulings.models.rulings import Ruling


def _subject(model: Any) -> Any:
    return models.ForeignKey(model, models.CASCADE, null=True, related_name="revisions")


class Revision(models.Model):
    """One record with its parts, as one save left it. A record that nobody has edited needs none."""

    ruling = _subject(Ruling)
    card = _subject(Card)
    game = _subject(Game)
    edition = _subject(Edition)
    rule = _subject(RuleSection)
    topic = _subject(Topic)
    reprise = _subject(Reprise)
    account = _subject(settings.AUTH_USER_MODEL)
    group = _subject("auth.Group")

    number = models.PositiveIntegerField()
    content = models.JSONField()
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True)
    reason = models.CharField(max_length=200, blank=True)
    at = models.DateTimeField(default=timezone.now)
    # A hash of the form that was sent, by which a second click on Save is known.
    submission = models.CharField(max_length=64, blank=True, db_index=True)

    class Meta:
        ordering = ["-number"]

    def __str__(self) -> str:
        return f"Revision {self.number}"

    @property
    def record(self) -> Any:
        subjects = (field for field in self._meta.fields if field.is_relation and field.name != "author")
        return next(getattr(self, field.name) for field in subjects if getattr(self, field.attname))


class Batch(models.Model):
    """An import or an adoption, with what is needed to undo it as a whole."""

    title = models.CharField(max_length=200)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True)
    at = models.DateTimeField(default=timezone.now)
    is_news = models.BooleanField(default=True)  # Whether undoing it is told on /changes/.
    records = models.JSONField()  # See `content.batches`.
    size = models.PositiveIntegerField()
    undone_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-id"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.title


class Review(models.Model):
    """One reason for a person to read a ruling again."""

    class Reason(models.IntegerChoices):
        """The gravest first, whatever its number."""

        FAILS = 1, "Example now fails"
        ENDS_DIFFERENTLY = 6, "Example ends differently"
        CARD_CHANGED = 2, "Card text changed"
        RULE_CHANGED = 3, "Cited rule removed or edited"
        REWORDED = 7, "Cited rule changed only in its examples or references"
        NEW_NEIGHBOUR = 4, "New rule beside a cited one"
        RENUMBERED = 5, "Only renumbered"

    ruling = models.ForeignKey(Ruling, models.CASCADE, related_name="reviews")
    edition = models.ForeignKey(Edition, models.PROTECT, null=True, related_name="reviews")
    reason = models.PositiveSmallIntegerField(choices=Reason)
    subject = models.CharField(max_length=300)
    old_text = models.TextField(blank=True)
    new_text = models.TextField(blank=True)
    extent = models.PositiveSmallIntegerField(default=100)  # How much of the text changed, in percent.
    # The ruling's words or its replay use the rule, or it cites no other; or a card's script changed.
    is_relied_on = models.BooleanField(default=False)
    is_open = models.BooleanField(default=True, db_index=True)
    closed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "review queue"
        ordering = ["reason", "-extent", "id"]

    def __str__(self) -> str:
        return f"{self.get_reason_display()}: {self.subject}"


class RuleMatch(models.Model):
    """A manager's correction: what became of a rule in another edition. No `new` means that it was removed."""

    old = models.ForeignKey(RuleSection, models.CASCADE, related_name="+")
    edition = models.ForeignKey(Edition, models.CASCADE, related_name="+")
    new = models.ForeignKey(RuleSection, models.CASCADE, null=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["old", "edition"], name="one_match")]

    def __str__(self) -> str:
        return f"{self.old} to {self.new or 'nothing'}"


class ProblemReport(models.Model):
    ruling = models.ForeignKey(Ruling, models.CASCADE, related_name="reports")
    message = models.TextField("what is wrong?", max_length=2000)
    contact = models.CharField("how to reach you (optional)", max_length=200, blank=True)
    at = models.DateTimeField(default=timezone.now, editable=False)
    resolved = models.BooleanField(default=False)

    class Meta:
        verbose_name = "reported problem"
        ordering = ["resolved", "-at"]

    def __str__(self) -> str:
        return self.message[:80]


class RulingRequest(models.Model):
    """A question that a player sent from the table. Whoever may see reported problems may see these."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="ruling_requests")
    question = models.CharField(max_length=300)
    contact = models.CharField("how to reach the player", max_length=200, blank=True)
    example = models.TextField(editable=False)
    address = models.TextField(editable=False)  # Of the game on the table.
    at = models.DateTimeField(default=timezone.now, editable=False)
    draft = models.ForeignKey(Ruling, models.SET_NULL, null=True, editable=False, related_name="+")
    resolved = models.BooleanField(default=False)

    class Meta:
        verbose_name = "request for a ruling"
        verbose_name_plural = "requests for a ruling"
        ordering = ["resolved", "-at"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.question


class SearchMiss(models.Model):
    """A question that no ruling answers."""

    query = models.CharField(max_length=500, unique=True)  # In lower case.
    typed = models.CharField(max_length=500, blank=True)  # As first asked, since capitals mark names.
    game = models.SlugField(blank=True)  # The one that it seemed to be about.
    cards = models.TextField(blank=True)  # The names of those that it names, in order, joined by " + ".
    checked = models.BigIntegerField(default=0)  # The site's generation when it was last asked or tried.
    count = models.PositiveIntegerField(default=1)
    last_at = models.DateTimeField("last asked", default=timezone.now)

    class Meta:
        verbose_name = "unanswered question"
        verbose_name_plural = "unanswered questions"
        ordering = ["-count", "-last_at"]

    def __str__(self) -> str:
        return self.typed or self.query
