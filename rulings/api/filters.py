import datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django_filters import CharFilter, ChoiceFilter, FilterSet, IsoDateTimeFilter

from engine.names import fold, split_variant
from rulings.files.ruling_file import in_utc
from rulings.models import Card, Engine, Game, Ruling, Status, Verdict
from rulings.search.cards import best_first


def _has_a_utc_form(moment: datetime.datetime) -> None:
    try:
        in_utc(moment)
    except ValueError as error:
        raise ValidationError(f"{error}.") from None


class RulingFilter(FilterSet):
    game = CharFilter("game__slug")
    card = CharFilter(method="by_card", help_text="A card's slug or name.")
    rule = CharFilter(method="by_rule", help_text="A rule's number, in any edition.")
    topic = CharFilter("topics__slug")
    status = ChoiceFilter(choices=Status.choices)
    verdict = ChoiceFilter(choices=Verdict.choices)
    updated_since = IsoDateTimeFilter("updated_at", "gte", validators=[_has_a_utc_form])

    def by_card(self, rulings: Any, _: str, card: str) -> Any:
        return rulings.about(
            Card.objects.filter(Q(slug=card) | Q(folded__in=[fold(card), fold(split_variant(card)[0])]))
        )

    def by_rule(self, rulings: QuerySet[Ruling], _: str, number: str) -> QuerySet[Ruling]:
        citing = Ruling.rules.through.objects.filter(rulesection__number=number.removesuffix("."))
        return rulings.filter(pk__in=citing.values("ruling"))


class CardFilter(FilterSet):
    game = CharFilter("game__slug")
    q = CharFilter(method="by_name", help_text="Part of a name, however spelt. The best match comes first.")
    engine = ChoiceFilter(choices=Engine.choices, method="by_engine")

    def by_engine(self, found: Any, _: str, engine: str) -> Any:
        return found.playing(engine)

    def by_name(self, found: QuerySet[Card], _: str, name: str) -> QuerySet[Card]:
        game = Game.objects.filter(slug=self.data.get("game", "")).values_list("pk", flat=True).first()
        return best_first(found, name, game)


class RuleFilter(FilterSet):
    game = CharFilter("edition__game__slug")
    edition = CharFilter("edition__name")
    number = CharFilter()
    under = CharFilter("number", "startswith", help_text="Numbers that start so.")
