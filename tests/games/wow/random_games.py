"""Games in which every seat takes random legal actions."""

import contextlib
import random
import re
from functools import cache

from engine.games.wow import RULESET, combat, playing, proposal, striking
from engine.games.wow.characters import CARD_TYPES, DAMAGE_TYPES, is_character
from engine.kernel.actions import PRIORITY, GameOver
from engine.kernel.events import Event
from engine.script.abilities import activated_abilities
from engine.script.loader import load_card
from tests.support import LIBRARY

KINDS = {
    "hero": "health: 40",
    "ally": "cost: 2\natk: 2\nhealth: 3",
    "weapon": "cost: 1\natk: 2\nstrike: 1",
    "armor": "cost: 4\ndef: 1",
    "item": "cost: 5",
    "ability": "cost: 1",
    "quest": "abilities: [{activate: [{pay: {resources: 1}}], do: [{draw: 1}]}]",
}
ANY_CARD = "{target: {type: [ally, ability, armor, item, weapon]}}"
CHARACTER = "{target: {type: [hero, ally]}}"
TOOLS = [
    f"{{deal: {{amount: 5, kind: KINDS, to: {CHARACTER}, from: you}}}}",
    "{deal: {amount: 1, kind: KINDS, to: {each: {type: [hero, ally]}}, from: you}}",
    "{heal: {amount: 1, cards: {each: {type: [hero, ally]}}, from: you}}",
    f"{{destroy: {ANY_CARD}}}",
    "{destroy: {each: {name: STAR}}}, {destroy: {choose: {zone: resources}}}",
    "{exhaust: {each: {zone: play}}}, {ready: {each: {zone: play}}}",
    "{discard: {choose: {zone: hand, owner: you}}}, {draw: 1}",
    f"{{attach: {{to: {CHARACTER}}}}}",
]


def definition_of(record):
    return loaded(record.scripts[""])


@cache
def loaded(script):
    return load_card(script, RULESET.vocabulary).default


def look_up(name):
    return definition_of(LIBRARY.records("wow").get(name) or LIBRARY.pool("wow")[name])


def tags_asked_for(script):
    lists = re.findall(r"\btypes?: (\[[^]]*\]|[\w -]+)", script.partition("\nabilities:")[2])
    return {word.strip() for each in lists for word in each.strip("[]").split(",")} - {*CARD_TYPES, "token", "totem"}


class Enough(Exception):
    pass


