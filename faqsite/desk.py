"""The admin site: a dashboard, and the desk's own pages beside the records."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import path


class Desk(admin.AdminSite):
    site_header = "Reprise desk"
    site_title = "Reprise desk"
    index_title = "Dashboard"
    index_template = "admin/dashboard.html"
    enable_nav_sidebar = False

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        from rulings.admin.dashboard import dashboard  # Models are not loaded when this module is.

        return super().index(request, {**dashboard(request), **(extra_context or {})})

    def autocomplete_view(self, request: HttpRequest) -> Any:
        from rulings.admin.pickers import Picker

        return Picker.as_view(admin_site=self)(request)

    def get_urls(self) -> list[Any]:
        from rulings.admin import article, imports, jobs, release, review_queue, undo

        views: dict[str, tuple[Any, str]] = {
            "import/cards/": (imports.cards, "import-cards"),
            "import/rules/": (imports.rules, "import-rules"),
            "import/rulings/": (imports.rulings, "import-rulings"),
            "import/article/": (article.article, "import-article"),
            "release/": (release.overview, "release"),
            "release/<int:pk>/": (release.difference, "release-difference"),
            "release/<int:pk>/adopt/": (release.adoption, "release-adopt"),
            "reviews/": (review_queue.queue, "reviews"),
            "reviews/rules/": (review_queue.by_rule, "rule-reviews"),
            "undo/": (undo.batches, "undo"),
            "progress/": (jobs.progress, "progress"),
        }
        own = [path(route, self.admin_view(view), name=name) for route, (view, name) in views.items()]
        return own + super().get_urls()
