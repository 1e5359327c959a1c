"""The combat step (602) and its conclusion (603), with protecting."""

from __future__ import annotations

from collections.abc import Iterator

from engine.games.wow import checks, striking
from engine.games.wow.board import Board, Combat
from engine.games.wow.characters import atk, damage_types, is_character
from engine.games.wow.steps import Step
from engine.kernel.actions import Action, Refusal
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player

PROTECT = "protect"


def combat_step(game: Board, attacker: Card, proposed_defender: Card) -> None:
    game.combat = combat = Combat(attacker, proposed_defender)
    combat.sabotaged = None if is_character(proposed_defender) else proposed_defender
    game.enter_step(Step.ATTACKER_WINDOW)
    with game.simultaneously:
        _exhaust_quietly(game, attacker)
        text = f"{attacker} exhausts and attacks. The attacker window opens."
        game.announce(Event("attack", attacker, player=attacker.controller), text, "attacker-window")
    striking.offer_strikes(game, attacker)
    game.open_window()

    if combat.attacker and combat.proposed_defender:
        game.enter_step(Step.PROTECTION_POINT)
        game.offer(combat.proposed_defender.controller, PROTECT)

        defender = combat.defender = combat.proposed_defender
        combat.proposed_defender = None
        game.enter_step(Step.DEFENDER_WINDOW)
        text = f"{defender} defends. The defender window opens."
        with game.simultaneously:
            game.announce(Event("defend", defender, attacker, defender.controller), text, "defender-window")
            for card, foe in ((attacker, defender), (defender, attacker)):
                game.announce(Event("enter combat", card, foe, card.controller))
        striking.offer_strikes(game, defender)
        game.open_window()

    _conclude(game, combat)


def _exhaust_quietly(game: Board, card: Card) -> None:
    """For a note that tells of the exhausting and its purpose together."""
    game.happen_to([card], "exhaust", lambda each: each.states.add("exhausted"))


def _conclude(game: Board, combat: Combat) -> None:
    game.enter_step(Step.CONCLUSION)
    attacker, defender = combat.attacker, combat.defender
    if attacker and defender and defender is combat.sabotaged:
        sabotage = Event("sabotage", defender, attacker, attacker.controller)
        game.announce(sabotage, f"{attacker} sabotages {defender}, and no damage is dealt.", "combat-damage")
    elif attacker and defender:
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
    weapons = game.wielded_by(dealer)
    kinds = [kind for card in (dealer, *weapons) for kind in damage_types(card)]
    packet = game.damage(victim, atk(dealer), dealer, ["combat", *(kinds or ["melee"])])
    packet.data["weapons"] = weapons
    return packet


def protect(game: Board, player: Player, card: Card) -> Action:
    combat = game.combat
    threatened = combat.proposed_defender if combat else None

    def protecting() -> Event:
        return Event("protect", card, combat.attacker if combat else None, player, place=threatened)

    def refusals() -> Iterator[Refusal]:
        if not threatened:
            yield Refusal("a character can protect only at the protection point of a combat", "protecting", timing=True)
        elif threatened.controller is not player:
            yield Refusal(f"{threatened} is not on {player}'s side", "protecting")
        if not is_character(card) or card.controller is not player:
            yield Refusal(f"{card} is not a character in {player}'s party", "protecting")
        if combat and combat.attacker and combat.attacker.has("stealth"):
            yield Refusal(f"{combat.attacker} has stealth", "stealth")
        if card is threatened:
            yield Refusal(f"{card} is the proposed defender, and cannot protect itself", "protecting-limits")
        if card.flag("cannot protect"):
            yield Refusal(f"{card} cannot protect", "cannot")
        for event in (protecting(), Event("exhaust", card, player=player)):
            yield from game.restrictions(event, f"{card} from protecting")
        if not card.has("protector") and not game.permit(protecting()):
            yield Refusal(f"{card} does not have protector", "protecting")
        if card.exhausted:
            yield Refusal(f"{card} is exhausted", "protecting")

    def perform() -> None:
        assert combat and threatened
        combat.proposed_defender = combat.protector = card
        with game.simultaneously:
            _exhaust_quietly(game, card)
            text = f"{card} exhausts to protect {threatened}."
            game.announce(protecting(), text, "protecting")

    return Action(refusals, perform, PROTECT)
