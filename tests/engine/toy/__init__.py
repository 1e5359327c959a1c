"""The smallest game that the kernel can play, so that its tests lean on no real game's rules."""

from pathlib import Path

from engine.kernel.abilities import Context
from engine.kernel.actions import Action, Refusal
from engine.kernel.chain import Item, priority_window
from engine.kernel.game import Game
from engine.phrasebook import Phrasebook
from engine.ruleset import Ruleset
from engine.script.abilities import activated_abilities, play_ability
from engine.script.terms import Terms
from engine.script.vocabulary import Keyword, Vocabulary

VOCABULARY = Vocabulary(
    Terms(),
    stats={"power": "power", "health": "health", "damage": "damage"},
    amounts={"life": "life", "coins": "coins"},
    states={"ready": "ready", "exhausted": "exhausted"},
    zones={
        "hand": "hand",
        "play": "play",
        "the deck": "deck",
        "the graveyard": "graveyard",
        "the chain": "chain",
    },
    stand_ins={"creature": {"types": ["creature"], "health": 1}},
    types=["hero", "creature", "spell", "relic", "token"],
    keywords={
        "flying": Keyword("Does nothing."),
        "armor": Keyword("Prevents damage.", True, lambda n: [{"replace": "damage", "do": [{"prevent": n}]}]),
    },
)


class Toy(Game):
    def seat(self, player):
        super().seat(player)
        player.amounts["life"] = 20

    def status(self):
        return "Main phase"

    def run(self):
        while True:
            priority_window(self, self._before_priority, self._resolve_top)
            self.expire("turn")
            self.begin_turn(self.next_player(self.turn_player))

    def horizon(self):
        turn = self.turn_number
        return lambda: self.turn_number == turn

    def combat_under_way(self):
        return lambda: False

    def _before_priority(self):
        self.destroy(card for card in self.in_play() if card.is_a("creature") and card.damage >= card.stat("health"))
        self.defeat([player for player in self.living if player.amounts["life"] <= 0])
        for item in self.take_waiting():
            item.ability.choose_targets(item.ctx)
            self.chain.append(item)

    def _resolve_top(self):
        item = self.chain.pop()
        self.resolved(item)
        if item.ability.recheck_targets(item.ctx):
            (item.ability.resolve if item.kind == "trigger" else item.ability.perform)(item.ctx)
        if item.kind == "card":
            self.move(item.card, "graveyard" if item.card.is_a("spell") else "play")

    def deal_damage(self, event):
        if event.subject.is_hero:
            event.subject.owner.amounts["life"] -= event.amount
        else:
            event.subject.damage += event.amount
        self.note(f"{event.source} deals {event.amount} damage to {event.subject}.")

    def play(self, player, card, targets=()):
        ability = play_ability(card)

        def refusals():
            if not card.is_a("spell") and (self.chain or player is not self.turn_player):
                yield Refusal("only spells can be played now", "timing", timing=True)
            if card.zone != "hand" or card.owner is not player:
                yield Refusal(f"{card} is not in {player}'s hand", "cost")
            yield from ability.refusals(Context(self, card, player), targets)

        def perform():
            ctx = Context(self, self.move(card, "chain", f"{player} plays {card}."), player)
            self._announce(Item("card", ctx, ability), targets)

        return Action(refusals, perform)

    def activate(self, player, card, targets=()):
        ((ability, granter),) = activated_abilities(card)
        ctx = Context(self, card, player, granter)
        return Action(
            lambda: ability.refusals(ctx, targets),
            lambda: self._announce(Item("activated", ctx, ability), targets),
        )

    def _announce(self, item, targets):
        item.ability.choose_targets(item.ctx, targets)
        item.ability.pay(item.ctx)
        self.chain.append(item)


RULESET = Ruleset(
    "toy",
    "Toy",
    Toy,
    {"1": None, "2": None},
    VOCABULARY,
    Phrasebook(),
    Path(__file__).with_name("rules.yaml"),
    [],
)
