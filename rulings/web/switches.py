"""A manager may switch the table and the sandbox off for one game."""

from django.core.exceptions import PermissionDenied

from engine import Result, Verdict
from rulings.models import Game


def _switched_off() -> dict[str, str]:
    """Each such game's slug, and the sentence that says so."""
    games = Game.objects.filter(offers_play=False).values_list("slug", "name")
    return {slug: f"This site does not offer the table or the sandbox for {name}." for slug, name in games}


def require_play(game: str) -> None:
    if refusal := _switched_off().get(game):
        raise PermissionDenied(refusal)


def permitted(results: list[Result]) -> list[Result]:
    """With a refusal in place of each result of such a game."""
    off = _switched_off()
    return [Result(each.name, Verdict.ERROR, off[each.game]) if each.game in off else each for each in results]
