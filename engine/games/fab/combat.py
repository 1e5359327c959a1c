"""The combat chain and the steps of a chain link (chapter 7)."""

from __future__ import annotations

from engine.games.fab import defending, next_card, stack
from engine.games.fab.board import ATTACK_TARGETS, Board, CombatChain, Link, Step, game_of, is_permanent
from engine.games.fab.terms import COMBAT_CHAIN, STACK, THIS_ATTACK, THIS_CHAIN_LINK, THIS_COMBAT_CHAIN, terms
from engine.kernel.abilities import Context
from engine.kernel.chain import Item
from engine.kernel.changes import Change
from engine.kernel.events import Event
from engine.kernel.objects import Card
from engine.names import listed
from engine.script.abilities import Instructions, play_ability
from engine.script.syntax import Cards
from engine.script.verbs.cards import CardVerb


class Combat(CombatChain):
    def __init__(self, game: Board) -> None:
        super().__init__()
        self._game = game

    def attacks(self) -> list[Card]:
        game = self._game
        attacking = [card for card in game.zones[COMBAT_CHAIN] if "attacking" in card.states]
        return list(
            dict.fromkeys(
                [*attacking, *(item.card for item in game.chain if ATTACK_TARGETS in item.data), *self.proposed]
            )
        )

    def _begin(self, step: Step) -> None:
        self.step, self.step_began = step, self._game.next_timestamp()
        self._game.touch()

    def open(self) -> None:
        """An attack or an attack-layer is on the stack."""
        if self.step is None:
            self.opened = self._game.next_timestamp()
        self._begin(Step.LAYER)

    def layer_step(self, layer: Item) -> None:
        game, card = self._game, layer.card
        # A weapon that attacks again makes a new attack, without what the last one gained.
        if earlier := self.link_of(card):
            earlier.past = _as_last_known(card)
        game.modifiers = [each for each in game.modifiers if (each.card, each.until) != (card, THIS_ATTACK)]
        layer.data[ATTACK_TARGETS] = []  # Declared with the other targets.
        self.open()
        if stack.ability_has(layer, "go again"):
            game.modify(card, Change(keywords={"go again": 1}), card, THIS_ATTACK)

    def attack_step(self, layer: Item) -> None:
        game, attack = self._game, layer.card
        targets = [card for card in layer.data[ATTACK_TARGETS] if not card.gone and not card.owner.defeated]
        if attack.gone or not targets:
            if layer.kind == "card" and not attack.gone:
                game.move(attack, "graveyard")
            game.note(f"{attack} cannot become a chain link.", "attack-fails")
            self._close_step()
            return
        self._begin(Step.ATTACK)
        seats = game.in_turn_order(layer.controller)
        controllers = {card: player for player in seats for card in targets if card.controller is player}
        self.links.append(Link(layer, layer.controller, controllers, began=game.next_timestamp()))
        with game.simultaneously:
            game.move(attack, COMBAT_CHAIN).states.add("attacking")
            game.touch()
            power = game.stat(attack, "power") or 0
            game.note(f"{attack} attacks {listed(targets)} with {power} power.", "attack", "attack")
        assert isinstance(layer.ability, Instructions)
        layer.ability.recheck_targets(layer.ctx)
        layer.ability.perform(layer.ctx)
        game.announce(Event("attack", attack, player=layer.controller, place=targets[0], other_places=targets[1:]))

    def next_step(self) -> None:
        """Everyone has passed on an empty stack."""
        link = self.active_link
        if link is None:
            self._close_step()
        elif self.step is Step.ATTACK:
            self._begin(Step.DEFEND)
            defending.defend_step(self._game, link)
        elif self.step is Step.DEFEND:
            self._begin(Step.REACTION)
            self._game.announce(Event("reaction step", link.attack, player=link.attacker))
        elif self.step is Step.REACTION:
            self._damage_step(link)
        else:
            self._resolution_step(link)

    def _damage_step(self, link: Link) -> None:
        game = self._game
        self._begin(Step.DAMAGE)
        left = link.targets_left
        while left:
            theirs = [card for card in left if link.targets[card] is link.targets[left[0]]]
            target = game.ask.one_if_several(link.attacker, theirs, "which target takes damage first")
            left.remove(target)
            self._damage(link, target)

    def _damage(self, link: Link, target: Card) -> None:
        game, is_alone = self._game, len(link.targets) == 1
        power = game.stat(link.attack, "power") or 0
        defense = sum(game.stat(card, "defense") or 0 for card in link.defenders if link.defends_for[card] is target)
        amount = max(0, power - defense)
        what, rule = ("Damage", "damage-step") if is_alone else (f"Damage to {target}", "damage-each-target")
        game.note(f"{what} is calculated: {power} power against {defense} defense is {amount}.", rule)
        has_hit, link.hit = link.hit, False
        if amount:
            game.happen(game.damage(target, amount, link.attack, {"physical", "hit"}))
        if not link.hit:
            whom = "" if is_alone else f" {target}"
            game.note(f"{link.attack} does not hit{whom}.", "hit-prevented" if amount else "hit")
        link.hit |= has_hit

    def _resolution_step(self, link: Link) -> None:
        game, has_go_again = self._game, link.attack.has("go again")
        self._begin(Step.RESOLUTION)
        event = Event("chain link resolves", link.attack, player=link.attacker)
        game.announce(event, "The chain link resolves.", "resolution-step")
        game.expire(THIS_CHAIN_LINK)
        if has_go_again:
            stack.go_again(game, link.attacker, link.attack)

    def close_if_attack_is_gone(self) -> None:
        link = self.active_link
        if link and link.attack.gone and self.step is not Step.DAMAGE:
            self._game.note(f"{link.attack} has left the combat chain before damage.", "attack-gone")
            self._close_step()

    def _close_step(self) -> None:
        game = self._game
        self._begin(Step.CLOSE)
        for item in [item for item in game.chain if _is_reaction(item) or _attacks(item)]:
            game.chain.remove(item)
            if item.kind == "card":
                game.move(item.card, "graveyard", f"{item} is cleared from the stack.", "close-step")
        game.announce(Event("combat chain closes"), "The combat chain closes.", "close-step")
        stack.resolve_all(game)
        with game.simultaneously:
            for card in game.cards(COMBAT_CHAIN):
                if is_permanent(card):
                    card.states -= {"attacking", "defending"}
                    game.touch()
                    game.move(card, "play", f"{card} returns to its zone.", "close-permanents")
                else:
                    game.move(card, "graveyard", f"{card} goes to the graveyard.", "close-clear")
        self.step = None
        for duration in (THIS_ATTACK, THIS_CHAIN_LINK, THIS_COMBAT_CHAIN):
            game.expire(duration)


