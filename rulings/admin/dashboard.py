"""What needs a manager's attention."""

from typing import Any, NamedTuple

from django.http import HttpRequest
from django.urls import reverse

from rulings.admin import unanswered
from rulings.freshness import background
from rulings.models import Card, ProblemReport, Ruling, RulingRequest, SearchMiss, Status

SHOWN = 5


class Tray(NamedTuple):
    title: str
    total: int
    url: str
    rows: list[tuple[str, str, str]]  # Its text, its page, and any address that makes a draft of it.


def dashboard(request: HttpRequest) -> dict[str, Any]:
    if not request.user.has_perm("rulings.view_ruling"):
        return {}
    rulings, questions = reverse("admin:rulings_ruling_changelist"), unanswered.rows(SHOWN)

    def tray(title: str, records: Any, url: str) -> Tray:
        def link(record: Any) -> str:
            return reverse(f"admin:rulings_{record._meta.model_name}_change", args=[record.pk])

        def drafting(record: Any) -> str:
            may = isinstance(record, RulingRequest) and request.user.has_perm("rulings.add_ruling")
            return reverse("admin:request-draft", args=[record.pk]) if may else ""

        return Tray(title, records.count(), url, [(str(each), link(each), drafting(each)) for each in records[:SHOWN]])

    due = Ruling.objects.due().count()
    if due:
        background.resume()
    trays = [
        tray("Failing", Ruling.objects.failing(), f"{rulings}?attention=failing"),
        tray("Awaiting review", Ruling.objects.filter(reviews__is_open=True).distinct(), reverse("admin:reviews")),
        tray(
            "Scripts to review",
            Card.objects.with_outdated_script(),
            f"{reverse('admin:rulings_card_changelist')}?engine=review",
        ),
        tray(
            "Drafts",
            Ruling.objects.filter(status=Status.DRAFT).order_by("-updated_at"),
            f"{rulings}?status__exact=draft",
        ),
        tray(
            "Reported problems",
            ProblemReport.objects.filter(resolved=False),
            reverse("admin:rulings_problemreport_changelist"),
        ),
        tray(
            "Requests for a ruling",
            RulingRequest.objects.filter(resolved=False),
            reverse("admin:rulings_rulingrequest_changelist"),
        ),
        Tray(
            "Unanswered questions",
            SearchMiss.objects.count(),
            reverse("admin:rulings_searchmiss_changelist"),
            [(text, url, "") for text, url in questions],
        ),
    ]
    return {"trays": trays, "replays_due": due}
