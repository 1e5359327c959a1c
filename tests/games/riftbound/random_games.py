"""Seeded games of random legal actions, checked whenever a player may act."""

import random
import re
from contextlib import suppress
from functools import cache

from engine.games.riftbound import RULESET, movement, playing
from engine.kernel.actions import GameOver
from engine.kernel.choices import Answer, Name
from engine.names import fold
from engine.script.loader import load_card
from tests.support import LIBRARY

GAME = "riftbound"
EDITIONS = list(RULESET.editions)
SCRIPTS = {
    name: record.script(EDITIONS[-1], EDITIONS) for name, record in (LIBRARY.pool(GAME) | LIBRARY.records(GAME)).items()
}
NOT_COUNTED = {"token", "battlefield"}  # A token can replace a battlefield.
RUNES = [name for name, script in SCRIPTS.items() if "types: [rune" in script]
# Cards that are played beside the one on trial, to do to it whatever it may be waiting for.
PROPS = """\
{types: [spell], cost: 5, power: 2, keywords: [reaction, hidden], abilities: {play: {deal: {amount: 3, to: {target: {type: unit}}}}}}
{types: [spell], keywords: [reaction, repeat: {pay: {energy: 1}}], abilities: {play: [stun: {target: {type: unit}}, discards: 1, draw: 2]}}
{types: [spell], keywords: reaction, abilities: {play: [buff: {target: {type: unit}}, ready: target, modify: {cards: target, add: {might: 6}}]}}
{types: [spell], keywords: reaction, abilities: {play: {counter: {target: {on_chain: card}}}}}
{types: [spell], keywords: {flow: {pay: {energy: 1}}}, abilities: {play: [move: {target: {type: unit}}, {reveal: {top: 2}, as: seen}, recycle: seen]}}
{types: [spell], abilities: {play: [modify: {cards: {target: {type: unit}}, add: {might: -1}}, put: {cards: target, to: hand}]}}
{types: [spell], abilities: {play: [kill: {target: {type: [unit, gear]}}, play_token: Recruit, play_token: Gold, burn: 1]}}
{types: [gear], cost: 1, abilities: {activate: [pay: {energy: 1}, exhaust: this], do: [banish: {top: 1}, empower: {target: {type: unit}}]}}
{types: [gear, equipment], bonus: 1, keywords: {equip: {pay: {energy: 1}}}}
{types: [unit], might: 1, keywords: [deflect, tank, hidden], abilities: {when: [deathknell, conquer, hold], do: {gain: {xp: 1}}}}
{types: [unit], cost: 7, might: 7, keywords: [ganking, accelerate, empower: {pay: {energy: 1}}]}
{types: [unit], cost: 2, might: 2, keywords: temporary, abilities: {optional_cost: {spend_buff: {choose: {controller: you}}}}}
""".splitlines()  # noqa: E501


@cache
def loaded(script):
    return load_card(script, RULESET.vocabulary).default


def props_for(script):
    """They have each tag and domain that the script asks about."""
    rules = script.partition("\nabilities:")[2]
    tags = [tag for tag in RULESET.vocabulary.subtypes if re.search(rf"\b{tag}\b(?! power)", rules)]
    more = "".join(f", {tag}" for tag in tags if tag not in ("token", "equipment"))
    return [
        loaded(f"{{name: Prop {number}, " + prop[1:].replace("]", f"{more}]", 1)) for number, prop in enumerate(PROPS)
    ]


