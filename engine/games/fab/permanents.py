"""Words that make, equip and transform permanents, and change a card's face (rules 8.5.36, 8.5.41 and 9.1)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from engine.errors import NotModelled
from engine.games.fab.abilities import BackFace
from engine.games.fab.board import Board, game_of, is_permanent
from engine.games.fab.terms import EQUIPMENT_ZONES, FEWER_HANDS, NO_WEAPONS, terms
from engine.kernel.abilities import Context, Outcome
from engine.kernel.changes import Change
from engine.kernel.events import Event
from engine.kernel.objects import FACE_DOWN, Card, Definition, Player
from engine.names import listed
from engine.script.nodes import Filter, Verb, Zone, as_list
from engine.script.selectors import Choose
from engine.script.syntax import THIS, Cards, Number, Union
from engine.script.verbs import cards
from engine.script.verbs.cards import CardVerb, token_definitions

NO_CARDS = Union(selectors=[])
_BECOME = "become"  # The source of the modifiers that `become` makes.


@terms.word("verb", "create")
class Create(cards.Create):
    """Gives each player in `for` so many of a `token`, which is a card of that name, or a `copy` of a card.

    They create it, unless it is created `by` another. With a `zone`, it is a card and no token. With `equipped`, there
    must be room to equip it. With `exposed`, it goes to an empty equipment zone. It enters with any `counters`.
    """

    says_also = {
        "by": ", which counts as created by {by}",
        "zone": ", as a card in {zone}",
        "equipped": ", and equip it",
        "counters": ", with {counters:counter}",
    }
    by: Cards | None = None
    zone: Zone = "play"
    equipped: bool = False
    exposed: bool = False
    counters: dict[str, Number] = {}

    def run(self, ctx: Context) -> Outcome:
        game, made = game_of(ctx), []
        counters = {name: amount.number(ctx) for name, amount in self.counters.items()}
        for definition in token_definitions(ctx, self.token, self.original):
            if self.zone == "play" and "token" not in definition.types:
                definition = game.definition(f"{self.token} (token)")  # A card and a token can share a name.
            for player in self.players.players(ctx):
                creator = self.by.players(ctx)[0] if self.by else player
                if self.exposed:
                    made += _in_exposed_zone(ctx, definition, player)
                elif not self.equipped or has_room_for(game, player, definition.types):
                    made += game.make(definition, creator, player, self.amount.number(ctx), self.zone, counters)
        for card in made if self.equipped else ():
            _announce_equipped(game, card)
        return Outcome(tuple(made))


def _in_exposed_zone(ctx: Context, definition: Definition, player: Player) -> list[Card]:
    """The token fills the zone, so it has that zone's subtype here."""
    game = game_of(ctx)
    exposed = [zone for zone in EQUIPMENT_ZONES if has_room_for(game, player, frozenset({zone}))]
    if not exposed:
        return []
    zone = game.ask.one(ctx.you, exposed, "an exposed zone")
    made = game.make(definition, ctx.you, player, 1, "play", {})
    for token in made:
        game.modify(token, Change(types=[zone]), "its zone")
    return made


def _hands(types: frozenset[str]) -> int:
    """How many weapon zones it needs."""
    return 2 if "2h" in types else int(not types.isdisjoint({"1h", "off-hand", "quiver"}))


def has_room_for(game: Board, player: Player, types: frozenset[str], leaving: Sequence[Card] = ()) -> bool:
    if "weapon" in types and player.hero.flag(NO_WEAPONS):
        return False
    worn = [card for card in game.in_play(player) if is_permanent(card) and card not in leaving]
    if zones := types.intersection(EQUIPMENT_ZONES):
        return not any(card.look.types & zones for card in worn)
    held = [card.look.types for card in worn if _hands(card.look.types) and not card.has("perched")]
    if any(kind in types and kind in other for other in held for kind in ("off-hand", "quiver")):
        return False
    everything = [*held, types]
    shares_with_bow = any("bow" in each for each in everything)
    needed = sum(_hands(each) for each in everything if not ("quiver" in each and shares_with_bow))
    return _hands(types) > 0 and needed <= 2 - player.hero.flag(FEWER_HANDS)


def _announce_equipped(game: Board, card: Card) -> None:
    if card.has("cloaked"):
        card.states.add(FACE_DOWN)
    game.announce(Event("equip", card, player=card.controller), f"{card.controller} equips {card}.", "equip")


@terms.word("verb", "ready")
class Untap(cards.Ready):
    """Untaps cards. A `choose` that names its cards for later steps may take untapped ones too (rule 1.8.6)."""

    def run(self, ctx: Context) -> Outcome:
        if isinstance(self.cards, Choose) and self.cards.name:
            return Outcome(tuple(self.act(ctx, self.cards.select(ctx))))
        return super().run(ctx)


@terms.word("verb", "equip")
class Equip(CardVerb):
    """You equip cards, each to an empty zone of its kind."""

    says = "equip {cards}"
    cards: Cards = THIS

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and not is_permanent(card) and has_room_for(game_of(ctx), ctx.you, card.look.types)

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game, equipped = game_of(ctx), []
        for card in (each for each in cards if self.eligible(ctx, each)):
            with game.simultaneously:
                equipped.append(game.move(card, "play", controller=ctx.you))
                _announce_equipped(game, card)
        return equipped


@terms.word("verb", "put_under")
class PutUnder(CardVerb):
    """Puts cards under the permanent `top`."""

    says = "put {cards} under {top}"
    top: Cards = THIS

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return [game_of(ctx).put_under(card, top) for top in self.top.live(ctx)[:1] for card in cards]


