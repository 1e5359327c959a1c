"""The combat chain and the steps of a chain link (chapter 7)."""

from __future__ import annotations

from collections.abc import Sequence

from engine.games.fab import defending, stack
from engine.games.fab.board import Board, CombatChain, Link, Step, game_of
from engine.games.fab.terms import COMBAT_CHAIN, THIS_ATTACK, THIS_COMBAT_CHAIN, terms
from engine.kernel.abilities import Context
from engine.kernel.chain import Item
from engine.kernel.events import Event
from engine.kernel.objects import Card
from engine.script.abilities import Instructions


class Combat(CombatChain):
    def __init__(self, game: Board) -> None:
        super().__init__()
        self._game = game

    def attacks(self) -> list[Card]:
        game = self._game
        attacking = [card for card in game.zones[COMBAT_CHAIN] if "attacking" in card.states]
        return attacking + [item.card for item in game.chain if "attack target" in item.data]

    def layer_step(self, layer: Item) -> None:
        self.step = Step.LAYER
        layer.data["attack target"] = None  # Declared with the other targets.
        # A weapon that attacks again makes a new attack, without what the last one gained.
        game = self._game
        game.modifiers = [each for each in game.modifiers if (each.card, each.until) != (layer.card, THIS_ATTACK)]

    def attack_step(self, layer: Item) -> None:
        game, attack, target = self._game, layer.card, layer.data["attack target"]
        if attack.gone or target.owner.defeated:
            if layer.kind == "card" and not attack.gone:
                game.move(attack, "graveyard")
            game.note(f"{attack} cannot become a chain link.", "attack-fails")
            self._close_step()
            return
        self.step = Step.ATTACK
        self.links.append(Link(layer, layer.controller, target.owner))
        with game.simultaneously:
            game.move(attack, COMBAT_CHAIN).states.add("attacking")
            game.touch()
            game.note(f"{attack} attacks {target} with {game.stat(attack, 'power') or 0} power.", "attack", "attack")
        assert isinstance(layer.ability, Instructions)
        layer.ability.recheck_targets(layer.ctx)
        layer.ability.perform(layer.ctx)
        game.announce(Event("attack", attack, player=layer.controller))

    def next_step(self) -> None:
        """Everyone has passed on an empty stack."""
        link = self.active_link
        if link is None:
            self._close_step()
        elif self.step is Step.ATTACK:
            self.step = Step.DEFEND
            defending.defend_step(self._game, link)
        elif self.step is Step.DEFEND:
            self.step = Step.REACTION
        elif self.step is Step.REACTION:
            self._damage_step(link)
        else:
            self._resolution_step(link)

    def _damage_step(self, link: Link) -> None:
        game, self.step = self._game, Step.DAMAGE
        if link.defender.defeated:
            return
        power = game.stat(link.attack, "power") or 0
        defense = sum(game.stat(card, "defense") or 0 for card, _ in link.defending if not card.gone)
        amount = max(0, power - defense)
        game.note(f"Damage is calculated: {power} power against {defense} defense is {amount}.", "damage-step")
        if amount:
            hit = game.damage(link.defender.hero, amount, link.attack, {"physical", "hit"})
            game.happen(hit)
        if not link.hit:
            game.note(f"{link.attack} does not hit.", "hit-prevented" if amount else "hit")

    def _resolution_step(self, link: Link) -> None:
        game, self.step = self._game, Step.RESOLUTION
        event = Event("chain link resolves", link.attack, player=link.attacker)
        game.announce(event, "The chain link resolves.", "resolution-step")
        if link.attack.has("go again") or stack.ability_has(link.layer, "go again"):
            stack.go_again(game, link.attacker, link.attack)

    def close_if_attack_is_gone(self) -> None:
        link = self.active_link
        if link and link.attack.gone and self.step is not Step.DAMAGE:
            self._game.note(f"{link.attack} has left the combat chain before damage.", "attack-gone")
            self._close_step()

    def _close_step(self) -> None:
        game, self.step = self._game, Step.CLOSE
        for item in [item for item in game.chain if _is_reaction(item)]:
            game.chain.remove(item)
            if item.kind == "card":
                game.move(item.card, "graveyard", f"{item} is cleared from the stack.", "close-step")
        game.announce(Event("combat chain closes"), "The combat chain closes.", "close-step")
        stack.resolve_all(game)
        with game.simultaneously:
            for card in game.cards(COMBAT_CHAIN):
                if defending.is_permanent(card):
                    card.states -= {"attacking", "defending"}
                    game.move(card, "play", f"{card} returns to its zone.", "close-permanents")
                else:
                    game.move(card, "graveyard", f"{card} goes to the graveyard.", "close-clear")
        game.expire(THIS_ATTACK)
        game.expire(THIS_COMBAT_CHAIN)
        self.step = None


def _is_reaction(item: Item) -> bool:
    reactions = {"attack reaction", "defense reaction"}
    if item.kind == "card":
        return not reactions.isdisjoint(item.card.look.types)
    return getattr(item.ability, "timing", None) in reactions


def _link_of(ctx: Context) -> list[Link]:
    link = game_of(ctx).combat.latest_link
    return [link] if link else []


@terms.reference("attack")
def attack(ctx: Context) -> Sequence[Card]:
    """The attack of the current chain link: a card, or the weapon that attacks."""
    return [link.attack for link in _link_of(ctx)]


@terms.reference("attacks")
def attacks(ctx: Context) -> Sequence[Card]:
    """Every attack on the stack or the combat chain, weapons included."""
    return game_of(ctx).combat.attacks()


@terms.reference("attacking_hero")
def attacking_hero(ctx: Context) -> Sequence[Card]:
    """The hero who controls the attack of the current chain link."""
    return [link.attacker.hero for link in _link_of(ctx)]


@terms.reference("defending_hero")
def defending_hero(ctx: Context) -> Sequence[Card]:
    """The hero who is attacked on the current chain link."""
    return [link.defender.hero for link in _link_of(ctx)]