class RandomPlayers:
    def __init__(self, seed, edition=EDITIONS[-1], seats=2, most_events=600):
        self.random, self.edition, self.most_events = random.Random(seed), edition, most_events
        self.answers, self.tries_optional = [], True
        self.offers = self.actions = 0
        self.favourite, self.is_done = None, lambda: False
        names = ["Tyler", "Nic", "Ana"][:seats]
        self.game = RULESET.game(RULESET.vocabulary, names, self, RULESET.editions[edition], self.definition)
        for player in self.game.players:
            self.game.seat(player)

    def definition(self, name):
        return loaded(LIBRARY.card(GAME, fold(name)).script(self.edition, EDITIONS))

    def some(self, types, count):
        kinds = tuple(f"types: [{kind}" for kind in types)
        names = [name for name, script in SCRIPTS.items() if any(kind in script for kind in kinds)]
        self.random.shuffle(names)
        scripts = (LIBRARY.card(GAME, name).script(self.edition, EDITIONS) for name in names)
        cards = (loaded(script) for script in scripts if "\nunread:" not in script)
        real = (card for card in cards if "token" not in card.types)
        return [next(real) for _ in range(count)]

    def deal(self, with_runes):
        game = self.game
        for player in game.players:
            game.set_hero(player, *self.some(["legend"], 1))
            for definition in self.some(["unit"], 4) + self.some(["gear"], 2) + self.some(["rune"], 6 * with_runes) * 2:
                game.set_in_play(definition, player)
            for zone in ("hand", "deck"):
                for definition in self.some(["unit", "gear"], 3) + self.some(["spell"], 4):
                    game.add(definition, player, zone, on_top=True)
        for definition in self.some(["battlefield"], 2):
            game.declare(definition)
        return self

    def stage(self, script):
        """A table of props, with copies of one card wherever it could work."""
        game, chance, props = self.game, self.random, props_for(script)
        card = self.favourite = loaded(script)
        fields = [card if "battlefield" in card.types else loaded("{name: Ridge, types: battlefield}")]
        fields = [game.battlefield(each) for each in (*fields, loaded("{name: Tower, types: battlefield}"))]
        permanents = [each for each in props if "spell" not in each.types]
        is_played = not card.types.isdisjoint({"unit", "gear", "spell"}) and "token" not in card.types
        if "legend" in card.types:
            game.set_hero(game.players[0], card)
        for player, field in zip(game.players, chance.sample(fields, 2), strict=True):
            own = [card] * (is_played and player is game.players[0])
            on_board = [card] if player is game.players[0] and card.types & {"unit", "gear", "rune"} else []
            player.amounts.update(xp=chance.choice([0, 4, 7, 12, 20]), points=chance.choice([0, 0, 0, 5]))
            for definition in on_board + chance.sample(permanents, chance.randint(2, 5)):
                placed = game.set_in_play(definition, player)
                if placed.is_a("unit") and chance.random() < (0.3 if player is game.players[0] else 0.7):
                    placed.at, field.holder = field, player
            for zone, size in (("hand", 5), ("trash", 4), ("deck", 12)):
                for definition in chance.sample(own * 2 + chance.sample(props, size), size + len(own)):
                    game.add(definition, player, zone)
            for zone, size in (("play", chance.choice([0, 3, 8])), ("rune deck", 4)):
                for name in chance.choices(RUNES, k=size):
                    game.add(loaded(SCRIPTS[name]), player, zone)
        return self

    def play(self, until=lambda: False):
        self.cards, self.is_done = self.real_cards(), until
        self.game.begin_turn(self.game.players[0])
        with suppress(GameOver):
            self.game.run()

    def real_cards(self):
        return sorted(card.serial for card in self.game.everything() if not card.definition.types & NOT_COUNTED)

    def branch(self, question, labels):
        return self.random.randrange(len(labels))

    def offer(self, player, moment):
        self.check()
        self.game.effort = 0  # The limit is for one example, and this game weighs many actions at every turn.
        if self.game.event_count > self.most_events or self.is_done():
            raise GameOver
        self.offers += 1
        if self.random.random() < (0.5 if self.game.chain else 0.15):
            return False
        options = list(self.options(player))
        self.random.shuffle(options)
        if self.random.random() < 0.5:
            options.sort(key=lambda option: option[0].definition is not self.favourite)
        for _, action in options:
            if refusal := action.refusal():
                assert refusal.rule in RULESET.rules
                continue
            self.actions += 1
            action.perform()
            return True
        return False

    def options(self, player):
        game = self.game
        self.answers = [
            Answer("uses", player, [Name(str(card), fold(str(card)))]) for card in game.cards("hand", player)[:2]
        ]
        for card in game.cards("hand", player) + game.cards("facedown", player) + game.cards("trash", player):
            yield card, game.play(player, card)
            if card.has("hidden"):
                yield card, playing.hide(game, player, card, self.random.choice(game.battlefields))
        for card in game.in_play(player):
            if card.definition is self.favourite or not card.is_a("rune"):
                yield card, game.activate(player, card)
            for place in (*game.battlefields, None) if card.is_a("unit") else ():
                fights = place and game.units_at(place) and place.holder is not player
                yield from [(card, movement.standard_move(game, player, [card], place))] * (6 if fights else 1)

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
