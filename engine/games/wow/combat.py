"""The combat step (602) and its conclusion (603), with protecting and striking."""

from __future__ import annotations

from collections.abc import Iterator

from engine.games.wow import checks, resources
from engine.games.wow.board import Board, Combat
from engine.games.wow.characters import atk, damage_types, is_character
from engine.games.wow.steps import Step
from engine.kernel.abilities import Context
from engine.kernel.actions import Action, Refusal
from engine.kernel.chain import Item
from engine.kernel.changes import Change
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player

PROTECT = "protect"


def combat_step(game: Board, attacker: Card, proposed_defender: Card) -> None:
    game.combat = combat = Combat(attacker, proposed_defender)
    game.enter_step(Step.ATTACKER_WINDOW)
    with game.simultaneously:
        _exhaust_quietly(game, attacker)
        text = f"{attacker} exhausts and attacks. The attacker window opens."
        game.announce(Event("attack", attacker, player=attacker.controller), text, "attacker-window")
    game.open_window()

    if combat.attacker and combat.proposed_defender:
        game.enter_step(Step.PROTECTION_POINT)
        game.offer(combat.proposed_defender.controller, PROTECT)

        defender = combat.defender = combat.proposed_defender
        combat.proposed_defender = None
        game.enter_step(Step.DEFENDER_WINDOW)
        text = f"{defender} defends. The defender window opens."
        game.announce(Event("defend", defender, attacker, defender.controller), text, "defender-window")
        game.open_window()

    _conclude(game, combat)


def _exhaust_quietly(game: Board, card: Card) -> None:
    """For a note that tells of the exhausting and its purpose together."""
    game.happen_to([card], "exhaust", lambda each: each.states.add("exhausted"))


def _conclude(game: Board, combat: Combat) -> None:
    game.enter_step(Step.CONCLUSION)
    attacker, defender = combat.attacker, combat.defender
    if attacker and defender:
        blows = [(attacker, defender)]
        if attacker.has("long-range"):
            game.note(f"{attacker} has long-range, so {defender} deals no damage.", "long-range")
        else:
            blows.append((defender, attacker))
        game.happen(*(_packet(game, dealer, victim) for dealer, victim in blows if atk(dealer)))
        checks.run_checks(game)
    else:
        game.note(f"There is no {'defender' if attacker else 'attacker'}, so no damage is dealt.", "no-combatant")
    game.combat = None
    game.expire("this combat")
    game.enter_step(Step.ACTION)
    game.note("The combat ends.", "combat-ends", "combat")


def _packet(game: Board, dealer: Card, victim: Card) -> Event:
    return game.damage(victim, atk(dealer), dealer, ["combat", *(damage_types(dealer) or ["melee"])])


def protect(game: Board, player: Player, card: Card) -> Action:
    combat = game.combat
    threatened = combat.proposed_defender if combat else None

    def refusals() -> Iterator[Refusal]:
        if not threatened:
            yield Refusal("a character can protect only at the protection point of a combat", "protecting", timing=True)
        elif threatened.controller is not player:
            yield Refusal(f"{threatened} is not on {player}'s side", "protecting")
        if not is_character(card) or card.controller is not player:
            yield Refusal(f"{card} is not a character in {player}'s party", "protecting")
        if card is threatened:
            yield Refusal(f"{card} is the proposed defender, and cannot protect itself", "protecting-limits")
        if card.flag("cannot protect"):
            yield Refusal(f"{card} cannot protect", "cannot")
        if not card.has("protector"):
            yield Refusal(f"{card} does not have protector", "protecting")
        if card.exhausted:
            yield Refusal(f"{card} is exhausted", "protecting")

    def perform() -> None:
        assert combat and threatened
        combat.proposed_defender = card
        with game.simultaneously:
            _exhaust_quietly(game, card)
            text = f"{card} exhausts to protect {threatened}."
            game.announce(Event("protect", card, player=player), text, "protecting")

    return Action(refusals, perform, PROTECT)


def strike(game: Board, player: Player, weapon: Card) -> Action:
    combat, price = game.combat, game.stat(weapon, "strike")

    def refusals() -> Iterator[Refusal]:
        if not combat or game.step is not Step.DEFENDER_WINDOW:
            yield Refusal("a player can strike only in the defender window of a combat", "striking", timing=True)
            return
        if not (combat.attacker and combat.defender and player.hero in combat.cards):
            yield Refusal(f"{player}'s hero is not in combat", "striking")
        if weapon.zone != "play" or not weapon.is_a("weapon") or weapon.controller is not player:
            yield Refusal(f"{weapon} is not a weapon that {player} controls", "striking")
        if combat.weapons.get(player, weapon) is not weapon:
            yield Refusal(f"{player} has struck with {combat.weapons[player]} in this combat", "one-weapon")
        if weapon.exhausted:
            yield Refusal(f"{weapon} is exhausted", "striking")
        yield from resources.shortfall(game, player, price)

    def perform() -> None:
        assert combat
        combat.weapons[player] = weapon
        game.chain.append(Item("strike", Context(game, weapon, player), label=f"The strike with {weapon}"))
        _exhaust_quietly(game, weapon)
        game.note(f"{player} exhausts {weapon} to strike with it.", "striking", "strike")
        resources.pay(game, player, price)
        game.announce(Event("strike", weapon, player=player))

    return Action(refusals, perform)


def resolve_strike(game: Board, item: Item) -> None:
    """The hero gets the weapon's ATK as it is now, whatever becomes of the weapon afterwards."""
    weapon, hero = item.card, item.controller.hero
    bonus = atk(weapon)
    change = Change(add={"atk": bonus}, types=[f"{kind} damage" for kind in damage_types(weapon)])
    game.modify(hero, change, weapon, "this combat")
    text = f"{item} resolves: {hero} gets +{bonus} ATK this combat."
    game.announce(Event("resolve", weapon, player=item.controller), text, "strike-bonus")
