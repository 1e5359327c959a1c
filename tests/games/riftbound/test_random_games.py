"""Seeded games of random legal actions over all the bundled cards, checked whenever a player may act."""

import random

import pytest

from engine.games.riftbound import RULESET, movement, playing
from engine.kernel.actions import GameOver
from engine.kernel.choices import Answer, Name
from engine.names import fold
from engine.script.loader import load_card
from tests.support import LIBRARY, assert_share

EDITIONS = list(RULESET.editions)
MOST_EVENTS = 600


class RandomPlayers:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.answers, self.tries_optional = [], True
        self.edition = EDITIONS[seed % len(EDITIONS)]
        names = ["Tyler", "Nic", "Ana"][: 2 + (seed % 7 == 0)]
        self.game = game = RULESET.game(
            RULESET.vocabulary, names, self, RULESET.editions[self.edition], self.definition
        )
        for player in game.players:
            game.seat(player)
        for player in game.players:
            game.set_hero(player, *self.some({"legend"}, 1))
            for definition in self.some({"unit"}, 4) + self.some({"gear"}, 2):
                game.set_in_play(definition, player)
            for zone in ("hand", "deck"):
                for definition in self.some({"unit", "gear"}, 3) + self.some({"spell"}, 4):
                    game.add(definition, player, zone, on_top=True)
            if seed % 2:
                for definition in self.some({"rune"}, 6) * 2:
                    game.set_in_play(definition, player)
        for definition in self.some({"battlefield"}, 2):
            game.declare(definition)
        self.cards = self.real_cards()
        self.offers = self.actions = 0
        game.begin_turn(game.players[0])

    def definition(self, name):
        return load_card(
            LIBRARY.card("riftbound", fold(name)).script(self.edition, EDITIONS), RULESET.vocabulary
        ).default

    def some(self, types, count):
        every = map(self.definition, LIBRARY.records("riftbound"))
        return self.random.sample([each for each in every if each.types & types and "token" not in each.types], count)

    def real_cards(self):
        return sorted(card.serial for card in self.game.everything() if "token" not in card.definition.types)

    def branch(self, question, labels):
        return self.random.randrange(len(labels))

    def offer(self, player, moment):
        self.check()
        self.game.effort = 0  # The limit is for one example, and this game weighs every action at every turn.
        if self.game.event_count > MOST_EVENTS:
            raise GameOver
        self.offers += 1
        refusals = [(action, action.refusal()) for action in self.options(player)]
        assert {refusal.rule for _, refusal in refusals if refusal} <= set(RULESET.rules)
        legal = [action for action, refusal in refusals if not refusal]
        if not legal or self.random.random() < 0.15:
            return False
        self.actions += 1
        self.random.choice(legal).perform()
        return True

    def options(self, player):
        game = self.game
        self.answers = [
            Answer("uses", player, [Name(str(card), fold(str(card)))]) for card in game.cards("hand", player)[:2]
        ]
        for card in game.cards("hand", player) + game.cards("facedown", player):
            yield game.play(player, card)
            yield playing.hide(game, player, card, self.random.choice(game.battlefields))
        for card in game.in_play(player):
            yield game.activate(player, card)
            for place in (*game.battlefields, None):
                yield movement.standard_move(game, player, [card], place)

    def check(self):
        game = self.game
        assert self.real_cards() == self.cards
        payments = [(each.subject, each.tags) for each in game.history if each.kind == "spend" and each.subject]
        assert len(payments) == len(set(payments))
        assert all(amount >= 0 for player in game.players for amount in player.amounts.values())
        assert not any(item.pending or item.is_permanent for item in game.chain)
        assert game.cards("chain") == [item.card for item in game.chain if item.kind == "card"]
        assert all(card.zone == "play" for card in game.everything() if "token" in card.definition.types)
        for unit in game.units():
            assert not 0 < unit.damage >= game.might(unit)
            role = (
                game.combat.role_of(unit.controller) if game.combat and unit.at is game.showdown.battlefield else None
            )
            assert unit.states & {"attacking", "defending"} == {role} - {None}
        if not game.chain and not game.showdown:
            assert not game.contested
            for battlefield in game.battlefields:
                assert (game.players_at(battlefield) or [game.nobody]) == [battlefield.controller]


@pytest.mark.parametrize("seed", range(10))
def test_random_game_keeps_the_rules(seed):
    players = RandomPlayers(seed)
    with pytest.raises(GameOver):
        players.game.run()
    assert_share(players.actions, players.offers, at_least=0.08)
    assert {entry.rule for entry in players.game.trace} - {None, "gain"} <= set(RULESET.rules)
