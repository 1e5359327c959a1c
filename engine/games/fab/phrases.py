"""The phrases of Flesh and Blood."""

from collections.abc import Callable, Sequence

from engine.errors import ExampleError
from engine.examples.phrases import count_among, opposite, quoted
from engine.games.fab import defending, playing
from engine.games.fab.board import Step
from engine.games.fab.game import FleshAndBlood
from engine.games.fab.terms import EVENT_DECK, MARKED, UNDER
from engine.kernel.actions import Action
from engine.kernel.choices import Answer, Name
from engine.kernel.objects import Card, Definition, Player, shown
from engine.names import counted
from engine.phrasebook import Counted, Finding, Phrasebook

PHRASES = Phrasebook(
    words={"step": {step.lower(): step for step in Step if step not in (Step.LAYER, Step.CLOSE)}},
    happenings={
        "attacked": "attack",
        "defended": "defend",
        "was banished": "banish",
        "was pitched": "pitch",
        "wagered": "wager",
        "won a wager": "win wager",
    },
)


@PHRASES.action(
    "{player} attacks {target} with {card}",
    "{player} attacks {target} with {card} fusing {card}",
    "{player} attacks {target} with {card} fusing {card} and {card}",
)
def attacks(
    game: FleshAndBlood,
    player: Player,
    target: list[Card],
    card: Card,
    fused: list[Card] | None = None,
    also_fused: list[Card] | None = None,
) -> Action:
    """Plays an attack card, or activates the attack of a weapon or an ally, on a hero, an ally or spectra."""
    return playing.attack(game, player, _attacked(player, target), card, [each for each in (fused, also_fused) if each])


@PHRASES.action("{player} attacks {target} with {card} {cost}")
def attacks_paying(game: FleshAndBlood, player: Player, target: list[Card], card: Card, called: str) -> Action:
    """Pays that cost, as `uses` also does. It may be a keyword's, such as boost."""
    return playing.attack(game, player, _attacked(player, target), card, (), [called])


def _attacked(player: Player, copies: list[Card]) -> Name:
    theirs = [each for each in copies if each.controller is not player] or copies
    card, controllers = theirs[0], {each.controller for each in theirs}
    if card.is_hero:
        return Name(str(card), player=card.owner)
    return Name(
        str(card), card.definition.folded, card.definition.variant, card.controller if len(controllers) == 1 else None
    )


@PHRASES.action("{player} plays {card} fusing {card}", "{player} plays {card} fusing {card} and {card}")
def plays_fusing(
    game: FleshAndBlood, player: Player, card: Card, fused: list[Card], also_fused: list[Card] | None = None
) -> Action:
    """The fused cards are revealed, and stay in hand."""
    return playing.PlayCard(game, player, card, (), [each for each in (fused, also_fused) if each]).action()


@PHRASES.action("{player} plays {card} fusing {card} targeting {targets}")
def plays_fusing_targeting(
    game: FleshAndBlood, player: Player, card: Card, fused: list[Card], targets: Sequence[Name]
) -> Action:
    return playing.PlayCard(game, player, card, targets, [fused]).action()


@PHRASES.action("{player} defends with {cards}")
def defends(game: FleshAndBlood, player: Player, cards: list[Card]) -> Action:
    """Every card from hand and equipment for this attack, in one step. A defense reaction is played instead."""
    return defending.declaration(game, player, cards)


@PHRASES.action("{player} defends {target} with {cards}")
def defends_target(game: FleshAndBlood, player: Player, target: Card, cards: list[Card]) -> Action:
    """For protect, when several heroes are attacked. Declare for them in clockwise order from the attacker."""
    return defending.declaration(game, player, cards, target)


@PHRASES.advance("the combat chain closes")
def chain_closes(game: FleshAndBlood) -> Callable[[], bool]:
    """All pass until the combat chain, if it is open, has closed."""
    return lambda: game.combat.step is not None


@PHRASES.advance("the {step} step begins")
def step_begins(game: FleshAndBlood, step: str) -> Callable[[], bool]:
    """All pass until that step of the attack under way. To defend, write `defends with` before it."""

    def is_to_come() -> bool:
        if game.combat.step is None:
            raise ExampleError(f"The combat chain is closed, so no {step.lower()} step begins.")
        return game.combat.step != step

    return is_to_come


