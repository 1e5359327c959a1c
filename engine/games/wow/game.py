"""A WoW TCG game: its answers to the questions that the kernel leaves open."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NoReturn

from engine.games.wow import checks, damage, entering, links, playing, powers, proposal, resources, striking, turn
from engine.games.wow.board import ROW, Board
from engine.games.wow.characters import NEWCOMER, goes_face_up
from engine.games.wow.steps import Step
from engine.kernel.abilities import Ability, Context, Lasting, Replacement
from engine.kernel.actions import PRIORITY, Action, Refusal
from engine.kernel.chain import priority_window
from engine.kernel.changes import Change, Modifier
from engine.kernel.choices import Name
from engine.kernel.events import Candidate, Event
from engine.kernel.objects import BLANK, FACE_DOWN, Card, Definition, Player

_BLANK_RESOURCE = Change(copy=Definition("a face-down resource", frozenset({"resource"})))
_BLANK_SIDE = Change(silence=True)
_ROLES = ("attacking", "defending", "protecting")
_STAT_COUNTERS = {"+1 atk": "atk", "+1 def": "def", "+1 health": "health"}
_DURATIONS = {
    "this combat": "this combat",
    "next ready step": "in the next ready step",
    "its next ready step": "in its next ready step",
    "your next turn": "until its player's next turn",
    "this readies": "while its source stays exhausted",
}


@lru_cache(maxsize=256)
def _as_an_ally(totem: Definition) -> Definition:
    return replace(totem, types=totem.types | {"ally"}, stats={"atk": 0, **totem.stats})


class WowGame(Board):
    # Setting the table

    def set_hero(self, player: Player, definition: Definition) -> None:
        earlier_damage = player.hero.damage
        super().set_hero(player, replace(definition, stats={**self.blank_hero.stats, **definition.stats}))
        player.hero.damage = earlier_damage

    def set_in_play(self, definition: Definition, player: Player) -> Card:
        if "hero" in definition.types:
            self.set_hero(player, definition)
            return player.hero
        return self.add(definition, player, "play" if definition.types.isdisjoint(("quest", "location")) else ROW)

    def add(self, definition: Definition, owner: Player, zone: str, on_top: bool = False) -> Card:
        if self.edition.totems_are_allies and "totem" in definition.types:
            definition = _as_an_ally(definition)
        return super().add(definition, owner, zone, on_top)

    def set_amount(self, player: Player, name: str, value: int) -> None:
        if name == "resources":
            self.resources_given[player] = value
        else:
            self.set_stat(player.hero, name, value)

    def set_state(self, card: Card, state: str) -> None:
        super().set_state(card, "defending" if state in ("protecting", "in combat") else state)

    def begin_turn(self, player: Player) -> None:
        if self.turn_number == 0:
            resources.lay_out(self)
            self.parties = {card: card.controller for card in self.in_play()}
        super().begin_turn(player)

    # The turn, and priority

    def run(self) -> NoReturn:
        in_order = self.turn_player
        if self.step is Step.READY:  # A later game of the match is played from its very start.
            turn.start_phase(self, in_order)
        else:
            entering.choose_for_the_table(self)
        while True:
            turn.action_phase(self)
            turn.end_phase(self)
            player, in_order = turn.next_turn(self, in_order)
            turn.start_phase(self, player)

    def open_window(self) -> None:
        priority_window(self, lambda: checks.pre_priority_processing(self), self._resolve_top)

    def _resolve_top(self) -> None:
        item = self.chain.pop()
        resolvers = {
            "card": playing.resolve_card,
            "resource": playing.resolve_resource,
            "proposal": proposal.resolve,
            "strike": striking.resolve_strike,
        }
        resolvers.get(item.kind, links.resolve_effect)(self, item)

    def offer(self, player: Player, moment: str = PRIORITY) -> bool:
        return super().offer(player, moment) or (moment == PRIORITY and proposal.compel(self, player))

    def pass_refusals(self, player: Player) -> Iterator[Refusal]:
        for attacker, _ in proposal.owed_attacks(self, player):
            yield Refusal(f"{attacker} must attack", "must-attack")

    def horizon(self) -> Callable[[], bool]:
        if self.combat:
            return self.combat_under_way()
        now = (self.turn_number, self.step.phase)
        return lambda: (self.turn_number, self.step.phase) == now

    def combat_under_way(self) -> Callable[[], bool]:
        current = self.combat
        return lambda: current is not None and self.combat is current

    def play(self, player: Player, card: Card, targets: Sequence[Name] = ()) -> Action:
        return playing.play(self, player, card, targets)

    def play_paying(self, player: Player, card: Card, targets: Sequence[Name], costs: Sequence[str]) -> Action:
        return playing.play(self, player, card, targets, costs)

    def activate(self, player: Player, card: Card, targets: Sequence[Name] = ()) -> Action:
        return powers.use(self, player, card, targets)

    # Cards

    def in_play(self, controller: Player | None = None) -> list[Card]:
        """Without the nameless resources that stand for a number in the example."""
        return [card for card in super().in_play(controller) if card.definition is not BLANK]

    def rule_modifiers(self) -> Iterator[Modifier]:
        for zone in ("chain", *self.play_zones):
            for card in self.zones[zone]:
                if FACE_DOWN in card.states and card.definition is not BLANK:
                    yield Modifier(card, _BLANK_SIDE if card.is_hero else _BLANK_RESOURCE, "being face down")
                if card.counters:
                    for name in card.counters.keys() & _STAT_COUNTERS.keys():
                        yield Modifier(card, Change(add={_STAT_COUNTERS[name]: card.counters[name]}), "counters")

    def works(self, ability: Ability, card: Card) -> bool:
        """A face-down hero has lost only its printed powers, and may be given others."""
        return ability.works_in(card.zone, self) and (card.is_hero or FACE_DOWN not in card.states)

    def keeps_identity(self, origin: str, destination: str) -> bool:
        return (origin, destination) != ("play", ROW) and super().keeps_identity(origin, destination)

    def move(
        self,
        card: Card,
        zone: str,
        text: str = "",
        rule: str | None = None,
        controller: Player | None = None,
        on_top: bool = False,
    ) -> Card:
        with self.simultaneously:
            moved = super().move(card, zone, text, rule, controller, on_top)
            if zone == "graveyard" and not moved.gone:
                self.announce(Event("graveyard", moved, player=moved.owner))
        self.end_effects("this readies", [card] if card.gone else [])
        return moved

    def ready(self, cards: Iterable[Card], player: Player | None = None) -> list[Card]:
        readied = super().ready(cards, player)
        self.end_effects("this readies", readied)
        return readied

    def modify(self, card: Card, change: Change, source: Card | str, until: str = "forever") -> None:
        """An effect whose source has already readied or left is never created (714.3b)."""
        if until != "this readies" or (isinstance(source, Card) and source.exhausted and not source.gone):
            super().modify(card, change, source, until)

    def turn(self, cards: Iterable[Card], face_down: bool, player: Player | None = None) -> list[Card]:
        def commit(card: Card) -> None:
            (card.states.add if face_down else card.states.discard)(FACE_DOWN)
            text = f"{card} {'flips' if card.is_hero else 'turns'} face {'down' if face_down else 'up'}."
            self.note(text, "flipping" if card.is_hero else "face-down-resources", "flip")

        two_sided = (card for card in cards if card.is_hero or card.zone == ROW)
        turning = [card for card in two_sided if (FACE_DOWN in card.states) != face_down]
        turning = [card for card in turning if face_down or card.is_hero or goes_face_up(card)]
        return self.happen_to(turning, "turn face down" if face_down else "turn face up", commit, player)

    def counts_as(self, ctx: Context, card: Card) -> frozenset[str]:
        return frozenset({"ally"} if card.zone == "play" and card.is_a("totem") else ())

    def target_refusal(self, ctx: Context, card: Card) -> Refusal | None:
        if card.zone in self.play_zones and card.has("untargetable"):
            return Refusal(f"{card} is untargetable", "target")
        item = self.item_of(card)
        if item and item.kind == "resource":
            return Refusal(f"{card} is being placed as a resource", "placing-timing")
        return None

    def is_state(self, card: Card, state: str) -> bool:
        if state in _ROLES:
            return self.combat is not None and card is self.combat.in_role(state)
        if state == "in combat":
            return self.combat is not None and self.combat.foe_of(card) is not None
        return (state == "face up" or card.zone in self.play_zones) and super().is_state(card, state)

    def is_singled_out(self, card: Card) -> bool:
        return (self.combat is not None and card in self.combat.cards) or super().is_singled_out(card)

    # Resources, damage and losing

    def amount(self, player: Player, name: str) -> int | None:
        return resources.available(self, player) if name == "resources" else self.stat(player.hero, name)

    def pay(self, player: Player, name: str, amount: int) -> None:
        if name == "resources":
            resources.pay(self, player, amount)
        else:
            super().pay(player, name, amount)

    def shortfall(self, ctx: Context, player: Player, price: Mapping[str, int], what: str) -> Refusal | None:
        lacking = resources.shortfall(self, player, price.get("resources", 0))
        return next(lacking, None) or super().shortfall(ctx, player, price, what)

    def happen(self, *proposed: Event) -> list[Event]:
        """All the packets that are made together are "the next time" (717.5)."""
        if len(proposed) < 2 or self.spent is not None or proposed[0].kind != "damage":
            return super().happen(*proposed)
        spent = self.spent = []
        happened = super().happen(*proposed)
        self.spent = None
        for lasting in dict.fromkeys(spent):
            self.use_up(lasting)
        return happened

    def use_up(self, lasting: Lasting | None) -> None:
        if self.spent is not None and lasting and lasting.uses and isinstance(lasting.abilities[0], Replacement):
            self.spent.append(lasting)
        else:
            super().use_up(lasting)

    def may_replace(self, ability: Replacement, event: Event) -> bool:
        return event.kind != "damage" or not ability.prevents() or damage.is_preventable(self, event)

    def deal_damage(self, event: Event) -> None:
        damage.deal(self, event)

    def pick_replacement(self, event: Event, candidates: list[Candidate]) -> Candidate:
        if event.kind == "damage":
            return damage.next_replacement(self, event, candidates)
        return super().pick_replacement(event, candidates)

    def heal(self, card: Card, amount: int | None = None) -> int:
        return damage.heal(self, card, amount)

    def deck_is_empty(self, player: Player) -> None:
        self.decked.append(player)
        self.note(f"{player} must draw from an empty deck.", "decked")

    # For traces, and pictures of the table

    def describe(self, event: Event) -> str:
        return f"{event.player}'s draw" if event.kind == "draw" else super().describe(event)

    def duration_words(self, until: str) -> str | None:
        return _DURATIONS.get(until)

    def status(self) -> str:
        return self.step.capitalize()

    def shown_states(self, card: Card) -> set[str]:
        roles = {role for role in ("attacking", "defending") if self.is_state(card, role)}
        return (card.states - {NEWCOMER}) | roles
