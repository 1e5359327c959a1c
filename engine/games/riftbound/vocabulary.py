"""The words that Riftbound's card scripts and examples use."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from engine.games.riftbound import chain_verbs, verbs  # noqa: F401
from engine.games.riftbound.abilities import terms
from engine.games.riftbound.board import EXTRA_DEATHKNELL, IMMUNE, MANY_BUFFS, board
from engine.kernel.abilities import Context
from engine.kernel.objects import Card
from engine.script.nodes import Condition, Stat, Value
from engine.script.syntax import Matching
from engine.script.terms import Script
from engine.script.vocabulary import Keyword, Vocabulary


@terms.reference("here")
def here(ctx: Context) -> Sequence[Card]:
    """This battlefield, or the one that this card is at now. Nothing once the card has left the board."""
    if ctx.this.is_a("battlefield"):
        return [ctx.this]
    return [] if ctx.this.gone else battlefield(ctx, ctx.this)


@terms.reference("neighbours")
def neighbours(ctx: Context) -> Sequence[Card]:
    """The other units at this card's location. Unlike with `at: here`, that may be its base."""
    this = ctx.this
    together = (unit for unit in board(ctx).units() if unit.at is this.at and unit is not this)
    return [unit for unit in together if this.at or unit.holder is this.holder] if this.zone == "play" else []


@terms.reference("there")
def there(ctx: Context) -> Sequence[Card]:
    """The battlefield of the event: the one moved to, conquered, held, attacked or defended."""
    place = ctx.event.data.get("battlefield") if ctx.event else None
    return [place] if place else []


@terms.reference("battlefields")
def battlefields(ctx: Context) -> Sequence[Card]:
    """Every battlefield. `at: battlefields` is "at a battlefield"."""
    return board(ctx).battlefields


@terms.reference("base")
def base(ctx: Context) -> Sequence[Card]:
    """As the place to move or play a unit to: its controller's base."""
    return [ctx.you.hero]


@terms.relation("battlefield")
def battlefield(ctx: Context, card: Card) -> Sequence[Card]:
    """The battlefield that it is at, or was at as it left the board. Nothing for a card at base."""
    return [card.at] if card.at else []


@terms.word("value", "greatest")
class Greatest(Value):
    """The greatest value of a stat `among` the cards that fit."""

    greatest: Stat
    among: Matching

    def get(self, ctx: Context) -> int | None:
        values = (ctx.game.stat(card, self.greatest) for card in self.among.find(ctx))
        return max((value for value in values if value is not None), default=None)


@terms.word("condition", "legion")
class Legion(Condition):
    """`legion: true` holds once some other card has been played by you this turn. A token is not a card."""

    shorthand = "active"
    active: bool = True

    def holds(self, ctx: Context) -> bool:
        game = board(ctx)
        played = [event.subject for event in game.this_turn("finalize") if event.player is ctx.you]
        is_activated = game.resolving is not None and game.resolving.kind == "activated"
        counts_itself = is_activated and not game.edition.legion_ignores_own_card
        cards = [card for card in played if card and "token" not in card.definition.types]
        return self.active == any(counts_itself or card is not ctx.this for card in cards)


def _might_while(state: str) -> Callable[[int], Script]:
    return lambda value: [{"static": {"add": {"might": value}}, "if": {"exists": {"is": "this", "state": state}}}]


def _temporary(_: int) -> Script:
    return [{"when": {"event": "beginning phase", "player": "you"}, "do": [{"kill": "this"}]}]


