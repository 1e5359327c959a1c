"""Plays legal moves at random, and checks what must always be true."""

import random
import re
from collections import Counter
from contextlib import suppress
from functools import cache

from engine import games
from engine.errors import NotModelled
from engine.games.fab import defending
from engine.games.fab.board import Step
from engine.kernel.actions import PRIORITY, GameOver
from engine.names import fold, split_variant
from engine.script.loader import build_card, load_card
from tests.support import LIBRARY

RULESET = games.ruleset("fab")
RECORDS = LIBRARY.pool("fab") | LIBRARY.records("fab")
PLAYING = {name: record.scripts[""] for name, record in RECORDS.items() if "\nunread:" not in record.scripts[""]}
STAYS = {"equipment", "weapon", "token", "ally", "aura", "item", "ash", "figment", "landmark", "companion", "macro"}


@cache
def definition(title):
    name, variant = split_variant(title)
    if fold(name) not in PLAYING:
        raise NotModelled(name)
    card = load_card(PLAYING[fold(name)], RULESET.vocabulary)
    return card.variants[variant] if variant else card.default


def made_up(name, types, **more):
    return build_card({"name": name, "types": types, **more}, RULESET.vocabulary).default


class Player:
    """A `Decider` that takes every seat."""

    tries_optional = True

    def __init__(self, seed, definitions=(), star=None, moves=40):
        self.rng, self.answers, self.left, self.made, self.refused = random.Random(seed), [], moves, 0, 0
        self.star = star
        self.game = game = RULESET.game(RULESET.vocabulary, ["Ann", "Bob"], self, RULESET.editions["2026"], definition)
        for player in game.players:
            game.seat(player)
            game.set_amount(player, "life", self.rng.choice([30, 60]))
        game.set_amount(game.players[0], "action points", 9)
        if self.rng.random() < 0.3:
            game.set_amount(game.players[0], "resources", 2)
        for each in definitions:
            self._deal(each, self.rng.choice(game.players))
        if star:
            self._stage(star)
        game.begin_turn(game.players[0])

    def _deal(self, card, player, zones=("hand", "hand", "hand", "deck", "graveyard", "banished", "arsenal")):
        game, rng = self.game, self.rng
        if card.types & {"hero", "demi-hero"}:
            game.set_hero(player, card)
        elif card.stats.keys().isdisjoint({"pitch", "cost"}) or (card.types & STAYS and rng.random() < 0.4):
            placed = game.add(card, player, "play")
            placed.counters.update(
                dict.fromkeys(re.findall(r"name='([^']+)'", repr(card.abilities)), rng.randint(0, 3))
            )
        else:
            game.add(card, player, rng.choice(zones), on_top=True)

    def _stage(self, star):
        """Both players get the card, and made-up ones of whatever its script asks about."""
        rng, script = self.rng, PLAYING[star.folded]
        asked = [word for word in RULESET.vocabulary.subtypes if re.search(rf"\b{word}\b", script)]
        asked = [word for word in asked if word not in ("attack", "arrow", "young", "generic") and rng.random() < 0.8]
        talents = [word for word in asked if word not in STAYS | {"affliction"}]
        keywords = [word for word in ("boost", "combo", "contract", "crush", "stealth", "phantasm") if word in script]
        keywords += ["go again"] * rng.randint(0, 1)
        named = re.findall(r"name(?:_has)?: ([A-Za-z][\w' -]+)", script.partition("\n")[2]) or ["Extra"]
        stats = {"cost": rng.choice([0, 1, 3]), "pitch": rng.randint(1, 3), "defense": rng.randint(0, 3)}
        attack = {"power": rng.choice([1, 6, 9]), "keywords": keywords, **stats}
        attacks = [{"activate": [], "limit": 1, "keywords": "attack"}]
        extras = [
            made_up(rng.choice(named), ["action", "attack", *talents], **attack),
            made_up(rng.choice(named), ["action", *talents], **stats, keywords=["go again"]),
            made_up("Trick", [rng.choice(["instant", "attack reaction"]), *asked], **stats),
        ]
        in_play = [
            made_up(rng.choice(named), ["weapon", "bow", *talents], power=3, abilities=attacks),
            made_up(rng.choice(named), ["token", "equipment", "item", "aura", *asked], defense=1),
            made_up("Friend", ["ally", *talents], power=2, life=3, abilities=attacks),
        ]
        for player in self.game.players:
            for zone in ("hand", "hand", "deck", "graveyard", "banished", "soul", "pitch"):
                for each in extras if zone != "soul" else extras[:1]:
                    self.game.add(each, player, zone, on_top=True)
            for each in in_play:
                self.game.add(each, player, "play")
            self._deal(star, player, ["hand", "hand", "arsenal" if "arrow" in star.types else "hand"])
            if "pitch" in star.stats:
                self._deal(star, player, ["hand", "deck", "graveyard", "banished", "arsenal"])

    def play(self):
        with suppress(GameOver, NotModelled):
            self.game.run()
        return self

    def branch(self, question, labels):
        return self.rng.randrange(len(labels))

    def offer(self, player, moment):
        game, rng = self.game, self.rng
        assert set(Counter(card.serial for card in game.everything()).values()) == {1}
        assert all(card.zone == zone and not card.gone for zone, cards in game.zones.items() for card in cards)
        game.effort, game.event_count = 0, 0  # The limits are for one example, and this is a longer game.
        if self.left <= 0 and not game.chain and moment == PRIORITY or game.turn_number > 4:
            raise GameOver
        if self.left <= 0 or not self._wants_to_act(player, moment):
            return False
        cards = [card for card in game.everything() if card.definition.types and card.controller is player]
        cards = [card for card in cards if card.zone not in ("deck", "pitch", "soul")]
        cards.sort(key=lambda card: rng.random() - 0.3 * (card.definition is self.star))
        if moment == PRIORITY:
            actions = (make(player, card) for card in cards for make in (game.play, game.activate))
        else:
            actions = (
                defending.declaration(game, player, cards[at : at + rng.randint(1, 2)]) for at in range(len(cards))
            )
        action = next(filter(self._is_legal, actions), None)
        if action:
            self._take(action, player)
        return bool(action)

    def _wants_to_act(self, player, moment):
        game = self.game
        if moment != PRIORITY or game.combat.step is Step.REACTION:
            return self.rng.random() < 0.5
        is_free = player is game.turn_player and not game.chain and game.combat.step in (None, Step.RESOLUTION)
        return self.rng.random() < (0.85 if is_free else 0.04)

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
        self.made, self.left = self.made + 1, self.left - 1
        paid = [entry.text.rpartition(" ")[2].rstrip("s.") for entry in self.game.trace[told:] if entry.event == "pay"]
        assert len(paid) == len(set(paid)) and min(player.amounts.values()) >= 0
