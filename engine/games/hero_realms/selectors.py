"""How scripts point at cards and ask about the game: targets, areas, symbols."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BeforeValidator

from engine.games.hero_realms import areas, combat, health
from engine.games.hero_realms.abilities import Usable
from engine.games.hero_realms.board import realm
from engine.games.hero_realms.vocabulary import TERMS
from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Refusal
from engine.kernel.objects import Card
from engine.script.abilities import Scripted
from engine.script.filters import AllTypes, AnyType, At, Related
from engine.script.nodes import Condition, Eligible, Filter, Integer, Value, as_list
from engine.script.selectors import Choose, Target
from engine.script.syntax import Cards
from engine.script.verbs.players import PoolVerb


@TERMS.word("selector", "target")
class LateTarget(Target):
    """`count` cards, or `up_to` so many, targeted as the step is reached. With too few, it takes what there is.

    Later steps know them as `target`, or by their `as` name. With `intent: harm`, nobody is made to pick their
    own side; with `intent: heal`, nobody in the campaign may pick an enemy. With `after_stuns`, guards that the
    ability's earlier targets take in are taken to be stunned by then.
    """

    says_also = {
        "after_stuns": " (chosen after that)",
        "intent": " ({intent:harm=never forced on your own side;heal=not an enemy, in the campaign})",
    }
    intent: Literal["harm", "heal"] | None = None
    after_stuns: bool = False

    def bounds(self, ctx: Context) -> tuple[int, int]:
        """A lack of targets never stops a card from being played."""
        return 0, super().bounds(ctx)[1]

    def refusal(self, ctx: Context, card: Card) -> Refusal | None:
        if card.owner.defeated:
            return Refusal(f"{card.owner} is defeated", "defeat")
        enemy = health.enemy_refusal(realm(ctx), ctx.you, card.controller) if self.intent == "heal" else None
        refusal = enemy or super().refusal(ctx, card)
        is_named_ahead = id(self) not in ctx.targets and not ctx.game.chain
        if refusal and refusal.rule == "guards" and self.after_stuns and is_named_ahead:
            return combat.guard_refusal(realm(ctx), card, [each for cards in ctx.targets.values() for each in cards])
        return refusal

    def available(self, ctx: Context, eligible: Eligible) -> bool:
        return any(map(eligible, self.options(ctx)))

    def is_named(self, ctx: Context) -> bool:
        """Whether the example has said what this is to target, in the action or in a waiting answer."""
        game = ctx.game
        return bool(ctx.targets.get(id(self))) or game.ask.names_any(game.decides_for(ctx.you), self.options(ctx))

    def is_called_for(self, ctx: Context) -> bool:
        return self.is_named(ctx)

    def select(self, ctx: Context, eligible: Eligible | None = None) -> list[Card]:
        named = ctx.targets.get(id(self))
        chosen = [card for card in named if not self.refusal(ctx, card)] if named else self._ask(ctx)
        for name in filter(None, ("target", self.name)):
            ctx.bound[name] = Outcome(tuple(chosen))
        return chosen

    def _ask(self, ctx: Context) -> list[Card]:
        game, options = realm(ctx), self.options(ctx)
        least, most = super().bounds(ctx)
        if self.intent == "harm":
            enemies = [card for card in options if not game.are_friends(ctx.you, card.controller)]
            least = min(least, len(enemies))
            spares_all = game.ask.peek(("chooses",), game.decides_for(ctx.you), lambda answer: not answer.names)
            options = options if game.decider.tries_optional or spares_all or self.is_named(ctx) else enemies
        if not options:
            game.note(f"{ctx.printed_on} has nothing to target, so that part is ignored.", "nothing-to-target")
        player = game.decides_for(ctx.you)
        return game.ask.some(player, options, least, most, f"a target for {ctx.printed_on}", self.repeats)


@TERMS.word("selector", "choose")
class ChooseFreely(Choose):
    """As the shared `choose`, so guards and reach do not limit it. Naming a card takes its offer or mode."""

    def is_called_for(self, ctx: Context) -> bool:
        deciders = map(ctx.game.decides_for, self.by.players(ctx)[:1])
        return any(ctx.game.ask.names_any(player, self.choose.find(ctx)) for player in deciders)


def _types_seen(ctx: Context, card: Card) -> frozenset[str]:
    types = card.look.types
    return types | {"champion"} if "minion" in types and ctx.you is not realm(ctx).master else types


@TERMS.word("filter", "type")
class OneOfTypes(AnyType):
    """Has one of these types, subtypes or factions. A minion is a champion to players' cards, not to the Master's."""

    def test(self, ctx: Context, card: Card) -> bool:
        return not _types_seen(ctx, card).isdisjoint(self.types)


@TERMS.word("filter", "types")
class AllOfTypes(AllTypes):
    """Has all of these types, subtypes or factions, as `type` sees them."""

    def test(self, ctx: Context, card: Card) -> bool:
        return _types_seen(ctx, card).issuperset(self.types)


@TERMS.word("filter", "at")
class InArea(At):
    """Is a minion or hazard in the area of one of these players."""

    says = "in {cards:any area}"


@TERMS.word("filter", "area")
class OfArea(Related):
    """Is in the area of one of these players, or the Master's. Unlike `at`, it finds the Master and champions too."""

    says = "in {cards:any area}"

    def test(self, ctx: Context, card: Card) -> bool:
        return areas.area_of(card) in self.cards.players(ctx)


