"""A game of Flesh and Blood: the policies in which it differs from the kernel's."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NoReturn, cast

from engine.errors import ExampleError
from engine.games.fab import costs, damage, playing, replacement, split_cards, turn, wager
from engine.games.fab.abilities import is_hidden, switches_off
from engine.games.fab.arena import Arena
from engine.games.fab.board import Step, is_living
from engine.games.fab.combat import Combat
from engine.games.fab.heroes import AllShare
from engine.games.fab.permanents import Become
from engine.games.fab.terms import (
    ACTION_POINTS,
    ATTACK_OR_TURN,
    CHI,
    CLASSES,
    FROZEN,
    LIFE,
    RESOURCES,
    SHARES_CLASS,
    THEIR_NEXT_TURN,
    THIS_ACTION_PHASE,
    THIS_ATTACK,
    THIS_CHAIN_LINK,
    THIS_CLASH,
    THIS_COMBAT_CHAIN,
    YOUR_NEXT_TURN,
    YOUR_TURN_STARTS,
)
from engine.kernel.abilities import Ability, Context, Triggered
from engine.kernel.actions import Action, Refusal
from engine.kernel.chain import Item
from engine.kernel.changes import Change, Modifier
from engine.kernel.choices import Name
from engine.kernel.events import Candidate, Event
from engine.kernel.objects import Card, Definition, Player
from engine.kernel.world import World
from engine.names import counted
from engine.script.nodes import Node
from engine.script.purchase import spelled

_DURATIONS = {
    THIS_ATTACK: "for this attack",
    THIS_COMBAT_CHAIN: "until the combat chain closes",
    ATTACK_OR_TURN: "for this attack or turn",
    THIS_CHAIN_LINK: "for this chain link",
    THIS_CLASH: "for this clash",
    THIS_ACTION_PHASE: "for this action phase",
    YOUR_NEXT_TURN: "until the end of its controller's next turn",
    YOUR_TURN_STARTS: "until its controller's next turn starts",
    THEIR_NEXT_TURN: "until the end of that hero's next turn",
}


_STAT_COUNTER = re.compile(r"([+-]1) (power|defense|life)")


@lru_cache(maxsize=256)
def _counter_change(name: str, count: int) -> Change | None:
    match = _STAT_COUNTER.fullmatch(name)
    return Change(add={match[2]: int(match[1]) * count}) if match and count else None


class FleshAndBlood(Arena):
    countered_word = "negated"

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.combat = Combat(self)
        self.clash_winners = []
        self.states_met = set()
        self.fronts = {}

    def seat(self, player: Player) -> None:
        super().seat(player)
        player.amounts[ACTION_POINTS] = int(player is self.turn_player)

    def can_be_hero(self, definition: Definition) -> bool:
        """A demi-hero can, unless it is a form that turns back into the hero who became it."""
        parts = (part for each in definition.abilities if isinstance(each, Node) for part in each.parts())
        is_final = "demi-hero" in definition.types and not any(isinstance(part, Become) for part in parts)
        return is_final or super().can_be_hero(definition)

    def set_hero(self, player: Player, definition: Definition) -> None:
        if "hero" not in definition.types:
            definition = dataclasses.replace(definition, types=definition.types | {"hero"})
        super().set_hero(player, definition)
        # Only set-up comes here. What a hero starts the game with outlasts the ability (rule 4.1.2a).
        abilities = (ability for each in self.players for ability in each.hero.definition.abilities)
        self.shared_zones = frozenset(
            zone for each in abilities if isinstance(each, AllShare) for zone in each.all_share
        )

    def shown_states(self, card: Card) -> set[str]:
        if self.shared_zones and card.is_hero:
            return card.states | {f"shares the {zone}" for zone in self.shared_zones}
        return card.states

    # The turn

    def run(self) -> NoReturn:
        while True:
            turn.action_phase(self)
            turn.end_phase(self)
            turn.start_phase(self)

    def status(self) -> str:
        return f"{self.combat.step} step" if self.combat.step else self.phase

    def horizon(self) -> Callable[[], bool]:
        if self.combat.step not in (None, Step.RESOLUTION):
            return lambda: self.combat.step is not None
        turn_number = self.turn_number
        return lambda: self.turn_number == turn_number

    def combat_under_way(self) -> Callable[[], bool]:
        return lambda: self.combat.step not in (None, Step.RESOLUTION)

    def duration_words(self, until: str) -> str | None:
        return _DURATIONS.get(until)

    # Playing and paying

    def play(self, player: Player, card: Card, targets: Sequence[Name] = ()) -> Action:
        return split_cards.play(self, player, card, targets)

    def play_paying(self, player: Player, card: Card, targets: Sequence[Name], costs: Sequence[str]) -> Action:
        return split_cards.play(self, player, card, targets, costs)

    def activate(self, player: Player, card: Card, targets: Sequence[Name] = ()) -> Action:
        return playing.activation(self, player, card, targets)

    def can_pay(self, player: Player, name: str, amount: int) -> bool:
        if name == RESOURCES:
            return costs.can_raise(self, player, amount, self.kept_in_hand)
        return super().can_pay(player, name, amount)

    def pay(self, player: Player, name: str, amount: int) -> None:
        if name == RESOURCES:
            costs.pitch_for(self, player, amount)
        super().pay(player, name, amount)
        if name == LIFE and amount > 0:
            self.announce(Event("lose", player.hero, player=player, amount=amount, tags=frozenset({LIFE})))

    def shortfall(self, ctx: Context, player: Player, price: Mapping[str, int], what: str) -> Refusal | None:
        if not costs.covers(self, player, price) and not costs.covers(
            self, player, price, costs.pitchable(self, player, self.kept_in_hand)
        ):
            due = (
                spelled({name: price.get(name, 0) for name in (CHI, RESOURCES)})
                if price.get(CHI)
                else counted(price[RESOURCES], "resource")
            )
            return Refusal(f"{player} cannot pay {due}, even by pitching", "cost")
        return super().shortfall(
            ctx, player, {name: due for name, due in price.items() if name not in (CHI, RESOURCES)}, what
        )

    def spend(self, ctx: Context, player: Player, price: Mapping[str, int]) -> None:
        costs.raise_for(self, player, price)
        costs.spend(self, player, price)

    def gain(self, player: Player, name: str, amount: int) -> int:
        if name == ACTION_POINTS and amount > 0 and not self.is_action_phase_of(player):
            self.note(f"{player} gains no action point outside their own action phase.", "action-point-off-turn")
            return 0
        return super().gain(player, name, amount)

    def draw(self, player: Player, count: int = 1) -> list[Card]:
        drawn = super().draw(player, count)
        if drawn:
            self.announce(Event("draw cards", player.hero, player=player, amount=len(drawn)))
        return drawn

    # Effects

    def works(self, ability: Ability, card: Card) -> bool:
        is_placed = ability.works_in(card.zone, self) or (card is self.resolving and ability.works_in("play", self))
        return is_placed and not (card.states and (is_hidden(ability, card) or switches_off(ability, card)))

    def modify(self, card: Card, change: Change, source: Card | str, until: str = "forever") -> None:
        if until == ATTACK_OR_TURN:
            until = THIS_ATTACK if card in self.combat.attacks() else "turn"
        super().modify(card, change, source, until)

    def rule_for(self, keyword: str) -> str | None:
        return "fusion" if keyword.endswith("fusion") else keyword.replace(" ", "-")

    def damage(self, card: Card, amount: int, source: Card | None, tags: Iterable[str] = ()) -> Event:
        event = super().damage(card, amount, source, tags)
        if source and source.is_a("ally"):
            event.player = None  # What an ally deals, its controller has not dealt (8.2.8e).
        return event

    def target_refusal(self, ctx: Context, card: Card) -> Refusal | None:
        has_left = card.owner.defeated and card.zone not in self.shared_zones
        return Refusal(f"{card.owner} has lost the game", "leave-game") if has_left else None

    def deal_damage(self, event: Event) -> None:
        damage.deal(self, event)

    def pick_replacement(self, event: Event, candidates: list[Candidate]) -> Candidate:
        return replacement.pick(self, event, candidates)

    def on_trigger(self, item: Item, before: World) -> None:
        if suppressor := damage.suppressor_of(item):
            self.note(f"{suppressor} stops {item.printed_on} from triggering on the hit.", "hit-suppressed")
            self.uncount_trigger(item)
        elif isinstance(item.ability, wager.Settlement):
            item.label = f"{item.printed_on}'s wager"
            self.waiting.append(item)
            self.note(f"{item} triggers.", "wager", "trigger")
        else:
            super().on_trigger(item, before)
            if any(cast(Triggered, each.ability).watches("triggers") for each in before.sources(Triggered)):
                self.announce(Event("triggers", item.card, player=item.controller))

    def rule_modifiers(self) -> Iterator[Modifier]:
        for card in self.in_play():
            if card.counters:
                for name, count in card.counters.items():
                    if change := _counter_change(name, count):
                        yield Modifier(card, change, f"{name} counters")
        for card in self.scripted:
            if "universal" in card.definition.keywords:
                yield Modifier(card, self._class_of(card.owner), "universal")
        for each in self.modifiers:
            if SHARES_CLASS in each.change.flags and each.card.is_hero:
                player, change = each.card.owner, self._class_of(each.card.owner)
                yield from (Modifier(card, change, each.source) for card in self.everything() if card.owner is player)

    def _class_of(self, player: Player) -> Change:
        return Change(types=sorted(self.copiable(player.hero).types.intersection(CLASSES)))

    def describe(self, event: Event) -> str:
        return "the outcome of the clash" if event.kind == "clash" else super().describe(event)

    # Numbers and states

    def amount(self, player: Player, name: str) -> int | None:
        if name != LIFE:
            return super().amount(player, name)
        life = player.amounts[LIFE] if LIFE in player.amounts else self._printed_life(player)
        return max(0, life + self._copied_life(player))

    def set_amount(self, player: Player, name: str, value: int) -> None:
        super().set_amount(player, name, value - self._copied_life(player) if name == LIFE else value)

    def _printed_life(self, player: Player) -> int:
        return player.hero.definition.stats.get(LIFE, self.blank_hero.stats[LIFE])

    def _copied_life(self, player: Player) -> int:
        """How far being a copy moves a hero's base life, and so its life total (rule 2.5.3c)."""
        copied = self.copiable(player.hero).stats.get(LIFE) if self.modifiers else None
        return 0 if copied is None else copied - self._printed_life(player)

    def stat(self, card: Card, name: str) -> int | None:
        if name == LIFE and card.is_hero:
            return self.amount(card.owner, LIFE)
        look, stat = card.look, name.removeprefix("base ")
        value = look.stats.get(stat)
        if value is not None and stat != name:
            value -= look.added.get(stat, 0)
        elif value is not None and name == LIFE:
            value -= card.damage
        return value and max(0, value)

    def set_stat(self, card: Card, name: str, value: int) -> None:
        if name == LIFE and card.is_hero:
            self.set_amount(card.owner, LIFE, value)
        elif name == LIFE and is_living(card) and value < card.definition.stats.get(LIFE, 0):
            card.damage = card.definition.stats[LIFE] - value
        else:
            # As if printed, so that the value goes with the card when it is played.
            card.definition = dataclasses.replace(card.definition, stats={**card.definition.stats, name: value})
            self.touch()

    def is_state(self, card: Card, state: str) -> bool:
        link = self.combat.active_link
        if state == FROZEN:
            return bool(card.flag(FROZEN))
        if card.is_hero and link and state in ("attacking", "defending"):
            return card.owner is link.attacker if state == "attacking" else card.owner in link.targets.values()
        return super().is_state(card, state)

    def set_state(self, card: Card, state: str) -> None:
        if state == "fused":
            raise ExampleError("A card cannot be set up as fused: play it `fusing` a card in a When step.")
        if state == FROZEN:
            self.modify(card, Change(flags={FROZEN: 1}), "the example")
        else:
            super().set_state(card, state)
