"""Rulings, their examples, and what the engine made of them."""

from collections.abc import Iterable
from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from engine import limits
from rulings.models.addressed import AddressedQuerySet
from rulings.models.cards import Card
from rulings.models.games import Edition, Game, RuleSection, Topic

LISTED_FIELDS = (
    "game", "slug", "question", "answer", "status", "edition", "superseded_in", "verdict", "by_edition", "replay_due",
)  # fmt: skip


class Status(models.TextChoices):
    DRAFT = "draft"
    PUBLISHED = "published"
    SUPERSEDED = "superseded"


class Verdict(models.TextChoices):
    HOLDS = "holds", "Holds"
    FAILS = "fails", "Fails"
    ERROR = "error", "Cannot be run"
    NONE = "none", "Not replayed"


class RulingQuerySet(AddressedQuerySet["Ruling"]):
    def public(self) -> Self:
        return self.filter(status__in=[Status.PUBLISHED, Status.SUPERSEDED])

    def failing(self) -> Self:
        return self.filter(status=Status.PUBLISHED, verdict__in=[Verdict.FAILS, Verdict.ERROR])

    def due(self) -> Self:
        return self.filter(replay_due__gt=0)

    def about(self, cards: Iterable[Card]) -> Self:
        """Those tied to any of `cards`, each once."""
        used = Ruling.cards.through.objects.filter(card__in=cards).values("ruling")
        mentioned = Ruling.mentions.through.objects.filter(card__in=cards).values("ruling")
        return self.filter(pk__in=used.union(mentioned, all=True))

    def played_with(self, card: Card) -> Self:
        """Those whose examples look the card up."""
        uses = CardUse.objects.filter(folded=card.folded)
        return self.filter(game=card.game_id, pk__in=uses.values("example__ruling"))

    def listed(self, *more: str) -> Self:
        """With what a row in a list shows, and any `more` fields."""
        related = ("game__slug", "game__name", "game__current_edition", "superseded_in__name")
        return self.select_related("game", "superseded_in").only(*LISTED_FIELDS, *related, *more)

    def in_full(self) -> Self:
        sections = RuleSection.objects.select_related("edition__game")
        cards = Card.objects.select_related("game")
        return self.select_related(
            "game__current_edition", "edition", "successor__game", "superseded_in", "reviewed_edition"
        ).prefetch_related(
            "examples",
            "former_slugs",
            models.Prefetch("topics", Topic.objects.select_related("game")),
            models.Prefetch("cards", cards),
            models.Prefetch("mentions", cards),
            models.Prefetch("rules", sections),
        )