@PHRASES.set_up("{player} is marked")
def set_marked(game: FleshAndBlood, player: Player) -> None:
    """Put it after `is playing as`."""
    game.set_state(player.hero, MARKED)


@PHRASES.set_up("{card} has {cards} under it")
def set_under(game: FleshAndBlood, top: Card, cards: list[Definition]) -> None:
    for definition in cards:
        game.add(definition, top.owner, UNDER).attached_to = top


@PHRASES.answer("{player} rolls {int}")
def rolls(game: FleshAndBlood, player: Player, number: int) -> Answer:
    """How one die falls. Otherwise every number is tried."""
    return Answer("rolls", player, amount=number)


@PHRASES.check("it is the {step} step")
def is_step(game: FleshAndBlood, step: str) -> Finding:
    actual = game.combat.step
    return Finding(actual == step, f"it is the {actual.lower()} step" if actual else "the combat chain is closed")


@PHRASES.check("the combat chain has {int} link(s)")
def has_links(game: FleshAndBlood, number: int) -> Finding:
    """A closed one has none."""
    actual = len(game.combat.open_links)
    return Finding(actual == number, f"the combat chain has {counted(actual, 'link')}")


@PHRASES.set_up("{card} is owned by {player}")
def is_owned_by(game: FleshAndBlood, card: Card, player: Player) -> None:
    """For a permanent that another player controls. A token's owner is the player who created it."""
    if card.zone != "play" or card.is_hero:
        raise ExampleError(
            f"Only a permanent that is no hero can be given another owner, and {quoted(card)} is not one."
        )
    card.owner = player
    game.touch()


@PHRASES.set_up("the event deck has {cards}")
def has_events(game: FleshAndBlood, cards: list[Definition]) -> None:
    """The first named is on top. Events are not played."""
    for each in cards:
        game.add(each, game.turn_player, EVENT_DECK)


@PHRASES.check("{card} is on top of the event deck")
def tops_event_deck(game: FleshAndBlood, card: Card) -> Finding:
    top = game.zones[EVENT_DECK][:1]
    return Finding(top == [card], f"the event deck has {shown(top)} on top")


@PHRASES.check("{card} has {cards} under it")
def has_under(game: FleshAndBlood, top: Card, cards: list[Counted]) -> Finding:
    """Exactly that many of each."""
    return count_among(game.beneath(top), cards, f"{quoted(top)} has", "under it")


@PHRASES.answer("{player} applies {player}'s effects first")
def selects_player(game: FleshAndBlood, player: Player, selected: Player) -> Answer:
    """The turn player's choice, for an event that two or more replacement effects fit."""
    return Answer("selects", player, [Name(selected.name, player=selected)])


@PHRASES.answer("{player} pitches {card}")
def pitches(game: FleshAndBlood, player: Player, card: Name) -> Answer:
    """Towards a cost that the player's resources do not cover. Give the player an amount of resources first."""
    return Answer("pitches", player, [card])


@PHRASES.answer("{player} puts {card} in the arsenal")
def fills_arsenal(game: FleshAndBlood, player: Player, card: Name) -> Answer:
    """From hand, in that player's end phase."""
    return Answer("arsenal", player, [card])


@PHRASES.check("{player} won the clash", "nobody won the clash")
def won_clash(game: FleshAndBlood, player: Player | None = None) -> Finding:
    """The latest clash."""
    if not game.clash_winners:
        raise ExampleError("There has been no clash.")
    winner = game.clash_winners[-1]
    return Finding(winner is player, f"{winner or 'nobody'} won the clash")


@PHRASES.check("{card} hit")
def hit(game: FleshAndBlood, copies: list[Card]) -> Finding:
    """The latest attack with that card, even after the combat chain has closed."""
    serials = {card.serial for card in copies}
    links = [link for link in game.combat.links if link.attack.serial in serials]
    if not links:
        raise ExampleError(f"{quoted(copies[0])} has not attacked.")
    return Finding(links[-1].hit, f"{quoted(copies[0])} {'hit' if links[-1].hit else 'did not hit'}")


@PHRASES.check("{card} did not hit")
def did_not_hit(game: FleshAndBlood, copies: list[Card]) -> Finding:
    return opposite(hit(game, copies))
