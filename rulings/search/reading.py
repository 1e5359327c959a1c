"""Reading a question: the game that it is about, and the cards that it names."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from engine.games import PROFILES
from engine.names import fold
from rulings.models import Game
from rulings.search import ranking
from rulings.search.calls import Call, calls_of
from rulings.search.jargon import jargon_of
from rulings.search.naming import Mention, Sureness, mentions_in, words_of
from rulings.search.reader import Reader
from rulings.search.telling_apart import tell_apart
from rulings.search.words import terms

MOST_MENTIONS = 8
# Evidence for a game, as the log of odds.
_FOR_A_MENTION = {Sureness.SURE: 3.5, Sureness.IN_THIS_GAME: 1.8}
_FOR_A_FURTHER_WORD, _SHARE_FOR_A_PART = 1.5, 0.8
_FOR_THE_PAGE, _FOR_THE_CLOSEST_RULING = 3.0, 1.8
_AGAINST_FOR_A_TERM, _AGAINST_FOR_A_SHARED_TERM, _AGAINST_FOR_A_WORD = 2.0, 0.5, 0.4
_DECISIVE = 1.4
_OFTEN = 4  # Rulings and rules of one game.


@dataclass
class Reading:
    """`game` is None if nothing settles it. `others` are words that might have been names, and were not taken so."""

    text: str
    game: Game | None = None
    mentions: list[Mention] = field(default_factory=list)
    others: list[Mention] = field(default_factory=list)
    names: dict[int, str] = field(default_factory=dict)  # Folded, of each card that fits a mention.
    odds: dict[int, float] = field(default_factory=dict)  # The log of each game's, against the likeliest.
    possible_games: list[Game] = field(default_factory=list)  # By its own words, whatever rulings there are.

    @property
    def without_names(self) -> str:
        return self._rewritten([""] * len(self.mentions))

    @property
    def spelt_out(self) -> str:
        """With each slip, nickname or set of initials as the name that it stands for."""
        return self._rewritten([self._spelling(mention) for mention in self.mentions])

    def prefer(self, cards: Collection[int]) -> None:
        """Where several cards fit, these become the guess."""
        self.mentions = [
            replace(each, cards=tuple(sorted(each.cards, key=lambda card: card not in cards))) for each in self.mentions
        ]

    def _spelling(self, mention: Mention) -> str:
        if not (mention.has_slip or mention.how in (Call.NICKNAME, Call.INITIALS)):
            return mention.typed
        first, *others = (self.names[card].split() for card in mention.cards)
        return " ".join([word for word in first if all(word in other for other in others)] or first)

    def _rewritten(self, replacements: Sequence[str]) -> str:
        text = self.text
        for mention, replacement in reversed(list(zip(self.mentions, replacements, strict=True))):
            text = text[: mention.start] + replacement + text[mention.end :]
        return text


def without_game_name(text: str, games: Sequence[Game]) -> tuple[str, Game | None]:
    """The first of `games` that the text names, and the rest of the text."""
    for game in games:
        profile = PROFILES.get(game.slug)
        names = {fold(name) for name in (game.name, *([profile.title, *profile.other_names] if profile else []))} - {""}
        any_name = "|".join(name.replace(" ", r"\W*") for name in sorted(names, key=len, reverse=True))
        rest, count = re.subn(rf"\b(?:(?:in|for) )?(?:the )?(?:{any_name})(?: tcg)?\b[:,]?", "", text, flags=re.I)
        if names and count:
            return " ".join(rest.split()), game
    return text, None


def read(
    reader: Reader, text: str, games: Sequence[Game], near: Game | None = None, means: Mapping[str, str] | None = None
) -> Reading:
    """`games` are those that it may be about, and `near` the one whose page it was asked on.

    `means` has the player's corrections: folded words, each with the slug of a card, or "" if they name none.
    """
    if not games:
        return Reading(text)
    words, calls = words_of(text), calls_of(game.pk for game in games)
    found = {game: mentions_in(text, words, calls[game.pk], jargon_of(game.slug)) for game in games}
    if means:
        found = {game: [_corrected(each, game, means) for each in mentions] for game, mentions in found.items()}
    odds = _odds_from_words(reader, text, found)
    keywords = {game: _keywords_in(reader, text, game) for game in games}
    for game, mentions in found.items():
        elsewhere = {term for other in games if other != game for term in keywords[other]}
        odds[game] += sum(_evidence(each, elsewhere) for each in mentions) + (_FOR_THE_PAGE if game == near else 0)
    likely = possible = _likely(odds)
    if len(possible) > 1:
        closest, coverage = _game_of_closest_ruling(reader, text)
        likely = _likely(
            {game: odds[game] + (_FOR_THE_CLOSEST_RULING * coverage if game.pk == closest else 0) for game in possible}
        )
    reading = Reading(text, likely[0] if len(likely) == 1 else None, possible_games=possible)
    reading.odds = {game.pk: odds[game] - odds[possible[0]] for game in games}
    # While the game is in doubt, a likely name counts only if it is one whichever game is meant.
    agreed = set.intersection(*({each.typed for each in found[game] if _is_likely(each)} for game in likely))
    for game in likely:
        elsewhere = {term for other in likely if other != game for term in keywords[other]}
        sure = (each for each in found[game] if each.sureness is Sureness.SURE or each.typed in agreed)
        taken = [each for each in sure if _evidence(each, elsewhere)]
        for mention in tell_apart(text, taken, game.slug):
            _add(reading.mentions, mention)
            reading.names |= {card: calls[game.pk].names[card] for card in mention.cards}
    reading.mentions = sorted(reading.mentions, key=lambda mention: mention.start)[:MOST_MENTIONS]
    if reading.game:
        reading.others = [each for each in found[reading.game] if not _is_likely(each)]
    return reading


def odds_near(near: Game | None, games: Sequence[Game]) -> dict[int, float]:
    """As `Reading.odds`, from the page alone."""
    return {game.pk: -_FOR_THE_PAGE for game in games if near and game != near}


def _likely(odds: Mapping[Game, float]) -> list[Game]:
    return sorted((game for game in odds if odds[game] > max(odds.values()) - _DECISIVE), key=lambda game: -odds[game])


def _is_likely(mention: Mention) -> bool:
    return mention.sureness >= Sureness.IN_THIS_GAME


def _add(mentions: list[Mention], new: Mention) -> None:
    """The same words may name a card in each of two games."""
    for place, old in enumerate(mentions):
        if old.overlaps(new):
            if old.typed == new.typed:
                mentions[place] = replace(old, cards=old.cards + new.cards)
            return
    mentions.append(new)


def _corrected(mention: Mention, game: Game, means: Mapping[str, str]) -> Mention:
    slug = means.get(fold(mention.typed))
    if slug is None:
        return mention
    if slug and (card := game.cards.filter(slug=slug, pk__in=mention.cards).first()):
        return replace(mention, cards=(card.pk,), sureness=Sureness.SURE)
    return replace(mention, sureness=Sureness.PERHAPS)


def _evidence(mention: Mention, terms_elsewhere: set[str]) -> float:
    """Another game's keyword says nothing for this game's card of that name."""
    if mention.sureness is Sureness.PERHAPS or " ".join(terms(mention.typed)) in terms_elsewhere:
        return 0.0
    evidence = _FOR_A_MENTION[mention.sureness] + _FOR_A_FURTHER_WORD * min(len(mention.typed.split()) - 1, 2)
    return evidence * (_SHARE_FOR_A_PART if mention.has_slip or mention.how is Call.PART else 1)


def _odds_from_words(reader: Reader, text: str, found: Mapping[Game, Sequence[Mention]]) -> dict[Game, float]:
    """A word of one game's play counts against each game that has no use for it, not even as a card's name."""
    games = list(found)
    names = {
        game: set(terms(" ".join(each.typed for each in found[game] if each.sureness is Sureness.SURE)))
        for game in games
    }
    odds = dict.fromkeys(games, 0.0)
    for term in set(terms(text)) if len(games) > 1 else ():
        uses = _uses(reader, term)
        is_a_term = term not in jargon_of("").words and any(term in jargon_of(game.slug).terms for game in games)
        for game in games:
            jargon = jargon_of(game.slug)
            if term in jargon.terms or term in names[game]:
                continue
            if uses[game.pk] >= _OFTEN or term in jargon.words:
                odds[game] -= _AGAINST_FOR_A_SHARED_TERM if is_a_term else 0
            elif is_a_term:
                odds[game] -= _AGAINST_FOR_A_TERM
            elif not uses[game.pk] and max(uses.values(), default=0) >= _OFTEN:
                odds[game] -= _AGAINST_FOR_A_WORD
    return odds


def _keywords_in(reader: Reader, text: str, game: Game) -> set[str]:
    """The game's own terms that the text has, and that its rulings or rules use."""
    return {term for term in jargon_of(game.slug).terms.intersection(terms(text)) if _uses(reader, term)[game.pk]}


def _uses(reader: Reader, term: str) -> Counter[int]:
    """How many of each game's rulings and rules have it."""
    games = np.concatenate([each.games[each.postings(term)[0]] for each in (reader.rulings, reader.rules)])
    return Counter({game: count for game, count in enumerate(np.bincount(games).tolist()) if count})


def _game_of_closest_ruling(reader: Reader, text: str) -> tuple[int | None, float]:
    """With the share of the words that it has."""
    match = ranking.match_words(reader.rulings, text)
    rows = ranking.best_rows(match.scores, match.coverage >= ranking.ENOUGH_COVERAGE, 1)
    return (int(reader.rulings.games[rows[0]]), float(match.coverage[rows[0]])) if rows else (None, 0.0)
