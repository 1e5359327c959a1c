"""Gaining health, and giving it to another player."""

from __future__ import annotations

from collections.abc import Iterator

from engine.games.hero_realms import areas
from engine.games.hero_realms.board import Board, realm
from engine.games.hero_realms.vocabulary import TERMS
from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Refusal, lacks_ability
from engine.kernel.objects import Player
from engine.script.nodes import Node
from engine.script.verbs.players import Gain

# Where a use of an ability keeps the friend who was named in advance. Scripts cannot write this name.
RECIPIENT = "health.recipient"


@TERMS.word("verb", "gain")
class GainOrGive(Gain):
    """Adds to pools, named as keys: `gain: {combat: 2, health: 3}`.

    Without `who`, you gain, and in the campaign you may give all of the health to a nearby friend instead.
    With `who`, those players gain it directly.
    """

    @property
    def can_be_given(self) -> bool:
        return "health" in self.pools and "who" not in self.model_fields_set

    def is_called_for(self, ctx: Context) -> bool:
        return self.can_be_given and RECIPIENT in ctx.bound

    def run(self, ctx: Context) -> Outcome:
        game, total = realm(ctx), 0
        for player in self.who.players(ctx):
            for pool, value in self.pools.items():
                amount = max(0, value.number(ctx))
                if pool != "health" or not amount:
                    total += game.gain(player, pool, amount)
                elif self.can_be_given:
                    total += game.gain(_recipient(ctx, amount), pool, amount)
                elif blocked := areas.blocked_refusal(game, ctx.you, player):
                    game.note(f"{player} gains no health: {blocked.reason}.", blocked.rule)
                else:
                    total += game.gain(player, pool, amount)
        return Outcome(amount=total)


def _recipient(ctx: Context, amount: int) -> Player:
    """You keep the health, unless the example names a friend who can have it."""
    game, you = realm(ctx), ctx.you
    options = [you, *(friend for friend in areas.nearby(game, you) if not _recipient_refusal(game, you, friend))]
    if named := ctx.bound.get(RECIPIENT):
        chosen = named.cards[0].owner if named.cards[0].owner in options else you
    elif game.master and (game.ask.names_any(you, options) or game.decider.tries_optional):
        chosen = game.ask.one(you, options, "who gains the health")
    else:
        chosen = you
    if chosen is not you:
        game.note(f"{you} gives all {amount} health to {chosen}.", "giving-health", "choice")
    return chosen


def is_gift(node: Node) -> bool:
    """Whether an ability or a step gains health that names no player."""
    return any(isinstance(part, GainOrGive) and part.can_be_given for part in node.parts())


def gift_refusals(ability: Node, ctx: Context, friend: Player) -> Iterator[Refusal]:
    if not is_gift(ability):
        names_who = any(isinstance(part, Gain) and "health" in part.pools for part in ability.parts())
        why = "says who gains its health" if names_who else "gains no health to give"
        refusal = Refusal(f"{ctx.printed_on} {why}", "giving-health")
        yield refusal if names_who else lacks_ability(ctx.this, refusal)
    elif friend is not ctx.you and (obstacle := _recipient_refusal(realm(ctx), ctx.you, friend)):
        yield obstacle


def _recipient_refusal(game: Board, player: Player, friend: Player) -> Refusal | None:
    if not game.master:
        return Refusal("health is given away only to a friendly player, in the campaign", "giving-health")
    if friend.defeated:
        return Refusal(f"{friend} is defeated", "defeated-players")
    return enemy_refusal(game, player, friend) or areas.reach_refusal(game, player, friend.hero, rule="giving-health")


def enemy_refusal(game: Board, player: Player, other: Player) -> Refusal | None:
    if game.master and not game.are_friends(player, other):
        return Refusal(f"{player} cannot choose to give health to an enemy", "friends-and-enemies")
    return None
