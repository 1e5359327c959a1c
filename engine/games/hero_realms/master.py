"""The Master Step, with which each turn of the campaign begins."""

from __future__ import annotations

from engine.games.hero_realms import areas, combat, playing
from engine.games.hero_realms.abilities import Expend
from engine.games.hero_realms.board import Board, Phase
from engine.games.hero_realms.phases import enter
from engine.games.hero_realms.playing import Aim
from engine.games.hero_realms.vocabulary import COLOURS
from engine.games.hero_realms.wording import told
from engine.kernel.abilities import Context
from engine.kernel.chain import Item
from engine.kernel.events import Event
from engine.kernel.objects import BLANK, Card, Player
from engine.script.abilities import play_ability

TOP_LEVEL = 2  # A Master's card has two sides.


def take_step(game: Board) -> None:
    master, player, resumed = game.require_master(), game.turn_player, game.phase
    enter(game, Phase.MASTER_STEP)
    count = master.hero.stat("cards_to_play")
    flipped = _flip(game, master, 1 if count is None else count)
    # The Master's abilities have triggered in the order of the flips, and all come before any card.
    playing.resolve_triggers(game)
    for card in flipped:
        if not card.gone:
            _resolve_flipped(game, master, card)
            playing.resolve_triggers(game)
    _expend_minions(game, master, player)
    if master.amounts["combat"] and _goes_on(game, player):
        combat.villainous_attack(game, master, player)
        playing.resolve_triggers(game)
    combat.empty_pool(game, master)
    game.prepare(_minions_at_work(game, master, player), "master-step")
    enter(game, resumed)


def _goes_on(game: Board, player: Player) -> bool:
    return game.campaign.under_way and not player.defeated


def _flip(game: Board, master: Player, count: int) -> list[Card]:
    flipped = []
    for card in game.top(master, count):
        flipped.append(game.move(card, "chain"))
        colours = frozenset(COLOURS) & {card.definition.variant, *card.look.types}
        text = f"The Master flips {card.definition.name}{''.join(f' ({colour})' for colour in sorted(colours))}."
        game.announce(Event("flip", flipped[-1], player=master, tags=colours), text, "master-step")
    return flipped


def _resolve_flipped(game: Board, master: Player, card: Card) -> None:
    game.announce(Event("resolve", card, player=master))
    if card.definition is BLANK:
        game.move(card, "discard")
    elif card.is_a("minion") or card.is_a("hazard"):
        area = master if card.has("elite") else game.turn_player
        card.at = area.hero
        game.move(card, "play", f"{card} goes into {area}'s area.", "master-step")
    elif card.is_a("mastery"):
        card.attached_to = master.hero
        game.move(card, "play", f"{card} attaches to the Master.", "masteries")
        _level_up_if_due(game, master)
    else:
        game.note(f"{card} resolves.", "master-step", "resolve")
        play_ability(card).perform(Context(game, card, master))
        if not card.gone:
            game.move(card, "discard", f"{card} goes to the Master's discard pile.", "master-action")


def _level_up_if_due(game: Board, master: Player) -> None:
    needed = master.hero.stat("masteries_needed")
    attached = [card for card in game.in_play(master) if card.is_a("mastery")]
    if needed is None or len(attached) < needed or game.master_level >= TOP_LEVEL:
        return
    game.master_level += 1
    game.announce(
        Event("level_up", master.hero, player=master), f"The Master is now level {game.master_level}.", "masteries"
    )
    for card in attached:
        game.move(card, "discard")
    game.note(f"The Master discards what was attached to it: {told(attached)}.", "masteries", "move")


def _minions_at_work(game: Board, master: Player, player: Player) -> list[Card]:
    return areas.minions(game, player) + areas.minions(game, master)


def _expend_minions(game: Board, master: Player, player: Player) -> None:
    while _goes_on(game, player):
        uses = [
            Item("activated", ctx, ability)
            for minion in _minions_at_work(game, master, player)
            for ability, granter in minion.look.abilities
            if isinstance(ability, Expend)
            if not any(Aim().refusals(ability, ctx := Context(game, minion, master, granter)))
        ]
        if not uses:
            return
        use = game.ask.first(player, uses, "resolves")
        assert isinstance(use.ability, Expend)
        game.announce(Event("resolve", use.card, player=master), f"{use.card} uses its expend ability.", "master-step")
        playing.pay_for(use.ability, use.ctx, Aim())
        use.ability.perform(use.ctx)
        playing.resolve_triggers(game)
