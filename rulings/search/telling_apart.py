"""Which card is meant, when several fit the words."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from django.db.models import Count

from engine.games import PROFILES
from engine.names import fold
from rulings.models import CardVersion, Ruling, Status
from rulings.search.naming import Mention
from rulings.search.words import terms

_FOR_THE_USUAL_TYPE = 2  # Against 1 for each word of the question, shared among the cards that have it.
_COST = re.compile(r"\b(\d+) ?(?:cost|drop|energy|mana)\b")
_COLOURS = {trait for profile in PROFILES.values() for trait in profile.talk.colours.values()}


def tell_apart(text: str, mentions: Sequence[Mention], game: str) -> list[Mention]:
    """Each with its cards narrowed by the words beside it and by the other mentions, the likeliest first."""
    doubtful = {card for mention in mentions if len(mention.cards) > 1 for card in mention.cards}
    if not doubtful:
        return list(mentions)
    traits: dict[int, set[str]] = defaultdict(set)
    wording: dict[int, set[str]] = defaultdict(set)
    versions = CardVersion.objects.filter(card__in=doubtful).exclude(since__staged=True)
    for card, printed, script, official in versions.values_list("card", "printed", "script", "official_text"):
        wording[card].update(terms(f"{script} {official}"))
        for facts in printed:
            traits[card].update(facts.get("types", [])[:1], facts.get("domains", ()))
            traits[card].add(f"{facts.get('stats', {}).get('cost')} cost")
    ties = Ruling.cards.through.objects.filter(card__in=doubtful, ruling__status=Status.PUBLISHED)
    rulings = Counter(dict(ties.values_list("card").annotate(total=Count("*"))))

    narrowed = [_by_traits(mention, _traits_said(text, mention, game), traits) for mention in mentions]
    settled = {mention.cards[0] for mention in narrowed if len(mention.cards) == 1}
    asked, seldom = set(terms(text)), set(PROFILES[game].talk.seldom_meant if game in PROFILES else ())

    def ordered(mention: Mention) -> Mention:
        cards = [card for card in mention.cards if card in settled] or mention.cards
        having = Counter(term for card in cards for term in wording[card] & asked)
        telling = {card: sum(1 / having[term] for term in wording[card] & asked) for card in cards}
        is_said = bool(asked & set(terms(" ".join(seldom)))) or text[mention.end :].lower().startswith(" abilit")
        for card in cards:
            telling[card] += _FOR_THE_USUAL_TYPE * (bool(traits[card] & seldom) == is_said)
        return replace(mention, cards=tuple(sorted(cards, key=lambda card: (-telling[card], -rulings[card]))))

    return [ordered(mention) for mention in narrowed]


def _traits_said(text: str, mention: Mention, game: str) -> list[str]:
    """As in "blue Ahri", "Yasuo's legend" and "4 cost Kai'Sa"."""
    colours = PROFILES[game].talk.colours if game in PROFILES else {}
    before, after = fold(text[: mention.start]).split(), fold(re.split(r"[,.?!]", text[mention.end :])[0]).split()
    beside = [*before[-1:], *after[:1]]
    costs = [f"{cost} cost" for cost in _COST.findall(" ".join(before[-2:]))]
    return [*(colours.get(word, word) for word in beside), *costs]


def _by_traits(mention: Mention, said: list[str], traits: dict[int, set[str]]) -> Mention:
    cards = list(mention.cards)
    for trait in said:
        cards = [card for card in cards if trait in traits[card]] or cards
        # A card of two colours is not "the blue one" while another is blue alone.
        fewest = min(len(traits[card] & _COLOURS) for card in cards)
        cards = [card for card in cards if trait not in _COLOURS or len(traits[card] & _COLOURS) == fewest]
    return replace(mention, cards=tuple(cards))
