"""Release day: read the difference between two editions, adopt the new one, and work through the queue."""

from collections import Counter

from django.contrib import messages
from django.db.models import Count, F, Min, Prefetch, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from rulings.admin import jobs
from rulings.admin.common import PUBLISH, page, require
from rulings.admin.ids import is_id
from rulings.admin.rulings import report_review
from rulings.content import journal
from rulings.models import CardVersion, Edition, Game, Review, RuleMatch, Ruling, Status
from rulings.release import matching, reviews
from rulings.release.adoption import adopt
from rulings.web.listing import paged

KINDS = (matching.EDITED, matching.REMOVED, matching.ADDED, matching.MOVED, matching.SAME)


def overview(request: HttpRequest) -> HttpResponse:
    require(request, PUBLISH)
    editions = Edition.objects.annotate(imported=Count("sections", filter=~Q(sections__text=""))).order_by("position")
    games = Game.objects.prefetch_related(Prefetch("editions", editions))
    return page(request, "release", "Release day", games=games)


def difference(request: HttpRequest, pk: int) -> HttpResponse:
    require(request, PUBLISH)
    new = get_object_or_404(Edition.objects.select_related("game"), pk=pk)
    others = new.game.editions.exclude(pk=pk)
    old = (
        others.filter(name=request.GET.get("from", "")).first()
        or others.filter(pk=new.game.current_edition_id or 0).first()
        or others.filter(position__lt=new.position).last()
    )
    if not old:
        return redirect("admin:release-adopt", pk)
    if request.method == "POST":
        _correct(request, old, new)
        return redirect(request.get_full_path())
    found = matching.Difference(old, new)
    live = Ruling.rules.through.objects.filter(rulesection__edition=old).exclude(ruling__status=Status.SUPERSEDED)
    cited = Counter(live.values_list("rulesection", flat=True))
    pairs, number = found.pairs(), request.GET.get("number", "").strip()
    counts, kind = Counter(pair.kind for pair in pairs), request.GET.get("kind", KINDS[0])
    if number:
        shown = [
            pair for pair in pairs if any(each and each.number.startswith(number) for each in (pair.old, pair.new))
        ]
    else:
        shown = [pair for pair in pairs if pair.kind == kind]
    rows = sorted(((pair, cited[pair.old.pk] if pair.old else 0) for pair in shown), key=lambda row: not row[1])
    context = {
        "old": old,
        "new": new,
        "is_complete": found.is_complete,
        "kinds": [(each, counts[each]) for each in KINDS],
        "kind": None if number else kind,
        "number": number,
        "page": paged(request, rows, 50),
        "cards": CardVersion.objects.filter(since=new).exclude(previous_text="").select_related("card"),
    }
    return page(request, "difference", f"{new.game}: {old.name} to {new.name}", **context)


def _correct(request: HttpRequest, old: Edition, new: Edition) -> None:
    rule = get_object_or_404(old.sections, number=request.POST.get("old", ""))
    number = request.POST.get("new", "").strip().removesuffix(".")
    became = new.sections.filter(number=number).first()
    if number and not became:
        messages.error(request, f"Edition {new.name} has no rule {number}.")
        return
    with journal.editing():
        RuleMatch.objects.update_or_create(old=rule, edition=new, defaults={"new": became})
    messages.success(request, f"Rule {rule.number} is now matched to {number or 'nothing'}.")


def adoption(request: HttpRequest, pk: int) -> HttpResponse:
    require(request, PUBLISH)
    edition = get_object_or_404(Edition.objects.select_related("game"), pk=pk)
    report = None
    if request.method == "POST":
        with jobs.reporting(request) as progress:
            report = adopt(edition, "confirm" not in request.POST, request.user, progress)
    return page(request, "adoption", f"Adopt {edition}", edition=edition, report=report)


def queue(request: HttpRequest) -> HttpResponse:
    require(request, "rulings.view_review")
    if request.method == "POST":
        require(request, PUBLISH)
        picked = request.POST.getlist("only") or request.POST.getlist("ruling")
        rulings = Ruling.objects.filter(pk__in=list(filter(is_id, picked)))
        report_review(request, *reviews.confirm(rulings, request.user))
        return redirect(request.get_full_path())
    waiting = Ruling.objects.filter(reviews__is_open=True)
    # By reason, then by how much text changed: a reworded rule comes long before a mended comma.
    waiting = waiting.annotate(rank=Min(F("reviews__reason") * 1000 - F("reviews__extent"))).order_by("rank", "pk")
    reasons = Prefetch("reviews", Review.objects.filter(is_open=True).select_related("edition"), to_attr="reasons")
    context = {
        "page": paged(request, waiting.select_related("game").prefetch_related(reasons), 50),
        "renumbered": Review.objects.filter(reason=Review.Reason.RENUMBERED).values("ruling").distinct().count(),
        "can_confirm": request.user.has_perm(PUBLISH),
    }
    return page(request, "reviews", "Review queue", **context)
