"""Defending cards: who may declare them, and what limits them (rules 7.0.5, 7.3)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from engine.games.fab import next_card
from engine.games.fab.board import Board, Defender, Link, is_permanent
from engine.games.fab.terms import COMBAT_CHAIN, terms
from engine.kernel.actions import Action, Refusal
from engine.kernel.events import Event
from engine.kernel.objects import FACE_DOWN, Card, Player
from engine.names import listed
from engine.script.abilities import Scripted
from engine.script.nodes import Integer
from engine.script.syntax import ONE, Matching, Number

DECLARING = "declaring defenders"


def defend_step(game: Board, link: Link) -> None:
    # Nothing can be declared for a target that is no hero, so the order of one player's targets makes no difference.
    for target, defender in link.targets.items():
        link.declaring = target
        for player in game.in_turn_order(defender):
            if player is defender and not game.offer(player, DECLARING):
                _defend_as_required(game, player, target)
            elif player not in (defender, link.attacker):
                game.offer(player, DECLARING)


@terms.word("ability", "must_be_defended_by")
class Requirement(Scripted):
    """The defending hero must declare so many of their equipment that fit against this attack, or as many as can."""

    says = "the defending hero must defend this with {count} of their equipment that is {must_be_defended_by}, if able"
    must_be_defended_by: Matching
    count: Number = ONE


def _requirements(game: Board, player: Player, target: Card | None) -> Iterator[tuple[list[Card], int]]:
    """For each, the cards that could meet it, and how many of them must."""
    link = game.combat.active_link
    for source in game.world.sources(Requirement) if target is player.hero else ():
        ability, ctx = source.ability, source.context(game)
        if isinstance(ability, Requirement) and link and source.card is link.attack and ability.applies(ctx):
            fitting = (card for card in game.in_play(player) if ability.must_be_defended_by.matches(ctx, card))
            able = [
                card
                for card in fitting
                if not any([*_card_refusals(game, player, card), *restrictions(game, [(card, False)])])
            ]
            yield able, min(len(able), ability.count.number(ctx))


def _defend_as_required(game: Board, player: Player, target: Card) -> None:
    cards: list[Card] = []
    for able, count in _requirements(game, player, target):
        missing = count - len(set(able) & set(cards))
        cards += game.ask.some(
            player, [card for card in able if card not in cards], missing, missing, "what must defend"
        )
    if cards:
        add(game, player, [(card, False) for card in cards], "defend", target)
    else:
        game.note(f"{player} declares no defending card.", "defend")


def _usual_target(link: Link, player: Player) -> Card:
    """The player's own hero if it is attacked, and else the target whose turn it is."""
    return player.hero if player.hero in link.targets else link.declaring or next(iter(link.targets))


def declaration(game: Board, player: Player, cards: Sequence[Card], named: Card | None = None) -> Action:
    """`named` is the target that the cards are to defend."""
    defenders, link = [(card, card.zone == "hand") for card in cards], game.combat.active_link
    target = named or (_usual_target(link, player) if link else None)

    def refusals() -> Iterator[Refusal]:
        if link and target:
            protects = player is not link.attacker and all(card.has("protect") for card in cards)
            if target not in link.targets:
                yield Refusal(f"{target} is not being attacked", "defend-with")
            elif player is not link.targets[target] and not protects:
                reason = f"only a card with protect can defend {target}" if named else f"{player} is not being attacked"
                yield Refusal(reason, "defend-with")
            if not target.is_hero:
                yield Refusal(f"the attack is on {target}, and only a hero can be defended", "defend-with")
        for card in cards:
            yield from _card_refusals(game, player, card)
        if not cards:
            yield Refusal("no card is named", "defend")
        if not link or (player, target) in link.declared:
            reason = "defending cards are declared all at once, at the start of an attack's defend step"
            yield Refusal(reason, "defend", timing=True)
        elif link.declaring not in (None, target):
            reason = f"defending cards are declared for one target at a time, and it is the turn of {link.declaring}"
            yield Refusal(reason, "defend-each-target", timing=True)
        yield from restrictions(game, defenders)
        for able, count in _requirements(game, player, target):
            if len(set(able) & set(cards)) < count:
                yield Refusal(f"{player} must defend with {count} of {listed(able)}", "cannot")

    def perform() -> None:
        assert link and target
        link.declared.add((player, target))
        add(game, player, defenders, "defend", target)
        if target is not player.hero:
            game.announce(Event("protect", target, player=player), f"{player} protects {target}.", "protect")

    return Action(refusals, perform, DECLARING)


