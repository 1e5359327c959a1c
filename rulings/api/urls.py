from django.urls import path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from rulings.api import playing, views
from rulings.freshness.page_cache import cached

app_name = "api"
urlpatterns = [
    path("games/", cached(views.GameList.as_view())),
    path("rulings/", cached(views.RulingList.as_view())),
    path("rulings/<slug:game>/<slug:slug>/", cached(views.RulingDetail.as_view())),
    path("cards/", cached(views.CardList.as_view())),
    path("cards/<slug:game>/<slug:slug>/", cached(views.CardDetail.as_view())),
    path("rules/", cached(views.RuleList.as_view())),
    path("reprises/", cached(views.RepriseList.as_view())),
    path("search/", cached(views.Search.as_view()), name="search"),
    path("replay/", views.Replay.as_view()),
    path("play/", playing.Play.as_view()),
    path("export/", cached(views.Export.as_view())),
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(url_name="api:schema"), name="docs"),
]
