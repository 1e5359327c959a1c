"""Release day: read the difference between two editions, and adopt the new one."""

from collections import Counter
from typing import Any

from django.contrib import messages
from django.db.models import Count, Prefetch, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from rulings.admin import jobs
from rulings.admin.common import PUBLISH, page, require
from rulings.models import CardVersion, Edition, Game, Ruling, Status
from rulings.release import matching, rematching
from rulings.release.adoption import adopt, warning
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
    context: dict[str, Any] = {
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
    report = rematching.correct(rule, new, became, request.user)
    messages.success(request, f"Rule {rule.number} is now matched to {number or 'nothing'}.")
    for line in [*(report.summary() if report.outcomes else ()), *report.notes]:
        messages.warning(request, line)


def adoption(request: HttpRequest, pk: int) -> HttpResponse:
    require(request, PUBLISH)
    edition = get_object_or_404(Edition.objects.select_related("game"), pk=pk)
    report = None
    if request.method == "POST":
        report = jobs.previewed(request, lambda dry_run, progress: adopt(edition, dry_run, request.user, progress))
    return page(request, "adoption", f"Adopt {edition}", edition=edition, report=report, warning=warning(edition))