@terms.word("verb", "transform")
class Transform(Verb):
    """Puts `cards` under this card, which becomes a permanent, as its back-face `into` if one is named.

    With a `token`, each goes under a new one instead. It fails unless all of them are there. The outcome is the new
    permanents.
    """

    says = "transform [{cards} into ][a {token} token each|this card][, as {into}]"
    cards: Cards = NO_CARDS
    into: str = ""
    token: str = ""

    @model_validator(mode="after")
    def _has_one_result(self) -> Self:
        if self.into and self.token:
            raise ValueError("This takes `into` or `token`, not both.")
        return self

    def run(self, ctx: Context) -> Outcome:
        game, this = game_of(ctx), ctx.this
        if self.token:
            pairs = ((card, game.create(game.definition(self.token), ctx.you)) for card in self.cards.live(ctx))
            return Outcome(tuple(self._cover(game, [card], top) for card, made in pairs for top in made[:1]))
        options, needed = self.cards.wanted(ctx, lambda card: not card.gone)
        parts = self.cards.live(ctx) if len(options) >= needed else []
        face = game.definition(self.into) if self.into else this.definition
        is_worn = not face.types.isdisjoint({"equipment", "weapon"})
        if (
            (needed and not parts)
            or this.gone
            or (face.types.intersection(EQUIPMENT_ZONES) and not has_room_for(game, ctx.you, face.types, parts))
        ):
            return Outcome()
        with game.simultaneously:
            if self.into:
                game.show_face(this, face)
            game.move(this, "play", f"{this} enters the arena.", "permanent", ctx.you)
            if parts:
                self._cover(game, parts, this)
            if is_worn:
                _announce_equipped(game, this)
        return Outcome((this,))

    def _cover(self, game: Board, parts: list[Card], top: Card) -> Card:
        with game.simultaneously:
            game.note(f"{listed(parts)} {'transforms' if len(parts) == 1 else 'transform'} into {top}.", "transform")
            for card in parts:
                game.put_under(card, top)
                game.announce(Event("transform", card, top, top.controller))
        return top


def _back_face(card: Card) -> str | None:
    return next((each.back_face for each in card.definition.abilities if isinstance(each, BackFace)), None)


@terms.word("verb", "awaken")
class Awaken(CardVerb):
    """Makes the `back_face` of cards their active face."""

    says = "awaken {cards}"
    uses = None

    def eligible(self, ctx: Context, card: Card) -> bool:
        if not card.gone and card.is_a("figment") and _back_face(card) is None:
            raise NotModelled(f"the back-face of {card}")
        return not card.gone and _back_face(card) is not None

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game = game_of(ctx)
        for card in cards:
            front, back = str(card), game.definition(_back_face(card) or "")
            game.show_face(card, back)
            game.note(f"{front} awakens as {back.title}.", "awaken")
        return cards


@terms.word("verb", "transcend")
class Transcend(Verb):
    """Puts this card into its owner's hand as the card on its `back`, for the rest of the game."""

    says = "transcend, returning this card to hand as {back}"
    shorthand = "back"
    back: str

    def run(self, ctx: Context) -> None:
        game, card = game_of(ctx), ctx.this
        if not card.gone:
            moved = game.move(card, "hand")
            game.show_face(moved, game.definition(self.back), for_good=True)
            text = f"{card} transcends, and goes to {card.owner}'s hand as {moved}."
            game.announce(Event("transcend", moved, player=ctx.you), text, "transcend")


@terms.word("verb", "become")
class Become(Verb):
    """Your hero becomes a copy of the card with one of these `names`, which you choose, or chance does `at_random`.

    With no name, it is itself again.
    """

    says = "your hero <become> [a copy of {names:or}|itself again][{at_random}, at random]"
    shorthand = "names"
    names: Annotated[list[str], BeforeValidator(as_list)] = []
    at_random: bool = False

    def run(self, ctx: Context) -> None:
        game, hero, title = ctx.game, ctx.you.hero, ctx.printed_on.definition.title
        game.modifiers = [each for each in game.modifiers if (each.card, each.source) != (hero, _BECOME)]
        if not self.names:
            game.note(f"{ctx.you}'s hero is {hero.definition.title} again.", "become")
            return
        # An example may say how chance fell, since every other way makes a different game.
        is_open = self.at_random and not game.ask.names_any(ctx.you, self.names)
        name = (
            game.ask.open(f"Chance picks for {title}", self.names)
            if is_open
            else game.ask.one(ctx.you, self.names, f"for {title}")
        )
        form: Definition = game.definition(name)
        game.modify(
            hero,
            Change(copy=replace(form, types=form.types | {"hero"}, stats={**hero.definition.stats, **form.stats})),
            _BECOME,
        )
        game.announce(Event("become", hero, player=ctx.you), f"{ctx.you}'s hero becomes {name}.", "become")


@terms.relation("beneath", says="each card under {}")
def beneath(ctx: Context, card: Card) -> Sequence[Card]:
    """The cards that are under it. Their `host` is the card on top."""
    return game_of(ctx).beneath(card)


@terms.word("filter", "permanent")
class IsPermanent(Filter):
    """`permanent: true`: is in the arena to stay, unlike an attack card or a card that defends from hand."""

    says = "that <be> [{wanted}|not ]a permanent"
    shorthand = "wanted"
    wanted: bool

    def test(self, ctx: Context, card: Card) -> bool:
        return is_permanent(card) == self.wanted
