"""Riftbound's references, relations, filters, values and conditions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from engine.games.riftbound import paying, verbs
from engine.games.riftbound.abilities import terms
from engine.games.riftbound.board import EMPOWERED, board, location_of
from engine.kernel.abilities import Context
from engine.kernel.objects import Card
from engine.script.abilities import activated_abilities
from engine.script.cost_abilities import paid_note
from engine.script.nodes import Condition, Filter, Value, Word
from engine.script.syntax import THIS, Cards, Number


@terms.reference("here", says="this card's location")
def here(ctx: Context) -> Sequence[Card]:
    """This battlefield, or where this card is now: a battlefield or its base. Nothing once it has left the board."""
    return [] if ctx.this.gone else location(ctx, ctx.this)


@terms.reference("neighbours", says="each other unit here")
def neighbours(ctx: Context) -> Sequence[Card]:
    """The other units at this card's location. Unlike with `at: here`, that may be its base."""
    this = ctx.this
    together = (unit for unit in board(ctx).units() if unit.at is this.at and unit is not this)
    return [unit for unit in together if this.at or unit.holder is this.holder] if this.zone == "play" else []


@terms.reference("there", says="that place")
def there(ctx: Context) -> Sequence[Card]:
    """The event's place: where a unit moved or was played to, or the battlefield conquered, held or fought over."""
    return [ctx.event.place] if ctx.event and ctx.event.place else []


@terms.reference("origin", says="the place that it left")
def origin(ctx: Context) -> Sequence[Card]:
    """Where the event's unit moved from."""
    return [ctx.event.origin] if ctx.event and ctx.event.origin else []


@terms.reference("destination", says="the place that this card is played to")
def destination(ctx: Context) -> Sequence[Card]:
    """In a permanent's additional cost: where it is being played to."""
    return []  # Bound as it is played.


@terms.reference("from_next_player", says="each player, starting with the next")
def from_next_player(ctx: Context) -> Sequence[Card]:
    """Every player, starting with the one after the turn player."""
    game = ctx.game
    return [player.hero for player in game.in_turn_order(game.next_player(game.turn_player))]


@terms.reference("attacker", says="the attacking player")
def attacker(ctx: Context) -> Sequence[Card]:
    """The attacking player of the combat under way."""
    combat = board(ctx).combat
    return [combat.attacker.hero] if combat else []


@terms.reference("defender", says="the defending player")
def defender(ctx: Context) -> Sequence[Card]:
    """The defending player of the combat under way."""
    combat = board(ctx).combat
    return [combat.defender.hero] if combat else []


@terms.reference("battlefields", says="each battlefield")
def battlefields(ctx: Context) -> Sequence[Card]:
    """Every battlefield. `at: battlefields` is "at a battlefield"."""
    return board(ctx).battlefields


@terms.reference("base", says="base")
def base(ctx: Context) -> Sequence[Card]:
    """As the place to move or play a unit to: its controller's base."""
    return [ctx.you.hero]


@terms.relation("battlefield", says="battlefield")
def battlefield(ctx: Context, card: Card) -> Sequence[Card]:
    """The battlefield that it is at, or was at as it left the board. Nothing for a card at base."""
    return [card.at] if card.at else []


@terms.relation("location", says="location")
def location(ctx: Context, card: Card) -> Sequence[Card]:
    """The battlefield or the base that it is at, or was at as it left the board."""
    place = location_of(card)
    return [place] if place else []


@terms.relation("units", says="each unit at {}")
def units(ctx: Context, card: Card) -> Sequence[Card]:
    """The units at this place, or at this card's."""
    return [unit for unit in board(ctx).units() if location_of(unit) is location_of(card)]


@terms.word("filter", "located")
class Located(Filter):
    """Is at one of these places, or where one of these cards is. Unlike with `at`, that may be a base."""

    says = "at {places:any}"
    shorthand = "places"
    places: Cards

    def test(self, ctx: Context, card: Card) -> bool:
        place = location_of(card)
        return place is not None and place is not card and place in map(location_of, self.places.select(ctx))


@terms.word("filter", "same_name")
class SameName(Filter):
    """Has the name of one of these cards."""

    says = "with the name of {cards}"
    shorthand = "cards"
    cards: Cards

    def test(self, ctx: Context, card: Card) -> bool:
        return any(card.look.name == each.look.name for each in self.cards.select(ctx))


