"""A card has one record whatever its colours and printings, and a version for each change of text."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse

from engine.errors import EngineError
from engine.names import FACE_SEPARATOR, face_names, fold, name_key
from engine.script.loader import LoadedCard, load_card
from rulings.models.addressed import AddressedQuerySet
from rulings.models.games import Edition, Game
from rulings.models.slugs import free_slug


class CardQuerySet(AddressedQuerySet["Card"]):
    def with_face(self, name: str) -> "Card | None":
        """The card that has a face of this name, if only one does."""
        near = self.filter(name__contains=FACE_SEPARATOR, folded__contains=fold(name))
        found = [card for card in near if name_key(name) in map(name_key, face_names(card.name))]
        return found[0] if len(found) == 1 else None


class Card(models.Model):
    game = models.ForeignKey(Game, models.PROTECT, related_name="cards")
    name = models.CharField(max_length=200)
    slug = models.SlugField(max_length=120, blank=True, help_text="Made from the name if left empty.")
    folded = models.CharField(max_length=400, editable=False)
    colours = models.JSONField(default=list, editable=False)  # Those that any card list has given it.
    revision = models.PositiveIntegerField(default=0, editable=False)

    objects = CardQuerySet.as_manager()

    class Meta:
        ordering = ["folded"]
        constraints = [
            models.UniqueConstraint(fields=["game", "slug"], name="card_slug"),
            models.UniqueConstraint(fields=["game", "folded"], name="card_name"),
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        self.folded = name_key(self.name)
        others = Card.objects.filter(game=self.game_id).exclude(pk=self.pk)
        self.slug = self.slug or free_slug(self.name, lambda slug: others.at(slug) is not None, 110)
        super().save(**options)

    def get_absolute_url(self) -> str:
        return reverse("card", args=[self.game.slug, self.slug])

    def clean(self) -> None:
        if self.name and not fold(self.name) and self.name != self.folded:  # A card list may bring such a name.
            raise ValidationError({"name": "A name needs a letter or a digit."})
        cards = Card.objects.filter(game_id=self.game_id)
        if self.slug and cards.at(self.slug) not in (None, self):
            raise ValidationError({"slug": "Another card of this game has, or once had, this address."})
        if twin := cards.filter(folded=name_key(self.name)).exclude(pk=self.pk).first():
            raise ValidationError({"name": f'This game already has "{twin}". Edit that card instead.'})

    @property
    def public_versions(self) -> list["CardVersion"]:
        """Oldest first, without those that wait for an edition to be adopted. Prefetch with `versions_prefetch`."""
        return [version for version in self.versions.all() if not (version.since and version.since.staged)]

    @property
    def summary(self) -> str:
        """What the newest public script says that the card does."""
        loaded = (version.loaded for version in reversed(self.public_versions))
        return next((each.default.summary for each in loaded if each), "")

    @property
    def official_text(self) -> str:
        """Empty while an erratum has its script but not yet its text: the text before it is no longer true."""
        return next(
            (each.official_text for each in reversed(self.public_versions) if each.official_text or each.script), ""
        )


class CardVersion(models.Model):
    card = models.ForeignKey(Card, models.CASCADE, related_name="versions")
    since = models.ForeignKey(
        Edition, models.PROTECT, null=True, blank=True, verbose_name="from edition", help_text="Empty for the first."
    )
    script = models.TextField(blank=True, help_text="Without one, the version before it goes on applying.")
    type_line = models.CharField(max_length=300, blank=True)
    official_text = models.TextField(blank=True)
    previous_text = models.TextField(blank=True, editable=False)  # Before an import last changed it.

    class Meta:
        verbose_name = "version"
        ordering = [models.F("since__position").asc(nulls_first=True)]
        constraints = [
            models.UniqueConstraint(fields=["card", "since"], name="version_edition"),
            models.UniqueConstraint(fields=["card"], condition=models.Q(since=None), name="one_first_version"),
        ]

    def __str__(self) -> str:
        return f"From {self.since.name}" if self.since else "First version"

    @property
    def loaded(self) -> LoadedCard | None:
        ruleset = self.card.game.ruleset
        try:
            return load_card(self.script, ruleset.vocabulary) if ruleset and self.script else None
        except EngineError:
            return None  # Examples that use the card report the fault.


def versions_prefetch() -> Any:
    return models.Prefetch("versions", CardVersion.objects.select_related("since"))
