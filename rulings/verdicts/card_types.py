"""A filter on a type that no card has can never match, so its script would load and then do nothing."""

import re

from django.db.models import Q

from engine.errors import ScriptError
from engine.names import did_you_mean
from engine.script.loader import load_card
from rulings.models import CardVersion, Game, Origin


def refuse_unknown(script: str, game: Game) -> None:
    """Raises `ScriptError`, naming the line."""
    assert game.ruleset
    loaded = load_card(script, game.ruleset.vocabulary)
    vocabulary, versions = game.ruleset.vocabulary, CardVersion.objects.filter(card__game=game)
    known = {*vocabulary.types, *vocabulary.subtypes, *loaded.types_given}
    if not loaded.types_asked_for - known:
        return
    for printed in versions.values_list("printed", flat=True):
        known.update(word for facts in printed for word in (*facts.get("types", ()), *facts.get("domains", ())))
    for word in sorted(loaded.types_asked_for - known):
        # Scripts add types that no list has in so many words, such as those of tokens.
        listing = Q(origin=Origin.WRITTEN) | Q(script__iregex=rf"types: [^:]*{re.escape(word)}")
        others = (each.loaded for each in versions.filter(listing, script__icontains=word).select_related("card__game"))
        if not any(word in other.types_given for other in others if other):
            lines = enumerate(script.lower().split("\n"), 1)
            line = next((number for number, text in lines if word in text and "type" in text), None)
            raise ScriptError(f'No card of {game} has the type "{word}".{did_you_mean(word, known)}', line)