class RandomPlayers:
    """Takes a random legal action, or passes, at each offer. Checks the table every time."""

    tries_optional = True

    def __init__(self, seed, seats=2, offers=150):
        self.seed, self.random, self.limit = seed, random.Random(seed), offers
        self.answers, self.star = [], None
        self.offers = self.actions_taken = 0
        edition = RULESET.editions["2013" if seed % 3 == 2 else "2006"]
        self.game = RULESET.game(RULESET.vocabulary, ["Tyler", "Nic", "Ana"][:seats], self, edition, look_up)
        for player in self.game.players:
            self.game.seat(player)

    def deal(self, cards, staples=()):
        game, pick = self.game, self.random.choices
        heroes = [card for card in cards if "hero" in card.types]
        others = [card for card in cards if card.types.isdisjoint(("hero", "token"))]
        for player in game.players:
            game.set_hero(player, *pick(heroes))
            game.set_amount(player, "damage", self.random.randrange(12, 25))
            if self.seed % 2:
                game.set_amount(player, "resources", 8)
            for card in [*staples, *pick(others, k=6)]:
                game.add(card, player, "hand")
            for card in pick(others, k=4):
                game.add(card, player, "deck", on_top=True)
            for card in pick([card for card in others if "ability" not in card.types], k=4):
                game.set_in_play(card, player)
            game.set_in_play(*pick([card for card in others if "protector" in card.keywords]), player)
            game.set_in_play(*pick([card for card in others if "weapon" in card.types]), player)
        game.begin_turn(game.players[0])
        return self

    def stage(self, script):
        """A table for one card, with stand-ins that have the tags and keywords that its script speaks of."""
        game, rng, star = self.game, self.random, loaded(script)
        self.star, tags = star, sorted(tags_asked_for(script))
        kinds = [kind for kind in DAMAGE_TYPES if kind in script][:1] or ["fire"]
        keywords = [word for word in ("protector", "stealth", "bear form", "cat form") if word in script]

        def stand_in(kind, *more, text=""):
            types = ", ".join([kind, *more, *(tags if rng.random() < 0.7 else [])])
            has = ", ".join(keywords if kind in ("hero", "ally") and rng.random() < 0.7 else [])
            return loaded(f"name: Some {kind}\ntypes: [{types}]\nkeywords: [{has}]\n{KINDS[kind]}\n{text}")

        for player in game.players:
            is_first = player is game.players[0]
            game.set_hero(player, star if is_first and "hero" in star.types else stand_in("hero"))
            game.set_amount(player, "damage", rng.choice([0, 3, 16]))
            game.set_amount(player, "resources", 14)
            for kind in ["ally"] * rng.choice([0, 1, 4]) + ["ability"] + list(KINDS)[1:]:
                for zone in ("hand", "graveyard", "deck"):
                    game.add(stand_in(kind), player, zone, on_top=True)
                game.set_in_play(stand_in(kind, *["ongoing"] * (kind == "ability")), player)
            for tool in rng.sample(TOOLS, 4):
                steps = tool.replace("KINDS", str(kinds)).replace("STAR", repr(star.name))
                more = ["instant", *["ongoing"] * ("attach" in tool)]
                game.add(stand_in("ability", *more, text=f"abilities: [{{play: [{steps}]}}]"), player, "hand")
        owner = game.players[0]
        if "hero" not in star.types:
            game.add(star, owner, "hand")
            game.add(star, owner, "graveyard")
            if self.seed % 2 and "attach:" not in script and ("ability" not in star.types or "ongoing" in star.types):
                game.set_in_play(star, owner)
        game.begin_turn(game.players[self.seed % 4 == 3])
        return self

    def play(self, until=lambda: False):
        self.cardboard, self.is_over = self.census(), until
        with contextlib.suppress(Enough, GameOver):
            self.game.run()
        assert self.census() == self.cardboard
        return [(entry.event, entry.text, entry.rule) for entry in self.game.trace]

    def census(self):
        cards = (card for card in self.game.everything() if "token" not in card.definition.types)
        return sorted((card.serial, card.definition.name, card.owner.name) for card in cards)

    def branch(self, question, labels):
        return self.random.randrange(len(labels))

    def offer(self, player, moment):
        if moment == PRIORITY:
            self.check_table()
        self.offers += 1
        self.game.effort = 0  # That limit is sized for an example, so here it bounds each move and not a whole game.
        if self.offers > self.limit or self.is_over():
            raise Enough
        if self.random.random() < (0.7 if self.star and self.game.chain else 0.3):
            return False
        actions = [(card, action) for card, action in self.actions(player) if action.moment == moment]
        self.random.shuffle(actions)
        if self.star and self.seed % 5 in (1, 2):  # These games are mostly combat.
            actions = [each for each in actions if each[0].zone != "hand" or each[0].definition is self.star]
            actions.sort(key=lambda each: not each[0].is_hero)
        if self.star and self.random.random() < 0.7:
            actions.sort(key=lambda each: each[0].definition is not self.star)
        for _, action in actions:
            if refusal := action.refusal():
                assert RULESET.cite(refusal.rule, "2006")["number"], refusal
                continue
            told, ready = len(self.game.trace), self.game.amount(player, "resources")
            self.actions_taken += 1
            action.perform()
            paid = [int(entry.text.split()[2]) for entry in self.game.trace[told:] if entry.event == "pay"]
            assert len(paid) <= 1
            assert ready is None or not paid or self.game.amount(player, "resources") <= ready - paid[0]
            return True
        return False

    def actions(self, player):
        game = self.game
        hand, characters = game.cards("hand", player), list(filter(is_character, game.in_play()))
        yield from ((card, game.play(player, card)) for card in hand if card.definition.types)
        for card in [card for card in hand if card.look.types & {"quest", "location"}][-1:] or hand[:1]:
            yield card, playing.place(game, player, card, bool(card.look.types & {"quest", "location"}))
        for card in [*game.in_play(player), *game.cards("graveyard", player)]:
            if any(activated_abilities(card)):
                yield card, game.activate(player, card)
        for card in game.in_play(player):
            if card.is_a("weapon"):
                yield card, striking.strike(game, player, card)
            if is_character(card):
                defenders = game.in_play() if card.has("sabotage") else characters
                yield card, combat.protect(game, player, card)
                yield card, proposal.propose(game, player, card, self.random.choice(defenders))

    def check_table(self):
        game = self.game
        assert self.star or self.census() == self.cardboard
        assert all(card.zone == zone and not card.gone for zone, cards in game.zones.items() for card in cards)
        assert game.cards("chain") == [item.card for item in game.chain if item.kind in ("card", "resource")]
        assert not game.waiting
        for card in game.cards("play"):
            assert not is_character(card) or card.damage < card.stat("health") or game.forbidder(Event("destroy", card))
            assert card.attached_to is None or not card.attached_to.gone
        assert game.combat is None or all(is_character(card) or game.combat.sabotaged for card in game.combat.cards)