def _as_last_known(card: Card) -> Card:
    past = Card(card.table, card.definition, card.owner, COMBAT_CHAIN, card.serial)
    past.holder, past.last_known, past.gone = card.controller, card.look, True
    return past


def is_attack_layer(ability: object) -> bool:
    """Whether it can make an attack as it resolves (rule 8.5.38a)."""
    return isinstance(ability, Instructions) and any(isinstance(step.verb, AttackWith) for step in ability.steps())


def _attacks(item: Item) -> bool:
    return ATTACK_TARGETS in item.data or is_attack_layer(item.ability)


def _is_reaction(item: Item) -> bool:
    reactions = {"attack reaction", "defense reaction"}
    if item.kind == "card":
        return not reactions.isdisjoint(item.card.look.types)
    return getattr(item.ability, "timing", None) in reactions


@terms.word("verb", "swap_in")
class SwapIn(CardVerb):
    """Puts a card on the active chain link as its attack. It is a new attack, which has not been played."""

    says = "put {cards} on the active chain link as the attacking card"

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game, link = game_of(ctx), game_of(ctx).combat.active_link
        if link is None:
            return []
        if not link.attack.gone:
            game.move(link.attack, "graveyard", f"{link.attack} is cleared.", "new-attack")
        card = game.move(cards[0], COMBAT_CHAIN)
        card.states.add("attacking")
        link.layer = Item(
            "card", Context(game, card, ctx.you), play_ability(card), data={ATTACK_TARGETS: [*link.targets]}
        )
        game.note(f"{card} is now the attack of this chain link.", "new-attack", "attack")
        return [card]


@terms.word("verb", "attack_with")
class AttackWith(CardVerb):
    """An attack card attacks `target`, without being played."""

    says = "attack {target} with {cards}"
    target: Cards

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game = game_of(ctx)
        for target in self.target.live(ctx)[:1]:
            card = game.move(cards[0], STACK, controller=ctx.you)
            game.chain.append(layer := Item("card", Context(game, card, ctx.you), play_ability(card)))
            game.combat.layer_step(layer)
            layer.data[ATTACK_TARGETS] = [target]
            game.note(f"{card} waits to attack {target}.", "attack-with")
            next_card.apply(game, ctx.you, card, is_card=False)
            return [card]
        return []
