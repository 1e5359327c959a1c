"""A game, its editions, and the rules and topics that rulings are filed under."""

import re
from typing import Any, Self

from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.urls import reverse

from engine import games
from engine.ruleset import Ruleset
from rulings.models.slugs import slug_of

RESERVED_SLUGS = {
    "about",
    "admin",
    "api",
    "changes",
    "health",
    "offline",
    "reprises",
    "sandbox",
    "search",
    "static",
    "table",
}


def not_reserved(slug: str) -> None:
    if slug in RESERVED_SLUGS:
        raise ValidationError(f"/{slug}/ is one of the site's own pages.")


class Game(models.Model):
    name = models.CharField(max_length=100)
    slug = models.SlugField(unique=True, validators=[not_reserved])
    publisher = models.CharField(max_length=200, blank=True)
    description = models.TextField(blank=True)
    current_edition = models.ForeignKey("Edition", models.SET_NULL, null=True, blank=True, related_name="+")
    offers_play = models.BooleanField(
        "table and sandbox",
        default=True,
        help_text="Whether anyone may play this game's cards out. Rulings are replayed either way.",
    )

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.slug])

    @property
    def is_playable(self) -> bool:
        return self.offers_play and self.slug in games.TITLES

    @property
    def ruleset(self) -> Ruleset | None:
        """None for a game that was added in the admin: it has no engine."""
        return games.ruleset(self.slug) if self.slug in games.TITLES else None


class Edition(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="editions")
    name = models.CharField(
        max_length=20,
        validators=[RegexValidator(r"\A[A-Za-z0-9][A-Za-z0-9._-]*\Z", "Use letters, digits, dots and dashes.")],
        help_text="As examples and addresses spell it, such as 1.4.",
    )
    title = models.CharField(max_length=100, blank=True)
    released = models.DateField(null=True, blank=True)
    notes = models.TextField(blank=True)
    position = models.PositiveIntegerField(default=0, help_text="Oldest first. Leave 0 to put it last.")
    staged = models.BooleanField(default=True, editable=False, help_text="Not adopted yet.")

    class Meta:
        ordering = ["game_id", "position"]
        constraints = [models.UniqueConstraint(fields=["game", "name"], name="edition_name")]

    def __str__(self) -> str:
        return f"{self.game} {self.name}"

    def save(self, **options: Any) -> None:
        if not self.position:
            self.position = 1 + (self.game.editions.aggregate(last=models.Max("position"))["last"] or 0)
        super().save(**options)

    def get_absolute_url(self) -> str:
        return reverse("rules", args=[self.game.slug, self.name])


class RuleQuerySet(models.QuerySet["RuleSection"]):
    def worded(self) -> Self:
        return self.exclude(text="", summary="")

    def public(self) -> Self:
        """A section with no words exists only because something cites it, which may be a draft."""
        ties = RuleSection.rulings.through.objects.filter(rulesection=models.OuterRef("pk"))
        return self.filter(~models.Q(text="", summary="") | models.Exists(ties.exclude(ruling__status="draft")))


class RuleSection(models.Model):
    """A rule as one edition has it. Numbers get reused, so no section spans editions."""

    edition = models.ForeignKey(Edition, models.CASCADE, related_name="sections")
    number = models.CharField(max_length=120, help_text="Or its heading, in a game without numbers.")
    summary = models.TextField(blank=True, help_text="In our own words.")
    text = models.TextField("official text", blank=True)
    position = models.PositiveIntegerField(null=True, editable=False)  # In the imported rulebook.
    sort_key = models.CharField(max_length=400, editable=False)

    objects = RuleQuerySet.as_manager()

    class Meta:
        verbose_name = "rule"
        ordering = ["edition_id", models.F("position").asc(nulls_last=True), "sort_key"]
        constraints = [models.UniqueConstraint(fields=["edition", "number"], name="rule_number")]
        indexes = [models.Index(fields=["number"])]

    def __str__(self) -> str:
        return f"{self.number} ({self.edition})"

    def save(self, **options: Any) -> None:
        self.sort_key = sort_key(self.number)
        super().save(**options)

    def get_absolute_url(self) -> str:
        return f"{self.edition.get_absolute_url()}#{self.anchor}"

    @property
    def anchor(self) -> str:
        return rule_anchor(self.number)

    @property
    def wording(self) -> str:
        return self.text or self.summary


def is_numeric(number: str) -> bool:
    """False for a heading, which stands for the number in a game that has none."""
    return bool(re.fullmatch(r"[0-9][0-9a-z.]*", number))


def rule_anchor(number: str) -> str:
    return number if is_numeric(number) else slug_of(number, 120)


def sort_key(number: str) -> str:
    """Letters and digits only, so that every database collation gives rulebook order."""
    return "".join(part.zfill(4) for part in re.findall(r"[0-9]+|[a-z]+", number.lower()))[:400]


class Topic(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="topics")
    name = models.CharField(max_length=80)
    slug = models.SlugField(max_length=80)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["game", "slug"], name="topic_slug")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("topic", args=[self.game.slug, self.slug])
