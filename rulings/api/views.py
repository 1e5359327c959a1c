import gc
from collections.abc import Iterable, Iterator
from typing import Any

from django.db.models import QuerySet, prefetch_related_objects
from django.http import Http404
from django.http.response import HttpResponseBase
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import generics
from rest_framework.exceptions import ParseError
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

import engine
from engine import pacing
from rulings.api import filters, serializers
from rulings.content import catalogue, journal
from rulings.models import Card, Game, Reprise, RuleSection, Ruling
from rulings.models.cards import versions_prefetch
from rulings.search.finding import MOST_CHARACTERS, Found, Named
from rulings.verdicts.library import SiteLibrary
from rulings.verdicts.replaying import fresh
from rulings.web import asking, rates, switches
from rulings.web.downloads import Download

MOST_UNSTREAMED = 1000
_AT_A_TIME = 25  # Records of the export. More would raise a worker's peak memory.
GAMES = Game.objects.select_related("current_edition").prefetch_related("editions")
CARDS = Card.objects.select_related("game").prefetch_related(versions_prefetch())


def _replayed(rulings: Any) -> list[Ruling]:
    found = fresh(rulings)
    prefetch_related_objects(found, "examples")
    return found


class GameList(generics.ListAPIView[Game]):
    """Games and their editions."""

    queryset = GAMES
    serializer_class = serializers.GameSerializer


class RulingList(generics.ListAPIView[Ruling]):
    """Published and superseded rulings. Traces are left out: a single ruling has them."""

    queryset = Ruling.objects.public().in_full()
    serializer_class = serializers.RulingSerializer
    filterset_class = filters.RulingFilter

    def paginate_queryset(self, queryset: Any) -> list[Any]:
        return _replayed(super().paginate_queryset(queryset))


