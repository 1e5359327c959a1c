"""What a player with priority may start: playing a card, activating an ability, hiding a card."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from engine.games.riftbound import entering, finalizing, paying, purchase, resources
from engine.games.riftbound.abilities import HideFor
from engine.games.riftbound.board import CHAMPION_ZONE, MORE_HIDDEN, Board, board
from engine.games.riftbound.chain_verbs import DoThis, begin_to_play
from engine.games.riftbound.items import HIDDEN_AT, ChainItem, Terms
from engine.games.riftbound.purchase import Purchase
from engine.games.riftbound.resources import RESOURCES, Cost
from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Action, Refusal, lacks_ability, not_in_hand
from engine.kernel.choices import Answer, Name
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.script.abilities import Activate, When, activated_abilities, play_ability
from engine.script.bills import amounts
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
    later_slots = _slots_of_triggers(card)
    for_triggers = declared.targets if later_slots else ()

    def context() -> Context:
        return Context(game, card, player, bound=dict(bound))

    def mistimed() -> Refusal | None:
        keywords = ["reaction"] if hidden_at or card.has("quick-draw") else card.look.keywords
        return next(timing_refusals(game, player, card, keywords), None)

    def permit() -> Context | None:
        return None if _is_at_hand(player, card) else game.permit(Event("play", card, player=player))

    def terms() -> Terms:
        found = replace(declared, targets=()) if for_triggers else declared
        if hidden_at:
            return replace(found, places=[hidden_at], ignored=frozenset(RESOURCES))
        if mistimed():
            places = entering.candidates(game, player, found)
            found = replace(found, places=[each for each in places if entering.can_ambush(game, player, card, each)])
        return found if _is_at_hand(player, card) or permit() else replace(found, needs_alternative=True)

    def refusals() -> Iterator[Refusal]:
        allowed, ctx = terms(), context()
        if (refusal := mistimed()) and not allowed.places:
            yield refusal
        if allowed.needs_alternative and not (card.owner is player and purchase.of_card(ctx, allowed).has_alternative):
            yield from not_in_hand(player, card, "play-from-hand")
        if card.look.types.isdisjoint({"unit", "gear", "spell"}) or card.zone in ("play", "chain"):
            yield Refusal(f"{card} is not a unit, a gear or a spell that can be played", "play-from-hand")
        if hidden_at:
            yield from _hidden_refusals(game, player, card, declared.place)
        if declared.place and card.is_a("spell"):
            yield Refusal(f"{card} is not a unit, so {player} does not choose where it goes", "unit-location")
        offered = {offer.called for offer, _ in purchase.of_card(ctx, allowed).offers} if allowed.extra else set()
        if allowed.extra and allowed.extra not in offered:
            lack = "cannot be played with" if card.has(allowed.extra) else "does not have"
            yield Refusal(f"{card} {lack} {allowed.extra.title()}", allowed.extra)
        yield from finalizing.card_refusals(game, ctx, allowed)
        for name in for_triggers:
            if not name.among([card, *_options_once_played(later_slots, ctx, allowed)]):
                yield Refusal(f"{name} is not a legal target for the trigger of {card}", "target")

    def perform() -> None:
        allowed, effect = terms(), permit()
        rule = "hidden" if hidden_at else "ambush" if mistimed() else "play"
        game.use_up(effect.lasting if effect else None)
        item = begin_to_play(game, player, card, allowed, rule)
        item.ctx.bound.update(bound)
        item.was_tried = True
        if for_triggers:
            text = f"targeting {', '.join(map(str, for_triggers))}"
            game.decider.answers.insert(0, Answer("chooses", player, list(for_triggers), line=game.line, text=text))
        finalizing.finalize(game, item)

    return Action(refusals, perform)


def _is_at_hand(player: Player, card: Card) -> bool:
    return card.owner is player and card.zone in ("hand", CHAMPION_ZONE, "facedown")


def _options_once_played(slots: Sequence[Target], ctx: Context, terms: Terms) -> Iterator[Card]:
    """A play effect that targets "here" will see the card wherever it has entered."""
    game = board(ctx)
    for place in entering.candidates(game, ctx.you, terms):
        trial = ctx.copy()
        trial.bound["here"] = Outcome((place,))
        for slot in slots:
            yield from slot.options(trial)
            trial.bound[slot.name or "target"] = Outcome(tuple(slot.options(trial)))


def _slots_of_triggers(card: Card) -> list[Target]:
    """Players say that a card targets when, strictly, only its play effect or reflexive trigger does."""
    ability = play_ability(card)
    reflexive = [step.verb for step in ability.steps() if isinstance(step.verb, DoThis)]
    triggers = [held.ability for held in card.look.abilities if isinstance(held.ability, When)]
    play_effects = [each for each in triggers if any("play" in pattern.event for pattern in each.when)]
    return [] if ability.slots else [slot for each in (*reflexive, *play_effects) for slot in each.slots]


def _hidden_refusals(game: Board, player: Player, card: Card, place: Card | None) -> Iterator[Refusal]:
    if card.owner is not player:
        yield Refusal(f"{card} is not {player}'s hidden card", "play-from-hand")
    if card.entered_turn == game.turn_number:
        yield Refusal(f"{card} was hidden this turn", "hidden")
    if place and place is not card.at:
        yield Refusal(f"{card} must be played to {card.at}, where it is hidden", "hidden-location")
    yield from game.restrictions(Event("reveal", card, player=player, place=card.at), f"{card} from being revealed")


def activate(game: Board, player: Player, card: Card, targets: Sequence[Name]) -> Action:
    abilities = [(ability, Context(game, card, player, granter)) for ability, granter in activated_abilities(card)]

    def refusals_of(ability: Activate, ctx: Context) -> Iterator[Refusal]:
        yield from timing_refusals(game, player, f"{card}'s ability", ability.keywords)
        if card.controller is not player or not ability.works_in(card.zone, game):
            yield Refusal(f"{player} does not control {card} on the board", "activate")
        elif not game.works(ability, card):
            yield Refusal(f"{card} is attached, so its own rules text is inactive", "attached-inactive")
        yield from Purchase(ability, ctx, targets=targets).refusals()

    def refusals() -> Iterator[Refusal]:
        reasons = [next(refusals_of(*each), None) for each in abilities]
        if not abilities:
            yield lacks_ability(card, Refusal(f"{card} has no activated ability", "activate"))
        elif all(reasons):
            yield from sorted(filter(None, reasons), key=lambda refusal: not refusal.timing)

    def perform() -> None:
        usable = [place for place, each in enumerate(abilities, 1) if not next(refusals_of(*each), None)]
        ability, ctx = abilities[_which_ability(game, player, usable, card) - 1]
        item = ChainItem("activated", ctx, ability, terms=Terms(targets))
        game.chain.append(item)
        game.note(f"{player} activates {card}.", "activate", "activate")
        finalizing.finalize(game, item)

    return Action(refusals, perform)


def hide(game: Board, player: Player, card: Card, battlefield: Card) -> Action:
    def prices() -> list[Cost]:
        offers = ((source.ability, source.context(game)) for source in game.world.sources(HideFor))
        own = ((each, ctx) for each, ctx in offers if isinstance(each, HideFor) and ctx.you is player)
        found = [HIDING, *(+Cost(amounts(each.hide_for, ctx)) for each, ctx in own if each.applies(ctx))]
        return [price for price in found if not paying.shortfall(game, player, price, "it")]

    def refusals() -> Iterator[Refusal]:
        if game.chain or player is not game.turn_player:
            yield Refusal("a card is hidden on its owner's turn, with no chain", "hidden", timing=True)
        if card.zone not in ("hand", CHAMPION_ZONE) or card.owner is not player or not card.has("hidden"):
            yield Refusal(f"{card} is not a card with Hidden in {player}'s hand", "hidden")
        if battlefield not in game.battlefields or battlefield.holder is not player:
            yield Refusal(f"{battlefield} is not a battlefield that {player} controls", "hidden")
        if len(game.facedown_at(battlefield)) > battlefield.flag(MORE_HIDDEN):
            yield Refusal(f"a card is hidden at {battlefield} already", "hidden")
        yield from game.restrictions(Event("hide", card, player=player, place=battlefield), f"{card} from being hidden")
        if not prices() and (refusal := paying.shortfall(game, player, HIDING, "hiding a card", "hidden")):
            yield refusal

    def perform() -> None:
        options = {resources.spelled(price): price for price in prices()}
        if all(options.values()):
            paying.pay(game, player, options[game.ask.one(player, list(options), "what to pay")])
        hidden = game.move(card, "facedown")
        hidden.at = battlefield
        told = f"{player} hides {card} at {battlefield}."
        game.announce(Event("hide", hidden, player=player, place=battlefield), told, "hidden")

    return Action(refusals, perform)


def recycle_rune(game: Board, player: Player, rune: Card) -> Action:
    def refusals() -> Iterator[Refusal]:
        if rune not in resources.runes(game, player, "power"):
            yield Refusal(f"{rune} is not a rune that {player} controls", "runes")

    return Action(refusals, lambda: paying.recycle_for_power(game, player, [rune]))


def _which_ability(game: Board, player: Player, usable: list[int], card: Card) -> int:
    """`chooses mode 2` counts the abilities as printed, and a bare `chooses 2` only those that can be used."""
    if len(usable) == 1:
        return usable[0]
    if game.ask.names_any(player, counts := range(1, len(usable) + 1)):
        return usable[game.ask.one(player, counts, f"an ability of {card}") - 1]
    return game.ask.mode(player, usable, card)