@terms.word("filter", "chosen_champion")
class ChosenChampion(Filter):
    """`chosen_champion: true`: has the name of its owner's Chosen Champion."""

    says = "that <be> [{wanted}|not ]its owner's Chosen Champion"
    shorthand = "wanted"
    wanted: bool

    def test(self, ctx: Context, card: Card) -> bool:
        return (board(ctx).records.champions.get(card.owner) == card.look.name) == self.wanted


@terms.word("filter", "paid")
class PaidFor(Filter):
    """The optional or alternative cost of this name was paid for it."""

    says = "whose {called} cost was paid"
    shorthand = "called"
    called: Word

    def test(self, ctx: Context, card: Card) -> bool:
        return paid_note(self.called) in card.notes or (card is ctx.this and paid_note(self.called) in ctx.bound)


@terms.word("value", "spent")
class Spent(Value):
    """How much `energy` or `power` was really paid to play a card."""

    says = "the {spent} paid to play {of}"
    spent: Literal["energy", "power"]
    of: Cards = THIS

    def get(self, ctx: Context) -> int | None:
        return sum(int(card.notes.get(paying.spent_note(self.spent), 0)) for card in self.of.select(ctx))


@terms.word("value", "points_to_win")
class PointsToWin(Value):
    """How far from the Victory Score the nearest of these players is."""

    says = "the fewest points that {points_to_win:any} still needs to win"
    points_to_win: Cards

    def get(self, ctx: Context) -> int | None:
        game = board(ctx)
        players = (player for player in self.points_to_win.players(ctx) if player is not game.nobody)
        return min((game.victory_score - game.points(player) for player in players), default=None)


@terms.word("value", "with_bonus")
class WithBonus(Value):
    """So much damage with this effect's Bonus Damage: how many targets it can be split among."""

    says = "{with_bonus} plus any Bonus Damage"
    with_bonus: Number

    def get(self, ctx: Context) -> int | None:
        return self.with_bonus.number(ctx) + max(verbs.bonus_damage(ctx, each) for each in (None, *board(ctx).units()))


@terms.word("condition", "legion")
class Legion(Condition):
    """`legion: true` holds once some other card has been played by you this turn. A token is not a card."""

    says = "you have [{active}|not ]played another card this turn"
    shorthand = "active"
    active: bool = True

    def holds(self, ctx: Context) -> bool:
        game = board(ctx)
        played = [event.subject for event in game.this_turn("finalize") if event.player is ctx.you]
        is_activated = game.resolving.kind == "activated" if game.resolving else any(activated_abilities(ctx.this))
        counts_itself = is_activated and not game.edition.legion_ignores_own_card
        cards = [card for card in played if card and "token" not in card.definition.types]
        return self.active == any(counts_itself or card is not ctx.this for card in cards)


@terms.word("condition", "level")
class Level(Condition):
    """You have at least so much XP."""

    says = "you <have> at least {xp} XP"
    shorthand = "xp"
    xp: Number

    def holds(self, ctx: Context) -> bool:
        return ctx.you.amounts.get("xp", 0) >= self.xp.number(ctx)


@terms.word("condition", "empowered")
class Empowered(Condition):
    """`empowered: true`: this card is Empowered."""

    says = "this card <be> [{wanted}|not ]Empowered"
    shorthand = "wanted"
    wanted: bool = True

    def holds(self, ctx: Context) -> bool:
        return ctx.game.is_state(ctx.this, EMPOWERED) == self.wanted


@terms.word("condition", "can_be_empowered")
class CanBeEmpowered(Condition):
    """These cards are not Empowered, or may be so once more."""

    says = "{cards} can be Empowered"
    shorthand = "cards"
    cards: Cards

    def holds(self, ctx: Context) -> bool:
        return all(map(verbs.can_be_empowered, self.cards.select(ctx)))


@terms.word("condition", "during")
class During(Condition):
    """It is now a `showdown` (a combat has one), a `combat`, or the `beginning phase` or `main phase` of a turn."""

    says = "it <be> now a {when}"
    shorthand = "when"
    when: Literal["showdown", "combat", "beginning phase", "main phase"]

    def holds(self, ctx: Context) -> bool:
        game = board(ctx)
        return bool({"showdown": game.showdown, "combat": game.combat}.get(self.when, game.phase.lower() == self.when))


@terms.word("condition", "reaches")
class Reaches(Condition):
    """In a `might rises` event: the Might was less than this, and no longer is."""

    says = "its Might reaches {might} from below"
    shorthand = "might"
    might: Number

    def holds(self, ctx: Context) -> bool:
        event = ctx.event
        return bool(
            event and "before" in event.data and event.data["before"] < self.might.number(ctx) <= (event.amount or 0)
        )
