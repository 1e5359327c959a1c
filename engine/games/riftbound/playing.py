"""What a player with priority may start: playing a card, activating an ability, hiding a card."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from engine.games.riftbound import choosing, finalizing, resources
from engine.games.riftbound.board import Board
from engine.games.riftbound.chain_verbs import DoThis, begin_to_play
from engine.games.riftbound.items import HIDDEN_AT, ChainItem, Terms
from engine.games.riftbound.resources import RESOURCES, Cost
from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Action, Refusal, not_in_hand
from engine.kernel.choices import Answer, Name
from engine.kernel.objects import Card, Player
from engine.script.abilities import Activate, When, activated_abilities, play_ability
from engine.script.selectors import Target

HIDING = Cost(power=1)


def timing_refusals(game: Board, player: Player, what: object, keywords: Collection[str]) -> Iterator[Refusal]:
    if game.chain:
        if "reaction" not in keywords:
            yield Refusal(f"{what} is not a Reaction, and there is a chain", "closed-state", timing=True)
    elif game.showdown:
        if "reaction" not in keywords and "action" not in keywords:
            yield Refusal(f"{what} is not an Action or a Reaction, and this is a showdown", "showdown-state", True)
    elif player is not game.turn_player:
        yield Refusal(f"it is not {player}'s turn, and there is no chain or showdown", "neutral-open", timing=True)


def play(game: Board, player: Player, card: Card, declared: Terms) -> Action:
    hidden_at = card.at if card.zone == "facedown" else None
    bound = {HIDDEN_AT: Outcome((hidden_at,))} if hidden_at else {}
    terms = replace(declared, place=hidden_at, ignored=frozenset(RESOURCES)) if hidden_at else declared
    later_slots = _slots_of_triggers(card)
    for_triggers = declared.targets if later_slots else ()
    terms = replace(terms, targets=()) if for_triggers else terms

    def refusals() -> Iterator[Refusal]:
        yield from timing_refusals(game, player, card, ["reaction"] if hidden_at else card.look.keywords)
        if card.zone != "facedown" or card.owner is not player:
            yield from not_in_hand(player, card, "play-from-hand")
        if card.look.types.isdisjoint({"unit", "gear", "spell"}):
            yield Refusal(f"{card} is not a unit, a gear or a spell", "play-from-hand")
        if hidden_at and card.entered_turn == game.turn_number:
            yield Refusal(f"{card} was hidden this turn", "hidden")
        if terms.extra and not card.has(terms.extra):
            yield Refusal(f"{card} does not have {terms.extra.title()}", terms.extra)
        if declared.place:
            yield from _place_refusals(player, card, declared.place, hidden_at)
        ctx = Context(game, card, player, bound=dict(bound))
        first, second = finalizing.split_for_repeat(ctx, terms.targets)
        for names in (first, second) if second else (first,):
            yield from choosing.refusals(play_ability(card), ctx, names)
        for name in for_triggers:
            if not name.among([card, *(option for slot in later_slots for option in slot.options(ctx))]):
                yield Refusal(f"{name} is not a legal target for the trigger of {card}", "target")
        if refusal := resources.shortfall(game, player, finalizing.card_cost(ctx, terms), card):
            yield refusal

    def perform() -> None:
        item = begin_to_play(game, player, card, terms, "hidden" if hidden_at else "play")
        item.ctx.bound.update(bound)
        if for_triggers:
            text = f"targeting {', '.join(map(str, for_triggers))}"
            game.decider.answers.insert(0, Answer("chooses", player, list(for_triggers), line=game.line, text=text))
        finalizing.finalize(game, item)

    return Action(refusals, perform)


def _slots_of_triggers(card: Card) -> list[Target]:
    """Players say that a card targets when, strictly, only its play effect or reflexive trigger does."""
    ability = play_ability(card)
    reflexive = [step.verb for step in ability.steps() if isinstance(step.verb, DoThis)]
    triggers = [held.ability for held in card.look.abilities if isinstance(held.ability, When)]
    play_effects = [each for each in triggers if any("play" in pattern.event for pattern in each.when)]
    return [] if ability.slots else [slot for each in (*reflexive, *play_effects) for slot in each.slots]


def _place_refusals(player: Player, card: Card, place: Card, hidden_at: Card | None) -> Iterator[Refusal]:
    if hidden_at:
        if place is not hidden_at:
            yield Refusal(f"{card} must be played to {hidden_at}, where it is hidden", "hidden-location")
    elif card.is_a("spell") or (place is not player.hero and not card.is_a("unit")):
        yield Refusal(f"{card} is not a unit, so {player} does not choose where it goes", "unit-location")
    elif place is not player.hero and not (place.is_a("battlefield") and place.holder is player):
        yield Refusal(f"{place} is not a battlefield that {player} controls", "unit-location")


def activate(game: Board, player: Player, card: Card, targets: Sequence[Name]) -> Action:
    abilities = [(ability, Context(game, card, player, granter)) for ability, granter in activated_abilities(card)]

    def refusals_of(ability: Activate, ctx: Context) -> Iterator[Refusal]:
        yield from timing_refusals(game, player, f"{card}'s ability", ability.keywords)
        if card.controller is not player or not ability.works_in(card.zone, game):
            yield Refusal(f"{player} does not control {card} on the board", "activate")
        if card.attached_to and not ctx.granted_by:
            yield Refusal(f"{card} is attached, so its own rules text is inactive", "attached-inactive")
        yield from choosing.refusals(ability, ctx, targets)

    def refusals() -> Iterator[Refusal]:
        reasons = [next(refusals_of(*each), None) for each in abilities]
        if not abilities:
            yield Refusal(f"{card} has no activated ability", "activate")
        elif all(reasons):
            yield from filter(None, reasons)

    def perform() -> None:
        usable = [each for each in abilities if not next(refusals_of(*each), None)]
        number = game.ask.one(player, range(1, len(usable) + 1), f"an ability of {card}") if usable[1:] else 1
        ability, ctx = usable[number - 1]
        item = ChainItem("activated", ctx, ability, terms=Terms(targets))
        game.chain.append(item)
        game.note(f"{player} activates {card}.", "activate", "activate")
        finalizing.finalize(game, item)

    return Action(refusals, perform)


def hide(game: Board, player: Player, card: Card, battlefield: Card) -> Action:
    def refusals() -> Iterator[Refusal]:
        if game.chain or player is not game.turn_player:
            yield Refusal("a card is hidden on its owner's turn, with no chain", "hidden", timing=True)
        if card.zone != "hand" or card.owner is not player or not card.has("hidden"):
            yield Refusal(f"{card} is not a card with Hidden in {player}'s hand", "hidden")
        if battlefield not in game.battlefields or battlefield.holder is not player:
            yield Refusal(f"{battlefield} is not a battlefield that {player} controls", "hidden")
        if game.facedown_at(battlefield):
            yield Refusal(f"a card is hidden at {battlefield} already", "hidden")
        if refusal := resources.shortfall(game, player, HIDING, "hiding a card", "hidden"):
            yield refusal

    def perform() -> None:
        resources.pay(game, player, HIDING)
        game.move(card, "facedown").at = battlefield
        game.note(f"{player} hides {card} at {battlefield}.", "hidden", "hide")

    return Action(refusals, perform)
