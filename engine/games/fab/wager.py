"""Wager (rule 8.5.46): a bet on whether an attack hits, settled by a trigger when its chain link resolves."""

from __future__ import annotations

from typing import Annotated

from pydantic import BeforeValidator

from engine.games.fab.board import game_of
from engine.games.fab.terms import THIS_COMBAT_CHAIN, terms
from engine.kernel.abilities import Context, Lasting
from engine.kernel.events import Event
from engine.names import listed
from engine.script.abilities import When
from engine.script.nodes import Verb, as_list


@terms.word("verb", "wager")
class Wager(Verb):
    """The current attack wagers with the defending hero. Its `prize` is one of each token named, as one wager."""

    says = "wager with the defending hero[, for the tokens {prize}]"
    shorthand = "prize"
    prize: Annotated[list[str], BeforeValidator(as_list)] = []

    def possible(self, ctx: Context) -> bool:
        return game_of(ctx).combat.active_link is not None

    def run(self, ctx: Context) -> None:
        game = game_of(ctx)
        link = game.combat.active_link
        if link is None:
            game.note("There is no attack to wager on.", "wager")
            return
        settlement = Settlement.model_construct(when=[], prize=self.prize)
        game.leave_behind(Lasting((settlement,), ctx.copy(), THIS_COMBAT_CHAIN, game.next_timestamp(), uses=1))
        stake = f" {listed(self.prize)}" if self.prize else ""
        text = f"{ctx.you} wagers{stake} with {link.defender} that {link.attack} will hit."
        game.announce(Event("wager", link.attack, player=ctx.you), text, "wager")


class Settlement(When):
    """The delayed trigger that a wager leaves behind."""

    prize: list[str]

    def watches(self, kind: str) -> bool:
        return kind == "chain link resolves"

    def matches(self, ctx: Context, event: Event) -> bool:
        return self.watches(event.kind)

    def perform(self, ctx: Context) -> None:
        game = game_of(ctx)
        link = game.combat.links[-1]
        winner = link.attacker if link.hit else link.defender
        if winner.defeated:
            return
        outer, game.cause = game.cause, ctx.printed_on
        text = f"{link.attack} {'hit' if link.hit else 'did not hit'}, so {winner} wins the wager."
        game.announce(Event("win wager", link.attack if link.hit else winner.hero, player=winner), text, "wager-winner")
        for token in self.prize:
            game.create(game.definition(token), winner)
        game.cause = outer
