"""A player's legal moves: each action phrase, tried with the cards at hand and judged by its own refusals."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import product
from typing import Any

from engine.errors import NotModelled
from engine.examples.grammar import Form, grammar_of, plain_verb
from engine.kernel.actions import Action, Refusal
from engine.kernel.game import Game
from engine.kernel.objects import BLANK, Card, Player
from engine.lazy import cached_property
from engine.movebook import Candidates
from engine.names import listed
from engine.phrasebook import Kind
from engine.play.spelling import capitalised, describe, fill, spell, spell_card
from engine.ruleset import Ruleset
from engine.script.abilities import activated_abilities

PLAYS, ACTIVATES, PASSES = "{player} plays {card}", "{player} activates {card}", "{player} passes"
_OWN_HERO = "their hero"


@dataclass
class Move:
    """One argument for each parameter after the player: a card, a list of them, a word, or a range of numbers."""

    form: Form
    player: Player
    arguments: tuple[Any, ...]

    def with_argument(self, index: int, value: object) -> Move:
        return replace(self, arguments=(*self.arguments[:index], value, *self.arguments[index + 1 :]))

    def index_of(self, parameter: str) -> int | None:
        parameters = self.form.parameters[1:]
        return parameters.index(parameter) if parameter in parameters else None

    @property
    def cards(self) -> list[Card]:
        """The card that is used comes first, then what it is aimed at."""
        ranked = sorted(self._typed(), key=lambda each: each[0] == "target")
        named = [card for _, value, _ in ranked for card in _as_list(value) if isinstance(card, Card)]
        return [self.player.hero, *named] if _OWN_HERO in self.form.pattern else named

    @property
    def is_aimed(self) -> bool:
        """Whether its first card is one that it is aimed at, since it names no card to use."""
        uses_a_card = "{card" in self.form.pattern or _OWN_HERO in self.form.pattern
        return "target" in self.form.parameters and not uses_a_card

    @property
    def is_chief_use(self) -> bool:
        """Whether it plays a card from hand, or activates one that has such an ability."""
        if self.form.pattern == PLAYS:
            return self.cards[0].zone == "hand"
        return self.form.pattern == ACTIVATES and bool(activated_abilities(self.cards[0]))

    def _typed(self) -> Iterator[tuple[str, Any, Any]]:
        return zip(self.form.parameters[1:], self.arguments, self.form.phrase.wants[1:], strict=False)

    def action(self, game: Game) -> Action:
        values = [_as_wanted(value, wanted) for _, value, wanted in self._typed()]
        action: Action = self.form.phrase.function(game, self.player, *values)
        return action

    @cached_property
    def step(self) -> str:
        words = [self.player.name]
        for parameter, value, _ in self._typed():
            if parameter == "cards":
                words.append(listed(map(spell_card, _as_list(value))))
            elif parameter == "card":
                words.append(spell_card(value))
            else:
                words.append(spell(value) if parameter == "target" else str(_as_wanted(value, str)))
        return fill(self.form.pattern, words)

    def label(self, rivals: Sequence[Card] = ()) -> str:
        _, verb, *rest = self.form.pattern.replace(_OWN_HERO, f"{self.player}'s hero").split(" ")
        words = [_shown(parameter, value, rivals) for parameter, value, _ in self._typed()]
        return capitalised(fill(" ".join([plain_verb(verb), *rest]), words))

    @property
    def identity(self) -> tuple[object, ...]:
        """Equal for moves that differ only in which of two identical cards they use."""
        exact = [value for parameter, value, wanted in self._typed() if wanted is Card or parameter == "cards"]
        return (self.step, *(card.signature for value in exact for card in _as_list(value)))


def _shown(parameter: str, value: Any, rivals: Sequence[Card]) -> str:
    if isinstance(value, range):
        return "some"
    if parameter == "card" and value.is_hero:
        return str(value.definition.title)
    return listed(describe(each, rivals) for each in _as_list(value))


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _as_wanted(value: Any, wanted: Any) -> Any:
    if isinstance(value, range):
        return value[0]
    return [value] if isinstance(value, Card) and wanted is not Card else value


def refusal_of(action: Action) -> Refusal | None:
    try:
        return action.refusal()
    except NotModelled as gap:
        return Refusal(gap.message.removesuffix("."))


class Moves:
    """The moves of one game."""

    def __init__(self, ruleset: Ruleset) -> None:
        book, self._grammar = ruleset.moves, grammar_of(ruleset)
        forms = [form for form in self._grammar.forms if form.phrase.kind is Kind.ACTION and form.expects is None]
        self.passing = next(form for form in forms if form.pattern == PASSES)
        narrowed = {PLAYS: _playable, ACTIVATES: _activatable, **book.candidates}
        self.ways: list[tuple[Form, Candidates]] = []
        for form in sorted(forms, key=lambda form: form.pattern not in (PLAYS, ACTIVATES)):
            is_longer = any(form.pattern.startswith(f"{other.pattern} ") for other in forms)
            if form is not self.passing and form.pattern not in book.left_out:
                if form.pattern in narrowed:
                    self.ways.append((form, narrowed[form.pattern]))
                elif not is_longer:
                    self.ways.append((form, partial(self._everything, form)))

    def _everything(self, form: Form, game: Game, player: Player) -> Iterable[tuple[Any, ...]]:
        cards = named_cards(game)
        values: dict[str, Iterable[Any]] = {
            "card": cards,
            "cards": cards,
            "target": dict.fromkeys([*(each.hero for each in game.players), *cards]),
            "player": game.players,
            **self._grammar.words,
        }
        return product(*(values.get(parameter, ()) for parameter in form.parameters[1:]))

    def candidates(self, game: Game, player: Player) -> Iterator[Move]:
        for form, candidates in self.ways:
            for arguments in candidates(game, player):
                yield Move(form, player, arguments)

    def legal(self, game: Game, player: Player, moment: str) -> list[Move]:
        """Every copy of a card has its own move."""
        actions = ((move, move.action(game)) for move in self.candidates(game, player))
        return [move for move, action in actions if action.moment == moment and not refusal_of(action)]

    def obstacles(self, game: Game, player: Player, moment: str) -> dict[Card, Refusal]:
        """Why each card that is in no move cannot be used now, while `player` is the one to act.

        Also why a card cannot be played or activated when something lesser, such as placing it, can be done.
        """
        usable: dict[Card, bool] = {}  # Whether in the way that it is made for.
        reasons: dict[Card, list[tuple[int, Refusal]]] = {}
        chief_reasons: dict[Card, Refusal] = {}
        for actor in game.living:
            for move in self.candidates(game, actor):
                card, action = move.cards[0] if move.cards else actor.hero, move.action(game)
                refusal, is_its_turn = refusal_of(action), actor is player and action.moment == moment
                if not refusal and is_its_turn:
                    usable[card] = usable.get(card, False) or move.is_chief_use
                elif actor is (player if move.is_aimed or card.controller is game.nobody else card.controller):
                    waits = (
                        f"it is {player} who may act now" if actor is not player else "this is not the moment for it"
                    )
                    rank = _rank(refusal, action.moment == moment)
                    reasons.setdefault(card, []).append((rank, refusal or Refusal(waits, "priority", timing=True)))
                    if refusal and is_its_turn and move.is_chief_use:
                        chief_reasons.setdefault(card, refusal)
        best = {card: min(found, key=lambda each: each[0])[1] for card, found in reasons.items() if card not in usable}
        return best | {card: refusal for card, refusal in chief_reasons.items() if usable.get(card) is False}


def _rank(refusal: Refusal | None, is_its_moment: bool) -> int:
    """The most telling reason has the lowest rank."""
    if not is_its_moment:
        return 2
    return 0 if refusal is None else 1


@cache
def moves_of(ruleset: Ruleset) -> Moves:
    return Moves(ruleset)


def named_cards(game: Game) -> list[Card]:
    """Those that an example can name."""
    return [card for card in game.everything() if card.definition is not BLANK and not card.is_blank_hero]


def within_reach(game: Game, player: Player) -> list[Card]:
    """The cards out of play that some effect could let a player use: all but those in another's hand or deck."""
    return [
        card
        for zone, cards in game.zones.items()
        if zone != "chain" and zone not in game.play_zones
        for card in cards
        if card.definition is not BLANK and not card.is_hero
        if card.owner is player or zone not in ("hand", "deck") or zone in game.shared_zones
    ]


def _playable(game: Game, player: Player) -> Iterable[tuple[Card]]:
    return [(card,) for card in within_reach(game, player)]


def _activatable(game: Game, player: Player) -> Iterable[tuple[Card]]:
    return [(card,) for card in named_cards(game) if card.look.abilities]
