"""A ruling drawn as a page, for players and for the desk's preview."""

from collections import Counter
from typing import Any

from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import pluralize
from django.urls import reverse

from engine.examples.results import worst
from engine.names import listed
from rulings.content import catalogue
from rulings.content.lookups import LISTED_RULINGS, in_order
from rulings.models import Edition, Review, Ruling, Status
from rulings.models.cards import versions_prefetch
from rulings.models.prepared import Prepared
from rulings.text.prose import Prose
from rulings.verdicts import replaying
from rulings.verdicts.caveats import caveats, omits
from rulings.verdicts.library import SiteLibrary
from rulings.verdicts.strip import strip_of
from rulings.web.sandbox_links import sandbox_url

MOST_RELATED = 5


def _sharing(name: str, column: str) -> Prepared[Any]:
    ties = getattr(Ruling, name).through.objects.values_list("ruling")
    return Prepared(lambda ids: ties.filter(**{f"{column}__in": [ids]})[:150])


_TIES = [
    (name, _sharing(name, column), weight)
    for name, column, weight in (("cards", "card", 4), ("rules", "rulesection", 2), ("topics", "topic", 1))
]
_REPLACED_BY = Prepared(lambda ruling: Ruling.objects.filter(successor=ruling).order_by("pk").values_list("pk"))
_OPEN_REVIEW = Prepared(lambda ruling: Review.objects.filter(ruling=ruling, is_open=True).values_list("pk")[:1])


def show(request: HttpRequest, ruling: Ruling, tried: Edition | None = None) -> HttpResponse:
    """Under the `tried` edition the examples are replayed now; otherwise their stored results are shown."""
    replaying.fresh([ruling])
    prefetch_related_objects([ruling], "examples", "game__editions", "topics", "cards", "mentions", "rules")
    catalogue.joined([*ruling.topics.all(), *ruling.all_cards, *ruling.rules.all()])
    prefetch_related_objects(ruling.all_cards, versions_prefetch())
    examples = _examples(ruling, tried)
    results = [result for example in examples for result in example["results"]]
    is_awaiting_review, strip = bool(_OPEN_REVIEW.rows(ruling.pk)), strip_of(ruling)
    context = {
        "game": ruling.game,
        "ruling": ruling,
        "tried": tried,
        "verdict": str(worst(result["verdict"] for result in results)) if tried else ruling.verdict,
        "is_too_early": bool(tried and strip and strip.is_too_early(tried)),
        "goes_otherwise": bool(tried and strip and strip.goes_otherwise(tried)),
        "editions_run": _editions_run(ruling, results),
        "explanation": Prose(ruling.game, [ruling.explanation]).explanation(ruling),
        "strip": strip,
        "examples": examples,
        "first_open": next((result for result in results if result["verdict"] != "holds"), next(iter(results), None)),
        "caveats": caveats(results, is_awaiting_review),
        "omits": omits(results),
        "scenario_count": len(results),
        "predecessors": _predecessors(ruling),
        "related": replaying.fresh(_related(ruling)),
        "awaiting_review": is_awaiting_review,
    }
    return render(request, "ruling.html", context)


def _editions_run(ruling: Ruling, results: list[dict[str, Any]]) -> str:
    """An example may name an edition of its own."""
    run = {result["edition"] for result in results}
    names = [edition.name for edition in ruling.game.editions.all() if edition.name in run]
    return f"edition{pluralize(names)} {listed(names)}" if names else ""


def _examples(ruling: Ruling, tried: Edition | None) -> list[dict[str, Any]]:
    library, shown = SiteLibrary(), []
    for number, example in enumerate(ruling.examples.all(), 1):
        results = example.results
        if tried:
            results = [each.as_json() for each in replaying.try_example(ruling, example.text, library, tried.name)]
        frames_url = reverse("frames", args=[ruling.game.slug, ruling.slug, number])
        edition = tried or (ruling.replay_edition if ruling.is_superseded else None)
        shown.append(
            {
                "text": example.text,
                "results": results,
                "frames_url": ""
                if ruling.status == Status.DRAFT
                else frames_url + (f"?edition={tried.name}" if tried else ""),
                "sandbox_url": sandbox_url(example.text, edition.name if edition else ""),
            }
        )
    return shown


def _predecessors(ruling: Ruling) -> list[Ruling]:
    """Asked for public ones, SQLite would walk every public ruling."""
    return in_order(LISTED_RULINGS, _REPLACED_BY.column(ruling.pk))


def _related(ruling: Ruling) -> list[Ruling]:
    """By shared cards, then rules, then topics. Each kind of tie looks at a bounded number of others."""
    scores: Counter[int] = Counter()
    for name, sharing, weight in _TIES:
        for pk in sharing.column([each.pk for each in getattr(ruling, name).all()]):
            scores[pk] += weight
    best = [pk for pk, _ in scores.most_common(3 * MOST_RELATED) if pk not in (ruling.pk, ruling.successor_id)]
    return [each for each in in_order(LISTED_RULINGS, best) if each.status == Status.PUBLISHED][:MOST_RELATED]
