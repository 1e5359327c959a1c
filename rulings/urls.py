from django.contrib.sitemaps import views as sitemaps
from django.urls import path

from rulings.freshness.page_cache import cached
from rulings.views import cards, feeds, games, offline, profiles, reprises, rules, ruling, sandbox, search, site, table

_SITEMAP: dict[str, object] = {"sitemaps": feeds.SITEMAPS}

urlpatterns = [
    path("", site.home, name="home"),
    path("about/", site.about, name="about"),
    path("health/", site.health, name="health"),
    path("robots.txt", site.robots),
    path("games.css", profiles.styles, name="game-styles"),
    path("games.js", profiles.module),
    path("manifest.webmanifest", offline.manifest, name="manifest"),
    path("service-worker.js", offline.service_worker),
    path("offline/", offline.reader, name="offline"),
    path("search/", search.results, name="search"),
    path("sandbox/", sandbox.sandbox, name="sandbox"),
    path("sandbox/check/", sandbox.check, name="sandbox-check"),
    path("sandbox/phrases/<slug:game>/", sandbox.phrases, name="phrases"),
    path("sandbox/phrases/<slug:game>.json", sandbox.completions, name="completions"),
    path("table/", table.page, name="table"),
    path("table/arrangement/", table.arrangement),
    path("table/edits/", table.edits),
    path("table/ask/", table.ask),
    path("table/rulings/<slug:game>/", table.rulings),
    path("changes/", site.changes, name="changes"),
    path("changes/feed/", cached(feeds.ChangesFeed()), name="feed"),
    path("sitemap.xml", cached(sitemaps.index), _SITEMAP | {"sitemap_url_name": "sitemap-part"}, name="sitemap"),
    path("sitemap-<slug:section>.xml", cached(sitemaps.sitemap), _SITEMAP, name="sitemap-part"),
    path("reprises/", reprises.index, name="reprises"),
    path("reprises/<slug:slug>/", reprises.page, name="reprise"),
    path("reprises/<slug:slug>.pdf", reprises.pdf, name="reprise-pdf"),
    path("<slug:game>/", games.game_page, name="game"),
    path("<slug:game>/offline.json", offline.copy),
    path("<slug:game>/topics/<slug:topic>/", games.game_page, name="topic"),
    path("<slug:game>/rulings/<slug:slug>/", ruling.page, name="ruling"),
    path("<slug:game>/rulings/<slug:slug>/editions/<edition>/", ruling.page, name="ruling-edition"),
    path("<slug:game>/rulings/<slug:slug>/examples/<int:number>.json", ruling.frames, name="frames"),
    path("<slug:game>/rulings/<slug:slug>/report/", ruling.report, name="report"),
    path("<slug:game>/coverage/", cards.coverage, name="coverage"),
    path("<slug:game>/cards/", cards.index, name="cards"),
    path("<slug:game>/cards/<slug:slug>/", cards.page, name="card"),
    path("<slug:game>/rules/<edition>/", rules.edition_page, name="rules"),
    path("<slug:game>/rules/<edition>/<path:number>/", rules.rule_page, name="rule"),
]
