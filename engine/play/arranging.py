"""Changing a set-up by tapping. Each edit on offer is the whole set-up that it leads to, and has been tried."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from engine.errors import EngineError, ExampleError
from engine.examples.grammar import COUNTED, Form, grammar_of
from engine.kernel.objects import Card, Definition, Player
from engine.kernel.trace import Frame
from engine.names import fold, listed
from engine.phrasebook import Kind
from engine.play.moves import named_cards
from engine.play.set_ups import EDITION, SetUp, against, text_of
from engine.play.sitting import Sitting
from engine.play.spelling import capitalised, fill, in_quotes, spell, spell_card

NUMBER = "{number}"
_PLACES = {"{player} holds {cards}": "in hand", "{player} controls {cards}": "in play"}


@dataclass
class Edit:
    """With `number`, `setup` has a gap for one, `value` is what it is now, and `unset` is the set-up without it."""

    label: str
    setup: str
    player: str = ""
    is_on: bool | None = None  # For a switch.
    number: bool = False
    value: int | None = None
    unset: str = ""


class Arrangement:
    def __init__(self, set_up: SetUp) -> None:
        self.set_up, self.steps = set_up, list(set_up.steps)
        self._sitting = Sitting(set_up.production(), lambda prompt: None)
        self.frame = self._sitting.lay()
        self.game, self._book = self._sitting.game, set_up.ruleset.moves
        self._grammar = grammar_of(set_up.ruleset)
        self._forms = [form for form in self._grammar.forms if form.phrase.kind is Kind.SET_UP]

    def _laid(self, steps: Sequence[str]) -> Frame:
        return Sitting(SetUp(text_of(steps), self.set_up.library).production(), lambda prompt: None).lay()

    def _tried(self, steps: Sequence[str]) -> Frame | None:
        try:
            return self._laid(steps)
        except EngineError:
            return None

    # The game as a whole

    def with_edition(self, edition: str) -> str:
        first, *rest = (step for step in self.steps if not step.lower().startswith(EDITION))
        is_usual = edition == self.set_up.library.current_edition(self.set_up.ruleset.slug)
        return text_of([first, *([] if is_usual else [EDITION + edition]), *rest])

    def _without_step(self, index: int) -> str:
        return self._mended([*self.steps[:index], *self.steps[index + 1 :]])

    def _mended(self, steps: list[str]) -> str:
        """Without the steps that no longer make sense."""
        while True:
            try:
                self._laid(steps)
            except EngineError as error:
                if not error.line or error.line < 2:
                    raise
                del steps[error.line - 1]
            else:
                return text_of(steps)

    # Adding a card

    def variants(self, name: str) -> list[str]:
        found = self.set_up.cast.identify(name)
        variants = found[0].variants if found else {}
        return [f"{each.name} ({variant})" for variant, each in variants.items()] if len(variants) > 1 else []

    def with_stand_in(self, kind: str, traits: Sequence[str]) -> tuple[Arrangement, str]:
        """The set-up with one more stand-in declared, and its name."""
        taken = {fold(each.name) for each in self.set_up.plan.stand_ins}
        names = (f"{kind.title()} {chr(ord('A') + number)}" for number in count())
        name = next(name for name in names if fold(name) not in taken)
        step = f'"{name}" is {"an" if kind[0] in "aeio" else "a"} {kind}' + (
            f" with {listed(traits)}" if traits else ""
        )
        return Arrangement(SetUp(text_of([*self.steps, step]), self.set_up.library)), name

    def places(self, name: str) -> list[Edit]:
        """Where a card can go, its usual place first. Raises if it does not play."""
        card, seen, edits, fault = self.set_up.cast.definition(name), [], [], None
        if seat := self._book.adversary_seat(card):
            return self._adversary_places(card, *seat)
        for player in self.game.players:
            for label, step in self._placings(card, player):
                steps = self.steps if step in self.steps and label == "on the table" else [*self.steps, step]
                try:
                    frame = self._laid(steps)
                except EngineError as error:
                    fault = fault or error
                    continue
                if frame not in seen and (frame != self.frame or steps is self.steps):
                    seen.append(frame)
                    edits.append(Edit(capitalised(label), text_of(steps), player.name if player.name in step else ""))
        if not edits and fault:
            raise fault
        return edits

    def _adversary_places(self, card: Definition, label: str, pattern: str) -> list[Edit]:
        """The game becomes one against the adversary, if it is not that already."""
        adversary = self.set_up.ruleset.adversary
        steps = [against(adversary, self.steps[0]), *self.steps[1:]]
        players = [each.name for each in self.game.players if each.name != adversary] if "{you}" in pattern else [""]
        placed = {player: [*steps, pattern.format(you=player, card=in_quotes(card.title))] for player in players}
        self._laid(placed[players[0]])
        return [Edit(capitalised(label), text_of(each), player) for player, each in placed.items()]

    def _placings(self, card: Definition, player: Player) -> Iterator[tuple[str, str]]:
        name, vocabulary = in_quotes(card.title), self.set_up.ruleset.vocabulary
        usual = self._book.seat(card)[0].format(you=player, foe=player, card=name)
        if not self._grammar.match("Given", usual):  # It is enough to name it.
            declared = (step for step in self.steps if step.startswith(f"{name} is "))
            yield "on the table", next(declared, usual)
            yield f"controlled by {player}", f"{player} controls {name}"
            return
        may_stay = not card.types.isdisjoint(self._book.permanents)
        closed = {"chain", "hand", "play", *self._book.closed_zones}
        zones = dict.fromkeys(vocabulary.zone_word(zone) for zone in vocabulary.known("zones") if zone not in closed)
        hosts = [each for each in self.game.in_play() if each.owner is self.game.nobody]
        rests: dict[tuple[str, ...], list[list[str]]] = {
            (): [[]],
            ("zone",): [[zone] for zone in zones],
            ("card",): [[in_quotes(host)] for host in hosts],
        }
        found = []
        for form in self._forms:
            adds_a_card = form.parameters[:2] in (("player", "card"), ("player", "cards"))
            if adds_a_card and (may_stay or " controls " not in form.pattern):
                for rest in rests.get(form.parameters[2:], ()):
                    found.append((_place_label(form, rest), fill(form.pattern, [player, name, *rest])))
        order = list(_PLACES.values())
        yield from sorted(found, key=lambda each: (each[1] != usual, each[0] not in order, "in the" in each[0]))

    # Changing what is there

    def for_card(self, serial: int) -> list[Edit]:
        card = next((each for each in self.game.everything() if each.serial == serial), None)
        if card is None:
            raise ExampleError("That card is not on the table.")
        if card.is_blank_hero:
            return self.for_player(card.owner.name)
        name, vocabulary = spell_card(card), self.set_up.ruleset.vocabulary
        edits: list[Edit] = []
        if card.zone not in ("hand", "deck"):
            edits += self._switches((state, f"{name} is {state}") for state in self._book.states)
        if card.zone in self.game.play_zones:
            hosts = (host for host in self.game.in_play() if host is not card)
            edits += self._switches((f"attached to {host}", f"{name} is attached to {spell(host)}") for host in hosts)
        stats = [] if card.is_hero else list(card.definition.stats)
        if stats and card.zone in self.game.play_zones and "damage" in vocabulary.known("stats"):
            stats.insert(0, "damage")
        for stat in stats:
            word = vocabulary.stat_word(stat)
            edits += self._number(word, f"{name} has {NUMBER} {word}", self.game.stat(card, stat))
        for counter in self._counters() if card.zone in self.game.play_zones else ():
            step = f"{name} has {NUMBER} {counter} counters"
            edits += self._number(f"{counter} counters", step, card.counters.get(counter, 0))
        return [*edits, Edit("Take it off the table", self._without_card(card))]

    def _counters(self) -> list[str]:
        """Those that any card in the game deals in."""
        titles = {card.definition.title for card in named_cards(self.game)}
        found = filter(None, map(self.set_up.cast.identify, titles))
        return sorted({counter for card, _ in found for counter in card.counters_named})

    def for_player(self, name: str) -> list[Edit]:
        player = next((each for each in self.game.players if each.name == name), None)
        if player is None:
            raise ExampleError(f"{name} is not playing.")
        vocabulary = self.set_up.ruleset.vocabulary
        edits: list[Edit] = []
        for amount in dict.fromkeys(vocabulary.known("amounts")):
            word = next(word for word, meant in vocabulary.amounts.items() if meant == amount)
            edits += self._number(word, f"{name} has {NUMBER} {word}", self.game.amount(player, amount))
        steps = [fill(form.pattern, [name]) for form in self._forms if form.parameters == ("player",)]
        steps += [f"{name}'s hero is {state}" for state in self._book.states]
        edits += self._switches((step.removeprefix(name).removeprefix("'s").strip(), step) for step in steps)
        first = self.game.turn_player.name
        swapped = re.sub(rf"\b({first}|{name})\b", lambda found: name if found[0] == first else first, self.steps[0])
        if player is not self.game.turn_player and self._tried([swapped, *self.steps[1:]]):
            edits.append(Edit(f"Give {name} the turn", text_of([swapped, *self.steps[1:]])))
        return edits

    def _switches(self, labelled: Iterable[tuple[str, str]]) -> Iterator[Edit]:
        for label, step in labelled:
            if step in self.steps:
                yield Edit(capitalised(label), self._without_step(self.steps.index(step)), is_on=True)
            elif self._grammar.match("Given", step) and self._tried([*self.steps, step]) not in (None, self.frame):
                yield Edit(capitalised(label), text_of([*self.steps, step]), is_on=False)

    def _number(self, label: str, step: str, value: int | None) -> Iterator[Edit]:
        same = re.compile(re.escape(step).replace(re.escape(NUMBER), r"-?\d+").removesuffix("s") + "s?", re.IGNORECASE)
        others = [each for each in self.steps if not same.fullmatch(each)]
        if self._tried([*others, step.replace(NUMBER, str(value or 1))]):
            yield Edit(capitalised(label), text_of([*others, step]), number=True, value=value, unset=text_of(others))

    def _without_card(self, card: Card) -> str:
        steps, name, origin = list(self.steps), card.definition.folded, self._sitting.origins.get(card.serial)
        if origin and name in fold(origin.line.text):
            index = steps.index(origin.line.text)
            names = dict(zip(origin.form.parameters, origin.arguments, strict=False)).get("cards", "")
            rest = _one_fewer(names, name)
            steps[index : index + 1] = [origin.line.text.replace(names, rest, 1)] if rest and rest != names else []
        if not any(other is not card and other.definition.folded == name for other in self.game.everything()):
            steps = [step for step in steps if not fold(step).startswith(f"{name} is ")]
        return self._mended(steps)


def _place_label(form: Form, rest: Sequence[str]) -> str:
    if form.pattern in _PLACES:
        return _PLACES[form.pattern]
    start, end = re.split(r"\{cards?\}", form.pattern, maxsplit=1)
    return fill(end, rest).strip().replace('"', "") or start.removeprefix("{player} is ").strip() + " it"


def _one_fewer(names: str, folded: str) -> str:
    items = re.findall(COUNTED, names)
    for index, item in enumerate(items):
        number, _, name = item.partition('"')
        if fold(name).startswith(folded):
            left = int(number) - 1 if number.strip().isdecimal() else 0
            items[index : index + 1] = [f'{left} "{name}'] if left else []
            break
    return listed(items)
