"""Turning a step's words into what its phrase wants: players, names, and cards in the game."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import combinations, islice, product
from typing import Any

from engine import limits
from engine.errors import ExampleError
from engine.examples.cast import Cast
from engine.examples.grammar import CARD, PLAYER, SEPARATOR, Grammar
from engine.examples.plan import Step
from engine.kernel.actions import Refusal
from engine.kernel.choices import Name, distinct
from engine.kernel.game import Game
from engine.kernel.objects import Card, Definition, Player
from engine.names import did_you_mean, fold, listed
from engine.phrasebook import Counted, Kind, Word

_ITEM = re.compile(rf"{SEPARATOR}?(?:(\d+|no|an?) (?=\S*\"|\S+'s? \"))?({CARD}|{PLAYER})", re.I)
_CARD = re.compile(r"(?:(.+?)'s? )?\"(.+)\"")
_MOST_READINGS = 200
_COUNTED, _DEFINITIONS = list[Counted], list[Definition]


class Arguments:
    def __init__(self, game: Game, cast: Cast, grammar: Grammar) -> None:
        self._game = game
        self._cast = cast
        self._grammar = grammar
        self._players = {player.name.lower(): player for player in game.players}
        self._names: dict[tuple[str, bool], Name] = {}

    def readings(self, step: Step) -> list[tuple[Any, ...]]:
        """Every different thing that the step could mean: more than one when copies of a card differ."""
        reading: list[Any] = []
        copies: dict[int, Sequence[Any]] = {}
        for parameter, text, wanted in step.typed:
            if parameter == "player":
                reading.append(self.player(text))
                continue
            options = self._options(parameter, text, wanted, step)
            if len(options) != 1:
                copies[len(reading)] = options
            reading.append(options[0])
        if not copies:
            return [tuple(reading)]
        return list(islice(product(*(copies.get(n, [each]) for n, each in enumerate(reading))), _MOST_READINGS))

    def _options(self, parameter: str, text: str, wanted: Any, step: Step) -> Sequence[Any]:
        if parameter == "int":
            limits.NUMBER.check(abs(int(text)))
            return [int(text)]
        if parameter in ("card", "target"):
            return self._one(text, wanted, step)
        if parameter == "targets":
            names = [self.name(item, words_too=step.kind is Kind.ANSWER) for _, item in _ITEM.findall(text)]
            for name in names if step.kind is Kind.ACTION else ():
                self.copies(name)
            return [names]
        if parameter == "cards":
            return self._several([Counted(_count(n), self.name(item)) for n, item in _ITEM.findall(text)], wanted)
        return [self._grammar.meaning(parameter, text)]

    def _one(self, text: str, wanted: Any, step: Step) -> Sequence[Any]:
        name = self.name(text, words_too=wanted is Word)
        if wanted in (Name, Word):
            return [name]
        if wanted is Definition:
            return [self._cast.definition(name.text)]
        copies = self.copies(name)
        if wanted is not Card:
            return [copies]
        if len(copies) > 1 and step.kind is not Kind.ACTION:
            copies = [card for card in copies if card.zone in ("chain", *self._game.play_zones)] or copies
        return distinct(copies)

    def _several(self, items: list[Counted], wanted: Any) -> Sequence[Any]:
        if wanted == _COUNTED:
            return [items]
        if wanted == _DEFINITIONS:
            return [[self._cast.definition(name.text) for number, name in items for _ in range(number)]]
        totals: dict[Name, int] = {}
        for number, name in items:
            totals[name] = totals.get(name, 0) + number
        groups = [self._groups(name, number) for name, number in totals.items()]
        return [[card for group in each for card in group] for each in islice(product(*groups), _MOST_READINGS)]

    def _groups(self, name: Name, number: int) -> list[tuple[Card, ...]]:
        copies = self.copies(name)
        if len(copies) < number:
            raise ExampleError(f'The game has only {len(copies)} "{name}", not {number}.')
        if len(copies) == number:
            return [tuple(copies)]
        signatures = {card: card.signature for card in copies}
        groups = islice(combinations(copies, number), _MOST_READINGS)
        return list({tuple(signatures[card] for card in group): group for group in groups}.values())

    def player(self, text: str) -> Player:
        player = self._players.get(text.lower())
        if player is None:
            names = [player.name for player in self._game.players]
            raise ExampleError(f"{text} is not playing: the players are {listed(names)}.{did_you_mean(text, names)}")
        return player

    def name(self, text: str, words_too: bool = False) -> Name:
        """With `words_too`, an unknown name is a word, such as a mode or `base`."""
        if (text, words_too) not in self._names:
            self._names[text, words_too] = self._name(text, words_too)
        return self._names[text, words_too]

    def _name(self, text: str, words_too: bool) -> Name:
        quoted = _CARD.fullmatch(text)
        if not quoted:
            if words_too and text.lower() not in self._players:
                return Name(text, fold(text))
            return Name(text, player=self.player(text))
        owner = self.player(quoted[1]) if quoted[1] else None
        found = self._cast.identify(quoted[2])
        if found:
            self._cast.note_named(found[0])
            return Name(quoted[2], fold(found[0].name), found[1], owner)
        if not words_too:
            raise self._cast.unknown(quoted[2])
        return Name(quoted[2], fold(quoted[2]), player=owner)

    def copies(self, name: Name) -> list[Card]:
        if name.player and not name.folded:
            return [name.player.hero]
        piles, folded = self._game.zones.values(), name.folded
        found = name.among([card for pile in piles for card in pile if card.definition.folded == folded])
        found = found or self._copying(name)
        if not found:
            whose = f"{name.player}'s " if name.player else ""
            raise ExampleError(f'{whose}"{name}" is nowhere in this game.')
        return found

    def _copying(self, name: Name) -> list[Card]:
        """The cards that have this name only as copies."""
        cards = self._game.in_play(name.player) if name.player else self._game.in_play()
        return [card for card in cards if fold(card.look.name) == name.folded]


def _count(word: str) -> int:
    number = int(word) if word.isdecimal() else int(word.lower() != "no")
    limits.COPIES.check(number)
    return number


def most_telling(refusals: list[Refusal | None], readings: list[tuple[Any, ...]], actor: Player) -> Refusal:
    """Where copies of a card differ, the refusal that concerns the actor's own."""

    def foreign(reading: tuple[Any, ...]) -> bool:
        cards = reading[-1] if isinstance(reading[-1], list) else reading[-1:]
        return any(isinstance(card, Card) and card.controller is not actor for card in cards)

    ranked = sorted(range(len(readings)), key=lambda index: foreign(readings[index]))
    return next(refusal for index in ranked if (refusal := refusals[index]))


def ambiguous(readings: list[tuple[Any, ...]]) -> ExampleError:
    card, other = next((a, b) for a, b in zip(readings[0], readings[-1], strict=True) if a != b)
    card, other = (card[0], other[0]) if isinstance(card, list) else (card, other)
    name = f'"{card.definition.title}"'
    if card.controller is other.controller:
        return ExampleError(f"{card.controller} has several {name}, and they differ. Use cards with different names.")
    return ExampleError(
        f"More than one player has {name}: write {card.controller}'s {name} or {other.controller}'s {name}."
    )
