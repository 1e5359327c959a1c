"""The games' profiles, as the pages' styles and scripts need them."""

import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control

from engine.games import PROFILES
from engine.profile import Style

like_a_static_file = cache_control(public=True, max_age=settings.WHITENOISE_MAX_AGE)


@like_a_static_file
def styles(request: HttpRequest) -> HttpResponse:
    rules = [rule for slug, profile in PROFILES.items() if profile.style for rule in _rules(slug, profile.style)]
    return HttpResponse("\n".join(rules), content_type="text/css; charset=utf-8")


def _rules(slug: str, style: Style) -> list[str]:
    game, accent = f'[data-game="{slug}"]', f"light-dark({style.accent}, {style.dark_accent})"
    edges = [f'{game} .piece[class~="{variant}"] {{ --edge: {colour}; }}' for variant, colour in style.variants.items()]
    return [f"{game} {{ --accent: {accent}; --deep: {style.deep}; --pattern: {style.pattern}; }}", *edges]


@like_a_static_file
def module(request: HttpRequest) -> HttpResponse:
    games = {slug: profile.model_dump(include={"title", "table"}) for slug, profile in PROFILES.items()}
    return HttpResponse(f"export const GAMES = {json.dumps(games)};", content_type="text/javascript; charset=utf-8")
