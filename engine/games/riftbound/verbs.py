"""Riftbound's game actions on permanents and players, as verbs of the card language."""

from __future__ import annotations

from collections.abc import Sequence

from engine.games.riftbound import killing, scoring, zones
from engine.games.riftbound.abilities import BonusDamage, terms
from engine.games.riftbound.adding import paying_to
from engine.games.riftbound.board import BUFF, EMPOWERED, MANY_BUFFS, MORE_EMPOWERMENTS, board
from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Refused
from engine.kernel.changes import Change
from engine.kernel.events import Event, watching
from engine.kernel.objects import Card
from engine.names import listed
from engine.script.abilities import activated_abilities
from engine.script.bills import amounts
from engine.script.nodes import Amount, Duration, Verb
from engine.script.purchase import Purchase
from engine.script.selectors import EachPicks
from engine.script.syntax import ONE, THIS, Cards, Constant, Number
from engine.script.verbs import cards as shared
from engine.script.verbs import lasting
from engine.script.verbs.cards import CardVerb, Destroy


class UnitVerb(CardVerb):
    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and card.zone == "play" and card.is_a("unit")


@terms.word("verb", "kill")
class Kill(Destroy):
    """Kills permanents. The outcome leaves out any whose death was replaced.

    With `each_picks`, each player is the killer of what they picked.
    """

    says = "kill {cards}"

    def run(self, ctx: Context) -> Outcome:
        if not isinstance(self.cards, EachPicks):
            return super().run(ctx)
        pickers = self.cards.pickers(ctx, lambda card: self.eligible(ctx, card))
        return Outcome(tuple(killing.kill(board(ctx), pickers, "destroy", ctx, pickers)))

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return killing.kill(board(ctx), cards, "destroy", ctx)


def bonus_damage(ctx: Context, card: Card | None) -> int:
    event = Event("damage", card, ctx.this, ctx.you, tags=frozenset({"effect"}), via=ctx.printed_on)
    return sum(max(0, each.bonus_damage.number(theirs)) for each, theirs in watching(ctx.game, BonusDamage, event))


@terms.word("verb", "deal")
class Deal(shared.Deal):
    """Deals damage to cards, all at once, with any Bonus Damage and its own `bonus`. With `split`, you share it out.

    Where the text has a unit deal it, `from` is that unit: it is then not the spell's or the ability's damage.
    """

    says_also = {"bonus": ", plus {bonus} Bonus Damage"}
    bonus: Number = Constant(value=0)

    def tags(self, ctx: Context) -> Sequence[str]:
        return [*self.kind, "effect"] if self.dealer is THIS else self.kind

    def _bonus(self, ctx: Context, card: Card) -> int:
        return max(0, self.bonus.number(ctx)) + (bonus_damage(ctx, card) if self.dealer is THIS else 0)

    def shares(self, ctx: Context, cards: list[Card], amount: int) -> list[tuple[Card, int]]:
        bonuses = {card: self._bonus(ctx, card) for card in cards}
        if most := max(bonuses.values()):
            ctx.game.note(f"{ctx.printed_on} deals {most} Bonus Damage.", "bonus-damage")
        if self.split:
            return super().shares(ctx, cards, amount + most)
        return [(card, amount + bonuses[card]) for card in cards]


@terms.word("verb", "modify")
class Modify(lasting.Modify):
    """Applies a modification `until` some time. Its cards and numbers are fixed as it resolves."""

    def change(self, ctx: Context, card: Card) -> Change:
        change = super().change(ctx, card)
        if change.add.get("might", 0) < 0:
            happened = ctx.game.happen(Event("reduce might", card, ctx.this, ctx.you, -change.add["might"]))
            change.add = {**change.add, "might": -sum(event.amount or 0 for event in happened)}
        return change


@terms.word("verb", "swap_might")
class SwapMight(UnitVerb):
    """Raises the Might of one of two units and lowers the other's, by the difference, `until` some time."""

    says = "swap the Might of {cards} {until}"
    until: Duration = "turn"

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        if len(cards) != 2:
            return []
        game = board(ctx)
        gap = game.might(cards[1]) - game.might(cards[0])
        for unit, amount in zip(cards, (gap, -gap), strict=True):
            game.modify(unit, Change(add={"might": amount}), ctx.printed_on, self.until)
        game.note(f"{listed(cards)} swap their Might.", "swap", "modify")
        return cards


@terms.word("verb", "stun")
class Stun(UnitVerb):
    """Stuns units that are not stunned yet: they deal no combat damage this turn."""

    says = "stun {cards}"

    def eligible(self, ctx: Context, card: Card) -> bool:
        return super().eligible(ctx, card) and "stunned" not in card.states

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        def commit(unit: Card) -> None:
            unit.states.add("stunned")
            ctx.game.note(f"{unit} is stunned.", "stun", "stun")

        return ctx.game.happen_to(cards, "stun", commit, ctx.you)


@terms.word("verb", "buff")
class Buff(UnitVerb):
    """Puts a buff, worth +1 Might, on each unit that has room for one."""

    says = "buff {cards}"

    def eligible(self, ctx: Context, card: Card) -> bool:
        return super().eligible(ctx, card) and (not card.counters.get(BUFF) or bool(card.flag(MANY_BUFFS)))

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        def commit(unit: Card) -> None:
            unit.counters[BUFF] = unit.counters.get(BUFF, 0) + 1
            ctx.game.note(f"{unit} gets a buff.", "buff", "buff")

        return ctx.game.happen_to(cards, "buff", commit, ctx.you)