@TERMS.word("filter", "stunned_since_turn_of")
class StunnedSince(Related):
    """Has lain stunned in a discard pile since some time after this player's last turn."""

    says = "that <have> been stunned since {cards:last turn}"

    def test(self, ctx: Context, card: Card) -> bool:
        turns = (realm(ctx).last_turns.get(player, -1) for player in self.cards.players(ctx))
        return "stunned" in card.states and any(card.entered_turn > turn for turn in turns)


@TERMS.word("filter", "there_already")
class ThereAlready(Filter):
    """`there_already: true`: was in its zone before the event that triggered this."""

    says = "that <have> [{wanted}|not ]been there since before that"
    shorthand = "wanted"
    wanted: bool

    def test(self, ctx: Context, card: Card) -> bool:
        return (ctx.event is not None and card.timestamp < ctx.event.instant) == self.wanted


@TERMS.word("condition", "can_target")
class CanTarget(Condition):
    """This card could target one of these now."""

    says = "this card could target {cards:any}"
    shorthand = "cards"
    cards: Cards

    def holds(self, ctx: Context) -> bool:
        return any(not ctx.game.target_refusal(ctx, card) for card in self.cards.live(ctx))


@TERMS.word("value", "party_of")
class PartySize(Value):
    """How many players began the game against this one: `{party_of: you}`."""

    says = "the number of players who began the game against {party_of}"
    party_of: Cards

    def get(self, ctx: Context) -> int | None:
        game = realm(ctx)
        return sum(not game.are_friends(one, other) for one in self.party_of.players(ctx) for other in game.players)


@TERMS.word("filter", "symbol")
class HasSymbol(Filter):
    """Has one of these symbols in its text box, with any number or none."""

    says = "with the {symbols:or} symbol in its text box"
    shorthand = "symbols"
    symbols: Annotated[
        list[Literal["combat", "gold", "health", "expend", "ally", "sacrifice"]], BeforeValidator(as_list)
    ]

    def test(self, ctx: Context, card: Card) -> bool:
        abilities = [held.ability for held in card.look.abilities if isinstance(held.ability, Scripted)]
        printed = {ability.symbol for ability in abilities if isinstance(ability, Usable)}
        printed.update(*(part.pools for each in abilities for part in each.parts() if isinstance(part, PoolVerb)))
        return not printed.isdisjoint(self.symbols)


@TERMS.word("condition", "campaign")
class InCampaign(Condition):
    """`campaign: true` holds against a Master, and `campaign: false` between players: the two sides of a card."""

    says = "the game <be> [{wanted}against a Master|between players]"
    shorthand = "wanted"
    wanted: bool

    def holds(self, ctx: Context) -> bool:
        return (realm(ctx).master is not None) == self.wanted


@TERMS.word("condition", "master_level")
class MasterLevel(Condition):
    """The Master is at this level."""

    says = "the Master <be> at level {level}"
    shorthand = "level"
    level: Integer

    def holds(self, ctx: Context) -> bool:
        return realm(ctx).master is not None and realm(ctx).master_level == self.level


@TERMS.reference("master", says="the Master")
def master(ctx: Context) -> Sequence[Card]:
    """The Master. On its cards `you` is the Master too, and the printed word "you" is `turn_player` or `this.area`."""
    found = realm(ctx).master
    return [found.hero] if found else []


@TERMS.reference("market", says="the Market")
def market(ctx: Context) -> Sequence[Card]:
    """The owner of the Market's cards: `{top: 1, of: market, zone: market deck}`."""
    return [ctx.game.nobody.hero]


@TERMS.relation("area", says="the player whose area holds {}")
def area(ctx: Context, card: Card) -> Sequence[Card]:
    """The player, or Master, in whose area it is."""
    return [areas.area_of(card).hero]


@TERMS.relation("nearby", says="each player nearby {}")
def nearby(ctx: Context, card: Card) -> Sequence[Card]:
    """The undefeated friendly players to the left and right of its area."""
    return [player.hero for player in areas.nearby(realm(ctx), areas.area_of(card))]
