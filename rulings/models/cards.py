"""A card has one record whatever its colours and printings, and a version for each change of text."""

import hashlib
from typing import Any, Self

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.functions import Coalesce
from django.urls import reverse

from engine.errors import EngineError
from engine.library import UNSCRIPTED, CardRecord, listed_under
from engine.names import FACE_SEPARATOR, face_names, fold, name_key
from engine.script.loader import LoadedCard, load_card
from engine.text.saying import say_back
from rulings.models.addressed import AddressedQuerySet
from rulings.models.games import Edition, Game
from rulings.models.slugs import free_slug


class Engine(models.TextChoices):
    """How much of a card the engine plays."""

    COMPLETE = "complete", "Plays fully"
    PARTIAL = "partial", "Plays in part"
    NONE = "none", "Does not play yet"


class Origin(models.TextChoices):
    WRITTEN = "written"
    COMPILED = "compiled"


class CardQuerySet(AddressedQuerySet["Card"]):
    def with_script_in_force(self, **names: str) -> Self:
        """Each keyword names an annotation, and its value a field of the newest public version that has a script."""
        versions = CardVersion.objects.filter(card=models.OuterRef("pk")).exclude(script="").exclude(since__staged=True)
        newest = versions.order_by(models.F("since__position").desc(nulls_last=True))
        return self.annotate(**{name: models.Subquery(newest.values(field)[:1]) for name, field in names.items()})

    def playing(self, *standings: str) -> Self:
        """Those whose `Engine` is one of these."""
        return self.with_standing().filter(models.Q(("plays__in", standings)))

    def with_outdated_script(self) -> Self:
        return self.filter(pk__in=CardVersion.objects.filter(script_outdated=True).values("card"))

    def with_standing(self) -> Self:
        """`plays` is an `Engine`."""
        cards = self.with_script_in_force(script_plays="engine")
        return cards.annotate(plays=Coalesce("script_plays", models.Value(Engine.NONE.value)))

    def with_face(self, name: str) -> "Card | None":
        """The card that has a face of this name, if only one does."""
        near = self.filter(name__contains=FACE_SEPARATOR, folded__contains=fold(name))
        found = [card for card in near if name_key(name) in map(name_key, face_names(card.name))]
        return found[0] if len(found) == 1 else None


class Card(models.Model):
    game = models.ForeignKey(Game, models.PROTECT, related_name="cards")
    name = models.CharField(max_length=200)
    slug = models.SlugField(max_length=120, blank=True, help_text="Made from the name if left empty.")
    nicknames = models.CharField(
        max_length=300, blank=True, help_text="What else players call it, separated by semicolons. Search knows them."
    )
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
    def in_force(self) -> "CardVersion | None":
        """The newest public version that has a script."""
        return next((version for version in reversed(self.public_versions) if version.script), None)

    @property
    def engine(self) -> str:
        return self.in_force.engine if self.in_force else Engine.NONE

    @property
    def origin(self) -> str:
        return self.in_force.origin if self.in_force else ""

    @property
    def summary(self) -> str:
        """What the newest public script says that the card does."""
        return self.in_force.summary if self.in_force else ""

    @property
    def official_text(self) -> str:
        """Empty while an erratum has its script but not yet its text: the text before it is no longer true."""
        return next(
            (
                each.official_text
                for each in reversed(self.public_versions)
                if each.official_text or each.script or each.wordings
            ),
            "",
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
    script_outdated = models.BooleanField(
        "script needs review",
        default=False,
        help_text="The card changed after its script was written. Editing the script clears this too.",
    )

    printed = models.JSONField(default=list, blank=True, editable=False)  # Each variant's, as in files/card_facts.py.
    # Digests of the wordings that the bundled pool knows for this version, and of earlier ones that no version has.
    wordings = models.JSONField(default=list, blank=True, editable=False)
    outdated_wordings = models.JSONField(default=list, blank=True, editable=False)
    compiled_digest = models.CharField(max_length=16, blank=True, editable=False)  # Of what the compiler last gave.

    # These follow from the script: see `derive`.
    origin = models.CharField(max_length=8, choices=Origin, blank=True, editable=False)
    engine = models.CharField(max_length=8, choices=Engine, default=Engine.NONE, editable=False)
    other_names = models.TextField(blank=True, editable=False)  # Folded, and each between bars.

    class Meta:
        verbose_name = "version"
        ordering = [models.F("since__position").asc(nulls_first=True)]
        constraints = [
            models.UniqueConstraint(fields=["card", "since"], name="version_edition"),
            models.UniqueConstraint(fields=["card"], condition=models.Q(since=None), name="one_first_version"),
        ]

    def __str__(self) -> str:
        return f"From {self.since.name}" if self.since else "First version"

    def save(self, **options: Any) -> None:
        self.derive()
        if "script" in (options.get("update_fields") or ()):
            options["update_fields"] = {*options["update_fields"], "origin", "engine", "other_names"}
        super().save(**options)

    def take_compiled(self, script: str) -> None:
        self.script = script.strip()
        self.compiled_digest = _digest(self.script) if self.script else ""
        self.derive()

    def derive(self) -> None:
        """`save` calls it; a write in bulk must. Most scripts need not be loaded for it."""
        script = "" if self.script == UNSCRIPTED else self.script
        self.origin = script and (Origin.COMPILED if _digest(script) == self.compiled_digest else Origin.WRITTEN)
        self.other_names = "".join(f"|{name}|" for name in sorted(CardRecord("", {"": script}).other_names))
        if not script or (self.origin == Origin.COMPILED and "\nunread:" in script):
            self.engine = Engine.NONE
        elif "omits" not in script and "unread" not in script:
            self.engine = Engine.COMPLETE
        elif "unread" not in script and listed_under("omits", script):
            self.engine = Engine.PARTIAL
        elif (loaded := self.loaded) and not loaded.unread:
            self.engine = Engine.PARTIAL if loaded.omits else Engine.COMPLETE
        else:
            self.engine = Engine.NONE

    @property
    def unread(self) -> list[str]:
        return listed_under("unread", self.script) if self.engine == Engine.NONE else []

    @property
    def names_answered_to(self) -> set[str]:
        """Folded. An example that has looked up any of them may depend on this version."""
        return {self.card.folded, *filter(None, self.other_names.split("|"))}

    @property
    def printed_type_line(self) -> str:
        return self.type_line or next((str(each.get("type_line", "")) for each in self.printed), "")

    @property
    def in_plain_words(self) -> list[str]:
        """What the engine takes the card to do. Nothing if it does not play, since half a card would mislead."""
        ruleset, loaded = self.card.game.ruleset, self.loaded
        return say_back(self.script, ruleset) if ruleset and loaded and not loaded.unread else []

    @property
    def summary(self) -> str:
        loaded = self.loaded
        return (loaded and loaded.default.summary) or " ".join(self.in_plain_words)

    @property
    def loaded(self) -> LoadedCard | None:
        ruleset = self.card.game.ruleset
        try:
            return load_card(self.script, ruleset.vocabulary) if ruleset and self.script else None
        except EngineError:
            return None  # Examples that use the card report the fault.


def _digest(script: str) -> str:
    return hashlib.sha256(script.encode()).hexdigest()[:16]


def versions_prefetch() -> Any:
    return models.Prefetch("versions", CardVersion.objects.select_related("since"))
