"""Striking with a weapon (303.2): on the chain in 2006, and off it in later rules."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from engine.games.wow import links, uniqueness
from engine.games.wow.board import Board, Combat
from engine.games.wow.characters import atk, damage_types
from engine.games.wow.steps import Step
from engine.kernel.abilities import Context
from engine.kernel.actions import PRIORITY, Action, Refusal
from engine.kernel.chain import Item
from engine.kernel.changes import Change
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.script.abilities import Activate
from engine.script.modification import parse_abilities
from engine.script.vocabulary import Vocabulary

STRIKE = "strike"
_LENT = ("absorb", "conspicuous", "long-range", "stealth")  # The keywords that a weapon gives its wielder.


class Strike(links.Link):
    @property
    def deed(self) -> str:
        return STRIKE


@cache
def _strike_cost(vocabulary: Vocabulary) -> Activate:
    (ability,) = parse_abilities([{"activate": [{"pay": {"resources": {"stat": "strike"}}}]}], vocabulary)
    assert isinstance(ability, Activate)
    return ability


def offer_strikes(game: Board, card: Card) -> None:
    """In later rules, as `card` starts to attack or defend."""
    if game.edition.strikes_off_the_chain and card.is_hero:
        while game.offer(card.owner, STRIKE):
            pass


def strike(game: Board, player: Player, weapon: Card) -> Action:
    combat, is_off_chain = game.combat, game.edition.strikes_off_the_chain
    assert isinstance(game.vocabulary, Vocabulary)
    cost = Strike(_strike_cost(game.vocabulary), Context(game, weapon, player))

    def refusals() -> Iterator[Refusal]:
        if not combat or not _is_the_time(game, combat, player):
            when = "as their hero starts to attack or defend" if is_off_chain else "in the defender window of a combat"
            yield Refusal(f"a player can strike only {when}", "striking", timing=True)
            return
        if not is_off_chain and not combat.foe_of(player.hero):
            yield Refusal(f"{player}'s hero is not in combat", "striking")
        if weapon.zone != "play" or not weapon.is_a("weapon") or weapon.controller is not player:
            yield Refusal(f"{weapon} is not a weapon that {player} controls", "striking")
        others = [each for each in combat.weapons.get(player, []) if each is not weapon]
        if others and not uniqueness.can_wield(player, [*others, weapon]):
            yield Refusal(f"{player} has struck with {others[0]} in this combat", "one-weapon")
        if weapon.exhausted:
            yield Refusal(f"{weapon} is exhausted", "striking")
        for kind in (STRIKE, "exhaust"):
            yield from game.restrictions(Event(kind, weapon, player=player), f"{player} from striking with {weapon}")
        yield from cost.refusals()

    def perform() -> None:
        assert combat
        bill = cost.total()
        if weapon not in combat.weapons.setdefault(player, []):
            combat.weapons[player].append(weapon)
        if not is_off_chain:
            game.chain.append(Item("strike", cost.ctx, label=f"The strike with {weapon}"))
        game.happen_to([weapon], "exhaust", lambda card: card.states.add("exhausted"))
        game.note(f"{player} exhausts {weapon} to strike with it.", "striking", "strike")
        cost.pay(bill)
        if is_off_chain:
            game.modify(player.hero, _lent_by(weapon), weapon, "this combat")
            game.note(f"{player.hero} has the ATK of {weapon} while wielding it.", "strike-bonus")
        game.announce(cost.event())

    return Action(refusals, perform, STRIKE if is_off_chain else PRIORITY)


def _is_the_time(game: Board, combat: Combat, player: Player) -> bool:
    if not game.edition.strikes_off_the_chain:
        return game.step is Step.DEFENDER_WINDOW
    return player.hero is (combat.defender if game.step is Step.DEFENDER_WINDOW else combat.attacker)


def _lent_by(weapon: Card) -> Change:
    return Change(keywords={keyword: 1 for keyword in _LENT if weapon.has(keyword)})


def resolve_strike(game: Board, item: Item) -> None:
    """The hero gets the weapon's ATK as it is now, whatever becomes of the weapon afterwards."""
    weapon, hero = item.card, item.controller.hero
    bonus, change = atk(weapon), _lent_by(weapon)
    change.add, change.types = {"atk": bonus}, [f"{kind} damage" for kind in damage_types(weapon)]
    game.modify(hero, change, weapon, "this combat")
    text = f"{item} resolves: {hero} gets +{bonus} ATK this combat."
    game.announce(Event("resolve", weapon, player=item.controller), text, "strike-bonus")