class Ruling(models.Model):
    game = models.ForeignKey(Game, models.PROTECT, related_name="rulings")
    slug = models.SlugField(
        max_length=120, blank=True, help_text="Made from the question if left empty. Old addresses keep working."
    )
    question = models.CharField(max_length=500)
    answer = models.CharField(max_length=1000, help_text="One line that settles it.")
    explanation = models.TextField(
        blank=True, max_length=20_000, help_text="Markdown. Link a card as [[Name]]; rule numbers link themselves."
    )
    also_asked = models.TextField(
        "also asked as",
        blank=True,
        max_length=2000,
        help_text="Other questions that it settles, in players' words, one a line. Only search reads them.",
    )
    status = models.CharField(max_length=12, choices=Status, default=Status.DRAFT)
    edition = models.ForeignKey(
        Edition,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="rulings",
        help_text="Whose rule numbers it uses. Empty for the current one.",
    )
    topics = models.ManyToManyField(Topic, blank=True, related_name="rulings")
    cards = models.ManyToManyField(Card, blank=True, related_name="rulings", help_text="At work in its examples.")
    mentions = models.ManyToManyField(
        Card, blank=True, related_name="mentioned_in", verbose_name="cards only mentioned"
    )
    rules = models.ManyToManyField(RuleSection, blank=True, related_name="rulings")

    source_title = models.CharField("source", max_length=300, blank=True)
    source_url = models.URLField("source address", max_length=500, blank=True)
    source_date = models.DateField(null=True, blank=True)
    authority = models.CharField(
        max_length=12, choices=[("official", "Official"), ("community", "Community")], default="community"
    )

    successor = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="predecessors")
    superseded_in = models.ForeignKey(Edition, models.PROTECT, null=True, blank=True, related_name="+")
    published_at = models.DateTimeField(null=True, editable=False)
    updated_at = models.DateTimeField(default=timezone.now, editable=False)
    revision = models.PositiveIntegerField(default=0, editable=False)

    # A person's review is a separate fact from a replay, which still passes if the engine is out of date.
    reviewed_edition = models.ForeignKey(Edition, models.PROTECT, null=True, editable=False, related_name="+")
    reviewed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False)
    reviewed_at = models.DateTimeField(null=True, editable=False)

    verdict = models.CharField(max_length=8, choices=Verdict, default=Verdict.NONE, editable=False)
    by_edition = models.JSONField(default=dict, editable=False)
    # The generation of the last change that may have outdated the verdict; 0 once it is replayed.
    replay_due = models.BigIntegerField(default=0, editable=False, db_index=True)

    objects = RulingQuerySet.as_manager()

    class Meta:
        ordering = ["status", "id"]
        constraints = [models.UniqueConstraint(fields=["game", "slug"], name="ruling_slug")]
        indexes = [
            models.Index(fields=["game", "status", "id"]),
            models.Index(fields=["status", "id"]),
            models.Index(fields=["game", "status", "verdict"]),
        ]
        permissions = [("publish_ruling", "Can publish and supersede rulings")]

    def __str__(self) -> str:
        return self.question

    def get_absolute_url(self) -> str:
        return reverse("ruling", args=[self.game.slug, self.slug])

    @property
    def is_superseded(self) -> bool:
        return self.status == Status.SUPERSEDED

    @property
    def wordings(self) -> list[str]:
        return list(dict.fromkeys(filter(None, map(str.strip, self.also_asked.splitlines()))))

    @property
    def label(self) -> str:
        """For a list to pick from."""
        return self.question if self.status == Status.PUBLISHED else f"[{self.get_status_display()}] {self.question}"

    @property
    def has_fault(self) -> bool:
        return self.verdict in (Verdict.FAILS, Verdict.ERROR)

    @property
    def replay_edition(self) -> Edition | None:
        """The edition for examples that name none: a superseded ruling stays with its own."""
        return (self.edition if self.is_superseded else None) or self.game.current_edition

    @property
    def all_cards(self) -> list[Card]:
        return list(dict.fromkeys([*self.cards.all(), *self.mentions.all()]))

    @property
    def public_successor(self) -> "Ruling | None":
        return self.successor if self.successor and self.successor.status != Status.DRAFT else None


class Example(models.Model):
    ruling = models.ForeignKey(Ruling, models.CASCADE, related_name="examples")
    position = models.PositiveIntegerField(default=0)
    text = models.TextField(max_length=limits.EXAMPLE_SIZE.most)

    verdict = models.CharField(max_length=8, choices=Verdict, default=Verdict.NONE, editable=False)
    results = models.JSONField(default=list, editable=False)
    by_edition = models.JSONField(default=dict, editable=False)
    # A hash of all that the results depend on: the text, the cards used, the editions and the engine.
    fingerprint = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        ordering = ["position", "id"]

    def __str__(self) -> str:
        return f"Example {self.position + 1}"


class CardUse(models.Model):
    """A name that an example looked up, found or not, so that a card's edit replays just its users."""

    example = models.ForeignKey(Example, models.CASCADE, related_name="uses")
    folded = models.CharField(max_length=400, db_index=True)

    def __str__(self) -> str:
        return self.folded


class FormerSlug(models.Model):
    """An address that a ruling or a card once had."""

    slug = models.SlugField(max_length=120)
    ruling = models.ForeignKey(Ruling, models.CASCADE, null=True, related_name="former_slugs")
    card = models.ForeignKey(Card, models.CASCADE, null=True, related_name="former_slugs")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.slug


class ChangeQuerySet(models.QuerySet["Change"]):
    def public(self) -> Self:
        """Leaving out the few drafts is far quicker than joining every line to its ruling."""
        return self.exclude(ruling__in=Ruling.objects.filter(status=Status.DRAFT))


class Change(models.Model):
    """A line on /changes/."""

    ruling = models.ForeignKey(Ruling, models.CASCADE, related_name="changes")
    at = models.DateTimeField(default=timezone.now)
    what = models.CharField(max_length=100)

    objects = ChangeQuerySet.as_manager()

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.what