class RulingDetail(generics.RetrieveAPIView[Ruling]):
    """One ruling with its traces, by its slug or by one that it once had."""

    queryset = Ruling.objects.public().in_full()
    serializer_class = serializers.TracedRulingSerializer

    @extend_schema(operation_id="ruling_retrieve")
    def get(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        return super().get(request, *args, **kwargs)

    def get_object(self) -> Ruling:
        ruling: Ruling = _by_slug(self.get_queryset(), **self.kwargs)
        return _replayed([ruling])[0]


def _by_slug(records: Any, game: str, slug: str) -> Any:
    found = records.filter(game__slug=game).at(slug)
    if not found:
        raise Http404
    return found


class CardList(generics.ListAPIView[Card]):
    """Cards and their versions, oldest version first."""

    queryset = CARDS
    serializer_class = serializers.CardSerializer
    filterset_class = filters.CardFilter


class CardDetail(generics.RetrieveAPIView[Card]):
    """One card."""

    queryset = CARDS
    serializer_class = serializers.CardSerializer

    def get_object(self) -> Any:
        return _by_slug(self.get_queryset(), **self.kwargs)


class RuleList(generics.ListAPIView[RuleSection]):
    """Rules, in rulebook order."""

    queryset = RuleSection.objects.worded().select_related("edition__game")
    serializer_class = serializers.RuleSerializer
    filterset_class = filters.RuleFilter


class RepriseList(generics.ListAPIView[Reprise]):
    """Reprises. Each has a PDF at its address, with `.pdf` for the last slash."""

    queryset = Reprise.objects.public().select_related("game")
    serializer_class = serializers.RepriseSerializer


class Search(generics.GenericAPIView[Any]):
    """Ranked rulings, cards and rules. If `answered`, the first result is the answer; any other ruling is related."""

    serializer_class = serializers.HitSerializer
    filter_backends = []

    @extend_schema(
        parameters=[
            OpenApiParameter("q", description=f"Only the first {MOST_CHARACTERS} characters are read."),
            OpenApiParameter("game", description="A game's slug."),
            OpenApiParameter("topic", description="A topic's slug."),
            OpenApiParameter("card", description="A card's slug."),
            OpenApiParameter("typing", description="`1` gives a few suggestions, for an unfinished last word."),
            OpenApiParameter("near", description="A game's slug. It wins a doubt, and hides no other game."),
            OpenApiParameter("means", many=True, description="`words:slug` corrects a named card; `words:` drops it."),
            OpenApiParameter("page", int),
            OpenApiParameter("page_size", int),
        ],
        responses=serializers.SearchSerializer,
    )
    def get(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        slug = request.GET.get("game")
        game = catalogue.game_at(slug) if slug else None
        found = asking.ask(request._request, game) if game or not slug else Found()
        hits: Any = [self._hit(kind, item) for kind, item in found.ranked()]
        page = self.get_paginated_response(self.paginate_queryset(hits)).data
        facts = {
            "answered": found.answered,
            "warming_up": found.warming_up,
            "game": found.game.slug if found.game else None,
            "named_cards": list({each.card: self._named(each) for each in found.named}.values()),
            "setup": None if request.GET.get("typing") == "1" else asking.set_up_for(found),
        }
        return Response(serializers.SearchSerializer({**page, **facts}).data)

    def _named(self, named: Named) -> dict[str, Any]:
        first, *others = ({"game": card.game.slug, "slug": card.slug, "name": card.name} for card in named.cards)
        return first | {"typed": named.typed, "alternatives": others}

    def _hit(self, kind: str, item: Any) -> dict[str, Any]:
        game = item.edition.game if kind == "rule" else item.game
        url = self.request.build_absolute_uri(item.get_absolute_url())
        hit = {"type": kind, "game": game.slug, "game_name": game.name, "url": url}
        if kind == "rule":
            title = f"{item.number} ({item.edition.name})"
            return hit | {"slug": item.number, "title": title, "answer": item.wording}
        hit |= {"slug": item.slug, "title": str(item)}
        return (
            hit | {"answer": item.answer, "verdict": item.verdict, "status": item.status} if kind == "ruling" else hit
        )


class Replay(APIView):
    """Replays an example with the site's cards, and stores nothing.

    An example that cannot be run, or is past a limit, gives a result whose verdict is `error`.
    """

    @extend_schema(request=serializers.ReplayRequestSerializer, responses=serializers.ReplaySerializer)
    def post(self, request: Request) -> Response:
        try:
            given = serializers.ReplayRequestSerializer(data=request.data)
        except RecursionError:
            raise ParseError("This JSON is nested too deeply.") from None
        given.is_valid(raise_exception=True)
        with rates.Replays().admitting(request):
            results = engine.replay(given.validated_data["example"], SiteLibrary(), given.validated_data.get("edition"))
        # A view and a serializer are in circles, and those of a long request wait for the rare full collection.
        response = Response(serializers.ReplaySerializer().to_representation({"results": switches.permitted(results)}))
        response.add_post_render_callback(lambda rendered: setattr(rendered, "data", None))
        return response


class Export(APIView):
    """Every public ruling with its cards, in one document. Poll it with `If-None-Match`."""

    @extend_schema(parameters=[OpenApiParameter("game")], responses=serializers.ExportSerializer)
    def get(self, request: Request) -> HttpResponseBase:
        games = GAMES.filter(slug=request.GET["game"]) if request.GET.get("game") else GAMES.all()
        ids = list(games.values_list("pk", flat=True))
        is_large = Ruling.objects.public().filter(game__in=ids).order_by()[MOST_UNSTREAMED:].exists()
        return Download(f"export {ids}", "application/json", lambda: self._parts(games), is_large).response(request)

    def _parts(self, games: QuerySet[Game]) -> Iterator[bytes]:
        """A chunk at a time, since 10,000 rulings would not fit in a worker's memory."""
        card_ids: set[int] = set()
        public = Ruling.objects.public()

        def rulings(ids: list[int]) -> list[Ruling]:
            chunk = _replayed(public.filter(pk__in=ids).in_full())
            card_ids.update(card.pk for ruling in chunk for card in ruling.all_cards)
            return chunk

        yield b'{"games":'
        yield from self._array(serializers.GameSerializer, [games])
        yield b',"rulings":'
        in_order = list(public.filter(game__in=games).values_list("pk", flat=True))
        yield from self._array(serializers.RulingSerializer, map(rulings, journal.chunks(in_order, _AT_A_TIME)))
        yield b',"cards":'
        in_order = [pk for pk in Card.objects.values_list("pk", flat=True) if pk in card_ids]
        cards = (CARDS.filter(pk__in=ids) for ids in journal.chunks(in_order, _AT_A_TIME))
        yield from self._array(serializers.CardSerializer, cards)
        yield b"}"

    def _array(self, serializer: Any, chunks: Iterable[Any]) -> Iterator[bytes]:
        as_data, separator = serializer(many=True, context={"request": self.request}).to_representation, b""
        yield b"["
        for array in map(JSONRenderer().render, map(as_data, chunks)):
            gc.collect(1)  # Prefetched records form circles, which would grow old and pile up. None is in use now.
            pacing.checkpoint()
            if items := array[1:-1]:
                yield separator + items
                separator = b","
        yield b"]"
