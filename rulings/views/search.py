from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from engine.names import fold
from rulings.content import catalogue
from rulings.freshness.page_cache import cached
from rulings.models import Card, Engine, Ruling, Status, Topic
from rulings.models.cards import versions_prefetch
from rulings.search.finding import MOST_CHARACTERS, Named, corrections
from rulings.search.reading import without_game_name
from rulings.text.prose import Prose
from rulings.web import asking
from rulings.web.table_links import table_link_for

_CARDS_BEFORE_RULINGS = 3  # A line or two on a phone.
_TIES = Ruling.topics.through.objects.filter(topic=OuterRef("pk"), ruling__status=Status.PUBLISHED)
_USED_TOPICS = Topic.objects.filter(Exists(_TIES))


class Choice(NamedTuple):
    card: Card
    url: str


class Chip(NamedTuple):
    """Words that were taken for a card, with the addresses that correct that."""

    typed: str
    card: Card
    choices: list[Choice]
    not_a_card_url: str
    undo_url: str  # Empty unless the player has corrected it.


@cached
def results(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("q", "").strip()
    text, topic, card = typed[:MOST_CHARACTERS], request.GET.get("topic", ""), request.GET.get("card", "")
    games = catalogue.games()
    chosen = catalogue.game_at(request.GET.get("game"))
    found = asking.ask(request, chosen)
    game = chosen or found.named_game
    topics = _USED_TOPICS.filter(game=game) if game else []
    prefetch_related_objects(found.named_cards, versions_prefetch())
    before = (_CARDS_BEFORE_RULINGS if found.rulings else len(found.cards)) if found.leads_with == "card" else 0
    context = {
        "q": text,
        "q_for_other_games": without_game_name(text, [game])[0] if found.named_game and game else text,
        "cut_at": MOST_CHARACTERS if typed != text else None,
        "game": game,
        "chosen_game": chosen,
        "near": next((each for each in games if each.slug == request.GET.get("near")), None),
        "games": games,
        "topic": topic,
        "topics": [] if found.is_question and not topic else topics,
        "card": Card.objects.filter(slug=card).first() if card else None,
        "filter_cards": [] if found.is_question else _cards_of(found.rulings),
        "found": found,
        "answer": found.rulings[0] if found.answered else None,
        "explanation": _explanation(found.rulings[0]) if found.answered else "",
        "related": found.rulings[found.answered :],
        "cards_before": found.cards[:before],
        "cards_after": found.cards[before:],
        "chips": [_chip(request, each) for each in found.named],
        "not_chips": [_chip(request, each) for each in found.not_named],
        "table_url": table_link_for(found.named_cards),
        "left_off_table": [each for each in found.named_cards if each.engine == Engine.NONE],
    }
    return render(request, "search.html", context)


def _explanation(answer: Ruling) -> str:
    """What was asked may be settled there, and not by the short answer."""
    prefetch_related_objects([answer], "rules")
    catalogue.joined(answer.rules.all())
    return Prose(answer.game, [answer.explanation]).explanation(answer)


def _chip(request: HttpRequest, named: Named) -> Chip:
    words, made = fold(named.typed), corrections(request.GET.getlist("means"))

    def url(slug: str | None) -> str:
        query = request.GET.copy()
        query.setlist("means", [f"{key}:{each}" for key, each in {**made, words: slug}.items() if each is not None])
        return f"?{query.urlencode()}"

    choices = [Choice(card, url(card.slug)) for card in named.cards]
    return Chip(named.typed, named.card, choices, url(""), url(None) if words in made else "")


def _cards_of(rulings: list[Ruling]) -> list[Card]:
    """Cards that would narrow these results, the most common first."""
    shared = Card.objects.filter(rulings__in=rulings).annotate(uses=Count("pk")).filter(uses__lt=len(rulings))
    return list(shared.order_by("-uses", "folded")[:6]) if len(rulings) > 2 else []