def _card_refusals(game: Board, player: Player, card: Card) -> Iterator[Refusal]:
    if "defending" in card.states:
        yield Refusal(f"{card} is already defending on this combat chain", "defend-needs")
    equipped = is_permanent(card) and card.is_a("equipment")
    if equipped and FACE_DOWN in card.states:
        yield Refusal(f"{card} is face down", "defend-with")
    at_hand = equipped or card.zone == "hand" or game.permit(Event("defend", card, player=player))
    if card.controller is not player or not at_hand:
        yield Refusal(f"{card} is neither in {player}'s hand nor their equipment", "defend-with")
    if card.is_a("defense reaction"):
        yield Refusal(f"{card} is a defense reaction, which is played instead", "defend-with")
    if card.stat("defense") is None:
        yield Refusal(f"{card} has no defense value", "defend-needs")


def restrictions(game: Board, new: Sequence[Defender]) -> Iterator[Refusal]:
    """Why effects stop these cards from joining those that already defend."""
    link = game.combat.active_link
    if link is None:
        return
    present = [(card, from_hand) for card, from_hand in link.defending if not card.gone]
    for card, from_hand in new:
        event = Event("defend", card, link.attack, card.controller, tags=_origin(from_hand))
        yield from game.restrictions(event, f"{card} from defending {link.attack}")

    def too_many(old: int, added: int) -> bool:
        return added > 0 and old + added > 1

    if link.attack.has("dominate") and too_many(*(sum(hand for _, hand in group) for group in (present, new))):
        yield Refusal(f"{link.attack} has dominate, so only one card from hand can defend it", "dominate")
    actions = (sum(card.is_a("action") for card, _ in group) for group in (present, new))
    if link.attack.has("overpower") and too_many(*actions):
        yield Refusal(f"{link.attack} has overpower, so only one action card can defend it", "overpower")
    for source in game.world.sources(DefenderLimit):
        limit, ctx = source.ability, source.context(game)
        if isinstance(limit, DefenderLimit) and source.card is link.attack:
            old, added = (sum(limit.of.matches(ctx, card) for card, _ in group) for group in (present, new))
            if added and old + added > limit.defenders_at_most:
                yield Refusal(f"at most {limit.defenders_at_most} such cards can defend {link.attack}", "cannot")


@terms.word("ability", "defenders_at_most")
class DefenderLimit(Scripted):
    """This attack cannot be defended by more than so many cards `of` some kind."""

    says = "this attack cannot be defended by more than {defenders_at_most} {of:many}"
    defenders_at_most: Integer
    of: Matching


def add(game: Board, player: Player, defenders: Sequence[Defender], rule: str, target: Card) -> None:
    """Put cards on the active chain link together, to defend one of its targets."""
    link = game.combat.active_link
    added = [(card, from_hand) for card, from_hand in defenders if not card.gone]
    if link is None or not added:
        return
    with game.simultaneously:
        added = [(game.move(card, COMBAT_CHAIN), from_hand) for card, from_hand in added]
        link.defending += added
        for card, _ in added:
            card.states.add("defending")
            link.defends_for[card] = target
        game.touch()
        next_card.apply_to_defenders(game, player, [card for card, _ in added])
        for card, from_hand in added:
            game.announce(Event("defend", card, link.attack, player, tags=_origin(from_hand)))
        defended = Event("defended", link.attack, player=player, tags=_origin(any(hand for _, hand in added)))
        whom = f" {target}" * (len(link.targets) > 1)
        game.announce(defended, f"{player} defends{whom} with {listed(card for card, _ in added)}.", rule)


def _origin(from_hand: bool) -> frozenset[str]:
    return frozenset({"from hand"} if from_hand else ())
