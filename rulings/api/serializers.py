"""The JSON of /api/v1/. Fields may be added; none is ever removed."""

from functools import cached_property
from typing import Any, TypeVar

from cachetools import LRUCache
from django.db.models import Model
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from rulings.models import (
    Card,
    CardVersion,
    Edition,
    Engine,
    Example,
    Game,
    Origin,
    Reprise,
    RuleSection,
    Ruling,
    Verdict,
)

M = TypeVar("M", bound=Model)
_MOST_SHARED = 500  # The export meets every card.


@extend_schema_field(serializers.CharField)
class PageAddress(serializers.Field[Any, str, str, Any]):
    """The record's page on the site."""

    def __init__(self) -> None:
        super().__init__(source="get_absolute_url", read_only=True)

    def to_representation(self, value: str) -> str:
        return str(self.context["request"].build_absolute_uri(value))


def text_of(source: str, optional: bool = False) -> serializers.CharField:
    return serializers.CharField(source=source, read_only=True, allow_null=optional)


class Shared(serializers.ModelSerializer[M]):
    """For a record that many rulings of one response are tied to: it is worked out once."""

    @cached_property
    def _done(self) -> LRUCache[int, dict[str, Any]]:
        return LRUCache(_MOST_SHARED)

    def to_representation(self, instance: M) -> dict[str, Any]:
        if instance.pk not in self._done:
            self._done[instance.pk] = super().to_representation(instance)
        return self._done[instance.pk]


class EditionSerializer(serializers.ModelSerializer[Edition]):
    class Meta:
        model = Edition
        fields = ["name", "title", "released", "notes", "staged"]


class GameSerializer(serializers.ModelSerializer[Game]):
    url = PageAddress()
    current_edition = text_of("current_edition.name", optional=True)
    editions = EditionSerializer(many=True)
    has_engine = serializers.SerializerMethodField()

    class Meta:
        model = Game
        fields = ["slug", "name", "url", "publisher", "description", "current_edition", "editions", "has_engine"]

    def get_has_engine(self, game: Game) -> bool:
        return game.ruleset is not None


class VersionSerializer(serializers.ModelSerializer[CardVersion]):
    origin = serializers.ChoiceField(Origin.choices, allow_blank=True, help_text="Empty if it has no script.")
    since = text_of("since.name", optional=True)
    summary = serializers.SerializerMethodField()
    type_line = text_of("printed_type_line")
    unread = serializers.ListField(child=serializers.CharField(), help_text="The clauses that keep it from playing.")
    printed = serializers.ListField(child=serializers.DictField(), help_text="Each colour's types, stats and set.")

    class Meta:
        model = CardVersion
        fields = [
            "since",
            "summary",
            "type_line",
            "official_text",
            "previous_text",
            "script",
            "origin",
            "unread",
            "printed",
        ]

    def get_summary(self, version: CardVersion) -> str | None:
        return version.summary if version.loaded else None


class CardNameSerializer(Shared[Card]):
    game = text_of("game.slug")
    url = PageAddress()

    class Meta:
        model = Card
        fields = ["game", "slug", "name", "url"]


class CardSerializer(CardNameSerializer):
    versions = VersionSerializer(source="public_versions", many=True)
    engine = serializers.ChoiceField(Engine.choices, help_text="How much of it the engine plays.")
    origin = serializers.ChoiceField(Origin.choices, allow_blank=True, help_text="Where its script came from.")

    class Meta:
        model = Card
        fields = [*CardNameSerializer.Meta.fields, "engine", "origin", "versions"]


class RuleSerializer(Shared[RuleSection]):
    game = text_of("edition.game.slug")
    edition = text_of("edition.name")
    url = PageAddress()
    text = serializers.CharField(
        source="wording", allow_blank=True, help_text="Official if imported, else our summary."
    )
    official = serializers.BooleanField(source="text")

    class Meta:
        model = RuleSection
        fields = ["game", "edition", "number", "text", "official", "summary", "url"]


class CitedRuleSerializer(serializers.Serializer[Any]):
    key = serializers.CharField()
    number = serializers.CharField(allow_null=True)
    summary = serializers.CharField()


class TraceEntrySerializer(serializers.Serializer[Any]):
    event = serializers.CharField()
    text = serializers.CharField()
    rule = CitedRuleSerializer(allow_null=True)
    cause = serializers.CharField(allow_null=True)
    line = serializers.IntegerField(allow_null=True)


class OutcomeSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(allow_blank=True)
    verdict = serializers.ChoiceField(Verdict.choices)
    message = serializers.CharField(allow_blank=True)
    line = serializers.IntegerField(allow_null=True)
    game = serializers.CharField(allow_null=True)
    edition = serializers.CharField(allow_null=True)
    rules_edition = serializers.CharField(allow_null=True, help_text="Whose rules the engine played by.")
    branches = serializers.IntegerField(help_text="How many ways the open choices were tried.")
    omits = serializers.ListField(
        child=serializers.CharField(), default=list, help_text="What the card scripts that it used leave out."
    )


class ResultSerializer(OutcomeSerializer):
    trace = TraceEntrySerializer(many=True)


class ExampleSerializer(serializers.ModelSerializer[Example]):
    results = OutcomeSerializer(many=True)

    class Meta:
        model = Example
        fields = ["text", "verdict", "results"]


class TracedExampleSerializer(ExampleSerializer):
    results = ResultSerializer(many=True)


class SourceSerializer(serializers.Serializer[Ruling]):
    title = serializers.CharField(source="source_title", allow_blank=True)
    url = serializers.CharField(source="source_url", allow_blank=True)
    date = serializers.DateField(source="source_date", allow_null=True)
    authority = serializers.CharField()


class RulingSerializer(serializers.ModelSerializer[Ruling]):
    game = text_of("game.slug")
    url = PageAddress()
    edition = text_of("edition.name", optional=True)
    by_edition = serializers.DictField(
        child=serializers.ChoiceField(Verdict.choices),
        help_text="`none` before its cards were printed, and in place of `holds` where the engine lacks the rules.",
    )
    topics = serializers.SlugRelatedField[Any](slug_field="name", many=True, read_only=True)
    cards = CardNameSerializer(source="all_cards", many=True)
    rules = RuleSerializer(many=True)
    examples = ExampleSerializer(many=True)
    source = SourceSerializer(source="*")  # type: ignore[assignment]
    successor = text_of("public_successor.slug", optional=True)
    superseded_in = text_of("superseded_in.name", optional=True)
    reviewed_edition = text_of("reviewed_edition.name", optional=True)

    class Meta:
        model = Ruling
        fields = [
            "game", "slug", "url", "question", "answer", "explanation", "status", "verdict", "edition", "by_edition",
            "topics", "cards", "rules", "examples", "source", "successor", "superseded_in", "reviewed_edition",
            "published_at", "updated_at",
        ]  # fmt: skip


class TracedRulingSerializer(RulingSerializer):
    examples = TracedExampleSerializer(many=True)


class RepriseSerializer(serializers.ModelSerializer[Reprise]):
    game = text_of("game.slug")
    url = PageAddress()

    class Meta:
        model = Reprise
        fields = ["slug", "game", "title", "date", "introduction", "url"]


class HitSerializer(serializers.Serializer[Any]):
    type = serializers.ChoiceField(["ruling", "card", "rule"])
    game = serializers.CharField()
    game_name = serializers.CharField()
    slug = serializers.CharField(help_text="For a rule, its number.")
    title = serializers.CharField()
    url = serializers.CharField()
    answer = serializers.CharField(required=False, allow_blank=True, help_text="A ruling's answer, or a rule's text.")
    verdict = serializers.ChoiceField(Verdict.choices, required=False)
    status = serializers.CharField(required=False)


class FittingCardSerializer(serializers.Serializer[Any]):
    game = serializers.CharField()
    slug = serializers.CharField()
    name = serializers.CharField()


class NamedCardSerializer(FittingCardSerializer):
    typed = serializers.CharField(help_text="The words of the question that name it.")
    alternatives = FittingCardSerializer(many=True, help_text="Other cards that fit them. If any do, this is a guess.")


class SearchSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    next = serializers.CharField(allow_null=True)
    previous = serializers.CharField(allow_null=True)
    results = HitSerializer(many=True)
    answered = serializers.BooleanField(help_text="Whether the first result is a ruling that answers the question.")
    warming_up = serializers.BooleanField(help_text="The index is being built, so only words were matched.")
    game = serializers.CharField(allow_null=True, help_text="The one that the question is about, if that is plain.")
    named_cards = NamedCardSerializer(many=True)
    setup = serializers.CharField(allow_null=True, help_text="For `play/`, with those of the named cards that play.")


class ReplayRequestSerializer(serializers.Serializer[Any]):
    example = serializers.CharField(trim_whitespace=False)
    edition = serializers.CharField(required=False, max_length=20, help_text="For scenarios that name none.")


class ReplaySerializer(serializers.Serializer[Any]):
    results = ResultSerializer(many=True)


class ExportSerializer(serializers.Serializer[Any]):
    games = GameSerializer(many=True)
    rulings = RulingSerializer(many=True)
    cards = CardSerializer(many=True, help_text="Those that the rulings are tied to.")
