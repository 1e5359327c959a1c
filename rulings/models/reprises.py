"""A reprise: an ordered set of rulings, to hand to judges."""

import datetime
from typing import Self

from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse

from rulings.models.games import Game
from rulings.models.rulings import Change, Ruling, RulingQuerySet, Status

MOST_POSITION = 2**31 - 1  # SQLite takes more, but its backup must restore into PostgreSQL.


class RepriseQuerySet(models.QuerySet["Reprise"]):
    def public(self) -> Self:
        """Those with a ruling to show."""
        picked = RepriseItem.objects.filter(reprise=models.OuterRef("pk")).exclude(ruling__status=Status.DRAFT)
        changed = Change.objects.public().filter(
            ruling__game=models.OuterRef("game"), at__date__gte=models.OuterRef("changed_since")
        )
        return self.filter(models.Exists(picked) | models.Q(models.Exists(changed), changed_since__isnull=False))


class Reprise(models.Model):
    title = models.CharField(max_length=200)
    slug = models.SlugField(max_length=80, unique=True)
    game = models.ForeignKey(Game, models.PROTECT, related_name="reprises")
    introduction = models.TextField(blank=True, max_length=20_000, help_text="Markdown.")
    date = models.DateField(default=datetime.date.today)
    changed_since = models.DateField(
        null=True, blank=True, help_text="After the rulings picked below, add all that changed on or after this date."
    )
    include_superseded = models.BooleanField(default=False)

    objects = RepriseQuerySet.as_manager()

    class Meta:
        ordering = ["game__name", "-date", "title"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("reprise", args=[self.slug])

    def contents(self, rulings: RulingQuerySet | None = None, superseded: bool = False) -> list[Ruling]:
        """In order. Never a draft, and a superseded ruling only when asked for."""
        rulings = (Ruling.objects.in_full() if rulings is None else rulings).public()
        if not (superseded or self.include_superseded):
            rulings = rulings.filter(status=Status.PUBLISHED)
        picked = list(self.items.values_list("ruling_id", flat=True))
        wanted = models.Q(pk__in=picked)
        if self.changed_since:
            changes = Change.objects.filter(at__date__gte=self.changed_since).values("ruling")
            wanted |= models.Q(game_id=self.game_id, pk__in=changes)
        places = {pk: place for place, pk in enumerate(picked)}
        return sorted(rulings.filter(wanted), key=lambda ruling: (places.get(ruling.pk, len(places)), ruling.pk))


class RepriseItem(models.Model):
    reprise = models.ForeignKey(Reprise, models.CASCADE, related_name="items")
    ruling = models.ForeignKey(Ruling, models.CASCADE, related_name="reprise_items")
    position = models.PositiveIntegerField("order", null=True, blank=True, help_text="Empty goes last.")

    class Meta:
        verbose_name = "ruling"
        ordering = [models.F("position").asc(nulls_last=True), "id"]
        constraints = [models.UniqueConstraint(fields=["reprise", "ruling"], name="once_in_a_reprise")]

    def __str__(self) -> str:
        return ""

    def clean(self) -> None:
        if (self.position or 0) > MOST_POSITION:
            raise ValidationError({"position": f"Use a number up to {MOST_POSITION:,}."})
        if self.ruling_id and self.reprise.game_id and self.ruling.game_id != self.reprise.game_id:
            raise ValidationError({"ruling": f"This is a ruling of {self.ruling.game}."})
