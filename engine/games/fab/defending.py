"""Defending cards: who may declare them, what limits them, and what still works on them (rules 7.0.5, 7.3)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from engine.games.fab.board import Board, Defender, Link
from engine.games.fab.terms import COMBAT_CHAIN
from engine.kernel.abilities import Ability
from engine.kernel.actions import Action, Refusal
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.names import listed
from engine.script.abilities import Scripted, When

DECLARING = "declaring defenders"


def defend_step(game: Board, link: Link) -> None:
    if not game.offer(link.defender, DECLARING):
        game.note(f"{link.defender} declares no defending card.", "defend")


def declaration(game: Board, player: Player, cards: Sequence[Card]) -> Action:
    defenders = [(card, card.zone == "hand") for card in cards]

    def refusals() -> Iterator[Refusal]:
        link = game.combat.active_link
        if link and player is not link.defender:
            yield Refusal(f"{player} is not being attacked", "defend-with")
        for card in cards:
            yield from _card_refusals(player, card)
        if not cards:
            yield Refusal("no card is named", "defend")
        if not link or link.defending:
            reason = "defending cards are declared all at once, at the start of an attack's defend step"
            yield Refusal(reason, "defend", timing=True)
        yield from restrictions(game, defenders)

    return Action(refusals, lambda: add(game, player, defenders, "defend"), DECLARING)


def _card_refusals(player: Player, card: Card) -> Iterator[Refusal]:
    if "defending" in card.states:
        yield Refusal(f"{card} is already defending on this combat chain", "defend-needs")
    equipped = card.zone == "play" and card.is_a("equipment")
    if card.controller is not player or not (equipped or card.zone == "hand"):
        yield Refusal(f"{card} is neither in {player}'s hand nor their equipment", "defend-with")
    if card.is_a("defense reaction"):
        yield Refusal(f"{card} is a defense reaction, which is played instead", "defend-with")
    if card.stat("defense") is None:
        yield Refusal(f"{card} has no defense value", "defend-needs")


def restrictions(game: Board, new: Sequence[Defender]) -> Iterator[Refusal]:
    """Why the attack's keywords stop these cards from joining those that already defend."""
    link = game.combat.active_link
    if link is None:
        return
    present = [(card, from_hand) for card, from_hand in link.defending if not card.gone]

    def too_many(old: int, added: int) -> bool:
        return added > 0 and old + added > 1

    if link.attack.has("dominate") and too_many(*(sum(hand for _, hand in group) for group in (present, new))):
        yield Refusal(f"{link.attack} has dominate, so only one card from hand can defend it", "dominate")
    actions = (sum(card.is_a("action") for card, _ in group) for group in (present, new))
    if link.attack.has("overpower") and too_many(*actions):
        yield Refusal(f"{link.attack} has overpower, so only one action card can defend it", "overpower")


def add(game: Board, player: Player, defenders: Sequence[Defender], rule: str) -> None:
    """Put cards on the active chain link together."""
    link = game.combat.active_link
    added = [(card, from_hand) for card, from_hand in defenders if not card.gone]
    if link is None or not added:
        return
    with game.simultaneously:
        added = [(game.move(card, COMBAT_CHAIN), from_hand) for card, from_hand in added]
        link.defending += added
        for card, from_hand in added:
            card.states.add("defending")
            game.announce(Event("defend", card, link.attack, player, tags=_origin(from_hand)))
        defended = Event("defended", link.attack, player=player, tags=_origin(any(hand for _, hand in added)))
        game.announce(defended, f"{player} defends with {listed(card for card, _ in added)}.", rule)


def _origin(from_hand: bool) -> frozenset[str]:
    return frozenset({"from hand"} if from_hand else ())


def is_permanent(card: Card) -> bool:
    """Whether a card on the combat chain came from the arena, and goes back there."""
    return not card.definition.types.isdisjoint({"equipment", "weapon"})


def switches_off(ability: Ability, card: Card) -> bool:
    """A defending card that is no permanent keeps only the abilities that speak of defending."""
    if "defending" not in card.states or is_permanent(card):
        return False
    if isinstance(ability, When) and any("defend" in pattern.event for pattern in ability.when):
        return False
    return not (isinstance(ability, Scripted) and ability.zone == [COMBAT_CHAIN])
