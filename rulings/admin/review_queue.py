"""The review queue, ruling by ruling and rule by rule."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.admin.helpers import ActionForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html

from engine.names import counted
from rulings.admin.common import PUBLISH, page, require
from rulings.admin.ids import is_id
from rulings.content import journal
from rulings.models import Review, Ruling
from rulings.release import reviews, triage
from rulings.web.listing import paged


class SeenActionForm(ActionForm):
    """For a list whose action confirms rulings."""

    seen = forms.IntegerField(label="", required=False, initial=reviews.newest, widget=forms.HiddenInput)


def seen(request: HttpRequest) -> int | None:
    """The newest reason that there was when the page was opened."""
    given = request.POST.get("seen", "")
    return int(given) if given == "0" or is_id(given) else None


def _picked(request: HttpRequest, name: str) -> list[int]:
    require(request, PUBLISH)
    return [int(each) for each in request.POST.getlist("only") or request.POST.getlist(name) if is_id(each)]


def queue(request: HttpRequest) -> HttpResponse:
    require(request, "rulings.view_review")
    if request.method == "POST":
        rulings = Ruling.objects.filter(pk__in=_picked(request, "ruling"))
        report_review(request, *reviews.confirm(rulings, request.user, seen(request)))
        return redirect(request.get_full_path())
    context: dict[str, Any] = {
        "seen": reviews.newest(),
        "page": paged(request, triage.waiting(), 50),
        "tiers": triage.tier_sizes(),
        "changes": triage.changes().count(),
        "renumbered": Review.objects.filter(reason=Review.Reason.RENUMBERED).exists(),
        "can_confirm": request.user.has_perm(PUBLISH),
    }
    return page(request, "reviews", "Review queue", **context)


def by_rule(request: HttpRequest) -> HttpResponse:
    require(request, "rulings.view_review")
    if request.method == "POST":
        picked = _picked(request, "change")
        with journal.editing():
            before = triage.waiting().count()
            closed = sum(reviews.close(triage.alike(pk), request.user, seen(request)) for pk in picked)
            freed = before - triage.waiting().count()
        messages.success(
            request, f"Cleared {counted(closed, 'reason')}, and {counted(freed, 'ruling')} left the queue."
        )
        return redirect(request.get_full_path())
    newest, shown = reviews.newest(), paged(request, triage.changes(), 50)
    changes = [list(triage.alike(each["first"]).select_related("ruling", "edition__game")) for each in shown]
    context: dict[str, Any] = {"seen": newest, "page": shown, "changes": filter(None, changes)}
    return page(request, "rule_reviews", "Rule by rule", can_confirm=request.user.has_perm(PUBLISH), **context)


def report_review(request: HttpRequest, confirmed: list[Ruling], failing: list[Ruling]) -> None:
    if confirmed:
        messages.success(request, f"{len(confirmed)} marked as still correct, in your name.")
    for ruling in failing:
        url = reverse("admin:rulings_ruling_change", args=[ruling.pk])
        why = (
            "has an example that does not hold. Mend it, or supersede the ruling."
            if ruling.has_fault
            else "stays in the review queue: it got a new reason after you opened the page."
        )
        messages.error(request, format_html('<a href="{}">{}</a> {}', url, ruling, why))
