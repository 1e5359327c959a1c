from django.db.models import Count, Exists, F, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from rulings.models import Card, Game, Ruling, SearchMiss, Status, Topic
from rulings.search.finding import MOST_CHARACTERS, search
from rulings.web import rates
from rulings.work import asides

MOST_MISSES = 2000


def results(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("q", "").strip()
    text, topic, card = typed[:MOST_CHARACTERS], request.GET.get("topic", ""), request.GET.get("card", "")
    games = list(Game.objects.all())
    game = next((each for each in games if each.slug == request.GET.get("game")), None)
    found = search(text, game, topic, card)
    if text and not found.rulings and not topic and not card and not rates.Misses().refusal(request):
        asides.when_free(lambda: _note_miss(text))
    ties = Ruling.topics.through.objects.filter(topic=OuterRef("pk"), ruling__status=Status.PUBLISHED)
    topics = Topic.objects.filter(Exists(ties), game=game) if game else []
    context = {
        "q": text,
        "cut_at": MOST_CHARACTERS if typed != text else None,
        "game": game,
        "games": games,
        "topic": topic,
        "topics": topics,
        "card": Card.objects.filter(slug=card).first() if card else None,
        "filter_cards": _cards_of(found.rulings),
        "found": found,
    }
    return render(request, "search.html", context)


def _cards_of(rulings: list[Ruling]) -> list[Card]:
    """Cards that would narrow these results, the most common first."""
    shared = Card.objects.filter(rulings__in=rulings).annotate(uses=Count("pk")).filter(uses__lt=len(rulings))
    return list(shared.order_by("-uses", "folded")[:6]) if len(rulings) > 2 else []


def _note_miss(text: str) -> None:
    query = " ".join(text.lower().split())[:MOST_CHARACTERS]
    seen = SearchMiss.objects.filter(query=query).update(count=F("count") + 1, last_at=timezone.now())
    if not seen:
        SearchMiss.objects.get_or_create(query=query)
        oldest = SearchMiss.objects.order_by("-last_at").values_list("pk", flat=True)[MOST_MISSES:]
        SearchMiss.objects.filter(pk__in=list(oldest)).delete()
