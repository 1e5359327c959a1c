"""Plays legal moves at random, and checks what must always be true."""

import random
from collections import Counter
from contextlib import suppress

from engine import games
from engine.errors import NotModelled
from engine.games.hero_realms import areas, combat, piles
from engine.kernel.actions import PRIORITY, GameOver

RULESET = games.ruleset("hero-realms")
MASTERS_OWN = {"minion", "hazard", "mastery"}


def is_the_masters(card):
    return card.variant or (card.types & MASTERS_OWN and "grimoire" not in card.types)  # Only theirs have colours.


class Player:
    """A `Decider` that takes every seat."""

    tries_optional = True

    def __init__(self, seed, definitions, look_up, campaign, moves=40, star=None):
        self.rng, self.answers, self.left, self.made, self.refused = random.Random(seed), [], moves, 0, 0
        names = ["Tyler", "Nic", "Sam"] + ["the Master"] * campaign
        self.game = game = RULESET.game(RULESET.vocabulary, names, self, None, look_up)
        for player in game.players:
            game.seat(player)
        for player in game.seated:
            game.set_amount(player, "gold", 9)
            game.set_amount(player, "combat", 6)
        for definition in definitions:
            self._deal(definition)
        if star:
            self._stage(star, look_up)
        game.begin_turn(game.players[0])

    def _stage(self, star, look_up):
        """A small table with all that an ability of one card may need."""
        game, (tyler, nic, *_) = self.game, self.game.players
        is_masters = is_the_masters(star)
        if star.types & {"hero", "master"} or is_masters:
            if game.master and "master" in star.types:
                game.set_hero(game.master, star)
            colours = [look_up(f"Ruinos Disciple{each}") for each in ("", " (green)", " (red)", " (yellow)")]
            for each in [*colours, *[star] * bool(is_masters)] * bool(game.master):
                game.add(each, game.master, "deck", on_top=True)
            if game.master and star.types & {"minion", "hazard"}:
                game.set_in_play(star, tyler)
        elif star.types & {"action", "item", "champion"} and not star.types & {"hoard", "inventory", "token"}:
            game.add(star, tyler, self.rng.choice(["hand", "hand", "discard"]))
            game.add(star, tyler, "market")
        else:
            game.set_in_play(star, tyler)
        factions = {"guild": "Profit", "imperial": "Taxation", "necros": "Influence", "wild": "Spark"}
        for name in [factions[word] for word in star.types & factions.keys()] or ["Influence", "Command"]:
            game.add(look_up(name), tyler, "hand")
        game.add(look_up("Spark"), tyler, "market")
        game.add(look_up("Orc Grunt"), tyler, "hand")
        game.add(look_up("Street Thug"), tyler, "play")
        game.set_amount(tyler, "health", self.rng.choice([3, 50]))
        game.add(look_up("Hit Job"), nic, "hand")

    def _deal(self, definition):
        game, rng = self.game, self.rng
        player = rng.choice([game.players[0], *game.seated])
        is_masters = is_the_masters(definition)
        if definition.types & {"hero", "master"} or (is_masters and not game.master):
            return
        if game.master and rng.random() < (0.5 if is_masters else 0.05):
            game.add(definition, game.master, "deck", on_top=True)
        elif definition.types & {"skill", "ability", "token", "ancestry", "soul jar", "hoard", *MASTERS_OWN}:
            game.set_in_play(definition, player)
        else:
            zones = ["hand", "hand", "hand", "play", "deck", "discard"] + ["market", "market deck"] * (
                "cost" in definition.stats
            )
            game.add(definition, player, rng.choice(zones), on_top=True)

    def play(self):
        with suppress(GameOver):
            self.game.run()
        return self

    def branch(self, question, labels):
        return self.rng.randrange(len(labels))

    def offer(self, player, moment):
        game = self.game
        assert set(Counter(card.serial for card in game.everything()).values()) == {1}
        assert all(card.zone == zone and not card.gone for zone, cards in game.zones.items() for card in cards)
        if not self.left:
            raise GameOver
        if moment != PRIORITY or game.chain or player is not game.turn_player:
            return False
        self.left -= 1
        actions = [game.play(player, card) for card in game.cards("hand", player) if card.definition.types]
        actions += [game.activate(player, card) for card in game.in_play(player) + areas.occupants(game, player)]
        actions += [piles.buy(game, player, card) for card in game.zones["market"] if card.definition.types]
        actions += [combat.attack(game, player, card) for card in game.in_play()]
        self.rng.shuffle(actions)
        action = next(filter(self._is_legal, actions), None)
        if action:
            self._take(action, player)
        return bool(action)

    def _is_legal(self, action):
        try:
            refusal = action.refusal()
        except NotModelled:
            return False
        if refusal:
            self.refused += 1
            assert refusal.rule in RULESET.rules, refusal
        return not refusal

    def _take(self, action, player):
        told = len(self.game.trace)
        action.perform()
        self.made += 1
        assert sum(entry.event == "pay" for entry in self.game.trace[told:]) <= 1
        assert min(player.amounts.values()) >= 0