@terms.word("verb", "spend_buff")
class SpendBuff(UnitVerb):
    """Removes one buff from each of these units of yours."""

    says = "spend a buff from {cards}"
    uses = "buff"

    def eligible(self, ctx: Context, card: Card) -> bool:
        return super().eligible(ctx, card) and card.controller is ctx.you and bool(card.counters.get(BUFF))

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        for unit in cards:
            unit.counters[BUFF] -= 1
            event = Event("spend buff", unit, player=ctx.you)
            ctx.game.announce(event, f"{ctx.you} spends a buff from {unit}.", "spend-buff")
        return cards


def can_be_empowered(card: Card) -> bool:
    return card.counters.get(EMPOWERED, 0) <= card.flag(MORE_EMPOWERMENTS)


@terms.word("verb", "empower")
class Empower(CardVerb):
    """Makes cards on the board Empowered. `counters: empowered` reads how many times one is."""

    says = "empower {cards}"
    uses = None

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and card.zone in ctx.game.play_zones and can_be_empowered(card)

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        def commit(card: Card) -> None:
            card.counters[EMPOWERED] = card.counters.get(EMPOWERED, 0) + 1
            ctx.game.note(f"{card} is Empowered.", "empowering", "empower")

        return ctx.game.happen_to(cards, "empower", commit, ctx.you)


@terms.word("verb", "disempower")
class Disempower(CardVerb):
    """Ends the Empowered status of cards that have it."""

    says = "disempower {cards}"
    uses = "disempowered"

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and ctx.game.is_state(card, EMPOWERED)

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        def commit(card: Card) -> None:
            del card.counters[EMPOWERED]
            ctx.game.note(f"{card} is no longer Empowered.", "disempower", "empower")

        return ctx.game.happen_to(cards, "disempower", commit, ctx.you)


@terms.word("verb", "attach")
class Attach(shared.Attach):
    """Attaches cards `to` another, taking them off whatever they were attached to."""

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        hosts = self.to.live(ctx)[:1]
        return [card for host in hosts for card in cards if zones.attach(board(ctx), card, host, ctx.you)]


@terms.word("verb", "detach")
class Detach(CardVerb):
    """Takes attached cards off their hosts."""

    says = "detach {cards}"
    uses = "detached"

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and card.attached_to is not None

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        for card in cards:
            zones.detach(board(ctx), card)
        return cards


@terms.word("verb", "equip")
class Equip(CardVerb):
    """You pay the Equip cost of these cards, `less` a discount, to attach them `to` a unit. Nothing is activated."""

    says = "pay the Equip cost of {cards}[, less {less},] to attach it to {to}"
    to: Cards = THIS
    less: dict[Amount, Number] = {}

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return [card for unit in self.to.live(ctx)[:1] for card in cards if self._equips(ctx, card, unit)]

    def _equips(self, ctx: Context, gear: Card, unit: Card) -> bool:
        for ability, _ in activated_abilities(gear) if gear.has("equip") else ():
            if any(step.key == "attach" for step in ability.steps()):
                theirs = paying_to("activate", Context(ctx.game, gear, ctx.you, bound={"target": Outcome((unit,))}))
                buying = Purchase(ability, theirs, less=amounts(self.less, ctx))
                try:
                    buying.pay(buying.total([unit]))
                except Refused as refused:
                    ctx.game.note(f"{gear} stays where it is: {refused.refusal.reason}.", "weaponmaster")
                    continue
                return zones.attach(board(ctx), gear, unit, ctx.you)
        return False


@terms.word("verb", "lose_control")
class LoseControl(CardVerb):
    """Ends the control of these cards that this card's effect gave."""

    says = "lose control of {cards}"

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game = ctx.game
        own = [each for each in game.modifiers if each.source is ctx.printed_on and each.change.controller]
        game.modifiers = [each for each in game.modifiers if each not in own or each.card not in cards]
        game.note(f"{ctx.you} loses control of {listed(cards)}.", "control", "control")
        return cards


@terms.word("verb", "score")
class Score(Verb):
    """You gain so many points. The limit on the final point does not apply."""

    says = "score {amount:point}"
    shorthand = "amount"
    amount: Number = ONE

    def run(self, ctx: Context) -> None:
        scoring.gain_points(board(ctx), ctx.you, self.amount.number(ctx), "points-by-effect")


@terms.word("verb", "extra_turn")
class ExtraTurn(Verb):
    """You take a turn after this one. The turn order then goes on from where it was."""

    says = "take another turn after this one"

    def run(self, ctx: Context) -> None:
        board(ctx).records.extra_turns.append(ctx.you)
        ctx.game.note(f"{ctx.you} will take an additional turn.", "additional-turn")


@terms.word("verb", "add_battlefield")
class AddBattlefield(Verb):
    """Creates a battlefield `token`, unless one of that name is there. The outcome is the new battlefield."""

    says = "add the battlefield {token}, unless it is there already"
    shorthand = "token"
    token: str

    def run(self, ctx: Context) -> Outcome:
        game, definition = board(ctx), ctx.game.definition(self.token)
        if any(each.definition.name == definition.name for each in game.battlefields):
            return Outcome()
        game.records.added_battlefields += 1
        battlefield = game.add(definition, game.nobody, "play")
        game.note(f"{battlefield} is added to the board.", "creating", "create")
        return Outcome((battlefield,))


@terms.word("verb", "replace_with")
class ReplaceWith(CardVerb):
    """Replaces cards with a `token`, which keeps their statuses and effects. Without a `token`, they swap back."""

    says = "replace {cards} with [a {token} token|what it replaced]"
    cards: Cards = THIS
    token: str = ""

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and (bool(self.token) or card in board(ctx).records.replaced)

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game = board(ctx)
        for card in cards:
            old = card.definition.title
            game.records.replaced.setdefault(card, card.definition)
            game.redefine(card, game.definition(self.token) if self.token else game.records.replaced.pop(card))
            game.note(f"{old} is replaced with {card}.", "replacing", "create")
        return cards
