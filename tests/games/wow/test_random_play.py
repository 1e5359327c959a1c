"""Random legal play with every bundled card keeps the table sound, and is the same when run again."""

import contextlib
import random
from functools import cache

import pytest

from engine.games.wow import RULESET, combat, playing, proposal, striking
from engine.games.wow.characters import is_character
from engine.kernel.actions import GameOver
from engine.script.loader import load_card
from tests.support import LIBRARY, assert_share

CARDS = [load_card(record.scripts[""], RULESET.vocabulary).default for record in LIBRARY.records("wow").values()]
HEROES = [card for card in CARDS if "hero" in card.types]
DECK_CARDS = [card for card in CARDS if card not in HEROES]
PROTECTORS = [card for card in CARDS if "protector" in card.keywords]
# In every hand, so that the rarer rules come up whatever the seed.
STAPLES = [card for card in CARDS if card.name in ("Mind Control", "Fireball")]
SEEDS = range(20)
OFFERS = 150


class Enough(Exception):
    pass


class RandomPlayers:
    """Takes a random legal action, or passes, at each offer. Checks the table every time."""

    tries_optional = True

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.answers = []
        self.offers = self.actions_taken = 0
        names = ["Tyler", "Nic", "Ana"][: 3 if seed % 5 == 4 else 2]
        edition = RULESET.editions["2013" if seed % 3 == 2 else "2006"]
        self.game = game = RULESET.game(RULESET.vocabulary, names, self, edition, None)
        for player in game.players:
            game.seat(player)
            game.set_hero(player, self.random.choice(HEROES))
            game.set_amount(player, "damage", self.random.randrange(12, 25))
            if seed % 2:
                game.set_amount(player, "resources", 8)
            for card in STAPLES + self.random.choices(DECK_CARDS, k=6):
                game.add(card, player, "hand")
            for card in self.random.choices(DECK_CARDS, k=4):
                game.add(card, player, "deck", on_top=True)
            for card in self.random.choices([card for card in DECK_CARDS if "ability" not in card.types], k=4):
                game.set_in_play(card, player)
            game.set_in_play(self.random.choice(PROTECTORS), player)
        game.begin_turn(game.players[0])
        self.cardboard = self.census()

    def play(self):
        with contextlib.suppress(Enough, GameOver):
            self.game.run()
        assert self.census() == self.cardboard
        return [(entry.event, entry.text, entry.rule) for entry in self.game.trace]

    def census(self):
        return sorted((card.serial, card.definition.name, card.owner.name) for card in self.game.everything())

    def branch(self, question, labels):
        return self.random.randrange(len(labels))

    def offer(self, player, moment):
        self.check_table()
        self.offers += 1
        if self.offers > OFFERS:
            raise Enough
        if self.random.random() < 0.3:
            return False
        actions = [action for action in self.actions(player) if action.moment == moment]
        self.random.shuffle(actions)
        for action in actions:
            if refusal := action.refusal():
                assert RULESET.cite(refusal.rule, "2006")["number"], refusal
                continue
            told, ready = len(self.game.trace), self.game.amount(player, "resources")
            self.actions_taken += 1
            action.perform()
            paid = [int(entry.text.split()[2]) for entry in self.game.trace[told:] if entry.event == "pay"]
            assert len(paid) <= 1
            assert ready is None or self.game.amount(player, "resources") == ready - sum(paid)
            return True
        return False

    def actions(self, player):
        game = self.game
        hand = game.cards("hand", player)
        yield from (game.play(player, card) for card in hand if card.definition.types)
        yield from (playing.place(game, player, card, card.is_a("quest")) for card in hand[:1])
        for card in game.in_play(player):
            yield game.activate(player, card)
            yield striking.strike(game, player, card)
            yield combat.protect(game, player, card)
            yield proposal.propose(game, player, card, self.random.choice(list(filter(is_character, game.in_play()))))

    def check_table(self):
        game = self.game
        assert self.census() == self.cardboard
        assert all(card.zone == zone and not card.gone for zone, cards in game.zones.items() for card in cards)
        assert game.cards("chain") == [item.card for item in game.chain if item.kind in ("card", "resource")]
        assert not game.waiting
        for card in game.cards("play"):
            assert not is_character(card) or card.damage < card.stat("health")
            assert card.attached_to is None or card.attached_to.look.types & {"hero", "ally"}
        assert game.combat is None or all(is_character(card) for card in game.combat.cards)


@cache
def trace_of(seed):
    return RandomPlayers(seed).play()


@pytest.mark.parametrize("seed", SEEDS)
def test_no_card_is_lost_or_duplicated_and_a_rerun_is_the_same(seed):
    trace = trace_of(seed)
    players = RandomPlayers(seed)
    assert players.play() == trace
    assert_share(players.actions_taken, players.offers, at_least=0.08)
    for _, _, rule in trace:
        RULESET.cite(rule, "2006")


def test_random_play_reaches_the_corners_of_the_rules():
    cited = {rule for seed in SEEDS for _, _, rule in trace_of(seed)}
    corners = {"protecting", "strike-bonus", "illegal-targets", "counter", "lost-host", "control", "defeat"}
    assert corners - cited == set()