VOCABULARY = Vocabulary(
    terms,
    stats={
        "Might": "might",
        "damage": "damage",
        "cost": "cost",
        "Energy cost": "cost",
        "Power cost": "power",
        "power": "power",
    },
    amounts={"points": "points", "energy": "energy", "power": "power"},
    states={
        state: state for state in ("ready", "exhausted", "stunned", "buffed", "attacking", "defending", "contested")
    },
    zones={
        "hand": "hand",
        "play": "play",
        "the deck": "deck",
        "the trash": "trash",
        "the graveyard": "trash",
        "the discard pile": "trash",
        "banishment": "banishment",
        "the rune deck": "rune deck",
        "the chain": "chain",
    },
    stand_ins={
        "unit": {"types": ["unit"], "might": 1},
        "battlefield": {"types": ["battlefield"]},
        "gear": {"types": ["gear"]},
        "spell": {"types": ["spell"]},
    },
    types=["unit", "spell", "gear", "battlefield", "legend", "rune"],
    type_by_stat={"might": "unit"},
    keywords={
        "accelerate": Keyword("Its player may pay 1 more Energy and 1 more Power to have it enter ready."),
        "action": Keyword("Can also be played in a showdown, on any turn, while there is no chain."),
        "assault": Keyword("So much more Might while it is an attacker.", True, _might_while("attacking")),
        "deathknell": Keyword("Marks a permanent that has a `when: deathknell` ability."),
        "deflect": Keyword("An opponent pays so much more Power to target it.", True),
        "equip": Keyword("Marks a gear whose activated ability attaches it to a unit."),
        "ganking": Keyword("Its standard move can go from one battlefield to another."),
        "hidden": Keyword("Can be hidden at a battlefield, then played there for free as a Reaction on a later turn."),
        "legion": Keyword("Marks a card with an effect under the `legion` condition."),
        "reaction": Keyword("Can be played whenever its player has priority."),
        "repeat": Keyword("Its player may pay the `repeat` cost of its `play` ability to have the effect twice."),
        "shield": Keyword("So much more Might while it is a defender.", True, _might_while("defending")),
        "tank": Keyword("Must be assigned lethal combat damage before friendly units without Tank."),
        "temporary": Keyword("Is killed as its controller's Beginning Phase starts.", means=_temporary),
    },
    flags={
        IMMUNE: "Takes no damage, and no combat damage has to be assigned to it.",
        MANY_BUFFS: "Can be buffed although it has a buff.",
        EXTRA_DEATHKNELL: "On a player: each of their Deathknells triggers so many more times.",
    },
    tags={
        "combat": "On `damage`: it is combat damage.",
        "hidden": "On `play`: the permanent was played from hiding.",
        "to base": "On `move`: the unit moves to its base.",
        "to battlefield": "On `move`: the unit moves to a battlefield, which is `there`.",
        "points": "On `gain`: points are gained.",
    },
    events={
        "arrive": "`subject`, which `player` plays, is about to enter the board. Replace it with `enter_ready`.",
        "attack": "The unit `subject` first attacks in this combat, or `player` attacks the battlefield `subject`.",
        "beginning phase": "`player`'s Beginning Phase starts, before scoring.",
        "buff": "`player` buffs `subject`.",
        "choose": "`player` has targeted `subject` with `source`. It happens once for each choice.",
        "conquer": "The unit `subject` conquers, or `player` conquers the battlefield `subject`.",
        "contest": "`player` contests the battlefield `subject`.",
        "deathknell": "`subject` is being killed, and its death was not replaced.",
        "defend": "The unit `subject` first defends in this combat, or `player` defends the battlefield `subject`.",
        "end of turn": "`player`'s turn is ending.",
        "finalize": "`player` has made the choices and paid the costs for the card or token `subject`.",
        "hold": "The unit `subject` holds, or `player` holds the battlefield `subject`.",
        "move": "`player` moves the unit `subject`.",
        "play": "`player` has played `subject`: a permanent has entered, or a spell has resolved.",
        "recall": "`subject` is recalled.",
        "showdown": "A showdown begins at the battlefield `subject`, which `player` contested.",
        "stun": "`player` stuns `subject`.",
    },
    durations={"this combat": "Until units stop being attackers and defenders."},
    type_abilities={"rune": [{"activate": {"exhaust": "this"}, "keywords": "reaction", "do": {"add": {"energy": 1}}}]},
)
