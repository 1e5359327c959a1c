"""What the search page and the search API both do with a request."""

from functools import lru_cache, partial
from typing import Any

from django.http import HttpRequest

from rulings.content import journal
from rulings.freshness import page_cache
from rulings.models import Game
from rulings.search import index, misses
from rulings.search.finding import Found, search
from rulings.web import rates
from rulings.web.table_links import set_up_with
from rulings.work import asides


def ask(request: HttpRequest, game: Game | None) -> Found:
    """Searches, and tells the managers of a question that nothing answers."""
    asked = request.GET
    text, topic, card = asked.get("q", "").strip(), asked.get("topic", ""), asked.get("card", "")
    is_typing, means = asked.get("typing") == "1", asked.getlist("means")
    is_settled = index.is_current(index.stored_state(), journal.state())
    with rates.Searches().admitting(request):
        found = search(text, game, topic, card, is_typing, asked.get("near", ""), means)
    if found.warming_up or not is_settled:
        page_cache.mark_provisional(request)
    is_as_first_asked = text and not (is_typing or topic or card or means or "page" in asked)
    if is_as_first_asked and misses.is_miss(found):
        page_cache.on_each_visit(request, partial(_note_miss, text, misses.facts_of(found)))
    return found


def _note_miss(text: str, facts: dict[str, Any], request: HttpRequest) -> None:
    if not rates.Misses().refusal(request):
        asides.when_free(lambda: misses.note(text, facts))


def set_up_for(found: Found) -> str | None:
    """`Given` steps with the named cards on the table. None if none of them plays."""
    cards = found.named_cards
    names = tuple(card.name for card in cards if card.game == cards[0].game)
    return _set_up(journal.stamp(), cards[0].game, names) if cards else None


@lru_cache(maxsize=256)
def _set_up(stamp: str, game: Game, names: tuple[str, ...]) -> str | None:
    return set_up_with(game, names)
